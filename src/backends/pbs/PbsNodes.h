#pragma once

#include "backends/pbs/PbsRecords.h"
#include "model/Snapshot.h"

namespace deck::pbs {

/// The start of the comment that the server gives a node which it has lost.
inline constexpr auto lostComment = "node down";
/// `pbsnodes -C` silently cuts a comment after so many bytes.
inline constexpr int longestComment = 79;

/// Neither a device nor a feature.
inline const QStringList basicResources{"ncpus", "mem", "vmem", "host", "vnode"};
QString deviceNameOf(const QString& resource);

/// The vnodes of one pbs_mom. The first stands for the host, and gives it its name.
using Host = QList<Record>;
QList<Host> hostsOf(const QList<Record>& vnodes);
/// The name of each vnode's host.
QHash<QString, QString> hostsByVnode(const QList<Host>& hosts);
bool isOffline(const Record& vnode);
/// Those that have cores and are out of service, on a host that is not.
QStringList absentVnodesOf(const Host& host);
/// Empty if the comment is the server's own.
QString personsCommentOn(const Record& vnode);

/// From a vnode's list such as "7.head/0, 7.head/1, 8.head/2", without repeats.
QStringList jobIdsIn(const QString& list);
/// Whether jobs run on a vnode that has a reservation. Only the jobs' own chunks then tell what is in use.
bool hasJobsBesideReservation(const Host& host);

/// Each started job's exec_vnode, by its id.
using ChunksByJob = QHash<QString, QList<Chunk>>;
QList<Node> nodesOf(const QList<Host>& hosts, const QMap<QString, Values>& queues, const ChunksByJob& chunks = {});
/// PBS makes such a queue for each reservation, and starts and stops it by itself.
bool isQueueOfReservation(const QString& name);

} // namespace deck::pbs
