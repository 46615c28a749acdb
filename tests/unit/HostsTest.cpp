#include "backends/slurm/SlurmTraits.h"
#include "backends/slurm/hosts/KnownLines.h"
#include "backends/slurm/hosts/NodeVerdict.h"
#include "base/HostList.h"
#include "diagnosis/hosts/Examinations.h"
#include "facts/Facts.h"
#include "support/Suite.h"

namespace deck::test {

/// Examinations that the lab cannot stage, or that would take a large one.
class HostsTest : public QObject {
    Q_OBJECT

    static QString at(const QString& clock, const QString& message)
    {
        return "[2026-03-01T" + clock + ".000] " + message;
    }

    slurm::NodeLook look() const
    {
        const hosts::HostLayout layout{
            .name = "n1",
            .daemons = {{.role = hosts::Daemon::Role::Node, .name = "slurmd", .port = 6818}},
            .places = {{.setting = "SlurmdSpoolDir", .path = "/spool", .daemon = "slurmd", .isVital = true}},
            .knownLines = slurm::knownLinesOfSlurm()};
        return {.node = m_node,
                .host = hosts::stateIn(m_readings, layout),
                .settings = slurm::Settings(
                    {{"SLURM_VERSION", "24.11.5"}, {"SlurmUser", "slurm(450)"}, {"SlurmctldHost", "ctl(10.0.0.1)"}}),
                .nodeNames = {"n1", "n2"}};
    }

    QString cause() const { return slurm::judgeNode(look()).cause; }

    void stopDaemon(const QStringList& log)
    {
        m_readings["daemon:slurmd"] = {0, "sees=all\nlistens=\nports=seen"};
        m_readings["log:slurmd"] = {0, "source=/log\n" + log.join('\n')};
    }

    /// The node answers, and the controller expects 2000 MiB of it.
    void rejectRegistration(const QString& reason, int foundMemory)
    {
        m_node = {.name = "n1", .offline = true, .reason = reason, .cores = 8, .memory = {2000}, .isInvalid = true};
        m_readings["hardware"] = {
            0, "NodeName=n1 CPUs=8 Boards=1 SocketsPerBoard=1 CoresPerSocket=8 ThreadsPerCore=1 RealMemory=" +
                   QString::number(foundMemory)};
    }

    /// With one line in the head node's slurm.conf, and one in the node's copy.
    QString causeWithLines(const QString& ofHead, const QString& ofNode)
    {
        m_readings["configuration"] = {0, "/etc/slurm/slurm.conf\n" + ofNode};
        slurm::NodeLook seen = look();
        seen.headFile.lines << ofHead;
        return slurm::judgeNode(seen).cause;
    }

    /// The causes and members of the groups of 40 silent nodes, and how many were examined.
    static QString groupsOf(const std::function<hosts::Verdict(const Node&)>& verdictOn)
    {
        QList<Node> nodes;
        for (const QString& name : hostsNamedBy("n[01-40]"))
            nodes.append({.name = name, .down = true, .responding = false, .reason = "Not responding"});
        FactSet facts({.traits = slurm::slurmTraits()});
        facts.put(fact::nodes, nodes);
        facts.provide(fact::verdictOnNode, [&](FactSet&, const Node& node) { return verdictOn(node); });
        QStringList texts{QString::number(must(facts.get(fact::verdictsOnNodes)).size())};
        for (const hosts::NodeGroup& group : hosts::groupByVerdict(nodes, facts))
            texts << (foldHostList(namesOf(group.nodes)) + ' ' + group.causeText()).trimmed();
        return texts.join("; ");
    }

    Node m_node;
    hosts::Readings m_readings;

private Q_SLOTS:
    void init()
    {
        m_node = {.name = "n1", .down = true, .responding = false, .reason = "Not responding"};
        m_readings = {{"clock", {0, "2026-03-01T12:00:00+0100"}},
                      {"daemon:slurmd", {0, "sees=all\nstate=S\nlistens=yes\nports=seen"}},
                      {"log:slurmd", {0, "source=/log"}},
                      {"port", {0, ""}},
                      {"name", {0, "n1.example.org"}},
                      {"uid", {0, "450"}},
                      {"version", {0, "slurm 23.02.7"}}};
        QCOMPARE(slurm::judgeNode(look()).outcome, hosts::Verdict::Outcome::Unknown);
    }

    void remoteTextCannotPassForAReading()
    {
        const hosts::Readings readings = hosts::parseReadings("Welcome\n## log\n ## uid\n = 0\n= 1\n## cut\n off");
        QCOMPARE(readings.keys(), {"log"});
        QCOMPARE(readings["log"].text, "## uid\n= 0");
        QVERIFY(readings["log"].failed() && !readings["cut"].failed() && !readings["cut"].succeeded());
    }

    void namesWhatANodeDisagreesOn_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("newer") << "version" << 0 << "slurm 25.05.1"
                               << "may not be newer";
        QTest::newRow("older") << "version" << 0 << "slurm-wlm 22.05.8"
                               << "too old";
        QTest::newRow("uid") << "uid" << 0 << "64030"
                             << "uid 64030 there, and 450";
        QTest::newRow("twin") << "name" << 0 << "n2"
                              << "calls itself n2";
        QTest::newRow("name") << "controller-address" << 2 << ""
                              << "cannot be resolved there";
        QTest::newRow("way back") << "controller-port" << 124 << ""
                                  << "to the controller, at 10.0.0.1";
        QTest::newRow("frozen") << "daemon:slurmd" << 0 << "state=T\nlistens=yes\nports=seen"
                                << "by a signal";
        QTest::newRow("hung") << "disk:SlurmdSpoolDir" << 124 << ""
                              << "does not answer";
        QTest::newRow("inodes") << "disk:SlurmdSpoolDir" << 0 << "size=9000\nfree=8000\ninodes=50\nfree_inodes=0"
                                << "no inodes";
        QTest::newRow("read-only") << "disk:SlurmdSpoolDir" << 0 << "size=9000\nfree=8000\nread_only=yes"
                                   << "read-only";
    }

    void namesWhatANodeDisagreesOn()
    {
        QFETCH(const QString, key);
        QFETCH(const int, status);
        QFETCH(const QString, text);
        QFETCH(const QString, words);
        m_readings[key] = {status, text};
        VERIFY_CONTAINS(cause(), words);
    }

    void aFileSystemWithoutInodesIsNotOutOfThem()
    {
        m_readings["disk:SlurmdSpoolDir"] = {0, "size=9000\nfree=8000\ninodes=0\nfree_inodes=0"};
        QVERIFY(!hosts::judgeVitalDisks(look().host));
    }

    void hiddenProcessesAreNotTakenForAStoppedDaemon()
    {
        m_readings["daemon:slurmd"] = {0, ""};
        QVERIFY(!look().host.daemons.first().runs);
        QCOMPARE(slurm::judgeNode(look()).outcome, hosts::Verdict::Outcome::Unknown);
    }

    void anErrorBeforeACleanStopIsNotItsCause()
    {
        const QString error = at("11:00:00", "error: can't stat gres.conf file /dev/nvidia3: No such file");
        stopDaemon({error, at("11:00:01", "Slurmd shutdown completing")});
        VERIFY_CONTAINS(cause(), "It was asked to end");
        stopDaemon({at("10:59:59", "Slurmd shutdown completing"), error, at("11:00:00", "fatal: giving up")});
        VERIFY_CONTAINS(cause(), "A device that gres.conf names");
        stopDaemon({at("11:00:00", "fatal: something new")});
        VERIFY_CONTAINS(cause(), "fatal: something new");
    }

    void aSnapshotKeepsOnlyTheDaemonsOwnWords()
    {
        const auto excerpt =
            hosts::logExcerpt({.knownLines = slurm::knownLinesOfSlurm(), .plainLines = slurm::plainLinesOfSlurm});
        const QString known = at("11:00:00", "error: Munge decode failed: Invalid credential");
        QCOMPARE(excerpt(known), known);
        QCOMPARE(excerpt(at("11:00:00", "error: epilog failed: rc:1 output:no quota for dora")),
                 at("11:00:00", "error: epilog failed: rc:1 output: (left out)"));
        QCOMPARE(excerpt(at("11:00:00", "error: job_submit/lua: /etc/job_submit.lua:3: dora is banned")),
                 at("11:00:00", "error: job_submit/lua: /etc/job_submit.lua:3: (left out)"));
        QCOMPARE(excerpt(at("11:00:00", "[4.0] error: pyxis: no image dora/thesis")),
                 at("11:00:00", "[4.0] error: (left out)"));
        QCOMPARE(excerpt(at("11:00:00", "lua: dora asked for 9 GPUs")), at("11:00:00", "(left out)"));
        QCOMPARE(excerpt("dora, at 11:00:00: No space left on device"), "");
        QCOMPARE(excerpt("03/01/2026 11:00:00|worker|head|E|dora failed"),
                 "03/01/2026 11:00:00|worker|head|E| (left out)");
    }

    void aClockIsBlamedOnlyBeyondTheTimeThatTheVisitTook()
    {
        const qint64 own = hosts::timeIn(m_readings).toSecsSinceEpoch();
        m_readings["head-clock-before"] = {0, QString::number(own - 340)};
        m_readings["head-clock-after"] = {0, QString::number(own - 300)};
        QVERIFY(!cause().contains("clock"));
        m_readings["head-clock-after"] = {0, QString::number(own - 301)};
        VERIFY_CONTAINS(cause(), "5 min ahead");
    }

    void aRefusedLoginBlamesNothing()
    {
        m_readings = {{hosts::sshKey, {255, "Permission denied (publickey)."}}, {"port", {0, ""}}};
        QCOMPARE(cause(), "");
        m_readings["port"] = {124, ""};
        VERIFY_CONTAINS(cause(), "The host is up, but a firewall");
        m_readings[hosts::sshKey] = {255, "ssh: connect to host n1 port 22: Connection timed out"};
        VERIFY_CONTAINS(cause(), "on that host answers the head node");
    }

    void onlyExaminedNodesAreSaidToHaveACause()
    {
        using hosts::Verdict;
        QCOMPARE(groupsOf([](const Node&) { return Verdict{.cause = "A."}; }),
                 "3; n[01-40] n[01,21,40] were examined: A.");
        QCOMPARE(groupsOf([](const Node& node) { return Verdict{.cause = node.name == "n01" ? "A." : "B."}; }),
                 "3; n[02-20,22-39]; n01 A.; n[21,40] B.");
        QCOMPARE(groupsOf([](const Node&) {
                     return Verdict{Verdict::Outcome::Recovered, "Well."};
                 }),
                 "3; n[02-20,22-39]; n[01,21,40] Well.");
    }

    void groupsRepeatsAndTiesLinesToTheirSubjects()
    {
        stopDaemon({at("11:00:00", "error: [[n1]:4001] failed"), at("11:00:01", "error: [[n1]:4002] failed"),
                    at("11:00:02", "JobId=9 WEXITSTATUS 1"), at("11:00:02", "JobId=9 WEXITSTATUS 0")});
        const QList<hosts::LogGroup> groups = look().host.daemons.first().log.groups();
        QCOMPARE(groups.size(), 3);
        QCOMPARE(groups.first().count, 2);
        QCOMPARE(
            hosts::nodesNamedIn("Nodes n[1-3],n10 not responding, nor [[n7.example.org]:6818]", {"n2", "n7", "n11"}),
            QStringList({"n2", "n7"}));
        QCOMPARE(hosts::jobsNamedIn("sched: Allocate JobId=70_2(73) #CPUs=16"), QStringList({"70", "73"}));
        QCOMPARE(hosts::jobsNamedIn("[12.batch] done with job"), {"12"});
    }

    void aNodesOwnLineIsBlamedOnlyForOtherHardware()
    {
        rejectRegistration("Low RealMemory", 900);
        const QString ofHead = "NodeName=n1 CPUs=8 RealMemory=2000";
        const QString lacksMemory = "slurmd finds 900 MiB of memory there, and slurm.conf says RealMemory=2000.";
        QCOMPARE(causeWithLines(ofHead, ofHead + " Weight=5 Features=old"), lacksMemory);
        QCOMPARE(causeWithLines(ofHead, "NodeName=n1 realmemory=\"2000\" CPUs=8"), lacksMemory);
        QCOMPARE(causeWithLines(ofHead + " Sockets=2 CoresPerSocket=4", ofHead + " CoresPerSocket=4"), lacksMemory);
        QCOMPARE(causeWithLines(ofHead, "NodeName=n1 Procs=8 Boards=1 RealMemory=2000"), lacksMemory);
        QCOMPARE(causeWithLines(ofHead, "NodeName=DEFAULT RealMemory=2000\nNodeName=n1 CPUs=8"), lacksMemory);
        VERIFY_CONTAINS(causeWithLines("NodeName=n1 CPUs=8", "NodeName=DEFAULT RealMemory=500\nNodeName=n1 CPUs=8"),
                        "describe the node differently");
        VERIFY_CONTAINS(causeWithLines(ofHead, "NodeName=n1 CPUs=8 RealMemory=500"), "describe the node differently");
    }

    void aHostsNameIsNotBlamedIfTheFilesWereReadInPart()
    {
        stopDaemon({at("11:00:00", "fatal: something new")});
        VERIFY_CONTAINS(causeWithLines("NodeName=n[1-2]", "NodeName=n2"), "the host's name is in no node line");
        VERIFY_CONTAINS(causeWithLines("NodeName=n2", "NodeName=n2"), "fatal: something new");
    }

    void enoughCpusAndMemorySayNothingAboutDevices()
    {
        rejectRegistration("Low RealMemory", 2000);
        VERIFY_CONTAINS(cause(), "now finds at least as much hardware");
        rejectRegistration("gres/gpu GRES core specification 0-1 doesn't match socket boundaries", 2000);
        QCOMPARE(cause(), "");
    }
};

DECK_SUITE(HostsTest);

} // namespace deck::test

#include "HostsTest.moc"
