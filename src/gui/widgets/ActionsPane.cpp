#include "gui/widgets/ActionsPane.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace deck::gui {

ActionsPane::ActionsPane(QWidget* parent) : QWidget(parent)
{
    (new QVBoxLayout(this))->setContentsMargins(2, 5, 0, 0);
}

void ActionsPane::setGroups(const QList<Group>& groups)
{
    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = new QWidget;
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    for (const Group& group : groups) {
        auto* title = new QLabel(group.title);
        QFont bold = title->font();
        bold.setBold(true);
        title->setFont(bold);
        column->addWidget(title);
        column->addSpacing(4);
        for (QAction* action : group.actions) {
            // Without this, a tool button drops the dots that promise a dialog.
            const auto keepDots = [action] { action->setIconText(action->text().remove('&')); };
            keepDots();
            connect(action, &QAction::changed, m_content, keepDots);
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setAutoRaise(true);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            column->addWidget(button);
        }
        column->addSpacing(14);
    }
    column->addStretch();
    layout()->addWidget(m_content);
}

} // namespace deck::gui
