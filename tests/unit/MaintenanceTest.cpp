#include "procedures/maintenance/Maintenance.h"
#include "base/HostList.h"
#include "changes/Operation.h"
#include "changes/Reversal.h"
#include "procedures/JobEditing.h"
#include "procedures/NodeActions.h"
#include "procedures/NodeRun.h"
#include "procedures/maintenance/RollingRun.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

/// Job edits, windows and rolling reboots, as far as they do not depend on a scheduler.
class MaintenanceTest : public QObject {
    Q_OBJECT

    struct Killed {};

    static QStringList rebootsIn(const Sandbox& box)
    {
        QStringList nodes;
        for (const Command& command : std::as_const(box.scheduler->sent))
            nodes += command.words.value(1) == "reboot" ? command.words.mid(2) : QStringList();
        return sortedNaturally(nodes);
    }

    static Result<rolling::Progress> roll(const Sandbox& box, const rolling::Proposal& proposal, const Stop& stop = {})
    {
        return rolling::run(
            box.cluster, proposal, [](const rolling::Progress&) {}, stop);
    }

private Q_SLOTS:
    void readsTimesAsTheSchedulersUsersDo()
    {
        const Traits slurm{.jobs = {.takesBareNumbers = true}};
        QCOMPARE(must(parseTimeLimit("90", slurm)), 90min);
        QCOMPARE(must(parseTimeLimit("1-12", {})), 36h);
        QCOMPARE(must(parseTimeLimit(" 2:30:00", {})), 150min);
        QCOMPARE(must(parseTimeLimit("1D12H", {})), 36h);
        for (const char* bad : {"90", "2:30", "0:00:00", "soon", "", "999-0"})
            mustFail(ErrorKind::BadInput, parseTimeLimit(bad, {}));
        QCOMPARE(must(parseJobEdit({.memory = "1.5 GB"}, {})).memory, Mebibytes{1536});
        mustFail(ErrorKind::BadInput, parseJobEdit({.memory = "4096"}, {}));
        QCOMPARE(must(parseFuture("2027-03-07 14:30", QTimeZone("Europe/Berlin"))).toString(Qt::ISODate),
                 "2027-03-07T13:30:00Z");
        QVERIFY(must(parseFuture("now+2hours", QTimeZone::utc())) > QDateTime::currentDateTimeUtc().addSecs(7000));
        must(parseFuture("now+30minutes", QTimeZone::utc()));
        mustFail(ErrorKind::BadInput, parseFuture("2h", QTimeZone::utc()));
    }

    void countsNoTimeForWhichAJobWasSuspended()
    {
        const QDateTime now = QDateTime::fromString("2027-03-07T12:00:00Z", Qt::ISODate);
        const auto emptyAt = [&](JobState state) {
            const Job job{.id = {"1"},
                          .state = state,
                          .nodes = "n1",
                          .started = now.addSecs(-7200),
                          .runTime = 30min,
                          .timeLimit = 1h};
            return maintenance::outlookFor({{"n1"}, {now, now.addDays(1)}}, {.time = now, .jobs = {job}}).emptyAt["n1"];
        };
        QCOMPARE(emptyAt(JobState::Running), now.addSecs(1800));
        QVERIFY(!emptyAt(JobState::Suspended).isValid());
    }

    void findsTheEarliestCleanStart()
    {
        const QDateTime now = QDateTime::fromString("2027-01-01T10:00:00Z", Qt::ISODate);
        const auto job = [&](const char* id, const char* nodes, std::optional<Seconds> limit) {
            return Job{.id = {id}, .state = JobState::Running, .nodes = nodes, .started = now, .timeLimit = limit};
        };
        const Snapshot lists{.time = now, .jobs = {job("1", "n[1-2]", 1h), job("2", "n2", 5h), job("3", "n9", {})}};
        const Period window{now.addSecs(7200), now.addSecs(9000)};
        const maintenance::Outlook outlook = maintenance::outlookFor({hosts("n[1-3]"), window}, lists);
        QCOMPARE(outlook.overlaps.size(), 1);
        QCOMPARE(outlook.emptyAt, (QMap<QString, QDateTime>{{"n1", now.addSecs(3600)}, {"n2", now.addSecs(18000)}}));
        QCOMPARE(outlook.earliestCleanStart, now.addSecs(18000));
        QVERIFY(!maintenance::outlookFor({hosts("n[2,9]"), window}, lists).earliestCleanStart.isValid());
    }

    void rebootsEachNodeOnceWhereverItIsKilled()
    {
        const QStringList nodes = hosts("node[02-04,13]");
        for (qsizetype moment = 2; !QTest::currentTestFailed(); ++moment) {
            Sandbox box;
            const QMap<QString, QString> offline = box.offline();
            box.scheduler->onSend = [&](const Command&, const auto& deliver) {
                const bool isNow = box.scheduler->sent.size() == moment / 2;
                if (isNow && moment % 2 == 0) {
                    box.scheduler->sent.removeLast();
                    throw Killed();
                }
                const Result<CommandOutput> output = deliver();
                return isNow ? throw Killed() : output;
            };
            // The simulated job on node02 has ended.
            box.meddle([](practice::State& state) { state.lastActions["4102"] = "delete"; });
            const rolling::Proposal proposal =
                must(rolling::propose(box.cluster, {.nodes = nodes, .batch = 2, .mostFailures = 9}, {}));
            try {
                QCOMPARE(must(roll(box, proposal)).namesIn(rolling::Phase::Done), nodes);
                QVERIFY(moment > 10);
                return;
            } catch (const Killed&) {
                box.scheduler->onSend = {};
            }
            QCOMPARE(box.record(proposal.plan.id).status, OperationStatus::Interrupted);
            const rolling::Progress progress =
                must(roll(box, must(rolling::proposeResuming(box.cluster, proposal.plan.id, {}))));
            // A reboot that was journalled and never arrived is not sent again: its nodes fail, and stay offline.
            QCOMPARE(rebootsIn(box), progress.namesIn(rolling::Phase::Done));
            QCOMPARE(sortedNaturally(rebootsIn(box) + progress.namesIn(rolling::Phase::Failed)), nodes);
            QCOMPARE(without(box.offline().keys(), offline.keys()),
                     without(progress.namesIn(rolling::Phase::Failed), offline.keys()));
            QCOMPARE(box.offline()["node13"], offline["node13"]);
        }
    }

    void aStopGivesBackNodesThatOnlyDrain()
    {
        const Sandbox box;
        const QMap<QString, QString> offline = box.offline();
        std::stop_source stop;
        box.scheduler->onSend = [&](const Command&, const auto& deliver) {
            stop.request_stop();
            return deliver();
        };
        const rolling::Proposal proposal = must(rolling::propose(box.cluster, {.nodes = hosts("node[01-02]")}, {}));
        mustFail(ErrorKind::Cancelled, roll(box, proposal, stop.get_token()));
        QCOMPARE(box.offline(), offline);
        QCOMPARE(rebootsIn(box), QStringList());
        QVERIFY(rolling::canResume(box.record(proposal.plan.id)));
    }

    void aFailedCommandStopsTheRollAndKeepsItsNodeOut()
    {
        const Sandbox box;
        const rolling::Proposal proposal =
            must(rolling::propose(box.cluster, {.nodes = hosts("node[03-04,38]"), .updateLine = "unknown"}, {}));
        const rolling::Progress progress = must(roll(box, proposal));
        QCOMPARE(progress.namesIn(rolling::Phase::Failed), hosts("node03"));
        QCOMPARE(progress.namesIn(rolling::Phase::Waiting), hosts("node04"));
        QCOMPARE(progress.namesIn(rolling::Phase::Skipped), hosts("node38"));
        QCOMPARE(rebootsIn(box), QStringList());
        must(applyPlan(box.cluster, must(planUndo(box.cluster, proposal.plan.id, {})), {}));
        VERIFY_CONTAINS(box.offline()["node03"], "failed rolling reboot");
    }

    void aNodeThatIsTakenOfflineDuringItsTurnStaysOffline()
    {
        const Sandbox box;
        const rolling::Proposal proposal = must(rolling::propose(box.cluster, {.nodes = hosts("node03")}, {}));
        const auto takeOver = [&](const rolling::Progress& progress) {
            if (progress.nodes[0].phase == rolling::Phase::Rebooting && !box.offline()["node03"].startsWith("fan"))
                must(applyPlan(box.cluster, must(planOffline(box.cluster, {"node03"}, "fan", {})), {}));
        };
        must(rolling::run(box.cluster, proposal, takeOver, {}));
        QVERIFY(box.offline()["node03"].startsWith("fan"));
    }

    void aRollEndsWhenTheClusterBecomesReadOnly()
    {
        const Sandbox box;
        const rolling::Proposal proposal = must(rolling::propose(box.cluster, {.nodes = hosts("node[03-06]")}, {}));
        const auto lock = [&](const rolling::Progress& progress) {
            ClusterProfile profile = box.cluster.profile;
            profile.readOnly = progress.nodes[0].isOver();
            must(box.cluster.history->clusters.update(profile));
        };
        mustFail(ErrorKind::Refused, rolling::run(box.cluster, proposal, lock, {}));
        QCOMPARE(rebootsIn(box), hosts("node03"));
        QVERIFY(Operation::reopen(box.cluster, proposal.plan.id).failedWith(ErrorKind::Refused));
    }

    void runsInBatchesAndRemembers()
    {
        const Sandbox box;
        const RunRequest request{.nodes = hosts("node[36-41]"), .line = "nproc", .timeout = 5s, .batch = 2};
        const QList<fanout::Answer> answers =
            must(applyRun(box.cluster, must(planRun(box.cluster, request, {})), request, {}));
        // node38 is down.
        QCOMPARE(nodesLeftOut(request, answers), hosts("node[40-41]"));
        const RunRequest earlier = must(earlierRuns(*box.cluster.history, box.cluster.profile.id)).value(0);
        QCOMPARE(earlier.line, "nproc");
        QCOMPARE(earlier.timeout, 5s);
        QCOMPARE(earlier.batch, 2);
    }
};

DECK_SUITE(MaintenanceTest);

} // namespace deck::test

#include "MaintenanceTest.moc"
