#include "support/Receivers.h"

#include "support/Suite.h"
#include "transport/ProcessTransport.h"

#include <QJsonDocument>

namespace deck::test {

Receiver::~Receiver()
{
    m_server.kill();
    m_server.waitForFinished();
}

void Receiver::start(const QString& script, const QStringList& arguments)
{
    const QString log = m_folder.filePath("log");
    m_server.setStandardOutputFile(log);
    m_server.start("/usr/bin/python3",
                   QStringList{"-W", "ignore", sourceFolder() + "/tests/support/" + script} + arguments);
    QVERIFY(eventually([&] { return contentsOf(log).contains('\n'); }));
    m_port = contentsOf(log).trimmed();
}

QList<QJsonObject> Receiver::messages() const
{
    const QByteArrayList lines = contentsOf(m_folder.filePath("log")).split('\n');
    QList<QJsonObject> found;
    for (const QByteArray& line : lines.mid(1, lines.size() - 2))
        found << QJsonDocument::fromJson(line).object();
    return found;
}

bool MailReceiver::isInstalled()
{
    return outputOfProgram("/usr/bin/python3", {"-c", "import aiosmtpd"}).has_value();
}

MailReceiver::MailReceiver(const QString& security)
{
    must(
        outputOfProgram("openssl", {"req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost", "-addext",
                                    "subjectAltName=IP:127.0.0.1", "-keyout", certificate(), "-out", certificate()}));
    start("SmtpServer.py", {security, certificate()});
}

QStringList MailReceiver::setupArguments() const
{
    return {"report",    "mail",       "--server",        "127.0.0.1",
            "--port",    m_port,       "--from",          "hpc@example.org",
            "--user",    "deck",       "--password-file", writeFile(m_folder.filePath("password"), "sésame\n"),
            "--ca-file", certificate()};
}

WebhookReceiver::WebhookReceiver()
{
    start("WebhookServer.py", {m_folder.filePath("failing")});
}

void WebhookReceiver::setFailing(bool fails) const
{
    if (fails)
        writeFile(m_folder.filePath("failing"), {});
    else
        QFile::remove(m_folder.filePath("failing"));
}

} // namespace deck::test
