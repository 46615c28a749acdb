#pragma once

#include "diagnosis/autoscale/Explanation.h"
#include "gui/Session.h"

#include <QWizard>

namespace Ui {
class ScalingFindingsPage;
}

namespace deck::gui {

class LogSourcePage;

/// "Why is it not scaling?" It changes nothing itself, and needs no cluster to read a log.
class ExplainWizard : public QWizard {
    Q_OBJECT

public:
    ExplainWizard(QWidget* parent, Session& session);
    ~ExplainWizard() override;

protected:
    void initializePage(int id) override;

private:
    void explain();
    void showExplanation(const Result<autoscale::Explanation>& explanation);
    void retire();

    Session& m_session;
    std::optional<Cluster> m_cluster;
    LogSourcePage* m_source;
    std::unique_ptr<Ui::ScalingFindingsPage> m_ui;
    QMap<QString, QString> m_launches;
    QStringList m_retirable;
    Task m_explaining;
};

} // namespace deck::gui
