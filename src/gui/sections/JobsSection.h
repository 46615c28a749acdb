#pragma once

#include "gui/sections/ListSection.h"

namespace deck::gui {

class JobsSection : public ListSection<Job> {
    Q_OBJECT

public:
    explicit JobsSection(Session& session);

private:
    static QList<Column<Job>> columns();
    void showSnapshot();
    void showJobs(const QList<Job>& jobs);
    void showSelection() override;
    void fetchTasks(const Job& job);
    void copyIds() const;

    QAction* m_copy;
    JobId m_tasksOf;
    QStringList m_taskLines;
    Task m_fetchingTasks;
    QAction* m_expand;
    Task m_arranging;
};

} // namespace deck::gui
