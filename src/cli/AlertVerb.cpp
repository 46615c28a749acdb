#include "cli/Choice.h"
#include "cli/Context.h"
#include "cli/Json.h"
#include "cli/Verbs.h"
#include "reports/Timer.h"
#include "wiring/Post.h"

#include <QTextStream>

namespace deck::cli {
namespace {

struct NewAlertOptions {
    QString cluster;
    QStringList recipients;
    QString webhook;
    std::optional<QString> form;
    bool withWarnings = false;
};

struct AlertSelection {
    std::optional<QString> cluster;
    std::optional<QString> id;
};

QJsonObject channelJson(const AlertChannel& channel, const QString& cluster)
{
    const auto isOpen = [](const AlertedFault& fault) { return !fault.cleared.isValid(); };
    return {{"id", qToUnderlying(channel.id)},
            {"cluster", cluster},
            {"form", alertFormKeys[channel.form]},
            {"to", channel.address},
            {"severity", severityKeys[channel.least]},
            {"open_faults", std::ranges::count_if(channel.faults, isOpen)},
            {"undelivered", std::ranges::count(channel.messages, false, &AlertMessage::isDelivered)},
            {"last_result", alerts::outcomeText(channel)}};
}

void remindOfTimer(const Context& context)
{
    if (reports::timer::installedWith(context.history->folder).isEmpty())
        context.console.say(Tr::tr("Alerts are sent only while “collect” runs, or by the timer. To install the timer: "
                                   "clusterdeck-cli report schedule install"));
}

Result<> addAlert(Context& context, const NewAlertOptions& options)
{
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    alerts::ChannelRequest request{
        .cluster = profile.id,
        .recipients = options.recipients,
        .webhook = (options.webhook == "-" ? QTextStream(stdin).readLine(8192) : options.webhook).trimmed(),
        .least = options.withWarnings ? Severity::Warning : Severity::Error};
    if (options.form) {
        DECK_LET(form, choice(alertFormKeys, *options.form));
        request.form = form;
    }
    DECK_LET(channel, alerts::addChannel(*context.history, request));
    context.reply["alert"] = channelJson(channel, profile.name);
    context.console.say(
        Tr::tr("Added alert %1. To try it: clusterdeck-cli alert test %1").arg(qToUnderlying(channel.id)));
    remindOfTimer(context);
    return {};
}

Result<QList<AlertChannel>> selectedChannels(const Context& context, const AlertSelection& selection)
{
    DECK_LET(cluster, context.clusterFilter(selection.cluster));
    DECK_LET(channels, context.history->alerts.channels(cluster));
    if (!selection.id)
        return channels;
    channels.removeIf(
        [&](const AlertChannel& channel) { return QString::number(qToUnderlying(channel.id)) != selection.id; });
    if (channels.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("There is no alert %1.").arg(*selection.id));
    return channels;
}

Result<> listAlerts(Context& context, const AlertSelection& selection)
{
    DECK_LET(channels, selectedChannels(context, selection));
    QJsonArray found;
    QList<QStringList> rows{
        {Tr::tr("ID"), Tr::tr("CLUSTER"), Tr::tr("FORM"), Tr::tr("TO"), Tr::tr("SEVERITY"), Tr::tr("LAST MESSAGE")}};
    for (const AlertChannel& channel : std::as_const(channels)) {
        DECK_LET(profile, context.history->clusters.find(channel.cluster));
        found << channelJson(channel, profile.name);
        rows.append({QString::number(qToUnderlying(channel.id)), profile.name, alertFormKeys[channel.form],
                     channel.address, severityKeys[channel.least], alerts::outcomeText(channel)});
    }
    context.reply["alerts"] = found;
    context.console.table(rows);
    remindOfTimer(context);
    return {};
}

Result<> testAlerts(Context& context, const AlertSelection& selection)
{
    DECK_LET(channels, selectedChannels(context, selection));
    if (channels.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("No alert is set up."), Tr::tr("Add one with “alert add”."));
    QStringList problems;
    for (const AlertChannel& channel : std::as_const(channels)) {
        if (const Result<> sent = alerts::sendTest(*context.history, channel, alertSenders()))
            context.console.say(Tr::tr("Sent a test to %1.").arg(channel.address));
        else
            problems << Tr::tr("Alert %1: %2").arg(qToUnderlying(channel.id)).arg(sent.error().text());
    }
    context.reply["problems"] = toJson(problems);
    return problems.isEmpty() ? Result<>() : fail(ErrorKind::Failed, problems.join('\n'));
}

Result<> removeAlert(Context& context, const AlertSelection& selection)
{
    if (!selection.id)
        return fail(ErrorKind::BadInput, Tr::tr("Give the id of the alert, as “alert list” shows it."));
    DECK_LET(channels, selectedChannels(context, selection));
    DECK_TRY(context.history->alerts.remove(channels.first().id));
    context.reply["removed"] = qToUnderlying(channels.first().id);
    context.console.say(Tr::tr("Removed alert %1.").arg(*selection.id));
    return {};
}

} // namespace

void addAlertVerb(Syntax& root)
{
    Syntax group = root.group("alert", Tr::tr("Be told of faults by mail or by webhook"));
    auto [add, options] = group.clusterVerb("add", Tr::tr("Say where a cluster's alerts go"), addAlert);
    add.option("--mail", "ADDRESS", options.recipients, Tr::tr("Whom to mail"));
    add.option("--webhook", "URL", options.webhook, Tr::tr("Where to post; - reads the address from standard input"));
    add.option("--form", "json|slack|teams", options.form, Tr::tr("Of the webhook; chosen by its host unless given"));
    add.flag("--warnings", options.withWarnings, Tr::tr("Send warnings too, and not only faults"));
    for (auto [verb, selection] :
         {group.verb("list", Tr::tr("List the alerts, and how their last messages went"), listAlerts),
          group.verb("test", Tr::tr("Send a test message"), testAlerts),
          group.verb("remove", Tr::tr("Remove an alert"), removeAlert)}) {
        verb.option("-c,--cluster", "NAME", selection.cluster, Tr::tr("Only on this cluster"));
        verb.option("ID", "", selection.id, Tr::tr("As “alert list” shows it"));
    }
}

} // namespace deck::cli
