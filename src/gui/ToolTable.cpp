#include "changes/Reversal.h"
#include "gui/Actions.h"
#include "gui/PlanDialog.h"
#include "gui/Tools.h"
#include "gui/autoscale/ExplainWizard.h"
#include "gui/autoscale/SizingWizard.h"
#include "gui/bisect/BisectWizard.h"
#include "gui/deferral/DeferralWizard.h"
#include "gui/diagnose/PriorityWizard.h"
#include "gui/diagnose/WhyDialog.h"
#include "gui/errors/ErrorWizard.h"
#include "gui/health/HealthDialog.h"
#include "gui/maintenance/MaintenanceWizard.h"
#include "gui/maintenance/RebootWizard.h"

#include "gui/thresholds/ThresholdWizard.h"
#include "procedures/NodeActions.h"

namespace deck::gui {
namespace {

QString obstacleToListingProcesses(const Session& session)
{
    const std::optional<Cluster> cluster = session.cluster();
    return cluster ? cluster->scheduler->lacks(Feature::NodeProcesses) : obstacleToReading(session);
}

QString obstacleToExplainingDeferrals(const Session& session)
{
    const std::optional<Cluster> cluster = session.cluster();
    return cluster && !cluster->scheduler->traits().defersJobs ? Tr::tr("Only Moab defers jobs.")
                                                               : obstacleToListingProcesses(session);
}

QString obstacleToFindingStrays(const Session& session)
{
    return session.isSnapshot() ? Tr::tr("A snapshot does not hold the nodes' processes.")
                                : obstacleToListingProcesses(session);
}

QString obstacleToCheckingHealth(const Session& session)
{
    return session.isSnapshot() ? Tr::tr("Checking nodes needs a connection to the cluster.")
                                : obstacleToReading(session);
}

/// For a wizard that changes what only some schedulers have.
template <Feature Needed>
QString obstacleToChangesOf(const Session& session)
{
    const QString obstacle = obstacleToChanges(session);
    return obstacle.isEmpty() ? session.cluster()->scheduler->lacks(Needed) : obstacle;
}

/// A saved log can be read without a connection.
QString obstacleToReadingLogs(const Session& session)
{
    return session.profile() ? QString() : Tr::tr("Choose a cluster first.");
}

template <typename Dialog, typename... Arguments>
void showDialog(const ToolCall& call, const Arguments&... arguments)
{
    (new Dialog(call.window, call.session, call.cluster, arguments...))->show();
}

/// With something to explain, the choice between the cluster and a log has been made.
void showExplainer(QWizard* wizard, const QStringList& targets)
{
    wizard->show();
    if (!targets.isEmpty())
        wizard->next();
}

void startBisection(const ToolCall& call)
{
    // One node is nothing to search among.
    const QStringList suspects = call.targets.size() > 1 ? call.targets : QStringList();
    BisectWizard::start(call.window, call.session, call.cluster, suspects);
}

void resumeOperation(const ToolCall& call)
{
    const OperationId id{call.targets.value(0)};
    const auto record = std::ranges::find(call.session.operations(), id, &OperationRecord::id);
    if (record != call.session.operations().end() && rolling::canResume(*record))
        showDialog<RebootWizard>(call, QStringList(), id);
    else
        BisectWizard::resume(call.window, call.session, call.cluster, id);
}

void proposeOnline(const ToolCall& call)
{
    const auto plan = [names = call.targets](const Cluster& cluster, const Stop& stop) {
        return planOnline(cluster, names, stop);
    };
    PlanDialog::propose(call.window, call.session, call.cluster, plan);
}

void proposeRecovery(const ToolCall& call)
{
    const auto plan = [id = OperationId{call.targets.value(0)}](const Cluster& cluster, const Stop& stop) {
        return rolling::planRestoring(cluster, id, stop);
    };
    PlanDialog::propose(call.window, call.session, call.cluster, plan, applyRecovery);
}

void proposeUndo(const ToolCall& call)
{
    const auto plan = [id = OperationId{call.targets.value(0)}](const Cluster& cluster, const Stop& stop) {
        return planUndo(cluster, id, stop);
    };
    PlanDialog::propose(call.window, call.session, call.cluster, plan);
}

} // namespace

QList<ToolEntry> toolTable()
{
    using enum ToolPlace;
    return {
        {.key = toolKeys[Tool::Why],
         .label = Tr::tr("&Why Is It Waiting?…"),
         .iconName = "waiting",
         .symptom = Tr::tr("A job waits, and nobody knows why"),
         .help = Tr::tr("Find out why the job waits, and get a reply for its owner."),
         .places = {Jobs},
         .takesSelectionOf = Jobs,
         .obstacle = obstacleToReading,
         .open =
             [](const ToolCall& call) {
                 showDialog<WhyDialog>(call, WhyDialog::Offer::Waiting, call.targets.value(0));
             }},
        {.key = "post-mortem",
         .label = Tr::tr("How Did It End?…"),
         .iconName = "question",
         .symptom = Tr::tr("A job failed or vanished"),
         .help = Tr::tr("See how the job ended, and the last lines of its output."),
         .places = {Jobs},
         .takesSelectionOf = Jobs,
         .obstacle = obstacleToReading,
         .open =
             [](const ToolCall& call) {
                 showDialog<WhyDialog>(call, WhyDialog::Offer::Failed, call.targets.value(0));
             }},
        {.key = toolKeys[Tool::Priority],
         .label = Tr::tr("Compare &Priorities…"),
         .iconName = "priority",
         .symptom = Tr::tr("Another user's job is ahead"),
         .help = Tr::tr("Compare the two jobs' priorities, factor by factor."),
         .places = {Jobs, Settings},
         .takesSelectionOf = Jobs,
         .obstacle = obstacleToReading,
         .open = [](const ToolCall& call) { showDialog<PriorityWizard>(call, call.targets.mid(0, 2)); }},
        {.key = "health",
         .label = Tr::tr("Check &Health…"),
         .iconName = "health",
         .symptom = Tr::tr("A node may be faulty"),
         .help = Tr::tr("Check its GPUs, network, memory and disks."),
         .places = {Nodes},
         .takesSelectionOf = Nodes,
         .obstacle = obstacleToCheckingHealth,
         .open = [](const ToolCall& call) { showDialog<HealthDialog>(call, call.targets); }},
        {.key = toolKeys[Tool::Bisect],
         .label = Tr::tr("Find a &Bad Node…"),
         .iconName = "bisect",
         .symptom = Tr::tr("Jobs get one core, fail or run slowly"),
         .help = Tr::tr("Find the bad node by bisection."),
         .places = {Nodes},
         .takesSelectionOf = Nodes,
         .open = startBisection},
        {.key = toolKeys[Tool::Thresholds],
         .label = Tr::tr("Queue &Thresholds…"),
         .iconName = "threshold",
         .symptom = Tr::tr("A queue is in alarm, or its limits are tight"),
         .help = Tr::tr("See what other thresholds would do."),
         .places = {Nodes, Jobs, Queues, Settings},
         .takesSelectionOf = Queues,
         .open =
             [](const ToolCall& call) {
                 showDialog<ThresholdWizard>(call, TuningArea::Queues, call.targets.value(0));
             }},
        {.key = "limits",
         .label = Tr::tr("Limits and Accounts…"),
         .iconName = "threshold",
         .places = {Jobs, Settings},
         .obstacle = obstacleToChangesOf<Feature::Limits>,
         .open =
             [](const ToolCall& call) {
                 showDialog<ThresholdWizard>(call, TuningArea::Limits, call.targets.value(0));
             }},
        {.key = "config",
         .label = Tr::tr("Edit slurm.conf…"),
         .iconName = "configuration",
         .places = {Queues, Settings},
         .obstacle = obstacleToChangesOf<Feature::ConfigurationFile>,
         .open = [](const ToolCall& call) { showDialog<ThresholdWizard>(call, TuningArea::Configuration, QString()); }},
        {.key = "maintenance",
         .label = Tr::tr("Plan Maintenance…"),
         .iconName = "todo",
         .symptom = Tr::tr("Nodes need maintenance"),
         .help = Tr::tr("See when the nodes will be empty, and reserve them."),
         .places = {Nodes},
         .takesSelectionOf = Nodes,
         .open = [](const ToolCall& call) { showDialog<MaintenanceWizard>(call, call.targets); }},
        {.key = "reboot",
         .label = Tr::tr("Reboot or Update…"),
         .iconName = "refresh",
         .places = {Nodes},
         .takesSelectionOf = Nodes,
         .open = [](const ToolCall& call) { showDialog<RebootWizard>(call, call.targets); }},
        {.key = toolKeys[Tool::Errors],
         .label = Tr::tr("Clear Job &Errors…"),
         .iconName = "error",
         .symptom = Tr::tr("Jobs are in error or held"),
         .help = Tr::tr("Check that the cause is gone, and clear them."),
         .places = {Jobs},
         .open = [](const ToolCall& call) { showDialog<ErrorWizard>(call, call.targets); }},
        {.key = toolKeys[Tool::Deferral],
         .label = Tr::tr("Explain &Deferred Jobs…"),
         .iconName = "question",
         .symptom = Tr::tr("A job is deferred, and another job is blamed"),
         .help = Tr::tr("Read the reservations from the log."),
         .places = {Jobs},
         .obstacle = obstacleToExplainingDeferrals,
         .open =
             [](const ToolCall& call) {
                 showExplainer(new DeferralWizard(call.window, call.session, call.cluster), call.targets);
             }},
        {.key = toolKeys[Tool::Scaling],
         .label = Tr::tr("E&xplain Autoscaling…"),
         .iconName = "question",
         .symptom = Tr::tr("Cloud nodes do not stop, or do not start"),
         .help = Tr::tr("See what the autoscaler is waiting for."),
         .places = {Nodes},
         .obstacle = obstacleToReadingLogs,
         .open =
             [](const ToolCall& call) { showExplainer(new ExplainWizard(call.window, call.session), call.targets); }},
        {.key = toolKeys[Tool::Sizing],
         .label = Tr::tr("&Size a Scaling Group…"),
         .iconName = "scale",
         .symptom = Tr::tr("The cloud costs too much, or is too slow"),
         .help = Tr::tr("Replay past jobs with other group sizes."),
         .places = {Nodes},
         .obstacle = obstacleToReadingPastJobs,
         .open = [](const ToolCall& call) { showDialog<SizingWizard>(call); }},
        {.key = toolKeys[Tool::Strays],
         .label = Tr::tr("Find Stray &Processes…"),
         .iconName = "alarm",
         .symptom = Tr::tr("A node is busy, but has no job"),
         .help = Tr::tr("List its processes, and end the stray one."),
         .places = {Nodes},
         .takesSelectionOf = Nodes,
         .obstacle = obstacleToFindingStrays,
         .open = [](const ToolCall& call) { showDialog<DeferralWizard>(call, call.targets); }},
        {.key = toolKeys[Tool::Offline],
         .label = Tr::tr("Take &Offline…"),
         .iconName = "offline",
         .needsTargets = true,
         .open = [](const ToolCall& call) { askToTakeOffline(call.window, call.session, call.cluster, call.targets); }},
        {.key = toolKeys[Tool::Online],
         .label = Tr::tr("Bring O&nline…"),
         .iconName = "online",
         .needsTargets = true,
         .open = proposeOnline},
        {.key = toolKeys[Tool::Undo],
         .label = Tr::tr("&Undo…"),
         .iconName = "undo",
         .needsTargets = true,
         .open = proposeUndo},
        {.key = toolKeys[Tool::Recover],
         .label = Tr::tr("&Restore…"),
         .iconName = "online",
         .needsTargets = true,
         .open = proposeRecovery},
        {.key = toolKeys[Tool::Resume],
         .label = Tr::tr("Re&sume…"),
         .iconName = "resume",
         .needsTargets = true,
         .open = resumeOperation},
    };
}

} // namespace deck::gui
