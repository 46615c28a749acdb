#pragma once

#include "gui/Session.h"
#include "procedures/JobActions.h"

/// The plain actions on a selection. Each ends in a plan for the user to see. The cluster must be connected.
namespace deck::gui {

void proposeJobAction(QWidget* parent, Session& session, JobAction action, const QStringList& ids);
void askForPriority(QWidget* parent, Session& session, const QStringList& ids);
void proposeQueueSwitch(QWidget* parent, Session& session, const QStringList& names, bool open);
/// Asks for the reason, then proposes the plan.
void askToTakeOffline(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& names);
void proposeRetirement(QWidget* parent, Session& session, const QStringList& names);
void proposeForce(QWidget* parent, Session& session, const QStringList& ids);
void proposeDaemonRestart(QWidget* parent, Session& session, const QStringList& names);
/// Puts lines that a wizard recommends into the scheduler's configuration file.
void proposeFileLines(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& lines);

} // namespace deck::gui
