#include "gui/sections/Section.h"
#include "ui_Section.h"

#include "core/Text.h"

#include <QShortcut>

namespace deck::gui {

Section::Section(Session& session, const QString& title, const QIcon& icon)
    : m_session(session), m_ui(std::make_unique<Ui::Section>())
{
    m_ui->setupUi(this);
    m_ui->splitter->setSizes({420, 190});
    setWindowTitle(title);
    setWindowIcon(icon);
    m_ui->list->setAccessibleName(title);
    m_tree->setAccessibleName(tr("Filters"));

    auto* typingPause = new QTimer(this);
    typingPause->setSingleShot(true);
    typingPause->setInterval(120ms);
    connect(m_ui->search, &QLineEdit::textChanged, typingPause, qOverload<>(&QTimer::start));
    connect(typingPause, &QTimer::timeout, this, &Section::refilter);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &Section::refilter);
    connect(&session, &Session::statusChanged, this, &Section::showSelection);
    new QShortcut(QKeySequence::Find, this, [this] { m_ui->search->setFocus(); });
}

Section::~Section() = default;

ListView& Section::list() const
{
    return *m_ui->list;
}

DocumentView& Section::details() const
{
    return *m_ui->details;
}

QString Section::searchText() const
{
    return m_ui->search->text().trimmed();
}

void Section::setHeading(const QString& filter, int count)
{
    const bool isKnown = count > 0 || m_session.snapshot().time.isValid();
    m_ui->heading->setText(isKnown ? QString("%1 (%2)").arg(oneLine(filter), QLocale().toString(count))
                                   : oneLine(filter));
}

QAction* Section::addCommand(const char* name, const QString& text, const QIcon& icon, const std::function<void()>& run)
{
    auto* action = new QAction(icon, text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, run);
    m_actionGroups.last().actions << action;
    m_ui->list->addAction(action);
    return action;
}

void Section::setObstacle(QAction* action, const QString& obstacle)
{
    action->setEnabled(obstacle.isEmpty());
    action->setToolTip(obstacle);
}

QString Section::obstacleToChanges(bool applies, const QString& otherwise) const
{
    if (!m_session.cluster())
        return tr("The cluster is not connected.");
    if (m_session.profile()->readOnly)
        return tr("The cluster is read-only.");
    return applies ? QString() : otherwise;
}

QString Section::obstacleTo(Feature feature) const
{
    const std::optional<Cluster> cluster = m_session.cluster();
    return cluster ? cluster->scheduler->lacks(feature) : obstacleToChanges();
}

} // namespace deck::gui
