#include "backends/practice/PracticeUsage.h"

#include "backends/practice/PracticeHistory.h"
#include "backends/practice/PracticePast.h"
#include "facts/FactSet.h"
#include "facts/Facts.h"
#include "facts/UsageFacts.h"
#include <cmath>

namespace deck::practice {
namespace {

Result<std::optional<Accounting>> readPastJobs(FactSet& facts, const QDateTime& since)
{
    DECK_LET(nodes, facts.get(fact::nodes));
    return Accounting{pastJobs(since) + pastBatchJobs(nodes, since)};
}

/// In the story, user4 asks for far too much memory, and user2 for too many cores.
Result<UsageList> withHabits(Result<UsageList> list)
{
    DECK_TRY(list);
    list->countsGpus = true;
    for (JobUsage& usage : list->jobs) {
        const Job& job = usage.job;
        const int variation = QStringView(job.id.text).right(1).toInt();
        usage.job.timeLimit = job.timeLimit.value_or(12h);
        usage.cpuTime = Milliseconds(job.runTime) * job.cores * ((job.user == "user2" ? 30 : 88) + variation) / 100;
        if (job.spec->memory)
            usage.peakMemory = Mebibytes{job.spec->memory->count * ((job.user == "user4" ? 4 : 65) + variation) / 100};
        if (job.spec->gpus > 0)
            usage.gpuPercent = 70 + 2 * variation;
    }
    return list;
}

Result<QList<HeldGpu>> readGpusInOrder(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(held, fact::heldGpus.read(facts, jobs));
    QHash<QString, int> taken;
    for (HeldGpu& gpu : held)
        gpu.index = taken[gpu.node]++;
    return held;
}

/// In the story, user1 has used far more than an equal share.
Result<QList<AccountEntry>> readShares(FactSet&)
{
    constexpr std::array usePercents{46.0, 21.0, 15.0, 12.0, 6.0};
    constexpr double sharePercent = 100.0 / usePercents.size();
    QList<AccountEntry> tree{{.account = "research", .shares = "100", .sharePercent = 100, .usePercent = 100}};
    for (const double use : usePercents)
        tree.append({.account = "research",
                     .user = "user" + QString::number(tree.size()),
                     .depth = 1,
                     .shares = "1",
                     .sharePercent = sharePercent,
                     .usePercent = use,
                     .fairShare = std::exp2(-use / sharePercent)});
    return tree;
}

Result<QList<AccountedEvent>> readPastEvents(FactSet& facts, const QDateTime& since)
{
    DECK_LET(nodes, facts.get(fact::nodes));
    return pastEvents(nodes, since);
}

} // namespace

void addUsageReaders(Readers& readers)
{
    readers.add(fact::finishedJobs, readPastJobs);
    readers.add(fact::usageOfEndedJobs, [](FactSet& facts, const Period& period) {
        return withHabits(fact::usageOfEndedJobs.read(facts, period));
    });
    readers.add(fact::usageOfRunningJobs, [](FactSet& facts, const QList<Job>& jobs) {
        return withHabits(fact::usageOfRunningJobs.read(facts, jobs));
    });
    readers.add(fact::heldGpus, readGpusInOrder);
    readers.add(fact::accountTree, readShares);
    readers.add(fact::accountedEvents, readPastEvents);
}

} // namespace deck::practice
