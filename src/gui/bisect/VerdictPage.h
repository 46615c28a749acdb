#pragma once

#include "gui/Session.h"
#include "gui/bisect/Draft.h"

#include <QWizardPage>

namespace Ui {
class VerdictPage;
}

namespace deck::gui {

class VerdictPage : public QWizardPage {
    Q_OBJECT

public:
    VerdictPage(const BisectDraft& draft, Session& session);
    ~VerdictPage() override;

    void initializePage() override;

private:
    void copyReport() const;

    std::unique_ptr<Ui::VerdictPage> m_ui;
    const BisectDraft& m_draft;
};

} // namespace deck::gui
