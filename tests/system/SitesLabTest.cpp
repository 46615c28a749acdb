#include "support/Cases.h"
#include "support/Cli.h"
#include "support/Logins.h"
#include "transport/PowerShell.h"
#include "transport/SshConfig.h"
#include "transport/SystemSsh.h"
#include "transport/keychain/SystemKeychain.h"

#include <QStandardPaths>

namespace deck::test {

/// What real sites put between an administrator and the scheduler.
class SitesLabTest : public QObject, Logins {
    Q_OBJECT

    PosixShell viaSystemSsh(const SshTarget& target) const
    {
        return {makeSystemSshTransport(target, {m_person, nullptr}), {}};
    }

    /// z3, by way of the head node and z2.
    SshTarget behindTwoJumps() const
    {
        const QString lines = "Host far\n HostName z3\n User bob\n ProxyJump gate,alice@z2\n IdentityFile %1\n"
                              "Host z2\n IdentityFile %1\nHost *\n UserKnownHostsFile %2\nInclude %3";
        const QString gate = write("gate", lab::read("client/ssh_config").replace("Host lab", "Host gate"));
        return {.host = "far", .configFile = write("jumps", lines.arg(m_strangeKey, m_folder.filePath("hops"), gate))};
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        lab::reset();
    }

    void init() { m_person = std::make_shared<Person>(); }

    void showsWhatWasResolvedAndIgnored()
    {
        const Cli cli;
        const QString other = "\n ForwardAgent yes\n StrictHostKeyChecking no\nHost other\n Compression yes\nMatch "
                              "tagged x\n User nobody";
        cli.json({"cluster", "add", "lab", "--host", "lab", "--ssh-config",
                  write("config", lab::read("client/ssh_config") + other)});
        const Reply reply = cli.json({"cluster", "test", "lab"});
        QCOMPARE(reply.strings("route"), {"root@127.0.0.1:" + lab::read("client/port")});
        QCOMPARE(reply.strings("ignored_ssh_settings"),
                 QStringList({"ForwardAgent yes", "StrictHostKeyChecking no", "Match tagged x"}));
        mustFail(
            ErrorKind::LoginRefused,
            resolveRoute({.host = "a", .configFile = write("circle", "Host a\nProxyJump b\nHost b\nProxyJump a")}));
    }

    void eachJumpHasItsOwnKeyAndPrompts()
    {
        m_person->trusts = true;
        m_person->secret = lab::read("client/password");
        const PosixShell shell = connectTo(behindTwoJumps());
        QCOMPARE(must(run(shell, "echo $USER $(hostname)")).out, "bob z3\n");
        QCOMPARE(m_person->shownKeys,
                 QStringList({fingerprintOf("host_key"), fingerprintOf("jump_key"), fingerprintOf("host_key")}));
        QCOMPARE(m_person->prompts, QStringList({"Password for alice@z2:", "(bob@far) Password:"}));

        QCOMPARE(must(run(shell, "head -c 30000000 /dev/zero")).out.size(), 30'000'000);
        QCOMPARE(must(shell.run({QStringList{"true"} + QStringList(10, QString(100'000, 'x'))}, {})).exitStatus, 0);
        cut(shell);
        QCOMPARE(whoAmI(shell), "bob");
        QCOMPARE(m_person->prompts.size(), 2);
    }

    void namesTheHopThatFails()
    {
        SshTarget target = lab::target();
        target.jumpHosts = "root@127.0.0.1:" + QString::number(*std::exchange(target.port, 9));
        target.host = "z2";
        VERIFY_CONTAINS(mustFail(ErrorKind::CannotConnect, run(connectTo(target), "true")).message, "cannot reach z2");
    }

    void logsInWithKeyPasswordAndCode()
    {
        expectCodes();
        const PosixShell shell = connectTo(as("carol"));
        QCOMPARE(whoAmI(shell), "carol");
        QCOMPARE(whoAmI(shell), "carol");
        QCOMPARE(m_person->prompts.size(), 2);
        // A code is good once, so only that is asked for again.
        cut(shell);
        QCOMPARE(whoAmI(shell), "carol");
        QCOMPARE(m_person->prompts.size(), 3);

        m_person->codes = {"000000", "000000"};
        cut(shell);
        mustFail(ErrorKind::LoginRefused, run(shell, "true"));
        mustFail(ErrorKind::LoginRefused, run(shell, "true"));
        QCOMPARE(m_person->codes.size(), 1);
    }

    void logsInWithACertificate()
    {
        SshTarget target = as("bob");
        target.identityFile = newKey("certified");
        const auto sign = [&](const char* validity) {
            return QProcess::execute("ssh-keygen", {"-q", "-s", lab::file("client/authority"), "-I", "bob", "-n", "bob",
                                                    "-V", validity, target.identityFile + ".pub"});
        };
        QCOMPARE(sign("-1h:+1h"), 0);
        QCOMPARE(whoAmI(connectTo(target)), "bob");
        QCOMPARE(sign("-2h:-1h"), 0);
        VERIFY_CONTAINS(mustFail(ErrorKind::LoginRefused, run(connectTo(target), "true")).message, "expired");
    }

    void keepsAPasswordInTheKeychainOnlyIfAsked()
    {
        SKIP_UNLESS(!QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty(), "gnome-keyring is missing.");
        // A bus and a keyring of the test's own, so that nobody's real one is touched.
        const QString bus = "unix:path=" + m_folder.filePath("bus");
        qputenv("DBUS_SESSION_BUS_ADDRESS", bus.toUtf8());
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
        // GLib ends a program whose bus goes, so the bus goes only with this program.
        static auto* const busDaemon = new QProcess;
        QProcess keyring;
        const auto tidy = qScopeGuard([&] {
            keyring.terminate();
            keyring.waitForFinished();
        });
        const QStringList privately{"HOME=" + m_folder.path(), "XDG_DATA_HOME=" + m_folder.path(),
                                    "XDG_RUNTIME_DIR=" + m_folder.path()};
        busDaemon->start("env", privately + QStringList{"setpriv", "--pdeathsig", "TERM", "dbus-daemon", "--session",
                                                        "--print-address", "--address=" + bus});
        QVERIFY(busDaemon->waitForReadyRead(patience));
        keyring.start(
            "env", privately + QStringList{"gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"});
        keyring.write("secret");
        keyring.closeWriteChannel();
        QVERIFY(eventually([] {
            QProcess names;
            names.start("dbus-send",
                        {"--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"});
            return names.waitForFinished() && names.readAll().contains("org.freedesktop.secrets");
        }));

        const SshTarget target = withoutAKey("alice");
        const auto withKeychain = [&] {
            return PosixShell(makeSshTransport(target, {m_person, systemKeychain()}), {});
        };
        const QString key = "alice@127.0.0.1:" + lab::read("client/port");
        m_person->secret = lab::read("client/password");
        QCOMPARE(whoAmI(connectTo(target)), "alice");
        QVERIFY(!systemKeychain()->read(key));
        QCOMPARE(whoAmI(withKeychain()), "alice");
        QCOMPARE(whoAmI(withKeychain()), "alice");
        QCOMPARE(m_person->prompts.size(), 2);

        const Cli cli;
        cli.json({"cluster", "add", "lab", "--host", "127.0.0.1", "--port", lab::read("client/port"), "--user", "alice",
                  "--identity", m_strangeKey, "--known-hosts", target.knownHostsFile, "--ssh-config", "/dev/null",
                  "--keychain"});
        QCOMPARE(cli.json({"cluster", "test", "lab"})["user"], "alice");
        QVERIFY(!contentsOf(cli.folder.filePath("history.sqlite")).contains(m_person->secret->toUtf8()));

        must(systemKeychain()->write(key, "outdated"));
        mustFail(ErrorKind::LoginRefused, run(withKeychain(), "true"));
        QVERIFY(!systemKeychain()->read(key));
    }

    void systemSshAsksOnceForAllCommands()
    {
        expectCodes();
        const PosixShell shell = viaSystemSsh(as("carol"));
        QCOMPARE(whoAmI(shell), "carol");
        QCOMPARE(must(run(shell, "exit 255")).exitStatus, 255);
        QCOMPARE(m_person->prompts.size(), 2);
        cut(shell);
        QCOMPARE(whoAmI(shell), "carol");
        QCOMPARE(m_person->prompts.size(), 3);

        m_person->secret = "wrong";
        const int failures = logged("Failed password");
        const PosixShell refused = viaSystemSsh(withoutAKey("alice"));
        mustFail(ErrorKind::LoginRefused, run(refused, "true"));
        mustFail(ErrorKind::LoginRefused, run(refused, "true"));
        QCOMPARE(logged("Failed password"), failures + 1);
    }

    void systemSshVerifiesHosts()
    {
        SshTarget target = lab::target();
        target.knownHostsFile = write("authority", "@cert-authority * " + lab::read("client/authority.pub"));
        QCOMPARE(whoAmI(viaSystemSsh(target)), "root");
        QVERIFY(m_person->shownKeys.isEmpty());

        target.knownHostsFile = write("none known", "");
        mustFail(ErrorKind::LoginRefused, run(viaSystemSsh(target), "true"));
        QCOMPARE(m_person->shownKeys, {fingerprintOf("host_key")});
        m_person->trusts = true;
        QCOMPARE(whoAmI(viaSystemSsh(target)), "root");
        VERIFY_CONTAINS(mustFail(ErrorKind::LoginRefused, run(viaSystemSsh(withAChangedKey()), "true")).message,
                        "has changed");

        // Here it would forget each key that was trusted. The person declines, so no file of theirs is written.
        m_person->trusts = false;
        target.knownHostsFile.clear();
        target.configFile = write("forgetful", "UserKnownHostsFile /dev/null\nGlobalKnownHostsFile /dev/null\n"
                                               "StrictHostKeyChecking no\nHostKeyAlias clusterdeck-lab.invalid");
        mustFail(ErrorKind::LoginRefused, run(viaSystemSsh(target), "true"));
        QCOMPARE(m_person->shownKeys.size(), 3);
    }

    void systemSshJoinsTheUsersMaster()
    {
        SshTarget target = withoutAKey("root");
        target.configFile =
            write("shared", lab::read("client/ssh_config") + "\nHost *\n ControlPath " + m_folder.filePath("master"));
        QProcess master;
        master.start("ssh", {"-F", target.configFile, "-M", "-N", "lab"});
        QVERIFY(eventually([&] { return QFile::exists(m_folder.filePath("master")); }));
        QCOMPARE(whoAmI(viaSystemSsh(target)), "root");
        QVERIFY(!master.waitForFinished(0));
        master.terminate();
        master.waitForFinished();
    }

    void anyLoginShellGivesTheSameAnswers()
    {
        lab::shell("sbatch --hold -J ünï -o /dev/null --wrap true", "alice");
        const Cli cli;
        cli.json(lab::addArguments("root"));
        const QJsonValue jobs = cli.json({"jobs", "-c", "root"})["jobs"];
        QCOMPARE(jobs[0]["name"], "ünï");
        const QStringList words = awkwardWords();
        for (const char* user : {"tcsh", "zsh", "fish"}) {
            cli.json(lab::addArguments(user, user) +
                     QStringList{"--setup", "module load slurm && test $LOADED = slurm"});
            QCOMPARE(cli.json({"jobs", "-c", user})["jobs"], jobs);
            QCOMPARE(cli.json({"cluster", "test", user})["shell"], QString("/usr/bin/") + user);
            for (const PosixShell& shell : {connectTo(as(user)), viaSystemSsh(as(user))}) {
                const CommandOutput output = must(shell.run({QStringList{"printf", "%s\\036"} + words}, {}));
                QCOMPARE(QString::fromUtf8(output.out).chopped(1).split('\036'), words);
                QCOMPARE(output.err, "");
            }
        }
    }

    void wordsReachPowerShellUnchanged()
    {
        REQUIRE_WINDOWS();
        lab::resetHpcPack();
        const QStringList words = awkwardWords();
        for (const QString user : {"wincmd", "winps"}) {
            const PowerShell shell(makeSshTransport(as(user), {m_person, nullptr}), {}, {});
            const QString file = lab::file("home/" + user + "/words");
            must(shell.run(
                Command::powerShell("Set-Content", {{"Path", file}, {"Value", QJsonArray::fromStringList(words)}}),
                {}));
            QCOMPARE(QString(contentsOf(file)), words.join('\n') + '\n');
        }
    }

    void failsOverToTheNextHeadNode()
    {
        const Cli cli;
        for (const QStringList& transport : {QStringList(), QStringList{"--system-ssh"}}) {
            const QString config =
                write("failover", lab::read("client/ssh_config")
                                      .replace("Host lab", "Host lab dead")
                                      .prepend("Host dead\n HostName z2\n Port 9\n ProxyJump lab\n"));
            const QString name = "lab" + QString::number(transport.size());
            cli.json(
                QStringList{"cluster", "add", name, "--host", "dead", "--other-host", "lab", "--ssh-config", config} +
                transport);
            QCOMPARE(cli.json({"nodes", "-c", name})["nodes"].toArray().size(), lab::nodeCount());
        }
    }

    void theTestNamesRightsAndWhatIsHidden()
    {
        const Cli cli;
        const auto test = [&](const QString& user, const QStringList& options = {}) {
            const QString name = OperationId::generate().text;
            cli.json(lab::addArguments(name, user) + options);
            return cli.json({"cluster", "test", name});
        };
        const Reply root = test("root");
        for (const char* key : {"may_change", "sees_all_jobs", "accounting"})
            QCOMPARE(root[key], true);
        QCOMPARE(root["clock_difference"], 0);
        QCOMPARE(test("alice", {"--sudo"})["may_change"], true);
        VERIFY_CONTAINS(test("alice")["missing_right"].toString(), "AdminLevel");
        VERIFY_CONTAINS(test("bob", {"--sudo"})["missing_right"].toString(), "sudo rule that runs scontrol");
        VERIFY_CONTAINS(test("bob", {"--scheduler", "gridengine"})["missing_right"].toString(), "manager");

        lab::shell("echo PrivateData=jobs >>/etc/slurm/slurm.conf; scontrol reconfigure");
        const auto tidy =
            qScopeGuard([] { lab::shell("sed -i /^PrivateData/d /etc/slurm/slurm.conf; scontrol reconfigure"); });
        QCOMPARE(test("bob")["sees_all_jobs"], false);
    }
};

DECK_SUITE(SitesLabTest);

} // namespace deck::test

#include "SitesLabTest.moc"
