#pragma once

#include "gui/Background.h"
#include "procedures/errors/FaultReview.h"

#include <QWizardPage>

class QTreeWidgetItem;

namespace Ui {
class FaultsPage;
}

namespace deck::gui {

/// The faults by cause and host, each with a check box.
class FaultsPage : public QWizardPage {
    Q_OBJECT

public:
    /// If any are `wanted`, only those start ticked.
    FaultsPage(Cluster cluster, const QStringList& wanted);
    ~FaultsPage() override;

    QStringList picked() const;

    void initializePage() override;
    bool isComplete() const override { return !picked().isEmpty(); }

private:
    void showGroups(const QList<errors::FaultGroup>& groups);
    void showDetails(QTreeWidgetItem* item);

    std::unique_ptr<Ui::FaultsPage> m_ui;
    Cluster m_cluster;
    QSet<QString> m_wanted;
    QList<errors::FaultGroup> m_groups;
    Task m_loading;
};

} // namespace deck::gui
