#include "backends/pbs/PbsRules.h"

#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsHosts.h"
#include "diagnosis/hosts/Verdict.h"
#include "schedulers/pbsfamily/Queues.h"

namespace deck::pbs {
namespace {

const RuleId schedulingOff{"pbs.scheduling-off"};
const RuleId schedulerStopped{"pbs.scheduler-stopped"};

int waitingTasksIn(const FactSet& facts)
{
    QList<Job> jobs = facts[fact::poll].jobs;
    jobs.removeIf([](const Job& job) { return !job.hasPriority(); });
    return taskCountOf(jobs);
}

QList<Finding> ofSchedulingSwitch(const Values& server)
{
    if (server["scheduling"] == "True")
        return {};
    Finding finding = pbsfamily::schedulingIsOff(schedulingOff);
    finding.next = {Tool::Thresholds, {serverTarget}};
    finding.remedies = {{Remedy::Action::EditQueue, {serverTarget}, {{"scheduling", "True"}}}};
    return {finding};
}

/// The server's own record is the evidence: with failover or several schedulers, pbs_sched may run on another host.
Result<QList<Finding>> readStoppedSchedulers(FactSet& facts)
{
    DECK_LET(settings, facts.get(fact::allSettings));
    if (settings["sched default state"] != "down")
        return QList<Finding>();
    Finding finding{.rule = schedulerStopped,
                    .severity = Severity::Warning,
                    .summary = Tr::tr("No job starts, because the server has lost contact with pbs_sched."),
                    .evidence = {Tr::tr("“qmgr -c 'list sched'” gives the state down.")},
                    .advice = Tr::tr("Start pbs_sched."),
                    .forOwner = Tr::tr("No job starts on the cluster at present. That is no fault of your job.")};
    if (const hosts::MaybeVerdict verdict = verdictOnServerDaemon(facts, "pbs_sched")) {
        finding.summary += ' ' + verdict->cause;
        finding.evidence += verdict->evidence;
        finding.advice = verdict->advice;
    }
    return QList{finding};
}

constexpr Fact<QList<Finding>> stoppedSchedulers{{"stopped-schedulers", Cost::Controller}, readStoppedSchedulers};

QList<Finding> withWaitingJobs(QList<Finding> findings, const FactSet& facts, Severity severity)
{
    for (Finding& finding : findings) {
        finding.severity = severity;
        finding.jobsAffected = waitingTasksIn(facts);
        finding.figures = {{"waiting_tasks", finding.jobsAffected}};
    }
    return findings;
}

} // namespace

QList<Rule> serverRules()
{
    return {{.id = schedulingOff,
             .description = Tr::tr("Scheduling is turned off in PBS"),
             .needs = {fact::poll, serverSettings},
             .check =
                 [](const FactSet& facts) {
                     return withWaitingJobs(ofSchedulingSwitch(facts[serverSettings]), facts, Severity::Warning);
                 }},
            {.id = schedulerStopped,
             .description = Tr::tr("The scheduler daemon of PBS is not running"),
             .needs = {fact::poll, stoppedSchedulers},
             .check = [](const FactSet& facts) {
                 return withWaitingJobs(facts[stoppedSchedulers], facts, Severity::Error);
             }}};
}

QList<Finding> haltsOfScheduling(FactSet& facts)
{
    const Result<Values>& server = facts.get(serverSettings);
    return (server ? ofSchedulingSwitch(*server) : QList<Finding>()) +
           facts.get(stoppedSchedulers).value_or(QList<Finding>());
}

} // namespace deck::pbs
