#include "gui/shell/CommandPalette.h"
#include "ui_CommandPalette.h"

#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"

#include <QKeyEvent>
#include <QMenu>

namespace deck::gui {

namespace {

/// Each scheduler has its own word for the same thing.
bool hasSynonymOf(const QString& text, const QString& typed)
{
    const QStringList groups{CommandPalette::tr("offline,drain,disable", "synonyms"),
                             CommandPalette::tr("online,resume,undrain,enable", "synonyms"),
                             CommandPalette::tr("queue,partition,template", "synonyms"),
                             CommandPalette::tr("limits,qos,quota", "synonyms"),
                             CommandPalette::tr("cancel,kill,scancel,qdel", "synonyms"),
                             CommandPalette::tr("maintenance,reservation", "synonyms")};
    return typed.size() > 2 && std::ranges::any_of(groups, [&](const QString& group) {
               const QStringList words = group.split(',');
               return std::ranges::any_of(
                          words, [&](const QString& word) { return word.startsWith(typed, Qt::CaseInsensitive); }) &&
                      std::ranges::any_of(
                          words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
           });
}

} // namespace

CommandPalette::CommandPalette(QWidget* parent) : QDialog(parent), m_ui(std::make_unique<Ui::CommandPalette>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    connect(m_ui->command, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
    connect(m_ui->command, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_ui->matches, &QListWidget::itemClicked, this, &CommandPalette::runCurrent);
}

CommandPalette::~CommandPalette() = default;

// NOLINTNEXTLINE(misc-no-recursion): menus have menus
void CommandPalette::add(const QList<QAction*>& actions)
{
    for (QAction* action : actions) {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        if (action->menu())
            add(action->menu()->actions());
        else if (action->isEnabled() && !action->isSeparator())
            add(withoutMnemonic(action->text()) + (keys.isEmpty() ? keys : "   (" + keys + ')'), action->icon(),
                [action] { action->trigger(); });
    }
}

void CommandPalette::add(const QString& text, const QIcon& icon, const std::function<void()>& run)
{
    if (std::ranges::count(m_entries, text, &Entry::text) == 0)
        m_entries.append({text, icon.isNull() ? gui::icon("blank") : icon, [run](const QString&) { run(); }});
}

void CommandPalette::addSearch(const QString& place, const QIcon& icon, const std::function<void(const QString&)>& run)
{
    m_entries.append({place, icon, run, true});
}

void CommandPalette::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    showMatches();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return QDialog::keyPressEvent(event);
    const int row = m_ui->matches->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1);
    if (m_ui->matches->item(row))
        m_ui->matches->setCurrentRow(row);
}

void CommandPalette::showMatches()
{
    const QString typed = m_ui->command->text().trimmed();
    const QStringList words = typed.split(' ');
    m_matches.clear();
    m_ui->matches->clear();
    for (const Entry& entry : m_entries) {
        const auto isIn = [&](const QString& word) {
            return entry.text.contains(word, Qt::CaseInsensitive) || hasSynonymOf(entry.text, word);
        };
        if (entry.isSearch ? typed.isEmpty() : !std::ranges::all_of(words, isIn))
            continue;
        m_matches << entry;
        new QListWidgetItem(entry.icon, entry.isSearch ? tr("Search %1 for “%2”").arg(entry.text, typed) : entry.text,
                            m_ui->matches);
    }
    m_ui->matches->setCurrentRow(0);
}

void CommandPalette::runCurrent()
{
    const Entry entry = m_matches.value(m_ui->matches->currentRow());
    const QString typed = m_ui->command->text().trimmed();
    accept();
    if (entry.run)
        entry.run(typed);
}

} // namespace deck::gui
