#pragma once

#include "schedulers/limits/Turns.h"

#include <functional>

namespace deck::limits {

/// A third of a node, three times over, must make a whole one.
inline constexpr double rounding = 1e-9;

/// Not all that the scheduler will do can be known, so a forecast is made under two assumptions.
enum class Assumption {
    Lenient, ///< No job keeps room without starting, and jobs share what they can.
    Strict,  ///< Each job that may reserve room does so, and jobs share nothing. Nodes fill in the opposite order.
};

/// What one task of a waiting job would take of one limit.
struct Claim {
    struct Shared {
        double inUse = 0;
        double wanted = 0;
    };

    QString limit;   ///< In words.
    QString counter; ///< The same for claims that add up. Empty for a limit on each job.
    double allowed = 0;
    double inUse = 0; ///< By the running jobs.
    double wanted = 0;
    std::optional<Shared> ifShared; ///< The fractions that count if jobs share nodes as closely as they can.
};

struct Admitted {
    int count = 0;
    QString limit;        ///< What holds back the rest.
    int withoutNodes = 0; ///< So many of `count` must still wait for nodes.

    int starting() const { return count - withoutNodes; }
};

/// Lets tasks in, and keeps count of what they take.
class Gate {
public:
    enum class When { Now, Idle };

    explicit Gate(When when = When::Now, Assumption assumption = Assumption::Strict)
        : m_when(when), m_assumption(assumption)
    {
    }

    Admitted admit(int tasks, const QList<Claim>& claims);
    /// No later task gets any of the room that is left under these limits.
    void keepFor(const QString& job, const QList<Claim>& claims);

private:
    Claim::Shared amountsOf(const Claim& claim) const;
    int tasksThatFit(const Claim& claim, int tasks) const;
    QString textOf(const Claim& claim, int tasks) const;

    When m_when;
    Assumption m_assumption;
    QHash<QString, double> m_taken;
    QHash<QString, QString> m_keptFor; ///< By counter.
};

/// What admitInTurn() does with the job that has that place among the turns.
struct Admitting {
    std::function<Admitted(Gate&, qsizetype, int tasks)> admit;
    std::function<bool(Gate&, qsizetype)> reserve; ///< False if the job could never start.
};

/// Gives an answer for each turn. A task that finds no free nodes leaves its room to the jobs behind it, unless its job
/// is one of the first `mostReservations` that reserve it.
QList<Admitted> admitInTurn(const QList<Turn>& turns, int mostReservations, Assumption assumption,
                            const Admitting& admitting);

} // namespace deck::limits
