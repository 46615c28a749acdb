#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace deck::test {

/// A real server on loopback, which ends with this object.
class Receiver {
public:
    ~Receiver();

    /// All that it has accepted so far.
    QList<QJsonObject> messages() const;

protected:
    void start(const QString& script, const QStringList& arguments);

    QTemporaryDir m_folder;
    QString m_port;

private:
    QProcess m_server;
};

class MailReceiver : public Receiver {
public:
    static bool isInstalled();

    /// `security` is starttls, tls or none.
    explicit MailReceiver(const QString& security = "starttls");

    QString certificate() const { return m_folder.filePath("tls.pem"); }
    QString port() const { return m_port; }
    /// The arguments that make it the mail server of a data folder, if it uses STARTTLS.
    QStringList setupArguments() const;
};

class WebhookReceiver : public Receiver {
public:
    WebhookReceiver();

    QString address() const { return "http://127.0.0.1:" + m_port + "/hook/secret"; }
    void setFailing(bool fails) const;
};

} // namespace deck::test
