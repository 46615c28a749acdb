#pragma once

#include "facts/FactSet.h"

#include <QMap>

namespace deck::hosts {

/// A line for sh that only reads. It has a few seconds.
struct Probe {
    QString key; ///< Names its reading, in snapshots too.
    QString line;
    /// For a probe that prints free text: what a snapshot without names keeps of each line. Empty drops the line.
    std::function<QString(const QString& line)> excerpt;
};

struct Reading {
    std::optional<int> status; ///< Nothing if the probe did not run.
    QString text;              ///< Both of its streams.

    bool succeeded() const { return status == 0; }
    bool failed() const { return status.value_or(0) != 0; }
    bool timedOut() const { return status == 124 || status == 137; }
    /// It ran, and was not for a program that the host lacks.
    bool isKnown() const { return status && *status != 126 && *status != 127; }
    QStringList lines() const { return text.split('\n', Qt::SkipEmptyParts); }
    /// What follows "name=" on a line of its own.
    QString value(const QString& name) const;
};
using Readings = QMap<QString, Reading>;

/// Probes for one Unix host, which the head node runs in one ssh connection, or by itself if it is that host.
struct Visit {
    QString key;  ///< Of the query.
    QString host; ///< Empty for the head node.
    QList<Probe> there;
    QList<Probe> after; ///< These run on the head node.
    /// Variables for the host, each with a word that the head node's shell expands. They go through ssh's input.
    QMap<QString, QString> carried;
    bool isRecorded = true;
};

/// The key of ssh's own status and complaint. There is no such reading if the host is the head node.
inline constexpr auto sshKey = "ssh";

Result<Readings> run(FactSet& facts, const Visit& visit);
Readings parseReadings(const QString& output);

/// The start of a command line that goes through sudo, if the cluster uses that and a rule allows the program.
QString elevated(const QString& program, bool usesSudo);

/// A probe's line that opens a connection, sends nothing, and closes it.
QString connectionTest(const QString& host, int port);

enum class Connection { Open, Refused, Blocked, Unknown };
Connection connectionIn(const Reading& test);

} // namespace deck::hosts
