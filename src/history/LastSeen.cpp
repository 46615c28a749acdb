#include "history/LastSeen.h"

#include "history/Database.h"

#include <QDataStream>

namespace deck {
namespace {

// The fields below are those that lists show. Raise it when they, or an enum among them, change. The next poll replaces
// data of another layout.
constexpr int cacheLayout = 6;

auto fieldsOf(Node& n)
{
    return std::tie(n.name, n.state, n.schedulerState, n.offline, n.down, n.failing, n.queueless, n.reserved,
                    n.responding, n.reason, n.reasonAuthor, n.reasonTime, n.cores, n.coresInUse, n.memory.count,
                    n.memoryInUse.count, n.load, n.gpus, n.gpusInUse, n.features, n.queues, n.version, n.system,
                    n.bootTime, n.instances, n.note, n.devices, n.isOfflineByDesign, n.stateName, n.healthName);
}

auto fieldsOf(Job& j)
{
    return std::tie(j.id, j.array, j.tasks, j.name, j.user, j.account, j.queue, j.state, j.schedulerState, j.held,
                    j.reason, j.cores, j.nodeCount, j.nodes, j.priority, j.submitted, j.started, j.runTime, j.timeLimit,
                    j.spec, j.tasksByState, j.progress);
}

auto fieldsOf(JobSpec& s)
{
    return std::tie(s.directory, s.requestedNodes, s.dependency, s.requests, s.qos, s.memory, s.gpus, s.gpuType);
}

auto fieldsOf(Mebibytes& size)
{
    return std::tie(size.count);
}

auto fieldsOf(Device& device)
{
    return std::tie(device.name, device.type, device.count);
}

auto fieldsOf(Queue& q)
{
    return std::tie(q.name, q.state, q.schedulerState, q.isDefault, q.nodes, q.nodeCount, q.cores, q.timeLimit,
                    q.instances);
}

auto fieldsOf(QueueInstance& i)
{
    return std::tie(i.queue, i.host, i.letters, i.slotCount, i.slotsInUse, i.alarmReason, i.errorMessage);
}

auto fieldsOf(JobId& id)
{
    return std::tie(id.text);
}

auto fieldsOf(TaskRange& range)
{
    return std::tie(range.first, range.last, range.step);
}

template <typename Item>
QString partName()
{
    if constexpr (std::is_same_v<Item, Node>)
        return "nodes";
    else
        return std::is_same_v<Item, Job> ? "jobs" : "queues";
}

/// Reads or writes, as the stream was opened, so that one list of fields serves both.
class Archive {
public:
    Archive(QByteArray& bytes, QIODevice::OpenMode mode) : m_stream(&bytes, mode), m_reads(mode == QIODevice::ReadOnly)
    {
        m_stream.setVersion(QDataStream::Qt_6_4);
    }

    bool isSound() const { return m_stream.status() == QDataStream::Ok; }

    template <typename T>
    void pass(T& value)
    {
        if constexpr (requires { fieldsOf(value); })
            std::apply([this](auto&... fields) { (this->pass(fields), ...); }, fieldsOf(value));
        else if (m_reads)
            m_stream >> value;
        else
            m_stream << value;
    }

    void pass(Seconds& duration)
    {
        qint64 count = duration.count();
        pass(count);
        duration = Seconds(count);
    }

    template <typename T>
    void pass(std::optional<T>& value)
    {
        bool present = value.has_value();
        pass(present);
        if (present)
            pass(m_reads ? value.emplace() : *value);
    }

    template <typename T>
    void pass(Shared<T>& shared)
    {
        T value = *shared;
        pass(value);
        if (m_reads)
            shared = value;
    }

    template <typename T>
    void pass(QList<T>& list)
    {
        qint64 size = list.size();
        pass(size);
        for (qint64 index = 0; index < size && isSound(); ++index) {
            T item = m_reads ? T() : list.at(index);
            pass(item);
            if (m_reads)
                list << std::move(item);
        }
    }

    /// Of each item, only the fields in which it differs from the one before. Most jobs are much like their neighbours.
    template <typename Item>
    void passDifferences(QList<Item>& items)
    {
        qint64 size = items.size();
        pass(size);
        if (m_reads)
            items.reserve(std::min<qint64>(size, m_stream.device()->size()));
        Item last;
        for (qint64 index = 0; index < size && isSound(); ++index) {
            // Writing changes nothing, and a copy of each item would take longer than all the rest.
            Item& item = m_reads ? last : const_cast<Item&>(items.at(index));
            Item& before = m_reads || index == 0 ? last : const_cast<Item&>(items.at(index - 1));
            passChanged(fieldsOf(item), fieldsOf(before),
                        std::make_index_sequence<std::tuple_size_v<decltype(fieldsOf(item))>>());
            if (m_reads)
                items << item;
        }
    }

private:
    template <typename Fields, size_t... Place>
    void passChanged(const Fields& fields, const Fields& before, std::index_sequence<Place...>)
    {
        static_assert(sizeof...(Place) <= 32);
        quint32 changed = ((std::get<Place>(fields) == std::get<Place>(before) ? 0U : 1U << Place) | ...);
        pass(changed);
        const auto passAnew = [this](auto& field) {
            if (m_reads)
                field = {};
            pass(field);
        };
        (((changed >> Place & 1U) != 0 ? passAnew(std::get<Place>(fields)) : void()), ...);
    }

    QDataStream m_stream;
    bool m_reads;
};

} // namespace

template <typename Item>
Result<> LastSeen::save(ClusterId cluster, const QList<Item>& items)
{
    QByteArray bytes;
    QList<Item> shared = items;
    Archive(bytes, QIODevice::WriteOnly).passDifferences(shared);
    bytes = qCompress(bytes, 1);
    return m_database.write([&](Sql& sql) {
        sql.run("REPLACE INTO last_seen (cluster, part, time, layout, data) VALUES (?, ?, ?, ?, ?)",
                {qToUnderlying(cluster), partName<Item>(), sqlNow(), cacheLayout, bytes});
    });
}

template <typename Item>
Result<Seen<Item>> LastSeen::load(ClusterId cluster) const
{
    Seen<Item> seen;
    QByteArray bytes;
    DECK_TRY(m_database.read([&](Sql& sql) {
        QSqlQuery row = sql.run("SELECT time, data FROM last_seen WHERE cluster = ? AND part = ? AND layout = ?",
                                {qToUnderlying(cluster), partName<Item>(), cacheLayout});
        if (row.next()) {
            seen.time = timeFrom(row.value(0));
            bytes = qUncompress(row.value(1).toByteArray());
        }
    }));
    Archive archive(bytes, QIODevice::ReadOnly);
    archive.passDifferences(seen.items);
    return archive.isSound() ? seen : Seen<Item>();
}

template Result<> LastSeen::save(ClusterId, const QList<Node>&);
template Result<> LastSeen::save(ClusterId, const QList<Job>&);
template Result<> LastSeen::save(ClusterId, const QList<Queue>&);
template Result<Seen<Node>> LastSeen::load(ClusterId) const;
template Result<Seen<Job>> LastSeen::load(ClusterId) const;
template Result<Seen<Queue>> LastSeen::load(ClusterId) const;

} // namespace deck
