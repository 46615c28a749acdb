#pragma once

#include <QTreeWidget>

namespace deck::gui {

/// The navigation tree of a section: filters with counts, under group headings.
class FilterTree : public QTreeWidget {
public:
    struct Entry {
        QString group; ///< Empty at the top level.
        QString label;
        QIcon icon;
        qsizetype count = 0; ///< Negative where there is nothing to count.
    };

    explicit FilterTree(QWidget* parent = nullptr);

    /// The current entry stays current if it is still there. It emits no signal.
    void setEntries(const QList<Entry>& entries);
    qsizetype currentEntry() const { return std::max<qsizetype>(m_items.indexOf(currentItem()), 0); }

private:
    void rebuild(const QList<Entry>& entries);

    QStringList m_keys;
    QList<QTreeWidgetItem*> m_items;
};

} // namespace deck::gui
