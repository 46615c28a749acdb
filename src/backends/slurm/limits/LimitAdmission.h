#pragma once

#include "backends/slurm/limits/LimitState.h"
#include "model/Tuning.h"
#include "schedulers/limits/Gate.h"

namespace deck::slurm {

/// The waiting jobs in Slurm's order, with what each would take of the present limits.
class LimitAdmission {
public:
    /// It has no jobs unless the limits are enforced.
    static Result<LimitAdmission> read(const LimitState& state, FactSet& facts);

    /// Adds which jobs the forecast's changes free or block. `table` has those changes.
    void addTo(Forecast& forecast, const LimitOwner& owner, const LimitTable& table) const;

private:
    /// Jobs that have the same limits, and ask for the same.
    struct Kind {
        qsizetype firstJob = 0;
        CoresOfNodes nodeSizes;
        QList<limits::Claim> claims;
    };
    using NodesByCounter = QHash<QString, QList<Node>>;

    QList<limits::Claim> claimsOf(const Kind& kind, const Associations& associations, NodesByCounter& counted) const;
    QString noteOnKeptNodes(const Forecast& forecast) const;
    QList<Node> nodesCountedBy(const LimitBlock& block, const Job& job) const;

    LimitState m_state;
    QList<Node> m_nodes;
    QList<Kind> m_kinds;
    QList<std::pair<limits::Turn, qsizetype>> m_turns; ///< Each with its place in m_kinds.
    bool m_hasMoreKinds = false;
};

} // namespace deck::slurm
