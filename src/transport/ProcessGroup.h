#pragma once

#include <QProcess>

namespace deck {

/// Runs a line in the system's shell, out of reach of the terminal's Ctrl-C, which must not cut a change in half.
void startInOwnGroup(QProcess& process, const QString& line);
void startInOwnGroup(QProcess& process, const QString& program, const QStringList& arguments);

/// Whether the ssh program has ControlMaster.
bool sshCanShareALogin();

/// Ends the process with its children, and waits for that.
void endGroup(QProcess& process);

} // namespace deck
