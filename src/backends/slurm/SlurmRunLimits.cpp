#include "backends/slurm/SlurmRunLimits.h"

#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmRequests.h"
#include "backends/slurm/SlurmText.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

struct TimeSetting {
    Seconds amount;
    QString name;
};

/// It points into the facts.
Record partitionNamed(FactSet& facts, const QString& name)
{
    const Result<QString>& text = facts.get(partitionText);
    const qsizetype start = text ? text->indexOf("PartitionName=" + name + ' ') : -1;
    Record record;
    if (start >= 0)
        record.addPairs(QStringView(*text).mid(start, text->indexOf('\n', start) - start));
    return record;
}

/// By "QOS=name" or "Account=name UserName=name", for those that have one.
Result<QHash<QString, Seconds>> readLongestWalls(FactSet& facts)
{
    static const QRegularExpression wall(
        R"((?sm)(?|^(QOS=[^(]+)|^ClusterName=\S+ (Account=\S+ UserName=[^(\s]*)).*?MaxWallPJ=(\d*))");
    DECK_LET(manager, facts.get(limitText));
    QHash<QString, Seconds> walls;
    for (const auto& match : wall.globalMatch(manager)) {
        if (match.capturedLength(2) > 0)
            walls[match.captured(1)] = match.capturedView(2).toInt() * 1min;
    }
    return walls;
}

constexpr Fact<QHash<QString, Seconds>> longestWalls{{"longest-walls", Cost::Controller}, readLongestWalls};

/// Of the partition's QOS, the job's QOS and the association, the first that has a limit counts.
std::optional<TimeSetting> accountingMaximum(FactSet& facts, const RunRecord& record, const Record& partition)
{
    const auto& configuration = facts.get(runningConfiguration);
    if (!configuration || !configuration->value("AccountingStorageEnforce").contains("limits"))
        return std::nullopt;
    const auto walls = facts.get(longestWalls).value_or(QHash<QString, Seconds>());
    for (const QString& qos : {partition.text(u"QoS"), record["QOS"]}) {
        if (walls.contains("QOS=" + qos))
            return TimeSetting{walls["QOS=" + qos], Tr::tr("the MaxWall of QOS %1").arg(qos)};
    }
    const QString association = QString("Account=%1 UserName=%2").arg(record["Account"], record["User"]);
    if (walls.contains(association))
        return TimeSetting{walls[association],
                           Tr::tr("the MaxWall of %1 in account %2").arg(record["User"], record["Account"])};
    return std::nullopt;
}

void addTimeLimit(FactSet& facts, EndedRun& run, const RunRecord& record)
{
    const Record partition = partitionNamed(facts, run.job.queue);
    const std::optional<Seconds> maxTime = parseTimeSpan(partition[u"MaxTime"]);
    const std::optional<Seconds> amount =
        record["Timelimit"] == "Partition_Limit" ? maxTime : parseTimeSpan(record["Timelimit"]);
    if (!amount)
        return;
    run.time = {.amount = *amount, .option = "--time"};
    if (run.ending != Ending::TimeLimit)
        return;
    if (run.runTime() + 1min < *amount) {
        run.ending = Ending::OtherLimit;
        run.remarks << Tr::tr("It timed out before its own limit of %1. Slurm does that when a reservation ends, or an "
                              "account has used up its minutes.")
                           .arg(formatDuration(*amount));
        return;
    }
    std::optional<TimeSetting> maximum = accountingMaximum(facts, record, partition);
    if (maxTime && (!maximum || *maxTime < maximum->amount))
        maximum = {*maxTime, Tr::tr("the MaxTime of partition %1").arg(run.job.queue)};
    if (maximum)
        run.time->most = maximum->amount;
    if (maximum && maximum->amount == *amount) {
        run.time->source = LimitSource::Maximum;
        run.time->setting = maximum->name;
    } else if (!record["AskedTime"].isEmpty()) {
        run.time->source = LimitSource::Request;
    } else if (parseTimeSpan(partition[u"DefaultTime"]) == amount) {
        run.time->source = LimitSource::Default;
        run.time->setting = Tr::tr("the DefaultTime of partition %1").arg(run.job.queue);
    } else if (!partition[u"PartitionName"].isEmpty()) {
        run.remarks << Tr::tr(
            "That limit matches none of the current defaults or maximums, so the job's script probably set it.");
    }
}

/// Names the setting if the job had what a job gets that asks for no memory. A partition's default replaces the
/// cluster's.
QString defaultMemoryOf(FactSet& facts, const FinishedJob& job, Mebibytes perNode)
{
    const Record partition = partitionNamed(facts, job.queue);
    const bool isOfPartition =
        partition[u"DefMemPerCPU"].toLongLong() > 0 || partition[u"DefMemPerNode"].toLongLong() > 0;
    const auto configuration = facts.get(runningConfiguration).value_or(QMap<QString, QString>());
    for (const QString key : {"DefMemPerCPU", "DefMemPerNode"}) {
        const qint64 value = (isOfPartition ? partition.text(key) : configuration[key]).toLongLong();
        const double units = key == "DefMemPerCPU" ? static_cast<double>(job.cores) / std::max(job.nodeCount, 1) : 1;
        if (value > 0 && qRound64(static_cast<double>(value) * units) == perNode.count)
            return isOfPartition ? Tr::tr("the %1=%2 of partition %3").arg(key, QString::number(value), job.queue)
                                 : Tr::tr("the %1=%2 of slurm.conf").arg(key, QString::number(value));
    }
    return {};
}

void addMemoryLimit(FactSet& facts, EndedRun& run, const RunRecord& record)
{
    const Mebibytes amount = memoryPerNodeIn(record["AllocTRES"]);
    if (amount.count == 0)
        return;
    run.memory = {.amount = amount, .source = LimitSource::Request, .option = "--mem"};
    if (!record["AskedMemory"].isEmpty())
        return;
    run.memory->setting = defaultMemoryOf(facts, run.job, amount);
    run.memory->source = run.memory->setting.isEmpty() ? LimitSource::Unknown : LimitSource::Default;
}

} // namespace

void addLimits(FactSet& facts, EndedRun& run, const RunRecord& record)
{
    addTimeLimit(facts, run, record);
    addMemoryLimit(facts, run, record);
}

} // namespace deck::slurm
