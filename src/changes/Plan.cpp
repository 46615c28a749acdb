#include "changes/Plan.h"

#include "base/HostList.h"
#include "base/Text.h"

#include <QSet>

namespace deck {
namespace {

Result<QList<Step>> stepsFor(const Cluster& cluster, const QList<Change>& changes)
{
    QList<Step> steps;
    for (const QList<Change>& alike : groupAlike(changes)) {
        const int perStep = alike.first().setting.kind->objectsPerCommand;
        DECK_LET(controller, cluster.controllerOf(alike.first().setting));
        for (qsizetype first = 0; first < alike.size(); first += perStep) {
            DECK_LET(command, controller->commandFor(alike.mid(first, perStep)));
            steps << Step{command, alike.mid(first, perStep)};
        }
    }
    return steps;
}

} // namespace

QList<Change> Plan::everyChange() const
{
    QList<Change> changes = assumptions;
    for (const Step& step : steps)
        changes += step.changes;
    QSet<Setting> seen;
    changes.removeIf([&](const Change& change) {
        const bool isRepeat = seen.contains(change.setting);
        seen << change.setting;
        return isRepeat;
    });
    return changes;
}

QString Plan::commandLine(const Step& step, Wrappers wrappers) const
{
    if (wrappers == Wrappers::Hidden && !step.essence.isEmpty())
        return oneLine(step.essence);
    // A diff says more than the script that applies it.
    const qsizetype longest = diff.isEmpty() ? 2000 : 60;
    const QString text = oneLine(step.command.text());
    const QString prompt = step.command.parameters ? "PS> " : "$ ";
    return prompt + (step.command.privileged && cluster.sudo ? "sudo -n " : "") + text.left(longest) +
           (text.size() > longest ? Tr::tr("… (%L1 more characters)").arg(text.size() - longest) : QString());
}

Result<Plan> makePlan(const Cluster& cluster, const QList<Change>& changes, Plan outline)
{
    QList<Change> forward;
    QList<Change> backward;
    for (const Change& change : changes) {
        (change.before == change.after ? outline.assumptions : forward) << change;
        if (change.before != change.after && change.canBeUndone())
            backward << change.inverse();
    }
    DECK_LET(steps, stepsFor(cluster, forward));
    DECK_LET(inverse, stepsFor(cluster, backward));
    for (const Step& step : steps) {
        const QString caution = cluster.scheduler->forgets(step.changes.first().setting);
        if (!caution.isEmpty() && outline.notes.filter(caution).isEmpty())
            outline.notes << caution;
    }
    outline.cluster = cluster.profile;
    outline.steps = steps;
    outline.inverse = inverse;
    return outline;
}

Result<Plan> makeWeighedPlan(const Cluster& cluster, const QList<Change>& changes, Plan outline, const Stop& stop)
{
    DECK_LET(cautions, cluster.weigh(changes, stop));
    outline.notes += cautions.notes;
    outline.warnings += cautions.warnings;
    outline.diff += cautions.diff;
    outline.notes.removeDuplicates();
    outline.warnings.removeDuplicates();
    return makePlan(cluster, changes, std::move(outline));
}

Result<Step> makeStep(const Cluster& cluster, const QList<Change>& changes, const QList<Change>& conditions)
{
    DECK_LET(controller, cluster.controllerOf(changes.first().setting));
    DECK_LET(command, controller->commandFor({changes.first()}));
    return Step{command, changes, conditions};
}

Result<> checkWritable(const ClusterProfile& cluster)
{
    if (cluster.readOnly)
        return fail(ErrorKind::Refused, Tr::tr("%1 is read-only, so nothing was changed.").arg(cluster.name),
                    Tr::tr("To allow changes, use Edit Cluster, or “cluster edit --no-read-only”."));
    return {};
}

Result<> checkStillWritable(const Cluster& cluster)
{
    DECK_TRY(checkWritable(cluster.profile));
    DECK_LET(stored, cluster.history->clusters.find(cluster.profile.id));
    return checkWritable(stored);
}

Result<> checkViewIsComplete(const Cluster& cluster, const Plan& plan, const Stop& stop)
{
    // Handing a node that went down back to the scheduler ends nothing.
    const auto isFinal = [](const Step& step) {
        const Change first = step.changes.value(0);
        const bool handsBack =
            first.setting.kind == kinds::nodeDown && first.before && first.after && first.before != first.after;
        return !step.canBeUndone() && !handsBack;
    };
    if (std::ranges::none_of(plan.steps, isFinal))
        return {};
    DECK_LET(hidden, cluster.scheduler->read(fact::blindSpot, stop));
    if (hidden.isEmpty())
        return {};
    return fail(
        ErrorKind::Refused,
        Tr::tr("Nothing was changed: this cannot be undone, and ClusterDeck cannot see all that it may affect."),
        hidden);
}

Result<> checkUnchanged(const Cluster& cluster, const QList<Change>& changes, const Stop& stop)
{
    if (changes.isEmpty())
        return {};
    DECK_LET(observations, cluster.observe(settingsOf(changes), stop));
    return checkUnchanged(changes, observations);
}

Result<> checkUnchanged(const QList<Change>& changes, const Observations& observations)
{
    QList<Change> moved;
    QStringList vanished;
    QStringList started;
    for (const Change& change : changes) {
        const auto now = observations.constFind(change.setting);
        if (now != observations.cend() && now->isFrozen && change.before != change.after)
            started << change.setting.object;
        else if (now == observations.cend())
            vanished << change.setting.object;
        else if (now->value != change.before)
            moved << Change{change.setting, change.before, now->value};
    }
    QStringList differences = describe(moved);
    if (!vanished.isEmpty())
        differences << Tr::tr("%1: no longer on the cluster").arg(briefList(vanished));
    if (!started.isEmpty())
        differences << Tr::tr("Job %1 has started.").arg(briefList(started));
    if (differences.isEmpty())
        return {};
    return fail(ErrorKind::Stale,
                Tr::tr("The cluster has changed since the plan was made:\n%1").arg(firstOf(differences, 12).join('\n')),
                Tr::tr("Look at the new state, and make the plan again if you still want it."));
}

QString describe(const Plan& plan, Wrappers wrappers)
{
    QStringList lines;
    QStringList adopted;
    for (const Handover& handover : plan.handovers) {
        const auto sets = [&](const Step& step) { return settingsOf(step.changes).contains(handover.change.setting); };
        if (std::ranges::none_of(plan.steps, sets))
            adopted << handover.change.setting.object;
    }
    if (!adopted.isEmpty())
        lines << "  " + Tr::tr("No command is needed for %1. Only the operations log changes.").arg(briefList(adopted));
    for (const QString& line : plan.diff)
        lines << "  " + oneLine(QString(line).remove('\r'));
    int number = 0;
    for (const Step& step : plan.steps) {
        const QString purpose = step.purpose.isEmpty() ? plan.title : step.purpose;
        const QString what = step.changes.isEmpty() ? purpose : describe(step.changes).join("; ");
        lines << QString("  %1. %2").arg(QString::number(++number), what) +
                     (step.canBeUndone() ? QString() : "  " + Tr::tr("[CANNOT BE UNDONE]"))
              << "     " + plan.commandLine(step, wrappers);
    }
    if (!plan.inverse.isEmpty())
        lines << Tr::tr("To reverse it:");
    for (const Step& step : plan.inverse)
        lines << "     " + plan.commandLine(step);
    if (!plan.fileLines.isEmpty())
        lines << Tr::tr("To be put in a file by hand:");
    for (const QString& line : plan.fileLines)
        lines << "     " + printable(line);
    if (!lines.isEmpty() && !plan.notes.isEmpty())
        lines << QString();
    for (const QString& note : plan.notes)
        lines << oneLine(note);
    for (const QString& warning : plan.warnings)
        lines << Tr::tr("WARNING: %1").arg(oneLine(warning));
    return lines.join('\n');
}

} // namespace deck
