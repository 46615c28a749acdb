#pragma once

#include "gui/Session.h"

#include <QDialog>

namespace Ui {
class ScheduleDialog;
}

namespace deck::gui {

/// Edits a schedule that has an id, and otherwise adds one for the session's cluster. It deletes itself when closed.
class ScheduleDialog : public QDialog {
    Q_OBJECT

public:
    ScheduleDialog(QWidget* parent, const Session& session, const Schedule& start = {});
    ~ScheduleDialog() override;

    void accept() override;

private:
    void showChoices();
    void showDays();
    Result<Schedule> schedule() const;

    std::unique_ptr<Ui::ScheduleDialog> m_ui;
    std::shared_ptr<History> m_history;
    ClusterId m_cluster;
    ScheduleId m_id;
    Task m_saving;
};

} // namespace deck::gui
