#pragma once

#include "gui/lists/Table.h"

#include <QAbstractTableModel>

namespace deck::gui {

/// Some rows of a table, in some order. QSortFilterProxyModel would take seconds for 100,000.
class RowModel : public QAbstractTableModel {
public:
    RowModel(std::shared_ptr<const Table> table, QObject* parent)
        : QAbstractTableModel(parent), m_table(std::move(table))
    {
    }

    /// Its columns must be the same as before.
    void show(std::shared_ptr<const Table> table, std::vector<int> rows);

    const std::shared_ptr<const Table>& table() const { return m_table; }
    /// From a position in the list to a row of the table.
    int rowAt(int position) const { return m_rows[position]; }
    /// Negative if that row is not shown.
    int positionOf(const QString& key) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QVariant alignment(int column) const;

    std::shared_ptr<const Table> m_table;
    std::vector<int> m_rows;
    std::vector<int> m_positions;
};

} // namespace deck::gui
