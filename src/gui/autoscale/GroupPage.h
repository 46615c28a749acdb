#pragma once

#include "gui/Session.h"
#include "procedures/autoscale/Sizing.h"

#include <QWizardPage>

namespace Ui {
class GroupPage;
}

namespace deck::gui {

/// The scaling groups with their members, and the history to size one by.
class GroupPage : public QWizardPage {
    Q_OBJECT

public:
    GroupPage(Session& session, Cluster cluster);
    ~GroupPage() override;

    /// With the settings as they are now.
    const Cluster& cluster() const { return m_cluster; }
    ScalingGroup group() const;
    autoscale::StudyRequest request() const;

    void initializePage() override;
    bool isComplete() const override { return !m_groups.isEmpty(); }

private:
    void showGroups(const Result<QList<ScalingGroup>>& groups);
    void showGroup();
    void editSettings();
    void retire();

    std::unique_ptr<Ui::GroupPage> m_ui;
    Session& m_session;
    Cluster m_cluster;
    QList<ScalingGroup> m_groups;
    Task m_loading;
};

} // namespace deck::gui
