#pragma once

#include "changes/Cluster.h"
#include "reports/Mail.h"
#include "reports/alerts/Faults.h"

namespace deck::alerts {

/// Posts JSON to an address, which its errors never repeat.
using WebhookCaller = std::function<Result<>(const QString& address, const QByteArray& body)>;

/// What the programs wire in.
struct Senders {
    reports::MailSender mail;
    WebhookCaller webhook;
};

struct ChannelRequest {
    ClusterId cluster{};
    QStringList recipients;
    QString webhook;
    std::optional<AlertForm> form; ///< Of a webhook. By default its host tells.
    Severity least = Severity::Error;
};

Result<AlertChannel> addChannel(History& history, const ChannelRequest& request);
Result<> sendTest(History& history, const AlertChannel& channel, const Senders& senders);
/// How its last message fared.
QString outcomeText(const AlertChannel& channel);

/// Diagnoses the cluster. A lost connection or a silent scheduler gets a second try, since a moment's failure is no
/// news.
Look lookAt(const Result<Cluster>& cluster, const Stop& stop);

struct Outcome {
    QStringList deliveries;
    QStringList problems;
};

/// Tells each channel of the cluster what is new, and sends again what has failed before. Without channels it does not
/// call `look`. While another process judges this cluster, it does nothing.
Result<Outcome> judge(History& history, const ClusterProfile& cluster, const std::function<Look()>& look,
                      const Senders& senders, const QDateTime& now);

} // namespace deck::alerts
