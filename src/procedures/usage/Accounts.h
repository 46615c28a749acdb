#pragma once

#include "base/Field.h"
#include "changes/Cluster.h"
#include "model/Usage.h"
#include "procedures/usage/Noted.h"

namespace deck::usage {

/// An account or a user, with the jobs that it and all below it have now.
struct AccountRow {
    AccountEntry entry;
    int running = 0;
    int waiting = 0;
    int cores = 0;
    int gpus = 0;
    QMap<QString, int> waitingReasons; ///< With the number of jobs and tasks.
    QSet<QString> accounts;            ///< Those of its jobs.

    /// "ann in physics", or the account's name.
    QString title() const;
};

/// The scheduler's tree, and after it the accounts and users that have jobs and are not in it.
Result<Noted<AccountRow>> readAccounts(const Cluster& cluster, const Stop& stop);
QList<AccountRow> accountRowsOf(const QList<AccountEntry>& tree, const QList<Job>& jobs);
QList<Field<AccountRow>> accountFields();

} // namespace deck::usage
