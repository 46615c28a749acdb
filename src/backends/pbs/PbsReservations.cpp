#include "backends/pbs/PbsReservations.h"

#include "backends/pbs/PbsRecords.h"
#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

Reservation reservationOf(const QString& id, const Values& values, const QHash<QString, QString>& hostsByVnode)
{
    const bool isMaintenance = id.startsWith('M');
    Reservation reservation{.name = values["Reserve_Name"],
                            .start = parseTime(values["reserve_start"]),
                            .end = parseTime(values["reserve_end"]),
                            .isPlain = isMaintenance && !values.contains("Authorized_Groups")};
    // Running jobs go on into a maintenance reservation.
    if (isMaintenance)
        reservation.flags = {"MAINT", "IGNORE_JOBS"};
    // PBS adds the owner by itself.
    reservation.users = values["Authorized_Users"].split(',', Qt::SkipEmptyParts);
    if (isMaintenance)
        reservation.users.removeAll(values["Reserve_Owner"]);
    else
        reservation.users.replaceInStrings(QRegularExpression("@.*"), {});
    reservation.users.removeDuplicates();
    if (!isMaintenance && values["reserve_state"] != "RESV_CONFIRMED" && values["reserve_state"] != "RESV_RUNNING")
        reservation.flags << values["reserve_state"];

    QStringList nodes;
    for (const Chunk& chunk : parseExecVnode(values["resv_nodes"])) {
        nodes << hostsByVnode.value(chunk.vnode, chunk.vnode);
        if (values["Resource_List.place"].contains("excl"))
            continue;
        reservation.coresByNode[nodes.last()] += chunk.resources["ncpus"].toUShort();
        reservation.memoryByNode[nodes.last()].count +=
            pbsfamily::sizeIn(chunk.resources["mem"]).value_or(Mebibytes()).count;
        reservation.gpusByNode[nodes.last()] += chunk.resources["ngpus"].toUShort();
    }
    nodes.removeDuplicates();
    reservation.nodes = foldHostList(nodes);
    return reservation;
}

} // namespace

QList<BookedReservation> parseReservations(const QString& text, const QHash<QString, QString>& hostsByVnode)
{
    QList<BookedReservation> all;
    QHash<QString, int> uses;
    for (const auto& [fullId, values] : pbsfamily::parseSettings(text, u"Resv ID: ").asKeyValueRange()) {
        const QString id = pbsfamily::shortJobId(fullId);
        all.append({id, reservationOf(id, values, hostsByVnode)});
        ++uses[all.last().reservation.name];
    }
    for (auto& [id, reservation] : all) {
        if (uses[reservation.name] > 1 || reservation.name == "NULL" || reservation.name.isEmpty()) {
            reservation.name = id;
            reservation.isPlain = false;
        }
    }
    return all;
}

} // namespace deck::pbs
