#pragma once

#include <QFrame>

class QAbstractAxis;
class QAbstractSeries;
class QChart;
class QLabel;
class QValueAxis;

namespace deck::charts {

/// Colours that stay apart for most kinds of colour blindness.
QColor seriesColor(qsizetype index);

/// From zero, in steps of 1, 2 or 5 times a power of ten. Returns its top.
double fitAxis(QValueAxis& axis, double highest);

/// A framed chart in the colours of the palette.
class ChartWidget : public QFrame {
public:
    explicit ChartWidget(QWidget* parent = nullptr);

protected:
    /// Replaces all that is shown, and takes ownership of its arguments.
    void plot(const QString& title, const QList<QAbstractSeries*>& series, QAbstractAxis* across, QAbstractAxis* up);
    void changeEvent(QEvent* event) override;

private:
    void applyPalette();

    QChart* m_chart;
    QLabel* m_legend;
};

} // namespace deck::charts
