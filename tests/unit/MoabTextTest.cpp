#include "backends/moab/MoabJobs.h"
#include "backends/moab/MoabNodes.h"
#include "backends/moab/MoabXml.h"
#include "backends/moab/TorqueJobs.h"
#include "support/Suite.h"

namespace deck::test {

class MoabTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mendsTorquesXmlRecordByRecord()
    {
        const QList<Element> jobs = must(moab::recordsOf(
            "\n<Data><Job><Job_Id>1.h</Job_Id><Job_Name>a&b\x0E\x01]]></Job_Name><Variable_List>K=s&t</Variable_List></"
            "Job>"
            "<Job><Job_Id>2.h</Job_Id><1bad></Job></Data>\n<Data><Job><Job_Id>3[4].h</Job_Id></Job></Data>",
            "Job"));
        QCOMPARE(jobs.size(), 3);
        QCOMPARE(moab::torqueJobOf(jobs[0]).name, "a&b<\uFFFD]]>");
        QVERIFY(jobs[0][u"Variable_List"].isEmpty());
        QCOMPARE(moab::torqueJobOf(jobs[1]).id.text, "2");
        QCOMPARE(moab::torqueJobOf(jobs[2]).id.text, "3[4]");
    }

    void takesNoOutputOrHalfOfItForAFailure()
    {
        mustFail(ErrorKind::Failed, moab::recordsOf("", "job"));
        mustFail(ErrorKind::Failed, moab::recordsOf(R"(<Data><queue><job JobID="1"/>)", "job"));
        QVERIFY(must(moab::recordsOf(R"(<Data><queue count="0"/></Data>)", "job")).isEmpty());
    }

    void joinsBothViewsOfANode()
    {
        const QList<Node> nodes = moab::parseNodes(
            must(moab::recordsOf(
                R"(<Data><node NODEID="GLOBAL"/><node NODEID="a.site" NODESTATE="Idle" CFGCLASS="[x][y]"/>
                <node NODEID="b" NODESTATE="Busy" RCPROC="4" RAPROC="0" LOAD="4.1"/><node NODEID="c" NODESTATE="Flush"/></Data>)",
                "node")),
            must(moab::recordsOf(
                "<Data><Node><name>a</name><state>offline</state><np>16</np><jobs>0-3,8/7.h, 4/9.h</jobs>"
                "<status>message=ERROR: a, b,loadave=2.50,state=free</status></Node></Data>",
                "Node")));
        QCOMPARE(nodes.size(), 3);
        QVERIFY(nodes[0].name == "a" && nodes[0].state == NodeState::Draining && nodes[0].load == 2.5 &&
                nodes[0].queues.size() == 2);
        QCOMPARE(nodes[0].coresInUse, 6);
        QVERIFY(nodes[1].state == NodeState::Alarm && nodes[1].coresInUse == 0);
        QCOMPARE(stateText(nodes[2]), "Flush");
    }

    void takesAnOldHealthMessageForSilence()
    {
        const auto failing = [](const char* name, int reported) {
            return QString(
                       "<Node><name>%1</name><state>down</state><status>rectime=%2,message=ERROR: disk</status></Node>")
                .arg(name)
                .arg(reported);
        };
        const QList<Node> nodes = moab::parseNodes(
            {}, must(moab::recordsOf("<Data>" + failing("a", 9000) + failing("b", 1000) + "</Data>", "Node")));
        QVERIFY(nodes.value(0).responding && !nodes.value(1).responding);
    }

    void keepsMoabsOwnDrainAndNodesThatShareAShortName()
    {
        const QList<Node> nodes = moab::parseNodes(
            must(moab::recordsOf(
                R"(<Data><node NODEID="n1.east" NODESTATE="Drained"/><node NODEID="n1.west" NODESTATE="Running" RCPROC="4" RAPROC="2" JOBLIST="7"/></Data>)",
                "node")),
            must(moab::recordsOf("<Data><Node><name>n1.east</name><state>free</state><np>4</np></"
                                 "Node><Node><name>n1.west</name><state>free</state><np>4</np></Node></Data>",
                                 "Node")));
        QCOMPARE(nodes.size(), 2);
        QVERIFY(!nodes[0].inService() && !nodes[0].offline);
        QCOMPARE(nodes[1].coresInUse, 2);
    }

    void findsADeferralWhereverItIsWritten()
    {
        const QList<Element> jobs = must(moab::recordsOf(
            R"(<Data><job JobID="1" State="Deferred"/><job JobID="2" State="Idle" EState="Deferred"/><job JobID="3" State="Idle" Hold="User,Defer"/>
               <job JobID="4" State="Idle" Hold="System" Depend="jobcomplete:1"/><job JobID="5" State="Idle" ReqAWDuration="00:10:00"/></Data>)",
            "job"));
        QStringList holds;
        for (const Fault& fault : moab::parseFaults(jobs, {}))
            holds << fault.subject() + fault.clearing.setting.attribute;
        QCOMPARE(holds.join(' '), "1defer 2defer 3defer 3user");
        QCOMPARE(moab::parseJobs(jobs, {})[4].timeLimit, 10min);
    }
};

DECK_SUITE(MoabTextTest);

} // namespace deck::test

#include "MoabTextTest.moc"
