#pragma once

#include "backends/pbs/PbsRecords.h"
#include "model/Fault.h"
#include "schedulers/pbsfamily/Jobs.h"

namespace deck::pbs {

/// A job with all that PBS tells of it. The waiting subjobs of an array are one item, with the array's record.
struct ListedJob {
    Job job;
    Record record;
};

/// With the defaults that PBS has added, where this account may see them.
QString selectOf(const Record& record);
Job jobOf(const Record& record);
QList<ListedJob> jobsOf(const QList<Record>& records);

/// The server has put a system hold on it because its nodes could not start it, as a rule after 21 attempts.
bool hasFailedToStart(const Record& record);

QList<Fault> faultsOf(const QList<ListedJob>& jobs);

} // namespace deck::pbs
