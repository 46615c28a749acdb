#include "support/Cli.h"
#include "support/LabCluster.h"
#include "support/StagedFaults.h"

/// Every version that the lab can run has a lab of its own, so this skip is no missing test.
#define SINCE_SLURM(major, minor)                                                                                      \
    do {                                                                                                               \
        if (lab::slurmVersion() < QVersionNumber(major, minor))                                                        \
            QSKIP("This version of Slurm does not have it.");                                                          \
    } while (false)

namespace deck::test {

/// What differs between versions of Slurm, against the real daemons.
class SlurmVersionsLabTest : public QObject {
    Q_OBJECT

    static QString run(const QString& line) { return lab::shell(stagingHelpers + line); }
    static QString configurationFile() { return lab::file("etc/slurm/slurm.conf"); }

    /// These lines replace those of the last call. Slurm 22.05 takes new nodes only at a restart.
    void configure(const QString& lines)
    {
        m_isConfigured = !lines.isEmpty();
        lab::control({"controller", "stop"});
        lab::shell("sed -i '/^# Trial/,$d' " + configurationFile() + "; printf '# Trial\\n%s\\n' '" + lines + "' >>" +
                   configurationFile());
        lab::control({"controller", "start"});
    }

    Reply ask(const QStringList& arguments) const { return m_cli->json(arguments + QStringList{"-c", "lab"}); }
    Reply change(const QString& words) const { return ask(words.split(' ') + QStringList{"--yes"}); }
    void undo(const Reply& reply) const { m_cli->json({"undo", reply["operation"].toString(), "--yes"}); }
    std::shared_ptr<Scheduler> scheduler() const { return lab::open(m_cli->folder.path()).scheduler; }

    /// The summaries of the answer, once the scheduler has looked at the job.
    QString whyWaits(const QString& job) const
    {
        run("while squeue -h -j " + job + " -o %r | grep -qx None; do sleep 0.1; done");
        return ask({"why", job}).column("findings", "summary").join('\n');
    }

    /// In seconds since 1970, or 0.
    static qint64 resumeTime()
    {
        return run(R"(SLURM_TIME_FORMAT=%s scontrol show node n09 | sed -n 's/.*ResumeAfterTime=\([0-9]*\).*/\1/p')")
            .toLongLong();
    }

    std::unique_ptr<Cli> m_cli;
    bool m_isConfigured = false;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::reset();
        m_cli = lab::connectedCli();
    }

    void cleanup()
    {
        lab::reset();
        if (m_isConfigured)
            configure({});
    }

    void tellsJobsApartByTheNodesThatTheyExclude()
    {
        lab::shell(
            "for options in '' '' '-x n01'; do sbatch -Q -J twin -b now+1day -o /dev/null --wrap true $options; done");
        QList<Job> jobs = must(scheduler()->jobs({}));
        jobs.removeIf([](const Job& job) { return job.name != "twin"; });
        QCOMPARE(jobs.size(), 3);
        QStringList requests = must(scheduler()->read(fact::requests, jobs, {}));
        QCOMPARE(requests.removeDuplicates(), 1);
    }

    void listsTheProlog()
    {
        QCOMPARE(must(scheduler()->read(fact::info, {})).settings["Prolog"], lab::file("slurm/prolog"));
    }

    void makesAPartitionExclusiveAndBack()
    {
        const auto partition = [] { return run("scontrol show partition debug"); };
        const QString shared = partition();
        const Reply first = change("thresholds set debug OverSubscribe=EXCLUSIVE");
        const QString exclusive = partition();
        QVERIFY(exclusive != shared);
        undo(change("thresholds set debug OverSubscribe=YES:2"));
        QCOMPARE(partition(), exclusive);
        undo(first);
        QCOMPARE(partition(), shared);
    }

    void tellsExclusiveJobsFromOrdinaryOnes()
    {
        run("job --hold; job --hold --exclusive");
        const std::shared_ptr<Scheduler> slurm = scheduler();
        QList<Job> jobs = must(slurm->jobs({}));
        QCOMPARE(jobs.size(), 2);
        std::ranges::sort(jobs, {}, [](const Job& job) { return job.id.text.toInt(); });
        QVERIFY(!must(slurm->read(fact::needs, jobs[0], {})).wantsWholeNodes);
        QVERIFY(must(slurm->read(fact::needs, jobs[1], {})).wantsWholeNodes);
        const QStringList requests = must(slurm->read(fact::requests, jobs, {}));
        QVERIFY(requests.value(0) != requests.value(1));
    }

    void countsTheGpusOfEachTask()
    {
        VERIFY_CONTAINS(whyWaits(run("running -N 2 --gres gpu:2; job -n 2 --gpus-per-task lab:2")), "4 GPU");
    }

    void countsFutureNodesTowardsTheJobSize()
    {
        configure("NodeName=f[1-4] NodeHostname=head Port=[17201-17204] CPUs=64 State=FUTURE");
        run("running -w n01 -n 8; job -w n01 -n 64");
        const QList<JobPriority> jobs = must(scheduler()->read(fact::priorities, {})).jobs;
        QCOMPARE(jobs.size(), 1);
        QCOMPARE_LE(std::abs(jobs[0].sizePoints.value_or(-9) - jobs[0].points[sizeFactor]), 1);
    }

    void undoPutsADrainsTimerBack()
    {
        SINCE_SLURM(23, 11);
        run("scontrol update nodename=n09 state=drain reason=cooling resumeafter=3000");
        const qint64 end = resumeTime();
        for (const char* words : {"node online n09", "node offline n09"}) {
            const qint64 began = QDateTime::currentSecsSinceEpoch();
            const qint64 before = resumeTime();
            const Reply changed = change(words);
            QCOMPARE(resumeTime(), 0);
            undo(changed);
            QCOMPARE(run("sinfo -h -n n09 -o %E"), "cooling");
            // Slurm takes a duration, so the timer is late by as long as the command took to arrive.
            QCOMPARE_GE(resumeTime(), end - 2);
            QCOMPARE_LE(resumeTime() - before, QDateTime::currentSecsSinceEpoch() - began + 1);
        }
    }

    void saysThatADownNodeLosesItsTimer()
    {
        SINCE_SLURM(23, 11);
        run("scontrol update nodename=n09 state=down reason=cooling resumeafter=3000");
        const auto planOf = [&](const char* verb) {
            const Reply reply = m_cli->run({"node", verb, "-c", "lab", "n09", "--dry-run"});
            return reply.out + reply.err;
        };
        VERIFY_CONTAINS(planOf("offline"), "This change cancels the timer");
        VERIFY_CONTAINS(planOf("online").toLower(), "cannot be undone");
    }

    void findsALicenceWithAnEqualsSign()
    {
        SINCE_SLURM(24, 11);
        VERIFY_CONTAINS(whyWaits(run("running -L solver:2; job -L solver=2")), "licence solver: 2 of 2 in use");
    }

    void findsTheNodesOfAnExcludedSet()
    {
        SINCE_SLURM(23, 11);
        run("echo 'NodeSet=kept Nodes=c[1-2] # for logins' >" + lab::file("etc/slurm/sets.conf"));
        configure("Include sets.conf\nSuspendExcNodes=kept");
        const Cluster cluster = lab::open(m_cli->folder.path());
        QList<Member> members = must(cluster.scalingGroups({})).value(0).members;
        members.removeIf([](const Member& member) { return !member.isProtected; });
        QCOMPARE(namesOf(members), QStringList({"c1", "c2"}));
    }

    void readsANodesOwnSuspendTime()
    {
        SINCE_SLURM(26, 5);
        configure("NodeName=d1 NodeHostname=head Port=17301 State=CLOUD SuspendTime=500\nPartitionName=own Nodes=d1");
        const Cluster cluster = lab::open(m_cli->folder.path());
        const ScalingGroup group = must(pickGroup(must(cluster.scalingGroups({})), "own"));
        QCOMPARE(group.members.value(0).idleTime, 500s);
    }

    void namesBothOfTwoAlternativeLicences()
    {
        SINCE_SLURM(26, 5);
        configure("Licenses=solver:2,other:1");
        const QString answer = whyWaits(run("running -L solver:2,other:1; job -L 'solver:1|other:1'"));
        VERIFY_CONTAINS(answer, "solver allows 2");
        VERIFY_CONTAINS(answer, "other allows 1");
    }

    void explainsAndHoldsAnExpeditingJob()
    {
        SINCE_SLURM(26, 5);
        configure("SlurmctldParameters=power_save_interval=1,enable_expedited_requeue");
        const QString job = run("running -w n07 --requeue=expedite; scontrol update nodename=n07 state=down reason=fan;"
                                "until squeue -h -o %T | grep -q EXPEDITING; do sleep 0.1; done; echo $id");
        VERIFY_CONTAINS(whyWaits(job), "n07");
        QCOMPARE(must(scheduler()->read(fact::priorities, {})).jobs.size(), 1);
        const Reply held = change("job hold " + job);
        QCOMPARE(run("squeue -h -o %r"), "JobHeldAdmin");
        undo(held);
        QVERIFY(run("squeue -h -o %Q") != "0");
    }

    void findsAJobByItsSluid()
    {
        // Older versions have no such job.
        m_cli->json({"why", "-c", "lab", "s505MB2G9H0Y00"}, 2);
        SINCE_SLURM(26, 5);
        const QString sluid = run("squeue -h -O sluid:0 -j $(job --hold --array 1-3)");
        QCOMPARE(ask({"why", sluid}).column("findings", "rule"), {"why.user-hold"});
    }
};

DECK_SUITE(SlurmVersionsLabTest);

} // namespace deck::test

#include "SlurmVersionsLabTest.moc"
