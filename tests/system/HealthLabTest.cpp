#include "base/HostList.h"
#include "support/Cli.h"
#include "support/HealthSamples.h"
#include "support/Lab.h"

#include <QFile>

namespace deck::test {

/// Health checks over real ssh, on the nodes of tests/lab/scenes/faulty-nodes.sh.
class HealthLabTest : public QObject {
    Q_OBJECT

    /// "check nodes" for each finding, sorted. The machine's own disk is that of every node, and may be full.
    static QStringList foundIn(const Reply& reply)
    {
        QStringList found;
        for (const QJsonValue finding : reply["findings"].toArray()) {
            if (!finding["summary"].toString().endsWith("(/)."))
                found << finding["rule"].toString().section('.', 1) + ' ' +
                             foldHostList(finding["subjects"].toVariant().toStringList());
        }
        found.sort();
        return found;
    }

    Reply health(const QStringList& arguments, int status = 0) const
    {
        return m_cli->json(QStringList{"health", "-c", "lab"} + arguments, status);
    }

    /// Each host's files, and its processes apart from this login and the waiting of the lab's own.
    static QString traces()
    {
        return lab::shell(R"(for host in head z1 z5 z6 z10; do
            ssh -n $host 'find /tmp /dev/shm /run /var/spool /etc ~ -xdev -type f ! -path "*/slurmctld/*" ! -path "*/mariadb/*"
                ps -eo stat=,comm= | grep -v "^Z\|sshd\| ssh\| ps\| grep\| bash\| sort\| sed"| sed "s/^\(D\)\S*/\1/; s/^[^D]\S*/-/"' | sort
            done | tr -s ' ')");
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase()
    {
        SKIP_UNLESS(lab::isUp() && QFile::exists(lab::file("containers/z12")),
                    "Its lab is not up. Start it with: tests/lab/lab --name test incident "
                    "$PWD/tests/lab/scenes/faulty-nodes.sh");
    }

    void init() { m_cli = lab::connectedCli(); }

    void namesThePlantedFaultsAndLeavesNothingBehind_data()
    {
        QTest::addColumn<QString>("carrier");
        QTest::newRow("clush") << "clush";
        QTest::newRow("ssh") << "ssh";
    }

    void namesThePlantedFaultsAndLeavesNothingBehind()
    {
        QFETCH(const QString, carrier);
        m_cli->json({"cluster", "edit", "lab", "--read-only"});
        const QStringList before = traces().split('\n');
        const Reply reply = health(carrier == "ssh" ? QStringList{"--no-clush"} : QStringList());
        QCOMPARE(reply["reached_by"], carrier);
        QCOMPARE(foundIn(reply).join(", "),
                 "clock z4, controller-name z7, daemon z1, disk-full z1, gpu-ecc z3, gpu-hangs z5, gpu-hot z6, "
                 "gpu-lost z1, gpu-pcie-width z4, ib-rate z7, inodes-full z2, "
                 "memory-size z7, memory-uncorrected z8, mount-hangs z5, mount-missing z4, mount-read-only z3, "
                 "mount-stale z6, munge z2, munge-key z3, nhc z8, out-of-memory z8, "
                 "process-unkillable z5, tmp-closed z2, unreachable z9, user-differs z6, xid-reset z2");
        // However often it is swept, the mount that hangs holds one probe.
        QStringList expected = before;
        expected.removeAll("D stat");
        QStringList after;
        QVERIFY2(eventually([&] {
                     after = traces().split('\n');
                     return after.removeAll("D stat") == 1 && after == expected;
                 }),
                 qPrintable(without(after, expected).join('\n')));
    }

    void judgesCountersByTheirRise()
    {
        const QString counter = "/sys/class/infiniband/mlx5_0/ports/1/counters/symbol_error";
        const QStringList healthy{"z[10-12]"};
        lab::shell("ssh z10 'echo 5000 >" + counter + "'");
        const auto reset = qScopeGuard([&] { lab::shell("ssh z10 'echo 0 >" + counter + "'"); });
        const Reply first = health(healthy);
        QCOMPARE(foundIn(first), QStringList());
        QCOMPARE(first["nodes"][0]["not_checked"], QJsonArray{"ib-errors"});
        QCOMPARE(health(healthy)["complete"], true);
        lab::shell("ssh z10 'echo 6000 >" + counter + "'");
        QCOMPARE(foundIn(health(healthy)), {"ib-errors z10"});
        QCOMPARE(foundIn(health({"--last"})), {"ib-errors z10"});
    }

    void theScriptPassesOnEveryKnownLineOfTheKernel()
    {
        QByteArray lines;
        QStringList expected;
        for (const auto& [check, line] : kernelLines) {
            // The node mounts neither kind of share.
            if (*check != '\0' && !QByteArray(check).endsWith("-server")) {
                lines += QByteArray("[99999999.000000] ") + line + '\n';
                expected << QString(check) + " z11";
            }
        }
        lines += QByteArray("[99999999.000000] Memory cgroup out of memory: Killed process 7 (flood)\n").repeated(500);
        lab::shell(
            "echo " + QString::fromLatin1(qCompress(lines).mid(4).toBase64()) +
            " | base64 -d | python3 -c 'import sys, zlib; "
            "sys.stdout.buffer.write(zlib.decompress(sys.stdin.buffer.read()))' | ssh z11 'cat >/var/log/kernel'");
        const auto reset = qScopeGuard([] { lab::shell("ssh z11 ': >/var/log/kernel'"); });
        expected.sort();
        expected.removeDuplicates();
        QCOMPARE(foundIn(health({"z11"})), expected);
    }

    void anAccountThatCannotLogInBlamesNoNode()
    {
        m_cli->json(lab::addArguments("plain", "bob") + QStringList{"--scheduler", "slurm"});
        const Reply reply = m_cli->json({"health", "-c", "plain", "z[10-12]"}, 1);
        QCOMPARE(foundIn(reply), QStringList());
        QCOMPARE(reply.column("nodes", "outcome").join(' '), "unknown unknown unknown");
    }

    void aDiagnosisChecksItsSuspects()
    {
        lab::shell("scontrol update nodename=z8 state=drain reason='NHC: check_hw_mcelog: errors'");
        const auto reset = qScopeGuard([] { lab::shell("scontrol update nodename=z8 state=resume"); });
        const QStringList found = foundIn(m_cli->json({"diagnose", "-c", "lab"}));
        QVERIFY2(found.contains("memory-uncorrected z8"), qPrintable(found.join('\n')));
        const QString file = m_cli->folder.filePath("snapshot.json.gz");
        m_cli->json({"snapshot", "-c", "lab", "--output", file});
        QVERIFY(foundIn(m_cli->json({"diagnose", "--snapshot", file})).contains("memory-uncorrected z8"));
    }

    void runsTheSitesOwnCheck()
    {
        m_cli->json({"check", "add", "-c", "lab", "scratch", "--command", "findmnt -no OPTIONS /mnt/scratch",
                     "--expect", "rw,"});
        const Reply reply = m_cli->json({"check", "run", "-c", "lab", "scratch", "z[3-4,10]", "--yes"});
        QCOMPARE(foundIn(reply), {"site-check z[3-4]"});
        QVERIFY(reply["operation"].isString());
    }
};

DECK_SUITE(HealthLabTest);

} // namespace deck::test

#include "HealthLabTest.moc"
