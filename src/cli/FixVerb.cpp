#include "cli/Context.h"
#include "cli/Findings.h"
#include "cli/Json.h"
#include "cli/Syntax.h"
#include "cli/Verbs.h"
#include "procedures/diagnose/Fixing.h"

namespace deck::cli {
namespace {

struct RemedyOptions {
    QString cluster;
    QString finding;
    std::optional<QString> job;
    std::optional<int> remedy;
    Consent consent;
};

Result<Remedy> chosenRemedy(const Finding& finding, std::optional<int> number)
{
    const QList<Remedy> remedies = finding.allRemedies();
    if (remedies.isEmpty())
        return fail(ErrorKind::Refused, Tr::tr("ClusterDeck has no remedy that it can apply to this finding."),
                    finding.advice);
    if (number.value_or(1) > remedies.size())
        return fail(ErrorKind::BadInput,
                    Tr::tr("This finding has only %Ln remedy(s).", nullptr, static_cast<int>(remedies.size())));
    return remedies[number.value_or(1) - 1];
}

Result<> fixFinding(Context& context, const RemedyOptions& options)
{
    const Stop& stop = context.console.stop;
    const FindingSource source = options.job ? FindingSource(JobId{*options.job}) : std::nullopt;
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(finding, currentFinding(cluster, options.finding, source, stop));
    context.reply["finding"] = toJson(finding);
    DECK_LET(remedy, chosenRemedy(finding, options.remedy));
    context.console.say(oneLine(finding.headline()));
    const QList<Remedy> remedies = finding.allRemedies();
    for (qsizetype index = 0; index < remedies.size(); ++index) {
        if (remedies[index] != remedy)
            context.console.say(
                Tr::tr("With --remedy %1 instead: %2").arg(index + 1).arg(oneLine(remedies[index].label())));
    }
    DECK_LET(plan, planRemedy(cluster, remedy, stop));
    DECK_LET(approved, context.approve(plan, options.consent));
    if (!approved)
        return {};
    DECK_TRY(context.report(plan, applyRemedy(cluster, remedy, plan, stop)));
    const Recheck after = recheck(cluster, finding, source, stop);
    context.reply["gone"] =
        after.outcome == Recheck::Outcome::Unknown ? QJsonValue() : after.outcome == Recheck::Outcome::Gone;
    context.console.say('\n' + after.headline());
    reportFindings(context, after.findings, {}, {}, options.cluster, source);
    return {};
}

} // namespace

void addFixVerb(Syntax& root)
{
    auto [verb, options] =
        root.clusterVerb("fix", Tr::tr("Apply a finding's remedy, and check the finding again"), fixFinding);
    verb.required("FINDING", "", options.finding,
                  Tr::tr("The id that diagnose prints, or a rule that has one finding"));
    verb.option("--remedy", options.remedy, 1, 99, Tr::tr("Which of its remedies; the first unless given"));
    verb.option("--job", "JOB", options.job, Tr::tr("Take the finding from the answer of “why” about this job"));
    options.consent.addTo(verb);
}

} // namespace deck::cli
