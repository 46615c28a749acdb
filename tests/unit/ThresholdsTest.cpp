#include "procedures/Thresholds.h"
#include "backends/gridengine/GridEngineConfig.h"
#include "backends/slurm/PartitionTuning.h"
#include "backends/slurm/SlurmRequests.h"
#include "changes/Reversal.h"
#include "schedulers/thresholds/ThresholdTuning.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

/// What edits of thresholds and limits would do, on invented clusters.
class ThresholdsTest : public QObject {
    Q_OBJECT

    /// h1 is overloaded and idle, h2 overloaded and busy, h3 calm with its own thresholds, and h4 unreachable.
    static thresholds::ThresholdTuning gridEngine()
    {
        const auto instance = [](const char* host, const char* letters, int used, const char* load) {
            return thresholds::InstanceLoad{{"q", host, letters, 4, used},
                                            {{"np_load_avg", load}, {"mem_free", "3.000G"}}};
        };
        return thresholds::ThresholdTuning({
            gridengine::parseQueueConfigs(
                "qname q\nload_thresholds  nla=1.75,mem_free=1G, \\\n     [h3.site=np_load_avg=9]\n"
                "suspend_thresholds NONE\nslots 4,[@odd=4]\n"),
            {instance("h1.site", "a", 0, "4.1"), instance("h2.site", "ad", 2, "2"), instance("h3.site", "", 0, "0.5"),
             instance("h4.site", "au", 0, "")},
            gridengine::parseComplexes(
                "#name\nnp_load_avg nla DOUBLE >= NO\nmem_free mf MEMORY <= YES\narch a RESTRING == YES\n"),
            {{"@odd", {"h1.site", "h3.site"}}, {"@low", {"h1.site", "h2.site"}}},
        });
    }

    static slurm::PartitionTuning slurmPartition()
    {
        const auto job = [](const char* id, Seconds limit, int nodes) {
            return Job{.id = {id}, .queue = "p", .state = JobState::Pending, .nodeCount = nodes, .timeLimit = limit};
        };
        return {slurm::parsePartitionLimits(u"PartitionName=p MaxNodes=4 MaxTime=01:00:00 MinNodes=0 OverSubscribe=NO "
                                            u"State=UP MaxMemPerNode=UNLIMITED"),
                {job("1", 3h, 1), job("2", 2h, 8), job("3", 30min, 2), job("4", 1h, 1)},
                {{"3", slurm::memoryPerNodeIn(u"cpu=2,mem=6G,node=2")},
                 {"4", slurm::memoryPerNodeIn(u"cpu=1,mem=1600M,node=1")}}};
    }

    static Result<Forecast> forecast(const Tuning& tuning, const QString& target, const QString& edits)
    {
        return tuning.forecast(target, must(parseEdits(edits.split(' ', Qt::SkipEmptyParts))));
    }

    static QStringList subjects(const Forecast& result, Effect::Direction direction)
    {
        QStringList names;
        for (const Effect& effect : result.effects) {
            if (effect.direction == direction)
                names << effect.subject;
        }
        return names;
    }

private Q_SLOTS:
    void raisingAThresholdFreesOnlyWhatNothingElseHolds()
    {
        const Forecast result = must(forecast(gridEngine(), "q", "np_load_avg=10"));
        QCOMPARE(result.changes.first().after, "nla=10,mem_free=1G");
        QCOMPARE(subjects(result, Effect::Direction::Freed), QStringList({"q@h1.site", "q@h2.site"}));
        QCOMPARE(result.slotsFreed, 4);
        QCOMPARE(result.obstacles.size(), 2);
        QCOMPARE(objectsOf(result.obstacles[0].remedy), {"q@h2.site"});
        QVERIFY(result.obstacles[1].remedy.isEmpty());
        VERIFY_CONTAINS(result.warnings.join(' '), "hides this change on q@h3.site");
    }

    void anAlarmStartsAtTheThreshold()
    {
        QCOMPARE(must(forecast(gridEngine(), "q@h1", "nla=4.1")).slotsFreed, 0);
        QCOMPARE(must(forecast(gridEngine(), "q@h1", "nla=4.11")).slotsFreed, 4);
        QCOMPARE(must(forecast(gridEngine(), "q@h3", "mem_free=3G")).slotsFreed, -4);
        QCOMPARE(must(forecast(gridEngine(), "q@h3", "mem_free=3g slots=6")).slotsFreed, 2);
    }

    void aNewOverrideKeepsTheOtherThresholds()
    {
        const Change change = must(forecast(gridEngine(), "q@h1", "np_load_avg=5")).changes.first();
        QCOMPARE(change.setting.object, "q@h1.site");
        QVERIFY(!change.before);
        QCOMPARE(change.after, "nla=5,mem_free=1G");
        QCOMPARE(must(forecast(gridEngine(), "q@h3", "nla=none")).changes.first().after, "NONE");
    }

    void warnsOfSuspensionAndAmbiguity()
    {
        VERIFY_CONTAINS(must(forecast(gridEngine(), "q", "suspend:nla=1.5")).warnings.join(' '),
                        "suspend jobs that are running on q@h2.site.");
        QVERIFY(must(forecast(gridEngine(), "q", "suspend:nla=3")).warnings.isEmpty());
        VERIFY_CONTAINS(must(forecast(gridEngine(), "q@@low", "slots=2")).warnings.join(' '), "Two host groups");
    }

    void anEditThatMakesAHostAmbiguousFreesNothing()
    {
        const Forecast result = must(forecast(gridEngine(), "q@@low", "nla=10 slots=2"));
        QCOMPARE(subjects(result, Effect::Direction::Blocked), {"q@h1.site"});
        QVERIFY(!result.summary.contains("h1"));
    }

    void anUndoIsForecastToo()
    {
        const Change back{{kinds::queueSetting, "q", "suspend_thresholds"}, "NONE", "nla=1"};
        VERIFY_CONTAINS(gridEngine().forecastOf({back}).warnings.join(' '), "suspend jobs");
        const Change shorter{{kinds::queueSetting, "p", "MaxTime"}, "01:00:00", "00:45:00"};
        VERIFY_CONTAINS(slurmPartition().forecastOf({shorter}).warnings.join(' '), "as their time limit: 4.");
    }

    void suggestsARoundValueAboveTheWorst()
    {
        const Suggestion suggestion = gridEngine().suggest("q").value_or(Suggestion());
        QCOMPARE(suggestion.edit.value, "10");
        VERIFY_CONTAINS(suggestion.reason, "4.1 on q@h1.site");
        QVERIFY(!gridEngine().suggest("q@h3"));
    }

    void refusesValuesOfTheWrongType()
    {
        for (const char* edit :
             {"nla=abc", "nla=1,500", "nla=-1", "nla=nan", "nla=1e9", "nla=2G", "nla=1,mem_free=2", "mem_free=1X",
              "arch=x", "other=1", "suspend:nla=x", "slots=1.5", "slots=none", "slots=99999999"})
            mustFail(ErrorKind::BadInput, forecast(gridEngine(), "q", edit));
        for (const char* target : {"", "*", "x", "q@", "q@h9", "q@@none", "q@*"})
            mustFail(ErrorKind::BadInput, forecast(gridEngine(), target, "nla=2"));
        for (const char* edit : {"MaxTime=soon", "MaxTime=0", "MaxTime=400-0", "MaxNodes=-1", "MinNodes=UNLIMITED",
                                 "MinNodes=5", "State=OFF", "MaxMemPerNode=1X", "OverSubscribe=YES:0", "Nodes=n1"})
            mustFail(ErrorKind::BadInput, forecast(slurmPartition(), "p", edit));
        for (const char* word : {"nla", "=1", "nla="})
            mustFail(ErrorKind::BadInput, parseEdits({word}));
    }

    void writesPartitionLimitsAsSlurmPrintsThem()
    {
        const QMap<QString, QString> forms{
            {"maxtime=90", "01:30:00"},           {"MaxTime=1:01", "00:02:00"},       {"MaxTime=2-3", "2-03:00:00"},
            {"MaxTime=1h30m", "01:30:00"},        {"MaxTime=36:00:00", "1-12:00:00"}, {"MaxTime=infinite", "UNLIMITED"},
            {"MaxMemPerCPU=1.5g", "PerCPU=1536"}, {"OverSubscribe=force", "FORCE:4"}, {"state=down", "DOWN"}};
        for (const auto& [edit, printed] : forms.asKeyValueRange())
            QCOMPARE(must(forecast(slurmPartition(), "p", edit)).changes.value(0).after, printed);
    }

    void namesTheJobsThatALimitFreesOrBlocks()
    {
        const Forecast longer = must(forecast(slurmPartition(), "p", "MaxTime=180 MaxMemPerNode=2G"));
        QCOMPARE(subjects(longer, Effect::Direction::Freed), {"1"});
        QCOMPARE(subjects(longer, Effect::Direction::StaysBlocked), {"2"});
        QCOMPARE(subjects(longer, Effect::Direction::Blocked), {"3"});
        VERIFY_CONTAINS(longer.notes.first(), "PartitionName=p MaxMemPerNode=2048 MaxTime=03:00:00");
        QCOMPARE(subjects(must(forecast(slurmPartition(), "p", "MaxTime=10")), Effect::Direction::Blocked), {"3"});
        QCOMPARE(slurmPartition().suggest("p").value_or(Suggestion()).edit.value, "180");
    }

    void aTemporaryChangeFallsDue()
    {
        const Sandbox box;
        Journal& journal = box.cluster.journal();
        const auto apply = [&](const char* value, Seconds lasting) {
            const Plan plan =
                must(planTuning(box.cluster, *must(box.scheduler->read(fact::tuning, {})),
                                {.target = "cloud", .edits = {{"slots", value}}, .revertAfter = lasting}));
            must(applyPlan(box.cluster, plan, {}));
            return plan.id;
        };
        apply("5", 1h);
        QVERIFY(must(journal.dueForReverting()).isEmpty());
        const OperationId due = apply("6", 0s);
        QCOMPARE(must(journal.dueForReverting()).size(), 1);
        must(applyPlan(box.cluster, must(planUndo(box.cluster, due, {})), {}));
        QVERIFY(must(journal.dueForReverting()).isEmpty());
        must(journal.makePermanent(apply("7", 0s)));
        QVERIFY(must(journal.dueForReverting()).isEmpty());
    }
};

DECK_SUITE(ThresholdsTest);

} // namespace deck::test

#include "ThresholdsTest.moc"
