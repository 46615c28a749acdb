#pragma once

#include "changes/Operation.h"
#include "gui/Session.h"

#include <QDialog>

namespace Ui {
class PlanDialog;
}

namespace deck::gui {

/// Makes a plan, shows it, and applies it when the user says so.
class PlanDialog : public QDialog {
    Q_OBJECT

public:
    using Planner = std::function<Result<Plan>(const Cluster&, const Stop&)>;
    using Applier = std::function<Result<>(const Cluster&, const Plan&, const Stop&)>;

    static QDialog* propose(QWidget* parent, Session& session, const Cluster& cluster, Planner planner,
                            Applier applier = applyPlan);
    ~PlanDialog() override;

    /// While a plan is being applied, this stops after the present step and stays open to show the result.
    void reject() override;

private:
    PlanDialog(QWidget* parent, Session& session, Cluster cluster, Planner planner, Applier applier);

    void makePlan();
    void showPlan(const Plan& plan);
    void apply();
    void showFailure(const Error& error);

    std::unique_ptr<Ui::PlanDialog> m_ui;
    Session& m_session;
    Cluster m_cluster;
    Planner m_planner;
    Applier m_applier;
    Plan m_plan;
    QPushButton* m_applyButton;
    QPushButton* m_wrappers;
    Task m_planning;
    Task m_applying;
};

} // namespace deck::gui
