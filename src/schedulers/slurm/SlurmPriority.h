#pragma once

#include "core/Snapshot.h"
#include "schedulers/Priorities.h"

namespace deck::slurm {

/// Slurm's job-size factor, from 0 to 1.
struct SizeRule {
    double nodes = 1; ///< Of the whole cluster, down and hidden ones too.
    double cores = 1;
    bool favoursSmall = false;
    bool isRelativeToTime = false;

    double shareOf(int leastNodes, int jobCores, std::optional<Seconds> timeLimit) const;
    QString formula() const;
};

SizeRule sizeRuleOf(const QMap<QString, QString>& configuration, const QList<Node>& nodes, const QList<Queue>& queues);

/// Gives a job its recomputed size, and the share of its queue's cores.
void addSize(JobPriority& job, const SizeRule& rule, double weight, std::optional<Seconds> timeLimit);

QList<Weight> weightsOf(const QMap<QString, QString>& configuration);

inline constexpr auto sprioFormat = "--format=%i|%r|%Y|%N|%A|%a|%F|%f|%J|%P|%p|%Q|%q|%B|%b|%S|%T";
inline constexpr auto requestFormat = "--Format=jobid:24,jobarrayid:200,tres-alloc:400";

/// From sprio and squeue with those formats, and the list of waiting jobs.
Priorities parsePriorities(const QString& sprio, const QString& requests, const QList<Job>& waiting,
                           const QMap<QString, QString>& configuration, const QList<Node>& nodes,
                           const QList<Queue>& queues);

} // namespace deck::slurm
