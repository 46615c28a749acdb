#pragma once

#include "base/EnumKeys.h"
#include "base/Period.h"
#include "model/Finding.h"
#include "model/Ids.h"

#include <QDir>
#include <QJsonObject>

namespace deck {

class Database;

/// All but mail are webhooks.
enum class AlertForm { Mail, Json, Slack, Teams };

inline const EnumKeys<AlertForm> alertFormKeys{
    {AlertForm::Mail, "mail"}, {AlertForm::Json, "json"}, {AlertForm::Slack, "slack"}, {AlertForm::Teams, "teams"}};

enum class ChannelId : qint64 {};

/// A fault that a channel has been told of. It is that of one node, or else a finding about no node.
struct AlertedFault {
    RuleId rule;
    QString node;
    QString objects; ///< Without a node: the queues or the like that its remedies are for.
    QString summary;
    QStringList gaps;  ///< Those of its finding.
    QDateTime seen;    ///< When it was last found.
    QDateTime cleared; ///< Invalid while it lasts. It is kept a while longer, to notice if it comes back.
    bool flaps = false;
    bool isNodeOut = false; ///< The node was out of service when the fault began.
};

struct AlertMessage {
    qint64 id = 0;
    QDateTime created;
    QJsonObject content;
    QDateTime tried;
    int attempts = 0;
    bool isDelivered = false;
    QString result; ///< Why the last try failed.
};

/// Where the alerts of a cluster go.
struct AlertChannel {
    ChannelId id{};
    ClusterId cluster{};
    AlertForm form = AlertForm::Mail;
    QString address; ///< Mail addresses with commas between. Of a webhook only its host, since the rest is a secret.
    Severity least = Severity::Error;
    Period maintenance; ///< The next one of the whole cluster, as last seen. The cluster need not answer then.
    QList<AlertedFault> faults;
    QList<AlertMessage> messages; ///< The oldest first.
};

class AlertStore {
public:
    /// Each webhook's address is a file in `secretsFolder` that only its owner can read, and is not in the database.
    AlertStore(Database& database, const QString& secretsFolder) : m_database(database), m_secrets(secretsFolder) {}

    Result<AlertChannel> add(AlertChannel channel, const QString& webhook);
    Result<> remove(ChannelId id);
    /// Without those of removed clusters.
    Result<QList<AlertChannel>> channels(std::optional<ClusterId> cluster = {}) const;
    Result<AlertChannel> find(ChannelId id) const;
    Result<QString> webhookOf(ChannelId id) const;

    /// Its faults and its maintenance together with the message about them, if there is one, so that a crash loses
    /// neither.
    Result<> save(const AlertChannel& channel, const QJsonObject& message, const QDateTime& now);
    /// After a try to deliver it.
    Result<> save(const AlertMessage& message);

private:
    QString secretPath(ChannelId id) const { return m_secrets.filePath(QString::number(qToUnderlying(id))); }
    Result<> keepSecret(ChannelId id, const QString& webhook) const;

    Database& m_database;
    QDir m_secrets;
};

} // namespace deck
