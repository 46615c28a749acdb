#include "cli/Choice.h"
#include "cli/Json.h"
#include "cli/autoscale/AutoscaleVerbs.h"
#include "procedures/autoscale/Sizing.h"

namespace deck::cli {
namespace {

struct AdviseOptions {
    QString cluster;
    autoscale::StudyRequest request;
    std::optional<int> days;
    std::optional<Seconds> bootTime;
    std::optional<Seconds> waitTarget;
    std::optional<double> price;
    std::optional<double> budget;
    std::optional<QString> billing;
    QStringList minimums;
    QStringList maximums;
    QStringList idleTimes;
};

Result<QList<int>> parseCounts(const QStringList& texts)
{
    QList<int> counts;
    for (const QString& text : texts) {
        bool isNumber = false;
        counts << text.toInt(&isNumber);
        if (!isNumber || counts.last() < 0 || counts.last() > largestGroup)
            return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a number of nodes.").arg(text));
    }
    return counts;
}

Result<sizing::Question> questionOf(sizing::Question question, const AdviseOptions& options)
{
    if (options.budget && options.waitTarget)
        return fail(ErrorKind::BadInput, Tr::tr("Give either --wait-target or --budget."));
    DECK_LET(billing, options.billing ? choice(billingKeys, *options.billing) : question.model.billing);
    DECK_LET(minimums, parseCounts(options.minimums));
    DECK_LET(maximums, parseCounts(options.maximums));
    question.model = {options.bootTime.value_or(question.model.bootTime), billing};
    question.price = options.price ? options.price : question.price;
    question.waitTarget = options.waitTarget.value_or(question.waitTarget);
    question.budget = options.budget;
    question.minimums = minimums;
    question.maximums = maximums;
    for (const QString& text : options.idleTimes) {
        DECK_LET(time, parseDuration(text));
        question.idleTimes << time;
    }
    return question;
}

/// Those that no usable candidate beats on both cost and wait, and today's.
QList<QStringList> frontierRows(const sizing::Advice& advice)
{
    QList<QStringList> rows{
        {Tr::tr("MIN"),
         Tr::tr("MAX"),
         Tr::tr("IDLE TIME"),
         (advice.isPriced ? Tr::tr("COST, %1") : Tr::tr("NODE-HOURS, %1")).arg(advice.periodText().toUpper()),
         Tr::tr("95% WAIT"),
         {}}};
    const auto add = [&](const sizing::Candidate& candidate, const QString& remark) {
        const ScalingPolicy& policy = candidate.prediction.policy;
        rows.append({QString::number(policy.minimum), QString::number(policy.maximum),
                     policy.idleTime ? formatDuration(*policy.idleTime) : Tr::tr("billing hour"),
                     formatMoney(candidate.cost, advice.isPriced ? advice.currency : QString()),
                     formatDuration(candidate.prediction.wait95), remark});
    };
    add(advice.today, advice.today.prediction.policy == advice.recommended.prediction.policy
                          ? Tr::tr("today, recommended")
                          : Tr::tr("today"));
    Seconds shortest = Seconds::max();
    for (const sizing::Candidate& candidate : advice.candidates) {
        const bool isRecommended = candidate.prediction.policy == advice.recommended.prediction.policy;
        if (isRecommended || (candidate.isUsable && candidate.prediction.wait95 < shortest)) {
            shortest = std::min(shortest, candidate.prediction.wait95);
            if (candidate.prediction.policy != advice.today.prediction.policy)
                add(candidate, isRecommended ? Tr::tr("recommended") : QString());
        }
    }
    return rows << QStringList(6);
}

QString commandToApply(const AdviseOptions& options, const autoscale::Study& study, const ScalingPolicy& policy)
{
    QStringList words{"clusterdeck-cli",
                      "autoscale",
                      "set",
                      "-c",
                      options.cluster,
                      study.group.name,
                      "--min",
                      QString::number(policy.minimum),
                      "--max",
                      QString::number(policy.maximum)};
    if (study.group.kind == GroupKind::Cloud && study.group.size.desired > policy.maximum)
        words << "--desired" << QString::number(policy.maximum);
    if (policy.idleTime && policy.idleTime != study.question.today.idleTime)
        words << "--idle-time" << QString::number(policy.idleTime->count()) + 's';
    return Command{words}.text();
}

QJsonObject candidateToJson(const sizing::Candidate& candidate, const sizing::Advice& advice)
{
    QJsonObject json = toJson(candidate);
    // That key is the cost for 30 days.
    if (advice.period != sizing::costPeriod)
        json["cost"] = QJsonValue();
    return json;
}

QJsonArray stepsToJson(const QList<sizing::Level>& levels, const QDateTime& start)
{
    QJsonArray steps;
    for (const sizing::Level& level : levels)
        steps << QJsonObject{{"from", toJson(start.addSecs(level.from.count()))}, {"nodes", level.nodes}};
    return steps;
}

Result<> adviseSize(Context& context, const AdviseOptions& options)
{
    DECK_TRY(questionOf({}, options));
    autoscale::StudyRequest request = options.request;
    request.days = options.days.value_or(request.days);
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(study, autoscale::study(cluster, request, context.console.stop));
    const sizing::Workload& workload = *study.workload;
    context.reply["group"] = study.group.name;
    context.reply["history"] = QJsonObject{{"source", jobSourceKeys[study.source]},
                                           {"fetched", study.fetched},
                                           {"jobs", static_cast<qint64>(workload.jobs.size())},
                                           {"span", toJson(workload.span())}};
    for (const QString& caveat : study.caveats)
        Console::warn(caveat);
    DECK_LET(question, questionOf(study.question, options));
    DECK_LET(advice, sizing::advise(workload, question, context.console.stop));
    const ScalingPolicy& best = advice.recommended.prediction.policy;

    if (context.console.json) {
        QList<sizing::Level> capacity;
        sizing::replay(workload, question.model, best, &capacity);
        context.reply["summary"] = advice.summary;
        context.reply["meets_goal"] = advice.meetsGoal;
        context.reply["today"] = candidateToJson(advice.today, advice);
        context.reply["recommended"] = candidateToJson(advice.recommended, advice);
        QJsonArray candidates;
        for (const sizing::Candidate& candidate : advice.candidates)
            candidates << candidateToJson(candidate, advice);
        context.reply["candidates"] = candidates;
        context.reply["warnings"] = toJson(study.caveats + advice.warnings);
        context.reply["assumptions"] = toJson(QStringList{study.basis} + advice.assumptions);
        context.reply["demand"] = stepsToJson(sizing::demandOverTime(workload), workload.start);
        context.reply["capacity"] = stepsToJson(capacity, workload.start);
        return {};
    }
    context.console.table(frontierRows(advice));
    QStringList lines{advice.summary, best == question.today
                                          ? Tr::tr("That is the current setting.")
                                          : Tr::tr("To apply it: %1").arg(commandToApply(options, study, best))};
    for (const QString& warning : advice.warnings)
        lines << Tr::tr("WARNING: %1").arg(warning);
    context.console.say((lines + QStringList{QString(), study.basis} + advice.assumptions).join('\n'));
    return {};
}

} // namespace

void addAdviseVerb(Syntax& autoscale)
{
    auto [verb, options] =
        autoscale.clusterVerb("advise", Tr::tr("Replay past jobs, and recommend a size"), adviseSize);
    verb.option("GROUP", "", options.request.group, Tr::tr("The group; needed only if there are several"));
    verb.option("--wait-target", options.waitTarget,
                Tr::tr("Find the cheapest setting at which 95% of jobs wait at most this long (10m)"));
    verb.option("--budget", options.budget,
                Tr::tr("Find the setting with the shortest waits that costs at most this much in 30 days"));
    verb.option("--price", options.price,
                Tr::tr("The price of one node for an hour; without a price, costs are shown in node-hours"));
    verb.option("--billing", "KIND", options.billing, billingKeys.all().join(", "));
    verb.option("--boot-time", options.bootTime,
                Tr::tr("The time from requesting a node until it can start a job (3m)"));
    verb.option("--days", options.days, 1, 3660, Tr::tr("How many days of history to replay (30)"));
    verb.option("--queues", "NAMES", options.request.queues,
                Tr::tr("The queues whose jobs the group runs (default: the queues of its nodes)"));
    verb.option("--cores", options.request.cores, 1, 4096, Tr::tr("Cores per node (default: as on the group's nodes)"));
    verb.option("--min", "LIST", options.minimums, Tr::tr("Minimums to try, such as 0,1,2"));
    verb.option("--max", "LIST", options.maximums, Tr::tr("Maximums to try"));
    verb.option("--idle-time", "LIST", options.idleTimes, Tr::tr("Idle times to try, such as 2m,10m"));
}

} // namespace deck::cli
