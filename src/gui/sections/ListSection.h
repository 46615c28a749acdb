#pragma once

#include "gui/sections/RowModel.h"
#include "gui/sections/TableSection.h"

#include <QHeaderView>

namespace deck::gui {

template <typename Row>
struct Filter {
    FilterTree::Entry entry;
    std::function<bool(const Row&)> accepts;
};

/// Adds a filter for each value that the rows have, such as each queue.
template <typename Row>
void addFiltersByValue(QList<Filter<Row>>& filters, const QString& group, const QList<Row>& rows,
                       const std::function<QStringList(const Row&)>& valuesOf)
{
    QSet<QString> values;
    for (const Row& row : rows) {
        for (const QString& value : valuesOf(row))
            values << value;
    }
    QStringList sorted(values.begin(), values.end());
    std::sort(sorted.begin(), sorted.end(), naturalLess);
    for (const QString& value : sorted)
        filters.append({{group, value}, [=](const Row& row) { return valuesOf(row).contains(value); }});
}

/// A section whose list shows values of one type.
template <typename Row>
class ListSection : public TableSection {
protected:
    ListSection(Session& session, const QString& title, const QIcon& icon, const QList<Column<Row>>& columns)
        : TableSection(session, title, icon), m_model(new RowModel<Row>(columns))
    {
        m_model->setParent(this);
        list().setModel(m_model);
        list().header()->setSortIndicator(-1, Qt::AscendingOrder);
        list().setSortingEnabled(true);
        for (int column = 0; column < columns.size(); ++column)
            list().setColumnWidth(column, fontMetrics().horizontalAdvance('0') * columns[column].width + 12);
        connect(list().selectionModel(), &QItemSelectionModel::selectionChanged, this, &ListSection::showSelection);
    }

    /// The first filter is the one that accepts everything.
    void setRows(const QList<Row>& rows, const QList<Filter<Row>>& filters, const QString& emptyText)
    {
        m_rows = rows;
        m_filters = filters;
        m_emptyText = emptyText;
        QList<FilterTree::Entry> entries;
        for (const Filter<Row>& filter : filters) {
            entries << filter.entry;
            entries.last().count = std::ranges::count_if(rows, filter.accepts);
        }
        tree()->setEntries(entries);
        refilter();
    }

    QList<Row> selection() const
    {
        QList<Row> rows;
        for (const int row : list().selectedRows())
            rows << m_model->at(row);
        return rows;
    }

private:
    void refilter() override
    {
        if (m_filters.isEmpty())
            return;
        const Filter<Row>& filter = m_filters[tree()->currentEntry()];
        m_model->setRows(m_rows,
                         [accepts = filter.accepts, text = searchText(), columns = m_model->columns()](const Row& row) {
                             const auto holdsText = [&](const Column<Row>& column) {
                                 return !column.number && column.text(row).contains(text, Qt::CaseInsensitive);
                             };
                             return accepts(row) && (text.isEmpty() || std::ranges::any_of(columns, holdsText));
                         });
        setHeading(filter.entry.label, m_model->rowCount());
        list().setEmptyText(m_rows.isEmpty() ? m_emptyText : Tr::tr("Nothing matches the filter and the search."));
        showSelection();
    }

    RowModel<Row>* m_model;
    QList<Row> m_rows;
    QList<Filter<Row>> m_filters;
    QString m_emptyText;
};

} // namespace deck::gui
