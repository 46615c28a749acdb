#include "backends/aws/AwsText.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmJobLimits.h"
#include "backends/slurm/SlurmNeeds.h"
#include "backends/slurm/limits/LimitCautions.h"
#include "backends/slurm/limits/LimitTable.h"
#include "model/Kinds.h"
#include "support/Suite.h"

#include <QJsonDocument>

namespace deck::test {

/// Limits that take hours of use, or AWS itself, to stage.
class WaitingLimitsTest : public QObject {
    Q_OBJECT

    /// The settings that stop a job of 4 CPUs and 100 minutes.
    static QString stopping(const QString& ofAccount, bool isSafe)
    {
        const QString manager = "ClusterName=lab Account=research UserName= Partition=\n    " + ofAccount + '\n';
        const Job job{.user = "ann", .account = "research", .timeLimit = 100min};
        const slurm::Record details = slurm::jobRecord(u"JobId=2\n   UserId=ann(7) ReqTRES=cpu=4,node=1\n");
        QStringList settings;
        for (const slurm::JobLimit& limit :
             slurm::limitsOfJob({.job = job, .details = details}, slurm::parseAssociations(manager))) {
            if (limit.stopsJob(isSafe))
                settings << limit.figures.setting;
        }
        return settings.join(", ");
    }

    /// Runs nothing, and answers each query with empty output.
    struct QuietSite : deck::Site {
        Result<CommandOutput> ask(const Query&, const Stop&) const override { return CommandOutput(); }
    };

    /// Why a new budget is refused for an account that has used 500 minutes and runs a job. Empty if it is accepted.
    static QString refusalOfBudget(const QString& attribute, const QString& value, const QString& enforced)
    {
        FactSet facts({.headNode = {.site = std::make_shared<QuietSite>()}});
        const QMap<QString, QString> configuration{{"AccountingStorageEnforce", enforced}};
        const Job job{.user = "ann", .account = "research", .state = JobState::Running, .timeLimit = 100min};
        facts.put(slurm::runningConfiguration, configuration);
        facts.put(slurm::limitTable, slurm::LimitTable{.cluster = "lab"});
        facts.put(slurm::limitText, QString("ClusterName=lab Account=research UserName= Partition=\n"
                                            "    GrpTRESMins=cpu=N(500) GrpWall=N(500.00)\n"));
        facts.put(slurm::partitionText, QString());
        facts.put(fact::jobs, QList<Job>{job});
        const Change change{
            .setting = {.kind = kinds::limit, .object = "cluster=lab account=research", .attribute = attribute},
            .after = value};
        const Result<Cautions> weighed = slurm::weighLimits({change}, facts);
        return weighed ? QString() : weighed.error().message;
    }

    static int stepOf(const QByteArray& policies)
    {
        const QJsonObject reply = QJsonDocument::fromJson(R"({"ScalingPolicies": [)" + policies + "]}").object();
        return aws::parseGrowthRate(reply).value_or(GrowthRate()).step;
    }

private Q_SLOTS:
    void aBudgetMustCoverTheWholeJobOnlyIfSafe()
    {
        const QString budget = "GrpTRESMins=cpu=1000(500),mem=N(9000) GrpTRESRunMins=cpu=N(200),mem=N(0)";
        QCOMPARE(stopping(budget, false), "");
        QCOMPARE(stopping(budget, true), "GrpTRESMins=cpu=1000 of account research");
        QCOMPARE(stopping("GrpWall=60(60.25)", false), "GrpWall=60 of account research");
    }

    void runningMinutesCountWhatIsLeft()
    {
        QCOMPARE(stopping("GrpTRESRunMins=cpu=1000(600)", false), "");
        QCOMPARE(stopping("GrpTRESRunMins=cpu=1000(601)", false), "GrpTRESRunMins=cpu=1000 of account research");
    }

    void onlyFixedStepsGiveAGrowthRate()
    {
        const QByteArray slow = R"({"AdjustmentType": "ChangeInCapacity", "ScalingAdjustment": 1, "Cooldown": 600})";
        QCOMPARE(stepOf(slow + R"(, {"AdjustmentType": "ChangeInCapacity", "ScalingAdjustment": -1})"), 1);
        QCOMPARE(
            stepOf(
                slow +
                R"(, {"AdjustmentType": "ChangeInCapacity", "EstimatedInstanceWarmup": 300, "StepAdjustments": [{"ScalingAdjustment": 4}]})"),
            4);
        QCOMPARE(stepOf(slow + R"(, {"PolicyType": "TargetTrackingScaling"})"), 0);
    }

    void aBudgetEndsNoJobUnlessLimitsAreEnforced()
    {
        const QMap<QString, QString> budgets{
            {"GrpTRESMins cpu", "60"}, {"GrpWall", "01:00:00"}, {"MaxTRESMins cpu", "60"}};
        for (const auto& [attribute, value] : budgets.asKeyValueRange()) {
            VERIFY_CONTAINS(refusalOfBudget(attribute, value, "associations,limits"),
                            "could end running jobs of account research");
            QCOMPARE(refusalOfBudget(attribute, value, "associations,limits,safe"), "");
            QCOMPARE(refusalOfBudget(attribute, value, "associations"), "");
            QCOMPARE(refusalOfBudget(attribute, value, "none"), "");
        }
    }
};

DECK_SUITE(WaitingLimitsTest);

} // namespace deck::test

#include "WaitingLimitsTest.moc"
