#include "model/Tuning.h"

namespace deck {
namespace {

QSet<QString> freedBy(const Forecast& forecast)
{
    QSet<QString> subjects;
    for (const Effect& effect : forecast.effects) {
        if (effect.direction == Effect::Direction::Freed)
            subjects << effect.subject;
    }
    return subjects;
}

/// Both may free an array, and differ in how many of its tasks.
bool freesMore(const Forecast& one, const Forecast& other)
{
    return one.tasksFreed > other.tasksFreed || !freedBy(other).contains(freedBy(one));
}

} // namespace

QList<Change> Tuning::inSafeOrder(QList<Change> changes) const
{
    if (changes.size() < 2)
        return changes;
    const QList<Change> all = changes;
    const Forecast ofAll = forecastOf(all);
    std::stable_partition(changes.begin(), changes.end(), [&](const Change& change) {
        QList<Change> others = all;
        others.removeOne(change);
        return change.before != change.after && freesMore(forecastOf(others), ofAll);
    });
    return changes;
}

QStringList Tuning::excessesOf(const Job& job) const
{
    QStringList excesses;
    for (const QString& queue : job.queues()) {
        for (const Effect& effect : forecast(queue, {}).value_or(Forecast()).effects) {
            if (effect.subject == job.id.text)
                excesses << effect.now;
        }
    }
    return excesses;
}

} // namespace deck
