#include "gui/lists/ListView.h"

#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace deck::gui {
namespace {

/// Keeps a number from touching the text in the next column, and the focus frame off single cells.
class RoomyCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->state.testFlag(QStyle::State_Selected))
            option->state &= ~QStyle::State_HasFocus;
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += QChar(0x2002);
    }
};

} // namespace

ListView::ListView(QWidget* parent) : QTableView(parent), m_columnChooser(new QMenu(tr("C&olumns"), this))
{
    setItemDelegate(new RoomyCells(this));
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setIconSize({14, 14});
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = horizontalHeader();
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setSectionsMovable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QHeaderView::sectionResized, this, [this, header] {
        isSizedByUser |= header->underMouse() && QGuiApplication::mouseButtons().testFlag(Qt::LeftButton);
    });
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](const QPoint& point) { m_columnChooser->popup(header->mapToGlobal(point)); });
}

void ListView::setColumnsOf(const std::shared_ptr<const Table>& table)
{
    m_model = new RowModel(table, this);
    setModel(m_model);
    setSortingEnabled(true);
    // To paint itself, a header would ask of every row whether it is selected.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(m_model, this));
    for (int index = 0; const Column<int>& column : table->columns()) {
        setColumnWidth(index, 14 + std::max(fontMetrics().horizontalAdvance('0') * column.width,
                                            fontMetrics().horizontalAdvance(column.title)));
        setColumnHidden(index, column.isOptional);
        QAction* choice =
            m_columnChooser->addAction(column.title, [this, index](bool isShown) { setColumnHidden(index, !isShown); });
        choice->setCheckable(true);
        choice->setChecked(!column.isOptional);
        choice->setEnabled(index > 0);
        connect(m_columnChooser, &QMenu::aboutToShow, choice, [this, choice, index] {
            choice->setChecked(!isColumnHidden(index));
            choice->setText(m_model->table()->columns()[index].title);
        });
        ++index;
    }
}

void ListView::show(const std::shared_ptr<const Table>& table, std::vector<int> rows, bool keepsScroll)
{
    const auto keyAt = [this](int position) {
        return position < 0 ? QString() : m_model->table()->keyOf(m_model->rowAt(position));
    };
    QStringList selected;
    for (const int position : selectedPositions())
        selected << keyAt(position);
    const QString current = keyAt(currentIndex().row());
    const int oldTop = keepsScroll ? rowAt(0) : 0;
    const QString top = oldTop > 0 ? keyAt(oldTop) : QString();

    const QSignalBlocker quiet(selectionModel());
    selectionModel()->reset();
    const bool isNewTable = table != m_model->table();
    m_model->show(table, std::move(rows));
    if (isNewTable && !isSizedByUser)
        fitColumns();
    QList<int> positions;
    for (const QString& key : selected)
        positions << m_model->positionOf(key);
    positions.removeAll(-1);
    std::ranges::sort(positions);
    selectPositions(positions);
    selectionModel()->setCurrentIndex(m_model->index(m_model->positionOf(current), 0), QItemSelectionModel::NoUpdate);
    updateGeometries();
    const int newTop = m_model->positionOf(top);
    verticalScrollBar()->setValue(newTop < 0 ? oldTop : newTop);
}

void ListView::fitColumns()
{
    constexpr int sampleSize = 100;
    constexpr int widest = 28;
    constexpr int step = 8;
    const Table& table = *m_model->table();
    const QFontMetrics metrics = fontMetrics();
    if (table.rowCount() == 0)
        return;
    for (const int index : visibleColumns()) {
        const Column<int>& column = table.columns()[index];
        QString longest;
        for (int row = 0; row < table.rowCount(); row += table.rowCount() / sampleSize + 1) {
            if (const QString text = column.text(row); text.size() > longest.size())
                longest = text;
        }
        const int content = metrics.horizontalAdvance(longest.left(std::max(widest, column.width))) +
                            (column.icon ? iconSize().width() + 8 : 0);
        setColumnWidth(index, 14 + std::max(content, metrics.horizontalAdvance(column.title)));
    }

    // Where they do not all fit, the widest give way. The first says what the row is, and stays whole.
    const int narrowest = metrics.horizontalAdvance('0') * 12;
    const QList<int> others = visibleColumns().mid(1);
    for (int excess = horizontalHeader()->length() - viewport()->width();
         excess > 0 && isVisible() && !others.isEmpty(); excess -= step) {
        const int index = std::ranges::max(others, {}, [this](int column) { return columnWidth(column); });
        if (columnWidth(index) - step < narrowest)
            break;
        setColumnWidth(index, columnWidth(index) - step);
    }
}

void ListView::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

QList<int> ListView::selectedPositions() const
{
    // The selection model's own selectedRows() checks every cell of every row.
    QList<int> positions;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(), last = range.isValid() ? range.bottom() : row - 1; row <= last; ++row)
            positions << row;
    }
    std::ranges::sort(positions);
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
    return positions;
}

void ListView::selectPositions(const QList<int>& positions, QItemSelectionModel::SelectionFlags how)
{
    QItemSelection ranges;
    for (qsizetype first = 0, last = 0; first < positions.size(); first = ++last) {
        while (last + 1 < positions.size() && positions[last + 1] <= positions[last] + 1)
            ++last;
        ranges << QItemSelectionRange(m_model->index(positions[first], 0),
                                      m_model->index(positions[last], m_model->columnCount() - 1));
    }
    // Comparing a scattered selection with another takes the square of their size.
    if (how.testFlag(QItemSelectionModel::Clear))
        selectionModel()->clearSelection();
    selectionModel()->select(ranges, how);
}

QList<int> ListView::visibleColumns() const
{
    QList<int> columns;
    for (int place = 0; place < horizontalHeader()->count(); ++place)
        columns << horizontalHeader()->logicalIndex(place);
    columns.removeIf([this](int column) { return isColumnHidden(column); });
    return columns;
}

void ListView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    if (m_model && !isSizedByUser)
        fitColumns();
}

void ListView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model() && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void ListView::mousePressEvent(QMouseEvent* event)
{
    QTableView::mousePressEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && index.column() == 0 &&
        event->pos().x() < visualRect(index).left() + iconSize().width() + 6)
        Q_EMIT markClicked(index.row());
}

} // namespace deck::gui
