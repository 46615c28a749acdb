#include "changes/Operation.h"
#include "facts/JobFacts.h"
#include "support/GivenSite.h"

namespace deck::test {

/// Stages faults on the cluster of support/GivenSite.h, whatever its scheduler. ctest does not run it.
class SiteDiagnosis : public QObject {
    Q_OBJECT

    void submit(const ProbeJob& job) const
    {
        Result<Operation> submission = Operation::begin(m_cluster, must(makePlan(m_cluster, {}, {.title = "Submit"})));
        QVERIFY(submission);
        QCOMPARE(must(submission->run(m_cluster.scheduler->commandFor(job), {})).exitStatus, 0);
        must(submission->finish(OperationStatus::Done, {}));
    }

    /// Empty unless it is in the queue.
    QString idOf(const ProbeJob& job) const
    {
        const QList<Job> jobs = must(m_cluster.scheduler->jobs({}));
        const auto found = std::ranges::find(jobs, job.name, &Job::name);
        return found == jobs.end() ? QString() : found->id.text;
    }

    static QStringList causesOf(const QString& id) { return askGivenSite({"why", id}).column("findings", "rule"); }
    static void undo(const Reply& change) { askGivenSite({"undo", change["operation"].toString(), "--yes"}); }

    Cluster m_cluster;

private Q_SLOTS:
    void initTestCase() { m_cluster = openGivenSite(); }

    void followsAJobFromItsWaitToItsFailure()
    {
        const QList<Node> nodes = must(m_cluster.scheduler->nodes({}));
        const auto node = std::ranges::find(nodes, NodeState::Idle, &Node::state);
        QVERIFY2(node != nodes.end(), "This needs an idle node.");
        const Reply offline = askGivenSite({"node", "offline", node->name, "--reason", "test", "--yes"});
        const ProbeJob job{.name = "test" + OperationId::generate().text,
                           .commandLine = "exit 3",
                           .queue = node->queues.first(),
                           .nodes = {node->name},
                           .timeLimit = 1min};
        submit(job);
        const QString id = idOf(job);
        const QStringList whileOffline = causesOf(id);
        const Reply diagnosis = askGivenSite({"diagnose"});
        const Reply hold = askGivenSite({"job", "hold", id, "--yes"});
        undo(offline);
        const QStringList whileHeld = causesOf(id);
        undo(hold);

        QCOMPARE(whileOffline.value(0), "why.nodes-unavailable");
        QVERIFY(diagnosis.column("findings", "rule").contains("node.out-of-service"));
        QVERIFY2(whileHeld.value(0).endsWith("-hold") || whileHeld.value(0) == "why.held",
                 qPrintable(whileHeld.join(' ')));
        QVERIFY(eventually([&] { return idOf(job).isEmpty(); }));
        QVERIFY(eventually([&] {
            const QList<EndedRun> runs = must(m_cluster.scheduler->read(fact::runsOfJob, {id}, {}));
            return !runs.isEmpty() && runs.last().job.exitStatus == 3;
        }));
        QCOMPARE(causesOf(id).value(0), "ended.failed");
    }
};

DECK_SUITE(SiteDiagnosis);

} // namespace deck::test

#include "SiteDiagnosis.moc"
