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

/// Tells which of the jobs ahead could take a node from one job.
class Rivals {
public:
    /// A job that `hasRoom` can be held back only by a job for which the scheduler keeps nodes free.
    Rivals(FactSet& facts, NeedsByJob& known, const WaitEvidence& own, bool hasRoom)
        : m_facts(facts), m_known(known), m_lists(facts[fact::poll]), m_own(own),
          m_ownNodes(waiting::nodesOpenTo(own, m_lists)), m_hasRoom(hasRoom)
    {
    }

    QSet<QString> notCompetingAmong(const QStringList& ids)
    {
        const QList<Job> jobs = byPriority(ids);
        const QStringList requests = m_facts.get(fact::requests, jobs).value_or(QStringList());
        QSet<QString> result;
        int unknown = 0;
        for (qsizetype index = 0; index < jobs.size(); ++index) {
            const Rivalry rivalry = rivalryOf(jobs[index], requests.value(index));
            unknown += rivalry == Rivalry::Unknown ? 1 : 0;
            if (rivalry == Rivalry::DoesNot || (rivalry == Rivalry::Unknown && m_hasRoom))
                result << jobs[index].id.text;
        }
        if (unknown > 0)
            m_facts.addGap(Tr::tr("Not checked: whether %Ln of the job(s) that rank above job %1 can start at all.",
                                  nullptr, unknown)
                               .arg(m_own.job.id.text));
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
        const std::optional<int> mostReserving = m_hasRoom ? m_own.needs.mostJobsReserving : std::nullopt;
        if (m_reserving == mostReserving)
            return Rivalry::DoesNot;
        const size_t kind = kindOfWait(job, request);
        if (m_byKind.contains(kind) || m_examined == mostRivalsExamined)
            return m_byKind.value(kind, Rivalry::Unknown);
        ++m_examined;
        if (!m_known.contains(job.id.text))
            m_known.insert(job.id.text, m_facts.get(fact::needs, job));
        const Result<JobNeeds> needs = m_known.value(job.id.text);
        if (!needs)
            return Rivalry::Unknown;
        const Rivalry rivalry = competes(job, *needs) ? Rivalry::Competes : Rivalry::DoesNot;
        // Similar jobs may have different begin times, and only some may ask for a reservation.
        if (needs->notBefore <= m_facts.now() && !mostReserving)
            m_byKind[kind] = rivalry;
        return rivalry;
    }

    bool competes(const Job& job, JobNeeds needs)
    {
        if (m_hasRoom && !needs.reservesNodes)
            return false;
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
        if (m_hasRoom && !awaited.isEmpty())
            ++m_reserving;
        return std::ranges::any_of(intersection(awaited, m_ownNodes), sharesQueueOn);
    }

    FactSet& m_facts;
    NeedsByJob& m_known;
    const Snapshot& m_lists;
    const WaitEvidence& m_own;
    QStringList m_ownNodes;
    bool m_hasRoom;
    QHash<size_t, Rivalry> m_byKind;
    int m_examined = 0;
    int m_reserving = 0;
};

} // namespace

Result<QList<Finding>> inquireIntoWait(FactSet& facts, const Job& job, const JobNeeds& needs,
                                       const QList<errors::FaultGroup>& faults, JobsAhead jobsAhead, NeedsByJob& known)
{
    DECK_LET(lists, facts.get(fact::poll));
    DECK_LET(occupancy, facts.get(occupancyOfNodes));
    WaitEvidence evidence{.job = job,
                          .needs = needs,
                          .fault = faultOfJob(faults, job, facts.traits().jobs),
                          .queueExcesses = excessesOf(facts, job, needs),
                          .occupancy = occupancy};
    const QList<Finding> causes = causesOfWaiting(evidence, lists);
    const auto ahead = std::ranges::find(causes, rule::whyJobsAhead, &Finding::rule);
    const bool isOnlyCause = causes.size() == 1;
    if (!needs.passesStuckJobs || ahead == causes.end() || (jobsAhead == JobsAhead::ExamineIfOnlyCause && !isOnlyCause))
        return causes;
    // The first subject is the job itself.
    evidence.notCompeting = Rivals(facts, known, evidence, isOnlyCause).notCompetingAmong(ahead->subjects.mid(1));
    return causesOfWaiting(evidence, lists);
}

} // namespace deck
