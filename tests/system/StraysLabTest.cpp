#include "schedulers/NodeProcesses.h"
#include "support/Cli.h"
#include "support/Lab.h"

namespace deck::test {

/// A real busy process, on nodes of the real Slurm and Grid Engine.
class StraysLabTest : public QObject {
    Q_OBJECT

    static Reply run(const Cli& cli, const QString& line, int status = 0)
    {
        return cli.json(("deferral " + line + " -c lab").split(' '), status);
    }
    static bool isAlive(const QString& host, const QString& pid)
    {
        return lab::shell("ssh " + host + " ps -o pid= " + pid + " || true") == pid;
    }

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void findsAndEndsItOnSlurm()
    {
        lab::reset();
        const Cli cli;
        cli.json(lab::addArguments("lab"));
        const QString pid = lab::startStray("head", "root", "stray.lock");
        // Slurm's nodes share this machine and its load. All but n07 get a job, so that only there the load is a
        // stray's.
        lab::shell("sbatch -N 31 -x n07 -o /dev/null --wrap 'sleep 600'; until squeue -h -t running | grep -q .; do "
                   "sleep 0.1; done");
        QJsonValue node;
        QVERIFY(eventually([&] {
            node = run(cli, "strays --min-load 0.01")["nodes"][0];
            return node["processes"][0]["pid"] == pid.toInt();
        }));
        QCOMPARE(node["name"], "n07");
        const QString identity = node["processes"][0]["identity"].toString();

        run(cli, "fix --yes --end n08:" + identity, 4);
        run(cli, "fix --yes --end n07:" + pid + "/1", 4);
        run(cli, "fix --yes --end n07:1", 4);
        // The node checks too, should the pid change hands at the last moment.
        lab::shell("! " + processes::endCommand({.name = "head"}, {pid.toInt(), 1}, true).text());
        QVERIFY(isAlive("head", pid));
        run(cli, "fix --yes --end n07:" + identity);
        QVERIFY(!isAlive("head", pid));
    }

    void findsItOnGridEngineAndSaysWhichNodesItCannotReach()
    {
        lab::resetGridEngine();
        const Cli cli;
        cli.json(lab::addArguments("lab") + QStringList{"--scheduler", "gridengine"});
        const QString pid = lab::startStray("z3", "root", "stray.lock");
        lab::setLoad("1.1");
        QJsonValue nodes;
        QVERIFY(eventually([&] {
            nodes = run(cli, "strays")["nodes"];
            return nodes[2]["processes"][0]["pid"] == pid.toInt();
        }));
        VERIFY_CONTAINS(nodes[0]["failure"].toString(), "must be able to reach z1 by ssh");
        // The parent waits for its child, and ends with it.
        const QString parent = lab::shell("ssh z3 ps -o ppid= " + pid);
        run(cli, "fix --yes --drain z3 --force --end z3:" + pid + " --end z3:" + parent);
        QVERIFY(!isAlive("z3", pid));
        lab::awaitInstances("z1:0: z2:0: z3:0:d");
    }
};

DECK_SUITE(StraysLabTest);

} // namespace deck::test

#include "StraysLabTest.moc"
