#pragma once

#include "history/Annotations.h"

#include <QTreeWidget>

namespace deck::gui {

/// The navigation tree of a section: filters with counts, under group headings.
class FilterTree : public QTreeWidget {
public:
    struct Entry {
        QString group; ///< Empty at the top level.
        QString label;
        std::function<QIcon()> icon;       ///< Entries are made on worker threads, where icons cannot be.
        qsizetype count = 0;               ///< Negative where there is nothing to count.
        std::optional<Annotation> savedAs; ///< For one of the user's own.

        QString key() const { return group + '\n' + label; }
    };

    explicit FilterTree(QWidget* parent = nullptr);

    /// The current entry stays current if it is still there. It emits no signal.
    void setEntries(const QList<Entry>& entries);
    qsizetype currentEntry() const { return std::max<qsizetype>(m_items.indexOf(currentItem()), 0); }
    QString currentKey() const { return m_keys.value(currentEntry()); }
    /// The first entry, if none has this key.
    void select(const QString& key);

private:
    void rebuild(const QList<Entry>& entries);

    QStringList m_keys;
    QList<QTreeWidgetItem*> m_items;
};

} // namespace deck::gui
