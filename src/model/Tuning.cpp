#include "model/Tuning.h"

#include <numeric>

namespace deck {
namespace {

QSet<QString> freedBy(const Forecast& forecast)
{
    QSet<QString> subjects;
    for (const Effect& effect : forecast.effects) {
        if (effect.direction == Effect::Direction::Freed || effect.direction == Effect::Direction::Uncertain)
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

std::optional<Effect> Forecast::effectOn(const JobId& job) const
{
    const auto found = std::ranges::find(effects, job.text, &Effect::subject);
    return found == effects.end() ? std::nullopt : std::optional(*found);
}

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

Edit Tuning::editThatFrees(const QString& target, const Raise& raise) const
{
    // Every scheduler takes a value of this size.
    constexpr qint64 highest = 999'999'999;
    const auto effectOf = [&](qint64 amount) {
        return forecast(target, {raise.to(amount)}).value_or(Forecast()).effectOn(raise.job);
    };
    const std::optional<Effect> atBest = effectOf(highest);
    const auto isEnough = [&](qint64 amount) {
        const std::optional<Effect> effect = effectOf(amount);
        // Another limit may hold the job back, however high this one is.
        return !effect || effect->tasksAdmitted >= raise.tasks || (atBest && effect->after == atBest->after);
    };
    qint64 tooLow = raise.least - 1;
    qint64 enough = raise.least;
    while (enough < highest && !isEnough(enough))
        tooLow = std::exchange(enough, std::min(2 * enough + 1, highest));
    if (enough >= highest)
        return raise.to(raise.least);
    while (enough - tooLow > 1) {
        const qint64 middle = std::midpoint(tooLow, enough);
        (isEnough(middle) ? enough : tooLow) = middle;
    }
    return raise.to(enough);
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
