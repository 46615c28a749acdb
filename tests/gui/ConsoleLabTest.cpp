#include "gui/Driver.h"
#include "site/Command.h"
#include "support/Cli.h"
#include "support/Lab.h"

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QRadioButton>

namespace deck::test {

/// The console through libssh, against the real daemons.
class ConsoleLabTest : public QObject {
    Q_OBJECT

    void fillInTheLab(const QString& user, const QString& keyFile) const
    {
        const SshTarget target = lab::target();
        Driver::click("Add your cluster");
        Driver::type("name", "lab");
        Driver::type("host", target.host);
        Driver::type("port", QString::number(*target.port));
        Driver::type("user", user);
        Driver::type("identity", keyFile);
        Driver::type("knownHosts", m_cli->folder.filePath("known_hosts"));
        Driver::type("sshConfig", target.configFile);
        Driver::screenshot("add-cluster");
        Driver::click("Next");
        Driver::see("SHA256:");
        Driver::click("Trust This Key");
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::reset();
        m_cli = std::make_unique<Cli>();
    }

    void findsAPlantedNode()
    {
        lab::drainAsSomebodyElse();
        const QString before = lab::sinfo();
        const QString culprit = lab::randomNode({"n05"});
        drive(m_cli->folder.path(), [&](Driver&) {
            fillInTheLab("root", lab::target().identityFile);
            Driver::see(
                QString("Slurm %1, %2 nodes").arg(lab::shell("sinfo -V").section(' ', 1)).arg(lab::nodeCount()));
            Driver::screenshot("connection-test");
            Driver::click("Finish");
            Driver::see(QString("All nodes (%1)").arg(lab::nodeCount()));

            Driver::click("Find a Bad Node");
            Driver::see("31 nodes will be searched. Nodes that are out of service are skipped: ");
            Driver::click("Next");
            Driver::click("A command on the head node");
            Driver::click("Next");
            Driver::see("The probe needs a command");
            Driver::type("command", lab::flakyProbeFor(culprit));
            Driver::click("Next");
            Driver::click("Next");
            Driver::see("scontrol update");
            Driver::screenshot("lab-review");
            QCOMPARE(lab::sinfo(), before);
            Driver::click("Start on lab");
            Driver::see("Most likely so far");
            Driver::screenshot("lab-search");
            Driver::see("Found 1 bad node: " + culprit);
            Driver::see("Confidence: 99.");
            Driver::screenshot("lab-verdict");
            Driver::click("Finish");
        });
        QCOMPARE(lab::sinfo(), before);
    }

    void asksForThePasswordOnceAndRemovesTheCluster()
    {
        drive(m_cli->folder.path(), [&](Driver& user) {
            fillInTheLab("alice", lab::file("client/key.pub"));
            Driver::type({}, "wrong");
            Driver::click("OK");
            Driver::see("was refused");
            QVERIFY(!Driver::canClick("Finish"));
            Driver::click("Try Again");
            Driver::type({}, lab::read("client/password"));
            Driver::click("OK");
            Driver::click("Finish");
            Driver::see("Connected to lab");

            user.window.findChild<QAction*>("removeClusterAction")->trigger();
            Driver::click("Remove");
            Driver::see("Welcome");
        });
    }

    void editsAClusterAndKeepsItsOperations()
    {
        m_cli->json(lab::addArguments("lab") + QStringList{"--setup", "TOKEN=s3cret"});
        const QString operation = m_cli->json({"node", "offline", "-c", "lab", "n01", "--yes"})["operation"].toString();
        m_cli->json({"cluster", "edit", "lab", "--read-only"});
        drive(m_cli->folder.path(), [&](Driver&) {
            Driver::select("n02");
            QVERIFY(!Driver::canClick("Drain Nodes"));
            Driver::trigger("editClusterAction");
            QCOMPARE(Driver::find<QLineEdit>("setupLine")->echoMode(), QLineEdit::Password);
            Driver::screenshot("edit-cluster");
            Driver::type("name", "renamed");
            Driver::find<QCheckBox>("readOnly")->click();
            Driver::click("Next");
            Driver::click("Finish");
            Driver::see("Connected to renamed");
            Driver::select("n02");
            QVERIFY(eventually([] { return Driver::canClick("Drain Nodes"); }));

            Driver::click("Find a Bad Node");
            Driver::click("Next");
            Driver::click("A job fails");
            Driver::type("command", "true");
            Driver::click("Next");
            Driver::screenshot("gentle-first");
            QVERIFY(Driver::find<QRadioButton>("gentle")->isChecked());
            Driver::click("Cancel");
        });
        QCOMPARE(m_cli->json({"cluster", "list", "--show-setup"}).column("clusters", "setup").first(), "TOKEN=s3cret");
        m_cli->json({"undo", operation, "--yes"});
    }

    void showsJobNamesAsText()
    {
        const QString name = "<h1>a|b</h1>\n\"計算\" &amp;";
        const QString id = lab::shell("sbatch --parsable -H -o /dev/null --wrap true -J " + quoteForPosix(name));
        m_cli->json(lab::addArguments("lab") + QStringList{"--read-only"});
        drive(m_cli->folder.path(), [&](Driver&) {
            Driver::select("n01");
            QVERIFY(!Driver::canClick("Drain Nodes") && !Driver::canClick("Find a Bad Node"));
            Driver::click("Job Management");
            Driver::select(id);
            QCOMPARE(Driver::column(1), {QString(name).replace('\n', "\\n")});
            Driver::see(name);
        });
    }

    void aDeadControllerLeavesTheLastData()
    {
        m_cli->json(lab::addArguments("lab"));
        drive(m_cli->folder.path(), [&](Driver&) {
            Driver::see("Connected to lab");
            Driver::see(QString("All nodes (%1)").arg(lab::nodeCount()));
            lab::control({"controller", "stop"});
            {
                const auto restart = qScopeGuard([] { lab::control({"controller", "start"}); });
                Driver::click("Refresh");
                Driver::see("The Slurm controller does not answer");
                Driver::see("Data age");
                Driver::screenshot("dead-controller");
                QCOMPARE(Driver::column().size(), lab::nodeCount());
                Driver::click("Details");
                Driver::see("$ scontrol");
                Driver::click("Close");
            }
            Driver::see("Connected to lab");
        });
    }
};

DECK_SUITE(ConsoleLabTest);

} // namespace deck::test

#include "ConsoleLabTest.moc"
