#pragma once

#include "gui/sections/PagedSection.h"

namespace deck::gui {

class UsageSection : public PagedSection {
    Q_OBJECT

public:
    explicit UsageSection(Session& session);
};

} // namespace deck::gui
