#pragma once

#include "gui/sections/PagedSection.h"

namespace deck::gui {

class ChartsSection : public PagedSection {
    Q_OBJECT

public:
    explicit ChartsSection(Session& session);
};

} // namespace deck::gui
