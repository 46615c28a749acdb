#include "support/Cases.h"
#include "support/Suite.h"
#include "transport/LocalTransport.h"
#include "transport/PosixShell.h"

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
};

DECK_SUITE(ShellTest);

} // namespace deck::test

#include "ShellTest.moc"
