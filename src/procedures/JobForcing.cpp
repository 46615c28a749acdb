#include "procedures/JobForcing.h"

#include "base/HostList.h"
#include "changes/JobPresence.h"
#include "procedures/JobActions.h"

namespace deck {
namespace {

/// The nodes that keep the jobs from ending.
Result<QList<Node>> holdersOfJobs(const QList<Job>& jobs, const QList<Node>& nodes)
{
    QList<Node> holders;
    for (const Job& job : jobs) {
        const QStringList hosts = hostsNamedBy(job.nodes);
        QList<Node> own = nodes;
        own.removeIf([&](const Node& node) { return !hosts.contains(node.name); });
        if (job.state != JobState::Completing || !std::ranges::all_of(own, &Node::responding))
            own.removeIf([](const Node& node) { return node.responding; });
        if (job.isWaiting() || own.isEmpty())
            return fail(ErrorKind::Refused,
                        Tr::tr("Job %1 is neither orphaned nor stuck, so no force is needed.").arg(job.id.text),
                        Tr::tr("Cancel or requeue it in the ordinary way, which also ends its processes."));
        own.removeIf([&](const Node& node) { return holders.contains(node); });
        holders += own;
    }
    return holders;
}

/// Such a scheduler gives up all jobs of a node that is marked as down.
Result<> addMarkingDown(const Cluster& cluster, const QList<Job>& jobs, const QList<Node>& holders, Plan& plan,
                        FactSet& facts)
{
    DECK_LET(all, facts.get(fact::jobs));
    const QHash<QString, QStringList> work = workByNode(holders, all);
    for (const Job& job : jobs) {
        if (job.state != JobState::Completing)
            return fail(ErrorKind::Refused, Tr::tr("Job %1 has not been cancelled yet.").arg(job.id.text),
                        Tr::tr("Cancel it in the ordinary way first."));
    }
    for (const Node& node : holders) {
        if (const QStringList others = without(work.value(node.name), idsOfJobs(jobs)); !others.isEmpty())
            return fail(ErrorKind::Refused,
                        Tr::tr("The only way to remove the job is to mark %1 as down, and that would also end job %2.")
                            .arg(node.name, briefList(others)),
                        Tr::tr("Take the node offline, and try again when its other jobs have ended."));
        const QString reason = node.reason.isEmpty() ? plan.id.tagged("stuck job") : node.reason;
        Change down{{kinds::nodeDown, node.name}, std::nullopt, reason};
        DECK_LET(step, makeStep(cluster, {down}));
        if (node.down)
            step.changes.first().before = node.reason;
        if (&node == &holders.last()) {
            for (const Job& job : jobs)
                step.changes << Change{{kinds::jobQueued, job.id.text, byForce}, identityOf(job), std::nullopt};
        }
        plan.steps << step;
    }
    plan.cluster = cluster.profile;
    plan.notes << Tr::tr("%1 stays down. Reboot it before you bring it online.").arg(briefList(namesOf(holders)));
    return {};
}

} // namespace

Result<Plan> planForce(const Cluster& cluster, JobAction action, const QStringList& ids, const Stop& stop)
{
    const JobControls& controls = cluster.scheduler->traits().jobs;
    if (!controls.forcible.contains(action))
        return fail(ErrorKind::BadInput, Tr::tr("This scheduler cannot do that by force."));
    FactSet facts = cluster.scheduler->facts(stop);
    DECK_LET(all, facts.get(fact::jobsNamed, ids));
    DECK_LET(jobs, pickVisibleJobs(cluster, all, ids, stop));
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(holders, holdersOfJobs(jobs, nodes));
    const bool requeues = action == JobAction::Requeue;
    Plan plan{.kind = OperationKind::Jobs,
              .title = Remedy{requeues ? Remedy::Action::RequeueByForce : Remedy::Action::DeleteByForce, ids}.label(),
              .warnings = {Tr::tr("This does not stop the job's processes on %1. If they still run, they keep their "
                                  "files and licences, and a second run may write to the same files.")
                               .arg(briefList(namesOf(holders)))}};
    DECK_LET(ofDependents, requeues ? QStringList() : warningsOnDependents(cluster, jobs, stop));
    plan.warnings += ofDependents;
    if (controls.forcesByMarkingDown) {
        DECK_TRY(addMarkingDown(cluster, jobs, holders, plan, facts));
        return plan;
    }
    QList<Change> changes;
    for (const Job& job : std::as_const(jobs)) {
        if (requeues && !presenceOf(job, kinds::jobRun))
            return fail(ErrorKind::Refused,
                        Tr::tr("Job %1 is being deleted, so it cannot be requeued.").arg(job.id.text));
        const Kind kind = requeues ? kinds::jobRun : kinds::jobQueued;
        changes << Change{{kind, job.id.text, byForce}, presenceOf(job, kind).value_or(identityOf(job)), std::nullopt};
    }
    return makePlan(cluster, changes, plan);
}

} // namespace deck
