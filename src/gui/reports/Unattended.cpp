#include "gui/reports/Unattended.h"

#include "transport/ProcessTransport.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace deck::gui {

Result<QString> runScheduleVerb(const History& history, const QStringList& arguments, const Stop& stop)
{
    const QString beside = QStandardPaths::findExecutable("clusterdeck-cli", {QCoreApplication::applicationDirPath()});
    DECK_LET(output, outputOfProgram(beside.isEmpty() ? "clusterdeck-cli" : beside,
                                     QStringList{"--data-dir", history.folder.path(), "report", "schedule"} + arguments,
                                     {}, stop));
    return QString::fromUtf8(output).trimmed();
}

} // namespace deck::gui
