#include "transport/ProcessGroup.h"

#include <qt_windows.h>

namespace deck {

void startInOwnGroup(QProcess& process, const QString& line)
{
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= CREATE_NEW_PROCESS_GROUP; });
    process.setProgram("cmd.exe");
    process.setNativeArguments("/c " + line);
    process.start();
}

void endGroup(QProcess& process)
{
    QProcess::execute("taskkill", {"/t", "/f", "/pid", QString::number(process.processId())});
    process.waitForFinished(2000);
}

} // namespace deck
