#pragma once

#include "diagnosis/hosts/HostLayout.h"

namespace deck::slurm {

/// Of slurmctld, slurmd, slurmdbd, munged and the database. The first that matches a line counts.
QList<hosts::KnownLine> knownLinesOfSlurm();

/// For HostLayout::notableLines.
inline constexpr auto notableLinesOfSlurm =
    "error|fatal|warning|started|terminate signal|exceeded|over limit|took|invalid account|killing |"
    "_slurm_rpc_(submit_batch_job|allocate_resources): [^=]*$";

/// For HostLayout::plainLines: those that a rule reads, and those that tell how a job or a node fared.
inline constexpr auto plainLinesOfSlurm =
    R"(_slurm_rpc_(?:submit_batch_job|allocate_resources|kill_job): |_job_create: invalid account|)"
    R"(does not have access to qos|User \d+ not found|MaxJobCount|appears to have a different slurm.conf|)"
    R"((?:[Pp]rolog|[Ee]pilog)\S* (?:failed|error|.*time(?:d )?out)|Could not open std|execve\(\)|IO setup failed|)"
    R"(\*\*\* (?:JOB|STEP) \d|Nodes \S+ not responding|Setting node \S+ state|(?:requeue job|Killing|Requeuing) JobId=|)"
    R"(Killing non-startable|Could not launch job|Security violation|died by signal|Time limit exhausted)";

} // namespace deck::slurm
