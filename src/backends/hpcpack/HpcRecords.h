#pragma once

#include "model/Fault.h"
#include "model/ProbeJob.h"
#include "model/Snapshot.h"

#include <QJsonObject>

/// Reads the flat records that the scripts in resources/powershell return.
namespace deck::hpcpack {

using Records = QList<QJsonObject>;

Node nodeOf(const QJsonObject& record);
/// Job templates stand for queues. Every node is in each.
QList<Queue> queuesOf(const Records& nodes);
/// A job of several tasks has their counts by state.
Job jobOf(const QJsonObject& record, const QDateTime& now);
Job taskOf(const QJsonObject& record, const Job& job, const QDateTime& now);
FinishedJob finishedJobOf(const QJsonObject& record);

/// Failed jobs, and the failed tasks of running ones.
QList<Fault> faultsOf(const Records& jobs, const Records& tasks);
ProbeJobStatus probeStatusOf(const QJsonObject& job, const Records& tasks, const QDateTime& now);

/// As HPC Pack writes it: "Normal", or "Normal+100".
QString nameOfPriority(qint64 priority);

} // namespace deck::hpcpack
