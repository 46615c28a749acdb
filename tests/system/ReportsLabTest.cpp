#include "base/Utc.h"
#include "history/Database.h"
#include "site/Command.h"
#include "support/Cli.h"
#include "support/Lab.h"

namespace deck::test {

class ReportsLabTest : public QObject {
    Q_OBJECT

    Reply run(const QString& line, int status = 0) const { return m_cli->json(line.split(' '), status); }

    static QString iso(qint64 seconds) { return QDateTime::fromSecsSinceEpoch(seconds, utcZone).toString(Qt::ISODate); }

    /// Waits until the head node's clock has moved on by two seconds, and returns the one between.
    static qint64 mark()
    {
        return lab::shell("t=$(($(date +%s) + 1)); until [ $(date +%s) -gt $t ]; do sleep 0.1; done; echo $t")
            .toLongLong();
    }

    /// "jobs core-seconds", as the usage report has them.
    QString usage(qint64 from, qint64 until) const
    {
        const QJsonValue figures = run(QString("report run usage -c lab --from %1 --to %2 -o %3")
                                           .arg(iso(from), iso(until), m_cli->folder.filePath("u.csv")))["figures"];
        return QString("%1 %2").arg(figures["jobs"].toInt()).arg(qRound64(figures["core_hours"].toDouble() * 3600));
    }

    /// A job that lasts until that file in scratch is there.
    static QString until(const char* name)
    {
        return quoteForPosix("until [ -e " + lab::file("home/root/scratch/") + name + " ]; do sleep 0.2; done");
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::reset();
        m_cli = std::make_unique<Cli>();
    }

    void usageEqualsSacct()
    {
        m_cli->json(lab::addArguments("lab"));
        const auto submit = [](const QString& arguments) { lab::shell("sbatch -o /dev/null " + arguments); };
        submit("-W -n 2 --wrap true");
        submit("-n 3 --wrap " + until("first"));
        submit("-n 5 --wrap " + until("never"));
        lab::shell("until [ $(squeue -ht R | wc -l) = 2 ]; do sleep 0.1; done");
        const qint64 from = mark();
        lab::shell("touch scratch/first");
        run("collect -c lab --once");
        submit("-n 7 --wrap " + until("second"));
        lab::shell("! sbatch -o /dev/null -W -a 1-3 -n 2 --wrap 'sleep 1; exit 3'");
        const qint64 to = mark();
        lab::shell("touch scratch/second");
        submit("-W --wrap true");
        lab::shell("until [ $(sacct -anX -s R | wc -l) = 1 ]; do sleep 0.2; done");

        const QString totals =
            QString("TZ=UTC sacct -anPX -T -S %1 -E %2 -o CPUTimeRAW | awk '{ sum += $1 } END { print NR, sum }'")
                .arg(iso(from).chopped(1), iso(to).chopped(1));
        QString expected;
        QVERIFY2(eventually([&] { return (expected = lab::shell(totals)).startsWith("6 "); }), qPrintable(expected));
        QCOMPARE(usage(from, to), expected);
        const Reply failures =
            run(QString("report run failures -c lab --from %1 -o %2").arg(iso(from), m_cli->folder.filePath("f.csv")));
        QCOMPARE(failures["tables"]["causes"][0]["name"], "Exit status 3");
        QCOMPARE(failures["figures"]["failed"], 3);
    }

    void usageEqualsQacct()
    {
        lab::resetGridEngine();
        m_cli->json(lab::addArguments("lab") + QStringList{"--scheduler", "gridengine"});
        const qint64 before = mark();
        const auto awaitRunning = [](int count) {
            lab::shell(
                QString("until [ $(qstat -s r | grep -c all.q) = %1 ] && [ -z \"$(qstat -s p)\" ]; do sleep 0.2; done")
                    .arg(count));
        };
        const auto submit = [](const QString& options, const QString& line) {
            lab::qsub("-N edge -shell no " + options + " /bin/sh -c " + line);
        };
        submit("", until("first"));
        awaitRunning(1);
        const qint64 from = mark();
        submit("-t 1-2", "'sleep 1'");
        submit("", until("second"));
        lab::shell("touch scratch/first");
        awaitRunning(1);
        const qint64 to = mark();
        lab::shell(
            "touch scratch/second; until [ $(qacct -j edge 2>/dev/null | grep -c ^jobname) = 4 ]; do sleep 0.2; done");

        // qacct does not cut jobs at the edges, so this line does.
        const QString cut =
            "qacct -j edge | while read -r key value; do case $key in start_time) s=$(date +%s -d \"$value\");; "
            "end_time) e=$(date +%s -d \"$value\");; slots) echo $((value * ((e < %2 ? e : %2) - (s > %1 ? s : "
            "%1))));; "
            "esac; done | awk '{ sum += $1 } END { print NR, sum }'";
        for (const auto& [start, end] : {std::pair(from, to), std::pair(before, mark())})
            QCOMPARE(usage(start, end), lab::shell(cut.arg(start).arg(end)));
    }

    void collectorsSideBySideRecordEachChangeOnce()
    {
        m_cli->json(lab::addArguments("lab"));
        run("collect -c lab --once");
        const qint64 start = mark();
        const auto first = m_cli->start(QString("collect -c lab --interval 1s --json").split(' '));
        const auto second = m_cli->start(QString("collect -c lab --interval 1s --json").split(' '));
        lab::shell("scontrol update nodename=n07 state=drain reason='bad fan'");
        QVERIFY(eventually([&] { return !run("past changes -c lab " + iso(start))["changes"].toArray().isEmpty(); }));
        mark();
        for (QProcess* process : {first.get(), second.get()}) {
            process->terminate();
            QCOMPARE(Cli::finish(*process).status, 0);
        }
        QCOMPARE(run("past node -c lab n07").column("timeline", "text"),
                 QStringList({"Offline (bad fan), set by root", "In service"}));
        QVERIFY(!run("past nodes -c lab " + iso(start)).column("nodes", "state").contains("offline"));
        run("past nodes -c lab 1d", 1);
        QCOMPARE(run("report run status -c lab -o " +
                     m_cli->folder.filePath("s.html"))["tables"]["out_of_service"][0]["reason"],
                 "bad fan");
    }

    void saysWhenALoginNeedsAPerson()
    {
        m_cli->json(lab::addArguments("lab", "carol"));
        VERIFY_CONTAINS(run("report schedule add status -c lab --folder " + m_cli->folder.path()).err,
                        "needs input from a person");
        const QString log = lab::read("log/sshd.log");
        VERIFY_CONTAINS(run("report schedule run", 1).err, "cannot run unattended");
        QCOMPARE(lab::read("log/sshd.log").count("Partial publickey"), log.count("Partial publickey"));
    }

    void cronGetsALineThatCollectsAndDelivers()
    {
        // The real crontab, on a spool that only this login sees.
        const QString cli = "DBUS_SESSION_BUS_ADDRESS=none XDG_RUNTIME_DIR=$PWD/scratch " +
                            quoteForPosix(Cli::program()) + " --data-dir 'scratch/my data' ";
        const QString own =
            "mount -t tmpfs -o mode=1730 none /var/spool/cron/crontabs && echo '0 0 * * * true' | crontab - && ";
        lab::shell(cli + "cluster add here --local && " + cli + "report schedule add status -c here --folder scratch");
        must(Database(lab::file("home/root/scratch/my data/history.sqlite")).write([](Sql& sql) {
            sql.run("UPDATE schedules SET created = 0");
        }));
        const QString said =
            lab::shell(own + cli + "report schedule install && " + cli +
                       "report schedule install && crontab -l | wc -l && "
                       "env -i PATH=/usr/bin sh -c \"$(crontab -l | tail -1 | cut -d ' ' -f 6-)\" && ls "
                       "scratch/here-status-*.pdf && " +
                       cli + "past node -c here n01 && " + cli + "report schedule uninstall && crontab -l");
        VERIFY_CONTAINS(said, "cron collects and delivers what is due.\n2\n");
        VERIFY_CONTAINS(said, "In service");
        QVERIFY(said.endsWith("\n0 0 * * * true"));
    }
};

DECK_SUITE(ReportsLabTest);

} // namespace deck::test

#include "ReportsLabTest.moc"
