#include "support/Cli.h"
#include "support/Cases.h"
#include "support/Suite.h"
#include "transport/ProcessTransport.h"

#include <QTcpServer>

namespace deck::test {

/// The command-line contract, on the practice cluster.
class CliTest : public QObject {
    Q_OBJECT

    static QString stateOf(const Cli& cli, const QString& node)
    {
        const Reply reply = cli.json({"nodes", "-c", "practice"});
        return reply.column("nodes", "state").value(reply.column("nodes", "name").indexOf(node));
    }

private Q_SLOTS:
    void listsHaveNamesAndStates()
    {
        const Cli cli;
        for (const char* verb : {"nodes", "jobs", "queues"}) {
            const Reply reply = cli.json({verb, "-c", "practice"});
            QVERIFY(!reply[verb].toArray().isEmpty());
            QVERIFY(!reply.column(verb, "name").contains(QString()));
            QVERIFY(!reply.column(verb, "state").contains(QString()));
        }
        QVERIFY(cli.json({"jobs", "-c", "practice"}).column("jobs", "id").contains("4200"));
        QVERIFY(cli.json({"jobs", "-c", "practice", "--expand"}).column("jobs", "id").contains("4200_500"));
        VERIFY_CONTAINS(cli.run({"nodes", "-c", "practice"}).err, "simulated");
    }

    void globalOptionsGoBeforeOrAfterTheVerb()
    {
        const Cli cli;
        QCOMPARE(cli.run({"--json", "cluster", "list"}).out, cli.run({"cluster", "list", "--json"}).out);
        QCOMPARE(cli.run({"bisect", "--help"}).status, 0);
    }

    void wrongUsageGivesStatus2_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line : {"",
                                 "frobnicate",
                                 "node",
                                 "nodes",
                                 "nodes -c missing",
                                 "undo 123",
                                 "history -c missing",
                                 "node offline -c practice node[3-1] --yes",
                                 "node offline -c practice node99 --yes",
                                 "cluster add x",
                                 "cluster add x --host h --port 70000",
                                 "cluster add x --host h --scheduler lsf",
                                 "cluster add x --host h --identity /no/such/key",
                                 "cluster add practice --host h",
                                 "cluster remove practice",
                                 "thresholds set -c practice cloud --yes",
                                 "thresholds set -c practice cloud nla=abc --yes",
                                 "thresholds show -c practice none",
                                 "errors clear -c practice --yes",
                                 "errors clear -c practice 4301 --all",
                                 "bisect -c practice --yes",
                                 "bisect -c practice --resume 1 --gentle",
                                 "bisect -c practice --probe-command true --probe-ask",
                                 "bisect -c practice --probe-command true --max-offline 0",
                                 "bisect -c practice --probe-command true --repeat x",
                                 "bisect -c practice --probe-command true --nodes ,",
                                 "bisect -c practice --probe-command true --nodes node13",
                                 "bisect -c practice --probe-cores 4 --gentle",
                                 "bisect -c practice --probe-job true --job-queue missing",
                                 "bisect -c practice --probe-job true --job-queue gpu",
                                 "bisect -c practice --probe-ask --wait-empty soon"})
            QTest::newRow(line) << line;
    }

    void wrongUsageGivesStatus2()
    {
        QFETCH(QString, line);
        const Reply reply = Cli().json(line.split(' ', Qt::SkipEmptyParts), 2);
        QVERIFY(!reply["error"]["message"].toString().isEmpty());
    }

    void aChangeNeedsConsent()
    {
        const Cli cli;
        const QStringList offline{"node", "offline", "-c", "practice", "node04"};
        QCOMPARE(cli.run(offline, "y\n").status, 4);
        VERIFY_CONTAINS(cli.run(offline + QStringList{"--dry-run", "--yes"}).out, "node04: online → offline");
        QCOMPARE(stateOf(cli, "node04"), "idle");
        QVERIFY(cli.json({"history"})["operations"].toArray().isEmpty());

        const QString operation = cli.json(offline + QStringList{"--yes"})["operation"].toString();
        QCOMPARE(stateOf(cli, "node04"), "offline");
        QCOMPARE(cli.json({"history", operation}).column("steps", "outcome"), {"done"});
        cli.json({"undo", operation, "--yes"});
        QCOMPARE(stateOf(cli, "node04"), "idle");
        cli.json({"undo", operation, "--yes"}, 4);
    }

    void addsAndRemovesClusters()
    {
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        const QString port = QString::number(closed.serverPort());
        closed.close();

        const Cli cli;
        cli.json({"cluster", "add", "gone", "--host", "127.0.0.1", "--port", port, "--ssh-config",
                  writeFile(cli.folder.filePath("config"), "")});
        QCOMPARE(cli.json({"cluster", "list"}).column("clusters", "name"), QStringList({"gone", "practice"}));
        cli.json({"cluster", "test", "gone"}, 3);
        QVERIFY(!cli.json({"nodes", "-c", "gone"}, 3).json.contains("nodes"));
        cli.json({"cluster", "remove", "gone"});
        QCOMPARE(cli.json({"cluster", "list"}).column("clusters", "name"), {"practice"});
    }

    void everyProbeFindsTheSameNode()
    {
        const Cli cli;
        const auto culprits = [&](const QStringList& probe) {
            return cli.json(QStringList{"bisect", "-c", "practice", "--yes"} + probe).strings("culprits");
        };
        const QStringList found = culprits({"--probe-command", "sweep-check"});
        QCOMPARE(found.size(), 1);
        const QStringList few{"--nodes", found[0] + ",node[01-03]"};
        QCOMPARE(culprits(few + QStringList{"--probe-cores", "16"}), found);
        QCOMPARE(culprits(few + QStringList{"--probe-job", "solver", "--slow-after", "20s", "--gentle"}), found);
    }

    void thePersonCanBeTheProbe()
    {
        const Cli cli;
        const QStringList ask{"bisect", "-c", "practice", "--nodes", "node[01-04]", "--probe-ask", "--yes", "--json"};
        QCOMPARE(cli.run(ask, "y\nwhat\ny\nn\nn\ny\n").status, 1);
        QCOMPARE(cli.run(ask + QStringList{"--repeat", "1"}, "y\nwhat\ny\nn\nn\ny\n").strings("culprits"), {"node03"});
        QCOMPARE(cli.run(ask, "y\n").status, 1);
        QCOMPARE(stateOf(cli, "node01"), "busy");
    }

    void resetsThePracticeCluster()
    {
        const Cli cli;
        cli.json({"node", "offline", "-c", "practice", "node04", "--yes"});
        cli.json({"cluster", "reset", "practice"});
        QCOMPARE(stateOf(cli, "node04"), "idle");
    }

    void aLanguageChangesTextsButNoKeys_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("word");
        QTest::newRow("German") << "de"
                                << "Knoten";
        QTest::newRow("Chinese") << "zh_CN"
                                 << "节点";
    }

    void aLanguageChangesTextsButNoKeys()
    {
        QFETCH(QString, language);
        QFETCH(QString, word);
        const Cli cli;
        const Reply english = cli.json({"diagnose", "-c", "practice"});
        VERIFY_CONTAINS(cli.run({"--help", "--language=" + language}).out, word);
        QCOMPARE(cli.json({"language", language})["language"], language);
        const Reply other = cli.json({"diagnose", "-c", "practice"});
        QCOMPARE(other.json.keys(), english.json.keys());
        for (const char* key : {"rule", "severity", "id", "tool"})
            QCOMPARE(other.column("findings", key), english.column("findings", key));
        VERIFY_CONTAINS(other.column("findings", "summary").join(' '), word);
        QCOMPARE(stateOf(cli, "node04"), "idle");
        VERIFY_CONTAINS(cli.run({"nodes", "-c", "practice", "--language", "en"}).out, "Idle");
        cli.json({"language", "tlh"}, 2);
        cli.json({"nodes", "-c", "practice", "--language", "tlh"}, 2);
    }

    void namesTheVerbsWhenOneIsMistyped()
    {
        const Cli cli;
        VERIFY_CONTAINS(cli.json({"nodez", "-c", "practice"}, 2).err, "“nodez” is not one of: cluster, nodes");
        VERIFY_CONTAINS(cli.json({"node", "drain", "node01"}, 2).err, "“drain” is not one of: offline, online");
    }

    void saysWhenAJobLeavesFreeNodesUnused()
    {
        VERIFY_CONTAINS(Cli().json({"why", "-c", "practice", "4200"}).out, "free ones seem to suit it");
    }

    void completesVerbsOptionsAndClusters()
    {
        const Cli cli;
        cli.json({"cluster", "add", "prod", "--local"});
        const auto complete = [&](const QStringList& words) {
            return QString(must(outputOfProgram(Cli::program(),
                                                QStringList{"--complete", "--data-dir", cli.folder.path()} + words)))
                .simplified();
        };
        QCOMPARE(complete({"no"}), "nodes node");
        QCOMPARE(complete({"--json", "node", "o"}), "offline online");
        QCOMPARE(complete({"jobs", "--ex"}), "--expand");
        QCOMPARE(complete({"jobs", "--expand", "-c", "pr"}), "prod practice");
        QCOMPARE(complete({"cluster", "test", "pro"}), "prod");
        QCOMPARE(complete({"node", "-c", "offline", "--reason", "x"}), "");

        const QString database = writeFile(cli.folder.filePath("history.sqlite"), QByteArray(8192, 'x'));
        QCOMPARE(complete({"jobs", "-c", "pr"}), "");
        QCOMPARE(contentsOf(database), QByteArray(8192, 'x'));
    }

#ifdef Q_OS_UNIX
    void bashCompletesAfterAnEqualsSign()
    {
        const Cli cli;
        const QString script = R"(HOME=$2; . "$0"; COMP_WORDS=("$1" --data-dir '~/' jobs --cluster = pro)
                                  COMP_CWORD=6; _clusterdeck_cli "$1"; echo "${COMPREPLY[@]}")";
        cli.json({"cluster", "add", "prod", "--local"});
        QCOMPARE(must(outputOfProgram("bash", {"-c", script, sourceFolder() + "/packaging/linux/completion.bash",
                                               Cli::program(), cli.folder.path()})),
                 "prod\n");
    }

    void anInterruptEndsTheWaitForInput()
    {
        const Cli cli;
        for (const char* line : {"--json deferral explain --log -", "--json node offline -c practice @-"}) {
            const auto process = cli.start(QString(line).split(' '));
            // More than a pipe holds, so the program is reading once this has gone.
            process->write(QByteArray(500'000, '\n'));
            QVERIFY(eventually([&] { return process->bytesToWrite() == 0; }));
            process->terminate();
            QCOMPARE(Cli::finish(*process)["error"]["kind"], "cancelled");
        }
    }
#endif

    void readsLogsAndHostListsFromAPipe()
    {
        const Cli cli;
        // Windows' text mode would take the first byte for the end.
        const Reply log = cli.run({"--json", "deferral", "explain", "--log", "-"}, QByteArray("\x1a\n") + deferralLine);
        VERIFY_CONTAINS(log.column("findings", "summary").join(' '), "70412");
        QCOMPARE(cli.run({"node", "offline", "-c", "practice", "--yes", "@-"}, "node01\r\nnode04\r\n").status, 0);
        QCOMPARE(stateOf(cli, "node04"), "offline");
    }

    void narrowsLists()
    {
        const Cli cli;
        const auto list = [&](const char* verb, const char* field, const QString& options) {
            return cli.json(QStringList{verb, "-c", "practice"} + options.split(' ')).column(verb, field);
        };
        QCOMPARE(list("nodes", "name", "--state Down,offline --queue batch"), QStringList({"node13", "node38"}));
        QCOMPARE(list("jobs", "id", "-u user2 --queue cloud --state error"),
                 QStringList({"4301", "4300_1", "4300_2", "4300_3"}));
        QCOMPARE(list("jobs", "id", "--user nobody"), QStringList());
        QVERIFY(list("jobs", "id", "--user user1").contains("4200"));
        QCOMPARE(list("jobs", "id", "--state pending").filter("4200"), QStringList{"4200_[2-500]"});
        QCOMPARE(list("jobs", "id", "--state pending --expand").filter("4200").size(), 499);
        VERIFY_CONTAINS(cli.json({"nodes", "-c", "practice", "--state", "running"}, 2).err, "is not one of: idle");

        cli.json({"job", "cancel", "-c", "practice", "4301", "--yes"});
        QVERIFY(!cli.json({"errors", "list", "-c", "practice"}).out.contains("4301"));
        for (const char* empty : {"", ","})
            VERIFY_CONTAINS(cli.json({"jobs", "-c", "practice", "--user", empty}, 2).err, "is empty");
    }

    void filtersLists()
    {
        const Cli cli;
        const auto jobs = [&](const QStringList& options) {
            return cli.json(QStringList{"jobs", "-c", "practice"} + options).column("jobs", "id");
        };
        QCOMPARE(
            cli.json({"nodes", "-c", "practice", "--filter", "-node:13", "--state", "down,offline", "--queue", "batch"})
                .column("nodes", "name"),
            QStringList{"node38"});
        QCOMPARE(jobs({"--filter", "user=user1"}), jobs({"--user", "user1"}));
        QCOMPARE(jobs({"--filter", "job=4200"}), QStringList{"4200"});
        QCOMPARE(jobs({"--filter", "job=4200 state=pending"}), QStringList{"4200_[2-500]"});
        QCOMPARE(jobs({"--filter", "job=4200_77", "--expand"}), QStringList{"4200_77"});
        QCOMPARE(jobs({"--filter", "job=4200_77"}), QStringList{"4200_77"});
        QCOMPARE(jobs({"--filter", "job=4200 -job=4200_[2-499]"}), QStringList({"4200_1", "4200_500"}));
        QCOMPARE(jobs({"--filter", "job=4200", "--state", "running,pending"}), QStringList({"4200_1", "4200_[2-500]"}));
        QCOMPARE(jobs({"--user", "USER1"}), QStringList());
        VERIFY_CONTAINS(cli.json({"nodes", "-c", "practice", "--filter", "user=ann"}, 2).err, "no field “user”");
        VERIFY_CONTAINS(cli.json({"jobs", "-c", "practice", "--filter", "user="}, 2).err, "has no value");
        for (const char* empty : {"", " "})
            VERIFY_CONTAINS(cli.json({"jobs", "-c", "practice", "--filter", empty}, 2).err, "is empty");
    }

    void aPlanCountsOnlyTheJobsThatItChanges()
    {
        const Cli cli;
        VERIFY_CONTAINS(cli.run({"job", "hold", "-c", "practice", "4200", "4101", "--dry-run"}).out,
                        "499 jobs of user1.");
    }

    void takesHelpAsAVerb()
    {
        const Cli cli;
        const Reply help = cli.run({"help", "node", "offline"});
        QCOMPARE(help.status, 0);
        VERIFY_CONTAINS(help.out, "--reason");
        VERIFY_CONTAINS(cli.run({"help"}).out, "bisect");
        VERIFY_CONTAINS(cli.run({"node", "help"}).out, "offline");
        cli.json({"undo", "1", "help"}, 2);
        cli.json({"help", "nonsense"}, 2);
    }

    void theManPageHasEveryVerb()
    {
        const QString page = must(outputOfProgram(Cli::program(), {"--man-page"}));
        for (const char* part : {".SS \\&report schedule add", R"(\-\-probe\-command)", R"(\-\-data\-dir)"})
            VERIFY_CONTAINS(page, part);
    }

    void worksInAFolderWithALongForeignName()
    {
        const Cli cli;
        const QString folder = cli.folder.filePath(QString("Größe 集群 данные and a long name/").repeated(9));
        const auto run = [&](const QStringList& arguments) {
            return QString(must(outputOfProgram(Cli::program(), QStringList{"--data-dir", folder} + arguments)));
        };
        run({"node", "offline", "-c", "practice", "node04", "--reason", "Lüfter 风扇", "--yes"});
        VERIFY_CONTAINS(run({"nodes", "-c", "practice"}), "Lüfter 风扇");
        QVERIFY(QFile::exists(folder + "history.sqlite"));
    }

    void severalProcessesShareOneDataFolder()
    {
        const Cli cli;
        std::vector<std::unique_ptr<QProcess>> processes;
        for (int number = 1; number <= 8; ++number)
            processes.push_back(
                cli.start({"node", "offline", "-c", "practice", QString("node0%1").arg(number), "--yes"}));
        for (const auto& process : processes) {
            const Reply reply = Cli::finish(*process);
            QVERIFY2(reply.status == 0, qPrintable(reply.err));
        }
        QCOMPARE(cli.json({"history"}).column("operations", "status"), QStringList(8, "done"));
    }
};

DECK_SUITE(CliTest);

} // namespace deck::test

#include "CliTest.moc"
