#pragma once

#include "base/Period.h"
#include "model/Curve.h"

namespace deck {

/// What a chart shows: curves over a period, or else bars.
struct Plot {
    struct Mark {
        QDateTime time;
        QString text;
    };
    struct Bar {
        QString name;
        double value = 0;
    };

    QString title;
    Period period;
    QList<Curve> curves;
    QList<Mark> marks; ///< ClusterDeck's own changes.
    QList<Bar> bars;
    bool isOfTotals = false; ///< Each point sums a stretch of time, so the curves are drawn as stacked columns.
};

} // namespace deck
