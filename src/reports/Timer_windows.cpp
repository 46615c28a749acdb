#include "reports/Timer.h"

#include "transport/ProcessTransport.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace deck::reports::timer {
namespace {

// As XML, because schtasks' own options allow neither a long command nor running on battery.
constexpr auto taskXml = R"(<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers><TimeTrigger>
    <Repetition><Interval>PT5M</Interval></Repetition><StartBoundary>2020-01-01T00:00:00Z</StartBoundary>
  </TimeTrigger></Triggers>
  <Settings>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries><StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable><ExecutionTimeLimit>PT1H</ExecutionTimeLimit>
  </Settings>
  <Actions><Exec><Command>conhost.exe</Command><Arguments>--headless %1</Arguments></Exec></Actions>
</Task>)";

} // namespace

QString installedWith(const QDir& dataFolder)
{
    return outputOfProgram("schtasks", {"/Query", "/TN", nameFor(dataFolder)}) ? "Task Scheduler" : "";
}

Result<> install(const QString& program, const QDir& dataFolder)
{
    const QString line =
        '"' + (QStringList{QDir::toNativeSeparators(program)} + argumentsFor(dataFolder)).join("\" \"") + '"';
    const QTemporaryDir folder;
    QFile file(folder.filePath("task.xml"));
    QStringEncoder encode(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    if (!file.open(QFile::WriteOnly) || file.write(QByteArray(encode(QString(taskXml).arg(line.toHtmlEscaped())))) < 0)
        return fail(ErrorKind::Failed, Tr::tr("No file can be created in %1.").arg(folder.path()));
    file.close();
    DECK_TRY(outputOfProgram(
        "schtasks", {"/Create", "/F", "/TN", nameFor(dataFolder), "/XML", QDir::toNativeSeparators(file.fileName())}));
    return {};
}

Result<> remove(const QDir& dataFolder)
{
    if (!installedWith(dataFolder).isEmpty())
        DECK_TRY(outputOfProgram("schtasks", {"/Delete", "/F", "/TN", nameFor(dataFolder)}));
    return {};
}

} // namespace deck::reports::timer
