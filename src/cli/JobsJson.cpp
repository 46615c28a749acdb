#include "cli/JobsJson.h"

#include "cli/Json.h"

#include <QJsonDocument>

namespace deck::cli {
namespace {

class MemberWriter {
public:
    template <typename Value>
    void add(QByteArrayView key, const Value& value)
    {
        text.append('"').append(key).append("\":", 2);
        write(value);
        text += ',';
    }

    QByteArray text;

private:
    void write(const QString& value)
    {
        if (!std::ranges::all_of(value, [](QChar c) { return c >= u' ' && c <= u'~' && c != u'"' && c != u'\\'; }))
            return write(QJsonValue(value));
        text += '"';
        const qsizetype start = text.size();
        text.resize(start + value.size());
        std::ranges::transform(value, text.begin() + start, &QChar::toLatin1);
        text += '"';
    }
    void write(const QJsonValue& value)
    {
        text += QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    }
    void write(qint64 number) { text += QByteArray::number(number); }
    void write(int number) { write(qint64{number}); }
    void write(bool truth) { text += truth ? "true" : "false"; }
    void write(Seconds duration) { write(static_cast<qint64>(duration.count())); }
    void write(const JobId& id) { write(id.text); }
    void write(Mebibytes size) { write(size.count); }

    void write(const QDateTime& time)
    {
        std::optional<QString>& known = m_times[time.toSecsSinceEpoch()];
        if (!known && time.isValid())
            known = toJson(time).toString();
        write(known);
    }

    template <typename Value>
    void write(const std::optional<Value>& value)
    {
        if (value)
            write(*value);
        else
            text += "null";
    }

    QHash<qint64, std::optional<QString>> m_times;
};

} // namespace

QByteArray jobsAsJson(const QList<Job>& jobs)
{
    MemberWriter json;
    json.text.reserve(jobs.size() * 500);
    json.text += '[';
    for (const Job& job : jobs) {
        json.text += json.text.size() > 1 ? ",{" : "{";
        json.add("id", job.id);
        json.add("array", job.array);
        json.add("tasks", job.taskCount());
        json.add("name", job.name);
        json.add("state", stateKey(job, jobStateKeys));
        json.add("scheduler_state", job.schedulerState);
        json.add("held", job.held);
        json.add("reason", job.reason);
        json.add("user", job.user);
        json.add("account", job.account);
        json.add("queue", job.queue);
        json.add("cores", job.cores);
        json.add("node_count", job.nodeCount);
        json.add("nodes", job.nodes);
        json.add("priority", job.priority);
        json.add("submitted", job.submitted);
        json.add("started", job.started);
        if (job.ended.isValid())
            json.add("ended", job.ended);
        json.add("run_time", job.runTime);
        json.add("time_limit", job.timeLimit);
        json.add("directory", job.spec->directory);
        json.add("qos", job.spec->qos);
        json.add("memory_mib", job.spec->memory);
        json.add("gpus", job.spec->gpus);
        if (!job.spec->gpuType.isEmpty())
            json.add("gpu_type", job.spec->gpuType);
        QJsonObject counts;
        for (const auto& [state, count] : job.tasksByState.asKeyValueRange())
            counts[jobStateKeys[state]] = count;
        if (!counts.isEmpty())
            json.add("tasks_by_state", QJsonValue(counts));
        json.text.back() = '}';
    }
    return std::move(json.text += ']');
}

QJsonObject toJson(const Job& job)
{
    return QJsonDocument::fromJson(jobsAsJson({job}))[0].toObject();
}

} // namespace deck::cli
