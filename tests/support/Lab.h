#pragma once

#include "model/ClusterProfile.h"
#include "support/Cli.h"
#include "support/Suite.h"

#include <QFile>
#include <QVersionNumber>

/// The lab that ctest starts. These helpers reach it with the system's ssh, so they share no code with the product.
namespace deck::test::lab {

bool isUp();
QVersionNumber slurmVersion();
/// How many nodes its Slurm lists. Old versions hide the four in the cloud.
int nodeCount();
/// A lab with a newer Slurm. Its other schedulers are those of every lab, so they need no second test.
bool isOnlyForSlurm();
QString file(const QString& name);
QString read(const QString& name);

SshTarget target();
/// For `cluster add`.
QStringList addArguments(const QString& name, const QString& user = "root");
/// A new data folder, which knows the lab's Slurm as "lab".
std::unique_ptr<Cli> connectedCli();

/// Runs a line on the head node. The test fails if the line does.
QString shell(const QString& line, const QString& user = "root");
/// For stopping and starting `controller` or `qmaster`.
void control(const QStringList& arguments);

/// No jobs, no reservations, and every node idle.
void reset();
/// The same in a lab of one of tests/lab/scenes.
void resetSite();
/// In such a lab, moves all ended jobs and the cluster's beginning in the accounting a day back.
void ageAccounting();

/// Submits a job of alice's to Slurm, and returns its id.
QString submit(const QString& options, const QString& script = "sleep 3000");
/// The same, but it waits until the job runs.
QString startJob(const QString& options, const QString& script = "sleep 3000");

/// Every node's state, reason, and who set that when.
QString sinfo();

/// No jobs, all.q as the lab made it, and three calm hosts.
void resetGridEngine();
/// Submits a binary job, and returns its id.
QString qsub(const QString& arguments);
void setLoad(const QString& load);
/// Waits until all.q looks like "z1:2:ad z2:0:", with the slots in use and the state of each host.
void awaitInstances(const QString& expected);

/// Empty if the lab has no moto.
QString awsEndpoint();
QString aws(const QString& arguments);
/// Leaves moto with one group, g, of 0 to 4, whose instances have these Name tags. Returns their ids.
QStringList makeGroup(const QStringList& names);
/// The same, with the addresses of z1 and z2 in place of tags.
QStringList makeGroupOfExecutionHosts();
/// Its minimum, desired capacity, maximum and instances, with spaces between.
QString groupState();

/// Runs a line where the stand-ins for Moab and Torque are.
QString moab(const QString& line);
void resetMoab();
/// Starts a busy process that holds a lock on that file, and returns its pid.
QString startStray(const QString& host, const QString& user, const QString& lock);

bool hasWindows();
/// With the stand-in for HPC Pack loaded.
QString powerShell(const QString& script);
/// `changes` is PowerShell that edits the fresh cluster, $c.
void resetHpcPack(const QString& changes = {});

QString randomNode(const QStringList& except = {});
/// A probe that shows the symptom while any of these nodes is online.
QString probeFor(const QStringList& culprits);
/// The same, but of every three probes that should show it, the second does not.
QString flakyProbeFor(const QString& culprit);

/// A fault on n05 that ClusterDeck must leave exactly as it is.
void drainAsSomebodyElse();

} // namespace deck::test::lab

#define REQUIRE_LAB()                                                                                                  \
    SKIP_UNLESS(deck::test::lab::isUp(), "The lab is not up. Start it with: tests/lab/lab --name test up")
#define SKIP_IF_ONLY_FOR_SLURM()                                                                                       \
    do {                                                                                                               \
        if (deck::test::lab::isOnlyForSlurm())                                                                         \
            QSKIP("The other labs test this.");                                                                        \
    } while (false)
#define REQUIRE_MOTO()                                                                                                 \
    SKIP_UNLESS(QFile::exists("/var/cache/clusterdeck-lab/moto/bin/moto_server"),                                      \
                "moto is missing. Install micromamba, then run: packaging/install-packages test")
#define REQUIRE_WINDOWS()                                                                                              \
    SKIP_UNLESS(deck::test::lab::hasWindows(),                                                                         \
                "PowerShell is missing. Install micromamba, then run: packaging/install-packages test")
