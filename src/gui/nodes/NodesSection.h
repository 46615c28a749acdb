#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

class HeatMapPane;
class TimeBar;

class NodesSection : public ListSection<Node> {
    Q_OBJECT

public:
    explicit NodesSection(Session& session);

    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

private:
    enum class Tab { Properties, Jobs, Gpus, Metrics, Timeline, Notes, Log, Raw };

    void addActions();
    void showSnapshot();
    void loadHealth();
    void loadScalingMembers();
    void showSelection() override;
    void showDetails(const Node& node);
    void editNote();
    void editGroup();

    HeatMapPane* m_heatMap;
    TimeBar* m_timeBar;
    QAction* m_offline = nullptr;
    QAction* m_online = nullptr;
    QAction* m_run = nullptr;
    QAction* m_restart = nullptr;
    QAction* m_retire = nullptr;
    QAction* m_note = nullptr;
    QAction* m_group = nullptr;
    QList<QAction*> m_needSelection;
    Task m_loadingHealth;
    std::optional<QSet<QString>> m_scalingMembers; ///< Only they can be retired.
    Task m_loadingMembers;
};

} // namespace deck::gui
