#pragma once

#include "gui/Background.h"
#include "gui/bisect/Draft.h"

#include <QWizardPage>

namespace Ui {
class ReviewPage;
}

namespace deck::gui {

class ReviewPage : public QWizardPage {
    Q_OBJECT

public:
    explicit ReviewPage(BisectDraft& draft);
    ~ReviewPage() override;

    void initializePage() override;
    void cleanupPage() override { m_planning.abandon(); }
    bool isComplete() const override { return m_draft.proposal.has_value(); }

private:
    std::unique_ptr<Ui::ReviewPage> m_ui;
    BisectDraft& m_draft;
    Task m_planning;
};

} // namespace deck::gui
