#include "gui/start/Tile.h"

#include "base/Tr.h"
#include "gui/shell/FlatStyle.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace deck::gui {
namespace {

constexpr int trendHeight = 36;

} // namespace

QLabel* plainLabel(const QString& text, QPalette::ColorRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

QLabel* headingLabel(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    label->setWordWrap(false);
    return label;
}

Tile::Tile(const QString& title, const QColor& color)
    : m_figure(headingLabel({}, 2)), m_caption(plainLabel({}, QPalette::PlaceholderText)), m_color(color)
{
    setToolTip(Tr::tr("The curve shows the last 24 hours."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, trendHeight + 6);
    column->setSpacing(0);
    column->addWidget(plainLabel(title, QPalette::PlaceholderText));
    column->addWidget(m_figure);
    column->addWidget(m_caption);
    column->addStretch();
}

void Tile::display(const QString& figure, const QString& caption, const QList<std::optional<double>>& trend, double top)
{
    m_figure->setText(figure);
    m_caption->setText(caption);
    m_trend = trend;
    m_top = std::max(top, 1.0);
    update();
}

void Tile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(lineColor(palette()));
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    const QRectF area(12, height() - trendHeight - 2, width() - 24, trendHeight - 6);
    const double step = area.width() / static_cast<double>(std::max<qsizetype>(m_trend.size(), 1));
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    QList<QPolygonF> stretches(1);
    double left = area.left();
    for (const std::optional<double>& value : std::as_const(m_trend)) {
        if (value) {
            const double level = area.bottom() - area.height() * std::min(*value / m_top, 1.0);
            stretches.last() << QPointF(left + step / 4, level) << QPointF(left + step * 3 / 4, level);
        } else if (!stretches.last().isEmpty()) {
            stretches.emplace_back();
        }
        left += step;
    }
    stretches.removeAll(QPolygonF());
    QColor fill = m_color;
    fill.setAlpha(48);
    for (const QPolygonF& line : std::as_const(stretches)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawPolygon(QPolygonF(line)
                            << QPointF(line.last().x(), area.bottom()) << QPointF(line.first().x(), area.bottom()));
        painter.setPen(QPen(m_color, 1.6));
        painter.drawPolyline(line);
    }
}

} // namespace deck::gui
