#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

struct QueueRow {
    Queue queue;
    int running = 0;
    int waiting = 0;
};

class QueuesPage : public ListSection<QueueRow> {
    Q_OBJECT

public:
    explicit QueuesPage(Session& session);

private:
    static QList<Column<QueueRow>> columns();
    void showQueues();
    void showSelection() override;

    QAction* m_open;
    QAction* m_close;
    QList<QAction*> m_pivots;
};

} // namespace deck::gui
