#include "gui/Actions.h"

#include "base/Text.h"
#include "gui/PlanDialog.h"
#include "gui/widgets/Dialogs.h"

#include "procedures/JobEditing.h"
#include "procedures/JobForcing.h"
#include "procedures/NodeActions.h"
#include "procedures/QueueSwitching.h"
#include "procedures/Thresholds.h"
#include "procedures/autoscale/GroupChanges.h"
#include "procedures/maintenance/DaemonRestart.h"

namespace deck::gui {

void proposeJobAction(QWidget* parent, Session& session, JobAction action, const QStringList& ids)
{
    PlanDialog::propose(parent, session, *session.cluster(), [=](const Cluster& target, const Stop& stop) {
        return planJobAction(target, action, ids, stop);
    });
}

void askForPriority(QWidget* parent, Session& session, const QStringList& ids)
{
    const Cluster cluster = *session.cluster();
    const PriorityScale scale = cluster.scheduler->traits().jobs.priority.value_or(PriorityScale());
    askForNumber(parent, Tr::tr("Change Priority"), scale.help, scale.least, scale.most, [=, &session](int value) {
        PlanDialog::propose(parent, session, cluster, [=](const Cluster& target, const Stop& stop) {
            return planPriority(target, ids, value, stop);
        });
    });
}

void proposeQueueSwitch(QWidget* parent, Session& session, const QStringList& names, bool open)
{
    PlanDialog::propose(parent, session, *session.cluster(), [=](const Cluster& target, const Stop& stop) {
        return planQueueSwitch(target, names, open, stop);
    });
}

void askToTakeOffline(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& names)
{
    askForText(parent, withoutMnemonic(cluster.scheduler->traits().words.takeOffline).remove(u'…'),
               PlanDialog::tr("Reason for taking %1 out of service:")
                   .arg(names.size() == 1 ? names[0] : nodeCount(names.size())),
               QLineEdit::Normal, [=, &session](const QString& reason) {
                   PlanDialog::propose(parent, session, cluster, [=](const Cluster& target, const Stop& stop) {
                       return planOffline(target, names, reason, stop);
                   });
               });
}

void proposeRetirement(QWidget* parent, Session& session, const QStringList& names)
{
    PlanDialog::propose(parent, session, *session.cluster(), [=](const Cluster& target, const Stop& stop) {
        return autoscale::planRetirement(target, names, stop);
    });
}

void proposeForce(QWidget* parent, Session& session, const QStringList& ids)
{
    PlanDialog::propose(parent, session, *session.cluster(), [=](const Cluster& target, const Stop& stop) {
        return planForce(target, JobAction::Cancel, ids, stop);
    });
}

void proposeDaemonRestart(QWidget* parent, Session& session, const QStringList& names)
{
    PlanDialog::propose(
        parent, session, *session.cluster(),
        [=](const Cluster& target, const Stop& stop) { return planDaemonRestart(target, names, stop); },
        [=](const Cluster& target, const Plan& plan, const Stop& stop) {
            return applyDaemonRestart(target, plan, names, stop);
        });
}

void proposeFileLines(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& lines)
{
    PlanDialog::propose(parent, session, cluster,
                        [=](const Cluster& target, const Stop& stop) { return planFileLines(target, lines, stop); });
}

} // namespace deck::gui
