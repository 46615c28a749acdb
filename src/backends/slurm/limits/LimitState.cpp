#include "backends/slurm/limits/LimitState.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmListing.h"
#include "backends/slurm/SlurmNeeds.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmText.h"

namespace deck::slurm {

Result<LimitState> readLimitState(FactSet& facts)
{
    DECK_LET(table, facts.get(limitTable));
    DECK_LET(manager, facts.get(limitText));
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(partitions, facts.get(partitionText));
    DECK_LET(hidden, facts.get(fact::blindSpot));
    DECK_LET(dialect, facts.get(squeueDialect));
    // Where squeue has the field "exclusive", that comes last, and OverSubscribe=NO means something else.
    const QString sharing = dialect.sharingFields.section(',', -1);
    const QString wholeNodes = sharing.startsWith("exclusive") ? "NODE" : "NO";
    // As in requestsFormat(), a field of one digit stands in for separators.
    const QString format =
        "--Format=" + QStringList{"jobarrayid:0", "userid:0", "qos:0", "tres-alloc:0", "eligibletime:0", sharing}.join(
                          ",requeue:.2,");
    DECK_LET(charges, ask(facts, {"slurm/charges", query({"squeue", "--all", "--noheader", format})}));
    const QMap<QString, QString>& configuration = facts[runningConfiguration];
    LimitState state{.table = table,
                     .associations = parseAssociations(manager),
                     .jobs = jobs,
                     .enforced = configuration["AccountingStorageEnforce"],
                     .resources = configuration["AccountingStorageTRES"].toLower().split(','),
                     .blindSpot = hidden,
                     .now = facts.now(),
                     .countsMemory = countsMemory(configuration["SelectTypeParameters"])};
    for (const QString& line : charges.split('\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(' ');
        state.charges[words[0]] = {words.value(1).mid(1), words.value(2).mid(1), words.value(3).mid(1),
                                   parseTime(words.value(4).mid(1)), words.value(5).mid(1) == wholeNodes};
    }
    for (const Record& partition : oneLineRecords(partitions, u"PartitionName=")) {
        const QString name = partition.text(u"PartitionName");
        state.qosOfPartitions[name] = partition.text(u"QoS");
        state.tiersOfPartitions[name] = partition[u"PriorityTier"].toInt();
    }
    return state;
}

double amountOfLimit(const LimitKey& key, const QString& value)
{
    return key.type == LimitKey::Type::Time ? static_cast<double>(parseTimeSpan(value).value_or(0s) / 1min)
                                            : value.toDouble();
}

std::optional<double> useOfLimit(const Associations& associations, const LimitOwner& owner, const QString& attribute)
{
    const QString name = keyOfAttribute(attribute).inController;
    const bool isOfUser = !owner.user.isEmpty() && name.endsWith("Jobs");
    std::optional<double> highest;
    for (const LimitBlock& block : associations.blocks) {
        // Slurm shows no count for an unset MaxJobs. For one user, the count of GrpJobs is the same number.
        if (block.owner().target() == owner.target())
            highest = std::max(highest, block.useOf(isOfUser ? "Grp" + name.mid(3) : name, attribute.section(' ', 1)));
    }
    return highest;
}

} // namespace deck::slurm
