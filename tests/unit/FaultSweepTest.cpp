#include "changes/Reversal.h"
#include "history/Database.h"
#include "procedures/JobActions.h"
#include "procedures/JobEditing.h"
#include "procedures/NodeActions.h"
#include "procedures/QueueSwitching.h"
#include "procedures/Thresholds.h"
#include "procedures/autoscale/GroupChanges.h"
#include "procedures/bisect/BisectRun.h"
#include "procedures/deferral/StrayRemedy.h"
#include "procedures/diagnose/Prioritizing.h"
#include "procedures/errors/Clearing.h"
#include "procedures/maintenance/Maintenance.h"
#include "support/Sandbox.h"
#include "support/Suite.h"
#include "transport/Transport.h"

namespace deck::test {
namespace sweep {

enum class Mishap { CutBefore, CutAfter, AnswerLost, Refusal, FailureAfter, KillBefore, KillAfter };

/// Unwinds the stack past all tidying up, as the death of the process does.
struct Killed {};

using Wizard = std::function<Result<>(const Cluster&, Plan&)>;

Wizard applying(const std::function<Result<Plan>(const Cluster&)>& makeIt)
{
    return [=](const Cluster& cluster, Plan& plan) {
        plan = must(makeIt(cluster));
        return applyPlan(cluster, plan, {});
    };
}

Wizard bisecting(const bisect::Settings& settings)
{
    return [=](const Cluster& cluster, Plan& plan) -> Result<> {
        const bisect::Proposal proposal = must(bisect::propose(cluster, settings, {}));
        plan = proposal.plan;
        DECK_TRY(bisect::run(cluster, proposal, {}, {}));
        return {};
    };
}

QStringList waitingJobs(const Cluster& cluster)
{
    const QList<JobPriority> jobs = must(cluster.scheduler->read(fact::priorities, {})).jobs;
    return {jobs.value(0).id.text, jobs.value(1).id.text};
}

QStringList runningJob(const Cluster& cluster)
{
    const QList<Job> jobs = must(cluster.scheduler->jobs({}));
    return {std::ranges::find(jobs, JobState::Running, &Job::state)->id.text};
}

QMap<QString, Wizard> wizards()
{
    const TuningRequest opening{.target = "cloud", .edits = {{"np_load_avg", "9"}, {"slots", "5"}}, .enable = true};
    return {{"bisection by shell line",
             bisecting({.suspects = hosts("node[19-22]"), .probe = {.commandLine = "sweep-check"}})},
            {"bisection by job",
             bisecting({.suspects = hosts("node[20-21]"), .probe = {.kind = bisect::ProbeKind::JobCores}})},
            {"offline", applying([](const Cluster& cluster) {
                 return planOffline(cluster, hosts("node[01-02],flight-031"), "fan", {});
             })},
            {"thresholds", applying([=](const Cluster& cluster) {
                 return planTuning(cluster, *must(cluster.scheduler->read(fact::tuning, {})), opening);
             })},
            {"errors", applying([](const Cluster& cluster) {
                 const QList<errors::FaultGroup> groups = must(errors::review(cluster, {}));
                 return errors::planClearing(cluster, groups, errors::allSubjects(groups));
             })},
            {"growing", applying([](const Cluster& cluster) {
                 return autoscale::planSize(cluster, {.desired = 5, .maximum = 6}, {});
             })},
            {"retiring", applying([](const Cluster& cluster) {
                 return autoscale::planRetirement(cluster, hosts("flight-[031,144]"), {});
             })},
            {"deferral", applying([](const Cluster& cluster) {
                 return deferral::planStrayRemedy(cluster, {{"oak07"}, {{"oak07", "28114"}}, false, {"70412"}}, {});
             })},
            {"priority",
             applying([](const Cluster& cluster) { return planNice(cluster, waitingJobs(cluster).value(0), 50, {}); })},
            {"hold", applying([](const Cluster& cluster) {
                 return planJobAction(cluster, JobAction::Hold, waitingJobs(cluster), {});
             })},
            {"online", applying([](const Cluster& cluster) {
                 return planOnline(cluster, {"node13", "node38"}, {});
             })},
            {"requeue", applying([](const Cluster& cluster) {
                 return planJobAction(cluster, JobAction::Requeue, runningJob(cluster), {});
             })},
            {"cancel", applying([](const Cluster& cluster) {
                 return planJobAction(cluster, JobAction::Cancel, runningJob(cluster), {});
             })},
            {"job edit", applying([](const Cluster& cluster) {
                 return planJobEdit(cluster, waitingJobs(cluster),
                                    {.time = 3h, .memory = Mebibytes{512}, .queue = "gpu"}, {});
             })},
            {"booking", applying([](const Cluster& cluster) {
                 const QDateTime start = must(parseFuture("now+2d", QTimeZone::utc()));
                 return maintenance::planBooking(cluster,
                                                 {"work", {hosts("node[20-23]"), {start, start.addSecs(3600)}}}, {});
             })},
            {"moving", applying([](const Cluster& cluster) {
                 return maintenance::planMove(cluster, {.name = "firmware-update", .duration = 9h}, {});
             })},
            {"unbooking", applying([](const Cluster& cluster) {
                 return maintenance::planDeletion(cluster, "firmware-update", {});
             })},
            {"close", applying([](const Cluster& cluster) { return planQueueSwitch(cluster, {"long"}, false, {}); })}};
}

void strike(HookedScheduler& scheduler, Mishap mishap, qsizetype step)
{
    scheduler.onSend = [=, &scheduler](const Command&, const auto& deliver) -> Result<CommandOutput> {
        if (scheduler.sent.size() != step)
            return deliver();
        if (mishap != Mishap::CutBefore && mishap != Mishap::Refusal && mishap != Mishap::KillBefore)
            must(deliver());
        if (mishap == Mishap::KillBefore || mishap == Mishap::KillAfter)
            throw Killed();
        if (mishap == Mishap::Refusal || mishap == Mishap::FailureAfter)
            return CommandOutput{126, {}, "failed"};
        scheduler.unreachable = mishap != Mishap::AnswerLost;
        return connectionLost();
    };
}

} // namespace sweep

/// Every wizard meets every mishap at each of its commands.
class FaultSweepTest : public QObject {
    Q_OBJECT

    static void verifyBeforeOrAfter(const Sandbox& box, const Plan& plan, const QMap<QString, QString>& offlineBefore)
    {
        // A request to a cloud counts as lost only after an hour.
        must(Database(box.folder.filePath("history.sqlite")).write([](Sql& sql) {
            sql.run("UPDATE steps SET started = started - 7200000");
        }));
        if (box.record(plan.id).status == OperationStatus::Interrupted)
            must(applyRecovery(box.cluster, must(planRecovery(box.cluster, plan.id, {})), {}));
        const OperationRecord record = box.record(plan.id);
        QVERIFY(!record.isUnfinished());
        QVERIFY(std::ranges::all_of(box.state().probeJobs, &practice::SubmittedJob::cancelled));
        if (plan.kind == OperationKind::Bisect) {
            QCOMPARE(box.offline(), offlineBefore);
            return;
        }

        QHash<Setting, Change> wanted;
        for (const Step& step : plan.steps) {
            for (const Change& change : step.changes)
                wanted[change.setting] = {change.setting, wanted.value(change.setting, change).before, change.after};
        }
        const Observations seen = must(box.cluster.observe(wanted.keys(), {}));
        for (const Change& change : std::as_const(wanted)) {
            // The node of a retired instance is listed no more.
            if (change.setting.kind == kinds::nodeOffline && !seen.contains(change.setting))
                continue;
            const SettingValue now = seen.value(change.setting).value;
            const QByteArray story = (describe({change}) << statusText(record) << record.summary).join('\n').toUtf8();
            // What is gone cannot come back, and then the journal names it.
            const bool isExcused = !change.canBeUndone() && record.summary.contains("Cannot be undone");
            const bool isAsAfter = change.endsOccurrence() ? now != change.before : now == change.after;
            QVERIFY2(record.status == OperationStatus::Done ? isAsAfter : now == change.before || isExcused, story);
        }
    }

private Q_SLOTS:
    /// A new kind fails here until a wizard above changes it, or it is listed with the suite that covers it.
    void sweepsEveryKindOfSetting()
    {
        const QStringList onlyRead{"node-note", "stray-load"};
        // The practice cluster does not have these. SlurmVersionsLabTest, SlurmRepairLabTest, GridEngineLabTest,
        // ActionsLabTest, AutoscaleLabTest and EditsLabTest change them, and the last sweeps its own.
        const QStringList inTheLab{"node-timer", "job-dependency", "queue-error",        "job-priority",   "node-power",
                                   "limit",      "association",    "configuration-file", "reservation-end"};
        QStringList unswept;
        for (const Kind kind : Kind::all())
            unswept << kind.key();
        for (const sweep::Wizard& wizard : sweep::wizards()) {
            const Sandbox box;
            Plan plan;
            must(wizard(box.cluster, plan));
            for (const StepRecord& step : must(box.cluster.journal().steps(plan.id))) {
                for (const Change& change : step.changes)
                    unswept.removeAll(change.setting.kind.key());
            }
        }
        QCOMPARE(without(unswept, onlyRead + inTheLab).join(' '), "");
    }

    void leavesTheClusterAsBeforeOrAsAfter_data()
    {
        QTest::addColumn<QString>("wizard");
        QTest::addColumn<int>("mishap");
        for (const QString& wizard : sweep::wizards().keys()) {
            for (int mishap = 0; mishap <= static_cast<int>(sweep::Mishap::KillAfter); ++mishap)
                QTest::addRow("%s, mishap %d", qPrintable(wizard), mishap) << wizard << mishap;
        }
    }

    void leavesTheClusterAsBeforeOrAsAfter()
    {
        QFETCH(QString, wizard);
        QFETCH(int, mishap);
        for (qsizetype step = 1; !QTest::currentTestFailed(); ++step) {
            Sandbox box;
            box.cluster.clock = Clock(20'000);
            const QMap<QString, QString> offlineBefore = box.offline();
            sweep::strike(*box.scheduler, static_cast<sweep::Mishap>(mishap), step);
            Plan plan;
            bool isDone = false;
            try {
                isDone = sweep::wizards()[wizard](box.cluster, plan).has_value();
            } catch (const sweep::Killed&) {
                QCOMPARE(box.record(plan.id).status, OperationStatus::Interrupted);
            }
            const bool wasStruck = box.scheduler->sent.size() >= step;
            box.scheduler->onSend = {};
            box.scheduler->unreachable = false;
            verifyBeforeOrAfter(box, plan, offlineBefore);
            if (!wasStruck) {
                QVERIFY(isDone && step > 1);
                return;
            }
        }
    }
};

DECK_SUITE(FaultSweepTest);

} // namespace deck::test

#include "FaultSweepTest.moc"
