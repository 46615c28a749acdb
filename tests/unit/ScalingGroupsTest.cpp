#include "backends/aws/AwsText.h"
#include "backends/slurm/SlurmPowerSaving.h"
#include "diagnosis/autoscale/Explanation.h"
#include "scaling/Matching.h"
#include "scaling/Shrinking.h"
#include "support/Findings.h"
#include "support/Suite.h"

#include <QJsonDocument>

namespace deck::test {

/// What is made of a provider's answers: matches, the members that may go, and findings.
class ScalingGroupsTest : public QObject {
    Q_OBJECT

    const QDateTime m_now = QDateTime::fromString("2026-03-07T12:00:00Z", Qt::ISODate);

    static Node idle(const QString& name)
    {
        return {.name = name, .state = NodeState::Idle, .cores = 8, .queues = {"q"}};
    }
    static QJsonObject json(const char* text) { return QJsonDocument::fromJson(text).object(); }

    Member member(const QString& name, const QString& zone = {}) const
    {
        return {.id = "i-" + name,
                .state = MemberState::Running,
                .zone = zone,
                .launched = m_now.addSecs(-7200),
                .node = idle(name)};
    }

    QString findings(const ScalingGroup& group, const QList<Job>& jobs = {},
                     const QList<LaunchFailure>& failures = {}) const
    {
        return digest(autoscale::explain({m_now, {}, true, {group}, {{group.name, failures}}, jobs}).findings);
    }

private Q_SLOTS:
    void matchesByTheStrongestSignAndNeverInDoubt()
    {
        QList<ScalingGroup> groups{
            {.members = {{.id = "i-1", .addresses = {"10.0.0.1"}, .nameTag = "b"},
                         {.id = "i-2", .hostNames = {"ip-10-0-0-2.ec2.internal"}},
                         {.id = "i-3", .nameTag = "C"},
                         {.id = "i-4", .nameTag = "d"},
                         {.id = "i-5", .nameTag = "d"},
                         {.id = "i-6", .addresses = {"10.0.0.6"}, .nameTag = "e"},
                         {.id = "i-7", .state = MemberState::Stopping, .addresses = {"10.0.0.1"}}}}};
        matchMembers(groups,
                     {idle("a"), idle("b"), idle("ip-10-0-0-2"), idle("c.site"), idle("d"), idle("e"), idle("f")},
                     {{"a", {"10.0.0.1"}}, {"e", {"10.0.0.6"}}, {"f", {"10.0.0.6"}}});
        QCOMPARE(namesOf(groups[0].members).join(' '), "a ip-10-0-0-2 c.site i-4 i-5 i-6 i-7");
    }

    void countsAsBusyWhateverCouldHoldAJob()
    {
        const auto busyOnes = [&](const QString& jobNode, const NodeAddresses& addresses) {
            QList<ScalingGroup> groups{{.members = {member("a"), {.id = "i-x", .addresses = {"10.0.0.9"}}}}};
            addWork(groups, {idle("a"), idle("b")}, {{.id = {"7"}, .state = JobState::Suspended, .nodes = jobNode}},
                    addresses);
            groups[0].members.removeIf([](const Member& one) { return !one.busy; });
            return namesOf(groups[0].members).join(' ');
        };
        QCOMPARE(busyOnes("a", {}), "a");
        QCOMPARE(busyOnes("b", {}), "i-x");
        QCOMPARE(busyOnes("b", {{"b", {"10.0.0.9"}}}), "i-x");
        QCOMPARE(busyOnes("b", {{"b", {"10.0.0.2"}}}), "");
    }

    void choosesOnlyMembersThatMayGo()
    {
        ScalingGroup group{.size = {0, 7, 9},
                           .members = {member("busy"), member("kept"), member("held"), member("lost"), member("free")}};
        group.members[0].busy = true;
        group.members[1].isProtected = true;
        group.members[2].node->offline = true;
        group.members[3].node.reset();
        QVERIFY(must(chooseLeavers(group, 5)).isEmpty());
        QCOMPARE(namesOf(must(chooseLeavers(group, 4))), {"free"});
        mustFail(ErrorKind::Refused, chooseLeavers(group, 3));
        QCOMPARE(must(chooseLeavers(group, 3, m_now.addDays(-1))).size(), 2);
        mustFail(ErrorKind::Refused, chooseLeavers(group, 3, m_now));
        mustFail(ErrorKind::Refused, checkRetirable(group, {group.members[0]}));
        mustFail(ErrorKind::Refused, checkRetirable(group, {group.members[1]}));
        must(checkRetirable(group, group.members.mid(2)));
    }

    void givesTheCloudNoZonesToRebalance()
    {
        ScalingGroup group{.size = {0, 4, 9},
                           .members = {member("a", "x"), member("b", "x"), member("c", "y"), member("d", "y")},
                           .zones = {"x", "y"}};
        QCOMPARE(namesOf(must(chooseLeavers(group, 2))).join(' '), "a c");
        mustFail(ErrorKind::Refused, checkRetirable(group, group.members.mid(2)));
        group.suspendedProcesses << "AZRebalance";
        must(checkRetirable(group, group.members.mid(2)));
    }

    void readsAwsInBothVersions()
    {
        QList<ScalingGroup> groups =
            aws::parseGroups(json(R"({"AutoScalingGroups": [{"AutoScalingGroupName": "g", "MinSize": 1,
            "DesiredCapacity": 2, "MaxSize": 3, "SuspendedProcesses": [{"ProcessName": "Launch"}], "Instances": [
            {"InstanceId": "i-1", "LifecycleState": "Pending:Wait", "WeightedCapacity": "4"},
            {"InstanceId": "i-2", "LifecycleState": "Warmed:Hibernated", "ProtectedFromScaleIn": true}]}]})"));
        aws::addInstanceDetails(
            groups,
            json(R"({"Reservations": [{"Instances": [{"InstanceId": "i-1", "LaunchTime": "2026-03-07T12:00:00.000Z"},
            {"InstanceId": "i-2", "LaunchTime": "2026-03-07T12:00:00+00:00", "PrivateIpAddress": "10.0.0.2"}]}]})"));
        const ScalingGroup& group = groups[0];
        QCOMPARE(summaryOf(group), "AWS Auto Scaling: minimum 1, desired 2, maximum 3. Suspended: Launch.");
        QVERIFY(group.isWeighted && group.members[1].isProtected && group.members[0].addresses.isEmpty());
        QCOMPARE(group.liveCount(), 1);
        QCOMPARE(stateText(group.members[1]), "Warmed:Hibernated");
        QCOMPARE(group.members[0].launched, m_now);
        QCOMPARE(group.members[1].launched, m_now);

        const QList<LaunchFailure> failures = aws::parseLaunchFailures(json(R"({"Activities": [
            {"Description": "Launching a new EC2 instance.", "StatusCode": "Failed", "StatusMessage": "No capacity"},
            {"Description": "Terminating EC2 instance: i-9", "StatusCode": "Successful"},
            {"Description": "Launching a new EC2 instance: i-8", "StatusCode": "Cancelled", "StatusMessage": "Hook"},
            {"Description": "Launching a new EC2 instance: i-7", "StatusCode": "Successful"},
            {"Description": "Launching a new EC2 instance.", "StatusCode": "Failed", "StatusMessage": "Old"}]})"));
        QCOMPARE(failures.size(), 2);
        QCOMPARE(failures[0].message, "No capacity");
    }

    void tellsWhyACloudGroupStandsStill()
    {
        const Job waiting{.id = {"7"}, .queue = "other,q", .waitsForNodes = true, .submitted = m_now.addSecs(-3600)};
        const Job held{.id = {"8"}, .queue = "q", .submitted = m_now.addSecs(-3600)};
        ScalingGroup group{.name = "g", .size = {0, 0, 1}, .queues = {"q"}};
        QCOMPARE(findings(group, {held}), "");
        QCOMPARE(findings(group, {waiting, held}), "cannot-grow-from-zero 7");
        group.size.desired = 1;
        QCOMPARE(findings(group, {}, {{m_now, {}, "No capacity"}}), "failed-launches");

        group.members = {member("a")};
        QCOMPARE(findings(group), "idle a");
        group.size.minimum = 1;
        QCOMPARE(findings(group), "at-minimum a");
        group.members[0].isProtected = true;
        QCOMPARE(findings(group), "scale-in-protection a");
        group.members[0].busy = true;
        QCOMPARE(findings(group, {held}), "");
        QCOMPARE(findings(group, {waiting}), "at-maximum 7");
        group.members[0].node->offline = true;
        group.members[0].node->reasonTime = m_now.addDays(-1);
        QCOMPARE(findings(group), "left-offline a");
        group.members[0].node.reset();
        group.suspendedProcesses = {"Terminate"};
        QCOMPARE(findings(group), "suspended-processes; unmatched-instances i-a");
    }

    void readsPowerSaving()
    {
        const QString configuration =
            "SuspendTime = 600 sec\nSuspendExcNodes = c[1-4]:1,x[1-2]:2,c2,login\nSuspendExcParts = fixed\n";
        const QString partitions = "PartitionName=cloud Nodes=c[1-6] TotalCPUs=48 SuspendTime=120\n"
                                   "PartitionName=long Nodes=c[1-6] TotalCPUs=48 SuspendTime=GLOBAL\n"
                                   "PartitionName=fixed Nodes=c3 TotalCPUs=8 SuspendTime=GLOBAL\n";
        QList<Node> nodes;
        for (const int idleFor : {30, 60, 90, 9000}) {
            nodes << idle("c" + QString::number(nodes.size() + 1));
            nodes.last().lastBusy = m_now.addSecs(-idleFor);
        }
        nodes << Node{.name = "c5", .schedulerState = "MIXED+CLOUD+POWERING_UP"};
        const QList<ScalingGroup> groups = slurm::powerSavingGroups(configuration, partitions, nodes);
        QCOMPARE(groups.size(), 2);
        const ScalingGroup& group = groups[0];
        QCOMPARE(summaryOf(group), "Slurm power saving: 3 to 6 nodes, idle time 2 min; 5 up.");
        QCOMPARE(group.queues.join(' '), "cloud long");
        QCOMPARE(findings(group), "stuck-past-window c4; excluded-from-power-saving c2 c3; at-minimum c1");

        const QStringList lines = slurm::powerSavingLines(configuration, group, {4, 5, 5min});
        VERIFY_CONTAINS(lines.join('\n'), "PartitionName=long Nodes=c[1-5] SuspendTime=300");
        VERIFY_CONTAINS(lines.join('\n'), "SuspendExcNodes=c[1,4-5]:2,x[1-2]:2,c2,login");
        QVERIFY(slurm::powerSavingLines(configuration, group, {3, 6, 2min}).isEmpty());
    }
};

DECK_SUITE(ScalingGroupsTest);

} // namespace deck::test

#include "ScalingGroupsTest.moc"
