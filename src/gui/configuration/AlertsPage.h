#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

class Banner;

struct AlertRow {
    AlertChannel channel;
    QString cluster;
};

/// Where the alerts of all clusters go, and what was sent there.
class AlertsPage : public ListSection<AlertRow> {
    Q_OBJECT

public:
    explicit AlertsPage(Session& session);

protected:
    void showEvent(QShowEvent*) override { reload(); }

private:
    static QList<Column<AlertRow>> columns();
    void reload();
    void showSelection() override;
    /// `done` is said after it has succeeded.
    void run(const std::function<Result<>(History&)>& work, const QString& done);

    Banner* m_timer;
    Banner* m_outcome;
    QAction* m_test;
    QAction* m_remove;
    Task m_reading;
    Task m_working;
};

} // namespace deck::gui
