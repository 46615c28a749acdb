#include "base/Text.h"
#include "changes/Reversal.h"
#include "cli/Forecasts.h"
#include "cli/Json.h"
#include "cli/Verbs.h"
#include "procedures/Thresholds.h"

namespace deck::cli {
namespace {

struct ThresholdOptions {
    QString cluster;
    QStringList words;
    TuningRequest request;
    Consent consent;
};

struct TemporaryOptions {
    std::optional<QString> cluster;
    OperationId operation;
    Consent consent;
};

QString optionFor(const Obstacle& obstacle)
{
    switch (obstacle.kind) {
    case Obstacle::Kind::Disabled: return Tr::tr("To enable them, add --enable to “thresholds set”.");
    case Obstacle::Kind::InError: return Tr::tr("To clear the error state, add --clear-errors to “thresholds set”.");
    case Obstacle::Kind::Other: break;
    }
    return {};
}

Result<> showThresholds(Context& context, const ThresholdOptions& options)
{
    const QString& target = options.request.target;
    DECK_LET(edits, parseEdits(options.words));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(tuning, cluster.scheduler->read(fact::tuning, context.console.stop));
    DECK_LET(fields, tuning->fields(target));
    DECK_LET(forecast, tuning->forecast(target, edits));

    QJsonObject values;
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("VALUE"), Tr::tr("MEANING")}};
    for (const TunableField& field : fields) {
        values[field.name] = field.value.isEmpty() ? QJsonValue() : field.value;
        rows.append({field.name, valueOrNotSet(field.value), field.help});
    }
    context.reply["target"] = target;
    context.reply["thresholds"] = values;
    context.console.table(rows + QList<QStringList>{QStringList(3)});
    reportForecast(context, forecast, !edits.isEmpty());

    QStringList lines = linesOf(forecast);
    for (const Obstacle& obstacle : forecast.obstacles)
        lines << (obstacle.text + ' ' + optionFor(obstacle)).trimmed();
    if (const std::optional<Suggestion> suggestion = tuning->suggest(target); suggestion && edits.isEmpty()) {
        const Edit& edit = suggestion->edit;
        context.reply["suggestion"] =
            QJsonObject{{"name", edit.name}, {"value", edit.value}, {"reason", suggestion->reason}};
        lines << Tr::tr("Suggested: %1=%2. %3").arg(edit.name, edit.value, suggestion->reason);
    }
    context.console.say(lines.join('\n'));
    return {};
}

Result<> setThresholds(Context& context, const ThresholdOptions& options)
{
    TuningRequest request = options.request;
    DECK_LET(edits, parseEdits(options.words));
    request.edits = edits;
    if (edits.isEmpty() && !request.enable && !request.clearErrors)
        return fail(ErrorKind::BadInput, Tr::tr("Give NAME=VALUE, --enable or --clear-errors."));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(tuning, cluster.scheduler->read(fact::tuning, context.console.stop));
    DECK_LET(forecast, forecastFor(cluster, *tuning, request));
    DECK_LET(plan, planTuning(cluster, *tuning, request, context.console.stop));
    for (const Obstacle& obstacle : forecast.obstacles) {
        if (!request.remedies(obstacle) && !obstacle.remedy.isEmpty())
            plan.notes << optionFor(obstacle);
    }
    reportForecast(context, forecast, !edits.isEmpty());
    DECK_TRY(context.carryOut(cluster, plan, options.consent));

    if (const qsizetype count = countJobsInError(cluster, context.console.stop); count > 0)
        context.console.say(jobsInErrorText(count) + ' ' +
                            Tr::tr("See: clusterdeck-cli errors list -c %1").arg(quoteForPosix(options.cluster)));
    return {};
}

Result<> revertDue(Context& context, const TemporaryOptions& options)
{
    DECK_LET(filter, context.clusterFilter(options.cluster));
    DECK_LET(due, context.history->journal.dueForReverting(filter));
    context.reply["operation"] = QJsonValue();
    if (due.isEmpty())
        context.console.say(Tr::tr("No temporary change is due."));
    // Newest first, which is the order in which changes to one setting unwind.
    return forEachDespiteFailures(due, [&](const OperationRecord& record) -> Result<> {
        DECK_LET(cluster, context.open(record.cluster));
        DECK_LET(plan, planUndo(cluster, record.id, context.console.stop));
        return context.carryOut(cluster, plan, options.consent);
    });
}

Result<> keepChange(Context& context, const TemporaryOptions& options)
{
    DECK_LET(record, context.history->journal.find(options.operation));
    if (!record.revertAt.isValid())
        return fail(ErrorKind::BadInput, Tr::tr("Operation %1 is not temporary.").arg(record.id.text));
    DECK_TRY(context.history->journal.makePermanent(record.id));
    context.reply["operation"] = record.id.text;
    context.console.say(Tr::tr("Operation %1 is no longer temporary.").arg(record.id.text));
    return {};
}

} // namespace

void addThresholdsVerb(Syntax& root)
{
    Syntax group = root.group("thresholds", Tr::tr("Show and set a queue's thresholds and limits"));
    const auto add = [&](const char* name, const QString& help, auto* run) {
        auto added = group.clusterVerb(name, help, run);
        added.first.required("QUEUE", "", added.second.request.target, Tr::tr("QUEUE, QUEUE@HOST or QUEUE@@GROUP"));
        added.first.optional("EDITS", added.second.words,
                             Tr::tr("NAME=VALUE; on Grid Engine also suspend:NAME=VALUE and slots=N"));
        return added;
    };
    add("show", Tr::tr("Show the thresholds with a suggestion, or preview edits"), showThresholds);
    auto [set, options] = add("set", Tr::tr("Change them"), setThresholds);
    set.flag("--enable", options.request.enable, Tr::tr("Also enable disabled instances"));
    set.flag("--clear-errors", options.request.clearErrors, Tr::tr("Also clear state E of instances"));
    set.option("--temporary", options.request.revertAfter, Tr::tr("Offer to revert the change after this time"));
    set.flag("--permanent", options.request.isPermanent,
             Tr::tr("On Slurm, make the change in slurm.conf, so that it lasts"));
    options.consent.addTo(set);

    auto [revert, revertOptions] = group.verb("revert", Tr::tr("Undo the temporary changes that are due"), revertDue);
    revert.option("-c,--cluster", "NAME", revertOptions.cluster, Tr::tr("Only on this cluster"));
    revertOptions.consent.addTo(revert);
    auto [keep, keepOptions] = group.verb("keep", Tr::tr("Make a temporary change permanent"), keepChange);
    keep.required("OPERATION", "", keepOptions.operation.text, Tr::tr("Its id, as history lists it"));
}

} // namespace deck::cli
