#pragma once

#include "backends/pbs/PbsJobs.h"
#include "model/JobNeeds.h"
#include "site/Command.h"

namespace deck::pbs {

/// The target that is no queue.
inline constexpr auto serverTarget = "@server";

/// The attributes of each queue and of the server, by target. Each entry of a limit such as max_run is a field of its
/// own, with a name like "max_run:u:ann".
using Fields = QMap<QString, Values>;
Fields fieldsOf(const Values& server, const QMap<QString, Values>& queues);
/// For a change of kinds::queueSetting.
Command fieldCommand(const Change& change);

/// A limit on the jobs that run at once, as it applies to one job.
struct Bound {
    enum class Of { All, User, Group, Project };
    QString target;
    QString field;
    QString resource; ///< Empty if it counts jobs.
    Of of = Of::All;
    Shortage::Unit unit = Shortage::Unit::Jobs;
    double allowed = 0;
};
QList<Bound> boundsOn(const ListedJob& job, const Fields& fields);
/// From resources_available. PBS checks only what its sched_config lists, so these are for the resources that it lists
/// by default, and for one that it has named.
QList<Bound> poolsOf(const ListedJob& job, const Fields& fields);
/// Whether the job asks for a resource of the site's own that the server hands out, such as a licence.
bool usesSiteResource(const ListedJob& job, const Fields& fields);
/// What one subjob counts for. Sizes are in MiB, and times in seconds.
double demandOn(const Bound& bound, const ListedJob& job);

/// Adds up what the running jobs take.
class Tally {
public:
    struct Use {
        double amount = 0;
        QStringList holders;
    };
    explicit Tally(const QList<ListedJob>& jobs) : m_jobs(jobs) {}
    /// By the jobs that share that bound with this job.
    Use useOf(const Bound& bound, const ListedJob& job);
    /// The same for jobs that share it.
    static QString counterOf(const Bound& bound, const ListedJob& job);

private:
    const QList<ListedJob>& m_jobs;
    QSet<QString> m_counted;
    QHash<QString, Use> m_uses;
};

Raise raiseOf(const Bound& bound, double least);
/// The limits that keep the job from starting, with that of its own array.
QList<Shortage> shortagesOf(const ListedJob& job, const Fields& fields, Tally& tally);

} // namespace deck::pbs
