#pragma once

#include "gui/Background.h"
#include "history/History.h"

#include <QDialog>

namespace Ui {
class MailDialog;
}

namespace deck::gui {

/// It deletes itself when closed.
class MailDialog : public QDialog {
    Q_OBJECT

public:
    MailDialog(QWidget* parent, std::shared_ptr<History> history);
    ~MailDialog() override;

    void accept() override { save(false); }

private:
    void showServer(const MailServer& server);
    void save(bool sendsTest);

    std::unique_ptr<Ui::MailDialog> m_ui;
    std::shared_ptr<History> m_history;
    Task m_working;
};

} // namespace deck::gui
