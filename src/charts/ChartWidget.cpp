#include "charts/ChartWidget.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QVBoxLayout>

namespace deck::charts {

ChartWidget::ChartWidget(QWidget* parent) : QWidget(parent), m_chart(new QChart)
{
    m_chart->setMargins({4, 4, 4, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundRoundness(0);
    m_chart->setBackgroundBrush(palette().base());
    m_chart->setTitleBrush(palette().text());
    m_chart->legend()->setAlignment(Qt::AlignRight);
    m_chart->legend()->setLabelBrush(palette().text());
    m_chart->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    m_chart->legend()->layout()->setContentsMargins(0, 0, 0, 0);

    auto* view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::StyledPanel);
    (new QVBoxLayout(this))->addWidget(view);
    layout()->setContentsMargins(0, 0, 0, 0);
    setMinimumHeight(170);
}

void ChartWidget::plot(const QString& title, const QList<QAbstractSeries*>& series, QAbstractAxis* across,
                       QAbstractAxis* up)
{
    m_chart->removeAllSeries();
    for (QAbstractAxis* axis : m_chart->axes()) {
        m_chart->removeAxis(axis);
        delete axis;
    }
    // Qt Charts reads every label as markup.
    m_chart->setTitle(title.toHtmlEscaped());
    m_chart->addAxis(across, Qt::AlignBottom);
    m_chart->addAxis(up, Qt::AlignLeft);
    for (QAbstractSeries* one : series) {
        m_chart->addSeries(one);
        one->attachAxis(across);
        one->attachAxis(up);
    }
    for (QAbstractAxis* axis : {across, up})
        axis->setLabelsBrush(palette().text());
}

} // namespace deck::charts
