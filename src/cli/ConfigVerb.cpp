#include "base/Text.h"
#include "cli/Forecasts.h"
#include "cli/Json.h"
#include "cli/Syntax.h"
#include "cli/Verbs.h"

namespace deck::cli {
namespace {

struct ConfigOptions {
    QString cluster;
    QStringList words;
    std::optional<Seconds> revertAfter;
    Consent consent;
};

bool namesScope(const QString& word)
{
    return word.startsWith("PartitionName=", Qt::CaseInsensitive) || word.startsWith("NodeName=", Qt::CaseInsensitive);
}

/// Each partition or node line has its own keys, so only those of one must differ.
Result<TuningRequest> configRequest(const ConfigOptions& options)
{
    TuningRequest request{.area = TuningArea::Configuration, .revertAfter = options.revertAfter};
    QList<QStringList> scopes(1);
    for (const QString& word : options.words)
        (namesScope(word) ? scopes.emplace_back() : scopes.last()) << word;
    for (const QStringList& words : std::as_const(scopes)) {
        DECK_LET(edits, parseEdits(words));
        request.edits += edits;
    }
    return request;
}

Result<> setConfiguration(Context& context, const ConfigOptions& options)
{
    if (std::ranges::all_of(options.words, namesScope))
        return fail(ErrorKind::BadInput, Tr::tr("Give at least one KEY=VALUE."));
    DECK_LET(request, configRequest(options));
    DECK_LET(cluster, context.open(options.cluster));
    return carryOutEdits(context, cluster, request, options.consent);
}

Result<> showConfiguration(Context& context, const ConfigOptions& options)
{
    const QString scope = namesScope(options.words.value(0)) ? options.words.first() : QString();
    const QStringList keys = options.words.mid(scope.isEmpty() ? 0 : 1);
    if (!keys.filter("=").isEmpty())
        return setConfiguration(context,
                                {.cluster = options.cluster, .words = options.words, .consent = {.dryRun = true}});
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(tuning, readTuning(cluster, TuningArea::Configuration, context.console.stop));
    DECK_LET(fields, tuning->fields(scope));
    DECK_LET(present, tuning->forecast(scope, {}));
    fields.removeIf(
        [&](const TunableField& field) { return !keys.isEmpty() && !keys.contains(field.name, Qt::CaseInsensitive); });
    for (const QString& key : keys) {
        if (std::ranges::none_of(
                fields, [&](const TunableField& field) { return field.name.compare(key, Qt::CaseInsensitive) == 0; }))
            fields.append({.name = key, .inForce = tuning->valueInForce(scope, key)});
    }
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("IN THE FILE"), Tr::tr("RUNNING")}};
    for (const TunableField& field : std::as_const(fields))
        rows.append({field.name, valueOrNotSet(field.value), field.inForce});
    context.reply["settings"] = toJson(fields);
    context.reply["targets"] = toJson(tuning->targets());
    context.console.table(rows + QList<QStringList>{QStringList(3)});
    context.console.say(oneLine(present.summary));
    if (options.words.isEmpty())
        context.console.say(
            oneLine(Tr::tr("To see a line, name it: %1").arg(firstOf(tuning->targets().mid(1), 20).join(", "))));
    return {};
}

} // namespace

void addConfigVerb(Syntax& root)
{
    Syntax group = root.group("config", Tr::tr("Show and edit slurm.conf"));
    auto [show, showOptions] = group.clusterVerb(
        "show", Tr::tr("Show the file's values beside the running ones, or preview edits"), showConfiguration);
    show.optional(
        "KEYS", showOptions.words,
        Tr::tr("KEY or KEY=VALUE; for a partition or node line, put PartitionName=NAME or NodeName=HOSTLIST first"));
    auto [set, options] =
        group.clusterVerb("set", Tr::tr("Edit the file, and have the controller read it"), setConfiguration);
    set.required("EDITS", options.words,
                 Tr::tr("KEY=VALUE; edits after PartitionName=NAME or NodeName=HOSTLIST apply to that line"));
    set.option("--temporary", options.revertAfter, Tr::tr("Offer to revert the change after this time"));
    options.consent.addTo(set);
}

} // namespace deck::cli
