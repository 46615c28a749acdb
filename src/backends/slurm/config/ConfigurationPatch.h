#pragma once

#include "backends/slurm/config/ConfigurationText.h"
#include "schedulers/Controllable.h"

namespace deck::slurm {

/// slurm.conf and the files that it includes, as they are on the head node. They may hold secrets, and are never
/// stored.
struct ConfigurationSources {
    QList<SourceFile> files;
    QStringList unwritable; ///< The paths of those that this account could not replace.
    bool isOnShare = false;
    QString scontrol; ///< Its path, which sudo's PATH may lack.
};

Result<ConfigurationSources> readSources(FactSet& facts, const QString& path);

QString checksumOf(const QList<SourceFile>& files);

/// An edit of those files, which can be applied in both directions.
struct ConfigurationPatch {
    QStringList paths;
    QString checksumBefore;
    QList<Splice> splices;
    QString scontrol;
    bool reconfigures = true; ///< Otherwise it takes a restart.
    QStringList checks;       ///< Such as "partition batch|MaxTime=01:00:00": what scontrol must show afterwards.
    QStringList updates;      ///< Arguments of `scontrol update`, for what a reconfigure would leave as it is.
    QStringList updatesBack;
    bool isUndo = false;

    /// As the attribute of a setting. Only the `summary` is shown.
    QString toAttribute(const QString& summary) const;
    /// In the direction of that change.
    static ConfigurationPatch of(const Change& change);
};

/// The object is the path of slurm.conf, and the attribute a patch. The value is the checksum of all the files, so any
/// other edit makes a plan stale, and an undo gives back the very same bytes.
extern const SettingKind configurationVersion;

Result<> observeConfiguration(Observations& observations, const QList<Setting>& settings, FactSet& facts);

Command editCommand(const Change& change);

/// Nothing unless it is such a command, and says itself what went wrong.
std::optional<Error> explainEditFailure(const Command& command, const CommandOutput& output);

} // namespace deck::slurm
