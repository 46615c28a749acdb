#include "backends/gridengine/GridEngineHostLayouts.h"

#include "backends/gridengine/GridEngineCommands.h"
#include "backends/gridengine/GridEngineHostVerdict.h"
#include "backends/gridengine/GridEngineKnownLines.h"
#include "diagnosis/hosts/Examinations.h"

namespace deck::gridengine {
namespace {

using hosts::Daemon;
using hosts::HostLayout;

constexpr auto describeCell = R"sh(common=${SGE_ROOT:-/var/lib/gridengine}/${SGE_CELL:-default}/common
cd "$common" || exit
port() { getent services "$1" | awk '{ print $2 + 0 }'; }
echo "common=$common"
echo "master=$(cat act_qmaster)"
echo "master_port=${SGE_QMASTER_PORT:-$(port sge_qmaster)}"
echo "execution_port=${SGE_EXECD_PORT:-$(port sge_execd)}"
awk '$1 == "qmaster_spool_dir" { print $1 "=" $2 } $1 == "admin_user" && $2 != "none" && $2 != "root" { print "owner=" $2 }' bootstrap
{ cat configuration || timeout 3 qconf -sconf; } 2>/dev/null | awk '$1 == "execd_spool_dir" { print $1 "=" $2 }')sh";

Result<Cell> readCell(FactSet& facts)
{
    constexpr int usualMasterPort = 6444;
    DECK_LET(readings, hosts::run(facts, {.key = "gridengine/cell", .there = {{"cell", describeCell}}}));
    const hosts::Reading reading = readings["cell"];
    if (reading.value("master").isEmpty())
        return fail(ErrorKind::Failed,
                    Tr::tr("The cell's files cannot be read on the head node. %1").arg(reading.lines().value(0)));
    const int masterPort = reading.value("master_port").toInt();
    const int executionPort = reading.value("execution_port").toInt();
    return Cell{.master = reading.value("master"),
                .masterPort = masterPort > 0 ? masterPort : usualMasterPort,
                .executionPort = executionPort > 0 ? executionPort : usualMasterPort + 1,
                .masterSpool = reading.value("qmaster_spool_dir"),
                .executionSpool = reading.value("execd_spool_dir"),
                .common = reading.value("common"),
                .administrator = reading.value("owner")};
}

HostLayout gridEngineHost(const QString& name)
{
    return {
        .name = name,
        .knownLines = knownLinesOfGridEngine(),
        .notableLines = "[|][ewc][|]|starting up|shutdown",
        .plainLines =
            R"(\|(?:[Jj]ob (?:was )?rejected|unknown resource|denied: host|job \S+ failed on host|rescheduling job|)"
            R"(\S+ (?:has|forced) .*job|.*no suitable queues))",
        .carried = {{"SGE_ROOT", R"("$SGE_ROOT")"}, {"SGE_CELL", R"("$SGE_CELL")"}}};
}

Result<QList<HostLayout>> readServerLayouts(FactSet& facts)
{
    DECK_LET(files, facts.get(cell));
    HostLayout layout = gridEngineHost(files.master);
    layout.daemons = {{.role = Daemon::Role::Controller,
                       .name = "sge_qmaster",
                       .unit = "gridengine-master",
                       .port = files.masterPort,
                       .logPath = files.masterSpool + "/messages"}};
    layout.places = {{.setting = "qmaster_spool_dir",
                      .path = files.masterSpool,
                      .daemon = "sge_qmaster",
                      .writer = files.administrator,
                      .isVital = true},
                     {.setting = "accounting", .path = files.common + "/accounting", .daemon = "sge_qmaster"}};
    return QList{layout};
}

Result<HostLayout> readNodeLayout(FactSet& facts, const Node& node)
{
    DECK_LET(files, facts.get(cell));
    // A host may have a spool folder of its own.
    const QString local =
        facts
            .text({"gridengine/host-configuration/" + node.name,
                   query({"sh", "-c", R"(qconf -sconf "$0" | awk '$1 == "execd_spool_dir" { print $2 }')", node.name}),
                   Disclosure::ofProse()})
            .value_or(QString())
            .trimmed();
    const QString spool = local.isEmpty() ? files.executionSpool : local;
    if (spool.isEmpty())
        return fail(ErrorKind::Failed,
                    Tr::tr("Only the master knows where %1 logs, and it does not answer.").arg(node.name));
    HostLayout layout = gridEngineHost(node.name);
    layout.daemons = {{.role = Daemon::Role::Node,
                       .name = "sge_execd",
                       .unit = "gridengine-exec",
                       .port = files.executionPort,
                       .logPath = spool + '/' + node.name.section('.', 0, 0) + "/messages"}};
    layout.places = {{.setting = "execd_spool_dir",
                      .path = spool,
                      .daemon = "sge_execd",
                      .writer = files.administrator,
                      .isVital = true}};
    return layout;
}

} // namespace

constexpr Fact<Cell> cell{{"cell", Cost::Cheap}, readCell};

void addHostReaders(Readers& readers)
{
    readers.add(fact::serverLayouts, readServerLayouts);
    readers.add(fact::nodeLayout, readNodeLayout);
    readers.add(fact::verdictOnNode, examineExecutionHost);
}

} // namespace deck::gridengine
