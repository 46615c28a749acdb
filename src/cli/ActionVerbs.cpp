#include "cli/Verbs.h"
#include "procedures/JobActions.h"
#include "procedures/JobEditing.h"
#include "procedures/JobForcing.h"
#include "procedures/QueueSwitching.h"

namespace deck::cli {
namespace {

struct ActionOptions {
    QString cluster;
    QStringList objects;
    std::optional<int> value;
    TypedJobEdit edit;
    bool force = false;
    Consent consent;
};

template <JobAction Wanted>
Result<> changeJobs(Context& context, const ActionOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, (options.force ? planForce : planJobAction)(cluster, Wanted, options.objects, context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

Result<> editJobs(Context& context, const ActionOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(edit, parseJobEdit(options.edit, cluster.scheduler->traits()));
    DECK_LET(plan, planJobEdit(cluster, options.objects, edit, context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

Result<> changePriority(Context& context, const ActionOptions& options)
{
    if (!options.value)
        return fail(ErrorKind::BadInput, Tr::tr("Give the new value with --to."));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, planPriority(cluster, options.objects, *options.value, context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

template <bool Open>
Result<> switchQueues(Context& context, const ActionOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, planQueueSwitch(cluster, options.objects, Open, context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

} // namespace

void addActionVerbs(Syntax& root)
{
    Syntax job = root.group("job", Tr::tr("Hold, release, requeue, cancel, edit or reorder jobs"));
    const auto addJobVerb = [&](const char* name, const QString& help, auto* run) {
        auto added = job.clusterVerb(name, help, run);
        added.first.required("JOB", added.second.objects, Tr::tr("Jobs, arrays or tasks"));
        added.second.consent.addTo(added.first);
        return added;
    };
    addJobVerb("hold", Tr::tr("Keep waiting jobs from starting"), changeJobs<JobAction::Hold>);
    addJobVerb("release", Tr::tr("Lift their holds"), changeJobs<JobAction::Release>);
    for (auto [verb, given] :
         {addJobVerb("requeue", Tr::tr("End running jobs, and queue them again"), changeJobs<JobAction::Requeue>),
          addJobVerb("cancel", Tr::tr("End jobs, or take them out of the queue"), changeJobs<JobAction::Cancel>)})
        verb.flag("--force", given.force, Tr::tr("For an orphaned or stuck job: do not wait for its nodes"));
    auto [set, edited] = addJobVerb("set", Tr::tr("Change their time limit, memory, queue, QOS or account"), editJobs);
    set.option("--time", "TIME", edited.edit.time, Tr::tr("Such as 2h or 1-12:00:00; +2h adds to the present limit"));
    set.option("--memory", "SIZE", edited.edit.memory, Tr::tr("Such as 500M or 16G"));
    set.option("--queue", "NAME", edited.edit.queue, Tr::tr("A queue, or partition"));
    set.option("--qos", "NAME", edited.edit.qos, Tr::tr("A QOS"));
    set.option("--account", "NAME", edited.edit.account, Tr::tr("An account; on HPC Pack, the project"));
    auto [priority, options] = addJobVerb("priority", Tr::tr("Move waiting jobs in the queue"), changePriority);
    priority.option("--to", options.value, -2'000'000'000, 2'000'000'000,
                    Tr::tr("On the scheduler's own scale; on Slurm, the nice value"));

    Syntax queue = root.group("queue", Tr::tr("Open or close queues"));
    const auto addQueueVerb = [&](const char* name, const QString& help, auto* run) {
        auto [verb, given] = queue.clusterVerb(name, help, run);
        verb.required("QUEUE", given.objects, Tr::tr("Queues, or partitions"));
        given.consent.addTo(verb);
    };
    addQueueVerb("open", Tr::tr("Let the queues accept jobs"), switchQueues<true>);
    addQueueVerb("close", Tr::tr("Stop the queues from accepting jobs; running jobs continue"), switchQueues<false>);
}

} // namespace deck::cli
