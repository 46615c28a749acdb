#pragma once

#include <QScrollArea>

namespace deck::gui {

/// The column of commands at the right of the console.
class ActionsPane : public QScrollArea {
    Q_OBJECT

public:
    struct Group {
        QString title;
        QList<QAction*> actions;
    };

    explicit ActionsPane(QWidget* parent = nullptr);

    /// Those without a title are left out.
    void setGroups(const QList<Group>& groups);
};

} // namespace deck::gui
