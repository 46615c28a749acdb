#include "cli/Forecasts.h"
#include "cli/Json.h"
#include "cli/Syntax.h"
#include "cli/Verbs.h"

namespace deck::cli {
namespace {

tl::unexpected<Error> noSingleOwner()
{
    return fail(
        ErrorKind::BadInput,
        Tr::tr(
            "Give one of --qos, --account, --quota and --host. --user needs --account, and --partition needs --user."));
}

struct LimitOptions {
    QString cluster;
    QMap<QString, QString> owner; ///< By the word that a target has for it.
    QString parent;
    QStringList words;
    std::optional<Seconds> revertAfter;
    Consent consent;

    /// Empty if nothing is named.
    Result<QString> target() const
    {
        QStringList keys;
        QStringList parts;
        for (const QString key : {"qos", "account", "user", "partition", "quota", "host"}) {
            if (!owner[key].isEmpty()) {
                keys << key;
                parts << key + '=' + owner[key];
            }
        }
        if (!QStringList{"", "qos", "account", "account user", "account user partition", "quota", "host"}.contains(
                keys.join(' ')))
            return noSingleOwner();
        return parts.join(' ');
    }
};

Result<TuningRequest> limitRequest(const LimitOptions& options)
{
    DECK_LET(target, options.target());
    if (target.isEmpty())
        return noSingleOwner();
    DECK_LET(edits, parseEdits(options.words));
    return TuningRequest{
        .area = TuningArea::Limits, .target = target, .edits = edits, .revertAfter = options.revertAfter};
}

Result<> showLimits(Context& context, const LimitOptions& options)
{
    DECK_LET(target, options.target());
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(tuning, readTuning(cluster, TuningArea::Limits, context.console.stop));
    if (target.isEmpty() && options.words.isEmpty()) {
        context.reply["targets"] = toJson(tuning->targets());
        context.console.say(printable(tuning->targets().join('\n')));
        return {};
    }
    DECK_LET(request, limitRequest(options));
    DECK_LET(fields, tuning->fields(target));
    DECK_LET(forecast, tuning->forecast(target, request.edits));
    QList<QStringList> rows{
        {Tr::tr("NAME"), Tr::tr("IN FORCE"), Tr::tr("INHERITED FROM"), Tr::tr("IN USE"), Tr::tr("MEANING")}};
    for (const TunableField& field : fields)
        rows.append({field.name, field.inForce.isEmpty() ? Tr::tr("no limit") : field.inForce, field.source, field.use,
                     field.help});
    context.reply["target"] = target;
    context.reply["limits"] = toJson(fields);
    context.console.table(rows + QList<QStringList>{QStringList(5)});
    reportForecast(context, forecast, !request.edits.isEmpty());
    context.console.say(printable(linesOf(forecast).join('\n')));
    return {};
}

Result<> setLimits(Context& context, const LimitOptions& options)
{
    DECK_LET(request, limitRequest(options));
    if (request.edits.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Give at least one KEY=VALUE."));
    DECK_LET(cluster, context.open(options.cluster));
    return carryOutEdits(context, cluster, request, options.consent);
}

Result<> addAssociation(Context& context, const LimitOptions& options)
{
    DECK_LET(request, limitRequest(options));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, planAdding(cluster, request.target, options.parent, context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

} // namespace

void addLimitsVerb(Syntax& root)
{
    Syntax group = root.group("limits", Tr::tr("Show and set the limits of QOS, accounts, users, quotas and hosts"));
    const auto add = [&](const char* name, const QString& help, auto* run) {
        auto added = group.clusterVerb(name, help, run);
        added.first.option("--account", "NAME", added.second.owner["account"], Tr::tr("An account of Slurm"));
        added.first.option("--user", "NAME", added.second.owner["user"], Tr::tr("A user in that account"));
        return added;
    };
    const auto addOwners = [](Syntax& verb, LimitOptions& options) {
        verb.option("--partition", "NAME", options.owner["partition"],
                    Tr::tr("That user's association for one partition"));
        verb.option("--qos", "NAME", options.owner["qos"], Tr::tr("A QOS of Slurm"));
        verb.option("--quota", "SET/RULE", options.owner["quota"],
                    Tr::tr("A rule of a resource quota set of Grid Engine, by its name or number"));
        verb.option("--host", "NAME", options.owner["host"], Tr::tr("A host of Grid Engine, or global"));
        verb.optional(
            "EDITS", options.words,
            Tr::tr("KEY=VALUE, where KEY is a key of sacctmgr or a complex; the value “none” removes a limit"));
    };
    auto [show, showOptions] =
        add("show", Tr::tr("Show the limits in force and their use, or preview edits"), showLimits);
    addOwners(show, showOptions);
    auto [set, setOptions] = add("set", Tr::tr("Change limits or shares"), setLimits);
    addOwners(set, setOptions);
    set.option("--temporary", setOptions.revertAfter, Tr::tr("Offer to revert the change after this time"));
    setOptions.consent.addTo(set);
    auto [adding, addOptions] = add("add", Tr::tr("Add an account, or add a user to an account"), addAssociation);
    adding.option("--parent", "NAME", addOptions.parent, Tr::tr("The account above a new account; root unless given"));
    addOptions.consent.addTo(adding);
}

} // namespace deck::cli
