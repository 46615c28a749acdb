#include "backends/slurm/hosts/SlurmHosts.h"

#include "backends/slurm/SlurmText.h"
#include "backends/slurm/hosts/KnownLines.h"
#include "backends/slurm/hosts/Munge.h"
#include "backends/slurm/hosts/NodeVerdict.h"
#include "backends/slurm/hosts/OutageVerdict.h"
#include "base/HostList.h"
#include "diagnosis/hosts/Examinations.h"

namespace deck::slurm {
namespace {

using hosts::Daemon;
using hosts::HostLayout;

// Only these keys leave the head node, since the file has the database's password.
constexpr auto printAccountingSettings = R"sh(file=$(dirname -- "$file")/slurmdbd.conf

$cat -- "$file" 2>/dev/null | sed 's/#.*//; s/[[:space:]]//g' | grep -iE '^(LogFile|StorageHost|StoragePort|DbdPort)=')sh";

QString userIn(const Settings& settings)
{
    const QString user = settings["SlurmUser"].section('(', 0, 0);
    return user == "root" ? QString() : user;
}

void addPlace(HostLayout& layout, const hosts::Place& place)
{
    if (place.path.startsWith('/'))
        layout.places << place;
}

/// What this account may read of the head node's slurmdbd.conf.
Settings accountingSettings(FactSet& facts)
{
    const QString beside = facts.get(slurmConfOfHead).value_or(ConfigurationFile()).path;
    const QString line = "file=" + quoteForPosix(beside) + " cat=\"" + hosts::elevated("cat", facts.usesSudo()) +
                         "\"\n" + printAccountingSettings;
    const hosts::Readings readings =
        hosts::run(facts, {.key = "slurm/accounting-file", .there = {{"file", line}}}).value_or(hosts::Readings());
    QMap<QString, QString> values;
    for (const QString& setting : readings["file"].lines())
        values[setting.section('=', 0, 0)] = setting.section('=', 1);
    return Settings(values);
}

void addAccounting(HostLayout& layout, const Settings& settings, const Settings& own)
{
    constexpr int usualPort = 6819;
    constexpr int usualDatabasePort = 3306;
    // Few accounts may read slurmdbd.conf, and the log is usually beside the controller's.
    const QString guess = settings["SlurmctldLogFile"].section('/', 0, -2) + "/slurmdbd.log";
    layout.daemons.append({.role = Daemon::Role::Accounting,
                           .name = "slurmdbd",
                           .port = settings.number("AccountingStoragePort", usualPort),
                           .logPath = own["LogFile"].isEmpty() ? guess : own["LogFile"]});
    addPlace(layout, {.setting = "LogFile of slurmdbd", .path = own["LogFile"], .daemon = "slurmdbd"});

    const QString database = shortHostName(own["StorageHost"]);
    const bool isKnownToBeLocal = !own["LogFile"].isEmpty() || !database.isEmpty();
    if (!isKnownToBeLocal || (!QStringList{"", "localhost", shortHostName(layout.name)}.contains(database) &&
                              !own["StorageHost"].startsWith("127.")))
        return;
    layout.daemons.append({.role = Daemon::Role::Database,
                           .name = "MariaDB or MySQL",
                           .processes = "mariadbd|mysqld",
                           .unit = "mariadb",
                           .port = own.number("StoragePort", usualDatabasePort)});
    addPlace(layout, {.setting = "the database", .path = "/var/lib/mysql", .daemon = "MariaDB or MySQL"});
}

Result<QList<HostLayout>> readServerLayouts(FactSet& facts)
{
    DECK_LET(settings, facts.get(effectiveSettings));
    QList<HostLayout> layouts{controllerLayout(controllerIn(settings), settings)};
    if (!usesSlurmdbd(settings))
        return layouts;
    const QString host = settings["AccountingStorageHost"];
    if (!QStringList{"", "localhost", "127.0.0.1", layouts.first().name, layouts.first().address}.contains(host))
        layouts << slurmHost(host, {});
    addAccounting(layouts.last(), settings, accountingSettings(facts));
    return layouts;
}

Result<HostLayout> readNodeLayout(FactSet& facts, const Node& node)
{
    constexpr int usualPort = 6818;
    DECK_LET(settings, facts.get(effectiveSettings));
    const auto pathOf = [&](const char* key) {
        return settings[key].replace("%n", node.name).replace("%h", node.name);
    };
    HostLayout layout = slurmHost(node.name, node.address);
    layout.daemons = {{.role = Daemon::Role::Node,
                       .name = "slurmd",
                       .port = node.daemonPort > 0 ? node.daemonPort : settings.number("SlurmdPort", usualPort),
                       .logPath = pathOf("SlurmdLogFile")}};
    addPlace(layout,
             {.setting = "SlurmdSpoolDir", .path = pathOf("SlurmdSpoolDir"), .daemon = "slurmd", .isVital = true});
    for (const char* key : {"SlurmdLogFile", "SlurmdPidFile"})
        addPlace(layout, {.setting = key, .path = pathOf(key), .daemon = "slurmd"});
    addMunge(layout, settings);
    return layout;
}

} // namespace

HostLayout slurmHost(const QString& name, const QString& address)
{
    return {.name = name,
            .address = address,
            .knownLines = knownLinesOfSlurm(),
            .notableLines = notableLinesOfSlurm,
            .plainLines = plainLinesOfSlurm};
}

HostLayout controllerLayout(const ControllerAddress& controller, const Settings& settings)
{
    HostLayout layout = slurmHost(controller.name, controller.address);
    layout.daemons = {{.role = Daemon::Role::Controller,
                       .name = "slurmctld",
                       .port = controller.port,
                       .logPath = settings["SlurmctldLogFile"]}};
    addPlace(layout, {.setting = "StateSaveLocation",
                      .path = settings["StateSaveLocation"],
                      .daemon = "slurmctld",
                      .writer = userIn(settings),
                      .isVital = true});
    for (const char* key : {"SlurmctldLogFile", "SlurmctldPidFile"})
        addPlace(layout, {.setting = key, .path = settings[key], .daemon = "slurmctld"});
    addMunge(layout, settings);
    return layout;
}

ControllerAddress controllerIn(const Settings& settings)
{
    constexpr int usualPort = 6817;
    const QString primary = settings["SlurmctldHost"].section(',', 0, 0);
    const QString name = primary.isEmpty() ? settings["ControlMachine"] : primary.section('(', 0, 0);
    const QString address = primary.isEmpty() ? settings["ControlAddr"] : primary.section('(', 1).remove(')');
    return {name, address.isEmpty() ? name : address, settings.number("SlurmctldPort", usualPort)};
}

void addHostReaders(Readers& readers)
{
    readers.add(fact::serverLayouts, readServerLayouts);
    readers.add(fact::nodeLayout, readNodeLayout);
    readers.add(fact::verdictOnNode, examineSlurmNode);
    readers.add(fact::verdictOnOutage, judgeSlurmOutage);
}

} // namespace deck::slurm
