#include "diagnosis/WaitingJobs.h"

#include "base/HostList.h"
#include "diagnosis/FaultGroups.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/WaitInquiry.h"

namespace deck {
namespace {

// Each costs the scheduler a few requests.
constexpr qsizetype mostJobsAsked = 15;

bool needsAPerson(const Job& job)
{
    return !job.hasPriority();
}

Result<QList<QList<qsizetype>>> readKindsOfWaitingJob(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    // What a held job asks for changes nothing in a diagnosis.
    DECK_LET(requests, std::ranges::all_of(jobs, needsAPerson) ? QStringList() : facts.get(fact::requests, jobs));
    QList<QList<qsizetype>> groups;
    QHash<size_t, qsizetype> groupOfKind;
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const Job& job = jobs[index];
        if (!job.isWaiting())
            continue;
        const size_t kind = qHashMulti(0, job.name, kindOfWait(job, requests.value(index)));
        if (!groupOfKind.contains(kind)) {
            groupOfKind[kind] = groups.size();
            groups.emplace_back();
        }
        groups[groupOfKind[kind]] << index;
    }
    std::ranges::stable_sort(groups, {}, [&](const QList<qsizetype>& group) {
        const Job& job = jobs[group.first()];
        return std::tuple(needsAPerson(job), job.waitsForNodes || !job.spec->dependency.isEmpty(), job.submitted);
    });
    return groups;
}

/// A job may have started and ended since it was listed, and then its failure is no gap.
void noteFailures(FactSet& facts, const QList<std::pair<Job, Error>>& failures)
{
    QStringList ids;
    for (const auto& failure : failures)
        ids << failure.first.id.text;
    const Result<QList<Job>> present = facts.get(fact::jobsNamed, ids);
    for (const auto& [job, error] : failures) {
        const auto isStillWaiting = [&id = job.id](const Job& now) { return now.id == id && now.isWaiting(); };
        if (!present || std::ranges::any_of(*present, isStillWaiting))
            facts.addGap(Tr::tr("Not checked: why job %1 waits. %2").arg(job.id.text, error.message.simplified()));
    }
}

Result<QList<WaitingJobs>> readWaitingJobs(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(kinds, facts.get(fact::kindsOfWaitingJob));
    DECK_LET(faults, facts.get(fact::faultGroups));
    QList<QList<qsizetype>> groups = kinds;
    groups.removeIf([&](const QList<qsizetype>& group) { return needsAPerson(jobs[group.first()]); });
    if (groups.size() > mostJobsAsked)
        facts.addGap(Tr::tr("There are %L1 kinds of waiting job, and only %2 were examined.")
                         .arg(groups.size())
                         .arg(mostJobsAsked));
    QList<WaitingJobs> explained;
    WaitInquiry inquiry(facts, faults, JobsAhead::ExamineIfOnlyCause);
    QList<std::pair<Job, Error>> failures;
    for (const QList<qsizetype>& group : groups.mid(0, mostJobsAsked)) {
        const Job& first = jobs[group.first()];
        const Result<JobNeeds> needs = inquiry.needsOf(first);
        if (needs.failedWith(ErrorKind::Failed) || needs.failedWith(ErrorKind::NotRecorded)) {
            failures.append({first, needs.error()});
            continue;
        }
        DECK_TRY(needs);
        DECK_LET(causes, inquiry.causesOf(first, *needs));
        WaitingJobs waiting{.first = first,
                            .firstSubmission = first.submitted,
                            .needs = *needs,
                            .causes = causes,
                            .hasRemarks = !needs->remarks.isEmpty(),
                            .positions = group};
        for (const qsizetype index : group) {
            const Job& job = jobs[index];
            waiting.ids << job.array.value_or(job.id).text;
            waiting.taskCount += job.taskCount();
            waiting.firstSubmission = std::min(waiting.firstSubmission, job.submitted);
        }
        waiting.ids.removeDuplicates();
        explained << waiting;
    }
    if (!failures.isEmpty())
        noteFailures(facts, failures);
    return explained;
}

} // namespace

constexpr Fact<QList<QList<qsizetype>>> fact::kindsOfWaitingJob{{"kinds-of-waiting-job", Cost::Controller},
                                                                readKindsOfWaitingJob};
constexpr Fact<QList<WaitingJobs>> fact::waitingJobs{{"waiting-jobs", Cost::EachSubject}, readWaitingJobs};

size_t kindOfWait(const Job& job, const QString& request)
{
    return qHashMulti(0, job.user, job.account, job.queue, job.reason, job.spec->requestedNodes, job.spec->dependency,
                      request, job.cores, job.nodeCount, job.timeLimit.value_or(0s).count(), needsAPerson(job));
}

int jobsWaitingFor(const FactSet& facts, const QStringList& nodes)
{
    const QList<WaitingJobs>* groups = facts.find(fact::waitingJobs);
    if (!groups)
        return 0;
    const auto isOfThese = [&](const Finding& cause) {
        return cause.rule == rule::whyNodesUnavailable && !intersection(cause.subjects, nodes).isEmpty();
    };
    int count = 0;
    for (const WaitingJobs& waiting : *groups)
        count += std::ranges::any_of(waiting.causes, isOfThese) ? waiting.taskCount : 0;
    return count;
}

} // namespace deck
