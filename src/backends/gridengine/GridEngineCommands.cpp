#include "backends/gridengine/GridEngineCommands.h"
#include "backends/gridengine/GridEngineJobEdits.h"
#include "backends/gridengine/GridEngineLimits.h"

namespace deck::gridengine {
namespace {

Command administer(const QStringList& words)
{
    Command command = query(words);
    command.privileged = true;
    return command;
}

/// "5.1 5.2 5.3 7" as "5.1-3 7". They stay separate words, because qmod takes "5.1,7" for two tasks of job 5.
QStringList foldTaskIds(const QStringList& ids)
{
    QStringList words;
    for (qsizetype first = 0; first < ids.size();) {
        const QString job = ids[first].section('.', 0, 0);
        const int task = ids[first].section('.', 1).toInt();
        qsizetype count = 1;
        while (task > 0 && ids.value(first + count) == job + '.' + QString::number(task + count))
            ++count;
        words << (count == 1 ? ids[first] : ids[first] + '-' + QString::number(task + count - 1));
        first += count;
    }
    return words;
}

} // namespace

Command query(const QStringList& words)
{
    return {.words = words,
            .environment = {.set = {{"TZ", "UTC0"}, {"LC_ALL", "C"}},
                            .droppedPrefixes = {"SGE_DEBUG_LEVEL", "SGE_SINGLE_LINE"},
                            .keptUnderSudo = {"SGE_ROOT", "SGE_CELL", "SGE_QMASTER_PORT"}}};
}

Result<Command> changeCommand(const QList<Change>& alike)
{
    const Change& change = alike.first();
    const Setting& setting = change.setting;
    const QStringList objects = objectsOf(alike);
    if (setting.kind == kinds::queueDisabled)
        return administer(QStringList{"qmod", change.after ? "-d" : "-e"} + objects);
    if (setting.kind == kinds::queueError && !change.after)
        return administer(QStringList{"qmod", "-cq"} + objects);
    if (setting.kind == kinds::jobError && !change.after)
        return administer(QStringList{"qmod", "-cj"} + foldTaskIds(objects));
    if (setting.kind == kinds::jobHeld)
        return administer(QStringList{change.after ? "qhold" : "qrls", "-h", setting.attribute.left(1)} +
                          foldTaskIds(objects));
    if (setting.kind == kinds::jobPriority && change.after)
        return administer(QStringList{"qalter", "-p", *change.after} + objects);
    const QStringList force = setting.attribute == byForce ? QStringList{"-f"} : QStringList();
    if (setting.kind == kinds::jobRun && !change.after)
        return administer(QStringList{"qmod"} + force + QStringList{"-rj"} + foldTaskIds(objects));
    if (setting.kind == kinds::jobQueued && !change.after)
        return administer(QStringList{"qdel"} + force + foldTaskIds(objects));
    if (setting.kind == kinds::jobField) {
        Command command = administer(QStringList{"qalter"} + alterOptions(change) + objects);
        // A job that has gone since looks as if it had taken the change.
        command.doesUnseenWork = true;
        return command;
    }
    if (setting.kind == kinds::limit)
        return administer(QStringList{"qconf"} + limitArguments(change));
    // -rattr replaces the value of one scope in its place, and leaves the other scopes alone.
    if (setting.kind == kinds::queueSetting && alike.size() == 1)
        return administer(
            change.after ? QStringList{"qconf", "-rattr", "queue", setting.attribute, *change.after, setting.object}
                         : QStringList{"qconf", "-purge", "queue", setting.attribute, setting.object});
    if (setting.kind == kinds::probeJob && !change.after && alike.size() == 1)
        return query({"qdel", setting.object});
    return fail(ErrorKind::Refused,
                Tr::tr("Grid Engine has no safe command for this: %1").arg(describe(alike).join("; ")));
}

Command submitCommand(const ProbeJob& job)
{
    QStringList options{"-N",        job.name, "-r", "n",  "-o",
                        "/dev/null", "-j",     "y",  "-l", "h_rt=" + QString::number(job.timeLimit.count())};
    if (!job.queue.isEmpty())
        options << "-q" << job.queue;
    if (job.sweepTasks > 0)
        options << "-t"
                << "1-" + QString::number(job.sweepTasks);
    // To Grid Engine, status 99 means "run me again" and 100 "put me in error".
    options << "-b"
            << "y"
            << "-shell"
            << "n"
            << "/bin/sh"
            << "-c"
            << R"(sh -c "$0"; s=$?; case $s in 99|100) s=1;; esac; exit $s)" << job.commandLine;
    if (job.nodes.isEmpty())
        return {QStringList{"qsub"} + options};
    const QString loop = R"(for host; do qsub -l "hostname=$host" )" + Command{options}.text() + " || exit; done";
    return {QStringList{"sh", "-c", loop, "sh"} + job.nodes};
}

} // namespace deck::gridengine
