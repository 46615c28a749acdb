#include "support/Lab.h"

#include "base/HostList.h"
#include "site/Command.h"
#include "support/Sandbox.h"

#include <QFile>
#include <QProcess>

namespace deck::test::lab {
namespace {

QString labName()
{
    return qEnvironmentVariable("CLUSTERDECK_LAB", "test");
}

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.closeWriteChannel();
    if (!process.waitForFinished(patience) || process.exitCode() != 0)
        QTest::qFail(qPrintable(arguments.last() + ": " + process.readAllStandardError()), __FILE__, __LINE__);
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

} // namespace

bool isUp()
{
    return QFile::exists(file("client/ssh_config"));
}

QVersionNumber slurmVersion()
{
    return QVersionNumber::fromString(shell("sinfo --version").section(' ', 1));
}

int nodeCount()
{
    return slurmVersion() < QVersionNumber(23, 11) ? 32 : 36;
}

bool isOnlyForSlurm()
{
    return QFile::exists(file("newer-slurm"));
}

QString file(const QString& name)
{
    return "/var/tmp/clusterdeck-lab-" + labName() + '/' + name;
}

QString read(const QString& name)
{
    return QString::fromUtf8(contentsOf(file(name))).trimmed();
}

SshTarget target()
{
    // An empty configuration keeps that of whoever runs the tests from sending them elsewhere.
    return {"127.0.0.1",        read("client/port").toUShort(), "root",
            file("client/key"), file("client/known_hosts"),     "/dev/null"};
}

QStringList addArguments(const QString& name, const QString& user)
{
    const SshTarget ssh = target();
    return QStringList{"cluster", "add", name, "--host", ssh.host, "--port", QString::number(*ssh.port),
                       "--user",  user} +
           QStringList{"--identity",       ssh.identityFile, "--known-hosts",
                       ssh.knownHostsFile, "--ssh-config",   ssh.configFile};
}

std::unique_ptr<Cli> connectedCli()
{
    auto cli = std::make_unique<Cli>();
    cli->json(addArguments("lab"));
    return cli;
}

QString shell(const QString& line, const QString& user)
{
    return outputOf("ssh", {"-F", file("client/ssh_config"), "-o", "BatchMode=yes", "-l", user, "lab", line});
}

void control(const QStringList& arguments)
{
    outputOf(sourceFolder() + "/tests/lab/lab", QStringList{"--name", labName()} + arguments);
}

void reset()
{
    shell(R"sh(
        squeue -h -o %F | sort -u | xargs -r scancel
        scontrol -o show reservation | sed -n 's/^ReservationName=\(.*\) StartTime=.*/\1/p' |
            xargs -r -I NAME scontrol delete reservationname=NAME
        sinfo -h -p batch -t drain,down,fail -o %N | xargs -r -I NODES scontrol update nodename=NODES state=resume
        scontrol update partitionname=debug MaxTime=30 MaxMemPerNode=0
        rm -rf scratch && mkdir scratch
        while sinfo -h -N -p cloud -o %t | grep -qv '~$'; do
            sinfo -h -N -p cloud -o '%N %t' | awk '$2 == "idle" { print $1 }' |
                xargs -r -I NODE scontrol update nodename=NODE state=power_down
            sleep 0.1
        done
        for node in c1 c2 c3 c4; do scontrol update nodename=$node state=resume 2>/dev/null; done
        until [ "$(sinfo -h -p batch -o '%t %D')" = 'idle 32' ] && [ -z "$(squeue -h)" ]; do sleep 0.1; done)sh");
}

void resetSite()
{
    shell(R"sh(
        squeue -h -o %F | sort -u | xargs -r scancel
        until [ -z "$(squeue -h)" ]; do sleep 0.1; done
        scontrol -o show reservation | sed -n 's/^ReservationName=\(.*\) StartTime=.*/\1/p' |
            xargs -r -I NAME scontrol delete reservationname=NAME
        sinfo -h -p batch -t drain,down,fail -o %N | xargs -r -I NODES scontrol update nodename=NODES state=resume
        until [ "$(sinfo -h -p batch -o %t)" = idle ]; do sleep 0.1; done)sh");
}

void ageAccounting()
{
    shell(R"sh(
        until [ -z "$(sacct -a -n -X -s running,pending; sacct -a -n -X --name allocation)" ]; do sleep 0.1; done
        mariadb --no-defaults --socket=/run/mariadbd.sock slurm_acct_db -e "
            UPDATE site_job_table SET time_submit = time_submit - 86400, time_eligible = time_submit,
                time_start = time_start - 86400, time_end = time_end - 86400
                WHERE time_start > unix_timestamp() - 80000 AND time_end > 0;
            UPDATE site_step_table SET time_start = time_start - 86400, time_end = time_end - 86400
                WHERE time_start > unix_timestamp() - 80000 AND time_end > 0;
            UPDATE site_event_table SET time_start = time_start - 3 * 86400
                WHERE node_name = '' ORDER BY time_start LIMIT 1")sh");
}

QString submit(const QString& options, const QString& script)
{
    return shell("sbatch --parsable -o /dev/null " + options + " --wrap " + quoteForPosix(script), "alice");
}

QString startJob(const QString& options, const QString& script)
{
    QString id = submit(options, script);
    shell("until squeue -h -t running -j " + id + " | grep -q .; do sleep 0.1; done");
    return id;
}

QString sinfo()
{
    return shell("sinfo -N -o '%N %P %T %E %u %H' | sed 's/ none .*//' | sort");
}

void resetGridEngine()
{
    // Suspended jobs resume first: sge_qmaster 8.1.9 can abort when one is deleted under a suspend threshold.
    shell(R"sh({
        qconf -Mq $SGE_ROOT/all.q
        while qstat -u '*' -s s | grep -q .; do sleep 0.1; done
        qdel -u '*'; qrdel -u '*'
        while qstat -u '*' | grep -q .; do sleep 0.1; done
        qconf -dq other.q; qmod -e all.q; qmod -cq all.q
        rm -rf scratch && mkdir scratch; } >/dev/null 2>&1)sh");
    setLoad("0.1");
    awaitInstances("z1:0: z2:0: z3:0:");
}

QString qsub(const QString& arguments)
{
    return shell("qsub -terse -b y -o /dev/null -j y " + arguments);
}

void setLoad(const QString& load)
{
    shell("echo " + load + " >$SGE_ROOT/load.new && mv $SGE_ROOT/load.new $SGE_ROOT/load");
}

void awaitInstances(const QString& expected)
{
    QString seen;
    eventually([&] {
        seen = shell(
            R"(qstat -f | awk '/^all.q@/ { split($3, used, "/"); printf "%s:%s:%s ", substr($1, 7), used[2], $6 }')");
        return seen == expected;
    });
    QCOMPARE(seen, expected);
}

QString randomNode(const QStringList& except)
{
    const QStringList names = without(hosts("n[01-32]"), except);
    QString name = names[QRandomGenerator::global()->bounded(names.size())];
    qInfo("Planted on %s", qPrintable(name));
    return name;
}

QString probeFor(const QStringList& culprits)
{
    return QString("! sinfo -h -N -n %1 -o %t | grep -qv '^dr'").replace("%1", culprits.join(','));
}

QString flakyProbeFor(const QString& culprit)
{
    return probeFor({culprit}) + " || { echo >>scratch/chances; [ $(($(wc -l <scratch/chances) % 3)) = 2 ]; }";
}

void drainAsSomebodyElse()
{
    shell("scontrol update nodename=n05 state=drain reason='DIMM B2: do not resume [ticket 7]'");
}

} // namespace deck::test::lab
