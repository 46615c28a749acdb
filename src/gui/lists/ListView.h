#pragma once

#include "gui/lists/RowModel.h"

#include <QTableView>

class QMenu;

namespace deck::gui {

/// A flat list of whole rows that says why it is empty. It is a table view, since a tree view lays out every row.
class ListView : public QTableView {
    Q_OBJECT

public:
    explicit ListView(QWidget* parent = nullptr);

    /// Once, with no rows.
    void setColumnsOf(const std::shared_ptr<const Table>& table);
    const RowModel& rows() const { return *m_model; }
    /// What is selected, current and at the top stays so, as far as it is still there.
    void show(const std::shared_ptr<const Table>& table, std::vector<int> rows, bool keepsScroll);
    using QTableView::show;

    void setEmptyText(const QString& text);
    QList<int> selectedPositions() const;
    /// They must be in rising order.
    void selectPositions(const QList<int>& positions,
                         QItemSelectionModel::SelectionFlags how = QItemSelectionModel::ClearAndSelect);
    QList<int> visibleColumns() const;
    QMenu* columnChooser() const { return m_columnChooser; }
    /// Until the user drags a column's edge, columns follow their contents.
    bool isSizedByUser = false;

Q_SIGNALS:
    /// The icon of the first column.
    void markClicked(int position);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void fitColumns();

    RowModel* m_model = nullptr;
    QMenu* m_columnChooser;
    QString m_emptyText;
};

} // namespace deck::gui
