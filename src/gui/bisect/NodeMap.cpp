#include "gui/bisect/NodeMap.h"

#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace deck::gui {
namespace {

struct TileStyle {
    QRgb color;
    int opacity;
    const char* iconName;
    Qt::BrushStyle pattern; ///< For tiles too small for the icon.
};

TileStyle styleOf(NodeMap::Look look)
{
    switch (look) {
    case NodeMap::Look::Suspect: return {0x2f7ed8, 70, "bisect", Qt::SolidPattern};
    case NodeMap::Look::Excluded: return {0xd98a12, 70, "offline", Qt::BDiagPattern};
    case NodeMap::Look::Cleared: return {0x2e9e5b, 24, "done", Qt::NoBrush};
    case NodeMap::Look::Culprit: break;
    }
    return {0xd6403a, 110, "error", Qt::DiagCrossPattern};
}

} // namespace

NodeMap::NodeMap(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void NodeMap::setSuspects(const QStringList& names, bool gentle)
{
    m_names = names;
    m_gentle = gentle;
    showTrial(names, {});
}

void NodeMap::showTrial(const QStringList& candidates, const QStringList& excluded)
{
    m_looks.fill(Look::Cleared, m_names.size());
    mark(candidates, Look::Suspect);
    mark(excluded, Look::Excluded);
}

void NodeMap::showCulprits(const QStringList& culprits)
{
    m_looks.fill(Look::Cleared, m_names.size());
    mark(culprits, Look::Culprit);
}

void NodeMap::mark(const QStringList& names, Look look)
{
    const QSet<QString> marked(names.begin(), names.end());
    for (qsizetype index = 0; index < m_names.size(); ++index) {
        if (marked.contains(m_names[index]))
            m_looks[index] = look;
    }
    update();
}

QString NodeMap::label(Look look) const
{
    switch (look) {
    case Look::Suspect: return tr("Suspect");
    case Look::Excluded: return m_gentle ? tr("Left out") : tr("Offline");
    case Look::Cleared: return tr("Cleared");
    case Look::Culprit: break;
    }
    return tr("Culprit");
}

QRectF NodeMap::Grid::tile(qsizetype index) const
{
    const qsizetype row = index / columns;
    const double gap = std::min(cell.height() / 8, 3.0);
    return {QPointF(static_cast<double>(index % columns) * cell.width(), static_cast<double>(row) * cell.height()),
            cell - QSizeF(gap, gap)};
}

NodeMap::Grid NodeMap::grid() const
{
    // Wide enough for a name while there is room, and squares after that.
    const double rowHeight = fontMetrics().height() * 1.9;
    const int nameWidth = fontMetrics().horizontalAdvance(m_names.value(m_names.size() - 1)) + 38;
    const double space = std::max(height() - legendHeight(), 1);
    const auto total = static_cast<double>(m_names.size());
    for (int columns = std::max(1, width() / std::max(nameWidth, 96)); columns <= width() / nameWidth; ++columns) {
        if (const double fitted = space / std::ceil(total / columns); fitted >= fontMetrics().height() + 5)
            return {columns, {static_cast<double>(width()) / columns, std::min(fitted, rowHeight)}};
    }
    int columns = std::max(1, static_cast<int>(width() / rowHeight));
    while (std::ceil(total / columns) * width() / columns > space)
        ++columns;
    const double side = static_cast<double>(width()) / columns;
    return {columns, {side, side}};
}

bool NodeMap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Grid tiles = grid();
    const qsizetype index = static_cast<qsizetype>(help->y() / tiles.cell.height()) * tiles.columns +
                            static_cast<qsizetype>(help->x() / tiles.cell.width());
    QToolTip::showText(help->globalPos(), index < m_names.size()
                                              ? plainToolTip(m_names[index] + ": " + label(m_looks[index]))
                                              : QString());
    return true;
}

void NodeMap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Grid tiles = grid();
    for (qsizetype index = 0; index < m_names.size(); ++index)
        paintTile(painter, tiles.tile(index), m_looks[index], m_names[index]);
    paintLegend(painter);
}

void NodeMap::paintTile(QPainter& painter, const QRectF& area, Look look, const QString& name) const
{
    constexpr int iconSide = 14;
    const TileStyle style = styleOf(look);
    const bool hasIcon = area.height() >= iconSide + 2;
    QColor fill(style.color);
    fill.setAlpha(style.opacity);
    painter.setPen(QColor(style.color));
    painter.setBrush(hasIcon ? QBrush(fill) : QBrush(QColor(style.color), style.pattern));
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    if (!hasIcon)
        return;

    const bool hasName = area.width() > 2 * area.height();
    const QPointF corner(hasName ? area.left() + 6 : area.center().x() - iconSide / 2.0,
                         area.center().y() - iconSide / 2.0);
    icon(style.iconName).paint(&painter, QRect(corner.toPoint(), QSize(iconSide, iconSide)));
    if (hasName) {
        const QRectF textArea = area.adjusted(iconSide + 11, 0, -2, 0);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(textArea, Qt::AlignVCenter,
                         fontMetrics().elidedText(name, Qt::ElideLeft, static_cast<int>(textArea.width())));
    }
}

void NodeMap::paintLegend(QPainter& painter) const
{
    const double side = std::min(grid().cell.height(), 18.0) < 18 ? 14 : 18;
    QRectF swatch(0, height() - (legendHeight() + side) / 2, side, side);
    for (const Look look : {Look::Culprit, Look::Suspect, Look::Excluded, Look::Cleared}) {
        if (count(look) == 0)
            continue;
        const QString text = QString("%1: %L2").arg(label(look)).arg(count(look));
        const int textWidth = fontMetrics().horizontalAdvance(text);
        paintTile(painter, swatch, look, {});
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(swatch.adjusted(side + 6, -4, textWidth + 12, 4), Qt::AlignVCenter, text);
        swatch.translate(side + textWidth + 28, 0);
    }
}

} // namespace deck::gui
