#include "backends/slurm/SlurmPowerSaving.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmText.h"
#include "base/HostList.h"
#include "scaling/Matching.h"

#include <QRegularExpression>
#include <QSet>
#include <QVersionNumber>

namespace deck::slurm {
namespace {

constexpr Seconds never = Seconds::max();

/// SuspendExcNodes: "a[1-9]:2,b1" keeps any two of the first set up, and all of the last.
struct Exclusions {
    QList<std::pair<QStringList, int>> counted;
    QStringList always; ///< As written, so with the names of node sets.

    Exclusions(const QString& text, const NodeSets& sets)
    {
        static const QRegularExpression set(R"(([^:]+):(\d+),?)");
        qsizetype end = 0;
        for (const auto& match : set.globalMatch(text)) {
            counted.append({resolveNodeSets(hostsNamedBy(match.captured(1)), sets), match.captured(2).toInt()});
            end = match.capturedEnd();
        }
        always = hostsNamedBy(text.mid(end));
    }
};

/// The names in SuspendExcNodes that may be those of node sets.
QStringList excludedNonNodes(const QString& configuration, const QList<Node>& nodes)
{
    static const QRegularExpression count(R"(:\d+)");
    return without(hostsNamedBy(parseConfiguration(configuration)["SuspendExcNodes"].remove(count)), namesOf(nodes));
}

/// When Slurm powers each node down.
class PowerRules {
public:
    PowerRules(const QMap<QString, QString>& configuration, const QList<Record>& partitions, const NodeSets& sets)
        : m_global(parseSuspendTime(configuration["SuspendTime"]).value_or(never)),
          m_states(configuration["SuspendExcStates"].toUpper().split(',', Qt::SkipEmptyParts)),
          m_exclusions(configuration["SuspendExcNodes"], sets),
          m_version(QVersionNumber::fromString(configuration["SLURM_VERSION"]))
    {
        for (const QString& name : resolveNodeSets(m_exclusions.always, sets))
            m_excluded << name;
        const QStringList excludedPartitions = configuration["SuspendExcParts"].split(',');
        for (const Record& partition : partitions) {
            const bool isExcluded = excludedPartitions.contains(partition.text(u"PartitionName"));
            const std::optional<Seconds> time = parseSuspendTime(partition.text(u"SuspendTime"));
            for (const QString& name : hostsNamedBy(partition.text(u"Nodes"))) {
                if (isExcluded)
                    m_excluded << name;
                if (time)
                    m_times[name] = std::max(m_times.value(name), *time);
            }
        }
    }

    /// Where neither the partition nor the cluster has one, the longest that one of its nodes has for itself.
    Seconds timeOf(const Record& partition, const QHash<QString, const Node*>& nodes) const
    {
        const Seconds shared = parseSuspendTime(partition.text(u"SuspendTime")).value_or(m_global);
        if (shared != never)
            return shared;
        std::optional<Seconds> longest;
        for (const QString& name : hostsNamedBy(partition.text(u"Nodes"))) {
            const Node* node = nodes.value(name);
            if (node && node->idleTime && node->idleTime != never && node->idleTime != m_times.value(name, m_global))
                longest = std::max(longest, node->idleTime);
        }
        return longest.value_or(never);
    }

    Seconds timeOf(const Member& member) const
    {
        const QStringList flags = member.providerState.split('+');
        const bool isExempt =
            std::ranges::any_of(m_states, [&](const QString& state) { return flags.contains(state); });
        if (isExempt || m_excluded.contains(member.id))
            return never;
        // Slurm 26.05 tells the time that is in force, which may be the node's own. It does so for excluded nodes too.
        return member.node && member.node->idleTime ? *member.node->idleTime : m_times.value(member.id, m_global);
    }

    /// Towards the number in "c[1-9]:2".
    bool countsBusyNodes() const { return m_version >= QVersionNumber(24, 5); }

    /// In SuspendExcNodes. The versions before these hide cloud nodes, whose names could be taken for sets.
    bool hasNodeSets() const { return m_version >= QVersionNumber(23, 11); }

    /// How many of these nodes stay up without being named.
    int reserveAmong(const QStringList& names) const
    {
        int reserve = 0;
        for (const auto& [set, count] : m_exclusions.counted)
            reserve += std::min(count, static_cast<int>(set.size() - without(set, names).size()));
        return reserve;
    }

private:
    Seconds m_global;
    QStringList m_states;
    Exclusions m_exclusions;
    QVersionNumber m_version;
    QSet<QString> m_excluded;
    QHash<QString, Seconds> m_times; ///< The longest that any partition gives.
};

Member memberOf(const QString& name, const Node* node)
{
    // Up to 23.02, Slurm hides a cloud node while it is powered down.
    if (!node)
        return {.id = name, .state = MemberState::Off};
    static const QList<std::pair<QRegularExpression, MemberState>> states{
        {QRegularExpression("POWERING_UP|#"), MemberState::Starting},
        {QRegularExpression("POWERING_DOWN|%"), MemberState::Stopping},
        {QRegularExpression(R"(POWERED_DOWN|~|\+POWER(\+|$))"), MemberState::Off}};
    const auto found = std::ranges::find_if(
        states, [&](const auto& state) { return state.first.match(node->schedulerState).hasMatch(); });
    return {.id = name,
            .state = found == states.end() ? MemberState::Running : found->second,
            .providerState = node->schedulerState,
            .launched = found == states.end() ? node->bootTime : QDateTime(),
            .node = *node};
}

ScalingGroup groupOfPartition(const Record& partition, const PowerRules& rules,
                              const QHash<QString, const Node*>& nodes)
{
    const QStringList names = hostsNamedBy(partition.text(u"Nodes"));
    const int count = static_cast<int>(names.size());
    ScalingGroup group{.name = partition.text(u"PartitionName"),
                       .kind = GroupKind::PowerSaving,
                       .provider = Tr::tr("Slurm power saving"),
                       .size = {rules.reserveAmong(names), 0, count},
                       .idleTime = rules.timeOf(partition, nodes),
                       .queues = {partition.text(u"PartitionName")},
                       .coresPerNode = partition[u"TotalCPUs"].toInt() / std::max(count, 1)};
    for (const QString& name : names) {
        Member member = memberOf(name, nodes.value(name));
        member.isProtected = rules.timeOf(member) == never;
        if (member.isProtected)
            group.size.minimum = std::min(group.size.minimum + 1, count);
        else
            member.idleTime = rules.timeOf(member);
        group.members << member;
    }
    group.size.desired = group.liveCount();
    // A drained node that times out is hidden with its drain, where nobody would find it.
    group.needsDrain = false;
    group.spareNodes = rules.countsBusyNodes() ? 0 : rules.reserveAmong(names);
    group.hints = {
        Tr::tr(
            "Look for power_save errors in slurmctld's log, and check ResumeProgram, ResumeTimeout, SuspendProgram and "
            "SuspendRate. A node that is down returns with “scontrol update nodename=NODE state=resume”."),
        Tr::tr("Look at SuspendExcNodes, SuspendExcParts and SuspendExcStates, and for a partition with "
               "SuspendTime=INFINITE, in slurm.conf.")};
    return group;
}

QStringList idsOf(const ScalingGroup& group)
{
    QStringList ids;
    for (const Member& member : group.members)
        ids << member.id;
    return ids;
}

QStringList protectedIn(const ScalingGroup& group)
{
    QList<Member> members = group.members;
    members.removeIf([](const Member& member) { return !member.isProtected; });
    return namesOf(members);
}

/// Nodes that are excluded by name stay so.
QString exclusionLine(const Exclusions& present, const QStringList& ours, const QStringList& pool, int count)
{
    // Sets with a count must come first: Slurm counts a plain set towards the next one that has a count.
    QStringList sets;
    if (count > 0)
        sets << foldHostList(pool) + ':' + QString::number(count);
    for (const auto& [set, number] : present.counted) {
        if (const QStringList others = without(set, ours); !others.isEmpty())
            sets << foldHostList(others) + ':' + QString::number(number);
    }
    if (!present.always.isEmpty())
        sets << foldHostList(present.always);
    return sets.isEmpty() ? QString("SuspendExcNodes=") + noValue + "  # " + Tr::tr("Remove the SuspendExcNodes line.")
                          : "SuspendExcNodes=" + sets.join(',');
}

Result<QString> readNodeEvents(FactSet& facts)
{
    return facts.text({"slurm/node-events",
                       query({"sacctmgr", "--noheader", "--parsable2", "show", "event", "event=node",
                              "start=now-1minutes", "format=nodename,timestart,timeend,state,reason"}),
                       Disclosure::ofProse()});
}

Result<NodeSets> readNodeSets(FactSet& facts)
{
    DECK_LET(configuration, facts.get(configurationText));
    DECK_LET(nodes, facts.get(fact::nodes));
    if (excludedNonNodes(configuration, nodes).isEmpty())
        return NodeSets();
    DECK_LET(text, facts.text({"slurm/node-sets", nodeSetQuery(parseConfiguration(configuration)["SLURM_CONF"]),
                               Disclosure()}));
    return parseNodeSets(text, nodes);
}

constexpr Fact<NodeSets> nodeSets{{"node-sets", Cost::Cheap}, readNodeSets};
constexpr Fact<QString> nodeEvents{{"node-events", Cost::Accounting}, readNodeEvents};

/// Why hidden nodes are down, which only the accounting lists.
Result<QList<LaunchFailure>> recordedFailures(const QSet<QString>& hidden, FactSet& facts)
{
    const Result<QString>& events = facts.get(nodeEvents);
    if (!events)
        return fail(ErrorKind::Failed,
                    Tr::tr("Slurm hides cloud nodes that are powered down, including nodes that failed."),
                    Tr::tr("To see them, add “cloud” to PrivateData in slurm.conf."), events.error().details);
    QList<LaunchFailure> failures;
    for (const QString& line : events->split('\n')) {
        const QStringList fields = line.split('|');
        if (fields.size() >= 5 && hidden.contains(fields[0]) && !parseTime(fields[2]).isValid() &&
            (fields[3].startsWith("DOWN") || fields[3].startsWith("DRAIN")))
            failures.append({parseTime(fields[1]), fields[0], fields.mid(4).join('|')});
    }
    return failures;
}

/// The accounting hears of a resumed node only when it is next powered up.
Result<QStringList> resumedAmong(const QList<LaunchFailure>& failures, const QString& group, FactSet& facts)
{
    // sinfo shows a hidden node only when asked for that one alone. The rest keep what the accounting says.
    constexpr qsizetype mostAsked = 50;
    if (failures.isEmpty())
        return QStringList();
    QStringList words{"sh", "-c",
                      R"(for node; do sinfo --all --noheader --Node --nodes="$node" --format='%N %T'; done)", "sh"};
    for (const LaunchFailure& failure : failures.mid(0, mostAsked))
        words << failure.node;
    DECK_LET(states, facts.text({"slurm/hidden-nodes/" + group, query(words), Disclosure()}));
    QStringList resumed;
    for (const QString& line : states.split('\n')) {
        if (line.section(' ', 1).startsWith("idle"))
            resumed << line.section(' ', 0, 0);
    }
    return resumed;
}

} // namespace

QList<ScalingGroup> powerSavingGroups(const QString& configuration, const QString& partitions, const QList<Node>& nodes,
                                      const NodeSets& sets)
{
    const QList<Record> records = oneLineRecords(partitions, u"PartitionName=");
    const PowerRules rules(parseConfiguration(configuration), records, sets);
    QHash<QString, const Node*> byName;
    for (const Node& node : nodes)
        byName[node.name] = &node;

    const QStringList unknown = without(excludedNonNodes(configuration, nodes), sets.keys());

    QList<ScalingGroup> groups;
    for (const Record& partition : records) {
        if (rules.timeOf(partition, byName) == never || partition[u"Nodes"].isEmpty())
            continue;
        ScalingGroup group = groupOfPartition(partition, rules, byName);
        if (!unknown.isEmpty() && rules.hasNodeSets())
            group.hints.onFailure.prepend(
                Tr::tr("SuspendExcNodes names %1, which ClusterDeck cannot find among the nodes or in slurm.conf. "
                       "If that is a NodeSet, its nodes stay up on purpose.")
                    .arg(briefList(unknown)) +
                ' ');
        const auto twin = std::ranges::find(groups, idsOf(group), idsOf);
        if (twin == groups.end())
            groups << group;
        else
            twin->queues << group.name;
    }
    return groups;
}

QStringList powerSavingLines(const QString& configuration, const ScalingGroup& group, const ScalingPolicy& policy,
                             const NodeSets& sets)
{
    const QStringList ours = idsOf(group);
    const QStringList kept = ours.mid(0, policy.maximum);
    const QStringList named = protectedIn(group);
    QStringList values;
    if (kept != ours)
        values << "Nodes=" + (kept.isEmpty() ? QString(R"("")") : foldHostList(kept));
    if (policy.idleTime && policy.idleTime != group.idleTime)
        values << "SuspendTime=" + QString::number(policy.idleTime->count());

    QStringList lines;
    if (policy.maximum > ours.size())
        lines << "# " + Tr::tr("Define %n more node(s), and add them to the partition's Nodes.", nullptr,
                               policy.maximum - static_cast<int>(ours.size()));
    if (!values.isEmpty()) {
        for (const QString& partition : group.queues)
            lines << "PartitionName=" + partition + ' ' + values.join(' ') + "  # " +
                         Tr::tr("keep the line's other values as they are");
    }
    if (policy.minimum != group.size.minimum)
        lines << exclusionLine(Exclusions(parseConfiguration(configuration)["SuspendExcNodes"], sets), ours,
                               without(kept, named), policy.minimum - static_cast<int>(named.size()));
    if (!lines.isEmpty())
        lines.prepend("# " + Tr::tr("In slurm.conf, followed by “scontrol reconfigure”:"));
    return lines;
}

Result<QList<ScalingGroup>> PowerSaving::readGroups(FactSet& facts)
{
    DECK_LET(configuration, facts.get(configurationText));
    if (parseConfiguration(configuration)["SuspendProgram"].isEmpty())
        return QList<ScalingGroup>();
    DECK_LET(partitions, facts.get(partitionText));
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(sets, facts.get(nodeSets));
    QList<ScalingGroup> found = powerSavingGroups(configuration, partitions, nodes, sets);
    if (found.isEmpty())
        return found;
    DECK_LET(jobs, facts.get(fact::jobs));
    addWork(found, nodes, jobs);
    for (ScalingGroup& group : found) {
        for (Member& member : group.members)
            member.busy &= member.node.has_value();
    }
    return found;
}

Result<QList<LaunchFailure>> PowerSaving::launchFailures(const ScalingGroup& group, FactSet& facts)
{
    QList<LaunchFailure> failures;
    QSet<QString> hidden;
    for (const Member& member : group.members) {
        if (!member.node)
            hidden << member.id;
        else if (member.node->down && (!member.isLive() || member.node->reason.contains("ResumeTimeout")))
            failures.append({member.node->reasonTime, member.id, member.node->reason});
    }
    if (hidden.isEmpty())
        return failures;

    DECK_LET(recorded, recordedFailures(hidden, facts));
    DECK_LET(resumed, resumedAmong(recorded, group.name, facts));
    recorded.removeIf([&](const LaunchFailure& failure) { return resumed.contains(failure.node); });
    return failures + recorded;
}

Result<PolicyEdit> PowerSaving::editFor(const ScalingGroup& group, const ScalingPolicy& policy, const Stop& stop)
{
    FactSet facts = scheduler().facts(stop);
    DECK_LET(configuration, facts.get(configurationText));
    DECK_LET(sets, facts.get(nodeSets));
    PolicyEdit edit{.fileLines = powerSavingLines(configuration, group, policy, sets)};
    if (!edit.fileLines.isEmpty())
        edit.notes << Tr::tr("These settings live in slurm.conf, so no command sets them. ClusterDeck can write them "
                             "there, as a permanent change.");
    if (policy.minimum > group.size.minimum)
        edit.notes << Tr::tr(
            "The minimum keeps nodes up once jobs have started them, but does not start nodes itself. Before Slurm "
            "24.05 it counts only idle nodes, so it costs more than predicted while other nodes are busy.");
    if (const QStringList named = protectedIn(group); policy.minimum < named.size())
        edit.warnings
            << Tr::tr("These nodes stay up regardless of the minimum, because they are excluded from power saving: %1")
                   .arg(briefList(named));
    if (policy.maximum < group.size.maximum)
        edit.warnings << Tr::tr("First drain the nodes that leave the partition, and let their jobs finish.");
    return edit;
}

Result<Command> PowerSaving::commandFor(const QList<Change>& alike) const
{
    return scheduler().commandFor(alike);
}

Error PowerSaving::explainFailure(const Command& command, const CommandOutput& output) const
{
    return scheduler().explainFailure(command, output);
}

} // namespace deck::slurm
