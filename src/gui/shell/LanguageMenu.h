#pragma once

#include <QMenu>

namespace deck::gui {

/// The choice holds from the next start.
QMenu* makeLanguageMenu(const QString& dataFolder, QWidget* parent);

} // namespace deck::gui
