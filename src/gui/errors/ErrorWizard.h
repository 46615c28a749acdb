#pragma once

#include "gui/wizard/ChangeWizard.h"

namespace deck::gui {

class FaultsPage;

class ErrorWizard : public ChangeWizard {
    Q_OBJECT

public:
    ErrorWizard(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& picked);

protected:
    Planner planner() const override;
    FollowUp followUp() const override;

private:
    FaultsPage* m_page;
};

} // namespace deck::gui
