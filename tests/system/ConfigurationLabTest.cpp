#include "backends/slurm/config/ConfigurationKeys.h"
#include "base/HostList.h"
#include "changes/Operation.h"
#include "procedures/Thresholds.h"
#include "support/LabCluster.h"

namespace deck::test {

/// Edits of slurm.conf under a real controller that runs a job.
class ConfigurationLabTest : public QObject {
    Q_OBJECT

    static QString files() { return lab::shell("cd /etc/slurm; stat -c '%n %U %G %a' *.conf; sha256sum *.conf"); }
    static QString running(const QString& key)
    {
        return lab::shell("scontrol show config | sed -n 's/^" + key + " *= //p'");
    }
    static QString partition(const QString& name) { return lab::shell("scontrol -o show partition " + name); }
    static void reconfigure() { lab::shell("scontrol reconfigure"); }

    Reply set(const QStringList& edits, int status = 0) const
    {
        return m_cli->json(QStringList{"config", "set", "-c", "lab", "-y"} + edits, status);
    }
    void undo(const Reply& reply) const { m_cli->json({"undo", reply["operation"].toString(), "-y"}); }
    static QString warningsOf(const Reply& reply)
    {
        return reply["plan"]["warnings"].toVariant().toStringList().join('\n');
    }

    static QStringList extremes(slurm::ConfigurationScope::Type scope, bool takesMost)
    {
        using Key = slurm::ConfigurationKey;
        const QStringList leftOut{"SuspendTime", "State", "Default", "RealMemory", "DefMemPerNode", "MaxMemPerNode"};
        QStringList edits;
        for (const Key& key : slurm::configurationKeys(scope)) {
            if (key.effect == Key::Effect::AtRestart || key.shapesNode || key.type == Key::Type::Text ||
                leftOut.contains(key.name))
                continue;
            const qint64 most = key.type == Key::Type::Number ? key.most : std::min<qint64>(key.most, 20'000);
            const QStringList values =
                key.choices.isEmpty() ? QStringList{QString::number(key.least), QString::number(most)} : key.choices;
            const QString value = takesMost ? values.last() : values.first();
            // Together the weights must fit into a priority.
            edits << key.name + '=' + (key.name.startsWith("PriorityWeight") ? value.left(9) : value);
        }
        return edits;
    }

    std::unique_ptr<Cli> m_cli;
    QString m_job;
    QString m_files;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        m_cli = lab::connectedCli();
        lab::resetSite();
        m_job = lab::startJob("-w z1 -t 60");
        lab::shell("cd /etc/slurm; chown slurm:users partitions.conf; chmod 664 partitions.conf; mkdir -p ~/saved; cp "
                   "-a *.conf ~/saved");
        m_files = files();
    }

    /// Whatever a test has tried, the controller lives, the job runs, and the files are as they were.
    void cleanup()
    {
        const QString now = files();
        lab::shell("cp -a ~/saved/*.conf /etc/slurm");
        if (!running("HASH_VAL").startsWith("Match"))
            reconfigure();
        QCOMPARE(now, m_files);
        QCOMPARE(lab::shell("squeue -h -o %T -j " + m_job), "RUNNING");
        QCOMPARE(lab::shell("ls -A /etc/slurm | grep -c clusterdeck-new || true"), "0");
    }

    void editsSeveralFilesAndUndoesByteForByte()
    {
        const Reply reply = set({"KillWait=45", "DefMemPerNode=2G", "PartitionName=short", "MaxTime=2h",
                                 "NodeName=z[2-3]", "Weight=7", "Features=fast,new", "RealMemory=900"});
        VERIFY_CONTAINS(reply["plan"]["diff"].toVariant().toStringList().join('\n'),
                        "-    maxtime=30\n+    maxtime=02:00:00");
        QCOMPARE(running("KillWait"), "45 sec");
        QCOMPARE(running("DefMemPerNode"), "2048");
        QCOMPARE(lab::shell("sinfo -h -N -p batch -n z[1-3] -o %w | xargs"), "1 7 7");
        QCOMPARE(lab::shell("sinfo -h -N -p batch -n z3 -o '%f %m'"), "fast,new 900");
        VERIFY_CONTAINS(files(), "partitions.conf slurm users 664");
        lab::shell("scontrol reconfigure; cmp ~/saved/partitions.conf /etc/slurm/.partitions.conf.clusterdeck-before-" +
                   reply["plan"]["steps"][0]["changes"][0]["before"].toString().left(8));
        VERIFY_CONTAINS(partition("short"), "MaxTime=02:00:00");
        undo(reply);
        QCOMPARE(running("KillWait"), "30 sec");
        QCOMPARE(lab::shell("sinfo -h -N -p batch -n z[1,3] -o '%w %f %m' | uniq | wc -l"), "1");
        VERIFY_CONTAINS(partition("short"), "MaxTime=00:30:00");
    }

    void makesAThresholdPermanent()
    {
        const Reply reply =
            m_cli->json({"thresholds", "set", "-c", "lab", "batch", "MaxTime=3-0", "--permanent", "-y"});
        reconfigure();
        VERIFY_CONTAINS(partition("batch"), "MaxTime=3-00:00:00");
        undo(reply);
    }

    /// The least and the most of every number, and a value of every other key.
    void theControllerTakesWhatTheTableAllows()
    {
        using Type = slurm::ConfigurationScope::Type;
        for (const bool takesMost : {false, true}) {
            QStringList edits{"SchedulerParameters=bf_window=20160,bf_continue,sched_interval=2",
                              "PriorityWeightTRES=CPU=1000"};
            edits << extremes(Type::Cluster, takesMost) << "PartitionName=short" << extremes(Type::Partition, takesMost)
                  << "NodeName=z8" << extremes(Type::Nodes, takesMost);
            undo(set(edits));
        }
    }

    void refusesWhatWouldStopTheControllerOrEndJobs()
    {
        for (const char* edit :
             {"KillWait=abc", "KillWait=70000", "Bogus=1", "SlurmdTimeout=1", "PriorityWeightTRES=Foo=1",
              "PriorityFlags=foo", "SuspendTime=60", "SchedulerParameters=bf_window=-1", "PartitionName=short Nodes=q1",
              "PartitionName=short DefaultTime=1-0", "PartitionName=none MaxTime=5", "NodeName=z9 Weight=2",
              "NodeName=z8 Gres=fpga:1", "PartitionName=short AllowAccounts=nosuch",
              "PartitionName=short AllowQos=nosuch", "PartitionName=short AllowGroups=nosuch",
              "MaxJobCount=500 KillWait=9",
              "PriorityWeightAge=2000000000 PriorityWeightQOS=2000000000 PriorityWeightAssoc=2000000000"})
            set(QString(edit).split(' '), 2);
        for (const char* edit : {"SelectType=select/linear", "SlurmctldPort=1", "NodeName=z1 CPUs=4",
                                 "NodeName=z8 CPUs=4", "NodeName=z8 RealMemory=none", "NodeName=z1 RealMemory=10"})
            set(QString(edit).split(' '), 4);
    }

    void refusesIfTheFileHasChangedSinceThePreview()
    {
        const Cluster cluster = lab::open(m_cli->folder.path());
        const Plan plan =
            must(planEdits(cluster, {.area = TuningArea::Configuration, .edits = {{"KillWait", "45"}}}, {}));
        lab::shell("echo '# mine' >>/etc/slurm/partitions.conf");
        mustFail(ErrorKind::Stale, applyPlan(cluster, plan, {}));
        lab::shell("sed -i '$d' /etc/slurm/partitions.conf");
    }

    void rollsBackIfTheControllerDoesNotTakeIt()
    {
        // It plays a controller that reads another file.
        lab::shell(
            R"(mkdir -p ~/deaf; printf '#!/bin/sh\n[ "$1" = reconfigure ] || exec /usr/bin/scontrol "$@"\n' >~/deaf/scontrol; chmod +x ~/deaf/scontrol)");
        m_cli->json(lab::addArguments("deaf") + QStringList{"--setup", "PATH=~/deaf:$PATH"});
        VERIFY_CONTAINS(
            m_cli->json({"config", "set", "-c", "deaf", "-y", "KillWait=45"}, 1)["error"]["message"].toString(),
            "the old file is back in place");
    }

    void tellsOfAPendingEditAndRefusesAHarmfulOne()
    {
        lab::shell("echo MinJobAge=77 >>/etc/slurm/slurm.conf");
        VERIFY_CONTAINS(warningsOf(set({"KillWait=45", "--dry-run"})), "MinJobAge=77");
        for (const QString line : {"NodeName=z9 CPUs=8", "ProctrackType=proctrack/pgid", "PartitionName=new Nodes=q1",
                                   "TaskPlugin=task/bogus", "AccountingStorageType=accounting_storage/none",
                                   "DownNodes=z1 State=DOWN Reason=old"}) {
            lab::shell("cp -a ~/saved/slurm.conf /etc/slurm; echo '" + line + "' >>/etc/slurm/slurm.conf");
            set({"KillWait=45"}, 4);
        }
        lab::shell("sed -E '/^NodeName/ s/CPUs=[0-9]+/CPUs=16/' ~/saved/slurm.conf >/etc/slurm/slurm.conf");
        VERIFY_CONTAINS(set({"KillWait=45"}, 4)["error"]["message"].toString(), "CPUs or devices of z1");
        lab::shell("cp -a ~/saved/slurm.conf /etc/slurm");
    }

    void seesAKeyThatAPendingEditRemoved()
    {
        const auto remove = [](const QString& key) {
            lab::shell("sed '/^" + key + "=/d' ~/saved/slurm.conf >/etc/slurm/slurm.conf");
        };
        for (const QString key : {"ProctrackType", "AccountingStorageType", "StateSaveLocation", "SlurmdParameters"}) {
            remove(key);
            VERIFY_CONTAINS(set({"KillWait=45"}, 4)["error"]["message"].toString(), "the file has no " + key);
        }
        remove("ReturnToService");
        VERIFY_CONTAINS(warningsOf(set({"KillWait=45", "--dry-run"})), "ReturnToService goes back to its default");
        lab::shell("cp -a ~/saved/slurm.conf /etc/slurm");
    }

    void startsAControllerThatTheEditStopped()
    {
        // The lab has no systemd. This scontrol plays a value that ends the controller when it is read.
        lab::shell(R"(mkdir -p ~/fatal; cd ~/fatal; cat >scontrol <<'END'
#!/bin/sh
[ "$1" = reconfigure ] && grep -q KillWait=45 /etc/slurm/slurm.conf || exec /usr/bin/scontrol "$@"
pid=$(cat /run/slurm/slurmctld.pid) && kill $pid
while [ -e /proc/$pid/exe ]; do sleep 0.1; done
exit 1
END
cat >systemctl <<'END'
#!/bin/sh
[ "$1" != start ] || env -i PATH=/usr/sbin:/usr/bin "$2" </dev/null >/dev/null 2>&1 9<&-
END
chmod +x scontrol systemctl)");
        m_cli->json(lab::addArguments("fatal") + QStringList{"--setup", "PATH=~/fatal:$PATH"});
        const QString before = lab::shell("cat /run/slurm/slurmctld.pid");
        VERIFY_CONTAINS(
            m_cli->json({"config", "set", "-c", "fatal", "-y", "KillWait=45"}, 1)["error"]["message"].toString(),
            "the old file is back in place");
        QCOMPARE(running("KillWait"), "30 sec");
        QVERIFY(lab::shell("cat /run/slurm/slurmctld.pid") != before);
    }

    void tellsOfRunTimeChangesAndKeepsAClosedPartitionClosed()
    {
        QCOMPARE(warningsOf(set({"KillWait=45", "--dry-run"})), "");
        lab::shell("scontrol update partitionname=short maxtime=45");
        VERIFY_CONTAINS(warningsOf(set({"KillWait=45", "--dry-run"})), "MaxTime of short goes from 00:45:00 to 30");
        lab::shell("scontrol update partitionname=short maxtime=30 state=down");
        set({"KillWait=45"}, 4);
        lab::shell("scontrol update partitionname=short state=up; scontrol create partitionname=extra nodes=z7");
        const QString job = lab::startJob("-p extra");
        set({"KillWait=45"}, 4);
        lab::shell("scancel " + job + "; until scontrol delete partitionname=extra 2>/dev/null; do sleep 0.1; done");
    }

    void keepsWhatElseWasChangedAtRunTime()
    {
        for (const QString setting : {"RootOnly=YES", "DenyAccounts=research", "AllowQos=normal", "OverTimeLimit=60"}) {
            lab::shell("scontrol update partitionname=short " + setting);
            VERIFY_CONTAINS(set({"KillWait=45"}, 4)["error"]["message"].toString(), setting.section('=', 0, 0));
            reconfigure();
        }
        lab::shell("scontrol update nodename=z[3-4] weight=9 availablefeatures=fast");
        const QString warnings = warningsOf(set({"KillWait=45", "--dry-run"}));
        lab::shell("scontrol update nodename=z[3-4] weight=1; scontrol update nodename=z[3-4] activefeatures= "
                   "availablefeatures=");
        VERIFY_CONTAINS(warnings, "Weight of z[3-4] goes from 9 to 1");
        VERIFY_CONTAINS(warnings, "AvailableFeatures of z[3-4] goes from fast to not set");
    }

    void movesTheDefaultPartition()
    {
        const Reply reply = set({"PartitionName=short", "Default=YES"});
        QCOMPARE(lab::shell("grep -ci 'default=yes' /etc/slurm/partitions.conf; sinfo -h -s -o %P | xargs"),
                 "1\nbatch short*");
        undo(reply);
    }

    void aJobOutlivesItsNodeLeavingThePartition()
    {
        const Reply reply = set({"PartitionName=batch", "Nodes=z[2-8]"});
        QCOMPARE(lab::shell("sinfo -h -s -p batch -o %N; squeue -h -o %T -j " + m_job), "z[2-8]\nRUNNING");
        undo(reply);
    }

    void setsAPartitionThatAReconfigureKeeps()
    {
        const Reply keeping = set({"ReconfigFlags=KeepPartInfo"});
        const Reply reply = set({"PartitionName=short", "MaxTime=90"});
        VERIFY_CONTAINS(partition("short"), "MaxTime=01:30:00");
        undo(reply);
        VERIFY_CONTAINS(partition("short"), "MaxTime=00:30:00");

        const Reply forNode = set({"PartitionName=short", "DefMemPerNode=400"});
        undo(set({"PartitionName=short", "DefMemPerCPU=100"}));
        VERIFY_CONTAINS(partition("short"), "DefMemPerNode=400");
        undo(forNode);
        const Reply emptied = set({"PartitionName=short", "Nodes=none"});
        VERIFY_CONTAINS(partition("short"), "TotalNodes=0");
        undo(emptied);
        QVERIFY(!partition("short").contains("TotalNodes=0"));
        undo(keeping);
    }

    void keepsAPartitionClosedWhateverTheFileAllows()
    {
        lab::shell("sed -i 's/^PartitionName=short/& AllowGroups=users,hpc@example.org/I' /etc/slurm/partitions.conf");
        reconfigure();
        set({"KillWait=45", "--dry-run"});
        lab::shell("scontrol update PartitionName=short AllowGroups=root");
        VERIFY_CONTAINS(set({"KillWait=45"}, 4)["error"]["message"].toString(), "AllowGroups=root");
        lab::shell("cp -a ~/saved/partitions.conf /etc/slurm");
    }

    void saysWhenARestartIsNeeded()
    {
        const Reply reply = set({"MaxJobCount=20000"});
        VERIFY_CONTAINS(warningsOf(reply), "only after a restart");
        QCOMPARE(running("MaxJobCount"), "10000");
        undo(reply);
    }

    void givesAPatchForAManagedFileOrAnOrdinaryAccount()
    {
        m_cli->json(lab::addArguments("bob", "bob"));
        const Reply ordinary = m_cli->json({"config", "set", "-c", "bob", "--dry-run", "KillWait=45"});
        QVERIFY(ordinary["operation"].isNull());
        VERIFY_CONTAINS(warningsOf(ordinary), "cannot replace");

        lab::shell("sed -i '1i # Ansible managed' /etc/slurm/partitions.conf");
        set({"PartitionName=short", "MaxTime=90"}, 4);
        const Reply managed = set({"PartitionName=short", "MaxTime=90", "--dry-run"});
        QVERIFY(managed["operation"].isNull());
        const QString patch = managed["plan"]["file_lines"].toVariant().toStringList().join('\n');
        VERIFY_CONTAINS(lab::shell("echo " + quoteForPosix(patch) + " | patch -s -o - /etc/slurm/partitions.conf"),
                        "maxtime=01:30:00");
        lab::shell("sed -i 1d /etc/slurm/partitions.conf");
    }
};

DECK_SUITE(ConfigurationLabTest);

} // namespace deck::test

#include "ConfigurationLabTest.moc"
#include <QJsonArray>
