#include "gui/nodes/HeatMap.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "gui/widgets/Dialogs.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRubberBand>
#include <QScrollBar>
#include <QToolTip>

namespace deck::gui {
namespace {

constexpr int mapMargin = 8;
constexpr int narrowestTile = 6;
constexpr int widestTile = 110;
constexpr int narrowestWithName = 56;
constexpr QRgb faultColor = 0xd6403a;

} // namespace

HeatMap::HeatMap(ListView& list, NodeAt nodeAt)
    : m_list(list), m_nodeAt(std::move(nodeAt)), m_band(new QRubberBand(QRubberBand::Rectangle, viewport()))
{
    setAccessibleName(tr("Heat map"));
    setAccessibleDescription(tr("The List tab shows the same nodes as text."));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(24);
    connect(&list.rows(), &QAbstractItemModel::modelReset, this, &HeatMap::layOut);
    connect(list.selectionModel(), &QItemSelectionModel::selectionChanged, viewport(), qOverload<>(&QWidget::update));
}

void HeatMap::configure(const QList<Band>& bands, const Grouping& grouping, int zoom)
{
    m_bands = bands;
    m_grouping = grouping;
    m_zoom = zoom;
    layOut();
}

void HeatMap::setHealth(const QHash<QString, health::Outcome>& outcomes)
{
    m_health = outcomes;
    viewport()->update();
}

HeatMap::Band HeatMap::healthBand() const
{
    const auto share = [this](const Node& node) -> std::optional<double> {
        switch (m_health.value(node.name)) {
        case health::Outcome::Passed:
        case health::Outcome::Note: return 0;
        case health::Outcome::Warning: return 0.5;
        case health::Outcome::Fault: return 1;
        default: return std::nullopt;
        }
    };
    return {QColor(faultColor), share};
}

QColor HeatMap::colorOf(const Band& band, double share) const
{
    const QColor full = band.color;
    const QColor none = palette().color(QPalette::Base);
    const double weight = 0.1 + 0.9 * std::clamp(share, 0.0, 1.0);
    const auto mix = [&](int from, int to) { return qRound(from + (to - from) * weight); };
    return {mix(none.red(), full.red()), mix(none.green(), full.green()), mix(none.blue(), full.blue())};
}

int HeatMap::scrolled() const
{
    return verticalScrollBar()->value();
}

HeatMap::Groups HeatMap::groups() const
{
    QHash<QString, QList<int>> members;
    for (int position = 0; position < m_list.rows().rowCount(); ++position)
        members[m_grouping ? m_grouping(m_nodeAt(position)) : QString()] << position;
    Groups sorted;
    for (const QString& name : sortedNaturally(members.keys()))
        sorted.append({name, members[name]});
    return sorted;
}

void HeatMap::layOut()
{
    m_tiles.clear();
    m_headings.clear();
    if (!isVisible())
        return;
    const Groups all = groups();
    int width = m_zoom > 0 ? narrowestTile + (widestTile - narrowestTile) * m_zoom / 100 : widestTile;
    int height = place(all, width);
    while (m_zoom == 0 && height > viewport()->height() && width > narrowestTile) {
        width = std::max(width * 9 / 10, narrowestTile);
        height = place(all, width);
    }
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(height - viewport()->height(), 0));
    viewport()->update();
}

int HeatMap::place(const Groups& groups, int tileWidth)
{
    const int gap = tileWidth < 20 ? 1 : 3;
    const QSize size(tileWidth, tileWidth >= narrowestWithName ? tileWidth / 3 + fontMetrics().height() : tileWidth);
    const int perRow = std::max((viewport()->width() - 2 * mapMargin + gap) / (tileWidth + gap), 1);
    m_tiles.resize(m_list.rows().rowCount());
    m_headings.clear();
    int top = mapMargin;
    for (const auto& [name, positions] : groups) {
        if (m_grouping) {
            m_headings.append({QString("%1 (%2)").arg(name.isEmpty() ? tr("None") : oneLine(name),
                                                      QLocale().toString(positions.size())),
                               top});
            top += fontMetrics().height() + 3;
        }
        int index = 0;
        for (const int position : positions) {
            m_tiles[position] = {
                {mapMargin + index % perRow * (tileWidth + gap), top + index / perRow * (size.height() + gap)}, size};
            ++index;
        }
        top = m_tiles[positions.last()].bottom() + mapMargin;
    }
    return top;
}

QList<int> HeatMap::positionsIn(const QRect& area) const
{
    const QRect unscrolled = area.translated(0, scrolled());
    QList<int> positions;
    for (int position = 0; const QRect& tile : m_tiles) {
        if (tile.intersects(unscrolled))
            positions << position;
        ++position;
    }
    return positions;
}

void HeatMap::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    if (m_tiles.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("There is no node to show."));
    }
    const QList<int> visible = positionsIn(event->rect().adjusted(-2, -2, 2, 2));
    for (const int position : visible)
        paintTile(painter, tileOf(position), m_nodeAt(position));
    paintMarks(painter, visible);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    for (const auto& [text, top] : m_headings) {
        if (const int baseline = top - scrolled() + fontMetrics().ascent(); baseline > 0 && top - scrolled() < height())
            painter.drawText(mapMargin, baseline, text);
    }
}

void HeatMap::paintTile(QPainter& painter, const QRect& tile, const Node& node) const
{
    const QColor neutral(128, 128, 128, 40);
    const int nameHeight = tile.width() >= narrowestWithName ? fontMetrics().height() : 0;
    const auto count = static_cast<int>(m_bands.size());
    const auto edge = [&](int band) { return tile.top() + nameHeight + (tile.height() - nameHeight) * band / count; };
    for (int band = 0; band < count; ++band) {
        const std::optional<double> share = m_bands[band].shareOf(node);
        painter.fillRect(tile.left(), edge(band), tile.width(), edge(band + 1) - edge(band),
                         share ? colorOf(m_bands[band], *share) : neutral);
    }
    if (nameHeight == 0)
        return;
    const QRect label(tile.topLeft(), QSize(tile.width(), nameHeight));
    painter.fillRect(label, neutral);
    painter.drawText(label, Qt::AlignCenter,
                     fontMetrics().elidedText(oneLine(node.name), Qt::ElideLeft, tile.width() - 2));
}

/// By shape, so that no state and no selection is told by colour alone.
void HeatMap::paintMarks(QPainter& painter, const QList<int>& visible) const
{
    const QList<int> selected = m_list.selectedPositions();
    QList<QLine> faults;
    QList<QLine> absences;
    QList<QRect> frames;
    for (const int position : visible) {
        const Node& node = m_nodeAt(position);
        const QRect tile = tileOf(position);
        QRect mark = tile.adjusted(1, tile.width() >= narrowestWithName ? fontMetrics().height() + 2 : 1, -1, -1);
        mark = {mark.center().x() - mark.height() / 2 + 1, mark.top(), mark.height() - 1, mark.height() - 1};
        if (healthOf(node) == Health::Error)
            faults << QLine(mark.topLeft(), mark.bottomRight()) << QLine(mark.bottomLeft(), mark.topRight());
        else if (!node.takesJobs())
            absences << QLine(mark.bottomLeft(), mark.topRight());
        if (std::ranges::binary_search(selected, position))
            frames << tile.adjusted(0, 0, -1, -1);
    }
    const bool isLarge = !m_tiles.empty() && m_tiles.front().width() >= 20;
    painter.setRenderHint(QPainter::Antialiasing, isLarge);
    painter.setPen(QPen(QColor(faultColor), isLarge ? 2 : 0));
    painter.drawLines(faults);
    painter.setPen(QPen(palette().text(), isLarge ? 2 : 0));
    painter.drawLines(absences);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawRects(frames);
}

void HeatMap::resizeEvent(QResizeEvent*)
{
    layOut();
}

void HeatMap::showEvent(QShowEvent*)
{
    layOut();
}

void HeatMap::mousePressEvent(QMouseEvent* event)
{
    m_dragStart = event->pos() + QPoint(0, scrolled());
    const QList<int> hit = positionsIn({event->pos(), QSize(1, 1)});
    if (event->button() == Qt::RightButton && !hit.isEmpty() && !m_list.selectedPositions().contains(hit.first()))
        m_list.selectPositions(hit);
}

void HeatMap::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    m_band->setGeometry(QRect::span(m_dragStart - QPoint(0, scrolled()), event->pos()));
    m_band->show();
}

void HeatMap::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_band->hide();
    const QList<int> hit = positionsIn(QRect::span(m_dragStart - QPoint(0, scrolled()), event->pos()));
    const QList<int> kept = event->modifiers() == Qt::NoModifier ? QList<int>() : m_list.selectedPositions();
    QList<int> positions;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        std::ranges::set_symmetric_difference(kept, hit, std::back_inserter(positions));
    else
        std::ranges::set_union(kept, hit, std::back_inserter(positions));
    m_list.selectPositions(positions);
}

void HeatMap::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::SelectAll))
        m_list.selectAll();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

bool HeatMap::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const int position : positionsIn({help->pos(), QSize(1, 1)})) {
        const Node& node = m_nodeAt(position);
        lines << node.name + ": " + (stateText(node) + ' ' + node.reason).trimmed();
        for (const Metric metric : allMetrics) {
            if (const std::optional<double> share = shareOf(node, metric))
                lines << tr("%1: %L2%").arg(label(metric)).arg(qRound(*share * 100));
        }
        if (m_health.contains(node.name))
            lines << tr("Last health check: %1").arg(label(m_health[node.name]));
    }
    QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')), viewport());
    return true;
}

} // namespace deck::gui
