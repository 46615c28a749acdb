#include "gui/nodes/NodeListing.h"

#include "model/NodeFields.h"
#include "model/Sample.h"

namespace deck::gui {
namespace {

std::function<bool(const Node&)> isIn(const QString& hostList)
{
    const QStringList names = hostsNamedBy(hostList);
    return [members = QSet(names.begin(), names.end())](const Node& node) { return members.contains(node.name); };
}

void addStatesAndHealth(ListingOf<Node>& listing)
{
    for (const NodeState state : nodeStateKeys.values())
        listing.add(
            Tr::tr("By state"), label(state), state, [state](const Node& node) { return node.state == state; },
            state <= NodeState::Down);
    for (const Health health : {Health::Good, Health::Warning, Health::Error})
        listing.add(Tr::tr("By health"), label(health), health,
                    [health](const Node& node) { return healthOf(node) == health; });
}

} // namespace

QList<Column<Node>> nodeColumns(const QMap<QString, QString>& notes, const Vocabulary& words)
{
    return columnsOf(nodeFields(notes, words), {{"state", [](const Node& node) { return icon(node.state); }},
                                                {"health", [](const Node& node) { return icon(healthOf(node)); }}});
}

Listing nodeListing(const Snapshot& snapshot, const Annotations& annotations, const Vocabulary& words)
{
    ListingOf<Node> listing(snapshot.nodes, nodeColumns(annotations[Annotation::NodeNote], words),
                            snapshot.time.isValid() ? Tr::tr("The cluster has no nodes.")
                                                    : Tr::tr("The nodes have not been read yet."));
    listing.add({}, Tr::tr("All nodes"), "nodes");
    listing.add({}, Tr::tr("Out of service"), "warning", isOutOfService);
    listing.addSaved(Annotation::NodeFilter, annotations);
    const QMap<QString, QString> groups = annotations[Annotation::NodeGroup];
    for (const auto& [name, hostList] : groups.asKeyValueRange()) {
        listing.add(Tr::tr("My groups"), name, "nodes", isIn(hostList));
        listing.entries.last().savedAs = Annotation::NodeGroup;
    }
    if (words.showsOwnStates) {
        listing.addByValue(Tr::tr("By node state"), &Node::stateName);
        listing.addByValue(Tr::tr("By node health"), &Node::healthName);
    } else {
        addStatesAndHealth(listing);
    }
    listing.addByValue(words.byQueue, queuesText);
    listing.addByValue(words.byFeature, featuresText);
    for (const Reservation& reservation : snapshot.reservations)
        listing.add(Tr::tr("By reservation"), reservation.name, "waiting", isIn(reservation.nodes));
    return listing;
}

} // namespace deck::gui
