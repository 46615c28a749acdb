#pragma once

#include "backends/slurm/EffectiveSettings.h"
#include "backends/slurm/hosts/ConfigurationFile.h"
#include "diagnosis/hosts/Verdict.h"

namespace deck::slurm {

/// All that a verdict on a node rests on.
struct NodeLook {
    Node node;
    hosts::HostState host;
    Settings settings;
    ConfigurationFile headFile; ///< Empty if it cannot be read.
    QStringList nodeNames;      ///< Of the whole cluster.

    ConfigurationFile ownFile() const { return ConfigurationFile::in(host.readings["configuration"]); }
    /// A figure of `slurmd -C`, such as CPUs. Zero if it is unknown.
    qint64 hardware(const QString& key) const;
    /// The node's line in slurm.conf, and what `slurmd -C` would write there.
    QStringList linesAsEvidence() const;
};

/// Visits the node.
Result<NodeLook> lookAt(FactSet& facts, const Node& node);

/// The lines that only one of the two files has, as evidence.
QStringList differencesBetween(const ConfigurationFile& ofHead, const ConfigurationFile& ofNode);

} // namespace deck::slurm
