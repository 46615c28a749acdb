#include "backends/pbs/PbsCommands.h"
#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsHarm.h"
#include "backends/pbs/PbsJobList.h"
#include "backends/pbs/PbsProbes.h"
#include "backends/pbs/PbsTuning.h"
#include "diagnosis/hosts/LogReading.h"
#include "schedulers/pbsfamily/Accounting.h"
#include "schedulers/pbsfamily/JobOrder.h"
#include "site/Recording.h"
#include "support/Suite.h"

namespace deck::test {

/// Output in the form of OpenPBS 23.06, with invented values.
class PbsTextTest : public QObject {
    Q_OBJECT

    /// `lines` are attributes, with semicolons between them.
    static QByteArray jobText(const QByteArray& id, const QByteArray& lines)
    {
        return "Job Id: " + id + ".head\n    " + QByteArray(lines).replace("; ", "\n    ") +
               "\n    queue = workq\n    Job_Owner = ann@head\n\n";
    }

    static QByteArray vnodeText(const QByteArray& name, const QByteArray& lines)
    {
        return name + "\n     Mom = " + name.left(2) + ".example.org\n     " +
               QByteArray(lines).replace("; ", "\n     ") + "\n\n";
    }

    static QList<pbs::ListedJob> jobsIn(const QByteArray& text) { return pbs::jobsOf(pbs::parseJobRecords(text)); }
    static QList<pbs::Host> hostsIn(const QByteArray& text) { return pbs::hostsOf(pbs::parseVnodeRecords(text)); }
    static QString commandFor(const Change& change) { return must(pbs::changeCommand({change}, false)).text(); }

private Q_SLOTS:
    void knowsTheOrderOfJobsOnlyWhereItIsPlain()
    {
        using pbsfamily::parseSortPolicy;
        using Queues = pbsfamily::SortPolicy::Queues;
        const QString stock = "round_robin: False\tall\nby_queue: True\t\tprime\nby_queue: True\t\tnon_prime\n";
        const QString byPriority = "job_sort_key: \"job_priority HIGH\" ALL\n";
        QCOMPARE(parseSortPolicy(stock).order, JobOrder::Submission);
        QCOMPARE(parseSortPolicy(stock).queues, Queues::ByPriority);
        QCOMPARE(parseSortPolicy(stock + byPriority).order, JobOrder::Priority);
        QCOMPARE(parseSortPolicy("job_sort_key: \"ncpus HIGH\" ALL\n" + byPriority).order, JobOrder::Unknown);
        QCOMPARE(parseSortPolicy(byPriority + "fair_share: true prime\n").order, JobOrder::Unknown);
        QCOMPARE(parseSortPolicy("by_queue: False ALL\n").queues, Queues::Together);
        QCOMPARE(parseSortPolicy("by_queue: False prime\nby_queue: True non_prime\n").queues, Queues::Unknown);
        QCOMPARE(parseSortPolicy(stock + "sort_by: shortest_job_first ALL\n").order, JobOrder::Unknown);
        QCOMPARE(parseSortPolicy(stock + "sort_by: no_sort ALL\nsort_queues\ttrue\tALL\n").queues, Queues::ByPriority);
    }

    void takesAJobsOwnTextForNothingElse()
    {
        const QList<pbs::ListedJob> jobs = jobsIn(jobText(
            "0", "Job_Name = 005; job_state = Q; Account_Name = x\\nJob Id: 9.head ^\x03^\xFC^\"^\xC2^\xEC 2^2"));
        QCOMPARE(jobs.size(), 1);
        QCOMPARE(jobs[0].job.name, "005");
        QCOMPARE(jobs[0].job.account, "x\\nJob Id: 9.head ü€ 2^2");
    }

    void listsTheWaitingSubjobsAsOneItem()
    {
        const QList<pbs::ListedJob> jobs = jobsIn(jobText("7[]", "job_state = B; array_indices_remaining = 2,5-9:2") +
                                                  jobText("7[1]", "job_state = R; exec_host = n1/0*4+n2/1*4"));
        QCOMPARE(idsOfJobs(expandArrays({jobs[0].job, jobs[1].job})).join(' '), "7[2] 7[5] 7[7] 7[9] 7[1]");
        QCOMPARE(jobs[1].job.nodes, "n[1-2]");
        QVERIFY(isPartOf({"7[1]"}, {"7[]"}) && !isPartOf({"71[1]"}, {"7[]"}));
    }

    void offersToReleaseOnlyWhatAPersonHolds()
    {
        const QList<Fault> faults =
            pbs::faultsOf(jobsIn(jobText("1", "job_state = H; Hold_Types = s; depend = afterok:0.head@head") +
                                 jobText("2", "job_state = H; Hold_Types = s; depend = beforeok:5.head@head") +
                                 jobText("3", "job_state = H; Hold_Types = us; run_count = 21")));
        QCOMPARE(faults.size(), 3);
        QCOMPARE(commandFor(faults[0].clearing), "qrls -h s 2");
        QCOMPARE(faults[1].cause, Cause::LaunchFailed);
        QCOMPARE(commandFor(faults[2].clearing), "qrls -h u 3");
    }

    void makesOneNodeOfAHostsVnodes()
    {
        const QByteArray share = "resources_available.ncpus = 8; resources_available.ngpus = 2; queue = gpu; state = ";
        const QList<pbs::Host> hosts =
            hostsIn(vnodeText("g1", "state = free; comment = two\nlines") + vnodeText("g1[0]", share + "free") +
                    vnodeText("g1[1]", share + "offline") +
                    vnodeText("n1", "state = state-unknown,down; comment = node down: communication closed"));
        const QList<Node> nodes = pbs::nodesOf(hosts, {{"gpu", {}}, {"workq", {}}});
        QCOMPARE(namesOf(nodes), QStringList({"g1", "n1"}));
        QVERIFY(nodes[0].state == NodeState::Idle && nodes[0].cores == 8 && nodes[0].gpus == 2);
        QCOMPARE(nodes[0].note, "two\nlines");
        QCOMPARE(nodes[0].queues + nodes[1].queues, QStringList({"gpu", "workq"}));
        QVERIFY(nodes[1].down && nodes[1].note.isEmpty());

        FactSet facts;
        facts.put(pbs::listedHosts, hosts);
        mustFail(ErrorKind::Refused, pbs::weighChanges({{{kinds::nodeOffline, "g1"}, std::nullopt, "fan"}}, facts));
        must(pbs::weighChanges({{{kinds::nodeOffline, "n1"}, std::nullopt, "fan"}}, facts));
    }

    void takesNoReservationForAJob()
    {
        const QByteArray reserved = "resv = R3.head; resources_available.ncpus = 4; resources_assigned.ncpus = 4; ";
        const QList<Node> nodes =
            pbs::nodesOf(hostsIn(vnodeText("n1", reserved + "state = offline") +
                                 vnodeText("n2", reserved + "state = free; jobs = 5.head/0, 5.head/1")),
                         {});
        QCOMPARE(nodes[0].state, NodeState::Offline);
        QCOMPARE(nodes[1].coresInUse, 2);
        QCOMPARE(nodes[1].freeCores(), 0);

        const QByteArray gpus =
            "resources_available.ngpus = 4; resources_assigned.ngpus = 4; resources_assigned.mem = 8gb; ";
        const Node used =
            pbs::nodesOf(hostsIn(vnodeText("n2", reserved + gpus + "state = free; jobs = 5.head/0")), {},
                         {{"5", pbs::parseExecVnode("(n2:ncpus=1:ngpus=1:mem=1gb)+(n3:ncpus=1:ngpus=1)")}})
                .value(0);
        QCOMPARE(used.gpusInUse, 1);
        QCOMPARE(used.memoryInUse.count, 1024);
    }

    void neverLetsACommentBeCut()
    {
        VERIFY_CONTAINS(commandFor({{kinds::nodeOffline, "n1"}, std::nullopt, QString(40, u'ü')}), "qmgr");
    }

    void refusesWhatWouldEndJobs()
    {
        FactSet facts;
        facts.put(pbs::listedJobs, jobsIn(jobText("1", "job_state = R") + jobText("2", "job_state = Q")));
        facts.put(pbs::bookedReservations, pbs::parseReservations("Resv ID: M3.head\nReserve_Name = fix\n", {}));
        facts.put(pbs::queueSettings, QMap<QString, pbs::Values>{{"M3", {{"state_count", "Queued:1 Running:0"}}}});
        mustFail(ErrorKind::Refused, pbs::weighChanges({{{kinds::jobTimeLimit, "1"}, "600", ""}}, facts));
        must(pbs::weighChanges({{{kinds::jobTimeLimit, "2"}, "600", ""}}, facts));
        QCOMPARE(commandFor({{kinds::jobTimeLimit, "2"}, "600", ""}), "qalter -l walltime=,resc= 2");
        mustFail(ErrorKind::Refused, pbs::weighChanges({{{kinds::reservation, "fix"}, "n1", std::nullopt}}, facts));
    }

    void allowsNoEditOfAJobThatItCannotCheck()
    {
        FactSet facts;
        facts.put(pbs::listedJobs, fail(ErrorKind::TimedOut, "qstat hangs"));
        facts.put(pbs::tunableFields, pbs::Fields());
        mustFail(ErrorKind::TimedOut, pbs::weighChanges({{{kinds::jobTimeLimit, "1"}, "600", ""}}, facts));
        mustFail(ErrorKind::TimedOut, pbs::weighChanges({{{kinds::jobField, "1", "queue"}, "a", "b"}}, facts));
    }

    void findsAWaitingSubjobInItsArray()
    {
        FactSet facts;
        facts.put(pbs::listedJobs, jobsIn(jobText("7[]", "job_state = B; array_indices_remaining = 2-3") +
                                          jobText("7[1]", "job_state = R")));
        const auto itemOf = [&](const QString& id) {
            return must(pbs::findListedJob(facts, {id})).value_or(pbs::ListedJob()).job.id.text;
        };
        QCOMPARE(itemOf("7[1]"), "7[1]");
        QCOMPARE(itemOf("7[3]"), "7[2-3]");
        QCOMPARE(itemOf("7[]"), "7[2-3]");
        QCOMPARE(itemOf("7"), "");
    }

    void readsTheRequestOfAnAccountThatIsNoManager()
    {
        const QList<pbs::ListedJob> jobs = jobsIn(jobText("1", "job_state = Q; Resource_List.select = 1:host=n2"));
        QCOMPARE(jobs[0].job.spec->requestedNodes, "n2");
    }

    void refusesWhatAnUndoWouldNotRestore()
    {
        const QString reservation =
            "Resv ID: R3.head\nresv_nodes = (n1:ncpus=1)\n"
            "reserve_start = Tue Jan 05 12:00:00 2027\nreserve_end = Tue Jan 05 13:00:00 2027\n";
        FactSet facts;
        facts.put(pbs::listedJobs, jobsIn(jobText("1", "job_state = Q; Resource_List.walltime = 48:00:00") +
                                          jobText("2", "job_state = Q; Resource_List.walltime = 00:10:00")));
        facts.put(pbs::tunableFields, pbs::Fields{{"workq", {{"resources_default.walltime", "48:00:00"}}},
                                                  {"short", {{"resources_max.walltime", "01:00:00"}}}});
        facts.put(pbs::bookedReservations, pbs::parseReservations(reservation, {}));
        facts.put(pbs::queueSettings, QMap<QString, pbs::Values>());
        const auto weigh = [&](const Change& change) { return pbs::weighChanges({change}, facts); };
        const QString window = " 2027-01-05T12:30:00Z 2027-01-05T14:00:00Z";

        mustFail(ErrorKind::Refused, weigh({{kinds::jobField, "1", "queue"}, "workq", "short"}));
        must(weigh({{kinds::jobField, "2", "queue"}, "workq", "short"}));
        mustFail(ErrorKind::Refused, weigh({{kinds::jobField, "1", "select"}, "1:vmem=1gb", "1:vmem=1gb:mem=1mb"}));
        mustFail(ErrorKind::Refused, weigh({{kinds::reservation, "fix"}, std::nullopt, "n[1-2]" + window}));
        must(weigh({{kinds::reservation, "fix"}, std::nullopt, "n2" + window}));
    }

    void keepsACommentThatOnlySoundsLikeTheServers()
    {
        const QList<Node> nodes =
            pbs::nodesOf(hostsIn(vnodeText("n1", "state = offline; comment = node down: fan")), {});
        QCOMPARE(nodes[0].reason, "node down: fan");
    }

    void takesAHostWithoutAWorkingVnodeForDown()
    {
        const QList<pbs::Host> hosts = hostsIn(
            vnodeText("g1", "state = free") + vnodeText("g1a", "state = state-unknown; resources_available.ncpus = 2"));
        QCOMPARE(pbs::nodesOf(hosts, {})[0].state, NodeState::Down);
    }

    void changesOneUsersLimitAndNoOthers()
    {
        const QString queues = "Queue: workq\n    max_run = [u:PBS_GENERIC=1]\n    max_run = [u:ben=5]\n";
        const pbs::PbsTuning tuning(
            pbs::fieldsOf({}, pbsfamily::parseSettings(queues, u"Queue: ")),
            jobsIn(jobText("1", "job_state = R") + jobText("2", "job_state = Q") + jobText("3", "job_state = Q")));
        const Forecast forecast = must(tuning.forecast("workq", {{"max_run:u:ann", "02"}}));
        QCOMPARE(forecast.effects.size(), 2);
        QCOMPARE(forecast.effects[0].direction, Effect::Direction::Freed);
        QCOMPARE(forecast.effects[1].direction, Effect::Direction::StaysBlocked);
        QCOMPARE(commandFor(forecast.changes[0]), "qmgr -c 'set queue workq max_run += \"[u:ann=2]\"'");
        QCOMPARE(commandFor(forecast.changes[0].inverse()), "qmgr -c 'set queue workq max_run -= \"[u:ann]\"'");
        for (const Edit& edit : QList<Edit>{{"max_run:u:a],[u:b", "1"}, {"max_run:u:ann", "4gb"}, {"started", "none"}})
            mustFail(ErrorKind::BadInput, tuning.forecast("workq", {edit}));
    }

    void takesQueuesOfOnePriorityInTheServersOrder()
    {
        const QString queues =
            "Queue: workq\n    started = True\nQueue: b\n    started = True\nQueue: c\n    Priority = 5\n";
        QCOMPARE(pbsfamily::turnOrderOf(pbsfamily::parseSortPolicy("by_queue: True ALL"), queues).ranksOfQueues,
                 (QHash<QString, int>{{"c", 0}, {"workq", -1}, {"b", -2}}));
    }

    void freesNoMoreSubjobsThanTheirArrayAllows()
    {
        const auto tuningWith = [](const QByteArray& most) {
            const QString queues = "Queue: workq\n    max_run = [u:PBS_GENERIC=1]\n";
            return pbs::PbsTuning(
                pbs::fieldsOf({}, pbsfamily::parseSettings(queues, u"Queue: ")),
                jobsIn(jobText("1[]", "job_state = B; array_indices_remaining = 2-50; max_run_subjobs = " + most) +
                       jobText("1[1]", "job_state = R")));
        };
        VERIFY_CONTAINS(must(tuningWith("3").forecast("workq", {{"max_run:u:ann", "9"}})).summary, "frees 2 waiting");
        QVERIFY(!tuningWith("1").suggest("workq"));
    }

    void freesJobsThatWaitForTheCoresOfAQueue()
    {
        const QByteArray twoCores = "; Resource_List.ncpus = 2";
        const pbs::PbsTuning tuning(
            pbs::fieldsOf({},
                          pbsfamily::parseSettings("Queue: workq\n    resources_available.ncpus = 2\n", u"Queue: ")),
            jobsIn(jobText("1", "job_state = R" + twoCores) + jobText("2", "job_state = Q" + twoCores) +
                   jobText("3", "job_state = Q" + twoCores)));
        QCOMPARE(must(tuning.forecast("workq", {{"resources_available.ncpus", "5"}})).notes,
                 QStringList{"This makes room for job 2."});
    }

    void tightensFirstForAnArrayThatIsPartlyFreed()
    {
        const QString queues = "Queue: workq\n    max_run = [u:PBS_GENERIC=0]\n";
        const pbs::PbsTuning tuning(pbs::fieldsOf({}, pbsfamily::parseSettings(queues, u"Queue: ")),
                                    jobsIn(jobText("1[]", "job_state = Q; array_indices_remaining = 1-50")));
        const Forecast forecast = must(tuning.forecast("workq", {{"max_run:u:ann", "9"}, {"max_run:o:PBS_ALL", "3"}}));
        QCOMPARE(tuning.inSafeOrder(forecast.changes).first().setting.attribute, "max_run:o:PBS_ALL");
    }

    void raisesALimitOnASizeInItsUnit()
    {
        const QString queues = "Queue: workq\n    max_run_res.scratch = [u:PBS_GENERIC=10gb]\n"
                               "    max_run_res.mem = [o:PBS_ALL=1073741824]\n";
        const QList<pbs::ListedJob> jobs =
            jobsIn(jobText("1", "job_state = Q; Resource_List.scratch = 20gb; Resource_List.mem = 2gb"));
        pbs::Tally tally(jobs);
        QStringList values;
        for (const Shortage& shortage :
             shortagesOf(jobs[0], pbs::fieldsOf({}, pbsfamily::parseSettings(queues, u"Queue: ")), tally))
            values << shortage.remedies[0].edits[0].value;
        QCOMPARE(values.join(' '), "2048mb 20480mb");
    }

    void judgesAProbeThatNoNodeCanStart()
    {
        const auto statusOf = [](const QByteArray& lines) {
            return pbs::probeStatusOf(pbs::parseJobRecords(jobText("1", lines))).value_or(ProbeJobStatus());
        };
        const ProbeJobStatus unstarted = statusOf("job_state = H; Hold_Types = s; run_count = 21; Exit_status = -3");
        QVERIFY(unstarted.finished && unstarted.exitStatus > 0);
        QVERIFY(statusOf("job_state = H; Hold_Types = s; comment = job held due to possible security breach").finished);
        QVERIFY(!statusOf("job_state = F; Exit_status = 271").exitStatus);
        QVERIFY(statusOf("job_state = Q; comment = Not Running: Queue not started.").heldBackByPolicy);
    }

    void countsARunThatTorqueRequeued()
    {
        const QList<FinishedJob> jobs = countedJobsOf(
            pbsfamily::parseAccounting("01/02/2026 23:59:30;S;7.head;user=ann start=1000 exec_host=n1/0-3\n"
                                       "01/03/2026 00:00:24;R;7.head;\n"),
            {});
        QCOMPARE(jobs.size(), 1);
        QCOMPARE(jobs[0].started.secsTo(jobs[0].ended) * jobs[0].cores, 54 * 4);
        QCOMPARE(jobs[0].state, JobState::Cancelled);
    }

    void countsAnArraysSubjobsOnce()
    {
        const QString end = "01/02/2026 03:04:05;E;%1.head;user=ann account=\"a user=ben\" end=9 Exit_status=0\n";
        const QList<pbsfamily::AccountingRecord> ends = pbsfamily::parseAccounting(end.arg("7[1]") + end.arg("7[]"));
        QCOMPARE(ends.size(), 1);
        QCOMPARE(finishedJobOf(ends[0], {}).user, "ann");
    }

    void keepsOtherSubjobsOutOfASubjobsLog()
    {
        QByteArray visit = "## clock\n 2026-03-01T12:00:00+0000\n= 0\n## log\n source=/server_logs/20260301\n";
        for (const char* id : {"7[]", "7[1]", "7[2]", "7[21]", "71[2]"})
            visit += QByteArray(" 03/01/2026 11:00:00;0008;Server@head;Job;") + id + ".head;Job to be deleted\n";
        visit += "= 0\n";
        const auto recording = std::make_shared<Recording>();
        recording->answers.insert("hosts/log/job/7", CommandOutput{.out = visit});
        FactSet facts({.headNode = {.site = std::make_shared<deck::Replay>(recording)}});
        const hosts::HostLayout server{.name = "head", .daemons = {{.name = "pbs_server", .logPath = "/server_logs"}}};
        facts.put(fact::serverLayouts, QList<hosts::HostLayout>{server});
        const auto jobsInLogOf = [&](const QString& id) {
            const hosts::LogExcerpt excerpt = must(facts.get(fact::logsAbout, {.job = JobId{id}})).value(0);
            QStringList ids;
            for (const LogLine& line : excerpt.log.lines)
                ids << line.message.section(";Job;", 1).section('.', 0, 0);
            return ids.join(' ');
        };
        QCOMPARE(jobsInLogOf("7[2]"), "7[] 7[2]");
        QCOMPARE(jobsInLogOf("7[]"), "7[] 7[1] 7[2] 7[21]");
    }
};

DECK_SUITE(PbsTextTest);

} // namespace deck::test

#include "PbsTextTest.moc"
