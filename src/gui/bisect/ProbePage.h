#pragma once

#include "gui/bisect/Draft.h"

#include <QWizardPage>

namespace Ui {
class ProbePage;
}

namespace deck::gui {

class ProbePage : public QWizardPage {
    Q_OBJECT

public:
    explicit ProbePage(BisectDraft& draft);
    ~ProbePage() override;

    void initializePage() override;
    bool validatePage() override;

private:
    bisect::ProbeKind kind() const;
    QString explanation() const;
    void showFields();

    std::unique_ptr<Ui::ProbePage> m_ui;
    BisectDraft& m_draft;
};

} // namespace deck::gui
