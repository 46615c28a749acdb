#pragma once

#include "gui/lists/ReadPage.h"
#include "procedures/usage/Efficiency.h"

namespace deck::gui {

class PeriodChooser;

/// What jobs asked for, against what they used.
class EfficiencyPage : public ReadPage<usage::Efficiency> {
public:
    enum class Jobs { Ended, Running };

    explicit EfficiencyPage(Session& session);

    void choose(usage::By by, Jobs jobs);

private:
    Reader reader() const override;
    void showSelection() override;

    usage::By m_by = usage::By::User;
    Jobs m_jobs = Jobs::Ended;
    PeriodChooser* m_period;
    QAction* m_reply;
};

} // namespace deck::gui
