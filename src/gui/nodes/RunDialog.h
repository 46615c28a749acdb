#pragma once

#include "gui/Background.h"
#include "gui/Session.h"
#include "procedures/NodeRun.h"

#include <QDialog>

namespace Ui {
class RunDialog;
}

namespace deck::gui {

/// Asks for a command, with the earlier ones to choose from, then proposes its plan and shows the answers.
class RunDialog : public QDialog {
    Q_OBJECT

public:
    RunDialog(QWidget* parent, Session& session, const QStringList& nodes);
    ~RunDialog() override;

    void accept() override;

private:
    void offerEarlier(const QList<RunRequest>& runs);

    std::unique_ptr<Ui::RunDialog> m_ui;
    Session& m_session;
    Cluster m_cluster;
    QStringList m_nodes;
    Task m_loading;
};

} // namespace deck::gui
