#include "procedures/NodeRun.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "changes/Operation.h"
#include "procedures/NodeActions.h"

namespace deck {

Result<Plan> planRun(const Cluster& cluster, const QStringList& names, const QString& line, Seconds timeout,
                     const Stop& stop)
{
    if (line.trimmed().isEmpty() || timeout < 1s)
        return fail(ErrorKind::BadInput, Tr::tr("Give a command, and at least a second for it."));
    DECK_LET(all, cluster.scheduler->nodes(stop));
    DECK_LET(nodes, pickNodes(all, names));
    DECK_LET(command, cluster.scheduler->commandToRun(nodes, line, timeout));
    return Plan{
        .kind = OperationKind::Run,
        .title = Tr::tr("Run “%1” on %2").arg(line, briefList(names)),
        .notes = {(command.parameters
                       ? Tr::tr(
                             "It runs on %1 through clusrun. ClusterDeck waits about %2 for it, and does not end it.")
                       : Tr::tr("It runs on %1 as your account, by the head node's ssh, for at most %2 on each."))
                      .arg(nodeCount(nodes.size()), formatDuration(timeout))},
        .warnings = {Tr::tr("ClusterDeck cannot tell what this command changes, and cannot undo it.")},
        .cluster = cluster.profile,
        .steps = {{command}}};
}

Result<QList<fanout::Answer>> applyRun(const Cluster& cluster, const Plan& plan, const QStringList& names,
                                       const Stop& stop)
{
    const Command& command = plan.steps.first().command;
    DECK_LET(operation, Operation::begin(cluster, plan));
    // It may well print an environment or a key.
    Result<CommandOutput> output = operation.run(command, stop, Operation::Keep::StatusOnly);
    if (output && output->exitStatus != 0 && output->out.isEmpty())
        output = fail(plainFailure(command, *output));
    Result<QList<fanout::Answer>> each =
        output ? cluster.scheduler->answersIn(output->out, sortedNaturally(names)) : fail(output.error());
    if (!each) {
        DECK_TRY(operation.finish(statusAfter(each.error()), each.error().message));
        if (!output)
            each.error().advice = Tr::tr("It may have run on some of the nodes.");
        return each;
    }

    const QList<fanout::Answer> answers = fanout::merged(*each);
    QStringList summary;
    for (const fanout::Answer& answer : answers)
        summary << headline(answer);
    const bool allWent = std::ranges::count(answers, 0, &fanout::Answer::exitStatus) == answers.size();
    DECK_TRY(
        operation.finish(allWent ? OperationStatus::Done : OperationStatus::Failed, firstOf(summary, 20).join('\n')));
    return answers;
}

QString exitText(const fanout::Answer& answer)
{
    constexpr int timedOut = 124;
    if (answer.exitStatus == timedOut)
        return Tr::tr("out of time");
    return answer.exitStatus ? Tr::tr("exit status %1").arg(*answer.exitStatus) : Tr::tr("no answer");
}

QString headline(const fanout::Answer& answer)
{
    return QString("%1 (%2): %3").arg(briefList(answer.nodes), nodeCount(answer.nodes.size()), exitText(answer));
}

} // namespace deck
