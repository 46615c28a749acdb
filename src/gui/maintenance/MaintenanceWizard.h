#pragma once

#include "gui/wizard/ChangeWizard.h"

namespace deck::gui {

class WindowPage;

class MaintenanceWizard : public ChangeWizard {
    Q_OBJECT

public:
    MaintenanceWizard(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& nodes);

protected:
    Planner planner() const override;
    FollowUp followUp() const override;

private:
    WindowPage* m_page;
};

} // namespace deck::gui
