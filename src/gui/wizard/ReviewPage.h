#pragma once

#include "changes/Plan.h"
#include "gui/Background.h"
#include "gui/widgets/Document.h"

#include <QWizardPage>

namespace Ui {
class ReviewPage;
}

namespace deck::gui {

/// The page of any wizard that shows its plan. There is no way back from the next one.
class ReviewPage : public QWizardPage {
    Q_OBJECT

public:
    /// `begin` is called each time that the page is entered, and calls prepare().
    explicit ReviewPage(std::function<void(ReviewPage&)> begin);
    ~ReviewPage() override;

    /// Runs `work` in the background. `keep` stores its value, and returns the plan in it.
    template <typename Work, typename Keep>
    void prepare(const Work& work, const Keep& keep)
    {
        m_planning.start(work,
                         [this, keep](const auto& made) { made ? showPlan(keep(*made)) : showFailure(made.error()); });
    }

    /// Offers to put the lines of a resizing into the scheduler's configuration file.
    void setLineWriter(std::function<void(const QStringList&)> write) { m_writeLines = std::move(write); }

    void initializePage() override;
    void cleanupPage() override { m_planning.abandon(); }
    bool isComplete() const override { return m_hasPlan; }

private:
    void showPlan(const Plan& plan);
    void showFailure(const Error& error);

    std::unique_ptr<Ui::ReviewPage> m_ui;
    std::function<void(ReviewPage&)> m_begin;
    std::function<void(const QStringList&)> m_writeLines;
    bool m_hasPlan = false;
    Task m_planning;
};

} // namespace deck::gui
