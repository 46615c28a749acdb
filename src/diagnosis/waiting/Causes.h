#pragma once

#include "diagnosis/waiting/Fit.h"

namespace deck::waiting {

// The parts of causesOfWaiting(), each in a file of its own.

/// Faults, holds, dependencies and begin times.
QList<Finding> holdsOf(const WaitEvidence& evidence, const Snapshot& snapshot);
Finding causeOfShortage(const Shortage& shortage, const WaitEvidence& evidence);
/// Narrows the cluster down to the nodes that the job could have, and names each step that leaves too few. Other jobs
/// are looked at only if it `competes` with them.
QList<Finding> causesInNodes(const WaitEvidence& evidence, const Snapshot& snapshot, bool competes);
/// What is left after that narrowing, and has room for part of the job at that time. Empty if the narrowing leaves too
/// little.
QStringList nodesOpenTo(const WaitEvidence& evidence, const Snapshot& snapshot, Fit::When when);
/// Nothing if the job has no room now.
std::optional<Footprint> footprintOf(const WaitEvidence& evidence, const Snapshot& snapshot);

/// Whether the reservation lets in the job's owner and account.
bool isOpenTo(const Reservation& reservation, const Job& job);
Finding reservationNotBegun(const Job& job, const Reservation& own);
Finding reservationTooSmall(const Job& job, const Reservation& own, const QString& request);
Finding reservedForOthers(const WaitEvidence& evidence, const QList<Reservation>& inTheWay, const QDateTime& now);

/// For a job that has no room on these nodes now, although they suit it. `absent` tells of those that take no jobs.
QList<Finding> lackOfRoom(const WaitEvidence& evidence, const Snapshot& snapshot, const Nodes& nodes,
                          const QStringList& absent);
std::optional<Finding> jobsAhead(const WaitEvidence& evidence, const Snapshot& snapshot, bool hasRoom);
/// For a job that has room, and wishes for nodes on few switches.
Finding waitForSwitches(const WaitEvidence& evidence);

/// "partition batch", or "queue all.q".
QString queueTitleOf(const WaitEvidence& evidence);
/// Whether a list with commas has one of the names. Grid Engine allows wildcards in it.
bool namesAnyOf(const QString& list, const QStringList& names);

} // namespace deck::waiting
