#include "gui/wizard/WorkingWizard.h"

namespace deck::gui {

WorkingWizard::WorkingWizard(QWidget* parent) : QWizard(parent) {}

} // namespace deck::gui
