#pragma once

#include "gui/sections/PagedSection.h"

namespace deck::gui {

/// The overview of all clusters, and beside it the symptoms.
class StartSection : public PagedSection {
    Q_OBJECT

public:
    explicit StartSection(Session& session);

Q_SIGNALS:
    void diagnosisWanted();
};

} // namespace deck::gui
