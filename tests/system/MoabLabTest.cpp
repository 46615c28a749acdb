#include "changes/Operation.h"
#include "procedures/NodeActions.h"
#include "support/Cli.h"
#include "support/LabCluster.h"
#include "support/Replaying.h"

namespace deck::test {

/// Against the stand-in commands, behind the real sshd.
class MoabLabTest : public QObject {
    Q_OBJECT

    Reply run(const QString& line, int status = 0) const
    {
        return m_cli->json(line.split(' ') + QStringList{"-c", "lab"}, status);
    }
    void undo(const Reply& reply) const { m_cli->json({"undo", reply["operation"].toString(), "--yes"}); }
    static void addHeld(const QString& id, const QString& holds)
    {
        lab::moab(QString(R"(standin job '%1' '{"holds": [%2]}')").arg(id, holds));
    }
    /// From here on, "lab" is reached as an account that has no ADMINCFG level.
    void connectAsGuest(const QStringList& options = {})
    {
        m_cli = std::make_unique<Cli>();
        m_cli->json(lab::addArguments("lab", "guest") + QStringList{"--scheduler", "moab"} + options);
    }
    /// Returns what is said about the deferred job.
    Reply explainIncident() const
    {
        const QString pid = lab::startStray("oak07", "moab", lab::file("moab/stray"));
        lab::moab("standin incident; ssh oak07 kill " + pid);
        return run("deferral explain 70412");
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::resetMoab();
        m_cli = std::make_unique<Cli>();
        m_cli->json(lab::addArguments("lab", "moab") + QStringList{"--scheduler", "moab"});
    }

    void keepsANodesOwnNote()
    {
        const QString before = lab::moab("pbsnodes -x");
        const Reply offline = run("node offline oak[01-02] --reason fan --yes");
        VERIFY_CONTAINS(run("nodes").column("nodes", "reason")[1], " [was: R&D <loan> until May]");
        undo(offline);
        QCOMPARE(lab::moab("pbsnodes -x"), before);
        QCOMPARE(run("reservations").column("reservations", "name"), {"upkeep.1"});
    }

    void refusesToOverwriteANoteWrittenSinceThePreview()
    {
        const Cluster cluster = lab::open(m_cli->folder.path());
        const Plan plan = must(planOffline(cluster, {"oak01"}, "fan", {}));
        lab::moab("pbsnodes -c -N borrowed oak01");
        VERIFY_CONTAINS(mustFail(ErrorKind::Stale, applyPlan(cluster, plan, {})).message, "borrowed");
    }

    void believesTheJobsPresentMessageOverAnOldLogEntry()
    {
        const QString pid = lab::startStray("oak07", "moab", lab::file("moab/stray"));
        lab::moab("standin incident; ssh oak07 kill " + pid);
        lab::moab(R"(standin job 70412 '{"holds": ["Defer"], "message": "RM failure"}')");
        VERIFY_CONTAINS(run("deferral explain 70412").column("findings", "summary").value(0), "RM failure");
    }

    void seesARefusalThatExitsWithZero()
    {
        m_cli->json(lab::addArguments("guest", "guest") + QStringList{"--scheduler", "moab"});
        const Reply refused = m_cli->json({"node", "offline", "-c", "guest", "oak01", "--yes"}, 1);
        VERIFY_CONTAINS(refused.err, "Unauthorized");
        addHeld("5", R"("Batch")");
        QCOMPARE(m_cli->json({"jobs", "-c", "guest"}).column("jobs", "state"), {"error"});
    }

    void releasesOnlyTheHoldsAndJobsThatWereMeant()
    {
        addHeld("70412", R"("Defer", "User")");
        addHeld("70412[3]", R"("Defer")");
        addHeld("704123", R"("Batch")");
        addHeld("704124", R"("Batch")");
        run("errors clear 70412[3] --yes", 4);
        run("errors clear 70412[3-4] --yes", 2);
        lab::moab("mschedctl -m config USEJOBREGEX TRUE");
        VERIFY_CONTAINS(run("errors clear 70412 --yes", 4).err, "USEJOBREGEX");
        QCOMPARE(lab::moab("standin holds"), "70412:Defer+User 70412[3]:Defer 704123:Batch 704124:Batch");

        lab::moab("mschedctl -m config USEJOBREGEX FALSE");
        run("errors clear --all --no-watch --yes");
        QCOMPARE(lab::moab("standin holds"), "70412:User 70412[3]:Defer 704123:R 704124:R");
    }

    void tunesQueuesAndLoadSettings()
    {
        const Reply limited = run("thresholds set short max_running=1 --yes");
        for (const char* id : {"1", "2", "3"})
            lab::moab(QString(R"(standin job %1 '{"queue": "short"}')").arg(id));
        QCOMPARE(run("thresholds show short")["suggestion"]["value"], "3");
        undo(limited);
        QCOMPARE(lab::moab("standin holds"), "1:R 2:R 3:R");

        const QString before = lab::moab("showconfig -v");
        const Reply loaded = run("thresholds set @scheduler NODEMAXLOAD=2.5 nodeavailabilitypolicy=dedicated --yes");
        QCOMPARE(loaded["forecast"]["effects"][0]["subject"], "oak01");
        VERIFY_CONTAINS(lab::moab("showconfig -v"), "DEDICATED");
        undo(loaded);
        QCOMPARE(lab::moab("showconfig -v"), before);
    }

    void saysWhyAJobWaitsAndWhatMakesItsPriority()
    {
        lab::moab(
            R"x(standin job 7 '{"priority": 40, "blocked": "job 7 violates active HARD MAXJOB limit of 2 for user moab (Req: 1  InUse: 2)"}')x");
        VERIFY_CONTAINS(run("why 7")["reply"].toString(), "are using 2 jobs, and user moab allows 2 jobs");
        VERIFY_CONTAINS(run("priority 7").column("findings", "summary").value(0), "Cred, with 30 points");
    }

    void bisectsWithAJobOnEachSuspect()
    {
        const Reply found = m_cli->json(
            {"bisect", "-c", "lab", "--nodes", "oak[03-06]", "--gentle", "--probe-job", "[ $NODE != oak05 ]", "--yes"});
        QCOMPARE(found.strings("culprits"), {"oak05"});
    }

    void drainsTheLoadedNodeAndReleasesTheJob()
    {
        const QString pid = lab::startStray("oak07", "moab", lab::file("moab/stray"));
        lab::moab("standin incident");
        const Reply explained = run("deferral explain 70412");
        QCOMPARE(explained.column("findings", "rule").join(' '), "deferral.busy-node-delay node.load-without-jobs");
        VERIFY_CONTAINS(run("deferral fix 70412 --yes").err, "will be deferred again");
        QCOMPARE(lab::moab("standin holds"), "70412:Defer 70413:Q");
        run("deferral fix 70412 --drain oak07 --yes");
        QCOMPARE(lab::moab("standin holds; ssh oak07 kill " + pid), "70412:R 70413:Q");
    }

    void listsTorquesNodesWithoutAnAdminLevel()
    {
        connectAsGuest();
        QCOMPARE(run("nodes").column("nodes", "state"), QStringList(8, "idle"));
    }

    void readsMoabsNodesAndReservationsThroughSudo()
    {
        connectAsGuest({"--sudo"});
        QCOMPARE(run("queues").column("queues", "nodes"), QStringList(2, "oak[01-08]"));
        QCOMPARE(run("reservations").column("reservations", "name"), {"upkeep.1"});
    }

    void readsTheMessagesAndDependenciesOfOthersThroughSudo()
    {
        lab::moab(R"(standin job 1 '{"user": "user2", "holds": ["Defer"], "message": "RM failure"}';)"
                  R"(standin job 2 '{"user": "user2", "holds": ["System"], "depend": "afterok:1"}')");
        connectAsGuest({"--sudo"});
        VERIFY_CONTAINS(run("jobs").column("jobs", "reason").join(' '), "RM failure");
        // The hold of job 2 is only how Torque makes it wait for job 1.
        run("errors clear 2 --no-watch --yes");
        QCOMPARE(lab::moab("standin holds"), "1:Defer 2:System");
    }

    void explainsADeferralFromMoabsOwnLog()
    {
        const QStringList rules = explainIncident().column("findings", "rule");
        QCOMPARE(rules.value(0), "deferral.busy-node-delay");
    }

    void aSnapshotExplainsTheDeferralWithoutNames()
    {
        explainIncident();
        lab::moab(R"(standin job 70500 '{"user": "carla", "name": "secret_plan"}')");
        const Recording recording =
            verifiedSnapshot(lab::open(m_cli->folder.path()), {"carla", "secret_plan", "member1", "clusterdeck-lab"});
        VERIFY_CONTAINS(textOf(recording), "StateDelayNC");
    }

    void explainsADeferralFromSyslog()
    {
        lab::moab("mschedctl -m config LOGLEVEL 0; mschedctl -m config USESYSLOG TRUE");
        const QStringList rules = explainIncident().column("findings", "rule");
        QCOMPARE(rules.value(0), "deferral.busy-node-delay");
    }

    void listsTheTasksOfAnArrayThatShowqFolds()
    {
        lab::moab(R"(standin job '15[1]' '{}'; standin job '15[2]' '{}'; standin job '15[3]' '{"reserved": 1}';)"
                  R"(standin job '15[4]' '{"holds": ["User"]}')");
        const Reply jobs = run("jobs --expand");
        QCOMPARE(jobs.column("jobs", "id").join(' '), "15[1] 15[2] 15[3] 15[4]");
        QCOMPARE(jobs.column("jobs", "state").join(' '), "running running pending pending");
    }

    void knowsTheStatesOfTheCachedQueue()
    {
        lab::moab(R"(standin job 1 '{"moab_state": "Ending", "state": "R", "nodes": ["oak01"]}';)"
                  R"(standin job 2 '{"moab_state": "Blocked"}'; standin job 3 '{"moab_state": "Migrated"}')");
        QCOMPARE(run("jobs").column("jobs", "state").join(' '), "completing pending pending");
    }

    void keepsTorquesOtherHoldsWhenItReleasesOne()
    {
        const auto holdTypes = [] { return lab::moab("qstat -f 1 | sed -n 's/.*Hold_Types = //p'"); };
        lab::moab("standin set release_lifts_all_holds true");
        addHeld("1", R"("User", "Other")");
        const Reply held = run("job hold 1 --yes");
        QCOMPARE(holdTypes(), "uos");
        undo(held);
        QCOMPARE(holdTypes(), "uo");
        run("job release 1 --yes");
        QCOMPARE(holdTypes(), "o");
    }

    void findsTheNodeOnWhichPbsdshCannotSpawn()
    {
        lab::moab(R"(standin set unspawnable '["oak05"]')");
        QCOMPARE(run("bisect --nodes oak[03-06] --gentle --probe-job true --yes").strings("culprits"), {"oak05"});
    }

    void changesTheDefaultAvailabilityPolicyAndKeepsThoseOfResources()
    {
        lab::moab("mschedctl -m config NODEAVAILABILITYPOLICY UTILIZED:MEM");
        const QString before = lab::moab("showconfig -v");
        const Reply changed = run("thresholds set @scheduler NODEAVAILABILITYPOLICY=DEDICATED --yes");
        VERIFY_CONTAINS(lab::moab("showconfig -v"), "DEDICATED:[DEFAULT] UTILIZED:MEM");
        undo(changed);
        QCOMPARE(lab::moab("showconfig -v"), before);
    }

    void refusesALoadLimitThatCannotBeReadBack()
    {
        const QString before = lab::moab("showconfig -v");
        run("thresholds set @scheduler NODEMAXLOAD=2.37 --yes", 2);
        QCOMPARE(lab::moab("showconfig -v"), before);
    }

    void turnsTheBusyNodeDelayOffAndOnAgain()
    {
        const QString before = lab::moab("showconfig -v");
        const Reply off = run("thresholds set @scheduler NODEBUSYSTATEDELAYTIME=0 --yes");
        QVERIFY(!lab::moab("showconfig -v").contains("NODEBUSYSTATEDELAYTIME"));
        undo(off);
        QCOMPARE(lab::moab("showconfig -v"), before);
    }

    void editsAJobAndUndoesIt()
    {
        addHeld("77", R"("User")");
        const Reply reply = run("job set 77 --time 2h --memory 1G --qos fast --account physics --yes");
        QCOMPARE(reply["plan"]["steps"][0]["command"], "mjobctl -m wclimit=7200 77");
        QCOMPARE(run("jobs").column("jobs", "account").filter("physics").size(), 1);
        undo(reply);
        QCOMPARE(run("jobs").column("jobs", "account").filter("physics").size(), 0);
    }
};

DECK_SUITE(MoabLabTest);

} // namespace deck::test

#include "MoabLabTest.moc"
