#include "base/Text.h"
#include "cli/Context.h"
#include "cli/Json.h"
#include "cli/Verbs.h"
#include "procedures/Collecting.h"
#include "reports/Output.h"
#include "reports/alerts/Monitors.h"
#include "wiring/Post.h"

namespace deck::cli {
namespace {

struct CollectOptions {
    QString cluster;
    bool once = false;
    std::optional<Seconds> interval;
    QString prometheusFile;
};

/// Sends the alerts and writes the Prometheus file. It diagnoses only if one of them needs that. Returns the problems.
QStringList tellOthers(Context& context, const ClusterProfile& profile, const Result<Cluster>& cluster,
                       const CollectOptions& options)
{
    std::optional<alerts::Look> seen;
    const auto look = [&] {
        if (!seen)
            seen = alerts::lookAt(cluster, context.console.stop);
        return *seen;
    };
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Result<alerts::Outcome> outcome = alerts::judge(*context.history, profile, look, alertSenders(), now);
    QStringList problems = outcome ? outcome->problems : QStringList{outcome.error().text()};
    const QStringList deliveries = outcome ? outcome->deliveries : QStringList();
    context.reply["alerts"] = toJson(deliveries);
    for (const QString& line : deliveries)
        context.console.say(line);

    if (options.prometheusFile.isEmpty() || look().diagnosis.failedWith(ErrorKind::Cancelled))
        return problems;
    if (const Result<> saved = reports::save(alerts::prometheusText(profile.name, look(), now), options.prometheusFile);
        !saved)
        problems << saved.error().text();
    return problems;
}

/// A login that was refused must not be tried again.
template <typename Value>
Result<Cluster> unlessRefused(const Result<Cluster>& cluster, const Result<Value>& collected)
{
    return collected.failedWith(ErrorKind::LoginRefused) ? fail(collected.error()) : cluster;
}

Result<> collectOnce(Context& context, const ClusterProfile& profile, const Result<Cluster>& cluster,
                     const CollectOptions& options)
{
    const Result<QStringList> notes =
        cluster ? collect(*cluster, usualImportStart(), context.console.stop) : fail(cluster.error());
    if (notes) {
        context.reply = {{"polls", 1}, {"notes", toJson(*notes)}};
        context.console.say((QStringList{Tr::tr("Recorded %1.").arg(profile.title())} + *notes).join('\n'));
    }
    const QStringList problems = tellOthers(context, profile, unlessRefused(cluster, notes), options);
    if (notes)
        return problems.isEmpty() ? Result<>() : fail(ErrorKind::Failed, problems.join('\n'));
    std::ranges::for_each(problems, Console::warn);
    return fail(notes.error());
}

Result<> collectFrom(Context& context, const CollectOptions& options)
{
    if (options.interval > longestObservedPause - 5min)
        return fail(ErrorKind::BadInput, Tr::tr("Polls that are more than 10 minutes apart would leave gaps."));
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    const Result<Cluster> cluster = context.open(profile);
    if (options.once || !cluster)
        return collectOnce(context, profile, cluster, options);

    context.console.say(Tr::tr("Recording %1. Ctrl-C ends it.").arg(profile.title()));
    const Clock clock;
    int polls = 0;
    QString lastSaid;
    Milliseconds nextJudgement{};
    const auto tell = [&](const Result<QStringList>& outcome) {
        context.reply["polls"] = polls += outcome ? 1 : 0;
        QStringList lines = outcome ? *outcome : QStringList{outcome.error().message};
        // A diagnosis costs more than a poll, so it gets a twentieth of the time at most.
        if (const Milliseconds start = clock.elapsed(); start >= nextJudgement) {
            lines += tellOthers(context, profile, cluster, options);
            nextJudgement = start + std::min<Milliseconds>((clock.elapsed() - start) * 20, detailsInterval);
        }
        if (const QString text = lines.join('\n'); std::exchange(lastSaid, text) != text && !text.isEmpty())
            Console::warn(formatTime(QDateTime::currentDateTime()) + "  " + text);
    };
    Result<> ended = collectContinuously(*cluster, options.interval.value_or(1min), tell, context.console.stop);
    if (!ended)
        std::ranges::for_each(tellOthers(context, profile, unlessRefused(cluster, ended), options), Console::warn);
    return ended;
}

} // namespace

void addCollectVerb(Syntax& root)
{
    auto [verb, options] =
        root.clusterVerb("collect", Tr::tr("Record the cluster and send its alerts, without a window"), collectFrom);
    verb.flag("--once", options.once, Tr::tr("One poll, and then end"));
    verb.option("--interval", options.interval, Tr::tr("The time between polls; 1m unless given"));
    verb.option("--prometheus", "FILE", options.prometheusFile,
                Tr::tr("Keep the cluster's figures in this file, for node_exporter"));
}

} // namespace deck::cli
