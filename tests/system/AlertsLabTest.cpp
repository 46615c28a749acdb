#include "support/Lab.h"
#include "support/Receivers.h"

namespace deck::test {

/// Real faults on real Slurm, told to a real mail server and a real web server.
class AlertsLabTest : public QObject {
    Q_OBJECT

    void collect(int status = 0) const
    {
        m_cli->json({"collect", "-c", "lab", "--once", "--prometheus", m_cli->folder.filePath("lab.prom")}, status);
    }
    QString metrics() const { return contentsOf(m_cli->folder.filePath("lab.prom")); }

    static QString eventsOf(const Receiver& receiver)
    {
        QStringList events;
        for (const QJsonObject& message : receiver.messages())
            events << message["event"].toString();
        return events.join(' ');
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        SKIP_UNLESS(MailReceiver::isInstalled(), "aiosmtpd is missing. Run: packaging/install-packages test");
    }

    void init()
    {
        m_cli = lab::connectedCli();
        lab::resetSite();
    }

    void aFaultGivesOneAlertAndOneAllClear()
    {
        const MailReceiver mail;
        const WebhookReceiver webhook;
        m_cli->json(mail.setupArguments());
        m_cli->json({"alert", "add", "-c", "lab", "--mail", "ops@example.org"});
        QCOMPARE(m_cli->run({"alert", "add", "-c", "lab", "--webhook", "-"}, webhook.address().toUtf8() + '\n').status,
                 0);
        collect();

        lab::shell("scontrol update nodename=z[1-2] state=drain reason='NHC: check_ib_link mlx5_0 is down'");
        webhook.setFailing(true);
        collect(1);
        webhook.setFailing(false);
        m_cli->json({"report", "schedule", "run"});
        collect();
        VERIFY_CONTAINS(metrics(), R"(clusterdeck_nodes{cluster="lab",state="offline"} 2)");
        const Reply nagios = m_cli->run({"diagnose", "-c", "lab", "--nagios"});
        QCOMPARE(nagios.status, 2);
        VERIFY_CONTAINS(nagios.out, "CLUSTERDECK CRITICAL - Fault: 2 nodes offline");

        lab::shell("scontrol update nodename=z[1-2] state=resume");
        lab::resetSite();
        collect();
        collect();
        QCOMPARE(eventsOf(webhook), "alert clear");
        QCOMPARE(webhook.messages()[0]["raised"].toArray()[0].toObject()["nodes"].toVariant().toStringList().join(' '),
                 "z1 z2");
        QCOMPARE(mail.messages().size(), 2);
        VERIFY_CONTAINS(mail.messages()[0]["subject"].toString(), "z[1-2]");
        QCOMPARE(mail.messages()[1]["subject"].toString(), "lab: all clear");

        for (const QString& file : QDir(m_cli->folder.path()).entryList({"history.sqlite*"}))
            QVERIFY(!contentsOf(m_cli->folder.filePath(file)).contains("/hook/secret"));
        QVERIFY(!m_cli->json({"alert", "list"}).out.contains("/hook/secret"));
        for (const QString& line : {"alert add -c lab " + webhook.address(), "alert " + webhook.address(),
                                    "alert add -c lab --webhok=" + webhook.address()}) {
            const Reply mistyped = m_cli->run(line.split(' '));
            QCOMPARE(mistyped.status, 2);
            QVERIFY2(!mistyped.err.contains("secret"), qPrintable(mistyped.err));
        }
        QVERIFY(!QFile::permissions(m_cli->folder.filePath("webhooks/2"))
                     .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        m_cli->json({"alert", "remove", "2"});
        QVERIFY(!QFile::exists(m_cli->folder.filePath("webhooks/2")));
    }

    void aClusterThatCannotBeReachedIsAFault()
    {
        const WebhookReceiver webhook;
        m_cli->json({"alert", "add", "-c", "lab", "--webhook", webhook.address()});
        m_cli->json({"alert", "test"});
        m_cli->json({"cluster", "edit", "lab", "--user", "stranger"});
        collect(3);
        VERIFY_CONTAINS(metrics(), R"(clusterdeck_up{cluster="lab"} 0)");
        QCOMPARE(m_cli->run({"diagnose", "-c", "lab", "--nagios"}).status, 3);
        QCOMPARE(m_cli->run({"diagnose", "--nagios"}).status, 3);
        m_cli->json({"cluster", "edit", "lab", "--user", "root"});
        collect();
        QCOMPARE(eventsOf(webhook), "test alert clear");
        VERIFY_CONTAINS(webhook.messages()[1]["subject"].toString(), "cannot be reached");
    }
};

DECK_SUITE(AlertsLabTest);

} // namespace deck::test

#include "AlertsLabTest.moc"
