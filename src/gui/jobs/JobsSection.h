#pragma once

#include "gui/jobs/JobListing.h"

namespace deck::gui {

class Banner;
class PeriodChooser;
class ReservationsPane;

class JobsSection : public ListSection<JobRow> {
    Q_OBJECT

public:
    explicit JobsSection(Session& session);

private:
    enum class Tab { Properties, Tasks, Output, Log, Raw };

    void addActions();
    void showSnapshot();
    void loadFinished();
    void activate(int position);
    void toggleArray(int position);
    void showSelection() override;
    void showDetails(const JobRow& row);
    QStringList selectedNodes() const;

    ReservationsPane* m_reservations;
    PeriodChooser* m_period;
    Banner* m_caveat;
    JobListOptions m_options;
    QAction* m_hold = nullptr;
    QAction* m_release = nullptr;
    QAction* m_priority = nullptr;
    QAction* m_requeue = nullptr;
    QAction* m_cancel = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_force = nullptr;
    QAction* m_toNodes = nullptr;
    QAction* m_finished = nullptr;
    QList<QAction*> m_needSelection;
    Task m_loadingFinished;
};

} // namespace deck::gui
