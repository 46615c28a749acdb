#include "history/Database.h"
#include "history/Sql.h"
#include "support/Cli.h"
#include "support/Suite.h"

#include <QJsonArray>

namespace deck::test {

/// A data folder that release 0.1.0 wrote: it opens whole, and only goes when the user says so.
class StoredDataTest : public QObject {
    Q_OBJECT

    Reply run(const QString& line, int expected = 0) const { return m_cli->json(line.split(' '), expected); }

    QString operationOf(const QString& kind) const
    {
        const Reply history = run("history");
        return history.column("operations", "operation").value(history.column("operations", "kind").indexOf(kind));
    }

    QStringList offlineNodes() const
    {
        return run("nodes -c practice --queue batch --state offline,draining").column("nodes", "name");
    }

    double recordedCoreHours() const
    {
        return run("report run usage -c practice --offline --from 2026-12-01 --to 2026-12-28 --time-zone UTC "
                   "--output " +
                   m_cli->folder.filePath("usage.csv"))["figures"]["core_hours"]
            .toDouble();
    }

    /// Before the database is upgraded.
    void turnJobChangeInto(const QString& columns) const
    {
        must(Database(m_cli->folder.filePath("history.sqlite")).write([&](Sql& sql) {
            sql.run("UPDATE changes SET " + columns + " WHERE aspect = 'job-held'");
        }));
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void init()
    {
        m_cli = std::make_unique<Cli>();
        for (const char* name : {"history.sqlite", "practice.json", "console.ini"})
            writeFile(m_cli->folder.filePath(name), contentsOf(sourceFolder() + "/tests/releases/0.1.0/" + name));
    }

    void opensWhole()
    {
        const Reply clusters = run("cluster list --show-setup");
        QCOMPARE(clusters.column("clusters", "name"), QStringList({"grid", "prod", "windows", "practice"}));
        QCOMPARE(clusters.column("clusters", "setup").value(1), "module load slurm");
        QCOMPARE(run("autoscale setup -c prod")["settings"]["aws_region"], "eu-west-1");
        QCOMPARE(run("history").column("operations", "status"), QStringList({"interrupted", "done", "done", "done"}));
        QCOMPARE(run("report schedule list").column("schedules", "kind"), {"usage"});
        QCOMPARE(run("language")["language"], "en");
        QVERIFY(
            run("diagnose -c practice --last --all").column("findings", "rule").contains("deferral.busy-node-delay"));
        QCOMPARE(run("past nodes -c practice 2026-12-20T12:00").column("nodes", "name").count("node01"), 1);
        QCOMPARE(qRound(recordedCoreHours() * 3600), 897'803);
    }

    void itsOperationsCanBeRecoveredAndUndone()
    {
        QCOMPARE_GT(offlineNodes().size(), 10);
        run("recover --yes");
        QCOMPARE(offlineNodes(), QStringList({"node02", "node13"}));
        for (const char* kind : {"thresholds", "jobs", "node-offline"})
            QVERIFY(!run("undo --yes " + operationOf(kind))["plan"]["steps"].toArray().isEmpty());
        QCOMPARE(offlineNodes(), {"node13"});
    }

    void itsChangeOfAGroupGetsItsProvider()
    {
        turnJobChangeInto("aspect = 'group-size', object = 'demo-ComputeGroup-7QX2', attribute = 'maximum', old_value "
                          "= '6', new_value = '4'");
        run("undo --yes " + operationOf("jobs"));
        QCOMPARE(run("autoscale show -c practice")["groups"][0]["maximum"], 6);
    }

    void aKindOfSettingThatIsNotKnownIsNeverUndone()
    {
        turnJobChangeInto("aspect = 'from-the-future'");
        VERIFY_CONTAINS(run("undo --yes " + operationOf("jobs"), 1).err, "“from-the-future”, a kind of setting");
    }

    void itsBisectionResumesAndIsSure()
    {
        // The probe is a person, who cannot tell.
        const Reply reply = m_cli->run({"recover", "--resume", "--yes"}, QByteArray("?\n").repeated(10));
        VERIFY_CONTAINS(reply.out, "after the 2 probes already done");
        VERIFY_CONTAINS(reply.out, "at least 99% sure");
        QCOMPARE(offlineNodes(), QStringList({"node02", "node13"}));
    }

    void editingAClusterKeepsWhatIsRecorded()
    {
        const double hours = recordedCoreHours();
        const Reply edited = run("cluster edit grid --no-read-only --user operator --port 2222 --name grid2");
        QCOMPARE(edited["cluster"]["read_only"], false);
        QCOMPARE(edited["cluster"]["host"], "grid.example.org");
        QCOMPARE(run("cluster edit prod --no-sudo --local")["cluster"]["access"], "local");
        QCOMPARE(run("autoscale setup -c prod")["settings"]["price"], 0.33);
        QCOMPARE(run("cluster list").column("clusters", "user"), QStringList({"operator", "admin", "", ""}));
        for (const char* wrong : {"prod", "prod --name windows", "prod --sudo --no-sudo", "prod --scheduler lsf",
                                  "prod --host a;b", "practice --read-only", "nowhere --sudo"})
            run(QString("cluster edit ") + wrong, 2);
        QCOMPARE(recordedCoreHours(), hours);
    }

    void aSetUpLineIsShownOnlyOnRequest()
    {
        const QString token = "export TOKEN=s3cret; false";
        QVERIFY(!m_cli->json({"cluster", "add", "here", "--local", "--scheduler", "slurm", "--setup", token})
                     .out.contains("s3cret"));
        for (const Reply& reply : {run("cluster list"), run("cluster test here --verbose", 1)})
            QVERIFY(!(reply.out + reply.err).contains("s3cret"));
        VERIFY_CONTAINS(run("cluster list --show-setup").out, token);
    }

    void deletingAsksFirstAndSaysWhatGoes()
    {
        run("report schedule add usage -c prod --every day --folder " + m_cli->folder.path());
        VERIFY_CONTAINS(run("cluster remove prod", 4).err, "scheduled reports (1)");
        run("cluster remove prod --yes");
        run("cluster remove windows");

        const double hours = recordedCoreHours();
        VERIFY_CONTAINS(run("past retention --days 1", 4).err, "deletes everything that was recorded before");
        QCOMPARE(run("past retention")["days"], 1100);
        QCOMPARE(recordedCoreHours(), hours);
        run("past retention --days 1 --yes");
        run("past nodes -c practice 2026-12-20T12:00", 1);
    }

    void misspeltNamesAreRefused()
    {
        run("diagnose -c practice --last --mute node.typo", 2);
        run("diagnose -c practice --last --mute node.out-of-service/typo", 2);
        VERIFY_CONTAINS(run("jobs -c practice --queue typo", 2).err, "batch");
        run("nodes -c practice --queue batch,typo", 2);
    }
};

DECK_SUITE(StoredDataTest);

} // namespace deck::test

#include "StoredDataTest.moc"
