#include "history/Database.h"
#include "history/History.h"
#include "reports/mail/Smtp.h"
#include "support/Cli.h"
#include "support/Receivers.h"
#include "support/Suite.h"
#include "transport/ProcessTransport.h"

#include <QJsonDocument>
#include <QStandardPaths>

namespace deck::test {

struct KeychainOfOnePassword : Keychain {
    std::optional<QString> read(const QString&) override { return password; }
    Result<> write(const QString&, const QString&) override { return {}; }
    void remove(const QString&) override { password.reset(); }

    std::optional<QString> password = "sésame";
};

/// Reports as files and as mail, from the real command line with no display.
class ReportsTest : public QObject {
    Q_OBJECT

    Reply run(const QString& line, int status = 0) const { return m_cli->json(line.split(' '), status); }
    QString path(const QString& name) const { return m_cli->folder.filePath(name); }
    static QString textOfPdf(const QByteArray& pdf)
    {
        return must(outputOfProgram("pdftotext", {"-layout", "-", "-"}, pdf));
    }

    /// Returns the options of `report mail` for it.
    QString startSmtp(const QString& security)
    {
        m_smtp = std::make_unique<MailReceiver>(security);
        m_mailsRead = 0;
        return QString("report mail --server 127.0.0.1 --port %1 --from hpc@example.org --user deck --password-file %2")
            .arg(m_smtp->port(), writeFile(path("password"), "sésame\n"));
    }

    QString startTrustedSmtp()
    {
        const QString settings = startSmtp("starttls");
        return settings + " --ca-file " + m_smtp->certificate();
    }

    QJsonObject nextMail()
    {
        eventually([&] { return m_smtp->messages().size() > m_mailsRead; });
        return m_smtp->messages().value(m_mailsRead++);
    }

    /// As if the schedules had been made before their last time.
    void makeDue() const
    {
        must(Database(path("history.sqlite")).write([](Sql& sql) { sql.run("UPDATE schedules SET created = 0"); }));
    }

    std::unique_ptr<Cli> m_cli;
    std::unique_ptr<MailReceiver> m_smtp;
    qsizetype m_mailsRead = 0;

private Q_SLOTS:
    void initTestCase()
    {
        SKIP_UNLESS(!QStandardPaths::findExecutable("pdftotext").isEmpty() && MailReceiver::isInstalled(),
                    "pdftotext or aiosmtpd is missing. Run: packaging/install-packages test");
        qunsetenv("DISPLAY");
    }

    void init() { m_cli = std::make_unique<Cli>(); }

    void cleanup() { m_smtp.reset(); }

    void everyKindComesInEveryFormat()
    {
        const QString operation =
            run("bisect -c practice --nodes node[01-02] --probe-command false --yes")["operation"].toString();
        for (const QString& kind : reportKindKeys.all()) {
            const QString line = "report run " + kind + (kind == "incident" ? " --operation " + operation : "") +
                                 " -c practice --output " + path(kind);
            const QJsonObject tables = run(line + ".csv")["tables"].toObject();
            const QJsonArray rows = tables.begin()->toArray();
            QVERIFY2(!rows.isEmpty() && contentsOf(path(kind + ".csv")).count('\n') > rows.size(), qPrintable(kind));
            run(line + ".pdf --offline");
            VERIFY_CONTAINS(textOfPdf(contentsOf(path(kind + ".pdf"))), "page 1 of");
            run(line + ".html --offline");
            const QByteArray html = contentsOf(path(kind + ".html"));
            QVERIFY(html.contains("simulated") && html.count("src=") == html.count("src='data:image/png"));
        }
    }

    void refusesWhatMakesNoSense()
    {
        for (const char* rest :
             {"weather -o x.pdf", "usage -o x.docx", "usage -o x.pdf --by cause", "usage -o x.pdf --from 2026-13-01",
              "usage -o x.pdf --from 1d --to 2d", "usage -o x.pdf --time-zone Mars", "incident -o x.pdf"})
            run(QString("report run -c practice ") + QString(rest).replace("-o ", "-o " + path("") + '/'), 2);
        run("report run changes -c practice -o " + path("nowhere/x.pdf"), 1);
        for (const char* rest :
             {"", " --folder /nowhere", " --folder . --at 25:00", " --folder . --on 8", " --mail ops@example.org"})
            run(QString("report schedule add usage -c practice") + rest, 2);
        run("report mail --server localhost --from a@b --security none --user me --password-file " +
                path("history.sqlite"),
            2);
    }

    void namesStayText()
    {
        const QString markup = "<img src=x onerror=alert(1)><b>&amp;";
        const QString formula = "=cmd|'/c calc'!A1";
        const QString cluster = "a <b>Bcc: eve@example.org";
        {
            const auto history = must(History::open(m_cli->folder.path()));
            const QDateTime start = QDateTime::currentDateTimeUtc().addDays(-3);
            must(Database(path("history.sqlite")).write([&](Sql& sql) {
                sql.run("UPDATE clusters SET name = ?", {cluster});
            }));
            for (const QString& user : {markup, formula})
                must(history->jobs.addAccounted(ClusterId{1}, start,
                                                {{.id = {user},
                                                  .user = user,
                                                  .cores = 900,
                                                  .submitted = start,
                                                  .eligible = start,
                                                  .started = start,
                                                  .ended = start.addDays(1)}}));
        }
        for (const char* name : {"u.csv", "u.html", "u.pdf"})
            m_cli->json({"report", "run", "usage", "-c", cluster, "--offline", "-o", path(name)});
        VERIFY_CONTAINS(contentsOf(path("u.csv")), '\'' + formula);
        VERIFY_CONTAINS(contentsOf(path("u.html")), markup.toHtmlEscaped());
        QVERIFY(!contentsOf(path("u.html")).contains("<b>"));
        VERIFY_CONTAINS(textOfPdf(contentsOf(path("u.pdf"))), markup);

        run(startTrustedSmtp());
        m_cli->json(
            {"report", "schedule", "add", "changes", "-c", cluster, "--mail", "a@example.org\r\nBcc: eve@example.org"},
            2);
        m_cli->json({"report", "schedule", "add", "changes", "-c", cluster, "--mail", "a@example.org"});
        run("report schedule send 1");
        const QJsonObject mail = nextMail();
        VERIFY_CONTAINS(mail["subject"].toString(), cluster);
        QVERIFY(!mail["headers"].toArray().contains("Bcc"));
        QCOMPARE(mail["recipients"], QJsonArray{"a@example.org"});
    }

    void oneRefusedRecipientDoesNotStopTheOthers()
    {
        const QString settings = startTrustedSmtp();
        run(settings);
        run("report schedule add usage -c practice --every day --mail nobody@example.org,a@example.org");
        makeDue();
        const Reply reply = m_cli->run({"--json", "report", "schedule", "run"});
        VERIFY_CONTAINS(reply.out, "nobody@example.org (550");
        QCOMPARE(nextMail()["recipients"].toArray(), QJsonArray({"a@example.org"}));
        QVERIFY(run("report schedule run").strings("delivered").isEmpty());
        VERIFY_CONTAINS(run(settings + " --test nobody@example.org", 1).err, "nobody@example.org (550");
    }

    void aTemporaryRefusalOfTheLoginIsTriedAgain()
    {
        const QString settings = startTrustedSmtp() + " --test a@example.org";
        // Only the other kind takes the password out of use.
        QCOMPARE(run(QString(settings).replace("--user deck", "--user later"), 1)["error"]["kind"], "failed");
        QCOMPARE(run(QString(settings).replace("--user deck", "--user other"), 3)["error"]["kind"], "login-refused");
    }

    void onlyAFinalRefusalDeletesTheStoredPassword()
    {
        const auto keychain = std::make_shared<KeychainOfOnePassword>();
        MailServer server;
        server.host = "127.0.0.1";
        server.port = startSmtp("starttls").section("--port ", 1).section(' ', 0, 0).toUShort();
        server.sender = "hpc@example.org";
        server.authorityFile = m_smtp->certificate();
        const auto sendAs = [&](const QString& user) {
            server.user = user;
            return reports::sendMail(server, {{"a@example.org"}, "Test", "Text", {}, {}}, [&] { return keychain; });
        };
        mustFail(ErrorKind::Failed, sendAs("later"));
        QVERIFY(keychain->password);
        mustFail(ErrorKind::LoginRefused, sendAs("other"));
        QVERIFY(!keychain->password);
    }

    void aScheduledRunMailsItsPdf_data()
    {
        QTest::addColumn<QString>("security");
        QTest::newRow("starttls") << "starttls";
        QTest::newRow("tls") << "tls";
    }

    void aScheduledRunMailsItsPdf()
    {
        QFETCH(QString, security);
        const QString settings = startSmtp(security) + " --security " + security;
        VERIFY_CONTAINS(run(settings + " --test a@example.org", 1).err, "certificate");
        run(settings + " --ca-file " + m_smtp->certificate());
        run("report schedule add usage -c practice --every week --on fri --time-zone Asia/Tokyo --mail "
            "a@example.org,b@example.org");
        QVERIFY(run("report schedule run").strings("delivered").isEmpty());
        makeDue();
        QCOMPARE(run("report schedule run").strings("delivered").size(), 1);
        QVERIFY(run("report schedule run").strings("delivered").isEmpty());

        const QJsonObject mail = nextMail();
        QCOMPARE(mail["recipients"], QJsonArray({"a@example.org", "b@example.org"}));
        VERIFY_CONTAINS(mail["text"].toString(), "Core-hours: ");
        QVERIFY(mail["name"].toString().endsWith(".pdf"));
        VERIFY_CONTAINS(textOfPdf(QByteArray::fromBase64(mail["attachment"].toString().toUtf8())), "By account");
        QCOMPARE(run("report schedule list")["schedules"][0]["last_run"]["delivered"], true);
        writeFile(path("password"), "wrong");
        run("report schedule send 1", 3);
    }

    void noPasswordGoesToAServerWithoutTls()
    {
        VERIFY_CONTAINS(run(startSmtp("none") + " --test a@example.org", 1).err, "STARTTLS");
    }

    void systemdGetsValidUnitsThatRunTheSchedules()
    {
        SKIP_UNLESS(!QStandardPaths::findExecutable("systemd-analyze").isEmpty(), "systemd is missing.");
        // This systemctl only takes notes, since no test may touch the user's own session.
        QFile::setPermissions(writeFile(path("systemctl"), "#!/bin/sh\necho \"$@\" >>\"$0.log\""),
                              QFile::ReadOwner | QFile::ExeOwner);
        QFile::setPermissions(writeFile(path("crontab"), "#!/bin/sh\necho no crontab >&2; exit 1"),
                              QFile::ReadOwner | QFile::ExeOwner);
        const auto schedule = [&](const char* verb) {
            return must(outputOfProgram("env", {"PATH=" + path("") + ":/usr/bin", "XDG_CONFIG_HOME=" + path("config"),
                                                Cli::program(), "--data-dir", path("100% \"odd\" $HOME"), "report",
                                                "schedule", verb}));
        };
        VERIFY_CONTAINS(schedule("install"), "systemd");
        const QDir units(path("config/systemd/user"));
        const QString timer = units.entryList({"*.timer"}).value(0);
        VERIFY_CONTAINS(contentsOf(path("systemctl.log")), "--user enable --now " + timer);
        VERIFY_CONTAINS(contentsOf(units.filePath(QString(timer).replace(".timer", ".service"))),
                        "/100%% \\\"odd\\\" $$HOME\" \"report\" \"schedule\" \"run\"");
        must(outputOfProgram("systemd-analyze", {"verify", units.filePath(timer)}));
        VERIFY_CONTAINS(schedule("uninstall"), "No timer");
        QVERIFY(QDir(units.path()).isEmpty());
    }

    void aScheduleCanBeEditedAndShowsADeliveryThatWasAskedFor()
    {
        run("report schedule add -c practice monthly --format csv --folder " + m_cli->folder.path());
        const QJsonValue edited = run("report schedule edit 1 --on 3 --at 06:15")["schedule"];
        QCOMPARE(QString("%1 %2 %3 %4")
                     .arg(edited["every"].toString())
                     .arg(edited["day"].toInt())
                     .arg(edited["at"].toString(), edited["format"].toString()),
                 "monthly 3 06:15 csv");
        run("report schedule edit 1 --on 40", 2);
        run("report schedule send 1");
        const QJsonValue last = run("report schedule list")["schedules"][0]["last_run"];
        QVERIFY(last["delivered"].toBool());
        VERIFY_CONTAINS(contentsOf(last["result"].toString().section(' ', 1)),
                        "Cluster,practice (simulated)\r\nPeriod,");
    }

    void thePracticeClustersReportsAgree()
    {
        const auto coreHours = [&](const QString& kind) {
            return run("report run -c practice --from 4d " + kind + " -o " + path("r.csv"))["figures"]["core_hours"]
                .toDouble();
        };
        const double observed = coreHours("utilization");
        QVERIFY(std::abs(coreHours("usage") / observed - 1) < 0.05);
    }

    void aLongTableKeepsItsRowsWhole()
    {
        constexpr int rowCount = 60;
        const QString line = "report run -c practice utilization --by hour --from " + QString::number(rowCount) +
                             "h -o " + path("r.pdf");
        run(line);
        const QStringList pages = textOfPdf(contentsOf(path("r.pdf"))).split('\f', Qt::SkipEmptyParts);
        QVERIFY(pages.size() > 1);
        VERIFY_CONTAINS(pages[1], "Observed");
        QCOMPARE(pages.join('\n').count(QRegularExpression(R"(\d:\d\d +[\d.]+%)")), rowCount + 1);
    }
};

DECK_SUITE(ReportsTest);

} // namespace deck::test

#include "ReportsTest.moc"
