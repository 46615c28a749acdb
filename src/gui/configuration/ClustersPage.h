#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

struct ClusterRow {
    enum class Link { None, Connecting, Connected, Failing };

    ClusterProfile profile;
    Link link = Link::None;
    Sample totals;
    QString error;
};

/// All clusters side by side.
class ClustersPage : public ListSection<ClusterRow> {
    Q_OBJECT

public:
    explicit ClustersPage(Session& session);

private:
    static QList<Column<ClusterRow>> columns();
    void showClusters();
    void showSelection() override;

    QAction* m_show;
    QAction* m_connect;
    QAction* m_disconnect;
};

} // namespace deck::gui
