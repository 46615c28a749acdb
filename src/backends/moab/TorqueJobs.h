#pragma once

#include "model/ProbeJob.h"
#include "schedulers/XmlElement.h"
#include "schedulers/pbsfamily/Accounting.h"
#include "site/Command.h"

namespace deck::moab {

/// From a `Job` record of `qstat -f -x`.
Job torqueJobOf(const Element& record);
/// One of its Resource_List.
QString resourceOf(const Element& record, QStringView name);
/// For JobControls::idsMeantBy: qsub prints "7.head" for job 7, and an array is listed as "7[]".
QStringList idsMeantBy(const QString& id);

Command submitCommand(const ProbeJob& job);
Command cancelCommand(const QString& probeName);
/// Gives `Job` records of the caller's own jobs.
Command ownJobsQuery();
/// The records of a probe job, or of its tasks.
QList<Element> recordsOfProbe(QList<Element> records, const QString& name);
std::optional<ProbeJobStatus> probeStatusOf(const QList<Element>& records);

pbsfamily::Dialect torqueDialect();

} // namespace deck::moab
