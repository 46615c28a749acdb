#include "changes/Reversal.h"
#include "cli/Json.h"
#include "cli/Verbs.h"

namespace deck::cli {
namespace {

struct RecoverOptions {
    std::optional<QString> cluster;
    bool resume = false;
    Consent consent;
};

Result<> recoverOne(Context& context, const OperationRecord& record, const RecoverOptions& options)
{
    DECK_LET(cluster, context.open(record.cluster));
    if (options.resume && bisect::canResume(record)) {
        DECK_LET(proposal, bisect::proposeResuming(cluster, record.id, context.console.stop));
        return runBisection(context, cluster, proposal, options.consent);
    }
    DECK_LET(plan, planRecovery(cluster, record.id, context.console.stop));
    DECK_LET(approved, context.approve(plan, options.consent));
    if (approved) {
        DECK_TRY(applyRecovery(cluster, plan, context.console.stop));
        context.reportOperation(record.id);
        context.console.say(Tr::tr("Restored and read back."));
    }
    return {};
}

Result<> recover(Context& context, const RecoverOptions& options)
{
    DECK_LET(cluster, context.clusterFilter(options.cluster));
    DECK_LET(unfinished, context.history->journal.unfinished(cluster));
    context.reply["operation"] = QJsonValue();
    if (unfinished.isEmpty())
        context.console.say(Tr::tr("No operation was interrupted."));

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
    auto [verb, options] = root.verb("recover", Tr::tr("Put back what interrupted operations left"), recover);
    verb.option("-c,--cluster", "NAME", options.cluster, Tr::tr("Only on this cluster"));
    verb.flag("--resume", options.resume, Tr::tr("Carry an interrupted bisection on instead"));
    options.consent.addTo(verb);
}

} // namespace deck::cli
