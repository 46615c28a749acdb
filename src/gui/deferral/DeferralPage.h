#pragma once

#include "diagnosis/deferral/DeferralRules.h"
#include "gui/wizard/LogSourcePage.h"

namespace Ui {
class DeferralPage;
}

namespace deck::gui {

/// Why jobs were deferred, with the reservations on a timeline.
class DeferralPage : public QWizardPage {
    Q_OBJECT

public:
    DeferralPage(Cluster cluster, const LogSourcePage& source);
    ~DeferralPage() override;

    void initializePage() override;

Q_SIGNALS:
    void explained(const QStringList& delayedJobs);

private:
    void showExplanation(const Result<deferral::Explanation>& explanation);

    std::unique_ptr<Ui::DeferralPage> m_ui;
    Cluster m_cluster;
    const LogSourcePage& m_source;
    Task m_explaining;
};

} // namespace deck::gui
