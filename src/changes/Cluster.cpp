#include "changes/Cluster.h"
#include "changes/JobPresence.h"
#include "changes/Strays.h"
#include "changes/TimeLimits.h"

namespace deck {

namespace {

/// Back ends report a node under the setting without a timer.
void deriveForTimers(Observations& observations, const QList<Setting>& settings)
{
    for (const Setting& setting : settings) {
        const Setting plain{setting.kind, setting.object};
        if (setting.resumeTime().isValid() && observations.contains(plain))
            observations.insert(setting, observations.value(plain));
    }
}

} // namespace

Result<Controllable*> Cluster::controllerOf(const Setting& setting) const
{
    if (setting.provider.text.isEmpty())
        return scheduler.get();
    for (const std::shared_ptr<ScalingProvider>& provider : scaling) {
        if (provider->id() == setting.provider)
            return provider.get();
    }
    return fail(ErrorKind::Refused, Tr::tr("%1 is no longer set up to reach that scaling group.").arg(profile.name),
                Tr::tr("Restore the cluster's autoscaling settings first."));
}

Result<Observations> Cluster::observe(const QList<Setting>& settings, const Stop& stop) const
{
    QHash<Controllable*, QList<Setting>> shares;
    QList<Setting> ofStrays;
    QList<Setting> ofPresence;
    for (const Setting& setting : settings) {
        DECK_LET(controller, controllerOf(setting));
        if (setting.kind == kinds::process || setting.kind == kinds::strayLoad)
            ofStrays << setting;
        else if (setting.kind == kinds::jobRun || setting.kind == kinds::jobQueued)
            ofPresence << setting;
        else
            shares[controller] << setting;
    }
    DECK_LET(observations, ofStrays.isEmpty() ? Observations() : observeStrays(*scheduler, ofStrays, stop));
    DECK_LET(presence, ofPresence.isEmpty() ? Observations() : observePresence(*scheduler, ofPresence, stop));
    observations.insert(presence);
    for (const auto& [controller, share] : shares.asKeyValueRange()) {
        // Each looks for itself, so that none rests on what another read some time ago.
        FactSet facts = scheduler->facts(stop);
        DECK_LET(seen, controller->observe(share, facts));
        observations.insert(seen);
    }

    deriveForTimers(observations, settings);
    return observations;
}

Result<Cautions> Cluster::weigh(const QList<Change>& changes, const Stop& stop) const
{
    QList<Change> real = changes;
    real.removeIf([](const Change& change) { return change.before == change.after; });
    FactSet facts = scheduler->facts(stop);
    DECK_LET(cautions, weighTimeLimits(real, facts));
    DECK_LET(own, scheduler->weigh(real, facts));
    return cautions += own;
}

Result<QList<ScalingGroup>> Cluster::scalingGroups(const Stop& stop) const
{
    FactSet facts = scheduler->facts(stop);
    return scalingGroupsIn(facts);
}

Result<QList<ScalingGroup>> Cluster::scalingGroupsIn(FactSet& facts) const
{
    QList<ScalingGroup> all;
    for (const std::shared_ptr<ScalingProvider>& provider : scaling) {
        DECK_LET(groups, provider->groups(facts));
        all += groups;
    }
    return all;
}

ScalingProvider& Cluster::providerOf(const ScalingGroup& group) const
{
    return **std::ranges::find(scaling, group.providerId, &ScalingProvider::id);
}

} // namespace deck
