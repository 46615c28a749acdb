#include "schedulers/limits/Turns.h"

#include "base/HostList.h"
#include "base/Text.h"

namespace deck::limits {
namespace {

int highestRankOf(const Job& job, const TurnOrder& order)
{
    int highest = std::numeric_limits<int>::min();
    for (const QString& queue : job.queues())
        highest = std::max(highest, order.ranksOfQueues.value(queue));
    return highest;
}

} // namespace

QList<Turn> turnsAmong(const QList<Job>& jobs, const Restraints& restraints, const TurnOrder& order)
{
    QList<Turn> turns;
    QHash<QString, int> startedByArray;
    QHash<QString, int> ranks;
    for (qsizetype position = 0; position < jobs.size(); ++position) {
        const Job& job = jobs[position];
        if (!ranks.contains(job.queue))
            ranks[job.queue] = highestRankOf(job, order);
        if (job.state == JobState::Pending)
            turns << Turn{.position = position};
        else if (job.array && !job.isWaiting())
            startedByArray[job.array->text] += job.taskCount();
    }
    std::ranges::stable_sort(turns, [&](const Turn& left, const Turn& right) {
        const Job& one = jobs[left.position];
        const Job& other = jobs[right.position];
        const int lead = ranks.value(one.queue) - ranks.value(other.queue);
        if (lead != 0)
            return lead > 0;
        if (order.ofJobs == JobOrder::Priority && one.priority != other.priority)
            return one.priority > other.priority;
        return naturalLess(one.id.text, other.id.text);
    });
    for (Turn& turn : turns) {
        const Job& job = jobs[turn.position];
        turn.prospect = restraints.prospects.value(job.id.text);
        if (job.held || restraints.notDue.contains(job.id.text) || turn.prospect.kind == Prospect::Kind::NowhereToRun)
            continue;
        turn.mayReserve = order.mostReservations > 0 && !order.notReserving.contains(job.whole().text);
        turn.dueTasks = job.taskCount();
        if (const int most = job.array ? restraints.mostTasksAtOnce.value(job.array->text) : 0; most > 0) {
            int& started = startedByArray[job.array->text];
            turn.dueTasks = std::clamp(most - started, 0, turn.dueTasks);
            started += turn.dueTasks;
        }
    }
    std::stable_partition(turns.begin(), turns.end(), [](const Turn& turn) { return turn.dueTasks > 0; });
    return turns;
}

} // namespace deck::limits
