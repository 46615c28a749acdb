#include "scaling/sizing/Advice.h"

#include "base/Text.h"

#include <set>

namespace deck::sizing {
namespace {

constexpr qsizetype mostCandidates = 2000;

/// The number of nodes that is enough for this share of the time.
int demandQuantile(const QList<Level>& demand, double share)
{
    QMap<int, Seconds> timeAt;
    for (qsizetype index = 0; index + 1 < demand.size(); ++index)
        timeAt[demand[index].nodes] += demand[index + 1].from - demand[index].from;
    Seconds left = std::chrono::duration_cast<Seconds>((demand.last().from - demand.first().from) * share);
    for (const auto& [nodes, time] : timeAt.asKeyValueRange()) {
        if (left -= time; left <= 0s)
            return nodes;
    }
    return timeAt.lastKey();
}

template <typename Value>
std::set<Value> givenOr(const QList<Value>& given, const std::set<Value>& otherwise)
{
    return given.isEmpty() ? otherwise : std::set(given.begin(), given.end());
}

QList<ScalingPolicy> policiesToTry(const Workload& workload, const Question& question)
{
    const QList<Level> demand = demandOverTime(workload);
    const ScalingPolicy& today = question.today;
    const int least = std::max(workload.largestJob(), demandQuantile(demand, 0.5));
    // Jobs do not pack perfectly, so the peak of the demand is not always enough.
    const int most = std::max(least, demandQuantile(demand, 1) * 9 / 8);
    std::set<int> maximums{today.maximum};
    for (const double share : {0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1.0})
        maximums.insert(least + qRound((most - least) * share));
    const std::set<int> minimums{0,
                                 1,
                                 today.minimum,
                                 demandQuantile(demand, 0.25),
                                 demandQuantile(demand, 0.5),
                                 demandQuantile(demand, 0.75),
                                 demandQuantile(demand, 0.9)};
    const std::set<Seconds> tried = givenOr(question.idleTimes, {1min, 10min, 30min, 1h});
    std::set<std::optional<Seconds>> idleTimes(tried.begin(), tried.end());
    if (question.idleTimes.isEmpty() || !today.idleTime)
        idleTimes.insert(today.idleTime);

    QList<ScalingPolicy> policies;
    for (const int minimum : givenOr(question.minimums, minimums)) {
        for (const int maximum : givenOr(question.maximums, maximums)) {
            for (const std::optional<Seconds>& idleTime : idleTimes) {
                if (minimum <= maximum && maximum > 0)
                    policies.append({minimum, maximum, idleTime});
            }
        }
    }
    return policies;
}

bool meetsGoal(const Candidate& candidate, const Question& question)
{
    return question.budget ? candidate.cost <= *question.budget : candidate.prediction.wait95 <= question.waitTarget;
}

/// Of those that miss the goal, the nearest to it is best. Among equals, nothing needs to change.
Candidate bestOf(const QList<Candidate>& candidates, const Question& question)
{
    return std::ranges::min(candidates, {}, [&](const Candidate& candidate) {
        const Prediction& prediction = candidate.prediction;
        const bool meets = meetsGoal(candidate, question);
        const bool costComesFirst = meets != question.budget.has_value();
        const Seconds first = costComesFirst ? prediction.billedTime : prediction.wait95;
        const Seconds second = costComesFirst ? prediction.wait95 : prediction.billedTime;
        return std::tuple(prediction.jobsLeftOut, !candidate.isUsable, !meets, first, second,
                          prediction.policy != question.today, prediction.policy.maximum);
    });
}

QString summaryOf(const Advice& advice, const Question& question)
{
    const QString best = advice.describe(advice.recommended);
    if (question.budget) {
        return (advice.meetsGoal ? Tr::tr("The fastest setting within a budget of %1 is: %2.")
                                 : Tr::tr("No setting stays within a budget of %1. The cheapest is: %2."))
            .arg(advice.costText(*question.budget), best);
    }
    return (advice.meetsGoal ? Tr::tr("The cheapest setting that keeps the wait within %1 is: %2.")
                             : Tr::tr("No setting keeps the wait within %1. The fastest is: %2."))
        .arg(formatDuration(question.waitTarget), best);
}

QStringList warningsOf(const Advice& advice, const Workload& workload, const Question& question)
{
    QStringList warnings;
    const auto warnOfSize = [&](const Candidate& candidate, const QString& text) {
        if (const Prediction& prediction = candidate.prediction; prediction.jobsLeftOut > 0)
            warnings << text.arg(nodeCount(workload.largestJob()))
                            .arg(prediction.policy.maximum)
                            .arg(prediction.jobsLeftOut);
    };
    warnOfSize(advice.today, Tr::tr("The largest job needs %1 and cannot fit in the current maximum of %2. The figures "
                                    "for the current settings leave out the jobs that do not fit (%3)."));
    if (advice.recommended.prediction.policy != question.today)
        warnOfSize(advice.recommended,
                   Tr::tr("The largest job needs %1 and cannot fit in the recommended maximum of %2. The figures for "
                          "the recommendation leave out the jobs that do not fit (%3)."));
    if (advice.period != costPeriod)
        warnings << Tr::tr("The history covers only %1, which is too little for a monthly figure or a firm "
                           "recommendation. The costs shown are for that period only.")
                        .arg(advice.periodText());
    else if (workload.span() < 7 * 24h)
        warnings << Tr::tr("The history covers less than a week, so the costs for 30 days are a rough guess.");

    QList<Candidate> unbound = advice.candidates;
    for (Candidate& candidate : unbound)
        candidate.isUsable = true;
    if (const Candidate best = bestOf(unbound, question);
        !question.today.idleTime && best.prediction.policy.idleTime && best.cost < advice.recommended.cost * 0.95)
        warnings << Tr::tr(
                        "This autoscaler has no idle timeout. An autoscaler with an idle timeout would cost less: %1.")
                        .arg(advice.describe(best));
    return warnings;
}

QStringList assumptionsOf(const Workload& workload, const Question& question)
{
    QStringList lines{
        Tr::tr("Every node has %1, and can start its first job %2 after the node is requested. Memory, GPUs and "
               "licences are not modelled.")
            .arg(coreCount(workload.coresPerNode))
            .arg(formatDuration(question.model.bootTime)),
        question.model.billing == Billing::Hourly ? Tr::tr("Each started hour of a node is billed in full.")
                                                  : Tr::tr("Nodes are billed by the second, for at least a minute."),
        Tr::tr("Jobs start in the order in which they became eligible, without backfill or limits, and run as long as "
               "they really did. A job that spans several nodes takes whole nodes."),
        Tr::tr("The group never shrinks below its minimum. More nodes are launched as soon as a job needs them.")};
    if (workload.neverRan > 0)
        lines << Tr::tr("%Ln job(s) never ran, and count(s) as no demand.", nullptr, workload.neverRan);
    if (workload.ranElsewhere > 0)
        lines << Tr::tr("%Ln job(s) ran on nodes outside the group, and count(s) as no demand.", nullptr,
                        workload.ranElsewhere);
    return lines;
}

} // namespace

QString Advice::costText(double cost) const
{
    if (isPriced)
        return Tr::tr("%1 for %2").arg(formatMoney(cost, currency), periodText());
    return Tr::tr("%1 node-hours for %2").arg(QLocale().toString(cost, 'f', cost < 10 ? 1 : 0), periodText());
}

QString Advice::periodText() const
{
    return period == costPeriod ? Tr::tr("30 days") : formatDuration(period);
}

QString Advice::describe(const Candidate& candidate) const
{
    return Tr::tr("%1 (%2; 95% of jobs wait at most %3)")
        .arg(deck::describe(candidate.prediction.policy), costText(candidate.cost),
             formatDuration(candidate.prediction.wait95));
}

Candidate evaluate(const Workload& workload, const Question& question, const ScalingPolicy& policy)
{
    using Hours = std::chrono::duration<double, std::ratio<3600>>;
    const Prediction prediction = replay(workload, question.model, policy);
    double hours = Hours(prediction.billedTime).count();
    // The nodes of a replay may outlast the history, but cannot be up for more than the whole month.
    if (workload.span() >= leastHistoryForMonth)
        hours = std::min(hours * (Hours(costPeriod) / workload.span()), Hours(costPeriod).count() * policy.maximum);
    return {prediction, hours * question.price.value_or(1),
            prediction.jobsLeftOut == 0 && policy.idleTime.has_value() == question.today.idleTime.has_value()};
}

Result<Advice> advise(const Workload& workload, const Question& question, const Stop& stop)
{
    if (workload.jobs.empty())
        return fail(ErrorKind::Failed, Tr::tr("The history has no finished job that this group could have run."),
                    Tr::tr("Try more days, or other queues. Without accounting, jobs are recorded only while the "
                           "console is open."));
    const QList<ScalingPolicy> policies = policiesToTry(workload, question);
    if (policies.isEmpty() || policies.size() > mostCandidates)
        return fail(ErrorKind::BadInput, Tr::tr("These values give %L1 settings to compare.").arg(policies.size()),
                    Tr::tr("Choose values that give 1 to %L1 settings. In each setting, the maximum must be above zero "
                           "and no lower than the minimum.")
                        .arg(mostCandidates));

    const bool isMonthly = workload.span() >= leastHistoryForMonth;
    if (question.budget && !isMonthly)
        return fail(ErrorKind::Failed,
                    Tr::tr("The history covers only %1, which is too little to judge a budget for 30 days.")
                        .arg(formatDuration(workload.span())),
                    Tr::tr("Use a target for the wait, or try again when there is a day of history."));
    Advice advice{.today = evaluate(workload, question, question.today),
                  .isPriced = question.price.has_value(),
                  .currency = question.currency,
                  .period = isMonthly ? costPeriod : workload.span()};
    for (const ScalingPolicy& policy : policies) {
        if (stop.stop_requested())
            return cancelled();
        advice.candidates << evaluate(workload, question, policy);
    }
    std::ranges::stable_sort(advice.candidates, {}, &Candidate::cost);
    advice.recommended = bestOf(advice.candidates, question);
    advice.meetsGoal = meetsGoal(advice.recommended, question);
    advice.summary = summaryOf(advice, question);
    advice.warnings = warningsOf(advice, workload, question);
    advice.assumptions = assumptionsOf(workload, question);
    return advice;
}

} // namespace deck::sizing
