#pragma once

#include "model/Job.h"
#include "model/JobNeeds.h"
#include "model/QueueInstance.h"

namespace deck::gridengine {

/// From "Tue Dec 29 08:16:00 2026", or Open Cluster Scheduler's "2026-12-29 08:16:00.000000".
QDateTime timeInDetails(QString text);

/// What a job asks for with -l hostname and -q. Either is empty if any will do.
struct WantedPlaces {
    QString hosts;
    QString queues;

    /// From `qstat -j`.
    static WantedPlaces in(const QString& details);
    /// From the list of jobs. It selects only hosts, and mayRunIn() the queues.
    static WantedPlaces of(const Job& job);
    /// Empty unless the job names just one host.
    QString onlyHost() const;
    bool namesGroups() const { return hosts.contains('@') || queues.contains("@@"); }
    /// Expressions with more than alternatives and "*" are given the benefit of the doubt.
    bool include(const QueueInstance& instance, const QStringList& groupsOfHost) const;
};

enum class Stream { Output, Errors };

/// Whether the verdict of `qalter -w p` refuses the job. It also lists unsuitable queues when another would take it.
bool isRefusal(const QString& verdict);

/// From `qstat -j` as text: the top of a range such as "-pe mpi 6-16", or else the job's slots.
int mostSlotsOf(const Job& job, const QString& details);

/// From `qstat -j` as text, which has the requests, and from the verdict of `qalter -w p`.
JobNeeds needsFrom(const QString& details, const QString& verdict);

/// From `qstat -j` as text: the file or folder of a job's output, and the name that it has in a folder.
std::pair<QString, QString> outputPathOf(const Job& job, const QString& details, Stream stream = Stream::Output);

} // namespace deck::gridengine
