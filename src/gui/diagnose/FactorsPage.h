#pragma once

#include "changes/Cluster.h"
#include "gui/Background.h"

#include <QWizardPage>

namespace Ui {
class FactorsPage;
}

namespace deck::gui {

/// One job or two, factor by factor.
class FactorsPage : public QWizardPage {
    Q_OBJECT

public:
    /// Without jobs, it starts with a pair that is worth a look.
    FactorsPage(Cluster cluster, QStringList jobs);
    ~FactorsPage() override;

    const Priorities& priorities() const { return m_priorities; }
    const QList<JobPriority>& compared() const { return m_compared; }

    void initializePage() override;
    /// The next page ranks the jobs by priority, which would mislead if the scheduler does not.
    bool isComplete() const override { return !m_compared.isEmpty() && m_priorities.otherOrder.isEmpty(); }

private:
    void showPriorities(const Result<Priorities>& priorities);
    void compare();

    std::unique_ptr<Ui::FactorsPage> m_ui;
    Cluster m_cluster;
    QStringList m_wanted;
    Priorities m_priorities;
    QList<JobPriority> m_compared;
    Task m_loading;
};

} // namespace deck::gui
