#include "backends/slurm/usage/HeldGpus.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// From "gpu:a100:2(IDX:0,3),gpu:v100:1(IDX:4)", or "gpu(IDX:0-1)" in old versions.
QList<HeldGpu> gpusIn(const QString& devices)
{
    static const QRegularExpression entry(
        R"((?:^|,)gpu(?::([^:(,]*[^\d:(,][^:(,]*|\d+(?=:)))?(?::\d+)?\(IDX:([\d,-]+)\))");
    constexpr int highestIndex = 1023;
    QList<HeldGpu> gpus;
    for (const auto& match : entry.globalMatch(devices)) {
        for (const TaskRange& range : parseTaskRanges(match.capturedView(2))) {
            for (int index = range.first; index <= std::min(range.last, highestIndex); ++index)
                gpus.append({.type = match.captured(1), .index = index});
        }
    }
    return gpus;
}

/// As the list of jobs writes it.
JobId listedIdIn(const QString& record)
{
    static const QRegularExpression ids(
        R"(^(\d+)(?: ArrayJobId=(\d+) ArrayTaskId=(\d+)| HetJobId=(\d+) HetJobOffset=(\d+))?)");
    const auto match = ids.match(record);
    if (match.hasCaptured(2))
        return {match.captured(2) + '_' + match.captured(3)};
    return {match.hasCaptured(4) ? match.captured(4) + '+' + match.captured(5) : match.captured(1)};
}

Result<QString> detailsOfJobs(FactSet& facts, const QList<Job>& jobs)
{
    constexpr qsizetype mostAskedSingly = 16;
    const QStringList words{"scontrol", "--all", "--details", "show", "job"};
    if (jobs.size() > mostAskedSingly)
        return ask(facts, {"slurm/job-details", query(words)});
    QString all;
    for (const Job& job : jobs) {
        const Result<QString> text =
            ask(facts, {"slurm/job-details/" + job.id.text, query(words + QStringList{job.id.text})});
        if (!text && !text.error().message.contains("Invalid job id"))
            return text;
        all += text.value_or(QString());
    }
    return all;
}

} // namespace

Result<QList<HeldGpu>> readHeldGpus(FactSet& facts, const QList<Job>& jobs)
{
    static const QRegularExpression nodeLine(R"(^ +Nodes=(\S+) CPU_IDs=\S+ Mem=\d+ GRES(?:_IDX)?=(\S+))",
                                             QRegularExpression::MultilineOption);
    DECK_LET(text, detailsOfJobs(facts, jobs));
    QHash<QString, QString> nodesByJob;
    for (const Job& job : jobs)
        nodesByJob[job.id.text] = job.nodes;

    QList<HeldGpu> held;
    for (const QString& record : ('\n' + text).split("\nJobId=")) {
        const JobId id = listedIdIn(record);
        const QStringList own = hostsNamedBy(nodesByJob.take(id.text));
        for (const auto& match : nodeLine.globalMatch(record)) {
            for (const QString& node : intersection(hostsNamedBy(match.captured(1)), own)) {
                for (const HeldGpu& gpu : gpusIn(match.captured(2)))
                    held.append({.node = node, .type = gpu.type, .index = gpu.index, .job = id});
            }
        }
    }
    return held;
}

} // namespace deck::slurm
