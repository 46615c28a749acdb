#include "gui/Tools.h"

#include "changes/Reversal.h"
#include "gui/PlanDialog.h"
#include "gui/autoscale/ExplainWizard.h"
#include "gui/autoscale/SizingWizard.h"
#include "gui/bisect/BisectWizard.h"
#include "gui/deferral/DeferralWizard.h"
#include "gui/diagnose/PriorityWizard.h"
#include "gui/diagnose/WhyDialog.h"
#include "gui/errors/ErrorWizard.h"
#include "gui/thresholds/ThresholdWizard.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"
#include "procedures/NodeActions.h"

namespace deck::gui {
namespace {

std::pair<QString, const char*> faceOf(Tool tool)
{
    switch (tool) {
    case Tool::Bisect: return {Tr::tr("Find a &Bad Node…"), "bisect"};
    case Tool::Thresholds: return {Tr::tr("Queue &Thresholds…"), "threshold"};
    case Tool::Errors: return {Tr::tr("Clear Job &Errors…"), "error"};
    case Tool::Scaling: return {Tr::tr("E&xplain Autoscaling…"), "question"};
    case Tool::Sizing: return {Tr::tr("&Size a Scaling Group…"), "scale"};
    case Tool::Deferral: return {Tr::tr("Explain &Deferred Jobs…"), "question"};
    case Tool::Strays: return {Tr::tr("Find Stray &Processes…"), "alarm"};
    case Tool::Priority: return {Tr::tr("Compare &Priorities…"), "priority"};
    case Tool::Why: return {Tr::tr("&Why Is It Waiting?…"), "waiting"};
    case Tool::Online: return {Tr::tr("Bring O&nline…"), "online"};
    case Tool::Offline: return {Tr::tr("Take &Offline…"), "offline"};
    case Tool::Recover: return {Tr::tr("&Restore…"), "online"};
    case Tool::Resume: return {Tr::tr("Re&sume…"), "resume"};
    case Tool::Undo: return {Tr::tr("&Undo…"), "undo"};
    case Tool::None: break;
    }
    return {Tr::tr("Open the &Wizard…"), "resume"};
}

/// With something to explain, the choice between the cluster and a log has been made.
void showExplainer(QWizard* wizard, const QStringList& targets)
{
    wizard->show();
    if (!targets.isEmpty())
        wizard->next();
}

} // namespace

QString label(Tool tool)
{
    return faceOf(tool).first;
}

QIcon icon(Tool tool)
{
    return icon(faceOf(tool).second);
}

QString obstacleTo(Tool tool, const Session& session)
{
    const std::optional<Cluster> cluster = session.cluster();
    switch (tool) {
    case Tool::None: return Tr::tr("No wizard deals with this.");
    case Tool::Scaling: return session.profile() ? QString() : Tr::tr("Choose a cluster first.");
    case Tool::Deferral:
    case Tool::Strays: return cluster ? cluster->scheduler->lacks(Feature::NodeProcesses) : obstacleToReading(session);
    case Tool::Sizing:
    case Tool::Priority:
    case Tool::Why: return obstacleToReading(session);
    default: return obstacleToChanges(session);
    }
}

QString obstacleToReading(const Session& session)
{
    return session.cluster() ? QString() : Tr::tr("The cluster is not connected.");
}

QString obstacleToChanges(const Session& session)
{
    return session.cluster() && session.profile()->readOnly ? Tr::tr("The cluster is read-only.")
                                                            : obstacleToReading(session);
}

void openTool(QWidget* window, Session& session, const NextStep& step)
{
    if (const QString obstacle = obstacleTo(step.tool, session); !obstacle.isEmpty())
        return showError(window, {ErrorKind::Refused, obstacle});
    const Cluster cluster = session.cluster().value_or(Cluster());
    const QStringList targets = step.targets;
    const OperationId operation{targets.value(0)};
    switch (step.tool) {
    case Tool::Bisect:
        return BisectWizard::start(window, session, cluster, targets.size() > 1 ? targets : QStringList());
    case Tool::Thresholds: return (new ThresholdWizard(window, session, cluster, targets.value(0)))->show();
    case Tool::Errors: return (new ErrorWizard(window, session, cluster, targets))->show();
    case Tool::Scaling: return showExplainer(new ExplainWizard(window, session), targets);
    case Tool::Sizing: return (new SizingWizard(window, session, cluster))->show();
    case Tool::Deferral: return showExplainer(new DeferralWizard(window, session, cluster), targets);
    case Tool::Strays: return (new DeferralWizard(window, session, cluster, targets))->show();
    case Tool::Priority: return (new PriorityWizard(window, session, cluster, targets))->show();
    case Tool::Why: return (new WhyDialog(window, session, cluster, targets.value(0)))->show();
    case Tool::Offline: return askToTakeOffline(window, session, cluster, targets);
    case Tool::Resume: return BisectWizard::resume(window, session, cluster, operation);
    case Tool::Online:
        PlanDialog::propose(window, session, cluster,
                            [=](const Cluster& target, const Stop& stop) { return planOnline(target, targets, stop); });
        break;
    case Tool::Recover:
        PlanDialog::propose(
            window, session, cluster,
            [=](const Cluster& target, const Stop& stop) { return planRecovery(target, operation, stop); },
            applyRecovery);
        break;
    case Tool::Undo:
        PlanDialog::propose(window, session, cluster,
                            [=](const Cluster& target, const Stop& stop) { return planUndo(target, operation, stop); });
        break;
    case Tool::None: break;
    }
}

} // namespace deck::gui
