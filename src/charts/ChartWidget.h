#pragma once

#include <QWidget>

class QAbstractAxis;
class QAbstractSeries;
class QChart;

namespace deck::charts {

/// A framed chart in the colours of the palette.
class ChartWidget : public QWidget {
public:
    explicit ChartWidget(QWidget* parent = nullptr);

protected:
    /// Replaces all that is shown, and takes ownership of its arguments.
    void plot(const QString& title, const QList<QAbstractSeries*>& series, QAbstractAxis* across, QAbstractAxis* up);
    QChart& chart() const { return *m_chart; }

private:
    QChart* m_chart;
};

} // namespace deck::charts
