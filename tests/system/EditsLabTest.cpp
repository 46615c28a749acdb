#include "changes/Operation.h"
#include "changes/Reversal.h"
#include "procedures/JobEditing.h"
#include "procedures/Thresholds.h"
#include "procedures/maintenance/Maintenance.h"
#include "support/LabCluster.h"
#include "support/Logins.h"
#include "transport/ssh/SshTransport.h"
#include "wiring/BackEnds.h"
#include "wiring/Joining.h"

namespace deck::test {

/// Strikes at the first command that changes something.
class MishapShell : public Shell {
public:
    enum class Mishap { CutBefore, CutAfter, FailureAfter, KillBefore, KillAfter };
    struct Killed {};

    MishapShell(std::shared_ptr<const Shell> shell, Mishap mishap) : m_shell(std::move(shell)), m_mishap(mishap) {}

    Result<CommandOutput> run(const Command& command, const Stop& stop) const override
    {
        if (!command.privileged || m_hasStruck.exchange(true))
            return m_shell->run(command, stop);
        if (m_mishap != Mishap::CutBefore && m_mishap != Mishap::KillBefore)
            must(m_shell->run(command, stop));
        if (m_mishap == Mishap::KillBefore || m_mishap == Mishap::KillAfter)
            throw Killed();
        if (m_mishap == Mishap::FailureAfter)
            return CommandOutput{1, {}, "failed"};
        return fail(ErrorKind::ConnectionLost, "lost");
    }

private:
    std::shared_ptr<const Shell> m_shell;
    Mishap m_mishap;
    mutable std::atomic<bool> m_hasStruck = false;
};

/// Edits of jobs, limits and reservations on real Slurm.
class EditsLabTest : public QObject {
    Q_OBJECT

    Reply change(const QString& words, int status = 0) const
    {
        return m_cli->json(words.split(' ') + QStringList{"-c", "lab", "-y"}, status);
    }
    void undo(const Reply& reply, int status = 0) const
    {
        m_cli->json({"undo", reply["operation"].toString(), "-y"}, status);
    }
    static QString wordsOf(const Reply& reply)
    {
        return (reply["plan"]["notes"].toVariant().toStringList() +
                reply["plan"]["warnings"].toVariant().toStringList())
            .join('\n');
    }
    static QString accounting() { return lab::shell("sacctmgr -nP show assoc WOPLimits; sacctmgr -nP show qos"); }
    static QString jobs()
    {
        return lab::shell(
            R"sh(scontrol show job | grep -oE '\b(MinMemory\w+|TimeLimit|Partition|QOS|Account)=\S+|^JobId=\S+')sh");
    }
    static QString reservations() { return lab::shell("scontrol -o show reservation"); }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        m_cli = lab::connectedCli();
        lab::shell("sacctmgr -i add qos small; sacctmgr -i modify user alice set qos+=small; sacctmgr -i add user "
                   "alice account=research partition=short; true");
    }

    void init() { lab::resetSite(); }

    void editsAWaitingJobAndUndoesIt()
    {
        const QString job = lab::submit("-H -t 20");
        const Reply adding = change("limits add --account physics");
        const Reply joining = change("limits add --account physics --user alice");
        lab::shell("sacctmgr -i modify user alice account=physics set qos+=small");
        const QString before = jobs();
        const Reply reply =
            change("job set " + job + " --time 25 --memory 2G --qos small --account physics --queue short");
        QCOMPARE(lab::shell("squeue -h -o '%l %m %q %a %P'"), "25:00 2G small physics short");
        undo(joining, 4);
        undo(reply);
        QCOMPARE(jobs(), before);
        undo(adding, 4);
        undo(joining);
        undo(adding);
        QVERIFY(!accounting().contains("physics"));
    }

    void aRefusedFieldLeavesTheJobAsItWas()
    {
        const QString job = lab::submit("-H -t 20 -a 1-3");
        change("job set " + job + " --time 1h --qos unknown", 1);
        QCOMPARE(lab::shell("squeue -h -r -o %l | xargs"), "20:00 20:00 20:00");
        change("job set " + job + "_2 --time +10m");
        QCOMPARE(lab::shell("squeue -h -r -o '%K %l' | sort | xargs"), "1 20:00 2 30:00 3 20:00");
    }

    void anEditThatFreesAJobIsDone()
    {
        const QString job = lab::submit("-p short -t 120");
        const Reply reply = change("job set " + job + " --queue batch");
        lab::shell("until squeue -h -t running | grep -q .; do sleep 0.1; done");
        VERIFY_CONTAINS(wordsOf(m_cli->json({"undo", reply["operation"].toString(), "-y"})), "No longer waiting");
    }

    void warnsOfEditsThatSlurmWouldTakeInSilence()
    {
        const auto warningsOn = [this](const QString& words) { return wordsOf(change(words + " --dry-run")); };
        VERIFY_CONTAINS(warningsOn("job set " + lab::submit("-H") + " --queue short"),
                        "short has a time limit of 30 min");
        VERIFY_CONTAINS(
            warningsOn("job set " + lab::shell("sbatch --parsable -H -t 20 --wrap true", "bob") + " --qos small"),
            "bob may not use QOS small");
        VERIFY_CONTAINS(warningsOn("limits add --account research --user alcie"), "no user named alcie");

        const Reply limiting = change("limits set --qos small MaxWall=30");
        const QString overQos = warningsOn("job set " + lab::submit("-H -t 20 -q small") + " --time 1h");
        undo(limiting);
        VERIFY_CONTAINS(overQos, "QOS small allows a job only 30 min");

        change("reservation create course --nodes z5 --start now --duration 1h --user alice");
        VERIFY_CONTAINS(warningsOn("job set " + lab::startJob("--reservation course -t 20") + " --time 2h"),
                        "Reservation course ends at");
    }

    void neverEndsARunningJobByItsLimit()
    {
        const QString job = lab::startJob("-w z1 -t 4");
        change("reservation create work --nodes z1 --start now+1h --duration 60 --maintenance");
        const Reply reply = change("job set " + job + " --time 2h");
        VERIFY_CONTAINS(wordsOf(reply), "can run into reservation work");
        undo(reply, 4);
        change("job set " + job + " --time 1", 4);
        change("job set " + job + " --memory 1G", 4);
        change("job cancel --force " + job, 4);
        QCOMPARE(lab::shell("squeue -h -o '%T %l'"), "RUNNING 2:00:00");
    }

    void removesAJobThatIsStuckOnASilentNode()
    {
        const QString job = lab::startJob("-w z6");
        lab::shell("ssh z6 'kill -STOP $(cat /run/slurmd.pid)'; scancel " + job +
                   "; until squeue -h -t completing | grep -q .; do sleep 0.1; done");
        const Reply reply = change("job cancel --force " + job);
        const QString left = lab::shell("squeue -h; ssh z6 'kill -CONT $(cat /run/slurmd.pid)'");
        QCOMPARE(left, "");
        VERIFY_CONTAINS(wordsOf(reply), "does not stop the job's processes");
    }

    void anUndoLeavesAnInheritedLimitInherited()
    {
        const QString before = accounting();
        const Reply ofAccount =
            change("limits set --account research MaxJobs=1 Fairshare=5 GrpTRES=cpu=20,mem=1.5G MaxWall=2h");
        lab::startJob("-t 10 --mem 100M");
        lab::submit("-t 10 -a 1-4 --mem 100M");
        const QJsonValue shown =
            m_cli->json({"limits", "show", "-c", "lab", "--account", "research", "--user", "alice"})["limits"][0];
        QCOMPARE(shown.toObject(), (QJsonObject{{"name", "MaxJobs"},
                                                {"value", QJsonValue()},
                                                {"in_force", "1"},
                                                {"inherited_from", "account research"},
                                                {"in_use", "1"}}));

        const QString inheriting = accounting();
        const Reply ofUser = change("limits set --account research --user alice MaxJobs=3 --temporary 1h");
        VERIFY_CONTAINS(wordsOf(ofUser),
                        "frees 2 waiting jobs and blocks 0 waiting jobs. The limits still hold back 2");
        lab::shell("until [ $(squeue -h -t running | wc -l) = 3 ]; do sleep 0.1; done");
        QCOMPARE(lab::shell("sacctmgr -nP show assoc user=alice partition=short WOPLimits format=MaxJobs"), "");
        undo(ofUser);
        QCOMPARE(accounting(), inheriting);
        undo(ofAccount);
        QCOMPARE(accounting(), before);
    }

    void forecastsOnlyTheJobsThatAreDue()
    {
        const Reply limiting = change("limits set --account research MaxJobs=1");
        const QString first = lab::startJob("-t 10 --mem 100M");
        lab::submit("-t 10 --mem 100M -d afterok:" + first);
        lab::submit("-t 10 --mem 100M --begin tomorrow");
        lab::submit("-t 120 --mem 100M -p short");
        lab::submit("-t 10 --mem 100M -a 1-50%2");
        const Reply raising = change("limits set --account research MaxJobs=9");
        VERIFY_CONTAINS(wordsOf(raising),
                        "frees 2 waiting jobs and blocks 0 waiting jobs. The limits still hold back 0");
        VERIFY_CONTAINS(wordsOf(raising), "Not counted: 51 waiting jobs");
        lab::shell("until [ $(squeue -h -t running | wc -l) = 3 ]; do sleep 0.1; done");
        undo(raising);
        undo(limiting);
    }

    void forecastsWhatAJobWouldBeGiven()
    {
        const Reply limiting = change("limits set --account research MaxJobs=0");
        const auto lifting = qScopeGuard([&] { undo(limiting); });
        const QString exclusive = lab::submit("-t 10 --mem 100M --exclusive");
        const QString tooLong = lab::submit("-t 60 --mem 100M");
        const QString shrinking = lab::submit("-t 35 --time-min 5 --mem 100M -p short");
        // That is the job's reason until the scheduler has first looked at it.
        lab::shell("while squeue -h -o %r | grep -q PartitionConfig; do sleep 0.1; done");
        const Reply raising = change("limits set --account research MaxJobs=5 MaxWall=40 GrpTRES=cpu=4");
        const auto lowering = qScopeGuard([&] { undo(raising); });
        VERIFY_CONTAINS(wordsOf(raising), "This makes room for job " + shrinking + '.');
        lab::shell("until squeue -h -t running -j " + shrinking + " | grep -q .; do sleep 0.1; done");
        QCOMPARE(lab::shell("squeue -h -t pending -S i -o %i | xargs"), exclusive + ' ' + tooLong);
    }

    void raisesALimitPastTheJobsAhead()
    {
        const Reply limiting = change("limits set --account research GrpJobs=0");
        const auto lifting = qScopeGuard([&] { undo(limiting); });
        lab::shell("sbatch -o /dev/null -t 10 --wrap 'sleep 600'", "bob");
        const QString job = lab::submit("-t 10 --nice=100 -a 1-2") + "_2";
        // Only the first of these finds room on its node.
        lab::submit("-t 10 --nice=150 -a 1-5 -c 5 --mem 100M -w z8");
        lab::submit("-t 10 --nice=200 -a 1-20");
        const QString last = lab::submit("-t 10 --nice=300");
        lab::shell("while squeue -h -o %r | grep -qv Limit; do sleep 0.1; done");
        VERIFY_CONTAINS(change("fix why.limit --job " + last, 4)["error"]["message"].toString(), "GrpJobs=25");
        const Reply fixing = change("fix why.limit --job " + job);
        const auto lowering = qScopeGuard([&] { undo(fixing); });
        VERIFY_CONTAINS(fixing["plan"]["title"].toString(), "GrpJobs=3");
        lab::shell("until squeue -h -t running -j " + job + " | grep -q .; do sleep 0.1; done");
        QCOMPARE(lab::shell("squeue -h -t running | wc -l"), "3");
    }

    void raisesNoLimitThatOnlyOtherJobsCouldUse()
    {
        const Reply limiting = change("limits set --account research GrpJobs=1");
        const auto lifting = qScopeGuard([&] { undo(limiting); });
        lab::startJob("-t 10 --exclusive --mem 100M -w z1");
        const QString job = lab::submit("-t 10 -w z1");
        lab::submit("-t 10 -a 1-3");
        VERIFY_CONTAINS(change("fix why.limit --job " + job, 4)["error"]["message"].toString(), "wait for free nodes");
    }

    void blamesNoLoweredNodeLimitWhileACountedNodeHasRoom()
    {
        lab::startJob("-t 10 -c 7 --mem 100M -w z1");
        lab::startJob("-t 10 -c 7 --mem 100M -w z2");
        const Reply limiting = change("limits set --account research GrpTRES=node=1 GrpJobs=2");
        const auto lifting = qScopeGuard([&] { undo(limiting); });
        const Reply answer = m_cli->json({"why", "-c", "lab", lab::submit("-t 10")});
        QCOMPARE(answer.column("findings", "rule"), QStringList{"why.limit"});
        VERIFY_CONTAINS(answer["findings"][0]["evidence"][0].toString(), "GrpJobs=2");
    }

    void countsANodeOnceForTheJobsThatShareIt()
    {
        const Reply limiting = change("limits set --account research GrpTRES=node=1 GrpJobs=1");
        const auto lifting = qScopeGuard([&] { undo(limiting); });
        lab::startJob("-t 10 --exclusive --mem 100M");
        lab::submit("-t 10 -n 4 -N 1 --mem 100M -a 1-5");
        const auto forecastOf = [this](const QString& edits) {
            return wordsOf(change("limits set --dry-run --account research " + edits));
        };
        VERIFY_CONTAINS(forecastOf("GrpJobs=9"), "frees 0 waiting jobs");
        VERIFY_CONTAINS(forecastOf("GrpJobs=9 GrpTRES=node=2"), "frees between 1 and 2 waiting jobs");
    }

    void raisesTheLimitThatAJobWaitsFor()
    {
        const QString before = accounting();
        const Reply limiting = change("limits set --qos small MaxTRESPerUser=cpu=4");
        lab::startJob("-q small -n 4 -t 10");
        const QString job = lab::submit("-q small -n 2 -t 10");
        const Reply fixing = change("fix why.limit --job " + job);
        QCOMPARE(fixing["gone"], true);
        QCOMPARE(lab::shell("sacctmgr -nP show qos small format=MaxTRESPU"), "cpu=6");
        change("limits set --qos small GrpTRESMins=cpu=1", 4);
        for (const char* bad : {"--qos small MaxTRESPU=fpga=1", "--qos small MaxJobs=1", "--qos small MaxWall=soon",
                                "--qos none MaxWall=5", "--user alice MaxJobs=1"})
            change(QString("limits set ") + bad, 2);
        undo(fixing);
        undo(limiting);
        QCOMPARE(accounting(), before);
    }

    void booksMovesAndDeletesMaintenance()
    {
        const QString job = lab::startJob("-w z2 -t 3:00:00");
        const Reply booking =
            change("reservation create firmware --nodes z[1-3] --start now+1h --duration 2h --maintenance");
        QCOMPARE(booking.column("overlapping_jobs", "id"), QStringList{job});
        VERIFY_CONTAINS(booking["notice"].toString(), "z[1-3]");
        const QString booked = reservations();
        VERIFY_CONTAINS(booked, "Duration=02:00:00 Nodes=z[1-3]");

        const Reply moving =
            change("reservation move firmware --nodes z[2-4] --start " + booking["earliest_clean_start"].toString());
        QCOMPARE(moving["overlapping_jobs"].toArray().size(), 0);
        undo(change("reservation delete firmware"));
        undo(moving);
        QCOMPARE(reservations(), booked);
        undo(booking);
        VERIFY_CONTAINS(reservations(), "No reservations");
    }

    void neverEndsTheJobsOfAReservation()
    {
        change("reservation create course --nodes z5 --start now --duration 2h --user alice");
        lab::startJob("--reservation course -t 60");
        change("reservation move course --duration 5m", 4);
        change("reservation delete course", 4);
        change("reservation move course --duration 3h");
        lab::shell("scancel -u alice; while squeue -h | grep -q .; do sleep 0.1; done");
        QCOMPARE(change("reservation delete course")["plan"]["inverse"].toArray().size(), 0);
    }

    /// The fault sweep, for the kinds that only a real scheduler has.
    void leavesTheClusterAsBeforeOrAsAfter_data()
    {
        QTest::addColumn<int>("mishap");
        for (int mishap = 0; mishap <= static_cast<int>(MishapShell::Mishap::KillAfter); ++mishap)
            QTest::addRow("mishap %d", mishap) << mishap;
    }

    void leavesTheClusterAsBeforeOrAsAfter()
    {
        QFETCH(int, mishap);
        const Cluster sound = lab::open(m_cli->folder.path());
        const auto state = [] {
            return accounting() +
                   lab::shell("cat /etc/slurm/*.conf; scontrol show config | grep -E '^(KillWait|HASH_VAL)'");
        };
        const QString before = state();
        const QList<std::function<Result<Plan>()>> planners{
            [&] {
                return planEdits(sound,
                                 {.area = TuningArea::Limits,
                                  .target = "qos=small",
                                  .edits = {{"MaxJobsPU", "2"}, {"GrpTRES", "cpu=9"}}},
                                 {});
            },
            [&] { return planAdding(sound, "account=research user=carol", {}, {}); },
            [&] {
                return planEdits(sound, {.area = TuningArea::Configuration, .edits = {{"KillWait", "45"}}}, {});
            }};
        const BackEnd slurm = must(findBackEnd("slurm"));
        const auto shell = shellFor(
            slurm, makeSshTransport(sound.profile.ssh, Secrets(std::make_shared<Nobody>(), nullptr)), sound.profile);
        for (const auto& planner : planners) {
            const Plan plan = must(planner());
            try {
                const auto struck = std::make_shared<MishapShell>(shell, static_cast<MishapShell::Mishap>(mishap));
                std::ignore = applyPlan(joinCluster(sound.history, sound.profile, slurm, {.shell = struck}), plan, {});
            } catch (const MishapShell::Killed&) {
                QCOMPARE(must(sound.journal().find(plan.id)).status, OperationStatus::Interrupted);
            }
            const OperationStatus status = must(sound.journal().find(plan.id)).status;
            if (status == OperationStatus::Interrupted)
                must(applyRecovery(sound, must(planRecovery(sound, plan.id, {})), {}));
            else if (status == OperationStatus::Done)
                must(applyPlan(sound, must(planUndo(sound, plan.id, {})), {}));
            QCOMPARE(state(), before);
        }
    }
};

DECK_SUITE(EditsLabTest);

} // namespace deck::test

#include "EditsLabTest.moc"
#include <QJsonArray>
