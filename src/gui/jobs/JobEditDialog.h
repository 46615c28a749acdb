#pragma once

#include "gui/Session.h"

#include <QWidget>

namespace deck::gui {

/// Asks what should change, then proposes the plan.
void askToEditJobs(QWidget* parent, Session& session, const QStringList& ids);

} // namespace deck::gui
