#pragma once

#include "gui/wizard/ChangeWizard.h"

namespace deck::gui {

class GroupPage;
class SizingPage;

class SizingWizard : public ChangeWizard {
    Q_OBJECT

public:
    SizingWizard(QWidget* parent, Session& session, const Cluster& cluster);

protected:
    const Cluster& cluster() const override;
    Planner planner() const override;
    FollowUp followUp() const override;

private:
    GroupPage* m_groupPage;
    SizingPage* m_sizingPage;
};

} // namespace deck::gui
