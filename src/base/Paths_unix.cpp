#include "base/Paths.h"

namespace deck {

QString pathForLibraries(const QString& absolutePath)
{
    return absolutePath;
}

QString systemSshFolder()
{
    return "/etc/ssh";
}

QString sshProgram()
{
    return "ssh";
}

QString sshAgentOfSession()
{
    return qEnvironmentVariable("SSH_AUTH_SOCK");
}

} // namespace deck
