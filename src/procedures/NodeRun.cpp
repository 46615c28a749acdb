#include "procedures/NodeRun.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "changes/Operation.h"
#include "procedures/NodeActions.h"

namespace deck {
namespace {

QList<QStringList> batchesOf(const RunRequest& request)
{
    const QStringList names = sortedNaturally(request.nodes);
    const qsizetype size = request.batch.value_or(names.size());
    QList<QStringList> batches;
    for (qsizetype first = 0; first < names.size(); first += size)
        batches << names.mid(first, size);
    return batches;
}

bool haveAllSucceeded(const QList<fanout::Answer>& answers)
{
    return std::ranges::count(answers, 0, &fanout::Answer::exitStatus) == answers.size();
}

Result<QList<fanout::Answer>> runBatch(Operation& operation, const Command& command, const QStringList& names,
                                       const Stop& stop)
{
    // It may well print an environment or a key.
    Result<CommandOutput> output = operation.run(command, stop, Operation::Keep::StatusOnly);
    if (output && output->exitStatus != 0 && output->out.isEmpty())
        output = fail(plainFailure(command, *output));
    if (output)
        return operation.cluster().scheduler->answersIn(output->out, names);
    output.error().advice = Tr::tr("The command may have run on some of the nodes.");
    return fail(output.error());
}

} // namespace

Result<Plan> planRun(const Cluster& cluster, const RunRequest& request, const Stop& stop)
{
    if (request.line.trimmed().isEmpty() || request.timeout < 1s)
        return fail(ErrorKind::BadInput, Tr::tr("Give a command, and a timeout of at least one second."));
    DECK_LET(all, cluster.scheduler->nodes(stop));
    DECK_LET(nodes, pickNodes(all, request.nodes));
    Plan plan{.kind = OperationKind::Run,
              .title = Tr::tr("Run “%1” on %2").arg(request.line, briefList(request.nodes)),
              .warnings = {Tr::tr("ClusterDeck cannot tell what this command changes, and cannot undo it.")},
              .cluster = cluster.profile};
    qsizetype first = 0;
    for (const QStringList& batch : batchesOf(request)) {
        DECK_LET(command,
                 cluster.scheduler->commandToRun(nodes.mid(first, batch.size()), request.line, request.timeout));
        plan.steps << Step{.command = command, .essence = foldHostList(batch) + " $ " + request.line};
        first += batch.size();
    }
    plan.notes << (plan.steps.first().command.parameters
                       ? Tr::tr("The command runs on %1 through clusrun. ClusterDeck waits about %2, and does not stop "
                                "a command that takes longer.")
                       : Tr::tr("The command runs on %1 under your account, through ssh from the head node, for at "
                                "most %2 on each node."))
                      .arg(nodeCount(nodes.size()), formatDuration(request.timeout));
    if (plan.steps.size() > 1)
        plan.notes << Tr::tr("It runs on %Ln node(s) at a time, and stops after a batch in which it fails.", nullptr,
                             *request.batch);
    return plan;
}

Result<QList<fanout::Answer>> applyRun(const Cluster& cluster, const Plan& plan, const RunRequest& request,
                                       const Stop& stop)
{
    const QJsonObject remembered{{"line", request.line},
                                 {"seconds", static_cast<qint64>(request.timeout.count())},
                                 {"batch", request.batch.value_or(0)}};
    DECK_LET(operation, Operation::begin(cluster, plan, remembered));
    const QList<QStringList> batches = batchesOf(request);
    QList<fanout::Answer> each;
    for (qsizetype index = 0; index < batches.size() && haveAllSucceeded(each); ++index) {
        Result<QList<fanout::Answer>> batch = runBatch(operation, plan.steps[index].command, batches[index], stop);
        if (!batch) {
            DECK_TRY(operation.finish(statusAfter(batch.error()), batch.error().message));
            return batch;
        }
        each += *batch;
    }
    const QList<fanout::Answer> answers = fanout::merged(each);
    QStringList summary;
    for (const fanout::Answer& answer : answers)
        summary << headline(answer);
    DECK_TRY(operation.finish(haveAllSucceeded(answers) ? OperationStatus::Done : OperationStatus::Failed,
                              firstOf(summary, 20).join('\n')));
    return answers;
}

QStringList nodesLeftOut(const RunRequest& request, const QList<fanout::Answer>& answers)
{
    QStringList reached;
    for (const fanout::Answer& answer : answers)
        reached += answer.nodes;
    return without(request.nodes, reached);
}

Result<QList<RunRequest>> earlierRuns(const History& history, ClusterId cluster)
{
    constexpr qsizetype most = 30;
    DECK_LET(records, history.journal.operations(cluster));
    QList<RunRequest> runs;
    for (const OperationRecord& record : std::as_const(records)) {
        if (record.kind != OperationKind::Run || runs.size() == most)
            continue;
        DECK_LET(json, history.journal.progress(record.id));
        const int batch = json["batch"].toInt();
        const RunRequest run{.line = json["line"].toString(),
                             .timeout = Seconds(json["seconds"].toInteger()),
                             .batch = batch > 0 ? std::optional(batch) : std::nullopt};
        if (!run.line.isEmpty() && std::ranges::count(runs, run.line, &RunRequest::line) == 0)
            runs << run;
    }
    return runs;
}

QString exitText(const fanout::Answer& answer)
{
    constexpr int timedOut = 124;
    if (answer.exitStatus == timedOut)
        return Tr::tr("timed out");
    return answer.exitStatus ? Tr::tr("exit status %1").arg(*answer.exitStatus) : Tr::tr("no answer");
}

QString headline(const fanout::Answer& answer)
{
    return QString("%1 (%2): %3").arg(briefList(answer.nodes), nodeCount(answer.nodes.size()), exitText(answer));
}

} // namespace deck
