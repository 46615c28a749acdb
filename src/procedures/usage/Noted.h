#pragma once

#include <QStringList>

namespace deck::usage {

/// Rows, with what their reader should know: what could not be read, and what is hidden.
template <typename Row>
struct Noted {
    QList<Row> rows;
    QStringList notes;
};

inline QStringList notesOf(QStringList gaps, const QString& blindSpot)
{
    if (!blindSpot.isEmpty())
        gaps.prepend(blindSpot);
    return gaps;
}

} // namespace deck::usage
