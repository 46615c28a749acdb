#include "schedulers/thresholds/ThresholdForecast.h"

#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::thresholds {
namespace {

int freeSlots(const Standing& standing, const QueueInstance& instance)
{
    return standing.isClosed() ? 0 : std::max(standing.slotCount - instance.slotsInUse, 0);
}

QString slotsText(int count)
{
    return Tr::tr("%Ln slot(s)", nullptr, count);
}

QString inWords(const Standing& standing, const QueueInstance& instance)
{
    QStringList parts;
    if (!standing.loadAlarms.isEmpty() && !instance.isUnreachable())
        parts << Tr::tr("a: load alarm (%1)").arg(standing.loadAlarms.join(", "));
    if (!standing.suspendAlarms.isEmpty())
        parts << Tr::tr("A: suspend alarm (%1)").arg(standing.suspendAlarms.join(", "));
    static const QRegularExpression endOfClause("[,，]");
    QString letters = instance.otherLetters().remove('c');
    if (standing.ambiguous)
        letters += 'c';
    for (const QChar letter : std::as_const(letters))
        parts << QString(letter) + ": " + explainStateLetter(letter).section(endOfClause, 0, 0);
    return parts.isEmpty() ? Tr::tr("open, %1 free").arg(slotsText(freeSlots(standing, instance))) : parts.join("; ");
}

Effect::Direction directionOf(const Standing& before, const Standing& after, const QueueInstance& instance)
{
    if (!before.ambiguous && after.ambiguous)
        return Effect::Direction::Blocked;
    if (before.isClosed() != after.isClosed())
        return after.isClosed() ? Effect::Direction::Blocked : Effect::Direction::Freed;
    if (const int gain = freeSlots(after, instance) - freeSlots(before, instance); gain != 0)
        return gain < 0 ? Effect::Direction::Blocked : Effect::Direction::Freed;
    return after.isAlarmed() || !instance.otherLetters().isEmpty() ? Effect::Direction::StaysBlocked
                                                                   : Effect::Direction::Unchanged;
}

/// The numeric thresholds that apply to a host, by the name of their field.
QMap<QString, std::pair<const Resource*, double>> thresholdsOn(const Site& site, const QueueConfig& config,
                                                               const QString& host)
{
    QMap<QString, std::pair<const Resource*, double>> found;
    for (const auto& [attribute, prefix] : {std::pair{loadAttribute, QString()}, {suspendAttribute, suspendPrefix}}) {
        const ScopedValues values = config.attributes.value(attribute);
        for (const Edit& pair : splitThresholds(values.value(site.sourceOf(values, host)))) {
            const Resource* resource = site.findResource(pair.name);
            if (const auto amount = resource ? resource->parse(pair.value) : std::nullopt)
                found[prefix + resource->name] = {resource, *amount};
        }
    }
    return found;
}

void addGauges(Forecast& forecast, const Site& site, const QueueConfig& before, const QueueConfig& after,
               const InstanceLoad& load)
{
    const auto present = thresholdsOn(site, before, load.instance.host);
    const auto proposed = thresholdsOn(site, after, load.instance.host);
    auto either = present;
    either.insert(proposed);
    for (const auto& [field, watched] : either.asKeyValueRange()) {
        const Resource& resource = *watched.first;
        const auto value = resource.parse(load.values.value(resource.name));
        if (!value || load.instance.isUnreachable())
            continue;
        Gauge gauge{load.instance.name(), *value};
        if (present.contains(field))
            gauge.threshold = present[field].second;
        if (proposed.contains(field))
            gauge.proposed = proposed[field].second;
        gauge.alarmAfter = gauge.proposed && resource.isExceeded(*value, *gauge.proposed);
        forecast.gauges[field] << gauge;
    }
}

QList<Obstacle> obstaclesAmong(const QList<InstanceLoad>& instances)
{
    QMap<QChar, QList<QueueInstance>> byLetter;
    for (const InstanceLoad& load : instances) {
        for (const QChar letter : load.instance.otherLetters())
            byLetter[letter] << load.instance;
    }
    QList<Obstacle> obstacles;
    for (const auto& [letter, affected] : byLetter.asKeyValueRange()) {
        Obstacle obstacle;
        QStringList names;
        for (const QueueInstance& instance : affected) {
            names << instance.name();
            if (letter == 'd')
                obstacle.remedy << Change{{kinds::queueDisabled, instance.name()}, "", std::nullopt};
            else if (letter == 'E')
                obstacle.remedy << Change{{kinds::queueError, instance.name()}, instance.errorMessage, std::nullopt};
        }
        if (!obstacle.remedy.isEmpty())
            obstacle.kind = letter == 'd' ? Obstacle::Kind::Disabled : Obstacle::Kind::InError;
        obstacle.text = Tr::tr("Changing a threshold does not clear state %1 of %2: %3.")
                            .arg(letter, briefList(names), explainStateLetter(letter));
        if (letter == 'u')
            obstacle.text += ' ' + Tr::tr("Check the host, and start sge_execd on it.");
        obstacles << obstacle;
    }
    return obstacles;
}

/// The instances that each kind of consequence falls on.
struct Tally {
    QStringList alarmed, leaving, entering, suspending, ambiguous, limitedByHost;
    int slotsFreed = 0;
    int slotsBehindOtherStates = 0;

    void add(const QueueInstance& instance, const Standing& before, const Standing& after)
    {
        const auto note = [&](QStringList& list, bool applies) {
            if (applies)
                list << instance.name();
        };
        note(alarmed, before.isAlarmed() && !instance.isUnreachable());
        note(leaving, before.isAlarmed() && !after.isClosed());
        note(entering, !before.isAlarmed() && after.isAlarmed());
        note(suspending, before.suspendAlarms.isEmpty() && !after.suspendAlarms.isEmpty() && instance.slotsInUse > 0);
        note(ambiguous, !before.ambiguous && after.ambiguous);
        note(limitedByHost, after.isLimitedByHost);
        (instance.otherLetters().isEmpty() ? slotsFreed : slotsBehindOtherStates) +=
            freeSlots(after, instance) - freeSlots(before, instance);
    }

    QString summary(bool edited) const
    {
        if (!edited)
            return alarmed.isEmpty() ? Tr::tr("No queue instance is in alarm.")
                                     : Tr::tr("In alarm: %1.").arg(briefList(alarmed));
        QStringList sentences;
        if (!leaving.isEmpty())
            sentences << Tr::tr("This clears the alarm on %1.").arg(briefList(leaving));
        if (!entering.isEmpty())
            sentences << Tr::tr("This raises an alarm on %1.").arg(briefList(entering));
        if (sentences.isEmpty())
            sentences << Tr::tr("No queue instance enters or leaves alarm.");
        if (slotsFreed != 0)
            sentences << (slotsFreed > 0 ? Tr::tr("The change frees %1.") : Tr::tr("The change takes away %1."))
                             .arg(slotsText(std::abs(slotsFreed)));
        if (slotsBehindOtherStates > 0)
            sentences << Tr::tr("The change frees %1 in queue instances that are also blocked by another state, such "
                                "as disabled. Clear that state too, so that jobs can start there.")
                             .arg(slotsText(slotsBehindOtherStates));
        return sentences.join(' ');
    }
};

} // namespace

Forecast compare(const Site& site, const QueueConfig& before, const QueueConfig& after,
                 const QList<InstanceLoad>& instances, const QList<Change>& remedies)
{
    const QList<Setting> remedied = settingsOf(remedies);
    const QSet<Setting> lifted(remedied.begin(), remedied.end());
    Forecast forecast;
    Tally tally;
    for (const InstanceLoad& load : instances) {
        const Standing now = assess(site, before, load);
        const Standing then = assess(site, after, load);
        QueueInstance repaired = load.instance;
        if (lifted.contains({kinds::queueDisabled, repaired.name()}))
            repaired.letters.remove('d');
        if (lifted.contains({kinds::queueError, repaired.name()}))
            repaired.letters.remove('E');
        const bool isOpened = repaired.letters != load.instance.letters && repaired.otherLetters().isEmpty();
        tally.add(repaired, now, then);
        // Its free slots were out of reach before.
        tally.slotsFreed += isOpened ? freeSlots(now, repaired) : 0;
        forecast.effects << Effect{repaired.name(), inWords(now, load.instance), inWords(then, repaired),
                                   isOpened && !then.isClosed() ? Effect::Direction::Freed
                                                                : directionOf(now, then, repaired)};
        addGauges(forecast, site, before, after, load);
    }
    std::ranges::stable_sort(forecast.effects, {}, &Effect::direction);
    forecast.summary = tally.summary(before.attributes != after.attributes || !remedies.isEmpty());
    forecast.slotsFreed = tally.slotsFreed;
    forecast.obstacles = obstaclesAmong(instances);
    if (!tally.limitedByHost.isEmpty())
        forecast.notes << Tr::tr("Not all slots of %1 can be used, because the host has a limit of its own. "
                                 "Change “slots” in its complex_values with “qconf -me HOST”.")
                              .arg(briefList(tally.limitedByHost));
    if (!tally.suspending.isEmpty())
        forecast.warnings << Tr::tr("This would suspend jobs that are running on %1.").arg(briefList(tally.suspending));
    if (!tally.ambiguous.isEmpty())
        forecast.warnings << Tr::tr("Two host groups would override the same setting on %1, which then takes no jobs.")
                                 .arg(briefList(tally.ambiguous));
    return forecast;
}

} // namespace deck::thresholds
