#include "procedures/LookingBack.h"

#include "base/Text.h"

#include <map>

namespace deck {
namespace {

QString comparedText(const Node* node, const Node* other)
{
    QString text = node ? conditionText(node->state, node->reason) : conditionText({}, {});
    if (!node || !other)
        return text;
    if (node->cores != other->cores || node->memory != other->memory || node->gpus != other->gpus)
        text += QString(", %1, %2, %3").arg(coreCount(node->cores), formatSize(node->memory), gpuCount(node->gpus));
    if (node->queues != other->queues)
        text += Tr::tr(", in %1").arg(node->queues.join(", "));
    return text;
}

} // namespace

QString conditionText(std::optional<NodeState> state, const QString& reason)
{
    if (!state)
        return Tr::tr("Not listed");
    const QString name = *state <= NodeState::Busy ? Tr::tr("In service") : label(*state);
    return reason.isEmpty() ? name : QString("%1 (%2)").arg(name, reason);
}

Result<Snapshot> nodesAt(const History& history, ClusterId cluster, const QDateTime& time)
{
    DECK_LET(snapshot, history.observations.at(cluster, time));
    if (snapshot.time.isValid())
        return snapshot;
    DECK_LET(periods, history.observations.observed(cluster));
    const auto next = std::ranges::find_if(periods, [&](const Period& period) { return period.until > time; });
    QStringList nearest;
    if (next != periods.begin())
        nearest << Tr::tr("The last observation before that time was at %1.").arg(formatTime(std::prev(next)->until));
    if (next != periods.end())
        nearest << Tr::tr("The next observation was at %1.").arg(formatTime(next->from));
    return fail(ErrorKind::Failed, Tr::tr("The cluster was not observed at %1.").arg(formatTime(time)),
                nearest.isEmpty()
                    ? Tr::tr("ClusterDeck records the cluster only while the console is open or “collect” runs.")
                    : nearest.join(' '));
}

QList<NodeDifference> differences(const QList<Node>& before, const QList<Node>& after)
{
    std::map<QString, std::pair<const Node*, const Node*>> byName;
    for (const Node& node : before)
        byName[node.name].first = &node;
    for (const Node& node : after)
        byName[node.name].second = &node;
    QMap<std::pair<QString, QString>, QStringList> alike;
    for (const auto& [name, both] : byName)
        alike[{comparedText(both.first, both.second), comparedText(both.second, both.first)}] << name;
    QList<NodeDifference> found;
    for (const auto& [texts, names] : alike.asKeyValueRange()) {
        if (texts.first != texts.second)
            found.append({names, texts.first, texts.second});
    }
    return found;
}

Result<QList<Happening>> timelineOf(const History& history, ClusterId cluster, const QString& node)
{
    DECK_LET(events, history.observations.events(
                         cluster, {QDateTime::fromSecsSinceEpoch(0), QDateTime::currentDateTimeUtc()}, node));
    QList<Happening> timeline;
    for (const NodeEvent& event : events) {
        const QString text = conditionText(event.state, event.reason);
        timeline.append({event.time, Happening::Kind::State,
                         event.author.isEmpty() ? text : Tr::tr("%1, set by %2").arg(text, event.author)});
    }
    DECK_LET(periods, history.observations.observed(cluster));
    for (qsizetype index = 1; index < periods.size(); ++index) {
        if (!events.isEmpty() && periods[index - 1].until >= events.first().time)
            timeline.append({periods[index - 1].until, Happening::Kind::Gap,
                             Tr::tr("Not observed until %1").arg(formatTime(periods[index].from))});
    }
    DECK_LET(records, history.journal.operations(cluster));
    DECK_LET(objects, history.journal.objectsByOperation(cluster));
    for (const OperationRecord& record : records) {
        if (objects.value(record.id.text).split(',').contains(node))
            timeline.append({record.started, Happening::Kind::Operation,
                             Tr::tr("Operation %1 by %2: %3. %4.")
                                 .arg(record.id.text, record.actor, record.title.left(200), statusText(record))});
    }
    std::ranges::stable_sort(timeline, {}, &Happening::time);
    std::ranges::reverse(timeline);
    return timeline;
}

} // namespace deck
