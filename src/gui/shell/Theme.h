#pragma once

#include <QMenu>
#include <QSettings>

namespace deck::gui {

/// Applies the theme that was chosen last, and offers the others. The automatic one is light or dark, as the desktop
/// is.
QMenu* makeThemeMenu(QSettings& settings, QWidget* parent);

} // namespace deck::gui
