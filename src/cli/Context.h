#pragma once

#include "changes/Plan.h"
#include "cli/Console.h"
#include "cli/Syntax.h"

namespace deck::cli {

/// The options of every verb that changes a cluster.
struct Consent {
    bool yes = false;
    bool dryRun = false;

    void addTo(Syntax& verb);
};

/// One operation that fails must not keep the others waiting. Returns the first failure, and prints the rest.
Result<> forEachDespiteFailures(const QList<OperationRecord>& records,
                                const std::function<Result<>(const OperationRecord&)>& handle);

/// What a verb works with.
struct Context {
    Console console;
    std::shared_ptr<History> history;
    QJsonObject reply;   ///< Printed at the end under --json, after an error too.
    QByteArray jobsJson; ///< Joins the reply as "jobs".
    bool verbose = false;
    std::optional<int> exitStatus;         ///< For a verb that has statuses of its own.
    QStringList acceptedHostKeys;          ///< Fingerprints to trust without asking.
    mutable std::optional<Cluster> opened; ///< The last one.

    Result<Cluster> open(const QString& name) const;
    Result<Cluster> open(ClusterId id) const;
    Result<Cluster> open(const ClusterProfile& profile) const;
    /// For an optional -c.
    Result<std::optional<ClusterId>> clusterFilter(const std::optional<QString>& name) const;

    /// Prints the plan and gets permission to apply it. False after a dry run, or if it has only lines for a file.
    Result<bool> approve(const Plan& plan, Consent consent);
    /// For what deletes stored data. `loss` says what would go.
    Result<> confirmDeletion(const QString& loss, bool yes) const;
    /// Approves and applies it, as an operation of its own.
    Result<> carryOut(const Cluster& cluster, const Plan& plan, Consent consent);
    /// Tells how applying the plan has gone, and passes its error on.
    Result<> report(const Plan& plan, const Result<>& applied);
    /// Puts the id in the reply if the journal has that operation, which it may have even after a failure.
    void reportOperation(const OperationId& id);

    /// After a verb that read a cluster: what is hidden there, and changes that it has forgotten.
    void tellOfOpenedCluster();
    /// Interrupted operations, and temporary changes that are due.
    void remindOfLooseEnds();
};

} // namespace deck::cli
