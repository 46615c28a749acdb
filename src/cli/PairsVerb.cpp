#include "cli/PairsVerb.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "cli/Json.h"

namespace deck::cli {
namespace {

void addVerdictToReply(Context& context, const pairs::Verdict& verdict)
{
    QJsonArray evidence;
    for (const pairs::Trial& trial : verdict.trials) {
        const bool wasMeasured = trial.grade == pairs::Grade::Passed || trial.grade == pairs::Grade::Slow;
        evidence << QJsonObject{{"round", pairs::roundKeys[trial.round]},
                                {"nodes", toJson(trial.pair.nodes())},
                                {"result", pairs::gradeKeys[trial.grade]},
                                {"measure", wasMeasured ? QJsonValue(trial.measure) : QJsonValue()},
                                {"detail", trial.detail}};
    }
    QJsonArray links;
    for (const pairs::Pair& link : verdict.links)
        links.append(toJson(link.nodes()));
    context.reply["outcome"] = bisect::outcomeKeys[verdict.outcome];
    context.reply["culprits"] = toJson(verdict.culprits());
    context.reply["slow"] = toJson(verdict.slow);
    context.reply["links"] = links;
    context.reply["unconfirmed"] = toJson(verdict.unconfirmed);
    context.reply["untested"] = toJson(verdict.untested);
    context.reply["median"] = orNull(verdict.median);
    context.reply["probes"] = evidence.size();
    context.reply["evidence"] = evidence;
    context.reply["explanation"] = verdict.explanation.join(' ');
}

void printTrials(const Console& console, const QList<pairs::Trial>& trials)
{
    // Of a long round, only the pairs that stand out are worth a line.
    constexpr qsizetype mostShownInFull = 20;
    const auto passed = std::ranges::count(trials, pairs::Grade::Passed, &pairs::Trial::grade);
    console.say(Tr::tr("%1: %L2 of %L3 pairs passed.").arg(label(trials.first().round)).arg(passed).arg(trials.size()));
    for (const pairs::Trial& trial : trials) {
        if (trial.grade != pairs::Grade::Passed || trials.size() <= mostShownInFull)
            console.say(oneLine(QString("    %1: %2 (%3)").arg(trial.pair.text(), label(trial.grade), trial.detail)));
    }
}

} // namespace

Result<> testInPairs(Context& context, const Cluster& cluster, const pairs::Settings& settings, Consent consent)
{
    const Console& console = context.console;
    DECK_LET(proposal, pairs::propose(cluster, settings, console.stop));
    DECK_LET(approved, context.approve(proposal.plan, consent));
    if (!approved)
        return {};
    console.say('\n' +
                Tr::tr("Operation %1 has started. Ctrl-C stops it and cancels its jobs.").arg(proposal.plan.id.text));
    const Result<pairs::Verdict> verdict = pairs::run(
        cluster, proposal, [&](const QList<pairs::Trial>& trials) { printTrials(console, trials); }, console.stop);
    context.reportOperation(proposal.plan.id);
    DECK_TRY(verdict);
    addVerdictToReply(context, *verdict);
    console.say((QStringList{{}, verdict->headline()} + verdict->explanation).join('\n'));
    return {};
}

} // namespace deck::cli
