#pragma once

#include "gui/Session.h"

#include <QWidget>

namespace deck::gui {

/// Asks for an account, or a user to add to one, then proposes the plan.
void askToAddAccount(QWidget* parent, Session& session, const Cluster& cluster, const std::function<void()>& onAdded);

} // namespace deck::gui
