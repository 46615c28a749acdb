#include "reports/Delivery.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

class SchedulesTest : public QObject {
    Q_OBJECT

    static QDateTime utc(const char* text) { return QDateTime::fromString(QString(text) + 'Z', Qt::ISODate); }

    void add(Cadence cadence, int day, const QTime& time, const QDateTime& created,
             ReportKind kind = ReportKind::Changes) const
    {
        must(reports::saveSchedule(*m_box->cluster.history, {.cluster = m_box->cluster.profile.id,
                                                             .kind = kind,
                                                             .format = ReportFormat::Csv,
                                                             .cadence = cadence,
                                                             .day = day,
                                                             .time = time,
                                                             .zone = QTimeZone("Europe/Berlin"),
                                                             .recipients = {"ops@example.org"},
                                                             .created = created}));
    }

    /// Adds the time to `m_sent` for each mail.
    reports::Round runAt(const QDateTime& now)
    {
        const reports::Services services{
            [this](const ClusterProfile&) {
                return m_isAway ? fail(ErrorKind::CannotConnect, "away") : Result<Cluster>(m_box->cluster);
            },
            [](const QList<Plot>&) { return reports::Pictures(); },
            {[this, now](const MailServer& server, const reports::Mail& mail) -> Result<QStringList> {
                if (!server.passwordFile.isEmpty()) {
                    m_sent << "password";
                    return fail(ErrorKind::LoginRefused, "wrong");
                }
                if (m_isMailDown)
                    return fail(ErrorKind::Failed, "no mail");
                m_sent << now.toString("MM-dd HH:mm");
                m_lastText = mail.text;
                return {};
            }}};
        reports::Round round(*m_box->cluster.history, services, now, {});
        must(round.runAll());
        return round;
    }

    void runEvery(Seconds step, const char* from, const char* until)
    {
        for (QDateTime now = utc(from); now < utc(until); now = now.addSecs(step.count()))
            runAt(now);
    }

    std::unique_ptr<Sandbox> m_box;
    QStringList m_sent;
    QString m_lastText;
    bool m_isMailDown = false;
    bool m_isAway = false;

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        must(m_box->cluster.history->schedules.save(MailServer{.host = "localhost", .sender = "hpc@example.org"}));
        m_sent.clear();
        m_isMailDown = m_isAway = false;
    }

    void summerTimeNeitherSkipsNorDoublesARun()
    {
        add(Cadence::Daily, 1, {2, 30}, utc("2025-03-28T12:00:00"));
        runEvery(30min, "2025-03-28T12:00:00", "2025-03-31T12:00:00");
        QCOMPARE(std::exchange(m_sent, {}), QStringList({"03-29 01:30", "03-30 01:00", "03-31 00:30"}));
        runEvery(30min, "2025-10-25T00:30:00", "2025-10-27T12:00:00");
        QCOMPARE(m_sent, QStringList({"10-25 00:30", "10-26 00:30", "10-27 01:30"}));
    }

    void missedRunsHappenOnceAndAWrongClockDoesNoHarm()
    {
        add(Cadence::Weekly, 1, {7, 0}, utc("2025-01-01T00:00:00"));
        for (const char* now :
             {"2025-01-02T00:00:00", "2025-01-29T09:00:00", "2025-01-29T09:05:00", "2025-01-27T06:00:00",
              "2025-12-01T09:00:00", "2025-01-29T09:10:00", "2025-02-03T06:00:00"})
            runAt(utc(now));
        QCOMPARE(m_sent, QStringList({"01-29 09:00", "12-01 09:00", "02-03 06:00"}));
        VERIFY_CONTAINS(m_lastText, "2025-01-27 to 2025-02-02");
    }

    void aShortMonthRunsOnItsLastDay()
    {
        add(Cadence::Monthly, 31, {7, 0}, utc("2025-02-01T00:00:00"));
        runEvery(24h, "2025-02-01T06:00:00", "2025-04-02T00:00:00");
        QCOMPARE(m_sent, QStringList({"02-28 06:00", "03-31 06:00"}));
        VERIFY_CONTAINS(m_lastText, "2025-02-01 to 2025-02-28");
    }

    void aFailureIsShownAndRetried()
    {
        add(Cadence::Daily, 1, {7, 0}, utc("2025-01-01T00:00:00"));
        m_isMailDown = true;
        VERIFY_CONTAINS(runAt(utc("2025-01-01T06:00:00")).problems.join(' '), "no mail");
        runEvery(5min, "2025-01-01T06:01:00", "2025-01-01T06:20:00");
        const Schedule failing = must(m_box->cluster.history->schedules.all()).first();
        QCOMPARE(failing.runs.first().attempts, 3);
        VERIFY_CONTAINS(reports::outcomeText(failing), "will be tried again: no mail");
        m_isMailDown = false;
        runEvery(5min, "2025-01-01T06:20:00", "2025-01-01T08:00:00");
        QCOMPARE(m_sent, {"01-01 06:35"});
    }

    void aRefusedPasswordIsNotSentAgain()
    {
        add(Cadence::Daily, 1, {7, 0}, utc("2025-01-01T00:00:00"));
        must(m_box->cluster.history->schedules.save(
            MailServer{.host = "localhost",
                       .sender = "hpc@example.org",
                       .user = "hpc",
                       .passwordFile = writeFile(m_box->folder.filePath("password"), "old")}));
        runEvery(30min, "2025-01-01T06:00:00", "2025-01-01T09:00:00");
        QCOMPARE(m_sent, {"password"});
    }

    void inTheEndItReportsThatTheClusterIsAway()
    {
        add(Cadence::Daily, 1, {7, 0}, utc("2025-01-01T00:00:00"), ReportKind::Utilization);
        m_isAway = true;
        runEvery(5min, "2025-01-01T06:00:00", "2025-01-01T07:00:00");
        QCOMPARE(m_sent, {"01-01 06:15"});
        VERIFY_CONTAINS(m_lastText, "could not be read");
        VERIFY_CONTAINS(reports::outcomeText(must(m_box->cluster.history->schedules.all()).first()),
                        "could not be read");
    }
};

DECK_SUITE(SchedulesTest);

} // namespace deck::test

#include "SchedulesTest.moc"
