#include "support/Cli.h"
#include "support/LabCluster.h"

namespace deck::test {

/// Torque's side of the Moab back end, against the stand-in commands.
class TorqueLabTest : public QObject {
    Q_OBJECT

    void connectAs(const QString& user, const QStringList& options = {})
    {
        m_cli = std::make_unique<Cli>();
        m_cli->json(lab::addArguments("lab", user) + QStringList{"--scheduler", "moab"} + options);
    }
    Reply run(const QString& line, int status = 0) const
    {
        return m_cli->json(line.split(' ') + QStringList{"-c", "lab"}, status);
    }
    Reply failureReport() const { return run("report run failures -o " + m_cli->folder.filePath("failures.csv")); }

    /// The line that stages a job which has just ended.
    static QString ended(int id, const QString& node, int status)
    {
        return QString(R"(standin job %1 '{"user": "user%1", "nodes": ["%2"], "status": %3}';)")
            .arg(QString::number(id), node, QString::number(status));
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::resetMoab();
        connectAs("moab");
    }

    void asksForAJobByTorquesId()
    {
        lab::moab(R"(standin job Moab.12 '{"name": "ocean", "torque_id": "345"}')");
        const Cluster cluster = lab::open(m_cli->folder.path());
        const Job job = must(cluster.scheduler->jobs({})).value(0);
        VERIFY_CONTAINS(must(cluster.scheduler->read(fact::jobText, job, {})), "ocean");
    }

    void readsTheOutputOfARunningJobFromItsNode()
    {
        lab::moab(R"(standin job 1 '{"output": "step 7"}')");
        const Cluster cluster = lab::open(m_cli->folder.path());
        const Job job = must(cluster.scheduler->jobs({})).value(0);
        QCOMPARE(must(cluster.scheduler->read(fact::jobOutput, job, {})).text, "step 7");
    }

    void shortensAReasonToWhatANoteCanHold()
    {
        lab::moab("standin set note_limit 256");
        const QString before = lab::moab("pbsnodes -x");
        const QString reason = "fan\n" + QString(200, u'ü');
        const Reply offline = m_cli->json({"node", "offline", "-c", "lab", "oak02", "--reason", reason, "--yes"});
        VERIFY_CONTAINS(run("nodes").column("nodes", "reason").value(1), "fan üü");
        m_cli->json({"undo", offline["operation"].toString(), "--yes"});
        QCOMPARE(lab::moab("pbsnodes -x"), before);
    }

    void cancelsTheTasksOfASweepThatDoNotExistYet()
    {
        lab::moab("standin set tasks_at_once 1");
        // The sweep never gets its cores, so what the search concludes does not matter.
        m_cli->run(QString("bisect -c lab --nodes oak[03-04] --probe-cores 90 --cores-within 1s --yes").split(' '));
        VERIFY_CONTAINS(lab::moab("standin holds"), "70500[1]:C");
        QCOMPARE(lab::moab("standin unfinished"), "0");
    }

    void showsNoOtherJobInTheDetailsOfAnArray()
    {
        lab::moab(R"(standin job 14 '{"name": "ocean"}'; standin job '15[1]' '{"name": "frames-1"}')");
        const Cluster cluster = lab::open(m_cli->folder.path());
        const QString details = must(cluster.scheduler->read(fact::jobText, Job{.id = {"15[]"}}, {}));
        QVERIFY2(details.contains("frames") && !details.contains("ocean"), qPrintable(details));
    }

    void readsTheAccountingThroughSudo()
    {
        lab::moab(ended(1, "oak01", 3));
        connectAs("guest", {"--sudo"});
        QCOMPARE(failureReport()["figures"]["failed"], 1);
    }

    void takesAServerWithoutNodesForAnEmptyCluster()
    {
        lab::moab("standin set nodes {}");
        QCOMPARE(run("nodes")["nodes"], QJsonArray());
    }

    void namesAWalltimeKill()
    {
        lab::moab(ended(1, "oak01", -11) + R"(standin job 2 '{"holds": ["User"]}'; qdel 2)");
        const Reply report = failureReport();
        QCOMPARE(report["figures"]["failed"], 1);
        VERIFY_CONTAINS(report["tables"]["causes"][0]["name"].toString(), "time");
    }

    void doesNotBlameANodeForJobsThatWereDeleted()
    {
        QString line = ended(1, "oak01", 0);
        for (int id = 2; id <= 7; ++id)
            line += ended(id, "oak05", 271);
        lab::moab(line);
        const QStringList rules = run("diagnose").column("findings", "rule");
        QVERIFY2(!rules.contains("node.swallows-jobs"), qPrintable(rules.join(' ')));
        QCOMPARE(failureReport()["figures"]["failed"], 0);
    }

    void readsEscapedTextAndAFullNode()
    {
        lab::moab(R"sh(pbsnodes -c -N "$(printf 'R&amp;D <b>\001')" oak01; standin job 1 '{"ppn": 16}')sh");
        const QJsonValue node = run("nodes")["nodes"][0];
        QCOMPARE(node["state"], "busy");
        VERIFY_CONTAINS(node["reason"].toString(), "R&amp;D <b>");
    }

    void holdsAndReleasesWithoutMoabAndLeavesADependency()
    {
        lab::moab(R"sh(mkdir -p torque-only && for name in pbsnodes qhold qmgr qrls qstat; do
                           ln -sf "$(command -v standin)" torque-only/$name; done
                       standin job 1 '{"holds": ["System"], "depend": "afterok:9.head"}')sh");
        connectAs("moab", {"--setup", "PATH=$HOME/torque-only:/usr/bin:/bin"});
        run("job hold 1 --yes");
        VERIFY_CONTAINS(lab::moab("qstat -f 1"), "Hold_Types = os\n");
        run("job release 1 --yes");
        VERIFY_CONTAINS(lab::moab("qstat -f 1"), "Hold_Types = s\n");
    }

    void namesTheJobsThatDependOnACancelledOne()
    {
        lab::moab(R"(standin job 1 '{}'; standin job 2 '{"holds": ["System"], "depend": "afterok:1.head"}')");
        VERIFY_CONTAINS(m_cli->run({"job", "cancel", "1", "-c", "lab", "--dry-run"}).out, "through other jobs: 2.");
    }

    void advisesRootToSubmitProbesAsAnotherAccount()
    {
        const QString setup = QString("PATH=%1:$PATH").arg(lab::file("moab/bin"));
        connectAs("root", {"--setup", setup});
        VERIFY_CONTAINS(run("bisect --nodes oak[03-04] --gentle --probe-job true --yes", 1).err, "account");
    }
};

DECK_SUITE(TorqueLabTest);

} // namespace deck::test

#include "TorqueLabTest.moc"
