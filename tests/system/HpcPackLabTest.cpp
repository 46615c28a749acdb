#include "support/Cli.h"
#include "support/Lab.h"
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
};

DECK_SUITE(HpcPackLabTest);

} // namespace deck::test

#include "HpcPackLabTest.moc"
