#include "gui/sections/TableSection.h"
#include "ui_TableSection.h"

#include "core/Text.h"

#include <QShortcut>

namespace deck::gui {

TableSection::TableSection(Session& session, const QString& title, const QIcon& icon)
    : Section(session, title, icon), m_ui(std::make_unique<Ui::TableSection>())
{
    m_ui->setupUi(this);
    m_ui->splitter->setSizes({420, 190});
    m_ui->list->setAccessibleName(title);

    auto* typingPause = new QTimer(this);
    typingPause->setSingleShot(true);
    typingPause->setInterval(120ms);
    connect(m_ui->search, &QLineEdit::textChanged, typingPause, qOverload<>(&QTimer::start));
    connect(typingPause, &QTimer::timeout, this, &TableSection::refilter);
    connect(tree(), &QTreeWidget::currentItemChanged, this, &TableSection::refilter);
    connect(&session, &Session::statusChanged, this, &TableSection::showSelection);
    new QShortcut(QKeySequence::Find, this, [this] { m_ui->search->setFocus(); });
}

TableSection::~TableSection() = default;

ListView& TableSection::list() const
{
    return *m_ui->list;
}

DocumentView& TableSection::details() const
{
    return *m_ui->details;
}

QString TableSection::searchText() const
{
    return m_ui->search->text().trimmed();
}

void TableSection::setHeading(const QString& filter, int count)
{
    const bool isKnown = count > 0 || session().snapshot().time.isValid();
    m_ui->heading->setText(isKnown ? QString("%1 (%2)").arg(oneLine(filter), QLocale().toString(count))
                                   : oneLine(filter));
}

QAction* TableSection::addCommand(const char* name, const QString& text, const QIcon& icon,
                                  const std::function<void()>& run)
{
    QAction* action = Section::addCommand(name, text, icon, run);
    m_ui->list->addAction(action);
    return action;
}

} // namespace deck::gui
