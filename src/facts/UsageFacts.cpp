#include "facts/UsageFacts.h"

#include "facts/FactSet.h"
#include "facts/Facts.h"
#include "model/EndedRun.h"

namespace deck {
namespace {

Result<UsageList> readUnmeasuredEndedJobs(FactSet& facts, const Period& period)
{
    DECK_LET(accounting, facts.get(fact::finishedJobs, period.from));
    if (!accounting)
        return fail(ErrorKind::Failed,
                    Tr::tr("The cluster keeps no accounting, so it has no record of what jobs used."));
    if (!accounting->gap.isEmpty())
        facts.addGap(accounting->gap);
    UsageList list{.countsGpus = false};
    for (const FinishedJob& job : std::as_const(accounting->jobs)) {
        if (job.started.isValid() && job.ended < period.until)
            list.jobs.append({listedJobOf(job)});
    }
    return list;
}

Result<UsageList> readUnmeasuredRunningJobs(FactSet&, const QList<Job>& jobs)
{
    UsageList list;
    for (const Job& job : jobs)
        list.jobs.append({job});
    return list;
}

Result<QList<HeldGpu>> readGpusOfListedJobs(FactSet&, const QList<Job>& jobs)
{
    QList<HeldGpu> held;
    for (const Job& job : jobs) {
        if (job.nodeCount == 1)
            held += QList<HeldGpu>(job.spec->gpus, {.node = job.nodes, .type = job.spec->gpuType, .job = job.id});
    }
    return held;
}

Result<QMap<QString, QString>> readSettingsOfInfo(FactSet& facts)
{
    DECK_LET(info, facts.get(fact::info));
    return info.settings;
}

} // namespace

namespace fact {

constexpr FactOf<UsageList, Period> usageOfEndedJobs{{"usage-of-ended-jobs", Cost::Accounting},
                                                     readUnmeasuredEndedJobs};
constexpr FactOf<UsageList, QList<Job>> usageOfRunningJobs{{"usage-of-running-jobs", Cost::EachSubject},
                                                           readUnmeasuredRunningJobs};
constexpr FactOf<QList<HeldGpu>, QList<Job>> heldGpus{{"held-gpus", Cost::EachSubject}, readGpusOfListedJobs};
constexpr Fact<QList<AccountEntry>> accountTree{{"account-tree", Cost::Controller}, readsAsEmpty<QList<AccountEntry>>};
constexpr FactOf<QList<AccountedEvent>, QDateTime> accountedEvents{{"accounted-events", Cost::Accounting},
                                                                   readsAsEmpty<QList<AccountedEvent>, QDateTime>};
constexpr Fact<QMap<QString, QString>> allSettings{{"all-settings", Cost::Controller}, readSettingsOfInfo};

} // namespace fact
} // namespace deck
