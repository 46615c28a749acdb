#include "backends/practice/PracticeHealth.h"

#include "facts/FactSet.h"

namespace deck::practice {
namespace {

constexpr auto nodeWithBadGpu = "node59";

QStringList linesOfGpus(const Node& node)
{
    QStringList lines;
    for (int index = 0; index < node.gpus; ++index) {
        const QString address = QString("00000000:%1B:00.0").arg(index * 2 + 1);
        const bool isBad = node.name == nodeWithBadGpu && index == 2;
        lines << QString("+nvidia %1, 550.90.07, 92.00.36.00.01, 16, 16, %2, [N/A]").arg(address).arg(isBad ? 2 : 0)
              << QString("+nvidia-throttling %1, 0x0000000000000001").arg(address)
              << QString("+nvidia-rows %1, No, No").arg(address);
    }
    if (node.gpus > 0)
        lines << "=nvidia 0"
              << "=nvidia-throttling 0"
              << "=nvidia-rows 0"
              << "+nvidia-links 48"
              << "=nvidia-links 0";
    return lines;
}

/// What the health script would print on a node.
QStringList healthLinesOf(const Node& node)
{
    if (!node.responding || node.down)
        return {QString("ssh: connect to host %1 port 22: No route to host").arg(node.name)};
    const qint64 kib = node.memory.count * 1024;
    const QString rate = node.name == nodeWithSlowLink ? "50_Gb/sec_(1X_HDR)" : "200_Gb/sec_(4X_HDR)";
    return QStringList{"+basics boot=simulated",
                       "+basics uptime=864000",
                       QString("+basics MemTotal=%1").arg(kib),
                       QString("+basics MemAvailable=%1").arg(kib - node.memoryInUse.count * 900),
                       QString("+basics cpus=%1").arg(node.cores),
                       QString("+basics kernel=6.1.0-%1-amd64").arg(node.gpus > 0 ? 18 : 21),
                       "+basics governor=performance",
                       "=basics 0",
                       "=kernel 0",
                       "+mounts / xfs local rw",
                       "+mounts /home nfs4 shared rw",
                       "=mounts 0",
                       "+space:/ 4096 120000000 90000000 60000000 59000000",
                       "=space:/ 0",
                       "+space:/home 1048576 200000000 70000000 900000000 700000000",
                       "=space:/home 0",
                       "+memory-errors mc0 ce_count=0 ue_count=0",
                       "=memory-errors 0",
                       "+infiniband mlx5_0 fw_ver=20.39.1002",
                       "+infiniband mlx5_0/1 state=4:_ACTIVE phys_state=5:_LinkUp rate=" + rate + " link_downed=0",
                       "=infiniband 0"} +
               linesOfGpus(node)
           << "=done 0";
}

} // namespace

Result<health::Carrier> sampleSimulatedNodes(FactSet&, const health::Sampling& sampling)
{
    for (const Node& node : sampling.nodes) {
        health::Sample sample{.node = node, .isSilent = node.down};
        for (const QString& line : healthLinesOf(node))
            sample.add(line);
        sampling.take(sample);
    }
    return health::Carrier::Simulation;
}

} // namespace deck::practice
