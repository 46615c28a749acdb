#pragma once

#include "gui/Background.h"
#include "gui/Session.h"
#include "procedures/health/Sweeping.h"

#include <QDialog>
#include <QTimer>

namespace Ui {
class HealthDialog;
}

namespace deck::gui {

/// Checks nodes, and shows the results that are kept. It deletes itself when closed.
class HealthDialog : public QDialog {
    Q_OBJECT

public:
    /// With nodes, it checks those at once.
    HealthDialog(QWidget* parent, Session& session, Cluster cluster, const QStringList& nodes);
    ~HealthDialog() override;

private:
    Result<QStringList> chosenNodes() const;
    void check();
    void addArrival(const health::NodeHealth& result, qsizetype total);
    void finishCheck(const Result<health::Overview>& overview);
    void loadKept();
    void showMatrix();
    void showSelection();
    void showOffenders();

    std::unique_ptr<Ui::HealthDialog> m_ui;
    Session& m_session;
    Cluster m_cluster;
    health::Overview m_overview;
    QTimer m_redrawing;
    Relay m_relay{this};
    Task m_checking;
    Task m_loading;
};

} // namespace deck::gui
