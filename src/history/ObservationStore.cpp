#include "history/ObservationStore.h"

#include "history/Database.h"
#include "model/Sample.h"

namespace deck {
namespace {

constexpr qint64 totalsBucket = Milliseconds(5min).count();

/// Each holds a figure times the milliseconds for which it stood.
QStringList totalsColumns()
{
    return QStringList{"observed", "cores", "in_service", "in_use", "running", "waiting"} +
           nodeStateKeys.all().replaceInStrings("-", "_") +
           QStringList{"gpus_observed", "gpus", "gpus_in_use", "memory", "memory_in_use"};
}

void addTotals(Sql& sql, qint64 cluster, const Sample& sample, qint64 from, qint64 until)
{
    QList<qint64> figures{1, sample.cores, sample.coresInService, sample.coresInUse, sample.running, sample.waiting};
    for (const NodeState state : nodeStateKeys.values())
        figures << sample.nodes.value(state);
    figures << 1 << sample.gpus << sample.gpusInUse << sample.memory.count << sample.memoryInUse.count;
    QList<QVariantList> rows;
    for (qint64 start = from / totalsBucket * totalsBucket; start < until; start += totalsBucket) {
        rows.append({cluster, start});
        for (const qint64 figure : figures)
            rows.last() << figure * (std::min(start + totalsBucket, until) - std::max(start, from));
    }
    sql.addTo("totals", {"cluster", "start"}, totalsColumns(), rows);
}

void addPollTo(Sql& sql, ClusterId cluster, Snapshot poll)
{
    if (std::ranges::any_of(std::as_const(poll.nodes), &Node::isOfflineByDesign))
        poll.nodes.removeIf([](const Node& node) { return node.isOfflineByDesign; });
    const qint64 id = qToUnderlying(cluster);
    const qint64 time = poll.time.toMSecsSinceEpoch();
    QSqlQuery latest =
        sql.run("SELECT start, until FROM observations WHERE cluster = ? AND start <= ? ORDER BY start DESC LIMIT 1",
                {id, time});
    const qint64 until = latest.next() ? latest.value(1).toLongLong() : 0;
    if (time <= until)
        return;
    const bool followsGap = Milliseconds(time - until) > longestObservedPause;
    // A lone poll stands for a millisecond, so that it has a weight.
    const qint64 start = followsGap ? time : latest.value(0).toLongLong();
    const qint64 end = std::max(time, start + 1);
    latest.finish();
    sql.run("INSERT OR REPLACE INTO observations VALUES (?, ?, ?)", {id, start, end});
    addTotals(sql, id, sampleOf(poll), std::max(start, until), end);
    NodeLog(sql, cluster).add(poll, followsGap);
}

} // namespace

Averages Averages::of(const Sample& sample)
{
    Averages mean{.observed = 1ms,
                  .cores = 1.0 * sample.cores,
                  .coresInService = 1.0 * sample.coresInService,
                  .coresInUse = 1.0 * sample.coresInUse,
                  .running = 1.0 * sample.running,
                  .waiting = 1.0 * sample.waiting,
                  .gpusObserved = 1ms,
                  .gpus = 1.0 * sample.gpus,
                  .gpusInUse = 1.0 * sample.gpusInUse,
                  .memory = static_cast<double>(sample.memory.count) / 1024,
                  .memoryInUse = static_cast<double>(sample.memoryInUse.count) / 1024};
    for (const auto& [state, number] : sample.nodes.asKeyValueRange())
        mean.nodes[state] = number;
    return mean;
}

Result<> ObservationStore::add(ClusterId cluster, const QList<Snapshot>& polls)
{
    return m_database.write([&](Sql& sql) {
        for (const Snapshot& poll : polls)
            addPollTo(sql, cluster, poll);
    });
}

Result<> ObservationStore::add(ClusterId cluster, const QList<GroupSample>& samples)
{
    QList<QVariantList> rows;
    for (const GroupSample& sample : samples)
        rows.append({qToUnderlying(cluster), sample.time.toMSecsSinceEpoch() / totalsBucket * totalsBucket,
                     sample.group, sample.live, sample.idle});
    return m_database.write(
        [&](Sql& sql) { sql.runForEach("INSERT OR REPLACE INTO group_samples VALUES (?, ?, ?, ?, ?)", rows); });
}

Result<QList<Period>> ObservationStore::observed(ClusterId cluster, const std::optional<Period>& within) const
{
    const qint64 from = within ? within->from.toMSecsSinceEpoch() : 0;
    const qint64 until = within ? within->until.toMSecsSinceEpoch() : std::numeric_limits<qint64>::max();
    return m_database.read([&](Sql& sql) {
        QSqlQuery rows = sql.run("SELECT max(start, ?), min(until, ?) FROM observations WHERE cluster = ? AND until > "
                                 "? AND start < ? ORDER BY start",
                                 {from, until, qToUnderlying(cluster), from, until});
        QList<Period> periods;
        while (rows.next())
            periods.append({timeFrom(rows.value(0)), timeFrom(rows.value(1))});
        return periods;
    });
}

Result<Snapshot> ObservationStore::at(ClusterId cluster, const QDateTime& time) const
{
    const qint64 wanted = time.toMSecsSinceEpoch();
    return m_database.read([&](Sql& sql) {
        const QVariant seen = sql.value("SELECT min(until, ?) FROM observations WHERE cluster = ? AND start <= ? AND "
                                        "until >= ? ORDER BY start DESC LIMIT 1",
                                        {wanted, qToUnderlying(cluster), wanted, wanted - totalsBucket});
        return seen.isNull() ? Snapshot() : Snapshot{timeFrom(seen), NodeLog(sql, cluster).nodesAt(seen.toLongLong())};
    });
}

Result<QList<NodeEvent>> ObservationStore::events(ClusterId cluster, const Period& period, const QString& node) const
{
    return m_database.read([&](Sql& sql) { return NodeLog(sql, cluster).events(period, node); });
}

Result<QList<Averages>> ObservationStore::averages(ClusterId cluster, const QList<Period>& steps) const
{
    return m_database.read([&](Sql& sql) {
        QSqlQuery row = sql.prepare("SELECT total(" + totalsColumns().join("), total(") +
                                    ") FROM totals WHERE cluster = ? AND start >= ? AND start < ?");
        QList<Averages> found;
        for (const Period& step : steps) {
            const qint64 from = step.from.toMSecsSinceEpoch();
            sql.execute(row, {qToUnderlying(cluster), found.isEmpty() ? from / totalsBucket * totalsBucket : from,
                              step.until.toMSecsSinceEpoch()});
            if (!row.next())
                break;
            int column = 0;
            const double observed = row.value(column).toDouble();
            const auto next = [&] { return row.value(++column).toDouble() / std::max(observed, 1.0); };
            // The buckets at its edges may reach beyond a step.
            found.append(
                {std::min(Milliseconds(qRound64(observed)), step.length()), next(), next(), next(), next(), next()});
            Averages& mean = found.last();
            for (const NodeState state : nodeStateKeys.values())
                mean.nodes[state] = next();
            mean.gpusObserved = Milliseconds(qRound64(row.value(++column).toDouble()));
            for (double* figure : {&mean.gpus, &mean.gpusInUse, &mean.memory, &mean.memoryInUse})
                *figure =
                    row.value(++column).toDouble() / static_cast<double>(std::max(mean.gpusObserved, 1ms).count());
            mean.memory /= 1024;
            mean.memoryInUse /= 1024;
        }
        return found;
    });
}

Result<QList<GroupSample>> ObservationStore::groupSamples(ClusterId cluster, const Period& period) const
{
    return m_database.read([&](Sql& sql) {
        QSqlQuery rows =
            sql.run("SELECT time, name, live, idle FROM group_samples WHERE cluster = ? AND time >= ? AND time < ? "
                    "ORDER BY time",
                    {qToUnderlying(cluster), period.from.toMSecsSinceEpoch(), period.until.toMSecsSinceEpoch()});
        QList<GroupSample> samples;
        while (rows.next())
            samples.append(
                {timeFrom(rows.value(0)), rows.value(1).toString(), rows.value(2).toInt(), rows.value(3).toInt()});
        return samples;
    });
}

Result<> ObservationStore::setAccountedEvents(ClusterId cluster, const QList<AccountedEvent>& events)
{
    QList<QVariantList> rows;
    for (const AccountedEvent& event : events)
        rows.append({qToUnderlying(cluster), event.node, event.period.from.toMSecsSinceEpoch(),
                     event.period.until.toMSecsSinceEpoch(), nodeStateKeys[event.state], event.reason, event.cores,
                     event.nodes, event.gpus});
    return m_database.write([&](Sql& sql) {
        sql.run("DELETE FROM accounted_events WHERE cluster = ?", {qToUnderlying(cluster)});
        sql.runForEach("INSERT INTO accounted_events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows);
    });
}

Result<QList<AccountedEvent>> ObservationStore::accountedEvents(ClusterId cluster) const
{
    return m_database.read([&](Sql& sql) {
        QSqlQuery rows = sql.run("SELECT node, start, until, state, reason, cores, nodes, gpus FROM accounted_events "
                                 "WHERE cluster = ? ORDER BY start",
                                 {qToUnderlying(cluster)});
        QList<AccountedEvent> events;
        while (rows.next())
            events.append({.node = rows.value(0).toString(),
                           .period = {timeFrom(rows.value(1)), timeFrom(rows.value(2))},
                           .state = nodeStateKeys.find(rows.value(3).toString()).value_or(NodeState::Other),
                           .reason = rows.value(4).toString(),
                           .cores = rows.value(5).toInt(),
                           .nodes = rows.value(6).toInt(),
                           .gpus = rows.value(7).toInt()});
        return events;
    });
}

Result<QDateTime> ObservationStore::lastBefore(const QDateTime& time) const
{
    const qint64 limit = time.toMSecsSinceEpoch();
    return m_database.read([&](Sql& sql) {
        return timeFrom(sql.value("SELECT max(min(until, ?)) FROM observations WHERE start < ?", {limit, limit}));
    });
}

Result<> ObservationStore::forgetBefore(const QDateTime& time)
{
    const qint64 limit = time.toMSecsSinceEpoch();
    return m_database.write([&](Sql& sql) {
        sql.run("DELETE FROM observations WHERE until <= ?", {limit});
        sql.run("DELETE FROM accounted_events WHERE until <= ?", {limit});
        sql.run("UPDATE OR REPLACE observations SET start = ? WHERE start < ?", {limit, limit});
        const QString ofAnyCluster = " WHERE cluster IN (SELECT id FROM clusters) AND ";
        sql.run("DELETE FROM totals" + ofAnyCluster + "start < ?", {limit});
        sql.run("DELETE FROM group_samples" + ofAnyCluster + "time < ?", {limit});
        sql.run("DELETE FROM node_usage" + ofAnyCluster + "time < ?", {limit - Milliseconds(2h).count()});
        // Each node keeps the state that it was in at that time.
        sql.run(R"(DELETE FROM node_events WHERE (node, time) IN (
                       SELECT node, time FROM nodes CROSS JOIN node_events ON node = id
                           AND time < (SELECT max(time) FROM node_events WHERE node = id AND time <= ?)))",
                {limit});
    });
}

} // namespace deck
