#pragma once

#include "gui/sections/PagedSection.h"

namespace deck::gui {

class ConfigurationSection : public PagedSection {
    Q_OBJECT

public:
    ConfigurationSection(Session& session, QAction* addCluster);
};

} // namespace deck::gui
