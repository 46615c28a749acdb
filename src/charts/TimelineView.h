#pragma once

#include "diagnosis/Timeline.h"

#include <QWidget>

namespace deck::charts {

/// Hidden while it has no rows. It draws the first few; the findings beside it have them all in words.
class TimelineView : public QWidget {
public:
    using QWidget::QWidget;

    void display(const Timeline& timeline);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const;
    QRectF plotArea() const;
    double positionOf(const QDateTime& time) const;
    void paintAxis(QPainter& painter) const;
    void paintRow(QPainter& painter, const Timeline::Row& row, double top) const;
    void paintLegend(QPainter& painter) const;

    Timeline m_timeline;
    QDateTime m_from;
    QDateTime m_until;
};

} // namespace deck::charts
