#pragma once

#include "gui/Background.h"
#include "gui/bisect/Draft.h"

#include <QWizardPage>

namespace Ui {
class SuspectsPage;
}

namespace deck::gui {

class SuspectsPage : public QWizardPage {
    Q_OBJECT

public:
    explicit SuspectsPage(BisectDraft& draft);
    ~SuspectsPage() override;

    void initializePage() override;
    bool isComplete() const override { return m_draft.suspectsInService > 0; }

Q_SIGNALS:
    void healthCheckWanted();

private:
    void showNodes(const QList<Node>& nodes);
    Result<QList<Node>> chosenNodes() const;
    void countSuspects();

    std::unique_ptr<Ui::SuspectsPage> m_ui;
    BisectDraft& m_draft;
    QList<Node> m_nodes;
    Task m_loading;
};

} // namespace deck::gui
