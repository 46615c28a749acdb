#include "backends/practice/PracticeState.h"

#include "backends/practice/PracticeCloud.h"
#include "backends/practice/PracticeGroup.h"
#include "backends/practice/PracticeWorld.h"
#include "base/Utc.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSaveFile>

namespace deck::practice {
namespace {

QDateTime timeFromJson(const QJsonValue& value)
{
    return QDateTime::fromMSecsSinceEpoch(value.toInteger(), utcZone);
}

QJsonObject toJson(const QMap<QString, Outage>& outages)
{
    QJsonObject json;
    for (const auto& [node, outage] : outages.asKeyValueRange())
        json[node] = QJsonObject{{"reason", outage.reason}, {"since", outage.since.toMSecsSinceEpoch()}};
    return json;
}

QMap<QString, Outage> outagesFrom(const QJsonObject& json)
{
    QMap<QString, Outage> outages;
    for (const QString& node : json.keys())
        outages[node] = {json[node]["reason"].toString(), timeFromJson(json[node]["since"])};
    return outages;
}

QJsonObject toJson(const QMap<QString, QString>& texts)
{
    QJsonObject json;
    for (const auto& [key, value] : texts.asKeyValueRange())
        json[key] = value;
    return json;
}

QMap<QString, QString> textsFrom(const QJsonObject& json)
{
    QMap<QString, QString> texts;
    for (const QString& key : json.keys())
        texts[key] = json[key].toString();
    return texts;
}

QJsonObject toJson(const CloudState& cloud)
{
    return {{"settings", toJson(cloud.settings)},
            {"disabled", QJsonArray::fromStringList(cloud.disabled)},
            {"failed_jobs", QJsonArray::fromStringList(cloud.failedJobs)}};
}

CloudState cloudFrom(const QJsonObject& json)
{
    if (json.isEmpty())
        return freshCloud();
    return {textsFrom(json["settings"].toObject()), json["disabled"].toVariant().toStringList(),
            json["failed_jobs"].toVariant().toStringList()};
}

QJsonObject toJson(const GroupState& group)
{
    QJsonArray instances;
    for (const GroupInstance& instance : group.instances)
        instances << QJsonArray{instance.number, static_cast<int>(instance.age.count()), instance.busy};
    return {{"size", QJsonArray{group.size.minimum, group.size.desired, group.size.maximum}},
            {"instances", instances},
            {"launches", group.launches}};
}

GroupState groupFrom(const QJsonObject& json)
{
    if (json.isEmpty())
        return freshGroup();
    GroupState group{{json["size"][0].toInt(), json["size"][1].toInt(), json["size"][2].toInt()}};
    group.launches = json["launches"].toInt();
    const QJsonArray instances = json["instances"].toArray();
    for (const QJsonValue item : instances)
        group.instances.append({item[0].toInt(), Seconds(item[1].toInt()), item[2].toBool()});
    return group;
}

} // namespace

QJsonObject toJson(const State& state)
{
    QJsonObject jobs;
    for (const auto& [name, job] : state.probeJobs.asKeyValueRange()) {
        jobs[name] = QJsonObject{{"submitted", job.submitted.toMSecsSinceEpoch()},
                                 {"tasks", job.sweepTasks},
                                 {"nodes", QJsonArray::fromStringList(job.nodes)},
                                 {"cancelled", job.cancelled}};
    }
    QJsonObject nice;
    for (const auto& [job, value] : state.nice.asKeyValueRange())
        nice[job] = value;
    return {{"nice", nice},
            {"values", toJson(state.values)},
            {"last_actions", toJson(state.lastActions)},
            {"queue_states", toJson(state.queueStates)},
            {"bad_node", state.badNode},
            {"offline", toJson(state.offline)},
            {"down", toJson(state.down)},
            {"jobs", jobs},
            {"cloud", toJson(state.cloud)},
            {"group", toJson(state.group)},
            {"stray", state.hasStray},
            {"deferrals", state.deferrals}};
}

State stateFrom(const QJsonObject& json)
{
    State state{json["bad_node"].toString(), outagesFrom(json["offline"].toObject()),
                outagesFrom(json["down"].toObject())};
    const QJsonObject jobs = json["jobs"].toObject();
    for (const QString& name : jobs.keys()) {
        const QJsonValue job = jobs[name];
        state.probeJobs[name] = {timeFromJson(job["submitted"]), job["tasks"].toInt(),
                                 job["nodes"].toVariant().toStringList(), job["cancelled"].toBool()};
    }
    state.cloud = cloudFrom(json["cloud"].toObject());
    for (const QString& job : json["nice"].toObject().keys())
        state.nice[job] = json["nice"][job].toInt();
    state.lastActions = textsFrom(json["last_actions"].toObject());
    state.queueStates = textsFrom(json["queue_states"].toObject());
    state.values = textsFrom(json["values"].toObject());
    state.hasStray = json["stray"].toBool(state.hasStray);
    state.deferrals = json["deferrals"].toInt(state.deferrals);
    state.group = groupFrom(json["group"].toObject());
    return state;
}

Result<State> StateFile::update(const std::function<void(State&)>& use) const
{
    const auto unusable = [this] {
        return fail(ErrorKind::Failed, Tr::tr("The practice cluster cannot keep its state in %1.").arg(m_path),
                    Tr::tr("Check the free space and the permissions there."));
    };
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(10'000))
        return unusable();

    QFile file(m_path);
    const QJsonObject stored = QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.readAll() : "").object();
    file.close();
    State state = stored.contains("bad_node") ? stateFrom(stored) : freshState();
    if (use)
        use(state);

    if (const QJsonObject json = toJson(state); json != stored) {
        QSaveFile saved(m_path);
        if (!saved.open(QFile::WriteOnly) || saved.write(QJsonDocument(json).toJson()) < 0 || !saved.commit())
            return unusable();
    }
    return state;
}

} // namespace deck::practice
