#pragma once

#include "backends/slurm/limits/LimitKeys.h"
#include <QHash>
#include <QStringList>
#include <optional>

namespace deck::slurm {

/// The lines of one association or QOS, or of one user's or account's share of a QOS.
struct LimitBlock {
    QString qos;
    QString account;
    QString user; ///< A QOS of an old Slurm lists its users by number.
    QString partition;
    QStringList words; ///< Such as "GrpTRES=cpu=8(6),mem=N(0)" or "MaxJobsPU=2(2)".

    LimitOwner owner() const
    {
        return isAssociation() ? LimitOwner{.account = account, .user = user, .partition = partition}
                               : LimitOwner{.qos = qos};
    }
    bool isAssociation() const { return qos.isEmpty(); }
    /// In brackets after a limit, as in "GrpTRESRunMins=cpu=N(40)". Without a `resource`, as in "GrpJobs=N(1)". The
    /// name is a regular expression.
    std::optional<double> useOf(const QString& name, const QString& resource = {}) const;
    /// As the controller would show it after an edit. It does nothing to a block that cannot have such a limit.
    void setLimit(const QString& name, const QString& resource, std::optional<double> amount);
};

/// What the controller knows of the accounting's associations and QOS.
struct Associations {
    QList<LimitBlock> blocks;
    QHash<QString, QString> parents; ///< By account.

    /// The account, and those above it.
    QStringList lineageOf(QString account) const;
};

/// From `scontrol show assoc_mgr`.
Associations parseAssociations(const QString& manager);

} // namespace deck::slurm
