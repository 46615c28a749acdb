#include "gui/Driver.h"
#include "support/Cli.h"
#include "support/Lab.h"

namespace deck::test {

/// The threshold and error wizards, through libssh, against the real daemons.
class RepairLabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    /// High load blocks the queue, its hosts are disabled, and one job and three tasks are in error.
    void opensABlockedQueueAndClearsItsJobs()
    {
        lab::resetGridEngine();
        const QString job = lab::qsub("-wd $PWD/scratch/out touch job");
        const QString array = lab::qsub("-h -t 1-1004 -wd $PWD/scratch/out -shell n /bin/sh -c 'touch $SGE_TASK_ID; "
                                        "sleep 3; [ $SGE_TASK_ID != 4 ] || sleep 600'")
                                  .section('.', 0, 0);
        lab::shell("qrls " + array +
                   ".1-3; until [ $(qstat -g d | grep -c Eqw) = 4 ]; do sleep 0.1; done; mkdir scratch/out;"
                   "qrls " +
                   array + ".4; until [ -e scratch/out/4 ]; do sleep 0.1; done; qmod -d all.q; qrls " + array);
        lab::setLoad("4.1");
        QVERIFY(eventually([] { return lab::shell("qstat -f | grep -c ' ad$' || true") == "3"; }));
        const QString runningTask = lab::shell("qstat -s r | tail -1 | cut -c 1-7,40-");

        const Cli cli;
        cli.json(lab::addArguments("ge") + QStringList{"--scheduler", "gridengine"});
        drive(cli.folder.path(), [&](Driver&) {
            Driver::select("z1");
            Driver::see("a: load alarm");
            Driver::screenshot("gridengine-nodes");
            Driver::click("Queue Thresholds");
            Driver::see("and the threshold is 1.75");
            Driver::see("Changing a threshold does not clear state d of all.q@z[1-3]");
            Driver::type("np_load_avg", "abc");
            Driver::see("“abc” is not a value");
            QVERIFY(!Driver::canClick("Next"));
            Driver::type("np_load_avg", "10");
            Driver::see("This clears the alarm on all.q@z[1-3]. The change frees 11 slots in queue instances");
            Driver::click("Enable them too");
            Driver::click("Next");
            Driver::see("qmod -e all.q@z1");
            Driver::click("Apply to ge");
            Driver::see("No queue instance is in alarm");

            Driver::click("Clear Job Errors");
            Driver::see("can now use");
            Driver::screenshot("gridengine-errors");
            Driver::click("Next");
            Driver::see("qmod -cj " + job + ' ' + array + ".1-3");
            Driver::click("Apply to ge");
            Driver::see("Done: Clear");
            // The jobs are short.
            QVERIFY(eventually([] { return Driver::sees("Running (") || Driver::sees("Completed (4)"); }));
            Driver::click("Finish");
        });
        // A job counts as running before its script has begun.
        lab::shell("cd scratch/out && until test -e job -a -e 1 -a -e 2 -a -e 3 -a -e 13; do sleep 0.1; done");
        VERIFY_CONTAINS(lab::shell("qstat -s r | cut -c 1-7,40-"), runningTask);
    }

    void clearsAFailedPrologHold()
    {
        lab::reset();
        const QString job = lab::shell("mkdir scratch/broken && touch scratch/broken/n03 && sbatch --parsable -w n03 "
                                       "-o /dev/null --wrap 'touch scratch/ran'");
        QVERIFY(eventually([] { return lab::shell("squeue -h -o %r") == "launch failed requeued held"; }));
        const QString held =
            lab::shell("rm -r scratch/broken scratch/ran -f; sbatch --parsable -H -o /dev/null --wrap true");

        const Cli cli;
        cli.json(lab::addArguments("lab"));
        drive(cli.folder.path(), [&](Driver&) {
            Driver::click("Job Management");
            Driver::click("Clear Job Errors");
            Driver::see("n03 is still out of service (Prolog error)");
            Driver::screenshot("slurm-errors");
            cli.json({"node", "online", "-c", "lab", "n03", "--yes"});
            Driver::click("Check Again");
            Driver::see("n03 is in service now");
            Driver::click("Next");
            Driver::see("Not selected, so not cleared: " + held);
            Driver::click("Apply to lab");
            Driver::see(" (1): " + job);
            Driver::click("Finish");

            lab::shell("sbatch -p debug -t 90 -o /dev/null --wrap true");
            Driver::click("Queue Thresholds");
            Driver::click("Use 90");
            Driver::see("This frees 1 waiting job");
            Driver::screenshot("slurm-limits");
        });
        lab::shell("until test -e scratch/ran; do sleep 0.1; done");
        QCOMPARE(lab::shell("squeue -h -o %r -j " + held), "JobHeldUser");
    }
};

DECK_SUITE(RepairLabTest);

} // namespace deck::test

#include "RepairLabTest.moc"
