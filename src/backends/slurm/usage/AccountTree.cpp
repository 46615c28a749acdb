#include "backends/slurm/usage/AccountTree.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmText.h"
#include "backends/slurm/limits/LimitTable.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

QStringList ownLimitsOf(const LimitValues& values)
{
    QStringList limits;
    for (const auto& [attribute, value] : values.asKeyValueRange()) {
        if (keyOfAttribute(attribute).type != LimitKey::Type::Shares)
            limits << limitAssignment(attribute, value);
    }
    return limits;
}

/// sshare's own percentages mean different things under each of Slurm's algorithms.
void addPercentages(QList<AccountEntry>& entries, const QList<double>& usages)
{
    QList<qsizetype> parents;
    QList<qsizetype> lineage;
    QHash<qsizetype, std::pair<double, double>> sums;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        lineage.resize(entries[index].depth);
        parents << (lineage.isEmpty() ? -1 : lineage.last());
        // Those below an account with the shares "parent" compete with the entries beside that account.
        const bool isPassedOver = entries[index].user.isEmpty() && entries[index].shares == "parent";
        lineage << (isPassedOver ? parents.last() : index);
        if (isPassedOver)
            continue;
        sums[parents.last()].first += entries[index].shares.toDouble();
        sums[parents.last()].second += usages[index];
    }
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const auto [shares, usage] = sums[parents[index]];
        if (entries[index].shares.toDouble() > 0)
            entries[index].sharePercent = 100 * entries[index].shares.toDouble() / shares;
        if (parents[index] >= 0)
            entries[index].usePercent = usage > 0 ? 100 * usages[index] / usage : 0;
    }
}

} // namespace

Result<QList<AccountEntry>> readAccountTree(FactSet& facts)
{
    DECK_LET(configuration, facts.get(runningConfiguration));
    if (!usesSlurmdbd(configuration))
        return QList<AccountEntry>();
    // A part of the tree would give wrong percentages.
    if (configuration["PrivateData"].contains("usage") && facts.get(fact::account).value_or(Account()).user != "root")
        return fail(ErrorKind::Failed, Tr::tr("With PrivateData=usage, ClusterDeck reads the shares only as root."));
    if (facts.get(limitTable).failedWith(ErrorKind::SchedulerDown))
        return fail(ErrorKind::Failed, Tr::tr("The accounting (slurmdbd) does not answer."));
    DECK_LET(limits, facts.get(limitTable));
    DECK_LET(text,
             facts.text({"slurm/shares", query({"sshare", "--all", "--noheader", "--parsable2", "--partition",
                                                "--format=Account,User,Partition,RawShares,RawUsage,FairShare"})}));
    const bool hasFairShare = configuration["PriorityType"].endsWith("multifactor");
    if (!hasFairShare || configuration["PriorityWeightFairShare"].toDouble() == 0)
        facts.addGap(Tr::tr("Fair share has no effect on priorities here. See PriorityType and PriorityWeightFairShare "
                            "in slurm.conf."));
    QList<AccountEntry> entries;
    QList<double> usages;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const QStringList cells = line.split('|');
        if (cells.size() != 6)
            return unreadable("sshare", line);
        const LimitOwner owner{.account = cells[0].trimmed(), .user = cells[1], .partition = cells[2]};
        entries.append(
            {.account = owner.account,
             .user = owner.user,
             .queue = owner.partition,
             .depth = static_cast<int>(cells[0].size() - owner.account.size()),
             .shares = cells[3],
             .fairShare = hasFairShare && !cells[5].isEmpty() ? std::optional(cells[5].toDouble()) : std::nullopt,
             .limits = ownLimitsOf(limits.own.value(owner.target())),
             .limitTarget = owner.target()});
        usages << cells[4].toDouble();
    }
    addPercentages(entries, usages);
    for (AccountEntry& entry : entries) {
        if (!hasFairShare)
            entry.usePercent.reset();
    }
    return entries;
}

} // namespace deck::slurm
