#include "backends/slurm/SlurmNodeSets.h"

#include "backends/slurm/SlurmCommands.h"
#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

// A host without a slurm.conf of its own has a copy from the controller. The depth stops a file that includes itself.
constexpr auto listNodeSets = R"sh(
list() (
    [ "$2" -lt 8 ] && [ -f "$1" ] && [ -r "$1" ] || exit 0
    sed 's/#.*//' "$1" | while read first rest || [ -n "$first" ]; do
        case $first in
        [Nn][Oo][Dd][Ee][Ss][Ee][Tt]=*) printf '%s %s\n' "$first" "$rest" ;;
        [Ii][Nn][Cc][Ll][Uu][Dd][Ee])
            case $rest in /*) ;; *) rest=$folder/$rest ;; esac
            for file in $rest; do list "$file" $(($2 + 1)); done ;;
        esac
    done
)
for main in "$1" /run/slurm/conf/slurm.conf; do
    folder=${main%/*}
    [ ! -r "$main" ] || { list "$main" 0; break; }
done)sh";

/// Keys have any case in slurm.conf, and values may be quoted.
QString valueInLine(const QString& line, const QString& key)
{
    const QRegularExpression pair(R"((?:^|\s))" + key + R"(="?([^\s"]+))", QRegularExpression::CaseInsensitiveOption);
    return pair.match(line).captured(1);
}

} // namespace

Command nodeSetQuery(const QString& configurationFile)
{
    return query({"sh", "-c", listNodeSets, "sh", configurationFile});
}

NodeSets parseNodeSets(const QString& text, const QList<Node>& nodes)
{
    const NodeSets builtIn{{"ALL", namesOf(nodes)}};
    NodeSets sets = builtIn;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const QStringList named = hostsNamedBy(valueInLine(line, "Nodes"));
        QStringList members = resolveNodeSets(named, builtIn);
        const QString feature = valueInLine(line, "Feature");
        for (const Node& node : nodes) {
            if (node.features.contains(feature))
                members << node.name;
        }
        sets[valueInLine(line, "NodeSet")] = members;
    }
    return sets;
}

QStringList resolveNodeSets(const QStringList& names, const NodeSets& sets)
{
    QStringList resolved;
    for (const QString& name : names)
        resolved += sets.value(name, {name});
    resolved.removeDuplicates();
    return resolved;
}

} // namespace deck::slurm
