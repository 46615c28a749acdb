#pragma once

#include "gui/Background.h"
#include "gui/Session.h"
#include "gui/wizard/WorkingWizard.h"
#include "procedures/maintenance/RollingPlan.h"

namespace Ui {
class RebootPage;
class RollingPage;
} // namespace Ui

namespace deck::gui {

/// A rolling reboot or update. It deletes itself when closed.
class RebootWizard : public WorkingWizard {
    Q_OBJECT

public:
    /// With an operation to resume, it starts at the plan.
    RebootWizard(QWidget* parent, Session& session, Cluster cluster, const QStringList& nodes,
                 const std::optional<OperationId>& resumed = {});
    ~RebootWizard() override;

    bool isWorking() const override { return m_rolling.isRunning(); }
    void stopAndClose() override;
    QString questionAtQuitting() const override;
    /// While it works, this stops the work and stays open.
    void done(int result) override;
    bool validateCurrentPage() override;

protected:
    void initializePage(int id) override;

private:
    enum Page { Choice, Review, Rolling };

    Result<rolling::Settings> settings() const;
    void start();
    void stop();
    void showProgress(const rolling::Progress& progress);
    void finish(const Result<rolling::Progress>& progress);

    std::unique_ptr<Ui::RebootPage> m_choice;
    std::unique_ptr<Ui::RollingPage> m_progress;
    Session& m_session;
    Cluster m_cluster;
    rolling::Proposal m_proposal;
    bool m_closesWhenStopped = false;
    Relay m_relay{this};
    Task m_rolling;
};

} // namespace deck::gui
