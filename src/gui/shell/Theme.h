#pragma once

#include <QMenu>
#include <QSettings>

namespace deck::gui {

/// Applies the theme that was chosen last, and offers the others: the desktop's own, light and dark.
QMenu* makeThemeMenu(QSettings& settings, QWidget* parent);

} // namespace deck::gui
