#include "base/Paths.h"

#include <QDir>

namespace deck {

QString pathForLibraries(const QString& absolutePath)
{
    // With room for the suffixes of SQLite's companion files.
    constexpr qsizetype longestPlain = 240;
    const QString path = QDir::toNativeSeparators(QDir::cleanPath(absolutePath));
    if (path.size() <= longestPlain || path.startsWith(R"(\\?\)"))
        return path;
    return path.startsWith(R"(\\)") ? R"(\\?\UNC)" + path.sliced(1) : R"(\\?\)" + path;
}

QString systemSshFolder()
{
    return QDir(qEnvironmentVariable("ProgramData", "C:/ProgramData")).filePath("ssh");
}

QString sshProgram()
{
    // Git's, which may come first on the PATH, cannot reach Windows' agent.
    const QString own = QDir(qEnvironmentVariable("SystemRoot")).filePath("System32/OpenSSH/ssh.exe");
    return QFile::exists(own) ? own : "ssh";
}

QString sshAgentOfSession()
{
    // Git Bash sets the variable to a Cygwin socket, which Windows programs cannot open.
    const QString pipes = R"(\\.\pipe\)";
    const QString named = QDir::toNativeSeparators(qEnvironmentVariable("SSH_AUTH_SOCK"));
    return named.startsWith(pipes) ? named : pipes + "openssh-ssh-agent";
}

} // namespace deck
