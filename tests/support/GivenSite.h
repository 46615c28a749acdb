#pragma once

#include "support/LabCluster.h"

/// A running cluster of any scheduler, for the suites that can be pointed at one. CLUSTERDECK_SITE is a data folder
/// that knows it. CLUSTERDECK_MAY_CHANGE is its name there, and permits the suites to change it. What they do is
/// journalled in that folder, so `recover` can put back what a failed run leaves.
namespace deck::test {

inline bool isSiteGiven()
{
    return qEnvironmentVariableIsSet("CLUSTERDECK_SITE");
}

inline Cluster openGivenSite()
{
    const QString name = qEnvironmentVariable("CLUSTERDECK_MAY_CHANGE");
    if (!isSiteGiven() || name.isEmpty())
        qFatal("This suite takes nodes offline, submits jobs and changes a queue's limit. Set CLUSTERDECK_SITE to a "
               "data folder, and CLUSTERDECK_MAY_CHANGE to the name of a cluster in it that may be changed.");
    const std::shared_ptr<History> history = must(History::open(qEnvironmentVariable("CLUSTERDECK_SITE")));
    const Result<ClusterProfile> profile = history->clusters.find(name);
    if (!profile)
        qFatal("%s", qPrintable(profile.error().text()));
    return lab::open(history, *profile);
}

/// Runs a verb of the command line on it.
inline Reply askGivenSite(const QStringList& arguments, int expectedStatus = 0)
{
    Cli cli;
    cli.dataFolder = qEnvironmentVariable("CLUSTERDECK_SITE");
    const QStringList cluster{"-c", qEnvironmentVariable("CLUSTERDECK_MAY_CHANGE")};
    return cli.json(arguments.first() == "undo" ? arguments : arguments + cluster, expectedStatus);
}

} // namespace deck::test
