#pragma once

#include "core/Text.h"
#include "gui/widgets/Dialogs.h"

#include <QAbstractTableModel>
#include <QIcon>

#include <functional>

namespace deck::gui {

template <typename Row>
struct Column {
    QString title;
    int width = 10; ///< In characters.
    std::function<QString(const Row&)> text;
    std::function<double(const Row&)> number; ///< If set, the column sorts by it and is aligned right.
    std::function<QIcon(const Row&)> icon;
};

/// A table of values whose first column is a row's identity, so that the selection survives a refresh.
/// It sorts and filters through a list of indexes, because QSortFilterProxyModel takes seconds for 100,000 rows.
template <typename Row>
class RowModel : public QAbstractTableModel {
public:
    using Test = std::function<bool(const Row&)>;

    explicit RowModel(QList<Column<Row>> columns) : m_columns(std::move(columns)) {}

    void setRows(QList<Row> rows, Test accepts)
    {
        rearrange([&] {
            m_rows = std::move(rows);
            m_accepts = std::move(accepts);
        });
    }

    const Row& at(int row) const { return m_rows[m_shown[row]]; }
    const QList<Column<Row>>& columns() const { return m_columns; }

    void sort(int column, Qt::SortOrder order) override
    {
        rearrange([&] {
            m_sortColumn = column;
            m_sortOrder = order;
        });
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }

    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
            return m_columns[section].title;
        return orientation == Qt::Horizontal && role == Qt::TextAlignmentRole ? alignment(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const Column<Row>& column = m_columns[index.column()];
        const Row& row = at(index.row());
        switch (role) {
        case Qt::DisplayRole: return oneLine(column.text(row));
        case Qt::ToolTipRole:
            return column.text(row).size() > column.width ? plainToolTip(column.text(row)) : QVariant();
        case Qt::DecorationRole: return column.icon ? column.icon(row) : QVariant();
        case Qt::TextAlignmentRole: return alignment(index.column());
        default: return {};
        }
    }

private:
    QVariant alignment(int column) const
    {
        return (Qt::AlignVCenter | (m_columns[column].number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }

    QString keyAt(int row) const { return m_columns.first().text(at(row)); }

    void rearrange(const std::function<void()>& change)
    {
        Q_EMIT layoutAboutToBeChanged();
        const QModelIndexList before = persistentIndexList();
        QStringList keys;
        for (const QModelIndex& held : before)
            keys << keyAt(held.row());

        change();
        m_shown.clear();
        for (int row = 0; row < m_rows.size(); ++row) {
            if (m_accepts(m_rows.at(row)))
                m_shown << row;
        }
        if (m_sortColumn >= 0 && m_columns[m_sortColumn].number)
            sortBy(m_columns[m_sortColumn].number, std::less<>());
        else if (m_sortColumn >= 0)
            sortBy(m_columns[m_sortColumn].text, naturalLess);

        QHash<QString, int> rowsByKey;
        for (int row = 0; !before.isEmpty() && row < m_shown.size(); ++row)
            rowsByKey.insert(keyAt(row), row);
        QModelIndexList after;
        for (qsizetype position = 0; position < before.size(); ++position)
            after << index(rowsByKey.value(keys[position], -1), before[position].column());
        changePersistentIndexList(before, after);
        Q_EMIT layoutChanged();
    }

    template <typename Value, typename Less>
    void sortBy(const std::function<Value(const Row&)>& valueOf, Less less)
    {
        std::vector<Value> values(m_rows.size());
        for (const int row : std::as_const(m_shown))
            values[row] = valueOf(m_rows.at(row));
        std::ranges::stable_sort(m_shown, [&](int left, int right) {
            return m_sortOrder == Qt::AscendingOrder ? less(values[left], values[right])
                                                     : less(values[right], values[left]);
        });
    }

    QList<Column<Row>> m_columns;
    QList<Row> m_rows;
    QList<int> m_shown;
    Test m_accepts;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace deck::gui
