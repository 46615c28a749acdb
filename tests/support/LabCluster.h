#pragma once

#include "support/Lab.h"
#include "wiring/Connect.h"

/// Apart from Lab.h, because only the suites that link libssh can use it.
namespace deck::test::lab {

/// Connects as the product does, with nobody there to answer questions.
inline Cluster open(const std::shared_ptr<History>& history, const ClusterProfile& profile)
{
    return must(openCluster(history, profile, std::make_shared<Nobody>(), {}));
}

/// The cluster named "lab" of a data folder.
inline Cluster open(const QString& dataFolder)
{
    const std::shared_ptr<History> history = must(History::open(dataFolder));
    return open(history, must(history->clusters.find("lab")));
}

} // namespace deck::test::lab
