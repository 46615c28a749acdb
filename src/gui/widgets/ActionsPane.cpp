#include "gui/widgets/ActionsPane.h"

#include "gui/widgets/Dialogs.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace deck::gui {

ActionsPane::ActionsPane(QWidget* parent) : QScrollArea(parent)
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Actions"));
}

void ActionsPane::setGroups(const QList<Group>& groups)
{
    // One of its buttons may be what is being clicked.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(2, 5, 0, 0);
    column->setSpacing(0);
    for (const Group& group : groups) {
        if (group.title.isEmpty())
            continue;
        auto* title = new QLabel(group.title);
        QFont bold = title->font();
        bold.setBold(true);
        title->setFont(bold);
        column->addWidget(title);
        column->addSpacing(4);
        for (QAction* action : group.actions) {
            // Without this, a tool button drops the dots that promise a dialog.
            const auto keepDots = [action] { action->setIconText(withoutMnemonic(action->text())); };
            keepDots();
            connect(action, &QAction::changed, content, keepDots);
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setAutoRaise(true);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            column->addWidget(button);
        }
        column->addSpacing(12);
    }
    column->addStretch();
    setWidget(content);
    setMinimumWidth(content->sizeHint().width());
}

} // namespace deck::gui
