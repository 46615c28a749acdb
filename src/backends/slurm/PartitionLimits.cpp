#include "backends/slurm/PartitionLimits.h"

#include "backends/slurm/SlurmText.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

constexpr auto unlimited = "UNLIMITED";

QRegularExpressionMatch matchWhole(const char* pattern, const QString& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text);
}

bool meansUnlimited(const QString& value)
{
    return value == unlimited || value == "INFINITE" || value == "NONE";
}

std::optional<QString> normalCount(const QString& value, bool mayBeUnlimited)
{
    if (mayBeUnlimited && meansUnlimited(value))
        return unlimited;
    return matchWhole("[0-9]{1,7}", value).hasMatch() ? std::optional(QString::number(value.toInt())) : std::nullopt;
}

std::optional<QString> normalMemory(const QString& value, const QString& per)
{
    const std::optional<Mebibytes> size = meansUnlimited(value) ? Mebibytes() : parseSize(value);
    if (!size)
        return std::nullopt;
    return size->count == 0 ? QString("PerNode=") + unlimited : per + '=' + QString::number(size->count);
}

std::optional<QString> normalSharing(const QString& value)
{
    if (value == "YES" || value == "FORCE")
        return value + ":4";
    const bool valid = matchWhole("NO|EXCLUSIVE|YES:(?:[2-9]|[1-9][0-9]{1,3})|FORCE:[1-9][0-9]{0,3}", value).hasMatch();
    return valid ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<QString> normalTime(const QString& value)
{
    // Only with a unit at its end: Slurm would take a bare number for minutes.
    const bool hasUnit = !value.isEmpty() && value.back().isLetter();
    const Seconds span = hasUnit ? parseDuration(value.toLower()).value_or(0s) : parseClockSpan(value).value_or(0s);
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(span).count();
    if (minutes == 0 || span > 365 * 24h)
        return meansUnlimited(value) ? std::optional<QString>(unlimited) : std::nullopt;
    const QString days = minutes >= 1440 ? QString::number(minutes / 1440) + '-' : QString();
    return days + QTime(0, 0).addSecs(static_cast<int>(minutes % 1440) * 60).toString("HH:mm:ss");
}

QMap<QString, PartitionLimits> parsePartitionLimits(QStringView text)
{
    QMap<QString, PartitionLimits> partitions;
    for (const Record& record : oneLineRecords(text, u"PartitionName=")) {
        PartitionLimits& limits = partitions[record.text(u"PartitionName")];
        for (const QStringView key : {u"State", u"MaxTime", u"MaxNodes", u"MinNodes", u"OverSubscribe"})
            limits[key.toString()] = record.text(key);
        // Slurm 26.05 prints OverSubscribe=EXCLUSIVE in this way, and still takes the old word.
        if (record[u"Exclusive"] == u"NODE")
            limits["OverSubscribe"] = "EXCLUSIVE";
        if (record[u"Exclusive"] == u"TOPO")
            limits["Exclusive"] = "TOPO";
        limits["MaxMem"] = record[u"MaxMemPerCPU"].isEmpty() ? "PerNode=" + record.text(u"MaxMemPerNode")
                                                             : "PerCPU=" + record.text(u"MaxMemPerCPU");
    }
    return partitions;
}

QList<TunableField> fieldsOf(const PartitionLimits& limits)
{
    const auto memory = [&](const char* per) {
        return limits["MaxMem"].startsWith(per) ? limits["MaxMem"].section('=', 1) : QString();
    };
    return {
        {"State",
         limits["State"],
         Tr::tr("UP; DOWN starts no jobs; DRAIN accepts none; INACTIVE does neither"),
         {"UP", "DOWN", "DRAIN", "INACTIVE"}},
        {"MaxTime", limits["MaxTime"], Tr::tr("Minutes, H:MM:SS or D-HH:MM:SS, up to a year; or UNLIMITED")},
        {"MaxNodes", limits["MaxNodes"], Tr::tr("Nodes of one job, or UNLIMITED")},
        {"MinNodes", limits["MinNodes"], Tr::tr("Nodes of one job")},
        {"MaxMemPerNode", memory("PerNode"), Tr::tr("MiB, a size such as 64G, or UNLIMITED")},
        {"MaxMemPerCPU", memory("PerCPU"), Tr::tr("MiB or a size; replaces the memory limit per node")},
        {"OverSubscribe",
         limits["OverSubscribe"],
         Tr::tr("NO, EXCLUSIVE, or YES:N or FORCE:N for N jobs on a core"),
         {"NO", "EXCLUSIVE", "YES:4", "FORCE:4"}},
    };
}

Result<> applyEdit(PartitionLimits& limits, const Edit& edit)
{
    const QList<TunableField> fields = fieldsOf(limits);
    const auto field = std::ranges::find_if(fields, [&](const TunableField& candidate) {
        return candidate.name.compare(edit.name, Qt::CaseInsensitive) == 0;
    });
    if (field == fields.end()) {
        QStringList names;
        for (const TunableField& known : fields)
            names << known.name;
        return fail(ErrorKind::BadInput, Tr::tr("A partition has no limit “%1” that can be set here.").arg(edit.name),
                    Tr::tr("Choose from: %1.").arg(names.join(", ")));
    }

    const QString& name = field->name;
    if (name == "OverSubscribe" && limits.contains("Exclusive"))
        return fail(
            ErrorKind::BadInput,
            Tr::tr("This partition has Exclusive=TOPO, so Slurm does not show whether its OverSubscribe is EXCLUSIVE."),
            Tr::tr("ClusterDeck could not undo the change. Make it with scontrol, or in slurm.conf."));
    const QString value = edit.value.toUpper();
    std::optional<QString> normal;
    if (name == "State" && field->choices.contains(value))
        normal = value;
    else if (name == "MaxTime")
        normal = normalTime(value);
    else if (name.endsWith("Nodes"))
        normal = normalCount(value, name == "MaxNodes");
    else if (name.startsWith("MaxMem"))
        normal = normalMemory(value, name.sliced(6));
    else if (name == "OverSubscribe")
        normal = normalSharing(value);
    if (!normal)
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a value for %2.").arg(edit.value, name),
                    field->help + '.');
    // Lifting the memory limit that is not in use must not lift the other.
    if (!field->value.isEmpty() || !normal->endsWith(unlimited))
        limits[name.startsWith("MaxMem") ? "MaxMem" : name] = *normal;
    return {};
}

QString assignment(const QString& attribute, const QString& value)
{
    // scontrol prints UNLIMITED for memory, but takes only 0.
    return attribute == "MaxMem" ? attribute + QString(value).replace(unlimited, "0") : attribute + '=' + value;
}

} // namespace deck::slurm
