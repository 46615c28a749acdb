#include "backends/practice/PracticeEdits.h"

#include "base/Utc.h"
#include "model/JobEdit.h"
#include "model/ReservationValue.h"

namespace deck::practice {
namespace {

constexpr auto bootKey = "boot";

QString keyOfValue(const QString& kind, const QString& object, const QString& attribute = {})
{
    return kind + '|' + attribute + '|' + object;
}

QString keyOfValue(const Setting& setting)
{
    const Kind kind = setting.kind == kinds::reservationEnd ? Kind(kinds::reservation) : setting.kind;
    return keyOfValue(kind.key(), setting.object, setting.attribute);
}

QString editedValue(const State& state, const Job& job, JobField field, const QString& otherwise)
{
    return state.values.value(keyOfValue({kinds::jobField, job.id.text, jobFieldKeys[field]}), otherwise);
}

} // namespace

bool isKeptAsValue(Kind kind)
{
    return kind == kinds::jobTimeLimit || kind == kinds::jobField || kind == kinds::reservation ||
           kind == kinds::reservationEnd;
}

Command commandToKeep(const QList<Change>& alike)
{
    Command command{{"practice", "edit", alike.first().after.value_or(QString())}};
    for (const Change& change : alike)
        command.words << keyOfValue(change.setting);
    return command;
}

bool runEdit(State& state, const QStringList& words)
{
    const QString verb = words.value(1);
    if (verb == "edit") {
        for (const QString& key : words.mid(3))
            state.values[key] = words.value(2);
    }
    if (verb == "reboot") {
        for (const QString& node : words.mid(2)) {
            const qint64 boot =
                std::max(QDateTime::currentSecsSinceEpoch(), bootTimeOf(state, node).toSecsSinceEpoch() + 60);
            state.values[keyOfValue(bootKey, node)] = QString::number(boot);
        }
    }
    return verb == "edit" || verb == "reboot";
}

QList<Job> afterEdits(const State& state, const QList<Job>& jobs)
{
    const auto isEdited = [&](const Job& task) { return !state.values.keys().filter('|' + task.id.text).isEmpty(); };
    QList<Job> result;
    for (const Job& job : jobs) {
        const QList<Job> tasks = state.values.isEmpty() ? QList<Job>() : expandArrays({job});
        const QList<Job> parts = std::ranges::any_of(tasks, isEdited) ? tasks : QList{job};
        for (Job task : parts) {
            task.queue = editedValue(state, task, JobField::Queue, task.queue);
            task.account = editedValue(state, task, JobField::Account, task.account);
            if (const auto limit = state.values.constFind(keyOfValue({kinds::jobTimeLimit, task.id.text}));
                limit != state.values.cend())
                task.timeLimit = limit->isEmpty() ? std::nullopt : std::optional(Seconds(limit->toLongLong()));
            result << task;
        }
    }
    return result;
}

QList<Reservation> reservationsOf(const State& state)
{
    const QString prefix = keyOfValue({kinds::reservation});
    const QDateTime start = QDate::currentDate().addDays(3).startOfDay().addSecs(Seconds(8h).count());
    QMap<QString, QString> values{
        {prefix + "firmware-update",
         valueOf({{}, "node[01-16]", start, start.addSecs(Seconds(4h).count()), {"root"}, {"maintenance"}})}};
    values.insert(state.values);
    QList<Reservation> reservations;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        if (!key.startsWith(prefix) || value.isEmpty())
            continue;
        reservations << reservationIn(value);
        reservations.last().name = key.sliced(prefix.size());
    }
    return reservations;
}

QDateTime bootTimeOf(const State& state, const QString& node)
{
    const QString boot = state.values.value(keyOfValue(bootKey, node));
    return boot.isEmpty() ? QDate::currentDate().addDays(-10).startOfDay().toUTC()
                          : QDateTime::fromSecsSinceEpoch(boot.toLongLong(), utcZone);
}

void observeEdits(Observations& observations, const QList<Setting>& settings, const State& state,
                  const QList<Job>& jobs)
{
    if (hasKind(settings, kinds::jobTimeLimit) || hasKind(settings, kinds::jobField)) {
        for (const Job& job : expandArrays(jobs)) {
            observations[{kinds::jobTimeLimit, job.id.text}] = {job.timeLimit ? QString::number(job.timeLimit->count())
                                                                              : QString("")};
            const QMap<JobField, QString> values{{JobField::Memory, editedValue(state, job, JobField::Memory, "4096M")},
                                                 {JobField::Queue, job.queue},
                                                 {JobField::Account, job.account}};
            for (const auto& [field, value] : values.asKeyValueRange())
                observations[{kinds::jobField, job.id.text, jobFieldKeys[field]}] = {.value = value,
                                                                                     .isFrozen = !job.isWaiting()};
        }
    }
    for (const Setting& setting : settings) {
        if (setting.kind != kinds::reservation && setting.kind != kinds::reservationEnd)
            continue;
        const QList<Reservation> all = reservationsOf(state);
        const auto found = std::ranges::find(all, setting.object, &Reservation::name);
        observations[setting] = {found == all.end() ? std::nullopt : SettingValue(valueOf(*found))};
    }
}

} // namespace deck::practice
