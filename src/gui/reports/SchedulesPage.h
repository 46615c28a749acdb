#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

class Banner;

struct ScheduleRow {
    Schedule schedule;
    QString cluster;
};

/// The schedules of all clusters, and the timer that runs them.
class SchedulesPage : public ListSection<ScheduleRow> {
    Q_OBJECT

public:
    explicit SchedulesPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Overview {
        QList<ScheduleRow> rows;
        QStringList problems;
        QString timer;
        std::chrono::days retention{};
    };

    static QList<Column<ScheduleRow>> columns();
    static Result<Overview> readOverview(const History& history);
    void reload();
    void showOverview(const Overview& overview);
    void showSelection() override;
    void run(const QStringList& arguments);
    void askForRetention();
    void saveRetention(std::chrono::days days);

    Banner* m_state;
    Banner* m_outcome;
    QAction* m_edit;
    QAction* m_send;
    QAction* m_remove;
    QAction* m_install;
    QAction* m_uninstall;
    std::chrono::days m_retention{};
    Task m_reading;
    Task m_working;
};

} // namespace deck::gui
