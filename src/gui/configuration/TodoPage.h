#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

struct Todo {
    QString task;
    bool isDone = false;
    QString status;
    std::function<void()> start;
};

/// What is left to set up, and what waits for the administrator.
class TodoPage : public ListSection<Todo> {
    Q_OBJECT

public:
    TodoPage(Session& session, QAction* addCluster);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    QList<Todo> tasks(const Diagnosis& diagnosis);
    void showSelection() override;

    QAction* m_addCluster;
    QAction* m_start;
    Task m_reading;
};

} // namespace deck::gui
