#include "backends/gridengine/GridEngineProbeStatus.h"

#include "backends/gridengine/GridEngineAccounting.h"

#include <QRegularExpression>

namespace deck::gridengine {

std::optional<ProbeJobStatus> statusInQueue(const QList<Job>& parts)
{
    if (parts.isEmpty())
        return std::nullopt;
    ProbeJobStatus status;
    for (const Job& part : parts) {
        status.schedulerState = part.schedulerState;
        if (part.state == JobState::Error)
            return ProbeJobStatus{.finished = true, .exitStatus = 1, .schedulerState = part.schedulerState};
        if (part.state == JobState::Running)
            status.runningCores += part.cores * part.taskCount();
    }
    return status;
}

ProbeJobStatus statusInAccounting(const QString& text, qsizetype expected)
{
    static const QRegularExpression line(R"(^(failed|exit_status|ru_wallclock) +(\d+))",
                                         QRegularExpression::MultilineOption);
    ProbeJobStatus status{.exitStatus = 0};
    qsizetype records = 0;
    bool wasStopped = false;
    int failure = 0;
    for (const auto& match : line.globalMatch(text)) {
        const int number = match.capturedView(2).toInt();
        if (match.capturedView(1) == u"ru_wallclock")
            status.runTime = std::max(status.runTime, Seconds(number));
        if (match.capturedView(1) == u"failed")
            failure = number;
        if (match.capturedView(1) != u"exit_status")
            continue;
        ++records;
        if (wasDeleted(failure, number) || failure == failedForLimit)
            wasStopped = true;
        else
            status.exitStatus = std::max({*status.exitStatus, number, failure != 0 ? 1 : 0});
    }
    // A part that was stopped might have failed, had it run on.
    if (wasStopped && status.exitStatus == 0)
        status.exitStatus.reset();
    status.finished = records >= expected;
    status.schedulerState =
        status.finished ? Tr::tr("finished") : Tr::tr("gone from the queue, but not in the accounting");
    return status;
}

} // namespace deck::gridengine
