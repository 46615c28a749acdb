#include "backends/slurm/limits/LimitTable.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmText.h"

namespace deck::slurm {
namespace {

/// Each line has `fields`, and then the keys of that kind of owner.
Result<> readOwners(LimitTable& table, FactSet& facts, const QStringList& words, const QStringList& fields)
{
    const bool isOfQos = fields.size() == 1;
    QList<LimitKey> keys = limitKeys();
    keys.removeIf(
        [&](const LimitKey& key) { return key.of == (isOfQos ? LimitKey::Of::Association : LimitKey::Of::Qos); });
    QStringList format = fields;
    for (const LimitKey& key : std::as_const(keys))
        format << key.name;
    const Command command = query(QStringList{"sacctmgr", "--noheader", "--parsable2", "show"} + words +
                                  QStringList{"format=" + format.join(',')});
    DECK_LET(text, facts.text({"slurm/own-limits/" + words.first(), command}));
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const QStringList cells = line.split('|');
        if (cells.size() != format.size())
            return unreadable("sacctmgr", line);
        const LimitOwner owner = isOfQos ? LimitOwner{.qos = cells[0]}
                                         : LimitOwner{.account = cells[0], .user = cells[1], .partition = cells[2]};
        if (!isOfQos && owner.user.isEmpty())
            table.parents[owner.account] = cells[3];
        LimitValues& values = table.own[owner.target()];
        for (qsizetype index = 0; index < keys.size(); ++index)
            addLimitValue(values, keys[index], cells[fields.size() + index]);
    }
    return {};
}

Result<LimitTable> readLimitTable(FactSet& facts)
{
    DECK_LET(configuration, facts.get(runningConfiguration));
    if (!usesSlurmdbd(configuration))
        return fail(ErrorKind::BadInput,
                    Tr::tr("This cluster has no slurmdbd, so it has no QOS, accounts or limits on users."),
                    Tr::tr("The limits of partitions work without it."));
    LimitTable table{.cluster = configuration["ClusterName"]};
    DECK_TRY(readOwners(table, facts, {"qos"}, {"Name"}));
    // Without WOPLimits, an inherited limit would look like the association's own, and an undo would pin it.
    DECK_TRY(readOwners(table, facts, {"assoc", "where", "cluster=" + table.cluster, "WOPLimits"},
                        {"Account", "User", "Partition", "ParentName"}));
    return table;
}

} // namespace

std::optional<LimitOwner> LimitTable::sourceOf(LimitOwner owner, const QString& attribute) const
{
    // An association that has no such limit takes that of the account above it.
    const bool inherits = !owner.isQos() && attribute.startsWith("Max");
    for (qsizetype depth = 0; depth <= parents.size(); ++depth) {
        if (own.value(owner.target()).contains(attribute))
            return owner;
        owner = {.account = owner.user.isEmpty() ? parents.value(owner.account) : owner.account};
        if (!inherits || owner.account.isEmpty())
            break;
    }
    return std::nullopt;
}

SettingValue LimitTable::valueInForce(const LimitOwner& owner, const QString& attribute) const
{
    const std::optional<LimitOwner> source = sourceOf(owner, attribute);
    return source ? SettingValue(own[source->target()][attribute]) : std::nullopt;
}

constexpr Fact<LimitTable> limitTable{{"own-limits", Cost::Accounting}, readLimitTable};

// It is made before its limits are set, and removed after they are lifted.
constexpr SettingKind association{.key = "association",
                                  .of = SettingKind::Of::Cluster,
                                  .undo = SettingKind::Undo::SetsOldValue,
                                  .absence = SettingKind::Absence::IsAValue,
                                  .undoOrder = SettingKind::Order{41, 43},
                                  .objectsPerCommand = 1,
                                  .settlingTime = usualSettlingTime,
                                  .tookEffect = hasNewValue,
                                  .describe = [](const SettingValue& value) {
                                      return value ? Tr::tr("in account %1").arg(*value) : Tr::tr("does not exist");
                                  }};

const KindRegistration associationRegistration{association};

Result<> observeLimits(Observations& observations, const QList<Setting>& settings, FactSet& facts)
{
    for (const Setting& setting : settings) {
        if (setting.kind != kinds::limit && setting.kind != association)
            continue;
        DECK_LET(table, facts.get(limitTable));
        const LimitOwner owner = LimitOwner::named(setting.object);
        const auto values = table.own.constFind(owner.target());
        if (values == table.own.cend() && setting.kind == association)
            observations[setting] = {};
        else if (setting.kind == association)
            observations[setting] = {owner.user.isEmpty() ? table.parents[owner.account] : owner.account};
        else if (values != table.own.cend())
            observations[setting] = {values->contains(setting.attribute) ? SettingValue((*values)[setting.attribute])
                                                                         : std::nullopt};
    }
    return {};
}

Command accountingCommand(const Change& change)
{
    const LimitOwner owner = LimitOwner::named(change.setting.object);
    const QString cluster = change.setting.object.section(' ', 0, 0);
    QString entity = "qos";
    QStringList keys{"name=" + owner.qos};
    if (!owner.user.isEmpty()) {
        entity = "user";
        keys = {"name=" + owner.user, "account=" + owner.account, cluster};
    } else if (!owner.isQos()) {
        entity = "account";
        keys = {"name=" + owner.account, cluster};
    }
    QStringList words{"sacctmgr", "--immediate"};
    if (change.setting.kind == association && change.after) {
        words << "add" << entity << keys;
        if (owner.user.isEmpty())
            words << "parent=" + *change.after;
    } else {
        // Left out, the partition would match all of the user's associations in that account.
        if (!owner.user.isEmpty())
            keys << "partition=" + (owner.partition.isEmpty() ? R"("")" : owner.partition);
        if (change.setting.kind == association)
            words << "delete" << entity << "where" << keys;
        else
            words << "modify" << entity << "where" << keys << "set"
                  << limitAssignment(change.setting.attribute, change.after);
    }
    Command command = query(words);
    command.privileged = true;
    return command;
}

} // namespace deck::slurm
