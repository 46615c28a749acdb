#pragma once

#include <QStringList>

namespace deck::bisect {

/// Sets of nodes such that any `culprits` nodes lie together in at least one of them.
struct Covering {
    QList<QStringList> sets;
    qsizetype culprits = 1;
};

/// With sets of at most `cap` nodes, for as many culprits as a bearable number of probes allows.
Covering cover(const QStringList& nodes, qsizetype cap);

} // namespace deck::bisect
