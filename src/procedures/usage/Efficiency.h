#pragma once

#include "base/Field.h"
#include "changes/Cluster.h"
#include "model/Usage.h"
#include "procedures/usage/Noted.h"

namespace deck::usage {

enum class By { Job, User, Account };

inline const EnumKeys<By> byKeys{{By::Job, "job"}, {By::User, "user"}, {By::Account, "account"}};

/// What was used of what was given, summed over the jobs for which both are known.
struct Share {
    double used = 0;
    double given = 0;

    std::optional<double> percent() const { return given > 0 ? std::optional(100 * used / given) : std::nullopt; }
    std::optional<double> unused() const
    {
        return given > 0 ? std::optional(std::max(given - used, 0.0)) : std::nullopt;
    }
};

/// Of one job, or of all jobs of a user or an account.
struct Efficiency {
    By by = By::Job;
    QString name;
    std::optional<JobUsage> job; ///< If it is of one job.
    int jobs = 0;
    int measuredJobs = 0;
    double coreHours = 0;
    std::optional<double> gpuHours;
    Share cores;  ///< In core-hours.
    Share memory; ///< In GiB-hours, with each job's peak standing for its whole run.
    Share gpus;   ///< In GPU-hours.
    Share time;   ///< Hours run, of the hours that the time limits allowed.
};

/// Of the jobs that ended in the period or, without one, of those that are running.
Result<Noted<Efficiency>> readEfficiency(const Cluster& cluster, const std::optional<Period>& period, By by,
                                         const Stop& stop);

/// The most unused core-hours come first.
QList<Efficiency> efficiencyOf(const UsageList& list, By by);
QList<Field<Efficiency>> efficiencyFields();
/// What a job asked for and used, to send to its owner.
QString replyOn(const JobUsage& usage);

} // namespace deck::usage
