#include "backends/slurm/hosts/NodeLook.h"

#include "backends/slurm/hosts/SlurmHosts.h"
#include "base/HostList.h"
#include "base/Text.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

// A process that outlives SIGKILL waits in the kernel, or is held by a tracer. One that waits only briefly, as any may,
// is not in both samples.
constexpr auto listUnkillable = R"sh([ -e /proc/1 ] || exit 127
sample() { ps -eo pid=,stat=,etimes=,user:32=,rss=,comm= | awk '$2 ~ /^[Dt]/ && $5 > 0'; }
first=$(sample)
[ -n "$first" ] || exit 0
sleep 1
{ echo "$first"; sample; } | awk 'seen[$1]++ { print "process", $1, $2, $3, $4, $6 }' | head -n 10)sh";

// The path may be a pattern.
constexpr auto inspectScript = R"sh(
for script in $scripts; do
    if [ ! -e "$script" ]; then echo "missing=$script"
    elif [ "$(stat -Lc %A "$script" | cut -c 4)" = - ]; then echo "not_executable=$script"
    elif [ -r "$script" ] && program=$(sed -n '1s/^#! *\([^ ]*\).*/\1/p' "$script" | tr -d '\0') && [ -n "$program" ] && [ ! -x "$program" ]
    then echo "no_interpreter=$script"
    fi
    ps -eo etimes=,args= | awk -v script="$script" '$2 == script || $3 == script { print "running_seconds=" $1; exit }'
done)sh";

constexpr auto printDevices = R"sh(file=$(dirname -- "$file")/gres.conf
[ -e "$file" ] || [ -e /run/slurm/conf/gres.conf ] || { echo absent=yes; exit; }
sed 's/#.*//' "$file" | grep . | head -n 8)sh";

QList<hosts::Probe> probesOfSlurmNode(const Settings& settings)
{
    QList<hosts::Probe> probes{{"name", "uname -n"},
                               {"version", "slurmd -V"},
                               {"hardware", "slurmd -C 2>/dev/null | head -n 1"},
                               {"uid", Command{{"id", "-u", "--", settings["SlurmUser"].section('(', 0, 0)}}.text()},
                               {"configuration", configurationProbe(settings["SLURM_CONF"])},
                               {"devices", "file=" + quoteForPosix(settings["SLURM_CONF"]) + '\n' + printDevices},
                               {"unkillable", listUnkillable}};
    for (const char* key : {"Prolog", "Epilog"}) {
        if (!settings[key].isEmpty())
            probes << hosts::Probe{key, "scripts=" + quoteForPosix(settings[key].replace(',', ' ')) + inspectScript};
    }
    return probes;
}

} // namespace

qint64 NodeLook::hardware(const QString& key) const
{
    return QRegularExpression(' ' + key + R"(=(\d+))").match(host.readings["hardware"].text).captured(1).toLongLong();
}

QStringList NodeLook::linesAsEvidence() const
{
    QStringList lines;
    if (const QString line = headFile.lineOf(node.name); !line.isEmpty())
        lines << Tr::tr("slurm.conf has: %1").arg(line);
    if (hardware("CPUs") > 0)
        lines << Tr::tr("“slurmd -C” finds: %1").arg(host.readings["hardware"].text.section(' ', 1));
    return lines;
}

Result<NodeLook> lookAt(FactSet& facts, const Node& node)
{
    DECK_LET(settings, facts.get(effectiveSettings));
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(layout, facts.get(fact::nodeLayout, node));
    layout.probes += probesOfSlurmNode(settings);
    // Each of these connections leaves an error in a daemon's log, and a node that answers has shown that they work.
    const bool isCutOff = !node.responding || node.completing;
    if (const ControllerAddress controller = controllerIn(settings); isCutOff)
        layout.probes += hosts::controllerProbes(controller.address, controller.port);
    DECK_LET(host, hosts::examine(facts, "hosts/node/" + node.name, layout,
                                  isCutOff ? hosts::Doubt::Suspect : hosts::Doubt::None));
    return NodeLook{node, host, settings, facts.get(slurmConfOfHead).value_or(ConfigurationFile()), namesOf(nodes)};
}

QStringList differencesBetween(const ConfigurationFile& ofHead, const ConfigurationFile& ofNode)
{
    constexpr qsizetype mostLines = 4;
    QStringList evidence;
    if (ofHead.lines.isEmpty() || ofNode.lines.isEmpty())
        return evidence;
    for (const QString& line : without(ofNode.lines, ofHead.lines).mid(0, mostLines))
        evidence << Tr::tr("Only the node's copy has: %1").arg(line);
    for (const QString& line : without(ofHead.lines, ofNode.lines).mid(0, mostLines))
        evidence << Tr::tr("Only the head node's copy has: %1").arg(line);
    return evidence;
}

} // namespace deck::slurm
