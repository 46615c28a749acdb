#pragma once

#include "diagnosis/hosts/Visit.h"

namespace deck::slurm {

/// A slurm.conf with the files that it includes, without comments and secrets.
struct ConfigurationFile {
    QString path;
    QStringList lines;
    /// Of the lines that are about no node or partition, by key in lower case. Repeated hosts are joined by commas.
    QMap<QString, QString> settings;

    static ConfigurationFile in(const hosts::Reading& reading);

    /// All values of a key such as NodeName, with host lists expanded.
    QStringList namesGivenAs(const QString& key) const;
    /// The line that defines a node. Empty if there is none.
    QString lineOf(const QString& node) const;
    /// Those of that line, over those of the NodeName=DEFAULT lines before it. Keys and values are in lower case.
    QMap<QString, QString> valuesOf(const QString& node) const;
};

/// The line of a probe that finds the file as Slurm's programs would, and prints it. `usualPath` may be empty.
QString configurationProbe(const QString& usualPath);

/// The head node's.
extern const Fact<ConfigurationFile> slurmConfOfHead;

/// The running controller writes most values in its own way, so only plain numbers and words are compared.
bool differsFromRunning(const QString& key, const QString& inFile, const QString& running);

} // namespace deck::slurm
