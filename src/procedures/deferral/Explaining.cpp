#include "procedures/deferral/Explaining.h"

#include "diagnosis/LogFile.h"
#include "procedures/deferral/StrayRemedy.h"

namespace deck::deferral {
namespace {

/// From the named file, or else from Moab's own log and syslog together.
Result<QList<Deferral>> fetchDeferrals(FactSet& facts, const DeferralFacts& settings, const QString& named,
                                       QStringList& notes)
{
    const QStringList paths =
        named.isEmpty() ? QStringList{settings.logPath} + settings.syslogPaths : QStringList{named};
    QList<LogLine> lines;
    for (const QString& path : paths) {
        const QString role = named.isEmpty() ? "deferrals/" + QString::number(paths.indexOf(path)) : "named";
        const Result<std::optional<RemoteFile>> file = facts.get(fact::log, {path, role, logDisclosure()});
        if (!file && !file.failedWith(ErrorKind::Failed))
            return fail(file.error());
        if (!file)
            notes << file.error().message;
        else if (*file)
            lines += readLogLines(decodeText((*file)->bytes), (*file)->now);
        else if (path == named || path == settings.logPath)
            notes << Tr::tr("The head node has no file %1. If Moab logs to syslog, give the path of the syslog file.")
                         .arg(path);
    }
    return readDeferrals(lines);
}

/// For a job whose lines have rolled out of the log, its own message is all there is.
Deferral fromItsMessage(const Job& job, const QDateTime& now)
{
    const QString text = job.reason.isEmpty() ? job.schedulerState : job.reason;
    const LogLine line{now.toLocalTime(), QString("job %1 cannot run. deferring - %2").arg(job.id.text, text), text};
    return readDeferrals({line}).value(0);
}

/// Moab's own log has the delay, and the job's message has the reason and the blamed job.
void completeFromMessages(QList<Deferral>& deferrals, const QList<Job>& jobs, const QDateTime& now)
{
    for (Deferral& deferral : deferrals) {
        const auto job = std::ranges::find(jobs, deferral.job, &Job::id);
        if (!deferral.isOnlyAlerted || job == jobs.end() || job->state != JobState::Error)
            continue;
        const Deferral told = fromItsMessage(*job, now);
        if (told.blamed || told.reason.contains("unavailable")) {
            deferral.reason = told.reason;
            deferral.blamed = told.blamed;
            deferral.node = told.node;
        }
    }
}

/// Whether the job has been deferred for something else since, or is another job of the same id.
bool isSuperseded(const Deferral& deferral, const QList<Job>& jobs)
{
    const auto job = std::ranges::find(jobs, deferral.job, &Job::id);
    if (job == jobs.end() || job->state != JobState::Error)
        return false;
    const QString logged = deferral.reason.simplified();
    return deferral.line.time < job->submitted.addDays(-1) ||
           (!job->reason.contains(logged) && !logged.contains(job->reason));
}

} // namespace

Result<Explanation> explainLog(const QString& text, const QDateTime& now, const std::optional<JobId>& job)
{
    const QList<LogLine> lines = readLogLines(text, now);
    if (lines.isEmpty())
        return fail(ErrorKind::BadInput,
                    Tr::tr("No line of this text has a timestamp in the format of Moab's log or of syslog."),
                    Tr::tr("The log is usually %1.").arg(usualLogPath));
    QList<Deferral> deferrals = readDeferrals(lines);
    deferrals.removeIf([&](const Deferral& deferral) { return job && deferral.job != job; });
    Explanation explanation = explain({deferrals});
    explanation.notes += notesOnLog(text);
    if (!deferrals.isEmpty())
        explanation.notes << Tr::tr("Only the log was read. The live cluster shows whether a blamed job has started, "
                                    "and which nodes have load.");
    return explanation;
}

Result<Explanation> explainCluster(const Cluster& cluster, const std::optional<JobId>& job, const QString& logPath,
                                   const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    return explainIn(facts, job, logPath);
}

Result<Explanation> explainIn(FactSet& facts, const std::optional<JobId>& job, const QString& logPath)
{
    DECK_LET(settings, facts.get(fact::deferralFacts));
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(nodes, facts.get(fact::nodes));
    QList<Node> loaded = loadedWithoutJobs(nodes, jobs);
    DECK_LET(clock, loaded.isEmpty() ? HeadNodeClock() : facts.get(fact::clock));
    loaded.removeIf([&](const Node& node) {
        return node.lastBusy.isValid() && Seconds(node.lastBusy.secsTo(clock.time)) < loadFadingTime;
    });
    Evidence evidence{.jobs = jobs, .loadedNodes = loaded, .facts = settings.value_or(DeferralFacts())};
    QStringList notes;
    DECK_LET(logged, settings ? fetchDeferrals(facts, *settings, logPath, notes) : QList<Deferral>());
    completeFromMessages(logged, jobs, facts.now());
    logged.removeIf([&](const Deferral& deferral) { return isSuperseded(deferral, jobs); });
    if (job && std::ranges::count(jobs, *job, &Job::id) + std::ranges::count(logged, *job, &Deferral::job) == 0)
        return fail(ErrorKind::BadInput, Tr::tr("Job %1 is neither in the queue nor in the log.").arg(job->text));

    DECK_LET(faults, settings ? facts.get(fact::faults) : QList<Fault>());
    const QList<Fault> stopped = deferralsAmong(faults);
    const auto isWanted = [&](const JobId& id) {
        return job ? id == job : std::ranges::count(stopped, id.text, &Fault::subject) > 0;
    };
    for (const Deferral& deferral : logged) {
        if (isWanted(deferral.job))
            evidence.deferrals << deferral;
    }
    for (const Job& one : jobs) {
        if (one.state == JobState::Error && settings && isWanted(one.id) &&
            std::ranges::count(logged, one.id, &Deferral::job) == 0)
            evidence.deferrals.prepend(fromItsMessage(one, facts.now()));
    }
    Explanation explanation = explain(evidence);
    if (!settings)
        notes << Tr::tr("This scheduler does not defer jobs, so only the nodes were checked.");
    explanation.notes += notes;
    return explanation;
}

} // namespace deck::deferral
