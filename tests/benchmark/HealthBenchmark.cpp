#include "diagnosis/health/Judge.h"
#include "diagnosis/health/SshSampling.h"
#include "support/HealthSamples.h"
#include "support/Lab.h"
#include "support/Suite.h"
#include "support/Timing.h"

#include <QFile>

namespace deck::test {

/// docs/performance.md says how to run it.
class HealthBenchmark : public QObject {
    Q_OBJECT

    static bool hasManyNodes() { return lab::isUp() && QFile::exists(lab::file("containers/z200")); }

    static void compareWithClush(const char* name)
    {
        const int runs = qEnvironmentVariable("RUNS", "7").toInt();
        const std::unique_ptr<Cli> cli = lab::connectedCli();
        const QString script = lab::file("home/root/read-node.sh");
        writeFile(script, health::nodeScript().toUtf8());
        const QString bareLine =
            R"({ echo "credential=$(munge -n) user=alice controller=head"; cat read-node.sh; } | clush -f 64 -t 5 -u 60 -w 'z[1-200]' sh -s >/dev/null 2>&1)";
        QList<double> bare;
        QList<double> withClush;
        QList<double> withSsh;
        while (bare.size() < runs) {
            bare << millisecondsOf([&] { lab::shell(bareLine); });
            withClush << millisecondsOf([&] { cli->json({"health", "-c", "lab"}); }) / bare.last();
            withSsh << millisecondsOf([&] { cli->json({"health", "-c", "lab", "--no-clush"}); }) / bare.last();
        }
        qInfo("%s: clush alone %.0f ms; health %.2f times that, and %.2f with plain ssh", name, median(bare),
              median(withClush), median(withSsh));
    }

private Q_SLOTS:
    void judging()
    {
        constexpr int nodes = 10'000;
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const QList<health::Check> checks = health::allChecks();
        health::Judge judge(checks, {}, now);
        QList<health::NodeHealth> results;
        health::Sampling sampling{.take = [&](const health::Sample& sample) { results << judge.judge(sample, now); }};
        QByteArray output = "-: 1000 clush\n";
        for (int number = 0; number < nodes; ++number) {
            sampling.nodes.append(
                {.name = QString("n%1").arg(number), .state = NodeState::Idle, .cores = 128, .gpus = 2});
            QByteArray text =
                QByteArray(healthyNode).replace("527000000", QByteArray::number(527'000'000 + number)) + "=done 1000";
            if (number % 100 == 0)
                text.replace("200_Gb", "50_Gb").replace("ue_count=0", "ue_count=1");
            for (const QByteArray& line : text.split('\n'))
                output += sampling.nodes.last().name.toUtf8() + ": " + line + '\n';
        }

        QList<Finding> findings;
        const double time = millisecondsOf([&] {
            health::SampleStream stream(sampling, {.daemon = "slurmd", .daemonPort = 6818});
            stream.read(output, 1s);
            health::compareWithPeers(results, {}, checks);
            findings = health::findingsOf(results, checks, sampling.nodes);
        });
        QCOMPARE(results.size(), nodes);
        QCOMPARE(findings.size(), 2);
        qInfo("Judging %d nodes, %lld MB of output: %.0f ms; peak %.0f MB", nodes, output.size() / 1'000'000, time,
              procValue("self/status", "VmHWM") * 1024 / 1e6);
    }

    void sweeping()
    {
        SKIP_UNLESS(hasManyNodes(), "It needs the lab of tests/lab/scenes/many-nodes.sh.");
        compareWithClush("200 hosts");
    }

    void sweepingWithDeadHosts()
    {
        SKIP_UNLESS(hasManyNodes(), "It needs the lab of tests/lab/scenes/many-nodes.sh.");
        const QString forTen = "for host in z{1..200..20}; do ip link set $host %1; done";
        lab::shell(forTen.arg("down"));
        compareWithClush("10 of them dead");
        lab::shell(forTen.arg("up"));
    }
};

DECK_SUITE(HealthBenchmark);

} // namespace deck::test

#include "HealthBenchmark.moc"
