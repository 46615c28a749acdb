#pragma once

#include "gui/Background.h"
#include "gui/bisect/Draft.h"

#include <QWizardPage>

namespace Ui {
class PairsRunPage;
}

namespace deck::gui {

class Session;

/// Runs the pairwise tests, and shows them and their verdict.
class PairsRunPage : public QWizardPage {
    Q_OBJECT

public:
    PairsRunPage(const BisectDraft& draft, Session& session);
    ~PairsRunPage() override;

    void initializePage() override;
    bool isComplete() const override { return !m_testing.isRunning(); }
    bool isTesting() const { return m_testing.isRunning(); }
    void stop();

Q_SIGNALS:
    /// `tidily` unless there is an error for the user to read.
    void ended(bool tidily);

private:
    void addTrials(const QList<pairs::Trial>& trials);
    void finish(const Result<pairs::Verdict>& verdict);

    std::unique_ptr<Ui::PairsRunPage> m_ui;
    const BisectDraft& m_draft;
    QStringList m_culprits;
    Relay m_relay{this};
    Task m_testing;
};

} // namespace deck::gui
