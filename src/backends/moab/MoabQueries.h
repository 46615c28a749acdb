#pragma once

#include "site/Query.h"

namespace deck::moab::queries {

/// What ClusterDeck asks of Moab and Torque, and what of each answer may go into a snapshot.

Query installation();
/// It succeeds if Maui is installed.
Query maui();
Query configuration();
Query homeFolder();
Query server();
Query queues();
Query moabNodes();
Query torqueNodes();
Query torqueJobs();
Query torqueJob(const QString& id);
Query reservations();
/// `fresh` goes past Moab's cache.
Query listedJobs(bool fresh);
Query detailedJobs();
Query priorities();

} // namespace deck::moab::queries
