#include "diagnosis/WaitInquiry.h"

#include "base/HostList.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/WaitingJobs.h"
#include "diagnosis/waiting/Causes.h"

namespace deck {
namespace {

constexpr int mostRivalsExamined = 20;

Result<waiting::Occupancy> readOccupancy(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    return waiting::Occupancy(jobs);
}

constexpr Fact<waiting::Occupancy> occupancyOfNodes{{"occupancy", Cost::Controller}, readOccupancy};

QString replyOnFault(const errors::FaultGroup& group, const QString& id)
{
    switch (group.first().cause) {
    case Cause::UserHold: return Tr::tr("Job %1 is on hold under your name. You can release it.").arg(id);
    case Cause::AdministratorHold:
        return Tr::tr("An administrator has put job %1 on hold. Please ask them why.").arg(id);
    default:
        return Tr::tr(
                   "Job %1 cannot start. %2. Once the cause is gone, please ask an administrator to release the job.")
            .arg(id, group.summary());
    }
}

std::optional<Finding> faultOfJob(const QList<errors::FaultGroup>& faults, const Job& job, const JobControls& controls)
{
    const QString first = (controls.holdsWholeArrays ? job.whole() : firstTaskOf(job)).text;
    for (const errors::FaultGroup& group : faults) {
        if (!group.subjects().contains(first))
            continue;
        Finding finding = findingOf(group);
        finding.rule = rule::whyOf(group.first().cause);
        finding.summary = group.summary() + '.';
        finding.subjects = {job.id.text};
        finding.next.targets = {first};
        finding.figures.clear();
        if (finding.forOwner.isEmpty())
            finding.forOwner = replyOnFault(group, job.id.text);
        return finding;
    }
    return std::nullopt;
}

QStringList excessesOf(FactSet& facts, const Job& job, const JobNeeds& needs)
{
    if (needs.queueExcesses)
        return *needs.queueExcesses;
    // Some schedulers show their limits only to administrators.
    const auto& tuning = facts.get(fact::tuning);
    if (!tuning)
        facts.addGap(Tr::tr("Not checked: the limits of the queues. %1").arg(tuning.error().message.simplified()));
    return tuning ? (*tuning)->excessesOf(job) : QStringList();
}

enum class Rivalry { Competes, DoesNot, Unknown };
/// Which nodes a job ahead would take, or has kept free.
enum class Wish { Nothing, OtherNodes, SameNodes };

struct NotCompeting {
    QSet<QString> ids;
    int unchecked = 0; ///< So many of them may compete after all.
};

/// Tells which of the jobs ahead could take a node from one job.
class Rivals {
public:
    /// A job that `hasRoom` can be held back only by a job for which the scheduler keeps that room free.
    Rivals(FactSet& facts, WaitInquiry& inquiry, const WaitEvidence& own, bool hasRoom)
        : m_facts(facts), m_inquiry(inquiry), m_lists(facts[fact::poll]), m_own(own),
          m_ownNodes(waiting::nodesOpenTo(own, m_lists, hasRoom ? waiting::Fit::When::Now : waiting::Fit::When::Empty)),
          m_hasRoom(hasRoom), m_reservationsLeft(hasRoom ? own.needs.mostJobsReserving : std::nullopt)
    {
        if (hasRoom && m_reservationsLeft != 0)
            m_notReserving = facts.get(fact::jobsNotReserving).value_or(QSet<QString>());
    }

    NotCompeting notCompetingAmong(const QStringList& ids)
    {
        const QList<Job> jobs = byPriority(ids);
        const QStringList requests = m_facts.get(fact::requests, jobs).value_or(QStringList());
        NotCompeting result;
        for (qsizetype index = 0; index < jobs.size(); ++index) {
            const Rivalry rivalry = rivalryOf(jobs[index], requests.value(index));
            result.unchecked += rivalry == Rivalry::Unknown ? 1 : 0;
            if (rivalry != Rivalry::Competes)
                result.ids << jobs[index].id.text;
        }
        return result;
    }

private:
    QList<Job> byPriority(const QStringList& ids) const
    {
        const QSet<QString> wanted(ids.begin(), ids.end());
        QList<Job> jobs;
        std::ranges::copy_if(m_lists.jobs, std::back_inserter(jobs),
                             [&](const Job& job) { return wanted.contains(job.id.text); });
        std::ranges::stable_sort(jobs, std::greater(), &Job::priority);
        return jobs;
    }

    Rivalry rivalryOf(const Job& job, const QString& request)
    {
        if (m_reservationsLeft == 0 || m_notReserving.contains(job.whole().text))
            return Rivalry::DoesNot;
        const size_t kind = kindOfWait(job, request);
        Wish wish = m_byKind.value(kind);
        if (!m_byKind.contains(kind)) {
            if (m_examined == mostRivalsExamined)
                return Rivalry::Unknown;
            ++m_examined;
            const Result<JobNeeds> needs = m_inquiry.needsOf(job);
            if (!needs)
                return Rivalry::Unknown;
            wish = wishOf(job, *needs);
            // Of similar jobs, only some may ask for a reservation, and m_notReserving may be incomplete.
            if (!m_reservationsLeft)
                m_byKind[kind] = wish;
        }
        if (m_reservationsLeft && wish != Wish::Nothing)
            --*m_reservationsLeft;
        return wish == Wish::SameNodes ? Rivalry::Competes : Rivalry::DoesNot;
    }

    Wish wishOf(const Job& job, JobNeeds needs) const
    {
        if (m_hasRoom && !needs.reservesNodes)
            return Wish::Nothing;
        // Nodes are kept for the time when a limit or a licence will let the job start.
        if (m_hasRoom)
            needs.shortages.removeIf(std::not_fn(&Shortage::isForGood));
        const WaitEvidence evidence{
            .job = job, .needs = needs, .queueExcesses = excessesOf(m_facts, job, needs), .occupancy = m_own.occupancy};
        const auto sharesQueueOn = [&](const QString& node) {
            const QStringList queues = needs.offers.value(node).queues;
            return queues.isEmpty() || !intersection(queues, m_own.needs.offers.value(node).queues).isEmpty();
        };
        const QStringList awaited = nodesAwaitedBy(evidence, m_lists);
        if (awaited.isEmpty())
            return Wish::Nothing;
        return std::ranges::any_of(intersection(awaited, m_ownNodes), sharesQueueOn) ? Wish::SameNodes
                                                                                     : Wish::OtherNodes;
    }

    FactSet& m_facts;
    WaitInquiry& m_inquiry;
    const Snapshot& m_lists;
    const WaitEvidence& m_own;
    QStringList m_ownNodes;
    bool m_hasRoom;
    std::optional<int> m_reservationsLeft;
    QSet<QString> m_notReserving;
    QHash<size_t, Wish> m_byKind;
    int m_examined = 0;
};

void noteUnchecked(FactSet& facts, QList<Finding>& causes, const Job& job, int count)
{
    facts.addGap(
        Tr::tr("Not checked: whether %Ln of the job(s) that rank above job %1 can start at all.", nullptr, count)
            .arg(job.id.text));
    const auto ahead = std::ranges::find(causes, rule::whyJobsAhead, &Finding::rule);
    if (ahead == causes.end())
        return;
    const QString more = Tr::tr("%Ln more job(s) rank higher, and may also start first.", nullptr, count);
    ahead->summary += ' ' + more;
    ahead->forOwner += ' ' + more;
}

} // namespace

WaitInquiry::WaitInquiry(FactSet& facts, QList<errors::FaultGroup> faults, JobsAhead jobsAhead)
    : m_facts(facts), m_faults(std::move(faults)), m_jobsAhead(jobsAhead)
{
}

Result<JobNeeds> WaitInquiry::needsOf(const Job& job)
{
    if (!m_needsById.contains(job.id.text))
        m_needsById.insert(job.id.text, m_facts.get(fact::needs, job));
    return m_needsById.value(job.id.text);
}

Result<QList<Finding>> WaitInquiry::causesOf(const Job& job, const JobNeeds& needs)
{
    DECK_LET(lists, m_facts.get(fact::poll));
    DECK_LET(occupancy, m_facts.get(occupancyOfNodes));
    WaitEvidence evidence{.job = job,
                          .needs = needs,
                          .fault = faultOfJob(m_faults, job, m_facts.traits().jobs),
                          .queueExcesses = excessesOf(m_facts, job, needs),
                          .occupancy = occupancy};
    const QList<Finding> suspected = causesOfWaiting(evidence, lists);
    const auto ahead = std::ranges::find(suspected, rule::whyJobsAhead, &Finding::rule);
    // A lack of room would be a cause of its own.
    const bool hasRoom = suspected.size() == 1;
    if (!needs.passesStuckJobs || ahead == suspected.end() ||
        (m_jobsAhead == JobsAhead::ExamineIfOnlyCause && !hasRoom))
        return suspected;
    // The first subject is the job itself.
    const NotCompeting others = Rivals(m_facts, *this, evidence, hasRoom).notCompetingAmong(ahead->subjects.mid(1));
    evidence.notCompeting = others.ids;
    QList<Finding> causes = causesOfWaiting(evidence, lists);
    if (others.unchecked > 0)
        noteUnchecked(m_facts, causes, job, others.unchecked);
    return causes;
}

} // namespace deck
