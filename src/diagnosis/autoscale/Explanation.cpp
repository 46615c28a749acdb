#include "diagnosis/autoscale/Explanation.h"

#include "diagnosis/RuleIds.h"
#include "model/BillingHour.h"

namespace deck::autoscale {
namespace {

void checkAutoscaler(const Evidence& evidence, Explanation& explanation)
{
    if (!evidence.log || autoscalerIsRunning(evidence))
        return;
    const AutoscalerLog& log = *evidence.log;
    explanation.findings << Finding{
        rule::notRunning,
        Severity::Warning,
        log.disabled ? Tr::tr("Autoscaling is disabled, so no node is added or retired.")
                     : Tr::tr("The autoscaler has written nothing for %1, although it should run every 5 minutes.")
                           .arg(formatDuration(Seconds(log.last.secsTo(evidence.now)))),
        {},
        {log.disabled ? log.disabled->text
                      : Tr::tr("The log's last line was written at %1.").arg(clockText(log.last, evidence.now))},
        Tr::tr("Check “alces configure autoscaling status”, and that cron is running on the head node.")};
}

} // namespace

bool autoscalerIsRunning(const Evidence& evidence)
{
    return evidence.log && !evidence.log->disabled &&
           Seconds(evidence.log->last.secsTo(evidence.now)) <= 3 * billinghour::checkInterval;
}

Explanation explain(const Evidence& evidence)
{
    Explanation explanation{evidence.now, evidence.isLive};
    checkAutoscaler(evidence, explanation);
    applyIdleRules(evidence, explanation);
    applyGrowthRules(evidence, explanation);
    applyWideJobRules(evidence, explanation);
    for (Finding& finding : explanation.findings)
        finding.figures["subjects"] = static_cast<double>(finding.subjects.size());
    std::ranges::stable_sort(explanation.findings, {}, &Finding::severity);
    std::ranges::stable_sort(explanation.countdowns, {}, &Countdown::goesAt);
    if (evidence.log)
        explanation.notes << Tr::tr("The autoscaler's log runs from %1 to %2.")
                                 .arg(clockText(evidence.log->first, evidence.now),
                                      clockText(evidence.log->last, evidence.now));
    if (evidence.log && evidence.log->isZoneInDoubt)
        explanation.notes << Tr::tr(
            "Launch times in the log are later than their own lines, and were not used. Check the log's time zone.");
    return explanation;
}

QString allIsWell()
{
    return Tr::tr("No node is idle, and ClusterDeck found nothing that would keep a group from growing.");
}

Timeline Explanation::timeline() const
{
    Timeline drawn{
        .now = now, .nowLabel = isLive ? Tr::tr("Now") : Tr::tr("End of the log"), .markLabel = Tr::tr("Goes")};
    for (const Countdown& countdown : countdowns) {
        Timeline::Row row{.label = countdown.node, .mark = countdown.goesAt, .text = countdown.text};
        if (countdown.windowOpens.isValid()) {
            const QDateTime hourBegan = countdown.windowCloses.addSecs(-Seconds(1h).count());
            row.spans = {
                {hourBegan, countdown.windowOpens, Timeline::Role::Background, Tr::tr("Billing hour")},
                {countdown.windowOpens, countdown.windowCloses, Timeline::Role::Highlight, Tr::tr("May be retired")}};
        } else {
            row.spans = {{countdown.idleSince, countdown.goesAt, Timeline::Role::Main, Tr::tr("Idle time")}};
        }
        drawn.rows << row;
    }
    return drawn;
}

} // namespace deck::autoscale
