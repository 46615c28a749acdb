#pragma once

#include "changes/Plan.h"
#include "gui/Session.h"
#include "gui/widgets/Document.h"
#include "gui/widgets/Manual.h"

#include <QWizard>

namespace Ui {
class OutcomePage;
}

namespace deck::gui {

/// A wizard that ends in one plan: it is reviewed, applied, and followed up. It deletes itself when closed.
class ChangeWizard : public QWizard {
    Q_OBJECT

public:
    ~ChangeWizard() override;

    /// While the plan is being applied or followed up, this stops that and leaves the result to be read.
    void done(int result) override;

protected:
    struct Outcome {
        Document document;
        QString nextStep; ///< If not empty, it is offered with a button that calls takeNextStep().
    };
    /// Both run on a worker thread, and own all that they use.
    using Planner = std::function<Result<Plan>(const Stop&)>;
    using FollowUp =
        std::function<Result<Outcome>(const Plan&, const std::function<void(const Document&)>& show, const Stop&)>;

    ChangeWizard(QWidget* parent, Session& session, const Cluster& cluster, const QString& title, const QString& topic);

    /// After the wizard's own pages.
    void addFinalPages(const QString& nextStepButton = {});
    virtual Planner planner() const = 0;
    virtual FollowUp followUp() const = 0;
    virtual void takeNextStep() {}

    void initializePage(int id) override;
    Session& session() const { return m_session; }
    virtual const Cluster& cluster() const { return m_cluster; }

private:
    void apply();
    void showOutcome(const Result<Outcome>& outcome);

    Session& m_session;
    Cluster m_cluster;
    std::unique_ptr<Ui::OutcomePage> m_outcome;
    int m_outcomeId = -1;
    QString m_nextStepButton;
    Plan m_plan;
    Relay m_relay{this};
    Task m_applying;
};

} // namespace deck::gui
