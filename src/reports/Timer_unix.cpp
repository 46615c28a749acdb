#include "reports/Timer.h"

#include "reports/Output.h"
#include "transport/ProcessTransport.h"

#include <QStandardPaths>

namespace deck::reports::timer {
namespace {

QString unitPath(const QDir& dataFolder, const char* extension)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/systemd/user/" +
           nameFor(dataFolder) + extension;
}

Result<QByteArray> systemctl(const QStringList& arguments)
{
    return outputOfProgram("systemctl", QStringList{"--user"} + arguments);
}

/// Only "no crontab" counts as an empty one. Writing after any other failure would wipe the user's lines.
Result<QByteArrayList> cronLines()
{
    const Result<QByteArray> table = outputOfProgram("env", {"LC_ALL=C", "crontab", "-l"});
    if (!table && !table.error().message.contains("no crontab"))
        return fail(table.error());
    QByteArrayList lines = table.value_or(QByteArray()).split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

bool isOurs(const QByteArray& line, const QDir& dataFolder)
{
    return line.endsWith("# " + nameFor(dataFolder).toUtf8());
}

Result<> setCronLine(const QDir& dataFolder, const QString& line)
{
    DECK_LET(lines, cronLines());
    lines.removeIf([&](const QByteArray& other) { return isOurs(other, dataFolder); });
    if (!line.isEmpty())
        lines << line.toUtf8();
    DECK_TRY(outputOfProgram("crontab", {"-"}, (lines << QByteArray()).join('\n')));
    return {};
}

Result<> installUnits(const QStringList& words, const QDir& dataFolder)
{
    QString line;
    for (QString word : words)
        line += " \"" + word.replace('\\', "\\\\").replace('"', "\\\"").replace('%', "%%").replace('$', "$$") + '"';
    const QString unit = "[Unit]\nDescription=ClusterDeck: collect, send alerts, and deliver reports\n\n";
    QDir().mkpath(QFileInfo(unitPath(dataFolder, ".timer")).path());
    DECK_TRY(save((unit + "[Service]\nType=oneshot\nTimeoutStartSec=1h\nExecStart=" + line.trimmed() + '\n').toUtf8(),
                  unitPath(dataFolder, ".service")));
    DECK_TRY(
        save((unit + "[Timer]\nOnCalendar=*:0/5 UTC\nPersistent=true\n\n[Install]\nWantedBy=timers.target\n").toUtf8(),
             unitPath(dataFolder, ".timer")));
    DECK_TRY(systemctl({"daemon-reload"}));
    DECK_TRY(systemctl({"enable", "--now", nameFor(dataFolder) + ".timer"}));
    return {};
}

} // namespace

QString installedWith(const QDir& dataFolder)
{
    if (QFile::exists(unitPath(dataFolder, ".timer")))
        return "systemd";
    return std::ranges::any_of(cronLines().value_or(QByteArrayList()),
                               [&](const QByteArray& line) { return isOurs(line, dataFolder); })
               ? "cron"
               : "";
}

Result<> install(const QString& program, const QDir& dataFolder)
{
    const QStringList words = QStringList{program} + argumentsFor(dataFolder);
    if (words.join(' ').contains('\n'))
        return fail(ErrorKind::BadInput, Tr::tr("A timer cannot use a folder with a line break in its name."));
    DECK_TRY(remove(dataFolder));
    if (systemctl({"show-environment"})) {
        Result<> installed = installUnits(words, dataFolder);
        if (!installed)
            std::ignore = remove(dataFolder);
        return installed;
    }
    if (QStandardPaths::findExecutable("crontab").isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("This computer has neither a systemd user session nor cron."),
                    Tr::tr("Use another tool to run this command every 5 minutes: %1").arg(Command{words}.text()));
    return setCronLine(dataFolder, "*/5 * * * * " + Command{words}.text().replace('%', "\\%") + " >/dev/null 2>&1 # " +
                                       nameFor(dataFolder));
}

Result<> remove(const QDir& dataFolder)
{
    if (installedWith(dataFolder) == "systemd") {
        // It cannot be running where there is no session to ask.
        std::ignore = systemctl({"disable", "--now", nameFor(dataFolder) + ".timer"});
        QFile::remove(unitPath(dataFolder, ".service"));
        if (!QFile::remove(unitPath(dataFolder, ".timer")))
            return fail(ErrorKind::Failed, Tr::tr("%1 cannot be removed.").arg(unitPath(dataFolder, ".timer")));
        std::ignore = systemctl({"daemon-reload"});
    }
    return installedWith(dataFolder) == "cron" ? setCronLine(dataFolder, {}) : Result<>();
}

} // namespace deck::reports::timer
