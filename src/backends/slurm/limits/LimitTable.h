#pragma once

#include "backends/slurm/limits/LimitKeys.h"
#include "schedulers/Controllable.h"

namespace deck::slurm {

/// The limits that the accounting has for this cluster: of each owner only its own, and none that it inherits.
struct LimitTable {
    QString cluster;
    QMap<QString, LimitValues> own;  ///< By target.
    QHash<QString, QString> parents; ///< By account.

    /// The owner whose value applies. Nothing if none has one.
    std::optional<LimitOwner> sourceOf(LimitOwner owner, const QString& attribute) const;
    SettingValue valueInForce(const LimitOwner& owner, const QString& attribute) const;
    /// Setting::object of that owner.
    QString objectOf(const LimitOwner& owner) const
    {
        return owner.isQos() ? owner.target() : "cluster=" + cluster + ' ' + owner.target();
    }
};

extern const Fact<LimitTable> limitTable;

/// The object is that of LimitTable::objectOf(). The value is the account above it, and absent if it does not exist.
extern const SettingKind association;

/// Of kinds::limit and of `association`.
Result<> observeLimits(Observations& observations, const QList<Setting>& settings, FactSet& facts);
Command accountingCommand(const Change& change);

} // namespace deck::slurm
