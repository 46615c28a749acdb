#pragma once

#include "base/Units.h"

#include <QDateTime>
#include <QJsonObject>
#include <QMap>
#include <QStringList>
#include <functional>

namespace deck {

struct Environment {
    QMap<QString, QString> set;
    QStringList droppedPrefixes; ///< Of the login's variables, those that would change what a program does.
    QStringList keptUnderSudo;
};

/// A program and its arguments. No word is ever read by a shell, unless it was made with shellLine().
struct Command {
    QStringList words;
    Environment environment;
    bool privileged = false; ///< Goes through sudo where the cluster is set up for that.
    Seconds timeout = 2min;
    bool isShellLine = false;
    std::optional<QJsonObject> parameters; ///< Of a PowerShell command, whose name is the only word.
    bool doesUnseenWork = false;           ///< Then its failure counts even if the change can be read back.
    /// Gets all of the standard output so far, again and again while the command runs. Not every shell calls it.
    std::function<void(QByteArrayView)> watcher;

    /// A line that the user wrote for the head node's shell.
    static Command shellLine(const QString& line);

    /// A cmdlet, or a script of resources/powershell.
    static Command powerShell(const QString& name, const QJsonObject& parameters);

    /// As a person would type it.
    QString text() const;
};

struct CommandOutput {
    int exitStatus = 0; ///< 128 plus the signal's number when a signal ended it.
    QByteArray out;
    QByteArray err;
    QDateTime received; ///< By this computer's clock. Only a Site sets it.

    /// The last lines of what the command said about itself.
    QString complaint() const;
    bool mentions(std::initializer_list<const char*> phrases) const;
    /// Both streams, cut to a length that a person or the journal can take.
    QString excerpt() const;
};

/// The command with its output, for an error's details.
QString transcript(const Command& command, const CommandOutput& output);

/// The failure in the command's own words, with advice if it comes from sudo or a missing program.
Error plainFailure(const Command& command, const CommandOutput& output);

/// The one way in which text becomes a word for a POSIX shell.
QString quoteForPosix(const QString& word);

} // namespace deck
