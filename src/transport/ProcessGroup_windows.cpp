#include "transport/ProcessGroup.h"

#include <qt_windows.h>

namespace deck {

void startInOwnGroup(QProcess& process, const QString& line)
{
    // With /s, cmd.exe takes off the outer quotes and leaves the others.
    process.setNativeArguments("/d /s /c \"" + line + '"');
    startInOwnGroup(process, "cmd.exe", {});
}

void startInOwnGroup(QProcess& process, const QString& program, const QStringList& arguments)
{
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* creation) { creation->flags |= CREATE_NEW_PROCESS_GROUP; });
    process.start(program, arguments);
}

bool sshCanShareALogin()
{
    return false;
}

void endGroup(QProcess& process)
{
    // QProcess::execute() would let it print into our JSON.
    QProcess ending;
    ending.start("taskkill", {"/t", "/f", "/pid", QString::number(process.processId())});
    ending.waitForFinished();
    process.kill();
    process.waitForFinished(2000);
}

} // namespace deck
