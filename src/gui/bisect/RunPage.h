#pragma once

#include "gui/Background.h"
#include "gui/bisect/Draft.h"

#include <QWizardPage>

namespace Ui {
class RunPage;
}

namespace deck::gui {

/// Runs the search, and shows it as it goes.
class RunPage : public QWizardPage {
    Q_OBJECT

public:
    explicit RunPage(BisectDraft& draft);
    ~RunPage() override;

    void initializePage() override;
    bool isComplete() const override { return m_draft.report.has_value(); }

    bool isSearching() const { return m_search.isRunning(); }
    void stop();

Q_SIGNALS:
    void clusterChanged();
    /// `tidily` unless there is an error for the user to read.
    void ended(bool tidily);
    /// The search has stopped, and the user wants another.
    void restartWanted();

private:
    void showProgress(const bisect::Progress& progress);
    void askPerson(const bisect::Trial& trial, const std::function<void(bisect::Reading)>& reply);
    void finish(const Result<bisect::Report>& report);
    void showWait(const bisect::ProbeWait& wait);

    std::unique_ptr<Ui::RunPage> m_ui;
    BisectDraft& m_draft;
    QStringList m_leftOut; ///< Of the search that follows this one.
    Relay m_relay{this};
    Task m_search;
};

} // namespace deck::gui
