#include "cli/Verbs.h"
#include "procedures/JobActions.h"

namespace deck::cli {
namespace {

struct ActionOptions {
    QString cluster;
    QStringList objects;
    std::optional<int> value;
    Consent consent;
};

template <JobAction Wanted>
Result<> changeJobs(Context& context, const ActionOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, planJobAction(cluster, Wanted, options.objects, context.console.stop));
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
    Syntax job = root.group("job", Tr::tr("Hold, release, requeue, cancel or reorder jobs"));
    const auto addJobVerb = [&](const char* name, const QString& help, auto* run) {
        auto added = job.clusterVerb(name, help, run);
        added.first.required("JOB", added.second.objects, Tr::tr("Jobs, arrays or tasks"));
        added.second.consent.addTo(added.first);
        return added;
    };
    addJobVerb("hold", Tr::tr("Keep waiting jobs from starting"), changeJobs<JobAction::Hold>);
    addJobVerb("release", Tr::tr("Lift their holds"), changeJobs<JobAction::Release>);
    addJobVerb("requeue", Tr::tr("End running jobs, and queue them again"), changeJobs<JobAction::Requeue>);
    addJobVerb("cancel", Tr::tr("End jobs, or take them out of the queue"), changeJobs<JobAction::Cancel>);
    auto [priority, options] = addJobVerb("priority", Tr::tr("Move waiting jobs in the queue"), changePriority);
    priority.option("--to", options.value, -2'000'000'000, 2'000'000'000,
                    Tr::tr("On the scheduler's own scale; on Slurm, the nice value"));

    Syntax queue = root.group("queue", Tr::tr("Open or close queues"));
    const auto addQueueVerb = [&](const char* name, const QString& help, auto* run) {
        auto [verb, given] = queue.clusterVerb(name, help, run);
        verb.required("QUEUE", given.objects, Tr::tr("Queues, or partitions"));
        given.consent.addTo(verb);
    };
    addQueueVerb("open", Tr::tr("Let it take jobs"), switchQueues<true>);
    addQueueVerb("close", Tr::tr("Let it take no more; running jobs go on"), switchQueues<false>);
}

} // namespace deck::cli
