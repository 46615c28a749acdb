#pragma once

#include <QWidget>

namespace deck::gui {

/// The column of commands at the right of the console.
class ActionsPane : public QWidget {
public:
    struct Group {
        QString title;
        QList<QAction*> actions;
    };

    explicit ActionsPane(QWidget* parent = nullptr);

    void setGroups(const QList<Group>& groups);

private:
    QWidget* m_content = nullptr;
};

} // namespace deck::gui
