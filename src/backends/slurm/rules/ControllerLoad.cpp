#include "backends/slurm/rules/ControllerLoad.h"

#include "backends/slurm/SlurmCommands.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

qint64 figureIn(const QString& text, const QString& label)
{
    return QRegularExpression(label + R"(: +(\d+))").match(text).captured(1).toLongLong();
}

QMap<QString, ControllerSample::Use> usesIn(const QString& section)
{
    static const QRegularExpression line(R"(^\s+(\S+) *\( *\d+\) count:(\d+) +ave_time:\d+ +total_time:(\d+))",
                                         QRegularExpression::MultilineOption);
    QMap<QString, ControllerSample::Use> uses;
    for (const auto& match : line.globalMatch(section)) {
        // All accounts that the head node does not know are "nobody".
        uses[match.captured(1)].requests += match.capturedView(2).toLongLong();
        uses[match.captured(1)].time += std::chrono::microseconds(match.capturedView(3).toLongLong());
    }
    return uses;
}

bool isWorthARate(const ControllerSample& sample)
{
    constexpr int busyThreads = 20;
    constexpr qint64 manyRequests = 200;
    QMap<QString, ControllerSample::Use> users = sample.byUser;
    users.remove("root");
    return sample.threads >= busyThreads ||
           std::ranges::any_of(users, [](const auto& use) { return use.requests >= manyRequests; });
}

ControllerSample parseSdiag(const QString& text)
{
    static const QRegularExpression time(R"(sdiag output at .*\((\d+)\))");
    const QString backfill = text.section("Backfilling stats", 1);
    const QString requests = text.section("statistics by message type", 1);
    return {.time = time.match(text).captured(1).toLongLong(),
            .threads = static_cast<int>(figureIn(text, "Server thread count")),
            .unsentMessages = static_cast<int>(figureIn(text, "\nAgent queue size")),
            .unsentRecords = static_cast<int>(figureIn(text, "DBD Agent queue size")),
            .meanCycle = std::chrono::microseconds(figureIn(text.section("Backfilling stats", 0, 0), "Mean cycle")),
            .backfillDepth = static_cast<int>(figureIn(backfill, "Last depth cycle")),
            .backfillQueue = static_cast<int>(figureIn(backfill, "Last queue length")),
            .byUser = usesIn(requests.section("statistics by user", 1)),
            .byRequest = usesIn(requests.section("statistics by user", 0, 0))};
}

Result<QList<ControllerSample>> readControllerLoad(FactSet& facts)
{
    const Disclosure users{.names = {R"(^\s+(?![A-Z_]+ )(?<user>\S+) *\( *\d+\) count:)"}};
    DECK_LET(first, facts.text({"slurm/load", query({"sdiag"}), users}));
    QList<ControllerSample> samples{parseSdiag(first)};
    if (isWorthARate(samples.first())) {
        DECK_LET(second, facts.text({"slurm/load-later", query({"sh", "-c", "sleep 3; exec sdiag"}), users}));
        samples << parseSdiag(second);
    }
    return samples;
}

} // namespace

constexpr Fact<QList<ControllerSample>> controllerLoad{{"controller-load", Cost::Controller}, readControllerLoad};

} // namespace deck::slurm
