#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/gridengine/GridEngineCommands.h"
#include "backends/gridengine/GridEngineHosts.h"
#include "backends/gridengine/GridEngineJobErrors.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "backends/gridengine/GridEngineLimits.h"
#include "backends/gridengine/GridEngineRules.h"
#include "backends/gridengine/GridEngineWaiting.h"
#include "site/Recording.h"
#include "support/Suite.h"

namespace deck::test {

/// Layouts of Grid Engine versions that the lab cannot run, with invented values.
class GridEngineTextTest : public QObject {
    Q_OBJECT

    static QList<Job> waitingJobs(const QString& fields)
    {
        return gridengine::parseJobs(
            must(gridengine::parseXml("<job_info><job_info><job_list><JB_job_number>5</JB_job_number>" + fields +
                                          "</job_list></job_info></job_info>",
                                      u"job_info")),
            {});
    }

    static FactSource sourceAnswering(const QMap<QString, CommandOutput>& outputs)
    {
        const auto recording = std::make_shared<Recording>();
        for (const auto& [key, output] : outputs.asKeyValueRange())
            recording->answers.insert(key, output);
        return {.headNode = {.site = std::make_shared<deck::Replay>(recording)}};
    }

private Q_SLOTS:
    void mendsBrokenXml()
    {
        const QString text =
            "motd\n<?xml "
            "version='1.0'?><detailed_job_info><JB_job_number>7</JB_job_number><VA_value>\x01\x1b</VA_value>"
            "<JATASK:      34.><JAT_task_number>34</JAT_task_number><QIM_message>a %lt;b&gt;</QIM_message></JATASK:    "
            "  34.>"
            "</detailed_job_info>";
        QCOMPARE(gridengine::parseErrorMessages(must(gridengine::parseXml(text, u"detailed_job_info")))["7.34"],
                 "a <b>");
    }

    void readsAJobsMemoryAndWhatItWaitsFor()
    {
        const Job job = waitingJobs("<state>hqw</state><slots>3</slots><hard_request name='h_vmem'>4G</hard_request>"
                                    "<predecessor_jobs>2</predecessor_jobs><predecessor_jobs>4</predecessor_jobs>")[0];
        QCOMPARE(job.spec->memory, Mebibytes{12288});
        QCOMPARE(job.spec->dependency, "2,4");
    }

    void anErrorIsNoEmptyCluster()
    {
        mustFail(ErrorKind::SchedulerDown,
                 gridengine::parseXml("<comunication_error><AN_text>x</AN_text>", u"job_info"));
        for (const QString& text :
             {QString(), QString("<job_info><queue_info>"), QString("<other/>"), QString("<a>").repeated(100'000)})
            mustFail(ErrorKind::Failed, gridengine::parseXml(text, u"job_info"));
    }

    void readsJobStatesLetterByLetter()
    {
        const QMap<QString, QString> states{{"qw", "Pending"},    {"hRwq", "Held"},  {"Ehqw", "In error"},
                                            {"Rr", "Running"},    {"hr", "Running"}, {"S", "Suspended"},
                                            {"dt", "Completing"}, {"X", "X"}};
        for (const auto& [letters, text] : states.asKeyValueRange())
            QCOMPARE(stateText(waitingJobs("<state>" + letters + "</state>").value(0)), text);
    }

    void readsTasksAndEachVersionsTimes()
    {
        const QList<Job> jobs =
            waitingJobs("<tasks>1,4-8:2</tasks><JAT_submission_time>2026-08-18T13:28:45.699554</JAT_submission_time>");
        QCOMPARE(expandArrays(jobs).last().id.text, "5.8");
        QCOMPARE(jobs[0].taskCount(), 4);
        QCOMPARE(jobs[0].submitted.toString(Qt::ISODate), "2026-08-18T13:28:45Z");
    }

    void readsHostsWithUnknownOrUnivaValues()
    {
        const QString qhost =
            "<qhost><host name='global'/><host name='a'><hostvalue name='num_proc'>4</hostvalue>"
            "<hostvalue name='np_load_avg'>0.50</hostvalue><hostvalue name='mem_total'>1.5G</hostvalue></host>"
            "<host name='b'><hostvalue name='load_avg'>-</hostvalue></host></qhost>";
        const QList<Node> nodes =
            gridengine::parseHosts(must(gridengine::parseXml(qhost, u"qhost")),
                                   {{{"x", "a.site", "d", 4}}, {{"y", "a.site", "", 2, 1}}, {{"x", "b", "auZ", 4}}});
        QCOMPARE(nodes.size(), 2);
        QCOMPARE(nodes[0].name, "a.site");
        QCOMPARE(nodes[0].load, 2.0);
        QCOMPARE(nodes[0].memory.count, 1536);
        QCOMPARE(nodes[0].state, NodeState::Mixed);
        QCOMPARE(nodes[1].state, NodeState::Down);
        QVERIFY(!nodes[1].load);
        VERIFY_CONTAINS(nodes[1].reason, "the thresholds are not the cause");
        VERIFY_CONTAINS(nodes[1].reason, "Z: ");
    }

    void readsEachVersionsStartTime()
    {
        for (const QString time : {"Tue Dec 29 08:16:00 2026", "2026-12-29 08:16:00.000000"}) {
            const JobNeeds needs = gridengine::needsFrom("execution_time:      " + time + '\n', {});
            QCOMPARE(needs.notBefore.toString(Qt::ISODate), "2026-12-29T08:16:00Z");
        }
    }

    void readsTheHostsOfOpenClusterSchedulersReservations()
    {
        const QString qrstat = "<qrstat><ar_summary><id>1</id><exec_queue_list>"
                               "<exec_queue><queue_instance>a.q@z1</queue_instance><slots>2</slots></exec_queue>"
                               "<exec_queue><queue_instance>a.q@z2</queue_instance><slots>1</slots></exec_queue>"
                               "</exec_queue_list></ar_summary></qrstat>";
        QCOMPARE(gridengine::parseReservations(must(gridengine::parseXml(qrstat, u"qrstat"))).value(0).nodes, "z[1-2]");
    }

    void tellsWhoEndedAJob()
    {
        const auto endedBy = [](const QString& deleter, int failed, int exitStatus) {
            const QString line = QString(R"({"job_number":3,"submission_time":1700000000,"end_time":1700000020,)"
                                         R"("deleted_by":"%1","failed":%2,"exit_status":%3})")
                                     .arg(deleter)
                                     .arg(failed)
                                     .arg(exitStatus);
            return gridengine::parseFinishedJobs(line).value_or(Accounting()).jobs.value(0);
        };
        QCOMPARE(endedBy("", 0, 1).state, JobState::Failed);
        QCOMPARE(endedBy("ann@login", 0, 1).state, JobState::Cancelled);
        QCOMPARE(endedBy("qmaster@head", 25, 0).state, JobState::Cancelled);
        const FinishedJob overLimit = endedBy("execd@z1", 100, 137);
        QVERIFY(overLimit.state == JobState::Failed && overLimit.brokeLimit);
    }

    void explainsEveryDocumentedLetter()
    {
        for (const QChar letter : QStringView(u"aAudDsSCEcoP"))
            QVERIFY(explainStateLetter(letter) != explainStateLetter('Z'));
    }

    void clearsTasksAsRanges()
    {
        QList<Change> changes;
        for (const char* id : {"5.1", "5.2", "5.3", "5.7", "6", "7", "8.1"})
            changes << Change{{kinds::jobError, id}, "x", std::nullopt};
        QCOMPARE(must(gridengine::changeCommand(changes)).text(), "qmod -cj 5.1-3 5.7 6 7 8.1");
    }

    void aFailedReadOfQuotasIsNoClusterWithoutQuotas()
    {
        const auto observeAfter = [](const QByteArray& complaint) {
            FactSet facts(sourceAnswering({{"gridengine/quota-sets", CommandOutput{.exitStatus = 1, .err = complaint}},
                                           {"gridengine/host-limits", CommandOutput()}}));
            const Setting quota{kinds::limit, "quota=users/1", "slots"};
            Observations observations;
            return gridengine::observeLimits(observations, {quota}, facts);
        };
        must(observeAfter("No resource quota set found"));
        VERIFY_CONTAINS(mustFail(ErrorKind::Failed, observeAfter("denied: no admin host")).message, "no admin host");
    }

    void aFailedReadOfTheSchedulingHostIsNoRunningScheduler()
    {
        const Rule check = gridengine::masterRules().first();
        QCOMPARE(check.id.text, "master.not-scheduling");
        const auto findingsAfter = [&](const CommandOutput& output) -> Result<int> {
            FactSet facts(sourceAnswering({{"gridengine/scheduler-host", output}}));
            facts.put(fact::poll, Snapshot());
            for (const Need& need : check.needs)
                DECK_TRY(need.read(facts));
            return static_cast<int>(check.findingsIn(facts).size());
        };
        QCOMPARE(must(findingsAfter({.out = "head\n"})), 0);
        QCOMPARE(must(findingsAfter({.exitStatus = 1, .err = "no scheduling host defined"})), 1);
        const Error error =
            mustFail(ErrorKind::Failed, findingsAfter({.exitStatus = 1, .err = "denied: no admin host"}));
        VERIFY_CONTAINS(error.message, "no admin host");
    }
};

DECK_SUITE(GridEngineTextTest);

} // namespace deck::test

#include "GridEngineTextTest.moc"
