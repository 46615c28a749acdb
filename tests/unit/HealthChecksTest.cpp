#include "diagnosis/health/Judge.h"
#include "diagnosis/health/SshSampling.h"
#include "support/Findings.h"
#include "support/HealthSamples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

using namespace health;

/// Five similar nodes, swept twice. Something happens to n1 in between.
class HealthChecksTest : public QObject {
    Q_OBJECT

    /// "old => new" replaces text, and any other edit adds a line.
    struct Fault {
        QString check;
        QStringList edits;
    };

    static QString kernel(const QString& line, int second = 499000)
    {
        return QString("+kernel [%1.000000] %2").arg(second).arg(line);
    }

    static QList<Fault> faults()
    {
        const QString crash = "NVRM: Xid (PCI:0000:43:00): 13, pid=7, name=%1, Graphics Exception";
        QList<Fault> all{
            {"unreachable", {"+ => ", "= => ", "done 1000 => ssh: No route to host"}},
            {"login-hangs", {"=done 1000 => =ssh 124"}},
            {"gpu-driver", {"+nvidia 0 => +nvidia Failed to initialize NVML: ", "=nvidia 0 => =nvidia 255"}},
            {"gpu-needs-recovery", {"16, 0, No => 16, [GPU requires reset], No"}},
            {"out-of-memory", {kernel("[  T4242] Out of memory: Killed process 7 (solver)")}},
            {"mount-missing", {"/local rw yes => /local rw no"}},
            {"daemon", {"program slurmd => other", " 1AA2 => "}},
            {"daemon", {"slurmd Ss => slurmd Ts"}},
            {"service-stopped", {"Running => Stopped"}},
            {"munge", {"=munge 0 => =munge 6"}},
            {"munge-key", {"=munge-key 18 => =munge-key 14"}},
            {"clock", {"=done 1000 => =done 2000"}},
            {"time-source", {"Normal => Not synchronised"}},
            {"name-service", {"=lookup 2 => =lookup 137"}},
            {"user-differs", {"+user 1001 => +user 1002"}},
            {"user-differs", {"=user 0 => =user 2"}},
            {"controller-name", {"=controller 0 => =controller 2"}},
            {"service-missing", {"program sssd => other"}},
            {"kernel-version", {"5.14.0-427 => 5.14.0-362"}},
            {"system-version", {"Linux 9.4 => Linux 9.3"}},
            {"hpc-pack-version", {"6.3.8328 => 6.2.7756"}},
            {"memory-taken", {"MemAvailable=500000000 => MemAvailable=9000000"}},
            {"stray-process", {"+processes busy 9 7200 99.8 1001 solver"}},
            {"process-blocked", {"blocked 70 16 => blocked 70 15"}},
            {"process-unkillable", {"0 rsync => 1 rsync"}},
            {"open-files", {"files=9000 => files=999000"}},
            {"nhc", {"+nhc 2026 => +nhc ERROR:  nhc:  Health check failed:  "}},
            {"mount-hangs", {"=space:/home 0 => =space:/home 137"}},
            {"mount-stale",
             {"4096 9000000 5000000 0 0 => stat: '/home': Stale file handle", "=space:/home 0 => =space:/home 1"}},
            {"mount-missing", {"+mounts /home nfs4 shared rw => ", "/home rw yes => /home rw no"}},
            {"mount-missing", {"+mounts /work lustre shared rw => "}},
            {"mount-read-only", {"xfs local rw => xfs local ro"}},
            {"disk-full", {"1000000 600000 => 1000000 100"}},
            {"share-full", {"9000001 5000000 => 9000001 100"}},
            {"inodes-full", {"500000 400000 => 500000 0"}},
            {"raid-degraded", {"+basics degraded=md0 [U_]"}},
            {"tmp-closed", {"1777 => 755"}},
            {"memory-uncorrected", {"ue_count=0 => ue_count=1"}},
            {"memory-corrected", {"ce_count=4 => ce_count=400"}},
            {"memory-retired", {"HardwareCorrupted=0 => HardwareCorrupted=4"}},
            {"memory-size", {"MemTotal=527000000 => MemTotal=510000000"}},
            {"cpu-count", {"cpus=128 => cpus=64"}},
            {"cpu-governor", {"=performance => =powersave"}},
            {"bios-version", {"bios=2.1 => bios=1.8"}},
            {"ib-port-down", {"4:_ACTIVE phys_state=5:_LinkUp => 1:_DOWN phys_state=2:_Polling"}},
            {"ib-no-subnet-manager", {"4:_ACTIVE => 2:_INIT"}},
            {"ib-rate", {"200_Gb => 50_Gb"}},
            {"ib-link-flaps", {"link_downed=1 => link_downed=2"}},
            {"ib-errors", {"symbol_error=3 => symbol_error=300"}},
            {"ib-firmware", {"20.39.1002 => 20.31.1014"}},
            {"ethernet-link-down", {"operstate=up => operstate=down"}},
            {"ethernet-speed", {"speed=25000 => speed=1000"}},
            {"ethernet-mtu", {"mtu=9000 => mtu=1500"}},
            {"ethernet-half-duplex", {"duplex=full => duplex=half"}},
            {"ethernet-link-flaps", {"9000 carrier_down_count=1 => 9000 carrier_down_count=4"}},
            {"ethernet-errors", {"rx_crc_errors=2 => rx_crc_errors=200"}},
            {"bond-degraded", {"mii_status=up => mii_status=down"}},
            {"gpu-hangs", {"+nvidia 0 => ", "=nvidia 0 => =nvidia 137"}},
            {"gpu-driver", {"+nvidia 0 => +nvidia Failed to initialize NVML: ", "=nvidia 0 => =nvidia 18"}},
            {"gpu-lost", {"+nvidia Unable to determine the device handle for GPU6: 0000:C1:00.0: Unknown Error"}},
            {"gpu-missing", {"+nvidia 00000000:1B => "}},
            {"gpu-power-cable", {"=nvidia 0 => =nvidia 8"}},
            {"gpu-inforom", {"=nvidia 0 => =nvidia 14"}},
            {"gpu-ecc", {"16, 0, No => 16, 2, No"}},
            {"gpu-sram", {"sram 00000000:43:00.0, 1 => sram 00000000:43:00.0, 5"}},
            {"gpu-remap-pending", {"No, No => Yes, No"}},
            {"gpu-remap-pending", {"16, 0, No => 16, 0, Yes"}},
            {"gpu-remap-failed", {"No, No => 0, 1"}},
            {"gpu-needs-recovery", {"00.0, [N/A] => 00.0, Drain and Reset"}},
            {"gpu-hot", {"0x0000000000000001 => 0x0000000000000048"}},
            {"gpu-power-brake", {"0x0000000000000001 => 0x0000000000000088"}},
            {"gpu-pcie-width", {"16, 16, 0, No => 8, 16, 0, No"}},
            {"nvlink-down", {"links 24 => links 22"}},
            {"gpu-driver-version", {"550.90.07 => 535.161.08"}},
            {"gpu-firmware", {"92.00.36 => 92.00.19"}},
            {"amd-gpu-ecc", {"+amd 0000:c1:00.0 umc_err_count=ue:_2 umc_err_count=ce:_0"}},
            {"amd-gpu-reset",
             {"+amd 0000:c1:00.0 umc_err_count=ue:_0", kernel("amdgpu 0000:c1:00.0: amdgpu: GPU reset begin!")}},
            {"xid-application xid-repeats", {kernel(crash.arg("a")), kernel(crash.arg("b")), kernel(crash.arg("c"))}},
            // What only looks like a fault.
            {"xid-application", {kernel(crash.arg("a")), kernel(crash.arg("a")), kernel(crash.arg("a"))}},
            {"", {"MemTotal=527000000 => MemTotal=526000000"}},
            {"", {"200_Gb => 400_Gb"}},
            {"", {"program slurmd => other"}},
            {"", {"=munge-key 18 => =munge-key 15"}},
            {"", {"+processes busy 9 30 99.8 1001 solver"}},
            {"", {"+mounts /apps nfs shared ro", "+space:/apps 4096 100 0 100 0", "=space:/apps 0"}},
            {"", {"+nvidia 00000000:1B => ", "+basics confined=yes"}},
            {"", {"symbol_error=3 => symbol_error=30", "ce_count=4 => ce_count=9"}},
            {"", {"boot=first => boot=second", "link_downed=1 => link_downed=2"}},
            {"", {kernel("nfs: server files1 not responding, still trying"), kernel("nfs: server files1 OK")}},
            {"", {kernel("Out of memory: Killed process 7 (solver)", 100)}},
            {"",
             {"+amd 0000:c1:00.0 umc_err_count=ue:_0",
              kernel("amdgpu 0000:c1:00.0: {1}0 uncorrectable hardware errors detected")}}};
        for (const auto& [check, line] : kernelLines)
            all.append({check, {kernel(line)}});
        return all;
    }

    static QString edited(QString text, const QStringList& edits)
    {
        for (const QString& edit : edits) {
            if (!edit.contains(" => "))
                text.insert(text.indexOf("=done"), edit + '\n');
            else if (const QString old = edit.section(" => ", 0, 0); text.contains(old))
                text.replace(old, edit.section(" => ", 1));
            else
                QTest::qFail(qPrintable("No such text: " + old), __FILE__, __LINE__);
        }
        return text;
    }

    /// The edits are made on the first `affected` nodes.
    static QList<NodeHealth> sweepTwice(const QStringList& edits, int affected = 1)
    {
        const QDateTime start = QDateTime::currentDateTimeUtc();
        const QString first = QString(healthyNode) + "=done 1000\n";
        const QString second = edited(first, {"blocked 70 15 => blocked 70 16"});
        QList<NodeHealth> results;
        for (const QDateTime& now : {start, start.addSecs(600)}) {
            Judge judge(allChecks(), std::exchange(results, {}), now);
            Sampling sampling{.take = [&](const health::Sample& sample) { results << judge.judge(sample, now); }};
            QString output = "-: 1000 ssh\n";
            for (const QString& name : hosts("n[1-5]")) {
                sampling.nodes.append(
                    {.name = name, .state = NodeState::Idle, .responding = false, .cores = 128, .gpus = 2});
                const QString text =
                    now == start ? first : edited(second, sampling.nodes.size() <= affected ? edits : QStringList());
                for (const QString& line : text.split('\n'))
                    output += name + ": " + line + '\n';
            }
            SampleStream stream(sampling, {.daemon = "slurmd", .daemonPort = 6818, .user = "dora"});
            stream.read(output.toUtf8(), 1s);
            stream.finish();
            compareWithPeers(results, {}, allChecks());
        }
        return results;
    }

private Q_SLOTS:
    void everyCheckPassesOnAHealthyNode()
    {
        const QList<NodeHealth> withNvidia = sweepTwice({});
        const QList<NodeHealth> withAmd = sweepTwice({"+amd 0000:c1:00.0 umc_err_count=ue:_0"});
        QCOMPARE(digest(findingsOf(withNvidia, allChecks(), {})), "");
        QCOMPARE(gapsOf(withNvidia), QStringList());
        for (const Check& check : allChecks())
            QVERIFY2((check.key.startsWith("amd") ? withAmd : withNvidia).first().outcomeOf(check.key) ==
                         Outcome::Passed,
                     qPrintable(check.key));
    }

    void findsNoFaultOnARealGpu()
    {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        Judge judge(allChecks(), {}, now);
        QList<NodeHealth> results;
        Sampling sampling{.take = [&](const health::Sample& sample) { results << judge.judge(sample, now); }};
        sampling.nodes = {{.name = "n1", .state = NodeState::Idle, .gpus = 1}};
        QString output = "-: 1000 ssh\n";
        for (const QString& line : (QString(busyH200) + "=kernel 0\n=done 1000").split('\n'))
            output += "n1: " + line + '\n';
        SampleStream stream(sampling, {});
        stream.read(output.toUtf8(), 1s);
        stream.finish();
        QCOMPARE(digest(findingsOf(results, allChecks(), {})), "");
        for (const char* key : {"gpu-driver", "gpu-ecc", "gpu-sram", "gpu-remap-pending", "gpu-remap-failed",
                                "gpu-needs-recovery", "gpu-hot", "gpu-power-brake"})
            QVERIFY2(results.first().outcomeOf(key) == Outcome::Passed, key);
    }

    void everyCheckHasAFaultHereAndARemedy()
    {
        QStringList tested;
        for (const Fault& fault : faults())
            tested += fault.check.split(' ');
        QCOMPARE_GE(allChecks().size(), 45);
        for (const Check& check : allChecks())
            QVERIFY2(tested.contains(check.key) && !check.remedy.isEmpty(), qPrintable(check.key));
    }

    void aFaultFailsItsOwnCheckOnItsOwnNode_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QStringList>("edits");
        for (const Fault& fault : faults())
            QTest::newRow(qPrintable(fault.check + ": " + fault.edits.join("; "))) << fault.check << fault.edits;
    }

    void aFaultFailsItsOwnCheckOnItsOwnNode()
    {
        QFETCH(const QString, check);
        QFETCH(const QStringList, edits);
        QStringList found = digest(findingsOf(sweepTwice(edits), allChecks(), {})).split("; ");
        found.sort();
        QCOMPARE(found.join(' '), check.isEmpty() ? "" : check.split(' ').join(" n1 ") + " n1");
    }

    void aFaultOnMostNodesIsOneFindingAboutWhatTheyShare()
    {
        const QList<Node> nodes{{.name = "n1", .state = NodeState::Idle}};
        const QStringList edits{"=munge-key 18 => =munge-key 14"};
        QCOMPARE(findingsOf(sweepTwice(edits, 2), allChecks(), nodes).value(0).next.tool, Tool::Offline);
        const QList<Finding> findings = findingsOf(sweepTwice(edits, 4), allChecks(), nodes);
        QCOMPARE(digest(findings), "munge-key n1 n2 n3 n4");
        VERIFY_CONTAINS(findings.first().advice, "what they share");
        QCOMPARE(findings.first().next.tool, Tool::None);
    }

    void withoutAClearMajorityNoNodeIsOdd()
    {
        QCOMPARE(sweepTwice({"5.14.0-427 => 5.14.0-362"}, 2).first().worst(), Outcome::Note);
    }

    void aLinkThatHasFallenOnAllNodesIsStillFound()
    {
        const QList<Finding> findings = findingsOf(sweepTwice({"200_Gb => 50_Gb"}, 5), allChecks(), {});
        QCOMPARE(digest(findings), "ib-rate n1 n2 n3 n4 n5");
        VERIFY_CONTAINS(findings.first().advice, "what they share");
    }

    void anErrorOfTheBootBeforeIsHistory()
    {
        QCOMPARE(sweepTwice({kernel("[Hardware Error]: event severity: fatal", 1), "uptime=500000 => uptime=600"})
                     .first()
                     .worst(),
                 Outcome::Note);
    }

    void whatCannotBeReadIsNotHealthy()
    {
        const NodeHealth result = sweepTwice({"=kernel 0 => =kernel 1"}).first();
        QCOMPARE(result.outcomeOf("xid-reset"), Outcome::Unknown);
        VERIFY_CONTAINS(result.gaps.join(' '), "may not read the kernel's log");
        QCOMPARE(sweepTwice({"16, 0, No => 16, [Unknown Error], No"}).first().outcomeOf("gpu-ecc"), Outcome::Unknown);
        QCOMPARE(sweepTwice({"+nvidia => ", "=nvidia => "}).first().outcomeOf("gpu-driver"), Outcome::Unknown);
    }

    void aSnapshotKeepsNoNameOfAProgram()
    {
        QString output = "n1: Welcome, solver\nn1: +processes busy 9 7200 99.8 1001 solver\nn1: +nhc Health check "
                         "failed:  check_ps: solver\n";
        for (const KernelLine& known : kernelLines)
            output += "n1: " + kernel(known.line) + '\n';
        const QString kept = withoutProgramNames(output);
        QVERIFY2(!kept.contains("solver"), qPrintable(kept));
        VERIFY_CONTAINS(kept, "119, pid=7, name=hidden, Timeout");
    }
};

DECK_SUITE(HealthChecksTest);

} // namespace deck::test

#include "HealthChecksTest.moc"
