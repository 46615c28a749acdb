#include "backends/slurm/SlurmQueues.h"

#include "backends/slurm/SlurmText.h"
#include "base/HostList.h"
#include <QRegularExpression>

namespace deck::slurm {
namespace {

QHash<QString, int> reservedCoresIn(const QString& line)
{
    static const QRegularExpression share(R"(NodeName=(\S+) CoreIDs=([\d,-]+))");
    QHash<QString, int> cores;
    for (const auto& match : share.globalMatch(line)) {
        for (const TaskRange& range : parseTaskRanges(match.capturedView(2)))
            cores[match.captured(1)] += range.size();
    }
    return cores;
}

bool isPlainReservation(const Record& record)
{
    static const QStringList plainFlags{"MAINT", "IGNORE_JOBS", "OVERLAP", "SPEC_NODES", "ALL_NODES"};
    const auto isSet = [&](QStringView key) { return !record[key].isEmpty(); };
    const std::initializer_list<QStringView> options{u"Groups",        u"Licenses",    u"Features",
                                                     u"PartitionName", u"BurstBuffer", u"CoreIDs",
                                                     u"MaxStartDelay", u"Comment",     u"QOS"};
    return std::ranges::none_of(options, isSet) && without(record.list(u"Flags"), plainFlags).isEmpty();
}

} // namespace

Result<QList<Queue>> parsePartitions(QStringView text)
{
    static const QHash<QStringView, QueueState> states{{u"UP", QueueState::Open},
                                                       {u"DRAIN", QueueState::Closed},
                                                       {u"DOWN", QueueState::Stopped},
                                                       {u"INACTIVE", QueueState::Inactive}};
    QList<Queue> queues;
    for (const Record& record : oneLineRecords(text, u"PartitionName=")) {
        queues << Queue{
            .name = record.text(u"PartitionName"),
            .state = states.value(record[u"State"], QueueState::Other),
            .schedulerState = record.text(u"State"),
            .isDefault = record[u"Default"] == u"YES",
            .nodes = record.text(u"Nodes"),
            .nodeCount = record[u"TotalNodes"].toInt(),
            .cores = record[u"TotalCPUs"].toInt(),
            .timeLimit = parseTimeSpan(record[u"MaxTime"]),
        };
    }
    if (queues.isEmpty() && !text.contains(u"No partitions in the system"))
        return unreadable("scontrol", text);
    return queues;
}

QStringList parsePreemptingPartitions(QStringView text, const QString& preemptType)
{
    if (preemptType.isEmpty() || preemptType.endsWith("none"))
        return {};
    const QList<Record> partitions = oneLineRecords(text, u"PartitionName=");
    QStringList names;
    for (const Record& partition : partitions) {
        const auto isVictim = [&](const Record& other) {
            return other[u"PreemptMode"] != u"OFF" &&
                   other[u"PriorityTier"].toInt() < partition[u"PriorityTier"].toInt();
        };
        // Under the other plugins it depends on the job's QOS, in any partition.
        if (!preemptType.endsWith("partition_prio") || std::ranges::any_of(partitions, isVictim))
            names << partition.text(u"PartitionName");
    }
    return names;
}

Result<QList<Reservation>> parseReservations(QStringView text)
{
    QList<Reservation> reservations;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (!line.startsWith(u"ReservationName="))
            continue;
        Record record;
        record.addPairs(line);
        reservations << Reservation{
            .name = record.text(u"ReservationName"),
            .nodes = record.text(u"Nodes"),
            .start = parseTime(record[u"StartTime"]),
            .end = parseTime(record[u"EndTime"]),
            .users = record.list(u"Users"),
            .flags = record.list(u"Flags"),
            .accounts = record.list(u"Accounts"),
            .coresByNode = reservedCoresIn(line.toString()),
            .isPlain = isPlainReservation(record),
        };
    }
    if (reservations.isEmpty() && !text.contains(u"No reservations in the system"))
        return unreadable("scontrol", text);
    return reservations;
}

} // namespace deck::slurm
