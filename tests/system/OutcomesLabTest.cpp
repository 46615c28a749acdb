#include "changes/Operation.h"
#include "procedures/JobActions.h"
#include "procedures/JobHistory.h"
#include "support/LabCluster.h"
#include "support/StagedFaults.h"

#include <QJsonArray>

namespace deck::test {

/// "Done", a refusal and a figure each say what is so. On real Slurm and Grid Engine.
class OutcomesLabTest : public QObject {
    Q_OBJECT

    static QString stage(const QString& line) { return lab::shell(stagingHelpers + line); }
    Reply run(const QString& line, int expected = 0) const { return m_cli->json(line.split(' '), expected); }

    Reply usage(const QString& options) const
    {
        return run("report run usage --output " + m_cli->folder.filePath("usage.csv") + ' ' + options);
    }

    /// The core-hours of one row of a usage report's only table.
    static double coreHoursOf(const Reply& report, const QString& name)
    {
        const QJsonObject tables = report["tables"].toObject();
        for (const auto& row : tables.begin()->toArray()) {
            if (row[u"name"] == name)
                return row[u"core_hours"].toDouble();
        }
        return 0;
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::reset();
        m_cli = lab::connectedCli();
        m_cli->json(lab::addArguments("grid") + QStringList{"--scheduler", "gridengine"});
    }

    void tasksThatStartMeanwhileDoNotSpoilAPlanForTheirArray()
    {
        const QString id = lab::shell("sbatch --parsable -o /dev/null -a 1-900%4 --wrap 'sleep 1'");
        const Cluster cluster = lab::open(m_cli->folder.path());
        const auto applyLate = [&](JobAction action) {
            const Plan plan = must(planJobAction(cluster, action, {id}, {}));
            if (action != JobAction::Release)
                lab::shell("then=$(squeue -h -t pd -o %K); until [ \"$(squeue -h -t pd -o %K)\" != \"$then\" ]; do "
                           "sleep 0.1; done");
            must(applyPlan(cluster, plan, {}));
        };
        applyLate(JobAction::Hold);
        QCOMPARE(lab::shell("squeue -h -t pd -o %Q | sort -u"), "0");
        applyLate(JobAction::Release);
        applyLate(JobAction::Cancel);
        QCOMPARE(lab::shell("squeue -h -t pd,r"), "");
    }

    void holdingAnArrayLeavesItsRunningTasksAlone()
    {
        const QString id = stage("running -a 1-9%1; echo $id");
        const QString operation = run("job hold -c lab --yes " + id)["operation"].toString();
        QCOMPARE(lab::shell("squeue -h -t r -o %Q | grep -cvx 0"), "1");
        lab::shell("scontrol hold " + id + "_1");
        run("undo --yes " + operation);
        QCOMPARE(lab::shell("squeue -h -o '%T %Q' | grep ' 0$'"), "RUNNING 0");

        // Slurm forgets when a job became eligible if it is held while it runs.
        lab::shell("scancel " + id + "; until sacct -nX -o state -j " + id + "_1 | grep -q CANC; do sleep 0.1; done");
        const Cluster cluster = lab::open(m_cli->folder.path());
        const QList<FinishedJob> jobs = must(jobHistory(cluster, 1h, {})).jobs;
        QCOMPARE(std::ranges::count(jobs, JobId{id + "_1"}, &FinishedJob::id), 1);
    }

    void anOrdinaryAccountHoldsItsOwnJob()
    {
        m_cli->json(lab::addArguments("alice", "alice"));
        const QString id = stage("job --uid alice --begin now+1hour");
        const QString operation = run("job hold -c alice --yes " + id)["operation"].toString();
        QCOMPARE(lab::shell("squeue -h -o %r"), "JobHeldUser");
        run("undo --yes " + operation);
        QVERIFY(lab::shell("squeue -h -o %Q") != "0");
    }

    void aClusterWithAHistoryKeepsItsScheduler()
    {
        run("node offline -c lab n01 --yes");
        VERIFY_CONTAINS(run("cluster edit lab --scheduler gridengine", 4).err, "a cluster of its own");
    }

    void aLostChangeIsNoticedAfterTwoEdits()
    {
        run("thresholds set -c lab debug MaxTime=40 --yes");
        const QString operation = run("thresholds set -c lab debug MaxTime=50 --yes")["operation"].toString();
        const QString reconfigure =
            "scontrol reconfigure; until sinfo -h -p debug -o %l | grep -q 30; do sleep 0.1; done";
        lab::shell(reconfigure);
        VERIFY_CONTAINS(run("queues -c lab").err, "no longer in force");
        lab::shell("scontrol update partitionname=debug maxtime=50");
        const auto tidy = qScopeGuard([&] { lab::shell(reconfigure); });
        VERIFY_CONTAINS(run("undo --yes " + operation, 4).err, "its change was lost");
    }

    void aHeterogeneousJobIsCancelledAsSlurmDoesIt()
    {
        for (const QString& pattern : QStringList{"%1", "%1+0", "%1+0 %1+1"}) {
            const QString id = lab::shell("sbatch --parsable -o /dev/null -b now+1hour -n 1 : -n 1 --wrap true");
            VERIFY_CONTAINS(run("job cancel -c lab --yes " + id + "+1", 4).err, "name job " + id);
            run("job hold -c lab --yes " + pattern.arg(id));
            QCOMPARE(lab::shell("squeue -h -o %Q"), "0\n0");
            VERIFY_CONTAINS(run("job cancel -c lab --yes " + pattern.arg(id)).err, "2 jobs of root");
            QCOMPARE(lab::shell("squeue -h"), "");
        }
    }

    void aCancellationThatAHostDoesNotConfirmIsNotDone()
    {
        lab::resetGridEngine();
        const QString id = stage("task -l h=z2");
        lab::shell("until qstat -s r | grep -q ' r '; do sleep 0.1; done");
        const QString daemon = "$(cat $SGE_ROOT/execd/z2/execd.pid)";
        lab::shell("kill -STOP " + daemon);
        const auto wake = qScopeGuard([&] { lab::shell("kill -CONT " + daemon); });
        VERIFY_CONTAINS(run("job cancel -c grid --yes " + id, 1).err, "stays in state dr, because z2");
    }

    void aJobThatMayNotRunTwiceIsNotRequeued()
    {
        lab::resetGridEngine();
        const QString onGridEngine = stage("task -l h=z1");
        lab::awaitInstances("z1:1: z2:0: z3:0:");
        VERIFY_CONTAINS(run("job requeue -c grid --dry-run " + onGridEngine, 4).err, "rerunnable");
        VERIFY_CONTAINS(run("job requeue -c lab --dry-run " + stage("running --no-requeue; echo $id"), 4).err,
                        "rerunnable");
    }

    void aClearedJobThatFailsIsAFailure()
    {
        lab::resetGridEngine();
        const QString id = lab::qsub("-wd $PWD/scratch/later /bin/false");
        const auto awaitError = [] { lab::shell("until qstat | grep -q Eqw; do sleep 0.1; done"); };
        awaitError();
        QCOMPARE(run("errors clear -c grid --all --yes", 1).strings("failed_again"), {id});
        awaitError();
        lab::shell("mkdir scratch/later");
        const Reply reply = run("errors clear -c grid --all --yes --watch 100s", 1);
        QCOMPARE(reply.strings("failed_again"), {id});
        QCOMPARE(reply["ended"][0]["exit_status"], 1);
    }

    void aChangeThatAReconfigureLosesIsReported()
    {
        VERIFY_CONTAINS(run("queue close -c lab debug --yes").err, "scontrol reconfigure");
        run("thresholds set -c lab debug MaxTime=40 --temporary 1s --yes");
        QVERIFY(eventually([&] { return run("history").json.contains("due"); }));
        lab::shell("scontrol reconfigure; until sinfo -h -p debug -o %a | grep -q up; do sleep 0.1; done");

        const Reply reply = run("queues -c lab");
        VERIFY_CONTAINS(reply.err, "no longer in force");
        QVERIFY(!reply.json.contains("due"));
        QCOMPARE(run("history").column("operations", "status"), QStringList(2, "lost"));
        QCOMPARE(run("diagnose -c lab").column("findings", "rule").count("operation.lost"), 1);
    }

    void aNodeThatIsDownWithoutAReasonGoesOffline()
    {
        lab::shell("cp /etc/slurm/slurm.conf scratch; echo 'NodeName=x1 NodeHostname=head Port=17200 State=DOWN' "
                   ">>/etc/slurm/slurm.conf");
        const auto restart = [] {
            lab::control({"controller", "stop"});
            lab::control({"controller", "start"});
        };
        restart();
        const auto tidy = qScopeGuard([&] {
            lab::shell("cat scratch/slurm.conf >/etc/slurm/slurm.conf");
            restart();
        });
        const QString operation = run("node offline -c lab x1 --reason repair --yes")["operation"].toString();
        VERIFY_CONTAINS(lab::shell("scontrol show node x1"), "DOWN+DRAIN");
        run("undo --yes " + operation);
        VERIFY_CONTAINS(lab::shell("scontrol show node x1 | grep -v DRAIN"), "State=DOWN");
    }

    void aJobWhosePrerequisiteFailedCanNeverStart()
    {
        const QString id = stage("first=$(sbatch --parsable -o /dev/null -H --wrap false); job -d afterok:$first; "
                                 "scontrol release $first; until squeue -h -o %r | grep -q Never; do sleep 0.1; done");
        const Reply answer = run("why -c lab " + id);
        QCOMPARE(answer.column("findings", "rule").filter("dependency"), {"why.broken-dependency"});
        const QString reply = answer["reply"].toString();
        VERIFY_CONTAINS(reply, "can never start");
        QVERIFY(!reply.contains("The job can start once"));
    }

    void aSweepBehindALargeJobBlamesNoNode()
    {
        // Without backfill, the job that waits for n01 keeps n02 idle.
        stage("scontrol create partitionname=pair nodes=n[01-02]; running -p pair -w n01 -n 8; "
              "scontrol update jobid=$(job -p pair -N 2 -n 16 -t 10) priority=999999");
        const auto tidy = qScopeGuard([] {
            lab::reset();
            lab::shell("scontrol delete partitionname=pair");
        });
        const Reply reply =
            run("bisect -c lab --yes --nodes n[01-02] --job-queue pair --probe-cores 8 --cores-within 1s");
        QVERIFY(!reply.column("evidence", "reading").contains("symptom"));
        QCOMPARE(reply["culprits"], QJsonArray());
    }

    void cancelledTasksDoNotCountAgainstTheirHost()
    {
        lab::resetGridEngine();
        stage("qconf -rattr queue slots 6 all.q; task -N solve -l h=z2 -t 1-6; "
              "qsub -N solve -l h=z1 -t 1-12 -b y -o /dev/null -j y true");
        const QString awaitRecords = "until [ $(qacct -j solve | grep -c ^jobnumber) = %1 ]; do sleep 0.2; done";
        lab::shell(awaitRecords.arg(12) + "; until [ $(qstat -s r | grep -c ' r ') = 6 ]; do sleep 0.1; done");
        lab::shell("qdel solve; " + awaitRecords.arg(18));
        QVERIFY(!run("diagnose -c grid").column("findings", "rule").contains("node.swallows-jobs"));
    }

    void rotatedAndFutureRecordsAreAllCounted()
    {
        const QString helpers = R"sh(cd $SGE_ROOT/default/common; now=$(date +%s)
            record() { echo "all.q:z1:g:user1:solve:$1:grantX:0:$(($2-3600)):$(($2-3600)):$2:0:0$(printf ':0%.0s' $(seq 18)):climate:d:NONE:$3:0:0:0:0:NONE:0:NONE:0:0:0"; }
        )sh";
        const auto tidy = qScopeGuard([&] { lab::shell(helpers + "rm accounting.*; sed -i /grantX/d accounting"); });
        lab::shell(
            helpers +
            "record 9001 $((now-90000)) 20 | gzip >accounting.1.gz; record 9002 $((now-80000)) 30 >accounting.0; "
            "record 9003 $((now+9000000)) 1 >>accounting");
        QCOMPARE(coreHoursOf(usage("-c grid --by account"), "grantX"), 50);
        lab::shell(helpers + "record 9004 $((now-60)) 100 >>accounting");
        QCOMPARE(coreHoursOf(usage("-c grid --by project"), "climate"), 150);

        lab::shell(helpers + "echo damaged >accounting.2.gz; head -c 3000 /dev/zero | tr '\\0' x >accounting.3; ln -s "
                             "gone accounting.4; record 9005 $now 1 | cut -c -70 >accounting.5");
        m_cli->json(lab::addArguments("fresh") + QStringList{"--scheduler", "gridengine"});
        const Reply partial = usage("-c fresh --by project");
        QCOMPARE(coreHoursOf(partial, "climate"), 150);
        for (const char* file : {"accounting.2.gz", "accounting.3", "accounting.4", "accounting.5"})
            VERIFY_CONTAINS(partial.strings("warnings").join(' '), file);
        QVERIFY(!partial.strings("warnings").join(' ').contains("accounting.0"));
    }

    void eachTaskGetsItsOwnNiceValueBack()
    {
        const QString id = lab::shell(stagingHelpers + QString("job --array 1-9 --begin now+1hour"));
        lab::shell(QString("scontrol update jobid=%1_7 nice=70").arg(id));
        const auto setNice = [&](const QString& job) {
            return m_cli->json({"job", "priority", "-c", "lab", "--yes", "--to", "5", job})["operation"].toString();
        };
        const QString listing = "squeue -h -r -o %K:%y | sort -n | xargs";
        const QString before = lab::shell(listing);
        for (const QString& job : QStringList{id + "_5", id}) {
            m_cli->json({"undo", "--yes", setNice(job)});
            QCOMPARE(lab::shell(listing), before);
        }
    }

    void aSuspendedJobCountsAsSlurmCountsIt()
    {
        const QString id = stage("sacctmgr -i add user carol account=research >/dev/null; running --uid carol -n 8; "
                                 "until sacct -nX -j $id -o state | grep -q RUNNING; do sleep 0.1; done; sleep 1; "
                                 "scontrol suspend $id; sleep 2; scontrol resume $id; sleep 1; scancel $id; echo $id");
        lab::shell("until sacct -nX -s cancelled -S now-1hour -E now -o jobid | grep -qw " + id +
                   "; do sleep 0.1; done");
        QCOMPARE(
            qRound(coreHoursOf(usage("-c lab --by user"), "carol") * 3600),
            lab::shell("sacct -nX -u carol -S now-1day -o cputimeraw | awk '{ sum += $1 } END { print sum }'").toInt());
    }
};

DECK_SUITE(OutcomesLabTest);

} // namespace deck::test

#include "OutcomesLabTest.moc"
