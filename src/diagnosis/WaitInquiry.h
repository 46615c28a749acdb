#pragma once

#include "diagnosis/FaultGroups.h"
#include "facts/JobFacts.h"
#include "model/Finding.h"

namespace deck {

/// Whether to check that the jobs ahead could start at all. That costs a few requests for each kind of job.
enum class JobsAhead { Examine, ExamineIfOnlyCause };

/// Reads the evidence for causesOfWaiting(). Many jobs wait behind the same ones, so it reads each job's needs once.
class WaitInquiry {
public:
    /// The `faults` must include those of the jobs that are asked about.
    WaitInquiry(FactSet& facts, QList<errors::FaultGroup> faults, JobsAhead jobsAhead);

    Result<JobNeeds> needsOf(const Job& job);
    Result<QList<Finding>> causesOf(const Job& job, const JobNeeds& needs);

private:
    FactSet& m_facts;
    QList<errors::FaultGroup> m_faults;
    JobsAhead m_jobsAhead;
    QHash<QString, Result<JobNeeds>> m_needsById;
};

} // namespace deck
