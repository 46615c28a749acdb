#include "schedulers/limits/Gate.h"

#include "base/Tr.h"
#include "schedulers/limits/NodeLedger.h"

namespace deck::limits {
namespace {

/// Of the tasks that find free nodes. The answer names no limit if it is the nodes that have run out.
Admitted startTasks(const Turn& turn, bool trustsUnchecked, NodeLedger& ledger,
                    const std::function<Admitted(int)>& admit)
{
    const auto& [kind, footprint] = turn.prospect;
    if (kind != Prospect::Kind::HasRoom && !(kind == Prospect::Kind::NotChecked && trustsUnchecked))
        return {};
    if (!footprint)
        return admit(turn.dueTasks);
    for (int started = 0; started < turn.dueTasks; ++started) {
        const NodeLedger::Placement placement = ledger.place(*footprint);
        const Admitted task = placement.isEmpty() ? Admitted() : admit(1);
        if (task.count == 0)
            return {started, task.limit};
        ledger.take(placement);
    }
    return {.count = turn.dueTasks};
}

} // namespace

Admitted Gate::admit(int tasks, const QList<Claim>& claims)
{
    const auto fitting = [&](const Claim& claim) {
        return claim.wanted > 0 && m_keptFor.contains(claim.counter) ? 0 : tasksThatFit(claim, tasks);
    };
    int count = tasks;
    for (const Claim& claim : claims)
        count = std::min(count, fitting(claim));
    QStringList tightest;
    for (const Claim& claim : claims) {
        if (count < tasks && fitting(claim) == count)
            tightest << textOf(claim, tasks);
    }
    for (const Claim& claim : claims)
        m_taken[claim.counter] += amountsOf(claim).wanted * count;
    tightest.removeDuplicates();
    return {count, tightest.join(", ")};
}

void Gate::keepFor(const QString& job, const QList<Claim>& claims)
{
    for (const Claim& claim : claims) {
        if (!claim.counter.isEmpty() && claim.wanted > 0 && !m_keptFor.contains(claim.counter))
            m_keptFor[claim.counter] = job;
    }
}

Claim::Shared Gate::amountsOf(const Claim& claim) const
{
    return claim.ifShared && m_assumption == Assumption::Lenient ? *claim.ifShared
                                                                 : Claim::Shared{claim.inUse, claim.wanted};
}

int Gate::tasksThatFit(const Claim& claim, int tasks) const
{
    const auto [inUse, wanted] = amountsOf(claim);
    const double room = claim.allowed - (m_when == When::Now ? inUse : 0);
    if (claim.counter.isEmpty() || wanted <= 0)
        return wanted <= std::max(room, 0.0) ? tasks : 0;
    return static_cast<int>(std::clamp<double>((room - m_taken.value(claim.counter)) / wanted + rounding, 0, tasks));
}

QString Gate::textOf(const Claim& claim, int tasks) const
{
    if (!m_keptFor.contains(claim.counter) || tasksThatFit(claim, tasks) == 0)
        return claim.limit;
    return Tr::tr("job %1, which reserves room under %2").arg(m_keptFor[claim.counter], claim.limit);
}

QList<Admitted> admitInTurn(const QList<Turn>& turns, int mostReservations, Assumption assumption,
                            const Admitting& admitting)
{
    const bool isStrict = assumption == Assumption::Strict;
    int reservationsLeft = isStrict ? mostReservations : 0;
    Gate gate(Gate::When::Now, assumption);
    NodeLedger ledger(isStrict ? NodeLedger::Order::LastNodeFirst : NodeLedger::Order::FirstNodeFirst);
    QList<Admitted> answers(turns.size());
    const auto admitRest = [&](qsizetype index) {
        Admitted& answer = answers[index];
        const Admitted rest = admitting.admit(gate, index, turns[index].dueTasks - answer.count);
        answer = {.count = answer.count + rest.count, .limit = rest.limit, .withoutNodes = rest.count};
    };
    QList<qsizetype> passed;
    for (qsizetype index = 0; index < turns.size(); ++index) {
        const Turn& turn = turns[index];
        answers[index] =
            startTasks(turn, isStrict, ledger, [&](int tasks) { return admitting.admit(gate, index, tasks); });
        if (answers[index].count == turn.dueTasks)
            continue;
        const bool reserves = turn.mayReserve && reservationsLeft > 0;
        const bool lacksNodes = answers[index].limit.isEmpty();
        if (lacksNodes && reserves)
            admitRest(index);
        else if (lacksNodes)
            passed << index;
        if (reserves && (answers[index].count == turn.dueTasks || admitting.reserve(gate, index)))
            --reservationsLeft;
    }
    for (const qsizetype index : std::as_const(passed))
        admitRest(index);
    return answers;
}

} // namespace deck::limits
