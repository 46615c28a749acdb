#include "backends/gridengine/GridEngineRules.h"
#include "backends/slurm/config/ConfigurationPatch.h"
#include "support/Cases.h"
#include "support/Suite.h"
#include "transport/LocalTransport.h"
#include "transport/PosixShell.h"

#include <QFile>
#include <QTemporaryDir>

namespace deck::test {

/// Quoting and the local transport, through this machine's real shell.
class ShellTest : public QObject {
    Q_OBJECT

    static Result<CommandOutput> run(const Command& command, const QString& setupLine = {}, const Stop& stop = {})
    {
        return PosixShell(std::make_shared<LocalTransport>(), {.setupLine = setupLine}).run(command, stop);
    }

private Q_SLOTS:
    void wordsArriveUnchanged()
    {
        const QStringList words = awkwardWords();
        const CommandOutput output = must(run({QStringList{"printf", "%s\\036"} + words}));
        QCOMPARE(QString::fromUtf8(output.out.chopped(1)).split('\036'), words);
    }

    void keepsStreamsAndStatusApart()
    {
        const CommandOutput output = must(run(Command::shellLine("echo out; echo err >&2; exit 42")));
        QCOMPARE(output.out, "out\n");
        QCOMPARE(output.err, "err\n");
        QCOMPARE(output.exitStatus, 42);
    }

    void reportsWhatCannotBeRun()
    {
        QCOMPARE(must(run({{"no-such-program-anywhere"}})).exitStatus, 127);
        QCOMPARE(must(run(Command::shellLine("if then ("))).exitStatus, 126);
        QCOMPARE(must(run(Command::shellLine("kill -9 $$"))).exitStatus, 137);
    }

    void runsTheSetupLineQuietly()
    {
        const CommandOutput output = must(run({{"printenv", "SITE"}}, "echo hello; echo hello >&2; export SITE='a b'"));
        QCOMPARE(output.out, "a b\n");
        QCOMPARE(output.err, "");
    }

    void aFailedSetupLineIsAnError()
    {
        VERIFY_CONTAINS(mustFail(ErrorKind::Failed, run({{"true"}}, "echo no module >&2; false")).message, "no module");
    }

    void dropsVariablesByPrefix()
    {
        const Command command{{"env"}, {.set = {{"KEPT", "1"}}, .droppedPrefixes = {"SQUEUE_"}}};
        const QByteArray variables = must(run(command, "export SQUEUE_USERS=nobody")).out;
        QVERIFY(variables.contains("KEPT=1"));
        QVERIFY(!variables.contains("SQUEUE_USERS"));
    }

    void givesUpAtTheDeadlineOrWhenStopped()
    {
        mustFail(ErrorKind::TimedOut, run({.words = {"sleep", "600"}, .timeout = 0s}));
        std::stop_source source;
        source.request_stop();
        mustFail(ErrorKind::Cancelled, run({{"sleep", "600"}}, {}, source.get_token()));
    }

    void aFailedEditOfSlurmConfPutsThePartitionsBack()
    {
        const QTemporaryDir folder;
        const QByteArray before = "PartitionName=a MaxTime=10\nPartitionName=b MaxTime=20\n";
        const QByteArray after = "PartitionName=a MaxTime=30\nPartitionName=b MaxTime=40\n";
        const QString path = writeFile(folder.filePath("slurm.conf"), before);
        // This stand-in refuses the second update.
        const QString scontrol =
            writeFile(folder.filePath("scontrol"), "#!/bin/sh\n"
                                                   "case $1 in\n"
                                                   "ping) echo 'Slurmctld(primary) at ctl is UP' ;;\n"
                                                   "reconfigure | update) echo \"$1,$2,$3\" >>\"$0.log\" ;;\n"
                                                   "esac\n"
                                                   "[ \"$3\" != MaxTime=40 ]\n");
        QVERIFY(QFile::setPermissions(scontrol, QFile::ReadOwner | QFile::ExeOwner));
        const slurm::ConfigurationPatch patch{
            .paths = {path},
            .checksumBefore = slurm::checksumOf({slurm::SourceFile{path, before}}),
            .splices = {slurm::Splice{.removed = before, .inserted = after}},
            .scontrol = scontrol,
            .updates = {"PartitionName=a MaxTime=30", "PartitionName=b MaxTime=40"},
            .updatesBack = {"PartitionName=a MaxTime=10", "PartitionName=b MaxTime=20"}};
        const Change change{
            .setting = {.kind = slurm::configurationVersion, .object = path, .attribute = patch.toAttribute("MaxTime")},
            .before = patch.checksumBefore,
            .after = slurm::checksumOf({slurm::SourceFile{path, after}})};

        constexpr int oldFileIsBack = 73;
        QCOMPARE(must(run(slurm::editCommand(change))).exitStatus, oldFileIsBack);
        QCOMPARE(contentsOf(path), before);
        QCOMPARE(contentsOf(scontrol + ".log"), "reconfigure,,\n"
                                                "update,PartitionName=a,MaxTime=30\n"
                                                "update,PartitionName=b,MaxTime=40\n"
                                                "reconfigure,,\n"
                                                "update,PartitionName=a,MaxTime=10\n"
                                                "update,PartitionName=b,MaxTime=20\n");
    }

    void aFailedQconfIsNoClusterWithoutJobLimits()
    {
        const QList<Rule> masterRules = gridengine::masterRules();
        const auto check =
            std::ranges::find_if(masterRules, [](const Rule& one) { return one.id.text == "master.job-limit"; });
        QVERIFY(check != masterRules.end());
        const QTemporaryDir folder;
        const ClusterProfile profile{.setupLine = "PATH=" + quoteForPosix(folder.path()) + ":$PATH"};
        const auto site =
            std::make_shared<LiveSite>(std::make_shared<PosixShell>(std::make_shared<LocalTransport>(), profile));
        const auto readWithQconf = [&](const QByteArray& script) -> Result<> {
            QFile::setPermissions(writeFile(folder.filePath("qconf"), "#!/bin/sh\n" + script + '\n'),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            FactSet facts({.headNode = {.site = site}});
            facts.put(fact::poll, Snapshot());
            for (const Need& need : check->needs)
                DECK_TRY(need.read(facts));
            return {};
        };
        must(readWithQconf("echo 'max_jobs 10'"));
        must(readWithQconf("echo 'mailer /bin/mail'"));
        const Error error = mustFail(ErrorKind::Failed, readWithQconf("echo 'denied: no admin host' >&2; exit 1"));
        VERIFY_CONTAINS(error.message, "no admin host");
    }
};

DECK_SUITE(ShellTest);

} // namespace deck::test

#include "ShellTest.moc"
