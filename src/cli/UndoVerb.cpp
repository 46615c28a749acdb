#include "changes/Reversal.h"
#include "cli/Verbs.h"

namespace deck::cli {
namespace {

struct UndoOptions {
    OperationId operation;
    Consent consent;
};

Result<> undo(Context& context, const UndoOptions& options)
{
    DECK_LET(record, context.history->journal.find(options.operation));
    DECK_LET(cluster, context.open(record.cluster));
    DECK_LET(plan, planUndo(cluster, record.id, context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

} // namespace

void addUndoVerb(Syntax& root)
{
    auto [verb, options] = root.verb("undo", Tr::tr("Reverse an operation"), undo);
    verb.required("OPERATION", "", options.operation.text, Tr::tr("Its id, as history lists it"));
    options.consent.addTo(verb);
}

} // namespace deck::cli
