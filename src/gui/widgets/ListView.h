#pragma once

#include <QTreeView>

namespace deck::gui {

/// A flat, sortable list of whole rows that says why it is empty.
class ListView : public QTreeView {
public:
    explicit ListView(QWidget* parent = nullptr);

    void setEmptyText(const QString& text);
    QList<int> selectedRows() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_emptyText;
};

} // namespace deck::gui
