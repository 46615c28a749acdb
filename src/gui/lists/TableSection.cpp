#include "gui/lists/TableSection.h"
#include "ui_TableSection.h"

#include "base/Csv.h"
#include "base/HostList.h"
#include "base/Text.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>

namespace deck::gui {

void Listing::addSaved(Annotation kind, const Annotations& annotations)
{
    const QMap<QString, QString> searches = annotations[kind];
    for (const auto& [name, search] : searches.asKeyValueRange()) {
        const std::vector<int> rows = table->arrange({}, search, -1, {}).value_or(std::vector<int>());
        entries.append(
            {Tr::tr("Saved filters"), name, [] { return icon("filter"); }, static_cast<qsizetype>(rows.size()), kind});
        tests << [rows](int row) { return std::ranges::binary_search(rows, row); };
    }
}

TableSection::TableSection(Session& session, const QString& title, const QIcon& icon,
                           std::shared_ptr<const Table> empty)
    : Section(session, title, icon), m_ui(std::make_unique<Ui::TableSection>()),
      m_empty(std::move(empty)), m_listing{m_empty}
{
    m_ui->setupUi(this);
    m_ui->splitter->setSizes({430, 220});
    list().setAccessibleName(title);
    list().setColumnsOf(m_empty);
    m_ui->viewTabs->addTab(tr("List"));
    for (QTabBar* tabs : {m_ui->viewTabs, m_ui->detailTabs}) {
        tabs->setExpanding(false);
        tabs->setDrawBase(false);
        tabs->setAutoHide(true);
    }
    m_ui->search->setMaxLength(std::numeric_limits<int>::max());
    m_ui->viewTabs->hide();
    m_ui->detailTabs->hide();

    const auto rearrange = [this] { arrange(false); };
    connect(m_ui->search, &QLineEdit::textChanged, this, rearrange);
    connect(tree(), &QTreeWidget::currentItemChanged, this, rearrange);
    connect(list().horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, rearrange);
    connect(m_ui->viewTabs, &QTabBar::currentChanged, m_ui->views, &QStackedWidget::setCurrentIndex);
    connect(list().selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableSection::showSelection);
    connect(&session, &Session::statusChanged, this, &TableSection::showSelection);
    connect(&session, &Session::statusChanged, this, [this] {
        // No list will come, so the text of the empty one has to change.
        if (this->session().isSnapshot() && this->session().error())
            arrange(true);
    });
    // At once, so that no action can take one cluster's selection to another.
    connect(&session, &Session::clusterChanged, this, [this] {
        m_loading.abandon();
        m_arranging.abandon();
        m_fetchedSubject.clear();
        m_listing.table = m_empty;
        list().show(m_empty, {}, false);
    });
    m_ui->search->installEventFilter(this);
    new QShortcut(QKeySequence::Find, this, [this] {
        m_ui->search->setFocus();
        m_ui->search->selectAll();
    });
}

TableSection::~TableSection() = default;

bool TableSection::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        m_ui->search->clear();
        return true;
    }
    if (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    // The rows on the screen may still be those of an earlier search.
    m_selectsFirstRow = true;
    arrange(true);
    list().setFocus();
    return true;
}

ListView& TableSection::list() const
{
    return *m_ui->list;
}

DocumentView& TableSection::details() const
{
    return *m_ui->details;
}

Section::View TableSection::view() const
{
    return {tree()->currentKey(), m_ui->search->text()};
}

void TableSection::showView(const View& view)
{
    Section::showView(view);
    m_ui->search->setText(view.search);
    m_ui->search->setCursorPosition(0);
}

void TableSection::saveLayout(QSettings& settings) const
{
    settings.setValue(objectName() + "/columns", list().horizontalHeader()->saveState());
    settings.setValue(objectName() + "/columnCount", list().rows().columnCount());
    settings.setValue(objectName() + "/splitter", m_ui->splitter->saveState());
    settings.setValue(objectName() + "/view", m_ui->viewTabs->currentIndex());
    settings.setValue(objectName() + "/sized", list().isSizedByUser);
}

void TableSection::restoreLayout(const QSettings& settings)
{
    if (settings.value(objectName() + "/columnCount") == list().rows().columnCount())
        list().horizontalHeader()->restoreState(settings.value(objectName() + "/columns").toByteArray());
    m_ui->splitter->restoreState(settings.value(objectName() + "/splitter").toByteArray());
    m_ui->viewTabs->setCurrentIndex(settings.value(objectName() + "/view").toInt());
    list().isSizedByUser = settings.value(objectName() + "/sized").toBool();
}

void TableSection::load(const std::function<Listing()>& make)
{
    m_loading.start([make](const Stop&) { return make(); }, [this](const Listing& listing) { showListing(listing); });
}

void TableSection::showListing(const Listing& listing)
{
    m_listing = listing;
    tree()->setEntries(listing.entries);
    arrange(true);
}

void TableSection::arrange(bool keepsScroll)
{
    const QHeaderView* header = list().horizontalHeader();
    m_arranging.start(
        [table = m_listing.table, accepts = m_listing.tests.value(tree()->currentEntry()),
         search = m_ui->search->text(), column = header->sortIndicatorSection(),
         order = header->sortIndicatorOrder()](const Stop&) { return table->arrange(accepts, search, column, order); },
        [this, table = m_listing.table, keepsScroll](const Result<std::vector<int>>& rows) {
            showRows(table, rows, keepsScroll);
        });
}

void TableSection::showRows(const std::shared_ptr<const Table>& table, const Result<std::vector<int>>& rows,
                            bool keepsScroll)
{
    list().show(table, rows.value_or(std::vector<int>()), keepsScroll);
    if (std::exchange(m_selectsFirstRow, false) && !list().selectionModel()->hasSelection())
        list().selectRow(0);
    // Only now, when the table before it and its indexes can go.
    m_preparing.start([table](const Stop&) { return table->prepare(), true; }, [](bool) {});
    if (!rows)
        list().setEmptyText(rows.error().text());
    else if (table->rowCount() == 0 && session().isSnapshot() && session().error())
        list().setEmptyText(tr("The snapshot does not hold this list."));
    else
        list().setEmptyText(table->rowCount() == 0 ? m_listing.emptyText
                                                   : tr("Nothing matches the filter and the search."));
    const QString filter = oneLine(m_listing.entries.value(tree()->currentEntry()).label);
    const int count = list().rows().rowCount();
    const bool isKnown = count > 0 || session().snapshot().time.isValid();
    m_ui->heading->setText(isKnown ? QString("%1 (%2)").arg(filter, QLocale().toString(count)) : filter);
    showSelection();
}

void TableSection::addViewTab(const QString& title, QWidget* page)
{
    m_ui->views->addWidget(page);
    m_ui->viewTabs->addTab(title);
}

void TableSection::addBelowDetails(QWidget* widget)
{
    m_ui->detailsLayout->addWidget(widget);
}

void TableSection::addAboveList(QWidget* widget)
{
    m_ui->layout->insertWidget(m_ui->layout->count() - 1, widget);
}

void TableSection::addDetailTabs(const QStringList& titles)
{
    for (const QString& title : titles)
        m_ui->detailTabs->addTab(title);
    connect(m_ui->detailTabs, &QTabBar::currentChanged, this, [this] {
        m_fetchedSubject.clear();
        showSelection();
    });
}

int TableSection::detailTab() const
{
    return m_ui->detailTabs->currentIndex();
}

void TableSection::fetchDetails(const QString& subject,
                                const std::function<Result<Document>(const Cluster&, const Stop&)>& read,
                                Freshness freshness)
{
    const std::optional<Cluster> cluster = session().cluster();
    if (!cluster)
        return details().display(Document().paragraph(obstacleToReading(session())));
    const QString wanted =
        subject + '\n' + QString::number(session().refreshCount()) +
        (freshness == Freshness::EachPoll ? session().snapshot().time.toString(Qt::ISODateWithMs) : QString());
    if (wanted != m_fetchedSubject) {
        if (!std::exchange(m_fetchedSubject, wanted).startsWith(subject + '\n'))
            m_fetched = Document().paragraph(tr("Reading…"));
        m_fetching.start(
            [cluster, read](const Stop& stop) -> Result<Document> {
                // Running down the list with an arrow key must not cost the scheduler a call for each row.
                DECK_TRY(Clock().sleep(150ms, stop));
                return read(*cluster, stop);
            },
            [this](const Result<Document>& document) {
                m_fetched = document ? *document : Document().paragraph(document.error().text());
                showSelection();
            });
    }
    details().display(m_fetched);
}

QAction* TableSection::addCommand(const char* name, const QString& text, const QIcon& icon,
                                  const std::function<void()>& run)
{
    if (actionGroups().last().actions.isEmpty() && !list().actions().isEmpty())
        list().addAction(QString())->setSeparator(true);
    QAction* action = Section::addCommand(name, text, icon, run);
    list().addAction(action);
    return action;
}

void TableSection::addListCommands(const QString& copyText, std::optional<Annotation> filters)
{
    addActionGroup({});
    if (!copyText.isEmpty()) {
        QAction* copy = addCommand("copy", copyText, icon("copy"), [this] {
            m_copying.start([keys = selectedKeys()](const Stop&) { return foldHostList(keys); },
                            [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
        });
        copy->setShortcut(QKeySequence::Copy);
        copy->setShortcutContext(Qt::WidgetShortcut);
    }
    addCommand("copyCsv", tr("Copy as CS&V"), icon("copy"), [this] {
        copyAsCsv();
    })->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    addCommand("columns", list().columnChooser()->title(), {}, [] {})->setMenu(list().columnChooser());
    if (!filters)
        return;
    QAction* save = addCommand("saveFilter", tr("Save the Search as a &Filter…"), icon("filter"),
                               [this, filters] { saveFilter(*filters); });
    save->setShortcut(QKeySequence::Save);
    QAction* remove = addCommand("removeEntry", tr("Remove This Filter or &Group"), icon("inactive"), [this] {
        const FilterTree::Entry entry = m_listing.entries.value(tree()->currentEntry());
        askToConfirm(this, tr("Remove"), tr("Remove “%1” from the tree? The cluster is not touched.").arg(entry.label),
                     tr("&Remove"), [this, entry] { session().annotate(*entry.savedAs, entry.label, {}); });
    });
    tree()->addAction(remove);
    tree()->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto enable = [this, save, remove] {
        setObstacle(
            save, obstacleToKeeping(m_ui->search->text().trimmed().isEmpty() ? tr("Type a search first.") : QString()));
        setObstacle(remove, m_listing.entries.value(tree()->currentEntry()).savedAs
                                ? QString()
                                : tr("Select one of your own filters or groups in the tree."));
    };
    connect(&list().rows(), &QAbstractItemModel::modelReset, this, enable);
}

void TableSection::saveFilter(Annotation kind)
{
    askForText(this, tr("Save Filter"), tr("Name for “%1”:").arg(m_ui->search->text().left(100)), QLineEdit::Normal,
               [this, kind, search = m_ui->search->text()](const QString& name) {
                   session().annotate(kind, name.trimmed(), search);
               });
}

QStringList TableSection::selectedKeys() const
{
    QStringList keys;
    for (const int position : list().selectedPositions())
        keys << list().rows().table()->keyOf(list().rows().rowAt(position));
    return keys;
}

void TableSection::copyAsCsv()
{
    QList<int> rows = list().selectedPositions();
    for (int position = 0, all = rows.isEmpty() ? list().rows().rowCount() : 0; position < all; ++position)
        rows << position;
    for (int& row : rows)
        row = list().rows().rowAt(row);
    m_copying.start(
        [table = list().rows().table(), rows, columns = list().visibleColumns()](const Stop&) {
            QString text;
            for (const int row : QList{-1} + rows) {
                QStringList cells;
                for (const int column : columns)
                    cells << (row < 0 ? table->columns()[column].title : table->columns()[column].text(row));
                text += csvLine(cells);
            }
            return text;
        },
        [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
}

} // namespace deck::gui
