#pragma once

#include <QString>

namespace deck {

/// For a library that opens the file itself, and so lacks Qt's way around Windows' limit of 260 characters.
QString pathForLibraries(const QString& absolutePath);

/// Where OpenSSH keeps the configuration of all users.
QString systemSshFolder();

QString sshProgram();

/// The socket or pipe of the SSH agent that the user's other programs use. Empty if there is none.
QString sshAgentOfSession();

} // namespace deck
