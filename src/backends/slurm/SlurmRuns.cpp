#include "backends/slurm/SlurmRuns.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmEndings.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmRunLimits.h"
#include "backends/slurm/SlurmText.h"
#include "base/HostList.h"
#include "base/Text.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

constexpr Fact<QString> sacctFields{{"sacct-fields", Cost::Cheap}, readAnswerTo<sacctFieldsQuery>};

QList<EndedRun> endedRunsIn(FactSet& facts, const QString& text)
{
    QList<EndedRun> runs;
    for (const RunRecord& record : parseRunRecords(text)) {
        EndedRun run = runOf(record);
        if (!run.job.ended.isValid())
            continue;
        addLimits(facts, run, record);
        runs << run;
    }
    std::ranges::stable_sort(runs, {}, [](const EndedRun& run) { return run.job.ended; });
    return runs;
}

/// Jobs can have thousands of steps, so only those of the first failures are read.
void addStepsOfFailures(FactSet& facts, const QString& subject, QList<EndedRun>& runs)
{
    constexpr qsizetype mostJobs = 200;
    QStringList ids;
    for (const EndedRun& run : std::as_const(runs)) {
        const bool isOfInterest = run.ending != Ending::Completed || runs.size() == 1;
        if (isOfInterest && run.job.started.isValid() && ids.size() < mostJobs)
            ids << run.job.id.text;
    }
    if (ids.isEmpty())
        return;
    const Result<QString> text = ask(facts, stepsQuery(subject, ids));
    if (!text)
        facts.addGap(Tr::tr("The jobs' steps could not be read. %1").arg(text.error().message.simplified()));
    QHash<QString, QList<RunRecord>> steps;
    for (const RunRecord& step : parseRunRecords(text.value_or(QString()))) {
        if (step["JobID"].contains('.'))
            steps[step["JobID"].section('.', 0, 0)] << step;
    }
    for (EndedRun& run : runs)
        addSteps(run, steps.value(run.job.id.text));
}

QList<EndedRun> runsOfController(FactSet& facts, const JobId& id)
{
    return endedRunsIn(facts, ask(facts, rememberedJobQuery(id)).value_or(QString()));
}

/// sacct finds a task that never started only as part of its array.
Result<QList<EndedRun>> runsOfUnstartedTask(FactSet& facts, const JobId& id)
{
    const QString array = id.text.section('_', 0, 0);
    const int task = id.text.section('_', 1).toInt();
    DECK_LET(runs, accountedRuns(facts, array, {array}));
    const auto holdsTask = [&](const TaskRange& range) {
        return task >= range.first && task <= range.last && (task - range.first) % range.step == 0;
    };
    runs.removeIf([&](const EndedRun& run) { return std::ranges::none_of(foldedTasksOf(run.job.id), holdsTask); });
    for (EndedRun& run : runs) {
        run.job.id = id;
        run.tasks = 1;
    }
    return runs;
}

Result<QList<EndedRun>> readRunsOfJob(FactSet& facts, const JobId& id)
{
    static const QRegularExpression form(R"(\A[1-9]\d{0,8}([_+]\d{1,7})?\z)");
    if (!form.match(id.text).hasMatch() && !isSluid(id))
        return QList<EndedRun>();
    Result<QList<EndedRun>> runs = accountedRuns(facts, id.text, {id.text});
    if (runs && runs->isEmpty() && id.text.contains('_'))
        runs = runsOfUnstartedTask(facts, id);
    // That is the name of a record whose start has not reached the accounting yet.
    if (runs && runs->size() == 1 && runs->first().job.name == "allocation") {
        if (const QList<EndedRun> remembered = runsOfController(facts, id); !remembered.isEmpty())
            return remembered;
    }
    if (runs && !runs->isEmpty()) {
        // Ids wrap around, and then the accounting has older jobs of the same id.
        const FinishedJob last = runs->last().job;
        runs->removeIf([&](const EndedRun& run) { return run.job.user != last.user; });
        return runs;
    }
    if (const QList<EndedRun> remembered = runsOfController(facts, id); !remembered.isEmpty())
        return remembered;
    if (runs || !runs.error().message.contains("accounting storage is disabled"))
        return runs;
    facts.addGap(Tr::tr("The cluster keeps no accounting, so Slurm forgets a job some minutes after its end."));
    return QList<EndedRun>();
}

QString nameOfUser(FactSet& facts, const QString& number)
{
    const Query question{"unix/user/" + number, {{"id", "-nu", "--", number}}, Disclosure{.names = {"^(?<user>.+)"}}};
    return facts.text(question).value_or(Tr::tr("the user with id %1").arg(number)).trimmed();
}

QStringList eventsOnNodesOf(FactSet& facts, const FinishedJob& job)
{
    // A node is drained or set down a little after the end of the job that shows its fault.
    constexpr qint64 aftermath = Seconds(10min).count();
    const Query question{"slurm/events-of/" + job.id.text,
                         query({"sacctmgr", "--noheader", "--parsable2", "show", "event", "Nodes=" + job.nodes,
                                "Start=" + utcArgument(job.started), "End=" + utcArgument(job.ended.addSecs(aftermath)),
                                "format=NodeName,Start,State,User,Reason"}),
                         Disclosure{.names = {R"(^(?:[^|\n]*\|){3}(?<user>[^|(\n]*)[^|\n]*\|(?<prose>.*))"}}};
    QStringList events;
    for (const QString& line : facts.text(question).value_or(QString()).split('\n')) {
        const QStringList fields = line.split('|');
        const QDateTime time = parseTime(fields.value(1));
        if (fields.size() >= 5 && time >= job.started)
            events << Tr::tr("At %1, %2 set %3 to %4, with the reason: %5")
                          .arg(formatTime(time), fields[3].section('(', 0, 0), fields[0], fields[2],
                               line.section('|', 4));
    }
    return firstOf(events, 5);
}

/// The controller knows where the output went, and the exit status of which sacct may have taken 128.
void addWhatControllerRemembers(FactSet& facts, EndedRun& run)
{
    for (const EndedRun& remembered : runsOfController(facts, run.job.id)) {
        if (remembered.job.id != run.job.id || remembered.job.started != run.job.started)
            continue;
        if (!remembered.guessesOutput) {
            run.outputPaths = remembered.outputPaths;
            run.guessesOutput = false;
        }
        if (run.ending == Ending::Failed && remembered.signal())
            run.job.exitStatus = remembered.job.exitStatus;
    }
}

Result<EndedRun> readDetailedRun(FactSet& facts, const EndedRun& plain)
{
    EndedRun run = plain;
    if (!run.endedBy.isEmpty())
        run.endedBy = nameOfUser(facts, run.endedBy);
    if (!run.job.started.isValid())
        return run;
    addWhatControllerRemembers(facts, run);
    if (run.ending != Ending::Completed)
        run.remarks += eventsOnNodesOf(facts, run.job);
    return run;
}

Result<QList<Transition>> readTransitions(FactSet& facts)
{
    DECK_LET(transitions, fact::transitions.read(facts));
    // The list's run time stops at the end, but leaves out the time for which a job was suspended.
    const auto mayBeOld = [&](const Transition& each) {
        return each.job.started.addSecs((each.job.runTime + usualTransition).count()) < facts.now();
    };
    if (std::ranges::none_of(transitions, mayBeOld))
        return transitions;
    DECK_LET(text, ask(facts, {"slurm/completing-jobs",
                               query({"squeue", "--all", "--noheader", "--states=completing", "--format=%i %e"}),
                               Disclosure()}));
    QHash<QString, QDateTime> ends;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
        ends[line.section(' ', 0, 0)] = parseTime(line.section(' ', 1));
    for (Transition& each : transitions)
        each.since = ends.value(each.job.id.text);
    return transitions;
}

Result<QString> readStall(FactSet& facts, const Job& job)
{
    const auto onlyStates = [](const QString& text) {
        static const QRegularExpression field(R"(^StepId=\S+| State=\S+|\n)", QRegularExpression::MultilineOption);
        QString kept;
        for (const auto& match : field.globalMatch(text))
            kept += match.captured();
        return kept;
    };
    DECK_LET(text,
             ask(facts, {"slurm/live-steps/" + job.id.text,
                         query({"scontrol", "--oneliner", "show", "step", job.id.text}), Disclosure{onlyStates}}));
    QStringList running;
    int waiting = 0;
    for (const Record& step : oneLineRecords(text, u"StepId=")) {
        if (step[u"State"] == u"PENDING")
            ++waiting;
        else if (step[u"StepId"].back().isDigit())
            running << step.text(u"StepId");
    }
    if (waiting == 0 || running.isEmpty())
        return QString();
    return Tr::tr("%Ln srun command(s) in it wait to start, because step %1 holds the CPUs, memory or GPUs that they "
                  "need. If they "
                  "were started from within that step, they wait for ever: they need --overlap. Steps that should run "
                  "side by side need --exact, and a share of the memory each.",
                  nullptr, waiting)
        .arg(briefList(running));
}

Result<QString> readSuspension(FactSet&, const Job& job)
{
    if (job.schedulerState == "STOPPED")
        return Tr::tr("Its owner or an administrator sent it SIGSTOP. “scancel --signal=CONT %1” lets it continue.")
            .arg(job.id.text);
    // Slurm takes the priority only from a job that is suspended by hand.
    if (job.priority == 0)
        return Tr::tr("An administrator suspended it. “scontrol resume %1” lets it continue.").arg(job.id.text);
    return Tr::tr("Slurm suspended it, by preemption or gang scheduling, so that another job can use its nodes.");
}

} // namespace

Result<QList<EndedRun>> accountedRuns(FactSet& facts, const QString& subject, const QStringList& ids)
{
    DECK_LET(fields, facts.get(sacctFields));
    DECK_LET(text, ask(facts, runsQuery(subject, ids, fields)));
    QList<EndedRun> runs = endedRunsIn(facts, text);
    addStepsOfFailures(facts, subject, runs);
    return runs;
}

void addRunReaders(Readers& readers)
{
    readers.add(fact::runsOfJob, readRunsOfJob);
    readers.add(fact::detailedRun, readDetailedRun);
    readers.add(fact::transitions, readTransitions);
    readers.add(fact::stall, readStall);
    readers.add(fact::suspension, readSuspension);
}

} // namespace deck::slurm
