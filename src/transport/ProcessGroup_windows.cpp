#include "transport/ProcessGroup.h"

#include <qt_windows.h>

namespace deck {

void startInOwnGroup(QProcess& process, const QString& line)
{
    process.setNativeArguments("/c " + line);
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
    QProcess::execute("taskkill", {"/t", "/f", "/pid", QString::number(process.processId())});
    process.waitForFinished(2000);
}

} // namespace deck
