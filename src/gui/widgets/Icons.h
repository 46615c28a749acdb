#pragma once

#include "history/OperationRecord.h"
#include "model/Finding.h"
#include "model/NodeHealth.h"
#include "model/Snapshot.h"

#include <QIcon>

/// Every state has a shape of its own, so that none is told by colour alone.
namespace deck::gui {

/// From resources/icons.
QIcon icon(const char* name);

QIcon icon(NodeState state);
QIcon icon(Health health);
QIcon icon(JobState state);
QIcon icon(OperationStatus status);
QIcon icon(Severity severity);
QIcon icon(health::Outcome outcome);

} // namespace deck::gui
