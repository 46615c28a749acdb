#pragma once

#include "gui/wizard/ChangeWizard.h"

namespace deck::gui {

class StraysPage;

class DeferralWizard : public ChangeWizard {
    Q_OBJECT

public:
    /// From the log onwards.
    DeferralWizard(QWidget* parent, Session& session, const Cluster& cluster);
    /// Only the search for stray processes: on these nodes, or wherever there is load.
    DeferralWizard(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& nodes);

protected:
    Planner planner() const override;
    FollowUp followUp() const override;

private:
    StraysPage* m_strays;
};

} // namespace deck::gui
