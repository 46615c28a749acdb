#pragma once

#include "gui/sections/ListSection.h"

#include <QAction>

namespace deck::gui {

class NodesSection : public ListSection<Node> {
    Q_OBJECT

public:
    explicit NodesSection(Session& session);

private:
    static QList<Column<Node>> columns();
    void showSnapshot();
    void showSelection() override;
    Document describeNode(const Node& node) const;
    QStringList selectedNames() const;
    void retire();

    QAction* m_offline;
    QAction* m_online;
    QAction* m_retire;
    QAction* m_copy;
};

} // namespace deck::gui
