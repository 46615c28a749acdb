#include "diagnosis/hosts/LogReading.h"

#include "base/Text.h"
#include "diagnosis/hosts/HostState.h"
#include "facts/Facts.h"

namespace deck::hosts {
namespace {

// A busy controller writes this in some days. Searching it takes a fraction of a second.
constexpr qint64 searchedBytes = 64 << 20;

QString numberOf(const JobId& job)
{
    static const QRegularExpression number(R"(^\d+)");
    return number.match(job.text).captured();
}

/// Whether a line names tasks of the array, and not this one. Tasks are written "7_2", "7.2" or "7[2]".
bool isOfOtherTask(const QString& message, const JobId& task)
{
    static const QRegularExpression oneTask(R"(^\d+(?:[_.]\d+|\[\d+\])$)");
    if (!task.text.contains(oneTask))
        return false;
    const QString array = numberOf(task);
    const auto named =
        QRegularExpression("\\b" + QRegularExpression::escape(task.text.left(array.size() + 1)) + R"(\d+\b)")
            .match(message);
    return named.hasMatch() && named.captured() != QString(task.text).remove(']');
}

/// It lets through more than is wanted, since only the workstation can read host lists.
QString filterFor(const LogSubject& subject)
{
    static const QRegularExpression digits(R"(\d+$)");
    if (subject.job)
        return Command{
            {"grep", "-aiE", QString(R"((id=|job:? |job;|task |\[|\()%1([^0-9]|$))").arg(numberOf(*subject.job))}}
            .text();
    return Command{{"grep", "-aF", "-e", subject.node, "-e", QString(subject.node).remove(digits) + '['}}.text();
}

Result<LogExcerpt> excerptFrom(FactSet& facts, const HostLayout& layout, const QString& filter, const Visit& naming)
{
    const Daemon daemon = layout.daemons.value(0);
    Visit visit = naming;
    visit.host = layout.target();
    visit.there = {clockProbe(),
                   {"log", logProbe(daemon, filter, searchedBytes, facts.usesSudo()), logExcerpt(layout)}};
    DECK_LET(readings, run(facts, visit));
    const HostState host{.layout = layout, .now = timeIn(readings)};
    if (host.wasEntered())
        return LogExcerpt{host.label(), logIn(readings["log"], daemon, layout, host.now)};
    return LogExcerpt{
        host.label(),
        {.daemon = daemon.name,
         .obstacle =
             Tr::tr("The log of %1 cannot be read, because this account cannot reach %2 by ssh from the head node. %3")
                 .arg(daemon.name, host.label(), readings[sshKey].text.simplified())}};
}

Result<QList<LogExcerpt>> readLogsAbout(FactSet& facts, const LogSubject& subject)
{
    DECK_LET(servers, facts.get(fact::serverLayouts));
    if (servers.isEmpty())
        return fail(ErrorKind::Refused, Tr::tr("ClusterDeck cannot read the logs of this scheduler."));
    const QString key = "hosts/log/" + (subject.job ? "job/" + numberOf(*subject.job) : "node/" + subject.node);
    const auto isOffSubject = [&](const LogLine& line) {
        return subject.job ? !jobsNamedIn(line.message).contains(numberOf(*subject.job)) ||
                                 isOfOtherTask(line.message, *subject.job)
                           : nodesNamedIn(line.message, {subject.node}).isEmpty();
    };
    DECK_LET(ofController,
             excerptFrom(facts, servers.first(), filterFor(subject), {.key = key, .isRecorded = subject.isRecorded}));
    ofController.log.lines.removeIf(isOffSubject);
    if (subject.node.isEmpty())
        return QList{ofController};

    // While the controller is down, the node's name has to do for its address.
    const QList<Node> nodes = facts.get(fact::nodes).value_or(QList<Node>());
    const auto listed = std::ranges::find(nodes, subject.node, &Node::name);
    if (listed == nodes.end() && !nodes.isEmpty() && !subject.job)
        return fail(ErrorKind::BadInput, Tr::tr("The cluster has no node %1.").arg(subject.node));
    if (listed != nodes.end() && listed->isPoweredDown)
        return QList{ofController};
    const Result<HostLayout> layout =
        facts.get(fact::nodeLayout, listed == nodes.end() ? Node{.name = subject.node} : *listed);
    if (!layout)
        return QList{ofController,
                     LogExcerpt{subject.node, {.daemon = Tr::tr("The daemon"), .obstacle = layout.error().message}}};
    DECK_LET(ofNode, excerptFrom(facts, *layout, subject.job ? filterFor(subject) : "cat",
                                 {.key = key + "/there", .isRecorded = subject.isRecorded}));
    if (subject.job)
        ofNode.log.lines.removeIf(isOffSubject);
    return QList{ofController, ofNode};
}

} // namespace

QString LogExcerpt::text() const
{
    constexpr qsizetype mostGroups = 100;
    if (!log.obstacle.isEmpty())
        return log.obstacle;
    const QList<LogGroup> groups = log.groups();
    QStringList lines;
    for (const LogGroup& group : lastOf(groups, mostGroups)) {
        lines << group.text();
        if (!group.meaning().isEmpty())
            lines << "    → " + group.meaning();
    }
    return lines.isEmpty() ? Tr::tr("The recent part of this log has no such line.") : lines.join('\n');
}

QString LogExcerpt::title() const
{
    return log.obstacle.isEmpty() ? Tr::tr("%1 on %2, from %3").arg(log.daemon, host, log.source)
                                  : Tr::tr("%1 on %2").arg(log.daemon, host);
}

} // namespace deck::hosts

namespace deck::fact {

constexpr FactOf<QList<hosts::LogExcerpt>, hosts::LogSubject> logsAbout{{"logs", Cost::Cheap}, hosts::readLogsAbout};

} // namespace deck::fact
