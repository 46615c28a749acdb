#include "support/Cli.h"
#include "support/Lab.h"

namespace deck::test {

/// The Grid Engine back end through the command line, against the real daemons.
class GridEngineLabTest : public QObject {
    Q_OBJECT

    Reply on(const QString& verb, const QStringList& arguments = {}, int expected = 0) const
    {
        return m_cli->json(verb.split(' ') + QStringList{"-c", "ge"} + arguments, expected);
    }

    Reply set(const QString& arguments, int expected = 0) const
    {
        return on("thresholds set", (arguments + " --yes").split(' '), expected);
    }
    Reply undo(const Reply& reply, int expected = 0) const
    {
        return m_cli->json({"undo", reply["operation"].toString(), "--yes"}, expected);
    }
    static QString queueText() { return lab::shell("qconf -sq all.q"); }

    std::unique_ptr<Cli> m_cli;

    static void setQuota(const QString& rules, const QString& option)
    {
        lab::shell(QString("echo '{\nname each\nenabled TRUE\n%1\n}' >scratch/quota; qconf %2 scratch/quota")
                       .arg(rules, option));
    }

    static void addEnvironment()
    {
        lab::shell("qconf -sp smp >/dev/null 2>&1 || { EDITOR=cat qconf -ap smp | sed 's/^slots .*/slots 99/' "
                   ">scratch/pe; qconf -Ap scratch/pe; }; qconf -aattr queue pe_list smp all.q");
    }

    static void setMostReservations(int count)
    {
        lab::shell(QString("qconf -ssconf | sed 's/^max_reservation .*/max_reservation %1/' >scratch/scheduler; "
                           "qconf -Msconf scratch/scheduler")
                       .arg(count));
    }

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::resetGridEngine();
        m_cli = std::make_unique<Cli>();
        m_cli->json(lab::addArguments("ge") + QStringList{"--scheduler", "gridengine"});
    }

    void isDetectedWhenSlurmDoesNotAnswer()
    {
        m_cli->json(lab::addArguments("both") + QStringList{"--setup", "export SLURM_CONF=/dev/null"});
        QCOMPARE(m_cli->json({"cluster", "test", "both"})["scheduler"], "gridengine");
    }

    void readsHostsJobsAndReservations()
    {
        const QString array = lab::qsub("-N 'a<b>&\"|' -t 1-20 -tc 2 -l hostname=z1 sleep 600").section('.', 0, 0);
        lab::shell("qmod -d all.q@z2; qrsub -N later -a $(date -d tomorrow +%Y%m%d%H%M) -d 60 -q all.q@z3");
        QVERIFY(eventually([&] {
            return on("jobs")["jobs"][0]["tasks_by_state"] == QJsonObject({{"running", 2}, {"pending", 18}});
        }));
        const QJsonValue folded = on("jobs")["jobs"][0];
        QCOMPARE(folded["name"], "a<b>&\"|");
        QCOMPARE(folded["nodes"], "z1");
        QVERIFY(on("jobs", {"--expand"}).column("jobs", "id").contains(array + ".20"));

        QCOMPARE(on("nodes").column("nodes", "state"), QStringList({"mixed", "offline", "idle"}));
        VERIFY_CONTAINS(on("queues")["queues"][0]["instances"][1]["conditions"][0].toString(), "d: disabled");
        QCOMPARE(on("reservations").column("reservations", "nodes"), {"z3"});
    }

    void listsAJobsProjectAndSubmission()
    {
        lab::shell(R"(printf '%s\n' 'name wind' 'oticket 0' 'fshare 0' 'acl NONE' 'xacl NONE' >project
                      qconf -sprj wind >/dev/null 2>&1 || qconf -Aprj project)");
        lab::qsub("-h -P wind true");
        const Reply listed = on("jobs");
        QCOMPARE(listed["jobs"][0]["account"], "wind");
        QVERIFY(listed["jobs"][0]["submitted"].isString());
    }

    void respectsAHostsLimitOfSlots()
    {
        lab::shell(
            "qconf -mattr exechost complex_values slots=2 z1 && qconf -mattr exechost complex_values slots=5 z2");
        const auto lift = qScopeGuard([] { lab::shell("qconf -rattr exechost complex_values NONE z1 z2"); });
        lab::qsub("-t 1-3 -l hostname=z1 sleep 600");
        lab::awaitInstances("z1:2: z2:0: z3:0:");
        const Reply hosts = on("nodes");
        QCOMPARE(hosts.column("nodes", "state"), QStringList({"busy", "idle", "idle"}));
        QCOMPARE(hosts["nodes"][0]["cores"], 2);
        QCOMPARE(hosts["nodes"][1]["cores"], 4);

        // None on z1, one on z2 and four on z3.
        const Reply plan = m_cli->run({"thresholds", "set", "-c", "ge", "all.q", "slots=8", "--dry-run"});
        VERIFY_CONTAINS(plan.out + plan.err, "The change frees 5 slots.");
        VERIFY_CONTAINS(plan.out + plan.err, "Not all slots of all.q@z[1-2] can be used");
    }

    void undoIsByteForByte()
    {
        lab::shell("qconf -rattr queue load_thresholds mem_free=1M,nla=1.750,load_short=900,np_load_long=800 all.q &&"
                   "qconf -rattr queue load_thresholds np_load_avg=3 all.q@z3 && qconf -rattr queue slots 2 all.q@z3 &&"
                   "qconf -rattr queue slots 3 all.q@z1");
        const QString before = queueText();
        for (const char* edit :
             {"all.q np_load_avg=10 suspend:np_load_avg=50 slots=8", "all.q@z3 nla=4 slots=1", "all.q@z2 nla=5 slots=9",
              "all.q@@small mem_free=none swap_used=1T", "all.q@z3 np_load_avg=none"}) {
            const Reply changed = set(edit);
            QVERIFY(queueText() != before);
            undo(changed);
            QCOMPARE(queueText(), before);
        }
        set("all.q@z2 np_load_avg=5");
        VERIFY_CONTAINS(queueText().remove(' ').remove("\\\n"),
                        "[z2=mem_free=1M,nla=5,load_short=900,np_load_long=800]");
    }

    void refusesBadValuesAndUndoAfterAnotherEdit()
    {
        const QString before = queueText();
        set("all.q slots=2 np_load_avg=abc", 2);
        QCOMPARE(queueText(), before);

        const Reply changed = set("all.q np_load_avg=10");
        lab::shell("qconf -mattr queue load_thresholds np_load_avg=7 all.q");
        VERIFY_CONTAINS(undo(changed, 4).err, "np_load_avg=10 → np_load_avg=7");
        VERIFY_CONTAINS(queueText(), "np_load_avg=7");
    }

    void theForecastMatchesWhatTheSchedulerThenDoes()
    {
        lab::qsub("-l hostname=z1 sleep 600");
        lab::awaitInstances("z1:1: z2:0: z3:0:");
        lab::setLoad("4.1");
        lab::shell("qconf -rattr queue load_thresholds np_load_avg=2 all.q@z3");
        lab::awaitInstances("z1:1:a z2:0:a z3:0:a");
        QCOMPARE(on("thresholds show", {"all.q"})["suggestion"]["value"], "10");

        const Reply raised = set("all.q np_load_avg=10");
        QCOMPARE(raised["forecast"]["slots_freed"], 7);
        VERIFY_CONTAINS(raised.err, "hides this change on all.q@z3");
        lab::awaitInstances("z1:1: z2:0: z3:0:a");
        VERIFY_CONTAINS(set("all.q@@small suspend:np_load_avg=4").err,
                        "would suspend jobs that are running on all.q@z1.");
        lab::awaitInstances("z1:1:A z2:0:A z3:0:a");
    }

    void offersToRevertATemporaryChange()
    {
        const QString before = queueText();
        set("all.q np_load_avg=10 --temporary 1s");
        QVERIFY(eventually([&] { return m_cli->json({"history"}).err.contains("is due"); }));
        m_cli->json({"thresholds", "revert", "--yes"});
        QCOMPARE(queueText(), before);
        QVERIFY(!m_cli->json({"history"}).json.contains("due"));
    }

    void checksCausesAndReportsWhatFailedAgain()
    {
        const QString fixable = lab::qsub("-wd $PWD/scratch/later -l hostname=z2 true");
        const QString hopeless = lab::qsub("-wd $PWD/scratch/never true");
        const QString denied = lab::shell("cd ../alice && sudo -u alice SGE_ROOT=$SGE_ROOT qsub -terse -b y -j y -o " +
                                          lab::file("client/out") + " true");
        const QString held = lab::qsub("-h true");
        QVERIFY(eventually([] { return lab::shell("qstat -u '*' | grep -c Eqw || true") == "3"; }));
        lab::shell("mkdir scratch/later");

        const Reply listed = on("errors list");
        QCOMPARE(listed.column("errors", "cause"), QStringList({"missing-folder", "missing-folder", "no-permission"}));
        // The path is there on the head node, which cannot ssh to the hosts of this lab.
        QCOMPARE(listed.column("errors", "check"), QStringList({"unchecked", "still-holds", "still-holds"}));
        QCOMPARE(listed.column("errors", "host").first(), "z2");

        on("errors clear", {"999999", "--yes"}, 2);
        const Reply cleared = on("errors clear", {fixable, hopeless, held, "--yes", "--watch", "2m"}, 1);
        VERIFY_CONTAINS(cleared.err, "is still missing");
        QCOMPARE(cleared.strings("ran"), {fixable});
        QCOMPARE(cleared.strings("failed_again"), {hopeless});
        VERIFY_CONTAINS(lab::shell("qstat -u alice"), denied);
        VERIFY_CONTAINS(lab::shell("qstat"), "hqw");
    }

    void clearsAQueueInError()
    {
        lab::shell("qconf -rattr queue prolog /bin/false all.q@z1");
        lab::qsub("-l hostname=z1 true");
        lab::awaitInstances("z1:0:E z2:0: z3:0:");
        QCOMPARE(on("errors clear", {"all.q", "--yes", "--watch", "2m"}, 1).strings("failed_again"), {"all.q@z1"});
        lab::shell("qconf -purge queue prolog all.q@z1");
        VERIFY_CONTAINS(on("thresholds show", {"all.q"})["forecast"]["obstacles"][0].toString(), "state E of all.q@z1");
        QCOMPARE(on("errors clear", {"--all", "--yes"}).strings("cleared"), {"all.q@z1"});
        QVERIFY(eventually([] { return lab::shell("qstat").isEmpty(); }));
    }

    void bisectionLeavesADisabledHostDisabled()
    {
        // z1 is in a second queue too, where somebody has disabled it.
        lab::shell("qconf -sq all.q | sed 's/^qname .*/qname other.q/; s/^hostlist .*/hostlist z1/' >scratch/other &&"
                   "qconf -Aq scratch/other && qmod -d other.q@z1 all.q@z2");
        const QString before = lab::shell("qselect -qs d");
        for (const QString& culprit : QStringList{"z1", "z3"}) {
            const Reply reply = on("bisect", {"--yes", "--probe-command", "qselect -qs d | grep -qx all.q@" + culprit});
            QCOMPARE(reply.strings("culprits"), {culprit});
            QCOMPARE(lab::shell("qselect -qs d"), before);
        }
    }

    void gentlyFindsTheHostOnWhichAJobFails()
    {
        QCOMPARE(
            on("bisect", {"--yes", "--gentle", "--probe-job", "test $(hostname) != z2 || exit 99"}).strings("culprits"),
            {"z2"});
        QCOMPARE(lab::shell("qstat"), "");
        on("bisect", {"--yes", "--probe-job", "true", "--job-placement", "once"}, 2);
    }

    void aDeadMasterGivesAnErrorAndTheLastData()
    {
        const Reply alive = on("nodes");
        lab::control({"qmaster", "stop"});
        const auto restart = qScopeGuard([] { lab::control({"qmaster", "start"}); });
        const Reply dead = on("nodes", {}, 1);
        QCOMPARE(dead["error"]["kind"], "scheduler-down");
        QCOMPARE(dead["nodes"], alive["nodes"]);
        QCOMPARE(on("jobs", {}, 1)["error"]["kind"], "scheduler-down");
    }

    void editsAWaitingJobAndKeepsItsOtherRequests()
    {
        const QString job = lab::qsub("-h -t 1-3 -l arch=lx-amd64,mem_free=1G sleep 600").section('.', 0, 0);
        const auto requests = [&] {
            return lab::shell("qstat -j " + job + " | grep -E '^(hard resource_list|account):' | xargs");
        };
        const QString before = requests();
        on("job set", {job + ".2", "--time", "1h", "-y"}, 4);
        on("job set", {job, "--qos", "fast", "-y"}, 2);
        const Reply reply =
            on("job set", {job, "--time", "1h", "--memory", "2G", "--queue", "all.q", "--account", "physics", "-y"});
        QCOMPARE(requests(), "account: physics hard resource_list: arch=lx-amd64,mem_free=2048M,h_rt=3600");
        undo(reply);
        QCOMPARE(requests(), before);
    }

    void raisesAQuotaAndAHostLimit()
    {
        lab::shell("printf '{\\nname each\\nenabled TRUE\\nlimit users bob to slots=9\\nlimit users {*} to "
                   "slots=1\\n}\\n' >scratch/quota; qconf -Arqs scratch/quota");
        const auto removal = qScopeGuard([] { lab::shell("qconf -drqs each"); });
        const QString before = lab::shell("qconf -srqs");
        lab::qsub("-t 1-5 sleep 600");
        lab::shell("until qstat -s r | grep -q .; do sleep 0.1; done");
        QCOMPARE(on("limits show", {"--quota", "each/2"})["limits"][0]["in_use"], "1");
        on("limits set", {"--quota", "each/2", "slots=none", "-y"}, 2);
        on("limits set", {"--quota", "each/2", "slots=many", "-y"}, 2);
        const Reply raising = on("limits set", {"--quota", "each/2", "slots=3", "h_vmem=4G", "-y"});
        VERIFY_CONTAINS(raising["forecast"]["summary"].toString(), "frees 2 waiting jobs");
        lab::shell("until [ $(qstat -s r | grep -c sleep) = 3 ]; do sleep 0.1; done");
        undo(raising);
        QCOMPARE(lab::shell("qconf -srqs"), before);

        const QString host = "qconf -se z1 | grep ^complex_values";
        const QString unlimited = lab::shell(host);
        const Reply limiting = on("limits set", {"--host", "z1", "slots=2", "-y"});
        VERIFY_CONTAINS(lab::shell(host), "slots=2");
        undo(limiting);
        QCOMPARE(lab::shell(host), unlimited);
    }

    void undoSparesTheRuleThatTookTheNumber()
    {
        setQuota("limit users {*} to slots=3", "-Arqs");
        const auto removal = qScopeGuard([] { lab::shell("qconf -drqs each"); });
        const Reply raising = on("limits set", {"--quota", "each/1", "slots=6", "-y"});
        setQuota("limit users bob to slots=6\nlimit users {*} to slots=6", "-Mrqs");
        const QString edited = lab::shell("qconf -srqs");
        const Reply refusal = m_cli->run({"undo", raising["operation"].toString(), "-y"});
        VERIFY_CONTAINS(refusal.out + refusal.err, "moved to rule each/2");
        QCOMPARE(lab::shell("qconf -srqs"), edited);
    }

    void givesEachOfTwoQuotasItsOwnFix()
    {
        lab::shell("printf '{\\nname %s\\nenabled TRUE\\nlimit to slots=0\\n}\\n' one two >scratch/quota; qconf -Arqs "
                   "scratch/quota");
        const auto removal = qScopeGuard([] { lab::shell("qconf -drqs one,two"); });
        lab::qsub("true");
        const QString id = on("jobs")["jobs"][0]["id"].toString();
        const QStringList fixes = m_cli->run({"why", "-c", "ge", id}).out.split('\n').filter("Fix: ");
        QCOMPARE(fixes.size(), 2);
        VERIFY_CONTAINS(fixes.filter("quota=two/1").value(0), "--remedy 2");
    }

    void filtersByThePriorityThatQstatPrints()
    {
        lab::qsub("sleep 600");
        lab::shell("until qstat -s r | grep -q sleep; do sleep 0.1; done");
        QCOMPARE(on("jobs", {"--filter", "priority>0.1 priority<9"})["jobs"].toArray().size(), 1);
    }

    void forecastsNoStartBeforeABeginTime()
    {
        setQuota("limit to slots=0", "-Arqs");
        const auto removal = qScopeGuard([] { lab::shell("qconf -drqs each"); });
        lab::qsub("-a $(date -d tomorrow +%Y%m%d%H%M) true");
        lab::qsub("-a 200001010000 true");
        const Reply plan = on("limits set", {"--quota", "each/1", "slots=5", "--dry-run"});
        VERIFY_CONTAINS(plan["forecast"]["summary"].toString(), "frees 1 waiting job");
    }

    void forecastsNoMoreTasksThanAnArrayAllows()
    {
        setQuota("limit to slots=2", "-Arqs");
        const auto removal = qScopeGuard([] { lab::shell("qconf -drqs each"); });
        lab::qsub("-t 1-50 -tc 2 sleep 600");
        lab::shell("until [ $(qstat -s r | grep -c sleep) = 2 ]; do sleep 0.1; done");
        const auto forecast = [this](const QString& limit) {
            return on("limits set", {"--quota", "each/1", limit, "--dry-run"})["forecast"];
        };
        VERIFY_CONTAINS(forecast("slots=10")["summary"].toString(), "frees 0 waiting jobs");
        VERIFY_CONTAINS(forecast("slots=0")["warnings"][0].toString(), "cannot start even on an idle cluster");
        lab::qsub("-t 1-50 -tc 3 sleep 600");
        VERIFY_CONTAINS(forecast("slots=10")["summary"].toString(), "frees 3 waiting jobs");
    }

    void givesAQuotasRoomToTheJobsThatWouldTakeIt()
    {
        setQuota("limit to slots=0", "-Arqs");
        const auto removal = qScopeGuard([] { lab::shell("qconf -drqs each"); });
        addEnvironment();
        lab::shell("qmod -d all.q@z3");
        lab::qsub("-p 100 -l h=z3 sleep 600");
        const QString ranging = lab::qsub("-p 50 -pe smp 2-6 sleep 600");
        lab::qsub("-t 1-9 sleep 600");
        lab::shell("while qstat | grep -q 0.00000; do sleep 0.1; done");
        const Reply raising = on("limits set", {"--quota", "each/1", "slots=4", "-y"});
        QCOMPARE(raising["forecast"]["notes"][0], "This makes room for job " + ranging + '.');
        lab::shell("until qstat -s r | grep -q sleep; do sleep 0.1; done");
        QCOMPARE(lab::shell("qstat -s r | awk '/sleep/ { print $1, $NF }'"), ranging + " 4");
    }

    void promisesNoRoomThatAJobAheadMayReserve()
    {
        setQuota("limit to slots=2", "-Arqs");
        setMostReservations(10);
        const auto removal = qScopeGuard([] {
            lab::shell("qconf -drqs each");
            setMostReservations(0);
        });
        addEnvironment();
        lab::qsub("-t 1-2 -l h_rt=600 sleep 600");
        lab::shell("until [ $(qstat -s r | grep -c sleep) = 2 ]; do sleep 0.1; done");
        lab::qsub("-p 100 -R y -pe smp 3 -l h_rt=600 sleep 600");
        const QString behind = lab::qsub("-l h_rt=6000 sleep 600");
        lab::shell("while qstat | grep -q 0.00000; do sleep 0.1; done");
        VERIFY_CONTAINS(
            on("limits set", {"--quota", "each/1", "slots=4", "--dry-run"})["forecast"]["summary"].toString(),
            "frees up to 1 waiting job");
        QCOMPARE(on("fix", {"why.limit", "--job", behind, "-y"})["gone"], true);
        VERIFY_CONTAINS(lab::shell("qconf -srqs each"), "slots=6");
    }

    void countsTheMemoryThatFreedJobsTake()
    {
        setQuota("limit to slots=0", "-Arqs");
        lab::shell("qconf -sc >scratch/complexes; cp scratch/complexes scratch/more; "
                   "echo 'ram ram MEMORY <= YES YES 0 0' >>scratch/more; qconf -Mc scratch/more; "
                   "qconf -aattr exechost complex_values ram=8G z1");
        const auto removal = qScopeGuard([] {
            lab::shell("qconf -drqs each; qdel -f -u '*'; qconf -dattr exechost complex_values ram=8G z1; "
                       "until qconf -Mc scratch/complexes; do sleep 0.1; done");
        });
        const QString large = lab::qsub("-p 100 -l ram=7G sleep 600");
        lab::qsub("-p 50 -l ram=2G sleep 600");
        const QString plain = lab::qsub("sleep 600");
        lab::shell("while qstat | grep -q 0.00000; do sleep 0.1; done");
        QCOMPARE(on("limits set", {"--quota", "each/1", "slots=2", "-y"})["forecast"]["notes"][0],
                 QString("This makes room for jobs %1, %2.").arg(large, plain));
        lab::shell("until [ $(qstat -s r | grep -c sleep) = 2 ]; do sleep 0.1; done");
        QCOMPARE(lab::shell("qstat -s r | awk '/sleep/ { print $1 }' | sort -n | xargs"), large + ' ' + plain);
    }

    void countsAFormulaOnEachHostAndKeepsIt()
    {
        lab::shell(R"(printf '{\nname %s\nenabled TRUE\nlimit %s\n}\n' total 'to slots=0' \
                          each 'hosts {*} to slots=$num_proc*0+2-1' >scratch/quota; qconf -Arqs scratch/quota)");
        const auto removal = qScopeGuard([] { lab::shell("qconf -drqs total,each"); });
        const QString array = lab::qsub("-t 1-9 sleep 600").section('.', 0, 0);
        VERIFY_CONTAINS(on("limits set", {"--quota", "total/1", "slots=9", "-y"})["forecast"]["summary"].toString(),
                        "frees 3 waiting jobs");
        lab::shell("until [ $(qstat -s r | grep -c sleep) = 3 ]; do sleep 0.1; done");
        const Reply answer = on("why", {array});
        QCOMPARE(answer["findings"][0]["rule"], "why.limit");
        QCOMPARE(answer["findings"][0]["remedies"], QJsonArray());
    }

    void forecastsAQuotaUnderListsHostsAndOtherSets()
    {
        lab::shell("qconf -au root team; printf '{\\nname total\\nenabled TRUE\\nlimit users {@team} to slots=2\\n}\\n"
                   "{\\nname each\\nenabled TRUE\\nlimit users {*} hosts {@allhosts} to slots=1\\n}\\n' "
                   ">scratch/quota; qconf -Arqs scratch/quota");
        const auto removal = qScopeGuard([] { lab::shell("qconf -drqs total,each; qconf -dul team"); });
        const auto raise = [this](const QString& rule, const QString& limit, const QString& mode) {
            return on("limits set", {"--quota", rule, limit, mode})["forecast"]["summary"].toString();
        };
        const auto awaitRunning = [](int count) {
            lab::shell(QString("until [ $(qstat -s r | grep -c sleep) = %1 ]; do sleep 0.1; done").arg(count));
        };
        lab::qsub("-t 1-9 sleep 600");
        awaitRunning(2);
        QCOMPARE(on("limits show", {"--quota", "total/1"})["limits"][0]["in_use"], "2");
        VERIFY_CONTAINS(raise("each/1", "slots=2", "--dry-run"), "frees 0 waiting jobs");
        // The three hosts allow one slot each.
        VERIFY_CONTAINS(raise("total/1", "slots=8", "-y"), "frees 1 waiting job and");
        awaitRunning(3);
        VERIFY_CONTAINS(raise("each/1", "slots=2", "-y"), "frees 3 waiting jobs");
        awaitRunning(6);
    }
};

DECK_SUITE(GridEngineLabTest);

} // namespace deck::test

#include "GridEngineLabTest.moc"
