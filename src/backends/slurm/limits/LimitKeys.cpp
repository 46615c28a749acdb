#include "backends/slurm/limits/LimitKeys.h"

#include "backends/slurm/PartitionLimits.h"
#include "backends/slurm/SlurmNeeds.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// The same for all the ways in which sacctmgr lets a key be written.
QString plainLimitName(const QString& name)
{
    static const QList<std::pair<QString, QString>> synonyms{
        {"peruser", "pu"},        {"peraccount", "pa"},   {"perjob", ""},      {"duration", ""},
        {"submitjobs", "submit"}, {"fairshare", "share"}, {"shares", "share"}, {"pernode", "pn"}};
    QString plain = name.toLower();
    for (const auto& [word, replacement] : synonyms)
        plain.replace(word, replacement);
    return plain;
}

bool liftsLimit(const QString& value)
{
    return QStringList{"-1", noValue, "unlimited", "infinite"}.contains(value, Qt::CaseInsensitive);
}

std::optional<QString> normalLimit(const LimitKey& key, const QString& resource, const QString& value)
{
    static const QRegularExpression count(R"(\A[0-9]{1,9}\z)");
    static const QRegularExpression amount(R"(\A[0-9]{1,15}\z)");
    if (key.type == LimitKey::Type::Time)
        return normalTime(value.toUpper());
    if (key.type == LimitKey::Type::Shares && value.compare("parent", Qt::CaseInsensitive) == 0)
        return "parent";
    if (const std::optional<Mebibytes> size = parseSize(value); size && resource == "mem")
        return QString::number(size->count);
    if (!value.contains(resource.isEmpty() ? count : amount))
        return std::nullopt;
    return QString::number(value.toLongLong());
}

Result<> setLimit(LimitValues& values, const LimitKey& key, const QString& resource, const QString& value)
{
    const QString attribute = (key.name + ' ' + resource).trimmed();
    if (liftsLimit(value) && key.type == LimitKey::Type::Shares) {
        values[attribute] = "1";
    } else if (liftsLimit(value)) {
        values.remove(attribute);
    } else if (const std::optional<QString> normal = normalLimit(key, resource, value)) {
        values[attribute] = *normal;
    } else {
        return fail(
            ErrorKind::BadInput, Tr::tr("“%1” is not a value for %2.").arg(value, attribute),
            Tr::tr("Give a whole number, a time such as 2-00:00:00, or a size such as 64G. “none” lifts a limit."));
    }
    return {};
}

Result<> setResourceLimits(LimitValues& values, const LimitKey& key, const QString& list, const QStringList& resources)
{
    if (liftsLimit(list)) {
        values.removeIf([&](const auto& entry) { return entry.key().startsWith(key.name + ' '); });
        return {};
    }
    for (const QString& pair : list.split(',')) {
        const QString resource = pair.section('=', 0, 0).trimmed().toLower();
        if (!resources.contains(resource))
            return fail(
                ErrorKind::BadInput, Tr::tr("“%1” does not name a resource that this cluster tracks.").arg(pair),
                Tr::tr("Write it like %1=cpu=8. AccountingStorageTRES has: %2.").arg(key.name, resources.join(", ")));
        DECK_TRY(setLimit(values, key, resource, pair.section('=', 1).trimmed()));
    }
    return {};
}

} // namespace

LimitOwner LimitOwner::named(const QString& target)
{
    const auto part = [&](const QString& key) {
        return QRegularExpression("(?:^| )" + key + R"(=(.*?)(?= \w+=|$))").match(target).captured(1);
    };
    // The accounting keeps the names of QOS and accounts in lower case.
    return {.qos = part("qos").toLower(),
            .account = part("account").toLower(),
            .user = part("user"),
            .partition = part("partition")};
}

QString LimitOwner::target() const
{
    if (isQos())
        return "qos=" + qos;
    return "account=" + account + (user.isEmpty() ? "" : " user=" + user) +
           (partition.isEmpty() ? "" : " partition=" + partition);
}

QString LimitOwner::title() const
{
    if (isQos())
        return Tr::tr("QOS %1").arg(qos);
    return user.isEmpty() ? Tr::tr("account %1").arg(account) : Tr::tr("user %1 in account %2").arg(user, account);
}

QList<LimitKey> limitKeys()
{
    using enum LimitKey::Type;
    using enum LimitKey::Of;
    return {{"MaxJobs", "MaxJobs", Count, Association, Tr::tr("Running jobs of each user")},
            {"MaxJobsPU", "MaxJobsPU", Count, Qos, Tr::tr("Running jobs of each user")},
            {"MaxSubmitJobs", "MaxSubmitJobs", Count, Association, Tr::tr("Running and waiting jobs of each user")},
            {"MaxSubmitJobsPU", "MaxSubmitJobsPU", Count, Qos, Tr::tr("Running and waiting jobs of each user")},
            {"MaxTRESPU", "MaxTRESPU", Resources, Qos, Tr::tr("For each user at once")},
            {"MaxTRES", "MaxTRESPJ", Resources, Both, Tr::tr("For one job")},
            {"MaxWall", "MaxWallPJ", Time, Both, Tr::tr("Time limit of one job")},
            {"GrpJobs", "GrpJobs", Count, Both, Tr::tr("Running jobs, all together")},
            {"GrpTRES", "GrpTRES", Resources, Both, Tr::tr("For all running jobs together")},
            {"Fairshare", "", Shares, Association, Tr::tr("Shares, or “parent”")},
            {"GrpSubmitJobs", "GrpSubmitJobs", Count, Both, Tr::tr("Running and waiting jobs, all together")},
            {"GrpTRESMins", "GrpTRESMins", Resources, Both, Tr::tr("A budget, in minutes of use")},
            {"GrpTRESRunMins", "GrpTRESRunMins", Resources, Both,
             Tr::tr("Remaining minutes of all running jobs, added up")},
            {"GrpWall", "GrpWall", Time, Both, Tr::tr("A budget of run time")},
            {"MaxJobsPA", "MaxJobsPA", Count, Qos, Tr::tr("Running jobs of each account")},
            {"MaxSubmitJobsPA", "MaxSubmitJobsPA", Count, Qos, Tr::tr("Running and waiting jobs of each account")},
            {"MaxTRESPA", "MaxTRESPA", Resources, Qos, Tr::tr("For each account at once")},
            {"MaxTRESPerNode", "MaxTRESPN", Resources, Both, Tr::tr("For one job on each node")},
            {"MaxTRESMins", "MaxTRESMinsPJ", Resources, Both, Tr::tr("Minutes of use by one job")},
            {"MinTRES", "MinTRESPJ", Resources, Qos, Tr::tr("The least that a job must ask for")}};
}

LimitKey keyOfAttribute(const QString& attribute)
{
    const QList<LimitKey> keys = limitKeys();
    const auto found = std::ranges::find(keys, attribute.section(' ', 0, 0), &LimitKey::name);
    return found == keys.end() ? LimitKey() : *found;
}

void addLimitValue(LimitValues& values, const LimitKey& key, const QString& text)
{
    if (key.type != LimitKey::Type::Resources) {
        if (!text.isEmpty())
            values[key.name] = text;
        return;
    }
    for (const QString& pair : text.split(',', Qt::SkipEmptyParts))
        values[key.name + ' ' + pair.section('=', 0, 0)] = QString::number(qRound64(amountFrom(pair.section('=', 1))));
}

Result<> applyLimitEdit(LimitValues& values, const LimitOwner& owner, const Edit& edit, const QStringList& resources)
{
    QList<LimitKey> keys = limitKeys();
    keys.removeIf([&](const LimitKey& key) { return !key.isOf(owner); });
    QStringList names;
    for (const LimitKey& key : std::as_const(keys)) {
        names << key.name;
        if (plainLimitName(key.name) != plainLimitName(edit.name.section(' ', 0, 0)))
            continue;
        if (key.type != LimitKey::Type::Resources)
            return setLimit(values, key, {}, edit.value);
        const QString resource = edit.name.section(' ', 1);
        return setResourceLimits(values, key, resource.isEmpty() ? edit.value : resource + '=' + edit.value, resources);
    }
    return fail(ErrorKind::BadInput,
                Tr::tr("“%1” is not a limit that can be set here for %2.").arg(edit.name, owner.title()),
                Tr::tr("Choose from: %1.").arg(names.join(", ")));
}

QString limitAssignment(const QString& attribute, const SettingValue& value)
{
    return QString(attribute).replace(' ', '=') + '=' + value.value_or("-1");
}

} // namespace deck::slurm
