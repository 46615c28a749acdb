#include "reports/alerts/Alerting.h"

#include "base/Text.h"
#include "procedures/diagnose/Diagnosing.h"
#include "reports/alerts/Message.h"

#include <QLockFile>
#include <QUrl>

namespace deck::alerts {
namespace {

constexpr Seconds longestRetrying = 72h;

AlertForm formOfHost(const QString& host)
{
    if (host == "hooks.slack.com")
        return AlertForm::Slack;
    const std::array microsoft{".webhook.office.com", ".logic.azure.com", ".api.powerplatform.com"};
    return std::ranges::any_of(microsoft, [&](const char* domain) { return host.endsWith(domain); }) ? AlertForm::Teams
                                                                                                     : AlertForm::Json;
}

/// Returns the recipients that were refused, while others got it.
Result<QStringList> deliver(History& history, const AlertChannel& channel, const QJsonObject& message,
                            const Senders& senders, bool isAskedFor)
{
    if (channel.form == AlertForm::Mail)
        return reports::mailThroughServer(
            history, senders.mail,
            {channel.address.split(','), message["subject"].toString(), message["text"].toString()}, isAskedFor);
    DECK_LET(address, history.alerts.webhookOf(channel.id));
    DECK_TRY(senders.webhook(address, bodyOf(message, channel.form)));
    return QStringList();
}

bool awaitsDelivery(const AlertMessage& message, const QDateTime& now)
{
    return !message.isDelivered && Seconds(message.created.secsTo(now)) < longestRetrying;
}

/// In order, so that an all-clear never comes before its alert.
Result<> deliverWaiting(History& history, ChannelId id, const Senders& senders, const QDateTime& now, Outcome& outcome)
{
    DECK_LET(channel, history.alerts.find(id));
    for (AlertMessage& message : channel.messages) {
        if (!awaitsDelivery(message, now))
            continue;
        const Result<QStringList> refused = deliver(history, channel, message.content, senders, false);
        message.tried = now;
        ++message.attempts;
        message.isDelivered = refused.has_value();
        if (refused)
            message.result = refused->isEmpty() ? QString() : reports::refusalText(*refused);
        else
            message.result = refused.error().text();
        DECK_TRY(history.alerts.save(message));
        if (!message.result.isEmpty())
            outcome.problems << Tr::tr("Alert %1: %2").arg(qToUnderlying(id)).arg(message.result);
        if (!refused)
            break;
        outcome.deliveries << Tr::tr("Sent to %1: %2").arg(channel.address, message.content["subject"].toString());
    }
    return {};
}

QStringList nodesOfRunningOperations(const Cluster& cluster, const QList<Node>& nodes)
{
    QStringList running;
    for (const OperationRecord& record : cluster.journal().unfinished().value_or(QList<OperationRecord>())) {
        if (record.status == OperationStatus::Running && record.cluster == cluster.profile.id)
            running << record.id.text;
    }
    QStringList names;
    for (const Node& node : nodes) {
        const std::optional<OperationId> tag = OperationId::taggedIn(node.reason);
        // Where reasons are not kept, a node that is offline during an operation is taken for one of its nodes.
        const bool mayBeOurs = !running.isEmpty() && node.offline && (node.hasInstances() || node.keepsNoReason);
        if (mayBeOurs || (tag && running.contains(tag->text)))
            names << node.name;
    }
    return names;
}

} // namespace

Result<AlertChannel> addChannel(History& history, const ChannelRequest& request)
{
    if (request.recipients.isEmpty() == request.webhook.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Give either mail addresses or a webhook."));
    AlertChannel channel{.cluster = request.cluster, .address = request.recipients.join(','), .least = request.least};
    if (request.webhook.isEmpty()) {
        DECK_TRY(reports::validateAddresses(request.recipients));
        DECK_LET(server, history.schedules.mailServer());
        DECK_TRY(reports::validate(server));
    } else {
        const QUrl address(request.webhook, QUrl::StrictMode);
        if (!address.isValid() || address.host().isEmpty() ||
            (address.scheme() != "https" && address.scheme() != "http"))
            return fail(ErrorKind::BadInput, Tr::tr("The webhook's address is not valid."),
                        Tr::tr("It must begin with https:// or http://."));
        channel.address = address.host();
        channel.form = request.form.value_or(formOfHost(address.host()));
        if (channel.form == AlertForm::Mail)
            return fail(ErrorKind::BadInput, Tr::tr("A webhook's form is json, slack or teams."));
    }
    return history.alerts.add(channel, request.webhook);
}

Result<> sendTest(History& history, const AlertChannel& channel, const Senders& senders)
{
    DECK_LET(cluster, history.clusters.find(channel.cluster));
    DECK_LET(refused,
             deliver(history, channel, testMessage(cluster.title(), QDateTime::currentDateTimeUtc()), senders, true));
    if (!refused.isEmpty())
        return fail(ErrorKind::Failed, reports::refusalText(refused), Tr::tr("The other recipients got the mail."));
    return {};
}

QString outcomeText(const AlertChannel& channel)
{
    if (channel.messages.isEmpty())
        return Tr::tr("Nothing has been sent yet");
    const auto isFailing = [](const AlertMessage& message) {
        return message.attempts > 0 && awaitsDelivery(message, QDateTime::currentDateTimeUtc());
    };
    if (const auto failing = std::ranges::find_if(channel.messages, isFailing); failing != channel.messages.end())
        return Tr::tr("Failed %1, and will be tried again: %2")
            .arg(formatTime(failing->tried), failing->result.simplified());
    const AlertMessage& last = channel.messages.last();
    return last.isDelivered ? Tr::tr("Delivered %1").arg(formatTime(last.tried))
                            : Tr::tr("Not delivered. %1").arg(last.result.simplified());
}

Look lookAt(const Result<Cluster>& cluster, const Stop& stop)
{
    if (!cluster)
        return {.diagnosis = fail(cluster.error())};
    Snapshot lists;
    Result<Diagnosis> diagnosis = diagnose(*cluster, lists, stop);
    if ((diagnosis ? diagnosis->outage.has_value() : diagnosis.error().mayPass()) && cluster->clock.sleep(5s, stop))
        diagnosis = diagnose(*cluster, lists, stop);
    return {diagnosis, lists, nodesOfRunningOperations(*cluster, lists.nodes)};
}

Result<Outcome> judge(History& history, const ClusterProfile& cluster, const std::function<Look()>& look,
                      const Senders& senders, const QDateTime& now)
{
    QLockFile lock(history.folder.filePath(QString("alerts-%1.lock").arg(qToUnderlying(cluster.id))));
    lock.setStaleLockTime(0);
    if (!lock.tryLock(0) && lock.error() == QLockFile::LockFailedError)
        return Outcome();
    DECK_LET(channels, history.alerts.channels(cluster.id));
    if (channels.isEmpty())
        return Outcome();
    const Look seen = look();
    if (seen.diagnosis.failedWith(ErrorKind::Cancelled))
        return Outcome();

    Outcome outcome;
    for (AlertChannel& channel : channels) {
        const News news = advance(channel, seen, now);
        const bool hasNews = !news.raised.isEmpty() || !news.cleared.isEmpty();
        DECK_TRY(history.alerts.save(channel, hasNews ? messageOf(cluster.title(), news, now) : QJsonObject(), now));
        DECK_TRY(deliverWaiting(history, channel.id, senders, now, outcome));
    }
    return outcome;
}

} // namespace deck::alerts
