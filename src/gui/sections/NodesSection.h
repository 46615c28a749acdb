#pragma once

#include "gui/sections/ListSection.h"

#include <QAction>

namespace deck::gui {

class NodesSection : public ListSection<Node> {
    Q_OBJECT

public:
    explicit NodesSection(Session& session);

    /// Opens the bisection wizard. Two or more selected nodes are its suspects.
    void findBadNode();
    void explainScaling();
    void editThresholds() { m_thresholds->trigger(); }

private:
    static QList<Column<Node>> columns();
    void showSnapshot();
    void showSelection() override;
    Document describeNode(const Node& node) const;
    QStringList selectedNames() const;
    void bringOnline();
    void retire();

    QAction* m_offline;
    QAction* m_online;
    QAction* m_retire;
    QAction* m_strays;
    QAction* m_explainScaling;
    QAction* m_sizeGroup;
    QAction* m_copy;
    QAction* m_bisect;
    QAction* m_thresholds;
};

} // namespace deck::gui
