#include "changes/Reversal.h"
#include "cli/Json.h"
#include "cli/RebootVerb.h"
#include "cli/Verbs.h"
#include "procedures/ForeignDrains.h"

namespace deck::cli {
namespace {

struct RecoverOptions {
    std::optional<QString> cluster;
    bool resume = false;
    bool foreign = false;
    QStringList foreignIds;
    Consent consent;
};

Result<> recoverOne(Context& context, const OperationRecord& record, const RecoverOptions& options)
{
    DECK_LET(cluster, context.open(record.cluster));
    if (options.resume && bisect::canResume(record)) {
        DECK_LET(proposal, bisect::proposeResuming(cluster, record.id, context.console.stop));
        return runBisection(context, cluster, proposal, options.consent);
    }
    if (options.resume && rolling::canResume(record)) {
        DECK_LET(proposal, rolling::proposeResuming(cluster, record.id, context.console.stop));
        return runRolling(context, cluster, proposal, options.consent);
    }
    DECK_LET(plan, rolling::planRestoring(cluster, record.id, context.console.stop));
    DECK_LET(approved, context.approve(plan, options.consent));
    if (approved) {
        DECK_TRY(applyRecovery(cluster, plan, context.console.stop));
        context.reportOperation(record.id);
        context.console.say(Tr::tr("Restored and verified."));
    }
    return {};
}

Result<> recoverForeign(Context& context, const RecoverOptions& options)
{
    if (!options.cluster || options.resume)
        return fail(ErrorKind::BadInput,
                    Tr::tr("To handle drains made from another workstation, give -c NAME and leave out --resume."));
    DECK_LET(cluster, context.open(*options.cluster));
    DECK_LET(nodes, cluster.scheduler->nodes(context.console.stop));
    const QList<ForeignDrain> drains = findForeignDrains(cluster, nodes);
    QJsonArray found;
    for (const ForeignDrain& drain : drains) {
        found << QJsonObject{{"id", drain.id.text},
                             {"reason", drain.reason},
                             {"nodes", toJson(drain.nodes)},
                             {"temporary", drain.isOfBisection()}};
        context.console.say(drain.text());
        if (!drain.isOfBisection() && options.foreignIds.isEmpty())
            context.console.say(
                "  " +
                Tr::tr("This drain was meant to stay. To end it anyway, add: --operation %1").arg(drain.id.text));
    }
    context.reply["foreign"] = found;
    context.reply["operation"] = QJsonValue();
    DECK_LET(plan, planForeignRecovery(cluster, drains, options.foreignIds, context.console.stop));
    if (!plan.steps.isEmpty())
        return context.carryOut(cluster, plan, options.consent);
    context.console.say(Tr::tr("No node is kept offline by a bisection from another workstation.") + ' ' +
                        cluster.scheduler->lacks(Feature::OfflineReasons));
    return {};
}

Result<> recover(Context& context, const RecoverOptions& options)
{
    if (options.foreign || !options.foreignIds.isEmpty())
        return recoverForeign(context, options);
    DECK_LET(cluster, context.clusterFilter(options.cluster));
    DECK_LET(unfinished, context.history->journal.unfinished(cluster));
    context.reply["operation"] = QJsonValue();
    if (unfinished.isEmpty())
        context.console.say(
            Tr::tr("No operation was interrupted. For drains that another workstation left, add --foreign."));

    QStringList recovered;
    Result<> firstFailure = forEachDespiteFailures(unfinished, [&](const OperationRecord& record) -> Result<> {
        if (record.status == OperationStatus::Running) {
            context.console.say(Tr::tr("Operation %1 is still running, and is left alone.").arg(record.id.text));
            return {};
        }
        DECK_TRY(recoverOne(context, record, options));
        recovered << record.id.text;
        return {};
    });
    context.reply["recovered"] = toJson(options.consent.dryRun ? QStringList() : recovered);
    return firstFailure;
}

} // namespace

void addRecoverVerb(Syntax& root)
{
    auto [verb, options] =
        root.verb("recover", Tr::tr("Reverse the changes that interrupted operations left behind"), recover);
    verb.option("-c,--cluster", "NAME", options.cluster, Tr::tr("Only on this cluster"));
    verb.flag("--resume", options.resume, Tr::tr("Continue an interrupted bisection or rolling reboot instead"));
    verb.flag("--foreign", options.foreign,
              Tr::tr("List drains made from other workstations, and end the drains left by bisections"));
    verb.option("--operation", "ID", options.foreignIds,
                Tr::tr("End the drains of this operation from another workstation instead"));
    options.consent.addTo(verb);
}

} // namespace deck::cli
