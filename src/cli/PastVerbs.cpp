#include "base/HostList.h"
#include "base/Text.h"
#include "cli/Json.h"
#include "cli/Verbs.h"

#include "procedures/LookingBack.h"
#include "procedures/Retention.h"

namespace deck::cli {
namespace {

struct PastOptions {
    QString cluster;
    QString subject;
    QString until;
};

Result<Snapshot> snapshotAt(const Context& context, const PastOptions& options, const QString& when)
{
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    DECK_LET(zone, parseZone({}));
    DECK_LET(observed, context.history->observations.observed(profile.id));
    // A clock that was ahead for a while has left observations in the future.
    observed.removeIf([](const Period& period) { return period.from > QDateTime::currentDateTimeUtc(); });
    if (when.isEmpty() && !observed.isEmpty())
        return nodesAt(*context.history, profile.id, observed.last().until);
    DECK_LET(time, parsePast(when, zone));
    return nodesAt(*context.history, profile.id, time);
}

Result<> showPastNodes(Context& context, const PastOptions& options)
{
    DECK_LET(snapshot, snapshotAt(context, options, options.subject));
    context.reply = {{"seen", toJson(snapshot.time)}, {"nodes", toJson(snapshot.nodes)}};
    context.console.table(rowsOfNodes(snapshot.nodes));
    return {};
}

Result<> showDifferences(Context& context, const PastOptions& options)
{
    DECK_LET(before, snapshotAt(context, options, options.subject));
    DECK_LET(after, snapshotAt(context, options, options.until));
    context.console.say(Tr::tr("From %1 to %2").arg(formatTime(before.time), formatTime(after.time)));
    QJsonArray found;
    for (const NodeDifference& difference : differences(before.nodes, after.nodes)) {
        found << QJsonObject{
            {"nodes", toJson(difference.nodes)}, {"before", difference.before}, {"after", difference.after}};
        context.console.say(
            oneLine(QString("%1: %2 → %3").arg(foldHostList(difference.nodes), difference.before, difference.after)));
    }
    context.reply["changes"] = found;
    if (found.isEmpty())
        context.console.say(Tr::tr("Every node is as it was."));
    return {};
}

Result<> showTimeline(Context& context, const PastOptions& options)
{
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    DECK_LET(timeline, timelineOf(*context.history, profile.id, options.subject));
    if (timeline.isEmpty() || options.subject.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Nothing is recorded for a node named “%1”.").arg(options.subject));
    QJsonArray found;
    QList<QStringList> rows{{Tr::tr("TIME"), Tr::tr("WHAT")}};
    for (const Happening& happening : timeline) {
        found << QJsonObject{
            {"time", toJson(happening.time)}, {"kind", happeningKindKeys[happening.kind]}, {"text", happening.text}};
        rows.append({formatTime(happening.time), happening.text});
    }
    context.reply["timeline"] = found;
    context.console.table(rows);
    return {};
}

struct RetentionOptions {
    std::optional<int> days;
    bool yes = false;
};

Result<> showRetention(Context& context, const RetentionOptions& options)
{
    if (options.days) {
        const std::chrono::days wanted(*options.days);
        DECK_LET(loss, lossOfRetention(*context.history, wanted));
        if (!loss.isEmpty())
            DECK_TRY(context.confirmDeletion(loss, options.yes));
        DECK_TRY(setRetention(*context.history, wanted));
    }
    DECK_LET(retention, context.history->schedules.retention());
    context.reply["days"] = static_cast<int>(retention.count());
    context.console.say(retention.count() == 0
                            ? Tr::tr("Observations and jobs are kept for ever.")
                            : Tr::tr("Observations and jobs are kept for %1.").arg(formatDuration(retention)));
    return {};
}

} // namespace

void addPastVerbs(Syntax& root)
{
    Syntax past = root.group("past", Tr::tr("Look back at what was recorded"));
    const QString timeHelp = Tr::tr("Such as 2026-03-07T14:30, or 2h for that long ago");
    auto [nodes, nodesOptions] = past.clusterVerb("nodes", Tr::tr("List the nodes as they were"), showPastNodes);
    nodes.required("TIME", "", nodesOptions.subject, timeHelp);
    auto [changes, changesOptions] =
        past.clusterVerb("changes", Tr::tr("Say what has changed since then"), showDifferences);
    changes.required("TIME", "", changesOptions.subject, timeHelp);
    changes.option("--to", "TIME", changesOptions.until,
                   Tr::tr("Compare with this time instead of the latest observation"));
    auto [node, nodeOptions] = past.clusterVerb("node", Tr::tr("Show one node's timeline"), showTimeline);
    node.required("NODE", "", nodeOptions.subject, Tr::tr("Its name"));
    auto [retention, retentionOptions] =
        past.verb("retention", Tr::tr("Show or set how long the past is kept"), showRetention);
    retention.option("--days", retentionOptions.days, 0, 36'500, Tr::tr("0 keeps it for ever"));
    retention.flag("-y,--yes", retentionOptions.yes, Tr::tr("Do not ask before deleting older records"));
}

} // namespace deck::cli
