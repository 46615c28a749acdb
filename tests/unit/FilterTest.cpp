#include "base/FilterIndex.h"
#include "model/JobFields.h"
#include "model/NodeFields.h"
#include "support/Suite.h"

namespace deck::test {

/// The filter language. SearchBoxTest compares the console with the command line.
class FilterTest : public QObject {
    Q_OBJECT

    static QList<Node> someNodes()
    {
        return {
            {.name = "n01", .state = NodeState::Idle, .load = 0.1, .queues = {"batch", "gpu"}},
            {.name = "n02", .state = NodeState::Idle, .responding = false, .queues = {"GPU"}},
            {.name = "n010", .state = NodeState::Down, .reason = "fan [test] 7", .load = 4.5, .queues = {"gpu-big"}},
            {.name = "rack7", .schedulerState = "idle", .memory = {2048}, .version = "22.05"}};
    }

    static QString nodesMeeting(const QList<Term>& terms)
    {
        return namesOf(filtered(someNodes(), nodeFields({{"n02", "loud"}}), terms)).join(' ');
    }

    static Result<QList<Term>> parseForNodes(const QString& text, UnfinishedWords unfinished = UnfinishedWords::Refuse)
    {
        return parseFilter(text, keysOf(nodeFields()), unfinished);
    }

private Q_SLOTS:
    void selectsNodes_data()
    {
        QTest::addColumn<QString>("names");
        const auto add = [](const char* text, const char* names) { QTest::newRow(text) << names; };
        add(" ", "n01 n02 n010 rack7");
        add("FAN", "n010");
        add("n[01-16]", "n01 n02");
        add(R"(/^rack\d$/)", "rack7");
        add(R"(reason:/\] \d$/)", "n010");
        add("node:n01", "n01 n010");
        add("NODE=n01", "n01");
        add("queue=gpu", "n01 n02");
        add("queue=batch,gpu-big", "n01 n010");
        add("state=idle", "n01 n02 rack7");
        add("state:responding", "n02");
        add("state=other", "rack7");
        add("load>1,5", "n010");
        add("load<1", "n01");
        add("-load>1", "n01 n02 rack7");
        add("memory=2", "rack7");
        add("reason:\"fan [t\"", "n010");
        add("  queue:gpu   -state=down ", "n01 n02");
        add("22.05", "");
        add("version:22.05", "rack7");
        add("note:loud", "n02");
    }

    void selectsNodes() { QTEST(nodesMeeting(must(parseForNodes(QTest::currentDataTag()))), "names"); }

    void readsBracketsAsTasksOnlyInAJobsId()
    {
        const QList<Node> nodes{{.name = "101"}, {.name = "105"}};
        QCOMPARE(namesOf(filtered(nodes, nodeFields(), must(parseForNodes("10[1-4]")))), QStringList{"101"});
        const QList<Job> jobs{{.id = {"73"}}, {.id = {"7[3]"}}, {.id = {"7[6]"}}};
        const QList<Term> terms = must(parseFilter("job:7[3-5]", keysOf(jobFields()), UnfinishedWords::Refuse));
        QCOMPARE(idsOfJobs(filtered(jobs, jobFields({.writesTasksInBrackets = true}), terms)), QStringList{"7[3]"});
        QCOMPARE(idsOfJobs(filtered(jobs, jobFields(), terms)), QStringList{"73"});
    }

    void anOptionMeansExactlyWhatItSays()
    {
        QCOMPARE(nodesMeeting({Term::exactly("queue", {"gpu"})}), "n01");
        QCOMPARE(nodesMeeting({Term::exactly("state", {"idle"})}), "n01 n02");
        QCOMPARE(nodesMeeting({Term::exactly("node", {"n[01-02]"})}), "");
    }

    void selectsJobs_data()
    {
        QTest::addColumn<QString>("ids");
        const auto add = [](const char* text, const char* ids) { QTest::newRow(text) << ids; };
        add("job=7", "7_1 7_[2-9]");
        add("job=7_1", "7_1");
        add("job=7_5", "7_[2-9]");
        add("7_5", "7_[2-9]");
        add("job=7_[9-30]", "7_[2-9]");
        add("job=7_10", "");
        add("-job=7_5", "7_1 7_[2-9] 70");
        add("job:/^$/", "");
        add("state=pending", "7_[2-9] 70");
        add("state=held", "70");
        add("state=pending -state=held", "7_[2-9]");
        add("nodes=n[3-4]", "7_1");
        add("tasks:pending", "7_[2-9]");
        add("limit<2", "70");
    }

    void selectsJobs()
    {
        const QList<Job> jobs{{.id = {"7_1"}, .array = JobId{"7"}, .state = JobState::Running, .nodes = "n[1-3],m1"},
                              {.id = {"7_[2-9]"}, .array = JobId{"7"}, .tasks = {{2, 9}}, .state = JobState::Pending},
                              {.id = {"70"}, .state = JobState::Pending, .held = true, .timeLimit = 1h}};
        const QList<Term> terms =
            must(parseFilter(QTest::currentDataTag(), keysOf(jobFields()), UnfinishedWords::Refuse));
        QTEST(idsOfJobs(filtered(jobs, jobFields(), terms)).join(' '), "ids");
    }

    void takesATaskInBracketsForNoHostList()
    {
        const QList<Job> jobs{{.id = {"7[3]"}, .array = JobId{"7[]"}}, {.id = {"73"}}};
        for (const char* text : {"job=7[3]", "job=7[]"}) {
            const QList<Term> terms = must(parseFilter(text, keysOf(jobFields()), UnfinishedWords::Refuse));
            QCOMPARE(idsOfJobs(filtered(jobs, jobFields({.writesTasksInBrackets = true}), terms)).join(' '), "7[3]");
        }
    }

    void saysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("message");
        const auto add = [](const char* text, const char* message) { QTest::newRow(text) << message; };
        add("colour:red", "The fields are: node, state");
        add("load>high", "“high” is not a number");
        add("reason>3", "“reason” is not a number");
        add("state!=idle", "put a minus before");
        add("load>=4", "no operator “>=”");
        add("/(/", "is not a valid regular expression");
        add("n[1-999999999]", "");
        add("queue:", "has no value");
        add("reason:\"fan", "closing quote is missing");
    }

    void saysWhatIsWrong()
    {
        QFETCH(const QString, message);
        VERIFY_CONTAINS(mustFail(ErrorKind::BadInput, parseForNodes(QTest::currentDataTag())).text(), message);
    }

    void aSearchMayStillBeTyped()
    {
        QCOMPARE(nodesMeeting(must(parseForNodes("queue: reason:\"fan", UnfinishedWords::Allow))), "n010");
    }

    void readsOnlyTheFieldsThatItNeedsAndEachOnce()
    {
        int reads = 0;
        const auto counted = [&reads](int row) {
            ++reads;
            return QString::number(row);
        };
        const FilterIndex index(10, {{.key = "a", .text = counted}, {.key = "b", .text = counted}});
        QCOMPARE(index.select({}), std::vector<char>(10, 1));
        QCOMPARE(reads, 0);
        index.select({Term::exactly("a", {"1"}), Term::exactly("a", {"2"})});
        QCOMPARE(reads, 10);
    }
};

DECK_SUITE(FilterTest);

} // namespace deck::test

#include "FilterTest.moc"
