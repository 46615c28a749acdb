#include "procedures/usage/Accounts.h"

#include "facts/Facts.h"
#include "facts/UsageFacts.h"

namespace deck::usage {
namespace {

using Owner = std::pair<QString, QString>;

void addJob(AccountRow& row, const Job& job)
{
    row.accounts << job.account;
    if (job.isWaiting()) {
        row.waiting += job.taskCount();
        row.waitingReasons[job.reason.isEmpty() ? stateText(job) : job.reason] += job.taskCount();
    } else if (job.state == JobState::Running) {
        row.running += job.taskCount();
        row.cores += job.taskCount() * job.cores;
    }
    // A suspended job keeps its GPUs.
    row.gpus += job.isWaiting() ? 0 : job.taskCount() * job.spec->gpus;
}

QList<AccountEntry> withOwnersOf(const QList<Job>& jobs, QList<AccountEntry> tree)
{
    QSet<Owner> known;
    for (const AccountEntry& entry : std::as_const(tree))
        known << Owner(entry.account, entry.user);
    QMap<QString, QStringList> missing;
    for (const Job& job : jobs) {
        if (!known.contains({job.account, job.user})) {
            known << Owner(job.account, job.user);
            missing[job.account] << job.user;
        }
    }
    for (auto [account, users] : missing.asKeyValueRange()) {
        tree.append({.account = account});
        users.sort();
        for (const QString& user : std::as_const(users))
            tree.append({.account = account, .user = user, .depth = 1});
    }
    return tree;
}

QString percentIfAny(std::optional<double> percent)
{
    return percent ? formatPercent(percent) : QString();
}

QString factorIfAny(std::optional<double> factor)
{
    return factor ? QLocale().toString(*factor, 'f', 3) : QString();
}

QString countIfAny(std::optional<double> count)
{
    return count > 0 ? formatCount(count) : QString();
}

} // namespace

QString AccountRow::title() const
{
    const QString account = entry.account.isEmpty() ? Tr::tr("(none)") : entry.account;
    const QString queue = entry.queue.isEmpty() ? QString() : " (" + entry.queue + ')';
    return entry.user.isEmpty() ? account : Tr::tr("%1 in %2").arg(entry.user, account) + queue;
}

Result<Noted<AccountRow>> readAccounts(const Cluster& cluster, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(hidden, facts.get(fact::blindSpot));
    const Result<QList<AccountEntry>>& tree = facts.get(fact::accountTree);
    if (!tree)
        facts.addGap(Tr::tr("The shares and limits could not be read. %1").arg(tree.error().message.simplified()));
    else if (tree->isEmpty())
        facts.addGap(Tr::tr("ClusterDeck reads no shares on this cluster, so this lists only who has jobs now."));
    return Noted<AccountRow>{accountRowsOf(tree.value_or(QList<AccountEntry>()), jobs), notesOf(facts.gaps(), hidden)};
}

QList<AccountRow> accountRowsOf(const QList<AccountEntry>& tree, const QList<Job>& jobs)
{
    QList<AccountRow> rows;
    QHash<Owner, QMap<QString, QList<qsizetype>>> lineages;
    QList<qsizetype> lineage;
    for (const AccountEntry& entry : withOwnersOf(jobs, tree)) {
        lineage = lineage.mid(0, entry.depth) << rows.size();
        lineages[{entry.account, entry.user}][entry.queue] = lineage;
        rows.append({entry});
    }
    for (const Job& job : jobs) {
        // The user's entry for the job's queue, or else the general one, which sorts first.
        const QMap<QString, QList<qsizetype>>& byQueue = lineages[{job.account, job.user}];
        for (const qsizetype row : byQueue.value(job.queue, byQueue.first()))
            addJob(rows[row], job);
    }
    return rows;
}

QList<Field<AccountRow>> accountFields()
{
    const auto ofEntry = [](auto member) { return [member](const AccountRow& row) { return row.entry.*member; }; };
    return {{.key = "name",
             .title = Tr::tr("Account or user"),
             .width = 22,
             .text = [](const AccountRow& row) { return QString(qsizetype{2} * row.entry.depth, ' ') + row.title(); }},
            {.key = "account", .title = Tr::tr("Account"), .text = ofEntry(&AccountEntry::account), .isOptional = true},
            {.key = "user", .title = Tr::tr("User"), .text = ofEntry(&AccountEntry::user), .isOptional = true},
            {.key = "shares",
             .title = Tr::tr("Shares"),
             .text = ofEntry(&AccountEntry::shares),
             .number = [](const AccountRow& row) { return row.entry.shares.toDouble(); }},
            numberField<AccountRow>("share", Tr::tr("Share"), ofEntry(&AccountEntry::sharePercent), percentIfAny),
            numberField<AccountRow>("use", Tr::tr("Recent use"), ofEntry(&AccountEntry::usePercent), percentIfAny),
            numberField<AccountRow>("fairshare", Tr::tr("Fair share"), ofEntry(&AccountEntry::fairShare), factorIfAny),
            numberField<AccountRow>("running", Tr::tr("Running"), &AccountRow::running, countIfAny),
            numberField<AccountRow>("cores", Tr::tr("Cores"), &AccountRow::cores, countIfAny),
            numberField<AccountRow>("gpus", Tr::tr("GPUs"), &AccountRow::gpus, countIfAny),
            numberField<AccountRow>("waiting", Tr::tr("Waiting"), &AccountRow::waiting, countIfAny),
            {.key = "limits", .title = Tr::tr("Limits"), .text = [](const AccountRow& row) {
                 return row.entry.limits.join(' ');
             }}};
}

} // namespace deck::usage
