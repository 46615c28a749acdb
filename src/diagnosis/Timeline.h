#pragma once

#include <QDateTime>

namespace deck {

/// Periods on one axis of time, a row for each node or job.
struct Timeline {
    /// In the order in which they are painted over each other.
    enum class Role { Background, Main, Highlight, Conflict };

    struct Span {
        QDateTime from;
        QDateTime until;
        Role role = Role::Main;
        QString name; ///< For the legend.
    };
    struct Row {
        QString label;
        QList<Span> spans;
        QDateTime mark; ///< A moment of note, if valid.
        QString text;   ///< What the row says, in words.
    };

    QList<Row> rows;
    QDateTime now; ///< Its time zone is that of the axis.
    QString nowLabel;
    QString markLabel;
};

} // namespace deck
