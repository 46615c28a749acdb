#pragma once

#include "backends/slurm/EffectiveSettings.h"
#include "backends/slurm/config/ConfigurationText.h"
#include "backends/slurm/hosts/ConfigurationFile.h"

namespace deck::slurm {

/// A key of slurm.conf whose safe values ClusterDeck knows. It sets no other.
struct ConfigurationKey {
    enum class Type {
        Number,
        Memory, ///< A number of MiB.
        Time,
        Choice,
        Words, ///< Some of the choices, with commas between.
        Text,  ///< The one choice is a regular expression for it.
    };
    enum class Effect { AtReconfigure, AtRestart };

    QString name;
    QString help;
    Type type = Type::Number;
    qint64 least = 0;
    qint64 most = 65533;
    QStringList choices;
    QString usual; ///< Of a partition: what Slurm shows if the file does not have it. Empty if that varies.
    Effect effect = Effect::AtReconfigure;
    bool shapesNode = false; ///< Slurm ends the jobs of a node whose value changes.

    /// As Slurm will show it. Nothing if it is not a safe value.
    std::optional<QString> normal(const QString& value) const;
    /// What it takes, in a sentence.
    QString form() const;
    /// Whether Slurm shows the value just as normal() gives it.
    bool isShownAsIs() const { return type != Type::Words && type != Type::Text; }
};

/// Before 23.11 a reconfigure rereads the file in the same process, which cannot change the CPUs or devices of a node.
bool reconfiguresInPlace(const Settings& running);

QList<ConfigurationKey> configurationKeys(ConfigurationScope::Type scope);

/// The name may be in any case. The error says why ClusterDeck does not set such a key.
Result<ConfigurationKey> configurationKey(ConfigurationScope::Type scope, const QString& name);

} // namespace deck::slurm
