#pragma once

#include <QDateTime>

namespace deck {

/// A figure over time.
struct Curve {
    struct Point {
        QDateTime time;
        std::optional<double> value; ///< Nothing where it was not observed.
    };

    QString name;
    QList<Point> points;
    std::optional<int> color; ///< Its place among the colours, where that must not depend on the other curves.
};

} // namespace deck
