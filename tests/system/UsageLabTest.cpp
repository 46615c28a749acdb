#include "base/Utc.h"
#include "support/Lab.h"

#include <QJsonArray>

namespace deck::test {

/// Efficiency, GPU-hours and GPU holders against Slurm's own tools.
class UsageLabTest : public QObject {
    Q_OBJECT

    static QJsonObject rowNamed(const Reply& reply, const char* key, const QString& name)
    {
        for (const QJsonValue row : reply[key].toArray()) {
            if (row["name"] == name)
                return row.toObject();
        }
        return {};
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        m_cli = lab::connectedCli();
        lab::resetSite();
    }

    void figuresEqualThoseOfSacctAndSreport()
    {
        const QString work = "timeout 4 perl -e '$x = q(x) x 100e6; 1 while 1'; true";
        const QStringList jobs{lab::submit("-c 2 --mem 1G -t 10 --gres gpu:2", work),
                               lab::submit("-N 2 -n 2 --mem 500 -t 5 --gpus 3", "srun " + work)};
        lab::shell("until [ -z \"$(squeue -h)\" ]; do sleep 0.1; done");
        lab::ageAccounting();

        // The script and its srun run at the same time, so their peaks add up.
        const Reply reply = m_cli->json({"efficiency", "-c", "lab", "--by", "job", "--from", "2d"});
        for (const QString& job : jobs) {
            const QStringList sacct =
                lab::shell("sacct -n -P --noconvert -o "
                           "TotalCPU,CPUTimeRaw,AllocTRES,TRESUsageInTot,ElapsedRaw,TimelimitRaw -j " +
                           job + R"sh( | awk -F '|' '
            function memory(list) { sub(/.*,mem=/, "", list); return list + 0 }
            NR == 1 { split($1, t, ":"); cpu = (t[1] * 60 + t[2]) / $2; given = memory($3); time = $5 / $6 / 60 }
            { peak += memory($4) }
            END { print 100 * cpu, 100 * peak / 2 ^ 20 / given, 100 * time }')sh")
                    .split(' ');
            const QJsonObject ours = rowNamed(reply, "efficiency", job);
            QVERIFY2(sacct.value(0).toDouble() > 0 && sacct.value(1).toDouble() > 0, qPrintable(sacct.join(' ')));
            QVERIFY(std::abs(ours["cpu_percent"].toDouble() - sacct[0].toDouble()) < 0.05);
            QVERIFY(std::abs(ours["memory_percent"].toDouble() - sacct[1].toDouble()) < 0.1);
            QVERIFY(std::abs(ours["time_percent"].toDouble() - sacct[2].toDouble()) < 0.001);
            QVERIFY(ours["gpu_percent"].isNull());
        }

        // Whole hours, since sreport knows no others.
        const qint64 hour = QDateTime::currentSecsSinceEpoch() / 3600;
        const QString from = QDateTime::fromSecsSinceEpoch((hour - 26) * 3600, utcZone).toString("yyyy-MM-ddTHH:mm");
        const QString until = QDateTime::fromSecsSinceEpoch((hour - 22) * 3600, utcZone).toString("yyyy-MM-ddTHH:mm");
        const auto figures = [&](const QString& kind) {
            return m_cli
                ->json({"report", "run", kind, "-c", "lab", "--from", from, "--to", until, "--time-zone", "UTC", "-o",
                        m_cli->folder.filePath("r.csv")})["figures"]
                .toObject();
        };
        const QJsonObject used = figures("usage");
        const QString ours = QString("%1 %2")
                                 .arg(qRound(used["core_hours"].toDouble() * 3600))
                                 .arg(qRound(used["gpu_hours"].toDouble() * 3600));
        QVERIFY(used["gpu_hours"].toDouble() > 0);
        QString reported;
        eventually([&] {
            reported =
                lab::shell(QString("export TZ=UTC; sacctmgr -i rollup %1 %2 >/dev/null; sreport -n -P -t seconds -T "
                                   "cpu,gres/gpu cluster utilization start=%1 end=%2 format=allocated | xargs")
                               .arg(from, until));
            return reported == ours;
        });
        QCOMPARE(ours, reported);

        // ClusterDeck was not there yesterday.
        const QJsonObject utilization = figures("utilization");
        QCOMPARE(utilization["core_hours"].toDouble(), used["core_hours"].toDouble());
        QCOMPARE(utilization["utilization"].toDouble(), 100 * used["core_hours"].toDouble() / (32 * 4));
        QCOMPARE(figures("availability")["availability"].toDouble(), 100);
        QCOMPARE(m_cli->json({"jobs", "-c", "lab", "--from", "2d", "--filter", "gpus>2 job=" + jobs.join(',')})
                     .column("jobs", "id"),
                 jobs.mid(1));
    }

    void namesTheHolderOfEachGpuAndSamplesRunningJobs()
    {
        const QString first =
            lab::startJob("-w z3 --gres gpu:a100:1 --mem 2G", "perl -e '$x = q(x) x 100e6; sleep 3000'");
        const QString array = lab::startJob("-w z3 -a 5 --gpus 2");
        QStringList holders;
        for (const QJsonValue gpu : m_cli->json({"gpus", "-c", "lab", "z3"})["gpus"].toArray())
            holders << QString("%1 %2 %3")
                           .arg(gpu["index"].toInt())
                           .arg(gpu["type"].toString(), gpu["job"].toString("free"));
        QCOMPARE(holders,
                 QStringList({"0 a100 " + first, "1 a100 " + array + "_5", "2 a100 " + array + "_5", "3 a100 free"}));

        const Reply accounts = m_cli->json({"accounts", "-c", "lab", "--filter", "gpus=3"});
        QCOMPARE(accounts.column("accounts", "account").join(' '), "root research research");
        QVERIFY(eventually([&] {
            return rowNamed(m_cli->json({"efficiency", "-c", "lab", "--running", "--by", "job"}), "efficiency",
                            first)["peak_memory_mib"]
                       .toInt() > 90;
        }));

        m_cli->json(lab::addArguments("bob", "bob"));
        const Reply ordinary = m_cli->json({"efficiency", "-c", "bob", "--running", "--by", "job"});
        QVERIFY(rowNamed(ordinary, "efficiency", first)["cpu_percent"].isNull());
        VERIFY_CONTAINS(ordinary.strings("notes").join(' '), "sstat gave no figures");
        QCOMPARE(m_cli->json({"settings", "-c", "bob"})["settings"]["GresTypes"].toString(), "gpu");
    }
};

DECK_SUITE(UsageLabTest);

} // namespace deck::test

#include "UsageLabTest.moc"
