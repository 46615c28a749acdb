#include "transport/ProcessGroup.h"

#include <csignal>
#include <unistd.h>

namespace deck {

void startInOwnGroup(QProcess& process, const QString& line)
{
    process.setChildProcessModifier([] { setsid(); });
    process.start("/bin/sh", {"-c", "exec " + line});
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
