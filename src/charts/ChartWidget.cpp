#include "charts/ChartWidget.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLabel>
#include <QLegendMarker>
#include <QLineSeries>
#include <QRegularExpression>
#include <QScatterSeries>
#include <QVBoxLayout>
#include <QValueAxis>
#include <QtMath>

namespace deck::charts {
namespace {

QString legendEntry(QLegendMarker& marker)
{
    QString shape = "■";
    QColor color = marker.brush().color();
    if (const auto* points = qobject_cast<QScatterSeries*>(marker.series())) {
        const bool isHollow = points->color().alpha() == 0;
        // In the order of MarkerShape.
        shape = isHollow ? "○" : QString("●■◆▲★⬟").mid(points->markerShape(), 1);
        color = isHollow ? points->borderColor() : points->color();
    } else if (const auto* line = qobject_cast<QLineSeries*>(marker.series())) {
        shape = line->pen().style() == Qt::SolidLine ? "━━" : "╍╍";
        color = line->color();
    }
    // Chinese would break between any two characters.
    static const QRegularExpression withinWord(R"((?<=\p{Han})(?=\p{Han}))");
    return QString("<nobr><font color='%1'>%2</font>&nbsp;%3</nobr>")
        .arg(color.name(), shape, marker.label().replace(' ', "&nbsp;").replace(withinWord, "&#x2060;"));
}

} // namespace

QColor seriesColor(qsizetype index)
{
    static const QList<QRgb> colors{0x3a86d6, 0xe69f00, 0x009e73, 0xcc79a7, 0x7cc4ee, 0xd55e00, 0xc9bd2a, 0x8a939c};
    return colors[index % colors.size()];
}

double fitAxis(QValueAxis& axis, double highest)
{
    const double top = std::max(highest * 1.02, 4.0);
    const double power = std::pow(10, std::floor(std::log10(top / 5)));
    double step = 1;
    for (const double factor : {10, 5, 2, 1}) {
        if (factor * power * 5 >= top)
            step = std::max(factor * power, 1.0);
    }
    const int steps = qCeil(top / step);
    axis.setRange(0, steps * step);
    axis.setTickCount(steps + 1);
    axis.setLabelFormat("%.0f");
    return axis.max();
}

ChartWidget::ChartWidget(QWidget* parent) : QFrame(parent), m_chart(new QChart), m_legend(new QLabel)
{
    m_chart->setMargins({4, 4, 4, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundRoundness(0);
    // With this, a label format that has no precision gives empty labels.
    m_chart->setLocalizeNumbers(true);
    // Its own legend cuts names short, and loses the colours of bars.
    m_chart->legend()->hide();
    m_legend->setAlignment(Qt::AlignCenter);
    m_legend->setWordWrap(true);
    m_legend->setMargin(3);
    m_legend->setTextFormat(Qt::RichText);

    auto* view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(view, 1);
    column->addWidget(m_legend);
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
    applyPalette();
    QStringList entries;
    for (QLegendMarker* marker : m_chart->legend()->markers()) {
        if (!marker->label().isEmpty())
            entries << legendEntry(*marker);
    }
    m_legend->setText(entries.join(" &nbsp; &nbsp; "));
}

void ChartWidget::changeEvent(QEvent* event)
{
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyPalette();
}

void ChartWidget::applyPalette()
{
    for (QAbstractAxis* axis : m_chart->axes()) {
        axis->setLabelsFont(font());
        axis->setLabelsBrush(palette().text());
        axis->setTitleBrush(palette().text());
        axis->setGridLineColor(QColor(128, 128, 128, 60));
    }
    m_chart->setBackgroundBrush(palette().base());
    m_chart->setTitleBrush(palette().text());
}

} // namespace deck::charts
