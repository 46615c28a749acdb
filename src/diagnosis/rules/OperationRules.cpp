#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/Evidence.h"
#include "diagnosis/rules/Rules.h"

namespace deck {
namespace {

QString startText(const LooseEnd& operation)
{
    return Tr::tr("Started %1 by %2.").arg(formatTime(operation.started), operation.actor);
}

QList<Finding> findLooseEnds(const FactSet& facts)
{
    QList<Finding> findings;
    for (const LooseEnd& operation : facts[fact::looseEnds]) {
        const bool isInterrupted = operation.state == LooseEnd::State::Interrupted;
        findings << Finding{.rule = isInterrupted ? rule::interrupted : rule::due,
                            .severity = Severity::Warning,
                            .summary =
                                (isInterrupted ? Tr::tr("“%1” was interrupted, and may have left things changed.")
                                               : Tr::tr("“%1” was a temporary change, and is due to be undone."))
                                    .arg(operation.title),
                            .subjects = QStringList{operation.id.text} + operation.nodes,
                            .evidence = QStringList{startText(operation)} + operation.changes,
                            .advice = Tr::tr("Undo the changes that remain from this operation."),
                            .next = {isInterrupted ? Tool::Recover : Tool::Undo, {operation.id.text}},
                            .figures = {{"nodes", operation.nodes.size()}}};
    }
    return findings;
}

QList<Finding> findLostChanges(const FactSet& facts)
{
    QList<Finding> findings;
    for (const LooseEnd& operation : facts[fact::lostChanges])
        findings << Finding{
            .severity = Severity::Warning,
            .summary = lossText(operation.title, operation.id),
            .subjects = {operation.id.text},
            .evidence = {startText(operation)},
            .advice = Tr::tr(
                "If you still want the change, make it again, and add it to the scheduler's configuration file.")};
    return findings;
}

QList<Finding> findForeignSearches(const FactSet& facts)
{
    QList<Finding> findings;
    for (const auto& [nodes, text] : facts[fact::foreignSearches])
        findings << Finding{
            .severity = Severity::Warning,
            .summary = Tr::tr("A bisection started on another workstation keeps %1 offline.").arg(briefList(nodes)),
            .subjects = nodes,
            .evidence = {text},
            .advice = Tr::tr("If that workstation is gone, bring the nodes online."),
            .next = {Tool::Online, nodes},
            .figures = {{"nodes", nodes.size()}}};
    return findings;
}

} // namespace

QList<Rule> operationRules()
{
    return {{.id = rule::interrupted,
             .description = Tr::tr("An operation of ClusterDeck was interrupted"),
             .needs = {fact::looseEnds},
             .check = findLooseEnds},
            {.id = rule::due,
             .description = Tr::tr("A temporary change is due to be undone"),
             .needs = {fact::looseEnds},
             .check = findLooseEnds},
            {.id = rule::foreign,
             .description = Tr::tr("A bisection started on another workstation keeps nodes offline"),
             .needs = {fact::foreignSearches},
             .check = findForeignSearches},
            {.id = {"operation.lost"},
             .description = Tr::tr("The scheduler has forgotten a change"),
             .needs = {fact::lostChanges},
             .check = findLostChanges}};
}

} // namespace deck
