#pragma once

#include "base/Result.h"
#include "model/Edit.h"
#include "model/SettingKind.h"

namespace deck::slurm {

/// A QOS, or an association.
struct LimitOwner {
    QString qos;
    QString account;
    QString user;
    QString partition;

    /// From a target such as "qos=small" or "account=physics user=ann". Other words are passed over.
    static LimitOwner named(const QString& target);
    QString target() const;
    /// "QOS small", "user ann in account physics".
    QString title() const;
    bool isQos() const { return !qos.isEmpty(); }
};

/// One of sacctmgr's limits, or the shares.
struct LimitKey {
    enum class Type { Count, Time, Resources, Shares };
    enum class Of { Both, Qos, Association };

    QString name;
    QString inController; ///< As `scontrol show assoc_mgr` calls it.
    Type type = Type::Count;
    Of of = Of::Both;
    QString help;

    bool isOf(const LimitOwner& owner) const { return of == Of::Both || (of == Of::Qos) == owner.isQos(); }
};

QList<LimitKey> limitKeys();

/// An attribute is a key's name, or for a list of resources that and one resource: "GrpTRES cpu".
LimitKey keyOfAttribute(const QString& attribute);

/// By attribute. Times are as Slurm prints them, and memory is a number of MiB.
using LimitValues = QMap<QString, QString>;

/// Adds what sacctmgr prints for a key.
void addLimitValue(LimitValues& values, const LimitKey& key, const QString& text);

/// Validates the edit. A list of resources is merged, as sacctmgr does. `resources` are those that the cluster tracks.
Result<> applyLimitEdit(LimitValues& values, const LimitOwner& owner, const Edit& edit, const QStringList& resources);

/// As `sacctmgr modify` takes it.
QString limitAssignment(const QString& attribute, const SettingValue& value);

} // namespace deck::slurm
