#include "procedures/diagnose/Snapshots.h"

#include "diagnosis/Runner.h"
#include "diagnosis/WaitingJobs.h"
#include "procedures/diagnose/Diagnosing.h"
#include "procedures/diagnose/JournalFacts.h"

namespace deck {
namespace {

constexpr qsizetype mostKindsRecorded = 100;

/// Reads what `why` would, so that it is recorded.
Result<> readWaitingJobDetails(FactSet& facts, const QStringList& named)
{
    for (const QString& id : named)
        DECK_TRY(explainJob(facts, {id}));
    DECK_LET(jobs, facts.get(fact::jobs));
    QStringList readByDiagnosis;
    for (const WaitingJobs& waiting : facts.get(fact::waitingJobs).value_or(QList<WaitingJobs>()))
        readByDiagnosis << waiting.first.id.text;
    for (const QList<qsizetype>& kind :
         facts.get(fact::kindsOfWaitingJob).value_or(QList<QList<qsizetype>>()).mid(0, mostKindsRecorded)) {
        const Job& job = jobs[kind.first()];
        if (readByDiagnosis.contains(job.id.text))
            continue;
        const Result<JobNeeds> needs = facts.get(fact::needs, job);
        if (needs && !needs->queueExcesses)
            std::ignore = facts.get(fact::tuning);
    }
    return {};
}

} // namespace

Result<Recording> takeSnapshot(const Cluster& cluster, const SnapshotRequest& request, const Stop& stop)
{
    if (cluster.recording)
        return fail(ErrorKind::BadInput, Tr::tr("This cluster is a snapshot already."),
                    Tr::tr("Copy its file instead."));
    const auto recorder = std::make_shared<Recorder>();
    const Cluster recorded = cluster.rejoin(cluster.profile, recorder);
    FactSet facts = recorded.scheduler->facts(stop);
    provideClusterFacts(facts, recorded);
    DECK_LET(diagnosis, runRules(recorded.rules, facts));
    if (!diagnosis.outage) {
        DECK_TRY(readWaitingJobDetails(facts, request.jobs));
        std::ignore = facts.get(fact::account);
    }
    // Refusals name the account in use, and a name is replaced only if some answer has told it.
    std::ignore = facts.get(fact::loginName);
    recordJournalFacts(facts, *recorder);
    if (stop.stop_requested())
        return cancelled();
    // The practice cluster's names are invented, and come from its code.
    const bool isSimulated = cluster.profile.access == Access::Simulated;
    const QString scheduler = isSimulated ? "practice" : cluster.profile.scheduler;
    const bool keepsNames = request.keepsNames || isSimulated;
    return Recording{.scheduler = scheduler,
                     .version = facts.get(fact::info).value_or(SchedulerInfo()).version,
                     .time = facts.now(),
                     .keepsNames = keepsNames,
                     .usesSudo = cluster.profile.sudo,
                     .scaling = cluster.profile.scaling,
                     // A scheduler's own account often has its name, which its messages use as a word too.
                     .answers = keepsNames ? recorder->answers() : recorder->anonymousAnswers({"root", scheduler})};
}

QString privacyNote(const Recording& recording)
{
    if (recording.keepsNames)
        return Tr::tr("The snapshot contains the real names of users, accounts and jobs, and real paths. It contains "
                      "no job environments.");
    return Tr::tr(
        "Names of users, accounts and jobs, and paths, are replaced. Names of nodes, queues, reservations, "
        "quotas and QOS are kept, and so are reasons that people wrote. The file is JSON packed with gzip, so you "
        "can read it before you send it.");
}

} // namespace deck
