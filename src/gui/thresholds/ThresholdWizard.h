#pragma once

#include "gui/wizard/ChangeWizard.h"
#include "procedures/Thresholds.h"

namespace deck::gui {

class TuningPage;

class ThresholdWizard : public ChangeWizard {
    Q_OBJECT

public:
    ThresholdWizard(QWidget* parent, Session& session, const Cluster& cluster, TuningArea area, const QString& target);

protected:
    Planner planner() const override;
    FollowUp followUp() const override;
    void takeNextStep() override;

private:
    TuningPage* m_page;
};

} // namespace deck::gui
