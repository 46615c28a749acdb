#include "diagnosis/Evidence.h"

namespace deck {
namespace {

Result<bool> readCompleteView(FactSet& facts)
{
    DECK_LET(hidden, facts.get(fact::blindSpot));
    if (!hidden.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("This account sees only a part of the cluster."));
    return true;
}

Result<RecentJobs> readRecentAccounting(FactSet& facts)
{
    const QDateTime since = facts.now().addSecs(-recentPeriod.count());
    DECK_LET(hidden, facts.get(fact::accountingBlindSpot));
    DECK_LET(accounting, facts.get(fact::finishedJobs, since));
    if (!accounting)
        return RecentJobs{.caveat = Tr::tr("The cluster keeps no accounting.")};
    accounting->jobs.removeIf([&](const FinishedJob& job) { return job.ended < since; });
    for (FinishedJob& job : accounting->jobs)
        job.state = job.countedState();
    return RecentJobs{accounting->jobs, (hidden + ' ' + accounting->gap).trimmed()};
}

Result<QList<FinishedJob>> readAllRecentJobs(FactSet& facts)
{
    DECK_LET(recent, facts.get(fact::recentJobs));
    if (!recent.caveat.isEmpty())
        return fail(ErrorKind::Failed,
                    Tr::tr("To find nodes on which jobs fail, ClusterDeck needs the complete accounting records. %1")
                        .arg(recent.caveat));
    return recent.jobs;
}

} // namespace

QString lossText(const QString& title, const OperationId& id)
{
    return Tr::tr("“%1” (operation %2) is no longer in force. The scheduler was reconfigured or restarted, or somebody "
                  "set another value.")
        .arg(title, id.text);
}

namespace fact {

constexpr Fact<bool> completeView{{"complete-view", Cost::Cheap}, readCompleteView};
constexpr Fact<RecentJobs> recentJobs{{"recent-jobs", Cost::Accounting}, readRecentAccounting};
constexpr Fact<QList<FinishedJob>> allRecentJobs{{"all-recent-jobs", Cost::Accounting}, readAllRecentJobs};
constexpr Fact<QList<Finding>> scalingFindings{{"scaling-groups", Cost::EachSubject}, readsAsEmpty};
constexpr Fact<QList<Finding>> deferralFindings{{"deferrals", Cost::EachSubject}, readsAsEmpty};
constexpr Fact<QList<LooseEnd>> looseEnds{{"journal", Cost::Cheap}, readsAsEmpty};
constexpr Fact<QList<LooseEnd>> lostChanges{{"changes-in-force", Cost::Controller}, readsAsEmpty};
constexpr Fact<QList<ForeignSearch>> foreignSearches{{"foreign-tags", Cost::Cheap}, readsAsEmpty};
constexpr FactOf<QStringList, QList<Fault>> heldOnPurpose{{"own-holds", Cost::Cheap}, readsAsEmpty};

} // namespace fact

} // namespace deck
