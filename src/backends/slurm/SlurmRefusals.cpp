#include "backends/slurm/SlurmRefusals.h"

#include "diagnosis/RuleIds.h"

namespace deck::slurm {
namespace {

/// The partition's setting that shuts all these names out, such as "DenyQos=long". Slurm prints only the one in force.
QString barrierTo(const QStringList& names, const Record& partition, const QString& allowKey, const QString& denyKey)
{
    const auto hasAny = [&](const QStringList& list) {
        return std::ranges::any_of(names,
                                   [&](const QString& name) { return list.contains(name, Qt::CaseInsensitive); });
    };
    if (hasAny(partition.list(denyKey)))
        return denyKey + '=' + partition.text(denyKey);
    const QStringList allowed = partition.list(allowKey);
    if (names.isEmpty() || allowed.isEmpty() || allowed.contains("ALL") || hasAny(allowed))
        return {};
    return allowKey + '=' + partition.text(allowKey);
}

/// The settings that Slurm means by the reason PartitionConfig, when it is not the job's size.
QString barrierOfConfiguration(const Record& details, const Job& job, const Record& partition)
{
    if (partition[u"ReqResv"] == u"YES" && details[u"Reservation"].isEmpty())
        return "ReqResv=YES";
    // The owner's groups are not known here, so it takes Slurm's word.
    const bool blamesGroup = job.reason.contains("group", Qt::CaseInsensitive);
    return blamesGroup && partition[u"AllowGroups"] != u"ALL" ? "AllowGroups=" + partition.text(u"AllowGroups")
                                                              : QString();
}

Finding invalidAccount(const Job& job, const Associations& associations)
{
    const bool exists = std::ranges::any_of(associations.blocks, [&](const LimitBlock& block) {
        return block.isAssociation() && block.user == job.user && block.account == job.account;
    });
    Finding cause{.forOwner =
                      Tr::tr("Job %1 cannot start, because the cluster does not accept the account that it is to be "
                             "charged to. You can move it to another of your accounts, or ask an administrator.")
                          .arg(job.id.text)};
    if (exists) {
        cause.summary = Tr::tr("Slurm marked the account of job %1 as invalid when user %2 was not in account %3. The "
                               "user is in that account now, but the mark remains.")
                            .arg(job.id.text, job.user, job.account);
        cause.advice = Tr::tr("Set the job's account again with “scontrol update job”, so that Slurm checks it again.");
    } else {
        cause.summary = job.account.isEmpty()
                            ? Tr::tr("Job %1 has no account, and Slurm finds none for %2.").arg(job.id.text, job.user)
                            : Tr::tr("Job %1 is charged to account %2, and Slurm does not have %3 in that account.")
                                  .arg(job.id.text, job.account, job.user);
        cause.advice =
            Tr::tr("An administrator can add the user to the account with “sacctmgr add user”, or the owner can "
                   "move the job to another account.");
    }
    return cause;
}

Finding invalidQos(const Job& job, const QString& qos, const Associations& associations)
{
    const bool exists = !qos.isEmpty() && std::ranges::count(associations.blocks, qos, &LimitBlock::qos) > 0;
    return {.summary = exists ? Tr::tr("Job %1 asks for QOS %2, which %3 may not use in account %4.")
                                    .arg(job.id.text, qos, job.user, job.account)
                              : Tr::tr("Job %1 asks for a QOS that no longer exists.").arg(job.id.text),
            .advice = exists ? Tr::tr("An administrator can allow the QOS with “sacctmgr modify user”, or the owner "
                                      "can give the job another QOS.")
                             : Tr::tr("The owner can give the job another QOS."),
            .forOwner =
                Tr::tr("Job %1 cannot start, because it asks for a QOS that you cannot use. You can give it another "
                       "QOS, or ask an administrator.")
                    .arg(job.id.text)};
}

} // namespace

QString partitionRefusal(const Record& details, const Job& job, const QString& partitions,
                         const Associations& associations)
{
    // A listed account stands for those below it too, so nothing can be said unless all above the job's are known.
    QStringList accounts = associations.lineageOf(job.account);
    if (!accounts.contains("root"))
        accounts.clear();
    QStringList refusals;
    for (const Record& partition : oneLineRecords(partitions, u"PartitionName=")) {
        const QString name = partition.text(u"PartitionName");
        if (!job.queues().contains(name))
            continue;
        QString barrier = barrierTo(accounts, partition, "AllowAccounts", "DenyAccounts");
        if (barrier.isEmpty())
            barrier = barrierTo(details.list(u"QOS"), partition, "AllowQos", "DenyQos");
        if (barrier.isEmpty())
            barrier = barrierOfConfiguration(details, job, partition);
        if (barrier.isEmpty())
            return {};
        refusals << Tr::tr("the job is not permitted in partition %1, which has %2").arg(name, barrier);
    }
    return refusals.join("; ");
}

std::optional<Finding> invalidAssociation(const Record& details, const Job& job, const Associations& associations)
{
    if (job.reason != "InvalidAccount" && job.reason != "InvalidQOS")
        return std::nullopt;
    Finding cause = job.reason == "InvalidQOS" ? invalidQos(job, details.text(u"QOS"), associations)
                                               : invalidAccount(job, associations);
    cause.rule = rule::whyRefused;
    cause.severity = Severity::Error;
    return cause;
}

} // namespace deck::slurm
