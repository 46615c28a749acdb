#include "schedulers/thresholds/ThresholdTuning.h"

#include "base/HostList.h"
#include "schedulers/thresholds/ThresholdForecast.h"

#include <cmath>

namespace deck::thresholds {
namespace {

constexpr int mostSlots = 9'999'999;
// A threshold is suggested this far beyond the worst value, for the load that the jobs themselves will add.
constexpr double headroom = 1.5;

/// The nearest of 1, 2, 5, 10, 20 and so on, upwards or downwards.
double roundNumber(double amount, bool upwards)
{
    const double decade = std::pow(10, std::floor(std::log10(std::max(amount, 0.01))));
    double below = decade;
    for (const int step : {1, 2, 5, 10}) {
        if (decade * step >= amount)
            return upwards || decade * step == amount ? decade * step : below;
        below = decade * step;
    }
    return amount;
}

double suggestedThreshold(const Resource& resource, double worst)
{
    const bool upwards = !resource.alarmsWhenLow();
    const double wanted = upwards ? worst * headroom : worst / headroom;
    const double unit =
        resource.type == Resource::Type::Memory ? std::pow(1024, std::floor(std::log2(std::max(wanted, 1.0)) / 10)) : 1;
    return roundNumber(wanted / unit, upwards) * unit;
}

} // namespace

QStringList ThresholdTuning::targets() const
{
    QStringList troubled;
    QStringList others;
    for (const QueueConfig& queue : m_site.queues) {
        QStringList hosts;
        bool holdsJobsBack = false;
        for (const InstanceLoad& load : m_site.instances) {
            if (load.instance.queue == queue.name) {
                hosts << load.instance.host;
                holdsJobsBack |= !load.instance.letters.isEmpty();
            }
        }
        QStringList& list = holdsJobsBack ? troubled : others;
        list << queue.name;
        for (const auto& [group, members] : m_site.hostGroups.asKeyValueRange()) {
            if (without(hosts, members).size() < hosts.size())
                list << queue.name + '@' + group;
        }
        for (const QString& host : sortedNaturally(hosts))
            list << queue.name + '@' + host;
    }
    return troubled + others;
}

Result<ThresholdTuning::Target> ThresholdTuning::resolve(const QString& target) const
{
    const auto unknown = [&] {
        return fail(ErrorKind::BadInput,
                    Tr::tr("The cluster has no queue, host group or queue instance “%1”.").arg(target),
                    Tr::tr("These exist: %1").arg(briefList(targets())));
    };
    const auto config = std::ranges::find(m_site.queues, target.section('@', 0, 0), &QueueConfig::name);
    if (config == m_site.queues.end())
        return unknown();

    Target found{*config, target.section('@', 1)};
    const bool isHost = !found.scope.isEmpty() && !found.scope.startsWith('@');
    for (const InstanceLoad& load : m_site.instances) {
        const QString& host = load.instance.host;
        const bool inScope = isHost ? host == found.scope || host.startsWith(found.scope + '.')
                                    : found.scope.isEmpty() || m_site.hostGroups.value(found.scope).contains(host);
        if (load.instance.queue == config->name && inScope)
            found.instances << load;
    }
    // "all.q@", from an unset shell variable, must not mean the whole queue.
    if (target.contains('@') &&
        (found.scope.isEmpty() || found.instances.isEmpty() || (isHost && found.instances.size() > 1)))
        return unknown();
    if (isHost)
        found.scope = found.instances.first().instance.host;
    return found;
}

QString ThresholdTuning::inheritedValue(const QueueConfig& config, const QString& attribute, const QString& scope) const
{
    const ScopedValues values = config.attributes.value(attribute);
    return values.value(m_site.sourceOf(values, scope));
}

Result<QList<TunableField>> ThresholdTuning::fields(const QString& target) const
{
    DECK_LET(found, resolve(target));
    QList<TunableField> all;
    const auto addThresholds = [&](const char* attribute, const QString& prefix, const QString& help) {
        QList<Edit> pairs = splitThresholds(inheritedValue(found.config, attribute, found.scope));
        if (pairs.isEmpty() && m_site.findResource("np_load_avg"))
            pairs << Edit{"np_load_avg", {}};
        for (const Edit& pair : pairs) {
            const Resource* resource = m_site.findResource(pair.name);
            const QString name = resource ? resource->name : pair.name;
            all << TunableField{prefix + name, pair.value, help.arg(name, resource ? resource->relation : "?")};
        }
    };
    addThresholds(loadAttribute, {}, Tr::tr("No jobs start while %1 %2 this value"));
    addThresholds(suspendAttribute, suspendPrefix, Tr::tr("Running jobs are suspended while %1 %2 this value"));
    all << TunableField{slotsAttribute, inheritedValue(found.config, slotsAttribute, found.scope),
                        Tr::tr("On each host")};
    return all;
}

QStringList ThresholdTuning::otherFields(const QString& /*target*/) const
{
    QStringList names;
    for (const Resource& resource : m_site.resources) {
        const auto isReported = [&](const InstanceLoad& load) {
            return resource.parse(load.values.value(resource.name)).has_value();
        };
        if (resource.name != slotsAttribute && std::ranges::any_of(m_site.instances, isReported))
            names << resource.name;
    }
    for (const QString& name : QStringList(names))
        names << suspendPrefix + name;
    return names;
}

std::optional<Suggestion> ThresholdTuning::suggest(const QString& target) const
{
    const Result<Target> found = resolve(target);
    if (!found)
        return std::nullopt;
    // An instance with an override of its own would not be helped.
    const ScopedValues values = found->config.attributes.value(loadAttribute);
    QList<InstanceLoad> governed = found->instances;
    governed.removeIf([&](const InstanceLoad& load) {
        return m_site.sourceOf(values, load.instance.host) != m_site.sourceOf(values, found->scope);
    });

    const Forecast present = compare(m_site, found->config, found->config, governed);
    for (const auto& [field, gauges] : present.gauges.asKeyValueRange()) {
        const Resource* resource = m_site.findResource(field.section(':', -1));
        if (!resource || resource->type == Resource::Type::Boolean || std::ranges::none_of(gauges, &Gauge::alarmAfter))
            continue;
        const auto [lowest, highest] = std::ranges::minmax(gauges, {}, &Gauge::value);
        const Gauge& worst = resource->alarmsWhenLow() ? lowest : highest;
        const QString value = resource->format(suggestedThreshold(*resource, worst.value));
        const auto amount = resource->parse(value);
        if (!amount || resource->isExceeded(worst.value, *amount))
            continue;

        QString reason = Tr::tr("%1 is %2 on %3, and the threshold is %4. A threshold of %5 clears the alarm, and "
                                "leaves room for the load that jobs add.")
                             .arg(field, resource->format(worst.value), worst.instance,
                                  resource->format(worst.threshold.value_or(0)), value);
        if (std::ranges::any_of(governed, [&](const InstanceLoad& load) {
                return load.instance.name() == worst.instance && load.instance.slotsInUse == 0;
            }))
            reason += ' ' + Tr::tr("This queue runs no job on that host, so the load comes from something else.");
        return Suggestion{{field, value}, reason};
    }
    return std::nullopt;
}

Result<> ThresholdTuning::applyEdit(QueueConfig& config, const QString& scope, const Edit& edit) const
{
    const auto store = [&](const char* attribute, const QString& value) {
        config.attributes[attribute][scope] = value;
        return Result<>();
    };
    if (edit.name == slotsAttribute) {
        DECK_LET(count, Resource{slotsAttribute, {}, Resource::Type::Integer}.validate(edit.value));
        if (count > mostSlots)
            return fail(ErrorKind::BadInput, Tr::tr("A host can have at most %L1 slots.").arg(mostSlots));
        return store(slotsAttribute, QString::number(static_cast<int>(count)));
    }

    const bool suspends = edit.name.startsWith(suspendPrefix);
    const char* attribute = suspends ? suspendAttribute : loadAttribute;
    const Resource* resource =
        m_site.findResource(suspends || edit.name.startsWith("load:") ? edit.name.section(':', 1) : edit.name);
    if (!resource)
        return fail(
            ErrorKind::BadInput, Tr::tr("The cluster has no resource for “%1”.").arg(edit.name),
            Tr::tr("Give a load value such as np_load_avg, a load value with the prefix “suspend:”, or slots."));
    const bool removes = edit.value.compare("none", Qt::CaseInsensitive) == 0;
    if (!removes)
        DECK_TRY(resource->validate(edit.value));

    // An override replaces the whole list, so a new one starts from the list that it hides.
    QList<Edit> pairs = splitThresholds(inheritedValue(config, attribute, scope));
    const auto existing =
        std::ranges::find_if(pairs, [&](const Edit& pair) { return m_site.findResource(pair.name) == resource; });
    if (existing == pairs.end() && removes)
        return {};
    if (existing == pairs.end())
        pairs << Edit{resource->name, edit.value};
    else if (removes)
        pairs.erase(existing);
    else
        existing->value = edit.value;
    return store(attribute, joinThresholds(pairs));
}

void ThresholdTuning::addChange(Forecast& forecast, const Target& target, const QueueConfig& after,
                                const QString& attribute) const
{
    const Setting setting{kinds::queueSetting, target.nameOf(target.scope), attribute};
    const Change change{setting, target.config.valueOf(setting), after.valueOf(setting)};
    if (change.before == change.after)
        return;
    forecast.changes << change;
    if (!change.before) {
        const QString source = m_site.sourceOf(target.config.attributes[attribute], target.scope);
        const Setting inherited{kinds::queueSetting, target.nameOf(source), attribute};
        forecast.changes << Change{inherited, target.config.valueOf(inherited), target.config.valueOf(inherited)};
        forecast.notes << Tr::tr("%1 gets its own %2, copied from %3, and will not follow later changes there.")
                              .arg(setting.object, attribute, inherited.object);
    }

    const ScopedValues values = after.attributes[attribute];
    QMap<QString, QStringList> hiddenBy;
    for (const InstanceLoad& load : target.instances) {
        if (const QString source = m_site.sourceOf(values, load.instance.host);
            source != target.scope && !source.isEmpty())
            hiddenBy[source] << load.instance.name();
    }
    for (const auto& [source, names] : hiddenBy.asKeyValueRange())
        forecast.warnings << Tr::tr("The override %1 [%2=%3] hides this change on %4. To change it there, edit %5.")
                                 .arg(attribute, source, values[source], briefList(names), target.nameOf(source));
}

Result<Forecast> ThresholdTuning::forecast(const QString& target, const QList<Edit>& edits) const
{
    return forecastWith(target, edits, {});
}

Result<Forecast> ThresholdTuning::forecastWith(const QString& target, const QList<Edit>& edits,
                                               const QList<Change>& remedies) const
{
    DECK_LET(found, resolve(target));
    QueueConfig after = found.config;
    for (const Edit& edit : edits)
        DECK_TRY(applyEdit(after, found.scope, edit));
    Forecast result = compare(m_site, found.config, after, found.instances, remedies);
    for (const char* attribute : {loadAttribute, suspendAttribute, slotsAttribute})
        addChange(result, found, after, attribute);
    return result;
}

Forecast ThresholdTuning::forecastOf(const QList<Change>& changes) const
{
    const Target queue = resolve(changes.first().setting.object.section('@', 0, 0)).value_or(Target());
    QueueConfig after = queue.config;
    for (const Change& change : changes) {
        ScopedValues& values = after.attributes[change.setting.attribute];
        if (const QString scope = change.setting.object.section('@', 1); change.after)
            values[scope] = *change.after;
        else
            values.remove(scope);
    }
    return compare(m_site, queue.config, after, queue.instances);
}

} // namespace deck::thresholds
