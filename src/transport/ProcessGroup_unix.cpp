#include "transport/ProcessGroup.h"

#include <csignal>
#include <unistd.h>

namespace deck {

void startInOwnGroup(QProcess& process, const QString& line)
{
    startInOwnGroup(process, "/bin/sh", {"-c", "exec " + line});
}

void startInOwnGroup(QProcess& process, const QString& program, const QStringList& arguments)
{
    process.setChildProcessModifier([] { setsid(); });
    process.start(program, arguments);
}

bool sshCanShareALogin()
{
    return true;
}

void endGroup(QProcess& process)
{
    const auto group = static_cast<pid_t>(process.processId());
    for (const int signal : {SIGTERM, SIGKILL}) {
        kill(-group, signal);
        if (process.waitForFinished(2000))
            return;
    }
}

} // namespace deck
