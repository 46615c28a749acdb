#include "schedulers/limits/Gate.h"

#include "base/Tr.h"

namespace deck::limits {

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
    // A third of a job, three times over, must make a whole one.
    constexpr double rounding = 1e-9;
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
    QList<Admitted> answers(turns.size());
    QList<qsizetype> passed;
    for (qsizetype index = 0; index < turns.size(); ++index) {
        const Turn& turn = turns[index];
        const bool hasRoom = turn.prospect == Prospect::HasRoom || (isStrict && turn.prospect == Prospect::NotChecked);
        const bool reserves = turn.mayReserve && reservationsLeft > 0;
        if (!hasRoom && !reserves) {
            passed << index;
            continue;
        }
        answers[index] = admitting.admit(gate, index);
        const bool isHeldBack = answers[index].count < turn.dueTasks;
        if (reserves && (isHeldBack ? admitting.reserve(gate, index) : !hasRoom))
            --reservationsLeft;
    }
    for (const qsizetype index : std::as_const(passed))
        answers[index] = admitting.admit(gate, index);
    return answers;
}

} // namespace deck::limits
