#include "backends/slurm/hosts/DrainVerdict.h"

#include "backends/slurm/SlurmDevices.h"
#include "base/HostList.h"
#include "base/Text.h"

#include <QVersionNumber>

namespace deck::slurm {
namespace {

using hosts::MaybeVerdict;
using hosts::Verdict;

QString adviceOnHardware(const QString& repair)
{
    return repair + ' ' +
           Tr::tr("Otherwise change the node's line in slurm.conf, and reconfigure. Before Slurm 23.11, a change of "
                  "CPUs or devices needs a restart of slurmctld instead. Then restart slurmd. The node cannot be "
                  "resumed until then.");
}

MaybeVerdict judgeDevices(const NodeLook& look)
{
    static const QRegularExpression tooFew(
        R"(gres/(\w+)(?::\S+)? count (?:reported lower than configured|too low) \((\d+) < (\d+)\))");
    const auto match = tooFew.match(look.node.reason);
    if (!match.hasMatch())
        return std::nullopt;
    const auto countOf = [&](int group) {
        return match.captured(1) == "gpu" ? gpuCount(match.captured(group).toInt())
                                          : match.captured(group) + ' ' + match.captured(1);
    };
    Verdict verdict{
        .cause = Tr::tr("slurmd finds %1 there, and slurm.conf says %2.").arg(countOf(2), match.captured(3)),
        .evidence = look.linesAsEvidence().mid(0, 1),
        .advice = adviceOnHardware(Tr::tr(
            "If the node should have all these devices, repair the missing device, or its entry in gres.conf."))};
    const hosts::Reading devices = look.host.readings["devices"];
    if (!devices.value("absent").isEmpty()) {
        verdict.cause += ' ' + Tr::tr("There is no gres.conf there.");
        verdict.advice = Tr::tr("Put a gres.conf that lists the devices beside slurm.conf there, and restart slurmd. "
                                "The node cannot be resumed until then.");
    } else if (devices.succeeded()) {
        for (const QString& line : devices.lines())
            verdict.evidence << Tr::tr("gres.conf has: %1").arg(line);
        if (const QList<Device> configured = look.node.devices; configured.size() == 1 && match.captured(2) != "0") {
            const QString name =
                QStringList{configured[0].name, configured[0].type, match.captured(2)}.join(':').replace("::", ":");
            verdict.remedies = {{.action = Remedy::Action::EditConfiguration, .edits = {{"NodeName"}, {"Gres", name}}}};
        }
    }
    return verdict;
}

bool hasFewerCpus(const NodeLook& look)
{
    const qint64 cores = look.hardware("Boards") * look.hardware("SocketsPerBoard") * look.hardware("CoresPerSocket");
    return look.hardware("CPUs") > 0 && (look.hardware("CPUs") < look.node.cores || cores < look.node.physicalCores());
}

MaybeVerdict judgeSize(const NodeLook& look)
{
    static const QRegularExpression reported(R"(Low RealMemory \(reported:(\d+))");
    const Node& node = look.node;
    const qint64 memory = look.hardware("RealMemory") > 0 ? look.hardware("RealMemory")
                                                          : reported.match(node.reason).captured(1).toLongLong();
    QStringList faults;
    if (node.reason.contains("Low RealMemory") && memory > 0 && memory < node.memory.count)
        faults << Tr::tr("slurmd finds %L1 MiB of memory there, and slurm.conf says RealMemory=%2.")
                      .arg(memory)
                      .arg(node.memory.count);
    if ((node.reason.contains("Low socket") || node.reason.contains("Low CPUs")) && hasFewerCpus(look))
        faults << Tr::tr("slurmd finds %1 CPUs there, as Sockets=%2 CoresPerSocket=%3 ThreadsPerCore=%4, and "
                         "slurm.conf describes more (%5 CPUs).")
                      .arg(look.hardware("CPUs"))
                      .arg(look.hardware("Boards") * look.hardware("SocketsPerBoard"))
                      .arg(look.hardware("CoresPerSocket"))
                      .arg(look.hardware("ThreadsPerCore"))
                      .arg(node.cores);
    if (node.reason.contains("Low TmpDisk"))
        faults
            << Tr::tr("The disk of %1 there is smaller than TmpDisk in slurm.conf.").arg(look.settings.quoted("TmpFS"));
    if (faults.isEmpty() && node.reason.contains("Low ") && look.hardware("CPUs") > 0)
        return Verdict{.outcome = Verdict::Outcome::Unknown,
                       .cause =
                           Tr::tr("“slurmd -C” now finds at least as much hardware there as the controller expects."),
                       .evidence = look.linesAsEvidence(),
                       .advice = Tr::tr("If the node or slurm.conf has changed since slurmd started, restart slurmd.")};
    if (faults.isEmpty())
        return std::nullopt;
    Verdict verdict{
        .cause = faults.join(' '),
        .evidence = look.linesAsEvidence(),
        .advice = adviceOnHardware(Tr::tr("If the node used to have more, repair its hardware or its BIOS settings."))};
    // What the kernel keeps for itself varies a little from one boot to the next.
    if (faults.size() == 1 && node.reason.contains("Low RealMemory") && memory > 0)
        verdict.remedies = {{.action = Remedy::Action::EditConfiguration,
                             .edits = {{"NodeName"}, {"RealMemory", QString::number(memory * 98 / 100)}}}};
    return verdict;
}

/// How much hardware a file gives a node, however it spells that.
QStringList hardwareIn(const ConfigurationFile& file, const QString& node)
{
    const QMap<QString, QString> values = file.valuesOf(node);
    const auto count = [&](const char* key) { return values.value(key, "1").toInt(); };
    const int perSocket = std::max(count("corespersocket") * count("threadspercore"), 1);
    const int cpus = values.value("cpus", values.value("procs")).toInt();
    int sockets = std::max(cpus / perSocket, 1);
    if (values.contains("socketsperboard"))
        sockets = count("boards") * count("socketsperboard");
    else if (values.contains("sockets"))
        sockets = count("sockets");
    return {QString::number(cpus > 0 ? cpus : sockets * perSocket),
            QString::number(sockets),
            values.value("corespersocket", "1"),
            values.value("threadspercore", "1"),
            values.value("realmemory", "1"),
            values.value("tmpdisk", "0"),
            values.value("gres")};
}

/// slurmd reports no more than its own copy of the line says.
MaybeVerdict judgeOwnLine(const NodeLook& look)
{
    const QString& node = look.node.name;
    const ConfigurationFile ownFile = look.ownFile();
    const QString own = ownFile.lineOf(node);
    const QString ofHead = look.headFile.lineOf(node);
    if (own.isEmpty() || ofHead.isEmpty() || hardwareIn(ownFile, node) == hardwareIn(look.headFile, node))
        return std::nullopt;
    // Where the node's lines are the same, the difference is in a line of defaults.
    const QStringList differences = own == ofHead ? differencesBetween(look.headFile, ownFile)
                                                  : QStringList{Tr::tr("Only the node's copy has: %1").arg(own)};
    return Verdict{
        .cause = Tr::tr("The slurm.conf there and the head node's slurm.conf describe the node differently."),
        .evidence = look.linesAsEvidence() + differences,
        .advice = Tr::tr("Make the two files the same, and restart slurmd. The node cannot be resumed until then.")};
}

/// Somebody has changed the node's line, and the controller has not taken it in.
MaybeVerdict judgeUnreadLine(const NodeLook& look)
{
    const QString line = look.headFile.lineOf(look.node.name);
    const auto valueOf = [&](const QString& key) {
        return QRegularExpression("\\s" + key + R"(="?([^\s"]+))", QRegularExpression::CaseInsensitiveOption)
            .match(line)
            .captured(1);
    };
    const auto isLower = [&](const QString& key, qint64 running) {
        return valueOf(key).toLongLong() > 0 && valueOf(key).toLongLong() < running;
    };
    const bool hasFewerGpus =
        !valueOf("Gres").isEmpty() && Device{"gpu"}.countIn(parseDevices(valueOf("Gres"))) < look.node.gpus;
    if (!hasFewerGpus && !isLower("RealMemory", look.node.memory.count) && !isLower("CPUs", look.node.cores))
        return std::nullopt;
    return Verdict{
        .cause = Tr::tr(
            "The node's line in slurm.conf has been changed, and the controller still runs with the old values."),
        .evidence = look.linesAsEvidence(),
        .advice = Tr::tr("Restart slurmctld, and then slurmd there. The node cannot be resumed until then.")};
}

MaybeVerdict judgeHardware(const NodeLook& look)
{
    // Earlier versions do not mark a registration as invalid.
    const bool tellsValidity = QVersionNumber::fromString(look.settings["SLURM_VERSION"]) >= QVersionNumber(22, 5);
    if (!look.node.reason.startsWith("Low ") && !look.node.reason.startsWith("gres/"))
        return std::nullopt;
    if (tellsValidity && !look.node.isInvalid)
        return Verdict{
            .outcome = Verdict::Outcome::Recovered,
            .cause = Tr::tr(
                "The hardware there now agrees with slurm.conf, but Slurm does not lift such a drain by itself."),
            .evidence = look.linesAsEvidence(),
            .advice = Tr::tr("Resume the node.")};
    return hosts::firstVerdict({judgeOwnLine(look), judgeUnreadLine(look), judgeDevices(look), judgeSize(look)});
}

QStringList unkillableIn(const NodeLook& look)
{
    QStringList evidence;
    for (const QString& line : look.host.readings["unkillable"].lines()) {
        const QStringList fields = line.split(' ');
        if (fields.size() >= 6 && fields[0] == "process")
            evidence << (fields[2].startsWith('D') ? Tr::tr("Process %1 (%2) of %3 waits for a disk or a file server.")
                                                   : Tr::tr("Process %1 (%2) of %3 is held by a debugger or tracer."))
                            .arg(fields[1], fields[5], fields[4]);
    }
    return evidence;
}

MaybeVerdict judgeUnkillable(const NodeLook& look)
{
    constexpr int advisedSeconds = 180;
    const bool wasDrained = look.node.reason.startsWith("Kill task failed");
    if ((!wasDrained && !look.node.completing) || !look.host.readings["unkillable"].succeeded())
        return std::nullopt;
    if (const QStringList processes = unkillableIn(look); !processes.isEmpty())
        return Verdict{
            .cause = Tr::tr("A process that cannot be killed is still there."),
            .evidence = processes,
            .advice = Tr::tr("Fix what the process waits for, which is often a hung file system, or reboot the node.")};
    if (!wasDrained)
        return std::nullopt;
    const int timeout = look.settings.number("UnkillableStepTimeout");
    const int advised = std::max(advisedSeconds, 5 * look.settings.number("MessageTimeout"));
    const QString setting = look.settings.quoted("UnkillableStepTimeout");
    Verdict verdict{.outcome = Verdict::Outcome::Recovered, .evidence = {Tr::tr("No process there is blocked now.")}};
    // Somebody may have raised it since the drain.
    if (timeout >= advised) {
        verdict.cause =
            Tr::tr("A job's process took longer to end than UnkillableStepTimeout allowed, and has gone since.");
        verdict.advice = Tr::tr("Resume the node. slurm.conf has %1, which is usually enough. If this happens again, "
                                "look for a slow file system.")
                             .arg(setting);
        return verdict;
    }
    verdict.cause =
        Tr::tr("A job's process took longer to end than the %1 of UnkillableStepTimeout, and has gone since.")
            .arg(formatDuration(Seconds(timeout)));
    verdict.advice = Tr::tr("Resume the node. To give slow processes more time, change %1 to %2 in slurm.conf.")
                         .arg(setting)
                         .arg(advised);
    verdict.remedies = {
        {.action = Remedy::Action::EditConfiguration, .edits = {{"UnkillableStepTimeout", QString::number(advised)}}}};
    return verdict;
}

/// `key` is Prolog or Epilog.
MaybeVerdict judgeScriptFile(const NodeLook& look, const QString& key)
{
    const hosts::Reading script = look.host.readings[key];
    const QList<std::pair<QString, QString>> faults{
        {"missing", Tr::tr("The %1 script, %2, does not exist there.")},
        {"not_executable", Tr::tr("The %1 script, %2, is not executable there.")},
        {"no_interpreter", Tr::tr("The first line of the %1 script, %2, names a program that does not exist there, or "
                                  "has a Windows line ending.")}};
    for (const auto& [fault, sentence] : faults) {
        if (const QString path = script.value(fault); !path.isEmpty())
            return Verdict{
                .cause = sentence.arg(key, path),
                .advice = Tr::tr(
                    "Fix the script, resume the node, and release any job that was held because of the failure.")};
    }
    return std::nullopt;
}

MaybeVerdict judgeFailedScript(const NodeLook& look, const QString& key)
{
    static const QRegularExpression timeout("timed out|timeout");
    if (!look.node.reason.startsWith(key) || !look.host.wasEntered())
        return std::nullopt;
    if (MaybeVerdict verdict = judgeScriptFile(look, key))
        return verdict;
    hosts::DaemonLog log = look.host.daemons.first().log;
    log.lines.removeIf([&](const LogLine& line) {
        return !line.message.contains(key, Qt::CaseInsensitive) && !line.message.contains(timeout);
    });
    const bool timedOut =
        !log.lines.isEmpty() && std::ranges::any_of(log.since(log.lines.last().time.addSecs(-2)).lines,
                                                    [](const LogLine& line) { return line.message.contains(timeout); });
    // Only a job can show whether it would fail again.
    return Verdict{
        .outcome = Verdict::Outcome::Unknown,
        .cause =
            timedOut
                ? Tr::tr("The %1 script, %2, ran longer there than %3 allows.")
                      .arg(key, look.settings[key], look.settings.quoted("PrologEpilogTimeout"))
                : Tr::tr("The %1 script, %2, ended there with a status other than 0.").arg(key, look.settings[key]),
        .evidence = log.ending()};
}

MaybeVerdict judgeHangingEpilog(const NodeLook& look)
{
    const QString seconds = look.host.readings["Epilog"].value("running_seconds");
    if (!look.node.completing || seconds.isEmpty())
        return std::nullopt;
    return Verdict{.cause = Tr::tr("The Epilog script, %1, is still running there.").arg(look.settings["Epilog"]),
                   .evidence =
                       QStringList{Tr::tr("It has run for %1.").arg(formatDuration(Seconds(seconds.toLongLong())))} +
                       unkillableIn(look),
                   .advice = Tr::tr("If the script does not usually take so long, find what it waits for. "
                                    "PrologEpilogTimeout can limit its run time.")};
}

} // namespace

MaybeVerdict judgeDrain(const NodeLook& look)
{
    return hosts::firstVerdict({judgeHardware(look), judgeHangingEpilog(look), judgeUnkillable(look),
                                judgeFailedScript(look, "Prolog"), judgeFailedScript(look, "Epilog")});
}

} // namespace deck::slurm
