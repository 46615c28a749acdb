#include "support/Logins.h"

#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace deck::test {

/// The libssh transport against the lab's sshd.
class SshLabTest : public QObject, Logins {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        lab::reset();
    }

    void init() { m_person = std::make_shared<Person>(); }

    void oneLoginCarriesCommandsSideBySide()
    {
        const PosixShell shell = connectTo(lab::target());
        // Neither of these ends before the other has started.
        auto first = std::async(
            [&] { return run(shell, "touch scratch/a; until [ -e scratch/b ]; do sleep 0.05; done; echo $PPID"); });
        const QByteArray sshd =
            must(run(shell, "touch scratch/b; until [ -e scratch/a ]; do sleep 0.05; done; echo $PPID")).out;
        QCOMPARE(must(first.get()).out, sshd);
        for (int count = 0; count < 30; ++count)
            QCOMPARE(must(run(shell, "echo $PPID")).out, sshd);
    }

    void carriesLargeDataBothWays()
    {
        const PosixShell shell = connectTo(lab::target());
        const CommandOutput output =
            must(run(shell, "head -c 9000000 /dev/zero >&2; head -c 30000000 /dev/zero; exit 3"));
        QCOMPARE(output.out.size(), 30'000'000);
        QCOMPARE(output.err.size(), 9'000'000);
        QCOMPARE(output.exitStatus, 3);
        const Transport::Request request{"wc -c", QByteArray(5'000'000, 'x'), 2min};
        QCOMPARE(must(makeSshTransport(lab::target(), {m_person, nullptr})->execute(request, {})).out, "5000000\n");
    }

    void usesAnAliasFromTheConfiguration()
    {
        QCOMPARE(whoAmI(connectTo({.host = "lab", .configFile = lab::file("client/ssh_config")})), "root");
    }

    void asksOnceForAPassphrase()
    {
        SshTarget target = lab::target();
        target.identityFile = write("encrypted", lab::read("client/key"));
        QCOMPARE(QProcess::execute("ssh-keygen", {"-q", "-p", "-N", "sésame", "-f", target.identityFile}), 0);
        VERIFY_CONTAINS(mustFail(ErrorKind::LoginRefused, run(connectTo(target), "true")).message, "passphrase");

        m_person->prompts.clear();
        m_person->secret = "sésame";
        const PosixShell shell = connectTo(target);
        cut(shell);
        QCOMPARE(whoAmI(shell), "root");
        QCOMPARE(m_person->prompts.size(), 1);
    }

    void usesTheAgent()
    {
        const QString socket = m_folder.filePath("agent");
        QProcess agent;
        agent.start("ssh-agent", {"-D", "-a", socket});
        qputenv("SSH_AUTH_SOCK", socket.toUtf8());
        const auto tidy = qScopeGuard([&] {
            qunsetenv("SSH_AUTH_SOCK");
            agent.terminate();
            agent.waitForFinished();
        });
        QVERIFY(eventually([&] { return QFile::exists(socket); }));
        QCOMPARE(QProcess::execute("ssh-add", {"-q", lab::file("client/key")}), 0);

        SshTarget target = withoutAKey("root");
        QCOMPARE(whoAmI(connectTo(target)), "root");
        target.identityFile.clear();
        QCOMPARE(whoAmI(connectTo(target)), "root");
        target.configFile = write("no-agent", "IdentityAgent none");
        mustFail(ErrorKind::LoginRefused, run(connectTo(target), "true"));
        m_person->prompts.clear();

        // More wrong keys come first than the host lets anybody try.
        QCOMPARE(QProcess::execute("ssh-add", {"-q", "-D"}), 0);
        for (int number = 0; number < 8; ++number)
            QProcess::execute("ssh-add", {"-q", newKey(QString("other%1").arg(number))});
        QCOMPARE(QProcess::execute("ssh-add", {"-q", lab::file("client/key")}), 0);
        const QString publicKey = write("only.pub", contentsOf(lab::file("client/key.pub")));
        target.configFile = write("only", "IdentitiesOnly yes\nIdentityFile " + publicKey);
        QCOMPARE(whoAmI(connectTo(target)), "root");
        QVERIFY(m_person->prompts.isEmpty());
    }

    void refusesARevokedHostKey()
    {
        m_person->trusts = true;
        const QString known = lab::read("client/known_hosts");
        const QString revocation = "@revoked * " + known.section(' ', 1);
        SshTarget target = lab::target();
        for (const QString& lines : {known + '\n' + revocation, revocation}) {
            target.knownHostsFile = write("revoked", lines);
            VERIFY_CONTAINS(mustFail(ErrorKind::LoginRefused, run(connectTo(target), "true")).message, "revoked");
        }
        target = lab::target();
        target.configFile = write("listed", "RevokedHostKeys " + write("list", known.section(' ', 1)));
        VERIFY_CONTAINS(mustFail(ErrorKind::LoginRefused, run(connectTo(target), "true")).message, "revoked");
        QVERIFY(m_person->shownKeys.isEmpty());
    }

    void givesAProxyCommandTheNameThatWasAskedFor()
    {
        SshTarget target = lab::target();
        const QString asked = m_folder.filePath("asked");
        target.configFile =
            write("proxy", "HostName 127.0.0.1\nProxyCommand sh -c 'echo %n >" + asked + "; exec socat - TCP:%h:%p'");
        target.host = "head";
        QCOMPARE(whoAmI(connectTo(target)), "root");
        QCOMPARE(contentsOf(asked), "head\n");
    }

    void logsInWithAPassword()
    {
        m_person->secret = lab::read("client/password");
        const PosixShell shell = connectTo(withoutAKey("alice"));
        QCOMPARE(whoAmI(shell), "alice");
        cut(shell);
        QCOMPARE(whoAmI(shell), "alice");
        QCOMPARE(m_person->prompts.size(), 1);
        QCOMPARE(whoAmI(connectTo(withoutAKey("bob"))), "bob");
    }

    void neverRetriesARefusedPassword()
    {
        m_person->secret = "wrong";
        const int failures = logged("Failed password");
        const PosixShell shell = connectTo(withoutAKey("alice"), Clock(1'000'000));
        for (int count = 0; count < 3; ++count)
            VERIFY_CONTAINS(mustFail(ErrorKind::LoginRefused, run(shell, "true")).message, "refused");
        QCOMPARE(m_person->prompts.size(), 1);
        QCOMPARE(logged("Failed password"), failures + 1);
    }

    void asksAboutAnUnknownHostKey()
    {
        SshTarget target = lab::target();
        target.knownHostsFile = m_folder.filePath("new 100%/known_hosts");
        mustFail(ErrorKind::LoginRefused, run(connectTo(target), "true"));
        QVERIFY(!QFile::exists(target.knownHostsFile));
        QCOMPARE(m_person->shownKeys, {fingerprintOf("host_key")});

        m_person->trusts = true;
        QCOMPARE(whoAmI(connectTo(target)), "root");
        QCOMPARE(whoAmI(connectTo(target)), "root");
        QCOMPARE(m_person->shownKeys.size(), 2);
    }

    void stopsAtAChangedHostKey()
    {
        const SshTarget target = withAChangedKey();
        m_person->trusts = true;
        VERIFY_CONTAINS(mustFail(ErrorKind::LoginRefused, run(connectTo(target), "true")).message, "has changed");
        QVERIFY(m_person->shownKeys.isEmpty());
    }

    void neverTakesAChangedKeyForANewOneBecauseOfAByteOrderMark()
    {
        const SshTarget target = withAChangedKey();
        writeFile(target.knownHostsFile, "\xEF\xBB\xBF" + contentsOf(target.knownHostsFile));
        m_person->trusts = true;
        VERIFY_CONTAINS(mustFail(ErrorKind::LoginRefused, run(connectTo(target), "true")).message, "byte-order mark");
        QVERIFY(m_person->shownKeys.isEmpty());
    }

    void endsACommandAtItsDeadlineOrWhenStopped()
    {
        const PosixShell shell = connectTo(lab::target());
        mustFail(ErrorKind::TimedOut, shell.run({.words = {"sleep", "601"}, .timeout = 3s}, {}));

        std::stop_source source;
        auto running = std::async([&] { return run(shell, "timeout 700 sleep 602; true", source.get_token()); });
        QVERIFY(eventually([] { return lab::shell("pgrep -cfx 'sleep 602' || true") == "1"; }));
        source.request_stop();
        mustFail(ErrorKind::Cancelled, running.get());
        QVERIFY(eventually([] { return lab::shell("pgrep -cfx 'sleep 60[12]' || true") == "0"; }));
        QCOMPARE(whoAmI(shell), "root");
    }

    void reconnectsAfterDyingWhileIdle()
    {
        const PosixShell shell = connectTo(lab::target());
        lab::shell("kill -9 " + must(run(shell, "echo $PPID")).out);
        QCOMPARE(whoAmI(shell), "root");
    }

    void backsOffBetweenFailedConnections()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        int connections = 0;
        connect(&server, &QTcpServer::newConnection, this, [&] {
            ++connections;
            server.nextPendingConnection()->close();
        });
        SshTarget target = lab::target();
        target.port = server.serverPort();

        const auto connectionsForThreeCommands = [&](Clock clock) {
            connections = 0;
            auto attempts = std::async([&] {
                const PosixShell shell = connectTo(target, clock);
                return !run(shell, "true") && Clock().sleep(1ms, {}) && !run(shell, "true") && Clock().sleep(1ms, {}) &&
                       !run(shell, "true");
            });
            const bool ended = eventually([&] { return attempts.wait_for(0s) == std::future_status::ready; });
            return ended && attempts.get() ? connections : -1;
        };
        QCOMPARE(connectionsForThreeCommands(Clock(0)), 1);
        QCOMPARE(connectionsForThreeCommands(Clock(100'000)), 3);
    }
};

DECK_SUITE(SshLabTest);

} // namespace deck::test

#include "SshLabTest.moc"
