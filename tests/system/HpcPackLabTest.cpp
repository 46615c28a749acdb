#include "support/Cli.h"
#include "support/Lab.h"
#include "support/LabCluster.h"
#include "support/Replaying.h"
#include "transport/PowerShell.h"

#include <QDir>

namespace deck::test {

/// The real scripts, through the real sshd and a real PowerShell, against the stand-in module.
class HpcPackLabTest : public QObject {
    Q_OBJECT

    Reply run(const QString& line, int status = 0) const
    {
        return m_cli->json(line.split(' ') + QStringList{"-c", "lab"}, status);
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        REQUIRE_WINDOWS();
    }

    void init()
    {
        m_cli = std::make_unique<Cli>();
        m_cli->json(lab::addArguments("lab", "wincmd") + QStringList{"--scheduler", "hpcpack"});
    }

    void scriptsUseNothingThatWindowsPowerShellLacks()
    {
        const QString check = R"(Get-ChildItem '%1' | ForEach-Object {
            $tokens = $errors = $null
            $tree = [Management.Automation.Language.Parser]::ParseFile($_.FullName, [ref]$tokens, [ref]$errors)
            $errors
            $tokens | Where-Object { $_.Kind -match 'Question|AndAnd|OrOr' -or $_.Text -match '^-(AsHashtable|Parallel|AsArray)$|[^\x00-\x7F]' }
            'parsed' })";
        const QDir folder(sourceFolder() + "/resources/powershell");
        QCOMPARE(lab::powerShell(check.arg(folder.path())),
                 QString("parsed\n").repeated(folder.entryList(QDir::Files).size()).trimmed());
    }

    void checksHealthAndRunsCommandsThroughClusrun()
    {
        lab::resetHpcPack("$c.nodes.CN02.health = 'Error'; $c.nodes.CN03.stoppedService = 'HpcManagement'; "
                          "$c.nodes.CN04.freeBytes = 1MB");
        const Reply health = run("health CN0[1-6]");
        QCOMPARE(health["reached_by"], "clusrun");
        QCOMPARE(health.column("findings", "summary"),
                 QStringList({"CN02: The node does not answer the head node.",
                              "CN03: A service of HPC Pack does not run (HpcManagement).",
                              "CN04: A local disk is full, or nearly (C:)."}));
        const Reply ran = m_cli->json({"node", "run", "-c", "lab", "CN0[1,3]", "--command", "echo same", "--yes"});
        VERIFY_CONTAINS(ran.out, "CN03");
        VERIFY_CONTAINS(ran.out, "same");
        lab::resetHpcPack("$c.lacksPassword = $true");
        VERIFY_CONTAINS(run("health CN01", 1).out, "hpccred setcreds");
    }

    void isDetectedUnderEitherShell()
    {
        lab::resetHpcPack("$c.nodes.CN02.health = 'Error'");
        for (const char* account : {"wincmd", "winps"}) {
            m_cli->json(lab::addArguments(account, account));
            const Reply nodes = m_cli->json({"nodes", "-c", account});
            QCOMPARE(nodes.column("nodes", "state").join(' '),
                     "offline idle down idle idle idle idle powered-down powered-down");
            QCOMPARE(nodes["nodes"][1]["features"], QJsonArray({"ComputeNodes", "Zürich"}));
            QCOMPARE(nodes["nodes"][1]["cores"], 4);
        }
    }

    void aRefusalIsNoEmptyCluster()
    {
        lab::resetHpcPack("$c.refusal = 'Access is denied.'");
        const Reply refused = run("jobs", 1);
        QVERIFY(refused["jobs"].isUndefined());
        VERIFY_CONTAINS(refused.err, "cluster administrator");
        const QString clixml = "#< CLIXML\n<Objs><Obj S='progress'><AV>x</AV></Obj><S S='Error'>a &amp; "
                               "b_x000D__x000A_</S><S S='Error'>c</S></Objs>";
        QCOMPARE(plainErrorText(clixml), "a & b\nc");
    }

    void listsEveryUsersJobsAndRequeuesWhatNodesBroke()
    {
        lab::resetHpcPack(R"(
            $unreachable = 'The node CN03 became unreachable.'
            Add-StandInJob $c @{ owner = 'LAB\user1'; name = "$([char]0x2019); exit 1 ü"; state = 'Running'; maxCores = 2
                tasks = @(@{ id = 1; sub = 1; state = 'Queued' }, @{ id = 1; sub = 2; state = 'Failed'; error = $unreachable }) }
            Add-StandInJob $c @{ owner = 'LAB\user2'; state = 'Failed'; error = $unreachable; tasks = @(@{ id = 1; state = 'Failed' }) }
            Add-StandInJob $c @{ owner = 'LAB\user2'; state = 'Failed'; error = 'Task 102.1 failed.'; tasks = @(@{ id = 1; state = 'Failed' }) })");
        verifiedSnapshot(lab::open(m_cli->folder.path()), {"LAB", "exit 1"});
        QCOMPARE(run("jobs").column("jobs", "name"), {"’; exit 1 ü"});
        QCOMPARE(run("jobs --expand").column("jobs", "id").join(' '), "100.1.1 100.1.2");
        QCOMPARE(run("errors clear --all --no-watch --yes").strings("cleared").join(' '), "101 100.1.2");
        QCOMPARE(run("jobs --expand").column("jobs", "state").join(' '), "running running running");
        QCOMPARE(run("errors list").column("errors", "cause"), {"job-failed"});
    }

    void goesOfflineWithoutWaitingAndComesBackOnceDrained()
    {
        lab::resetHpcPack("Add-StandInJob $c @{}; $c.metricsAreDown = $true");
        QCOMPARE(run("nodes").column("nodes", "state").mid(1, 2).join(' '), "busy idle");
        const QString operation = run("node offline CN0[1-2] --yes")["operation"].toString();
        QCOMPARE(m_cli->json({"undo", operation, "--yes"}, 1)["error"]["kind"], "still-draining");
        QCOMPARE(run("nodes").column("nodes", "state").mid(1, 2).join(' '), "draining offline");
        lab::powerShell("Stop-HpcJob -Id 100");
        m_cli->json({"undo", operation, "--yes"});
        QCOMPARE(run("nodes")["nodes"][1]["state"], "idle");
    }

    void changesSettingsWithTheirTypesAndKeepsATemplatesAccess()
    {
        lab::resetHpcPack();
        run("thresholds set @scheduler AutomaticGrowthEnabled=false --yes");
        m_cli->json({"thresholds", "set", "-c", "lab", "Risk's (EU)", "MaxCores=8", "--yes"});
        QCOMPARE(lab::powerShell("(Get-HpcJobTemplateAcl 'Risk''s (EU)').Sddl"), "risk");
        VERIFY_CONTAINS(run("thresholds set Default MaxCores=8 --yes", 1).err, "reserved");
        run("thresholds set Default MaxCores=0 --yes", 2);

        lab::resetHpcPack("$c.accessIsFrozen = $true");
        VERIFY_CONTAINS(m_cli->json({"thresholds", "set", "-c", "lab", "Risk's (EU)", "MaxCores=8", "--yes"}, 1).err,
                        "It was: risk");
    }

    void saysWhyAJobWaits()
    {
        lab::resetHpcPack("1..6 | ForEach-Object { $c.nodes[\"CN0$_\"].state = 'Offline' }; Add-StandInJob $c @{}\n"
                          "$c.nodes.AZ01.state = $c.nodes.AZ02.state = 'Offline'");
        VERIFY_CONTAINS(run("why 100")["reply"].toString(), "CN[01-06]");
        QCOMPARE(run("priority 100")["jobs"][0]["priority"], 2100);
        VERIFY_CONTAINS(run("diagnose").column("findings", "rule").join(' '), "node.out-of-service");
    }

    void growsAndShrinks()
    {
        lab::resetHpcPack("1..6 | ForEach-Object { $c.nodes[\"CN0$_\"].state = 'Offline' }; Add-StandInJob $c @{}\n"
                          "$c.nodes.AZ01, $c.nodes.AZ02 | ForEach-Object { $_.state = 'Online'; $_.health = 'OK' }");
        QCOMPARE(run("autoscale explain")["findings"][0]["subjects"], QJsonArray{"AZ02"});
        run("autoscale set --idle-time 24m --yes");
        run("autoscale retire AZ01 --yes", 4);
        run("autoscale retire AZ02 --yes");
        const QJsonValue group = run("autoscale show")["groups"][0];
        QCOMPARE(group["idle_time"], 25 * 60);
        QCOMPARE(group["members"][1]["state"], "off");
    }

    void runsAProbeLineAsPowerShell()
    {
        lab::resetHpcPack();
        const auto bisect = [&](const char* line, int status) {
            return m_cli->json(
                {"bisect", "-c", "lab", "--nodes", "CN0[1-2]", "--gentle", "--probe-command", line, "--yes"}, status);
        };
        // It has the prelude's helpers, and a program's standard error is no failure.
        QCOMPARE(bisect("Get-UnixTime 0; if ($env:CLUSTERDECK_INCLUDED -match 'CN02') { 'bad'; exit 3 }; /bin/sh -c "
                        "'echo fine >&2'",
                        0)
                     .strings("culprits"),
                 {"CN02"});
        VERIFY_CONTAINS(bisect("Get-Nothing", 1).err, "127");
    }

    void countsCoreHoursFromMicroseconds()
    {
        // A real cluster's figures, which come to 49 cores.
        lab::resetHpcPack(R"($ended = (Get-Now) - 60
            $c.history += @{ id = 100; name = 'job'; owner = 'LAB\user1'; template = 'Default'; state = 'Finished'
                submitted = $ended - 2749; started = $ended - 2747; ended = $ended; runtime = 133953769000 })");
        const Reply usage = run("report run usage -o " + m_cli->folder.filePath("usage.csv"));
        QCOMPARE(qRound(usage["figures"]["core_hours"].toDouble()), 37);
    }

    void releasesAJobHoweverLateTheRequestArrives()
    {
        lab::resetHpcPack("Add-StandInJob $c @{ heldUntil = (Get-Now) + 3600 }; $c.transitSeconds = 5");
        run("job release 100 --yes");
        QCOMPARE(run("jobs").column("jobs", "state"), {"running"});
    }

    void probesEachSuspectInFastBalancedMode()
    {
        lab::resetHpcPack("$c.properties.SchedulingMode = 'FastBalanced'");
        const QStringList bisect = QString("bisect -c lab --nodes CN0[1-2] --gentle --probe-job").split(' ')
                                   << "test $COMPUTERNAME != CN02";
        QCOMPARE(m_cli->json(bisect + QStringList{"--yes"}).strings("culprits"), {"CN02"});
        // In this mode no job can ask for several nodes at once.
        VERIFY_CONTAINS(m_cli->json(bisect + QStringList{"--job-placement", "once", "--dry-run"}, 2).err, "Balanced");
    }

    void aBisectionSaysWhatTheAutoscalerDid_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("phrase");
        QTest::newRow("brings a suspect online") << "grow"
                                                 << "online";
        QTest::newRow("stops a suspect") << "shrink"
                                         << "stopped";
    }

    void aBisectionSaysWhatTheAutoscalerDid()
    {
        QFETCH(const QString, check);
        QFETCH(const QString, phrase);
        lab::resetHpcPack("$c.nodes.AZ01, $c.nodes.AZ02 | ForEach-Object { $_.state = 'Online'; $_.health = 'OK' }\n"
                          "$c.badNode = 'AZ02'; $c.autoscaler = '" +
                          check + "'");
        const Reply search = run("bisect --nodes AZ0[1-2] --probe-cores 2 --cores-within 1s --yes");
        QCOMPARE(search["outcome"], "inconclusive");
        // The evidence alone is not enough: the conclusion must name the node, and what happened to that node.
        const QStringList conclusion = search.strings("notes") << search["explanation"].toString();
        QVERIFY2(!conclusion.filter("AZ").filter(phrase).isEmpty(), qPrintable(conclusion.join('\n')));
        VERIFY_CONTAINS(search["plan"]["warnings"].toVariant().toStringList().join('\n'), "AZ[01-02]");
    }

    void checksTheAzureLoginBeforeItDrainsAVirtualMachine()
    {
        const QString machine = "$c.nodes.AZ01 = @{ state = 'Online'; health = 'OK'; groups = 'AzureIaaSNodes' }";
        lab::resetHpcPack(machine);
        const Reply refused = run("autoscale retire AZ01 --yes", 4);
        VERIFY_CONTAINS(refused.err, "Azure");
        QVERIFY(refused["operation"].toString().isEmpty());
        QCOMPARE(run("nodes")["nodes"][7]["state"], "idle");

        lab::resetHpcPack(machine + "; $c.hasAzureLogin = $true");
        run("autoscale retire AZ01 --yes");
        QCOMPARE(run("nodes")["nodes"][7]["state"], "powered-down");
    }

    void sizesAWaitingJobInItsOwnUnit()
    {
        // A node has 4 cores in 2 sockets.
        lab::resetHpcPack("'Core', 'Socket', 'Node' | ForEach-Object { Add-StandInJob $c @{ unit = $_; minimum = 3; "
                          "maxCores = 0 } }");
        const QJsonValue jobs = run("jobs")["jobs"];
        QCOMPARE(jobs[0]["cores"], 3);
        QCOMPARE(jobs[1]["cores"], 6);
        QCOMPARE(jobs[2]["cores"], 12);
        QCOMPARE(jobs[2]["node_count"], 3);
    }

    void leavesOutWhatCannotBeRequeued()
    {
        lab::resetHpcPack(R"(
            $failed = @{ state = 'Failed'; error = 'The node CN03 became unreachable.' }
            $task = $failed + @{ id = 1 }
            Add-StandInJob $c ($failed + @{ requeues = 2; tasks = @($task) })
            Add-StandInJob $c ($failed + @{ requeues = 3; tasks = @($task) })
            Add-StandInJob $c ($failed + @{ tasks = @($task + @{ runsOnce = $true }) })
            Add-StandInJob $c @{ state = 'Running'; tasks = @(@{ id = 1; sub = 1; state = 'Queued' }
                $task + @{ sub = 2; requeues = 3 }; $task + @{ sub = 3; runsOnce = $true }; $task + @{ sub = 4; requeues = 2 }) })");
        QCOMPARE(run("errors clear --all --no-watch --yes").strings("cleared").join(' '), "100 103.1.4");
        const QString left = run("errors list").out;
        VERIFY_CONTAINS(left, "limit");
        VERIFY_CONTAINS(left, "rerunnable");
    }

    void pollsAnIdleClusterWhateverAnEmptyQuerySays()
    {
        lab::resetHpcPack(R"($c.noMatchError = 'Es wurden keine Aufträge gefunden.'; $c.metricsAreDown = $true
            Add-StandInJob $c @{ state = 'Finished'; tasks = @(@{ id = 1; state = 'Finished' }) }
            $c.nodes.AZ01.state = 'Online'; $c.nodes.AZ01.health = 'OK')");
        QCOMPARE(run("jobs")["jobs"], QJsonArray());
        QCOMPARE(run("nodes")["nodes"][1]["state"], "idle");
        QCOMPARE(run("autoscale show")["groups"][0]["members"][0]["state"], "running");

        // Nor does a text prove that nothing matched.
        lab::resetHpcPack("Add-StandInJob $c @{}; $c.jobsError = 'There is no job store to read.'");
        VERIFY_CONTAINS(run("jobs", 1).err, "job store");
    }

    void editsAJobsRunTime()
    {
        lab::resetHpcPack("Add-StandInJob $c @{ state = 'Queued'; heldUntil = 4000000000 } | Out-Null");
        const QString job = run("jobs").column("jobs", "id").value(0);
        run("job set " + job + " --memory 1G --yes", 2);
        const Reply reply = run("job set " + job + " --time +30m --account physics --yes");
        QCOMPARE(lab::powerShell("(Get-HpcJob -Id " + job + ").RunTime.TotalMinutes"), "90");
        m_cli->json({"undo", reply["operation"].toString(), "--yes"});
        QCOMPARE(lab::powerShell("(Get-HpcJob -Id " + job + ").RunTime.TotalMinutes"), "60");
    }

    void rebootsANode()
    {
        lab::resetHpcPack();
        QCOMPARE(run("node reboot CN02 --yes").column("nodes", "phase"), QStringList{"done"});
        QCOMPARE(lab::powerShell("[string](Get-HpcNode -Name CN02).NodeState"), "Online");
    }
};

DECK_SUITE(HpcPackLabTest);

} // namespace deck::test

#include "HpcPackLabTest.moc"
