#include "support/Cli.h"
#include "support/Lab.h"

#include "scaling/sizing/Advice.h"

#include <QElapsedTimer>

namespace deck::test {

class SizingBenchmark : public QObject {
    Q_OBJECT

    /// Seconds from each power-up to its power-down, summed.
    static qint64 nodeSecondsIn(const QString& powerLog)
    {
        qint64 total = 0;
        for (const QString& line : powerLog.split('\n'))
            total += line.section(' ', 0, 0).toLongLong() * (line.contains(" on ") ? -1 : 1);
        return total;
    }

private Q_SLOTS:
    void speed()
    {
        QRandomGenerator random(1);
        QList<FinishedJob> jobs;
        const QDateTime start = QDateTime::currentDateTimeUtc().addDays(-30);
        while (jobs.size() < 100'000) {
            const QDateTime time =
                start.addDays(random.bounded(30)).addSecs(random.bounded(43'200) + random.bounded(43'200));
            jobs.append({.cores = 1 << random.bounded(9),
                         .nodeCount = 1,
                         .submitted = time,
                         .eligible = time,
                         .started = time,
                         .ended = time.addSecs(random.bounded(60, 4 * 3600))});
        }
        const sizing::Question question{.today = {0, 500, 10min},
                                        .minimums = {0, 20, 100, 200, 300},
                                        .maximums = {400, 600, 800, 1000, 1500},
                                        .idleTimes = {1min, 10min, 30min, 1h}};
        for (int run = 0; run < 5; ++run) {
            QElapsedTimer timer;
            timer.start();
            const sizing::Advice advice =
                must(sizing::advise(sizing::workloadOf(jobs, {.coresPerNode = 64}), question, {}));
            qInfo("%lld candidates over %lld jobs: %lld ms", advice.candidates.size(), jobs.size(), timer.elapsed());
        }
    }

    /// Takes about eight minutes, on a lab whose partition "cloud" has run no job yet.
    void accuracy()
    {
        REQUIRE_LAB();
        lab::reset();
        QRandomGenerator random(qEnvironmentVariableIntValue("SEED"));
        const QString log = lab::file("slurm/power.log");
        lab::shell(": >" + log + "; echo 5 >" + lab::file("slurm/boot-time"));
        for (int burst = 0; burst < 5; ++burst) {
            QString script;
            for (int count = random.bounded(2, 7); count > 0; --count)
                script += QString("sbatch -p cloud -o /dev/null -n %1 --wrap 'sleep %2'; sleep %3;")
                              .arg(1 << random.bounded(1, 5))
                              .arg(random.bounded(10, 60))
                              .arg(random.bounded(4));
            lab::shell(script + QString("sleep %1").arg(random.bounded(40, 100)));
        }
        while (!lab::shell("squeue -h; sinfo -h -p cloud -o %N").isEmpty())
            QTest::qWait(1000);

        // The boot's 5 s, and on average half of the 30 s in which Slurm 22.05 looks for nodes that are ready.
        const Cli cli;
        cli.json(lab::addArguments("lab"));
        const Reply advice = cli.json({"autoscale", "advise", "-c", "lab", "--boot-time", "20s"});
        const double predicted = advice["today"]["node_seconds"].toDouble();
        const auto real = static_cast<double>(nodeSecondsIn(lab::shell("cat " + log)));
        qInfo("%d jobs. Node-seconds: %.0f predicted, %.0f real, %+.1f%%", advice["history"]["jobs"].toInt(), predicted,
              real, (predicted / real - 1) * 100);
    }
};

DECK_SUITE(SizingBenchmark);

} // namespace deck::test

#include "SizingBenchmark.moc"
