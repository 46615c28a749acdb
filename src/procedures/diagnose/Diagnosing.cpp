#include "procedures/diagnose/Diagnosing.h"

#include "diagnosis/Evidence.h"
#include "diagnosis/Runner.h"
#include "diagnosis/Waiting.h"
#include "procedures/JobHistory.h"
#include "procedures/Polling.h"
#include "procedures/autoscale/Explaining.h"
#include "procedures/deferral/Explaining.h"
#include "procedures/diagnose/JournalFacts.h"

#include <future>

namespace deck {
namespace {

Result<QList<Finding>> readScalingFindings(const Cluster& cluster, FactSet& facts)
{
    const Result<autoscale::Explanation> explanation = autoscale::explainIn(facts, cluster);
    if (explanation.failedWith(ErrorKind::BadInput))
        return QList<Finding>(); // It has no group.
    DECK_TRY(explanation);
    return explanation->findings;
}

Result<QList<Finding>> readDeferralFindings(FactSet& facts)
{
    DECK_LET(faults, facts.get(fact::faults));
    if (std::ranges::find(faults, Cause::Deferred, &Fault::cause) == faults.end())
        return QList<Finding>();
    DECK_LET(explanation, deferral::explainIn(facts, {}, {}));
    return explanation.findings;
}

Result<QList<EndedRun>> readRememberedRuns(const Cluster& cluster, const JobId& id)
{
    DECK_LET(jobs, cluster.history->jobs.runsOf(cluster.profile.id, id));
    QList<EndedRun> runs;
    std::ranges::transform(jobs, std::back_inserter(runs), plainRunOf);
    return runs;
}

} // namespace

Result<Diagnosis> diagnose(const Cluster& cluster, const Stop& stop)
{
    Snapshot lists;
    return diagnose(cluster, lists, stop);
}

Result<Diagnosis> diagnose(const Cluster& cluster, Snapshot& lists, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    provideClusterFacts(facts, cluster);
    // The history has most of the day already, and where there is no accounting, the jobs that polls saw.
    if (!cluster.recording) {
        facts.provide(fact::recentJobs, [&](FactSet& same) -> Result<RecentJobs> {
            DECK_LET(history, recentHistory(cluster, recentPeriod, same));
            return RecentJobs{history.jobs, history.caveat};
        });
    }
    const auto keeping = std::async(std::launch::async, [&] {
        if (const Result<Snapshot>& poll = facts.get(fact::poll))
            std::ignore = keepSnapshot(cluster, *poll);
    });
    DECK_LET(diagnosis, runRules(cluster.rules, facts));
    keeping.wait();
    lists = facts.get(fact::poll).value_or(Snapshot());
    FindingStore& store = cluster.history->findings;
    // The findings are worth having even when the disk is full.
    if (const Result<> saved = store.save(cluster.profile.id, diagnosis); !saved)
        diagnosis.notes << saved.error().message;
    DECK_TRY(store.markMuted(cluster.profile.id, diagnosis.findings));
    return diagnosis;
}

Result<WhyAnswer> why(const Cluster& cluster, const JobId& id, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    provideClusterFacts(facts, cluster);
    facts.provide(fact::rememberedRuns, [&](FactSet&, const JobId& job) { return readRememberedRuns(cluster, job); });
    DECK_LET(answer, explainJob(facts, id));
    if (answer.causes.value(0).next.tool == Tool::Deferral) {
        DECK_LET(explanation, deferral::explainIn(facts, answer.job.id, {}));
        answer.causes += explanation.findings;
    }
    if (missingNodesIn(answer.causes) > 0) {
        for (const Finding& finding : facts.get(fact::scalingFindings).value_or(QList<Finding>())) {
            if (finding.subjects.contains(answer.job.id.text))
                answer.causes << finding;
        }
    }
    for (Finding& cause : answer.causes)
        cause.gaps = answer.gaps;
    return answer;
}

void provideClusterFacts(FactSet& facts, const Cluster& cluster)
{
    provideJournalFacts(facts, cluster);
    facts.provide(fact::scalingFindings, [&](FactSet& same) { return readScalingFindings(cluster, same); });
    facts.provide(fact::deferralFindings, readDeferralFindings);
}

} // namespace deck
