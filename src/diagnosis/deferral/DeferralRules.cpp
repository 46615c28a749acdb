#include "diagnosis/deferral/DeferralRules.h"

#include "base/HostList.h"
#include "diagnosis/RuleIds.h"

namespace deck::deferral {
namespace {

constexpr Seconds usualDelay = 1min;
constexpr Seconds sketchedLength = 10min;

std::optional<Job> jobWithId(const Evidence& evidence, const std::optional<JobId>& id)
{
    const auto found = std::ranges::find(evidence.jobs, id, &Job::id);
    return found == evidence.jobs.end() ? std::nullopt : std::optional(*found);
}

/// A job that has overrun only since then was innocent at the time.
bool wasOverrunning(const Job& job, const QDateTime& time)
{
    const bool isOver =
        job.state != JobState::Pending && job.state != JobState::Error && job.timeLimit && job.runTime > job.timeLimit;
    return isOver && job.started.addSecs(job.timeLimit->count()) <= time.addSecs(usualDelay.count());
}

QString standingOf(const Job& job, const QDateTime& then)
{
    if (!job.started.isValid())
        return Tr::tr("Job %1 has not started.").arg(job.id.text);
    return Tr::tr("Job %1 started at %2, and has run for %3 of its %4.")
        .arg(job.id.text, clockText(job.started, then), formatDuration(job.runTime),
             job.timeLimit ? formatDuration(*job.timeLimit) : Tr::tr("unlimited time"));
}

Finding judge(const Deferral& deferral, const Evidence& evidence)
{
    const QString& id = deferral.job.text;
    Finding finding{.severity = Severity::Warning,
                    .subjects = {id},
                    .figures = {{"busy_nodes", deferral.busyNodes}, {"waited_seconds", deferral.waited.count()}}};
    for (const std::optional<LogLine>& line : {deferral.extension, std::optional(deferral.line), deferral.overrun}) {
        if (line)
            finding.evidence << line->text;
    }
    const std::optional<Job> blamedJob = jobWithId(evidence, deferral.blamed);
    if (blamedJob)
        finding.evidence << standingOf(*blamedJob, deferral.line.time);
    const QString blamed = deferral.blamed.value_or(JobId()).text;
    const bool isOverrun = (blamedJob && wasOverrunning(*blamedJob, deferral.line.time)) ||
                           (deferral.overrun && !(blamedJob && !blamedJob->started.isValid()));

    if (isOverrun) {
        finding.rule = rule::trueOverrun;
        finding.subjects << blamed << deferral.node;
        finding.summary = Tr::tr("Job %1 was deferred because job %2 really is running past its limit on %3.")
                              .arg(id, blamed, deferral.node);
        finding.advice = Tr::tr("Find out why job %1 does not end. Once it has ended, release job %2.").arg(blamed, id);
    } else if (deferral.busyNodes > 0) {
        finding.rule = rule::busyNodeDelay;
        finding.severity = Severity::Error;
        finding.summary =

            Tr::tr("A node reserved for job %1 was busy with work outside any job. Moab therefore delayed the job's "
                   "reservation until it overlapped the next reservation, and deferred the job.")
                .arg(id);
        if (deferral.blamed)
            finding.summary += ' ' + Tr::tr("Job %1 is not the cause.").arg(blamed);
        finding.evidence
            << Tr::tr("NodeStateDelayNC=%1 is the clue: it is 0 unless a busy node has delayed the reservation by "
                      "NODEBUSYSTATEDELAYTIME.")
                   .arg(deferral.busyNodes);
        finding.advice = Tr::tr("Find the node that has load but no job. It may not be the node that Moab names. End "
                                "the stray process or drain the node, and then release job %1.")
                             .arg(id);
    } else if (blamedJob && !blamedJob->started.isValid()) {
        finding.rule = rule::reservationConflict;
        finding.summary = Tr::tr("Job %1 is not the cause: it has not started. The reservation of job %2 was delayed "
                                 "until the two jobs' reservations overlapped, and job %2 was deferred.")
                              .arg(blamed, id);
        finding.advice = Tr::tr("The log no longer says why. The usual cause is a node with load and no job.");
    } else if (deferral.blamed) {
        finding.rule = rule::reservationConflict;
        finding.subjects << blamed << deferral.node;
        finding.summary = Tr::tr("Job %1 was deferred, and Moab blames job %2 on %3. There is no sign that a busy node "
                                 "caused the delay.")
                              .arg(id, blamed, deferral.node);
        finding.advice = Tr::tr("Check with “checkjob” whether job %1 was running past its limit.").arg(blamed);
    } else {
        finding.rule = rule::deferred;
        finding.summary = Tr::tr("Job %1 was deferred: %2").arg(id, deferral.reason);
        finding.advice = Tr::tr("Fix the cause, and then release the job.");
    }
    return finding;
}

Timeline timelineOf(const Deferral& deferral, const Evidence& evidence, bool isOverrun, QStringList& notes)
{
    using Role = Timeline::Role;
    const auto later = [](const QDateTime& time, Seconds span) { return time.addSecs(span.count()); };
    const std::optional<Job> blamed = jobWithId(evidence, deferral.blamed);
    const std::optional<Seconds> ownLength = jobWithId(evidence, deferral.job).value_or(Job()).timeLimit;
    const Seconds length = ownLength.value_or(sketchedLength);
    const QDateTime& time = deferral.line.time;
    const QDateTime start = later(time, -deferral.waited);
    const QString reserved = Tr::tr("Reserved");
    Timeline::Row first{Tr::tr("Job %1").arg(deferral.job.text), {{start, later(start, length), Role::Main, reserved}}};
    Timeline::Row other{Tr::tr("Job %1").arg(deferral.blamed->text)};
    Timeline timeline{.now = time, .nowLabel = Tr::tr("Deferred")};
    if (!ownLength)
        notes << Tr::tr("The log does not say how long the reservations are. The timeline draws them as %1.")
                     .arg(formatDuration(length));

    if (isOverrun) {
        const QDateTime due = blamed && blamed->timeLimit ? later(blamed->started, *blamed->timeLimit) : start;
        const QDateTime began = blamed ? blamed->started : later(start, -length);
        other.spans = {{began, due, Role::Main, reserved},
                       {due, blamed ? later(began, blamed->runTime) : time, Role::Conflict, Tr::tr("Overrun")}};
        timeline.rows = {other, first};
        return timeline;
    }
    const QDateTime pushed = later(time, evidence.facts.busyNodeDelay.value_or(usualDelay));
    const QDateTime pushedEnd = later(pushed, length);
    // Moab has planned anew since, so the next reservation is drawn where the message says it was, unless it still is.
    const auto known = std::ranges::find(evidence.facts.jobReservations, deferral.blamed->text, &Reservation::name);
    const bool isStillThere = known != evidence.facts.jobReservations.end() && known->start >= later(start, length) &&
                              known->start < pushedEnd;
    const QDateTime next = isStillThere ? known->start : later(start, length);
    const Timeline::Span overlap{next, pushedEnd, Role::Conflict,
                                 Tr::tr("Overlap of %1").arg(formatDuration(Seconds(next.secsTo(pushedEnd))))};
    first.spans[0].role = Role::Background;
    first.spans[0].name = Tr::tr("As first reserved");
    other.spans = {{next, std::max(later(next, blamed.value_or(Job()).timeLimit.value_or(sketchedLength)), pushedEnd),
                    Role::Main, reserved},
                   overlap};
    other.text = overlap.name;
    timeline.rows = {
        first,
        {Tr::tr("Job %1, pushed back").arg(deferral.job.text), {{pushed, pushedEnd, Role::Main, reserved}, overlap}},
        other};
    return timeline;
}

} // namespace

Explanation explain(const Evidence& evidence)
{
    Explanation explanation;
    std::optional<std::pair<Deferral, bool>> drawn;
    for (const Deferral& deferral : evidence.deferrals) {
        explanation.findings.prepend(judge(deferral, evidence));
        const bool isOverrun = explanation.findings.first().rule == rule::trueOverrun;
        if (deferral.blamed && (isOverrun || deferral.busyNodes > 0))
            drawn = {deferral, isOverrun};
    }
    if (drawn)
        explanation.timeline = timelineOf(drawn->first, evidence, drawn->second, explanation.notes);
    if (!evidence.loadedNodes.isEmpty())
        explanation.findings << loadWithoutJobs(evidence.loadedNodes);
    std::ranges::stable_sort(explanation.findings, {}, &Finding::severity);
    return explanation;
}

QStringList Explanation::delayedJobs() const
{
    QStringList ids;
    for (const Finding& finding : findings) {
        if (finding.rule == rule::busyNodeDelay)
            ids += finding.subjects;
    }
    return ids;
}

QString allIsWell()
{
    return Tr::tr("No job is deferred, and no node has load without a job.");
}

Finding loadWithoutJobs(const QList<Node>& nodes)
{
    Finding finding{.rule = rule::loadWithoutJobs, .severity = Severity::Warning};
    for (const Node& node : nodes) {
        finding.subjects << node.name;
        finding.evidence << Tr::tr("%1 has a load of %L2 on %Ln core(s).", nullptr, node.cores)
                                .arg(node.name)
                                .arg(node.load.value_or(0), 0, 'f', 2);
    }
    finding.summary = Tr::tr("These nodes have a high load but run no job: %1.").arg(briefList(finding.subjects));
    finding.next = {Tool::Strays, finding.subjects};
    finding.figures = {{"nodes", nodes.size()},
                       {"highest_load", std::ranges::max(nodes, {}, &Node::load).load.value_or(0)}};
    finding.advice =
        Tr::tr("List the processes there. A job that has only just ended leaves its load for a few minutes.");
    return finding;
}

} // namespace deck::deferral
