#pragma once

#include "gui/Background.h"
#include "procedures/deferral/StrayRemedy.h"
#include "procedures/deferral/StraySearch.h"

#include <QWizardPage>

namespace Ui {
class StraysPage;
}

namespace deck::gui {

/// Nodes with load and no job, their busy processes, and the deferred jobs, each to be ticked. Nothing that does harm
/// starts ticked.
class StraysPage : public QWizardPage {
    Q_OBJECT

public:
    /// With `nodes`, those are searched whatever their load.
    StraysPage(Cluster cluster, QStringList nodes);
    ~StraysPage() override;

    deferral::StrayRemedy remedy() const;
    /// Only these jobs start ticked, since a release cannot be undone.
    void suggestReleasing(const QStringList& jobs) { m_suggested = jobs; }

    void initializePage() override;
    bool isComplete() const override;

private:
    struct Found {
        deferral::StrayReport strays;
        QList<Fault> deferred;
    };

    void showFound(const Found& found);

    std::unique_ptr<Ui::StraysPage> m_ui;
    Cluster m_cluster;
    QStringList m_nodes;
    QStringList m_suggested;
    Found m_found;
    Task m_loading;
};

} // namespace deck::gui
