#pragma once

#include "gui/Session.h"

#include <QDialog>

namespace Ui {
class AlertDialog;
}

namespace deck::gui {

/// Adds an alert for the session's cluster. It deletes itself when closed.
class AlertDialog : public QDialog {
    Q_OBJECT

public:
    AlertDialog(QWidget* parent, const Session& session);
    ~AlertDialog() override;

    void accept() override;

private:
    AlertForm form() const;
    void showForm();

    std::unique_ptr<Ui::AlertDialog> m_ui;
    std::shared_ptr<History> m_history;
    ClusterId m_cluster;
    Task m_saving;
};

} // namespace deck::gui
