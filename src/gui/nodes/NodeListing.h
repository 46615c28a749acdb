#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

QList<Column<Node>> nodeColumns(const QMap<QString, QString>& notes = {}, const Vocabulary& words = {});

/// With a tree by health, state, group, queue, feature and reservation.
Listing nodeListing(const Snapshot& snapshot, const Annotations& annotations, const Vocabulary& words);

} // namespace deck::gui
