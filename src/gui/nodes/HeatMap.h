#pragma once

#include "gui/lists/ListView.h"
#include "model/NodeHealth.h"
#include "procedures/Watch.h"

#include <QAbstractScrollArea>

class QRubberBand;

namespace deck::gui {

/// A tile for each node that a list shows, with a band for each metric. The selection is the list's own.
class HeatMap : public QAbstractScrollArea {
    Q_OBJECT

public:
    using NodeAt = std::function<const Node&(int position)>;
    using Grouping = std::function<QString(const Node&)>;
    struct Band {
        QColor color;
        std::function<std::optional<double>(const Node&)> shareOf; ///< From 0 to 1. Nothing if it is unknown.
    };

    HeatMap(ListView& list, NodeAt nodeAt);

    /// A zoom of 0 makes all tiles fit. Without a grouping there are no headings.
    void configure(const QList<Band>& bands, const Grouping& grouping, int zoom);

    /// By node, for the tooltips and for healthBand().
    void setHealth(const QHash<QString, health::Outcome>& outcomes);
    Band healthBand() const;
    /// From the background at 0 to the band's own colour at 1.
    QColor colorOf(const Band& band, double share) const;
    /// In the viewport.
    QRect tileOf(int position) const { return m_tiles[position].translated(0, -scrolled()); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    using Groups = QList<std::pair<QString, QList<int>>>;

    int scrolled() const;
    Groups groups() const;
    void layOut();
    /// Returns the height that it takes.
    int place(const Groups& groups, int tileWidth);
    QList<int> positionsIn(const QRect& area) const;
    void paintTile(QPainter& painter, const QRect& tile, const Node& node) const;
    void paintMarks(QPainter& painter, const QList<int>& visible) const;

    ListView& m_list;
    NodeAt m_nodeAt;
    QList<Band> m_bands;
    QHash<QString, health::Outcome> m_health;
    Grouping m_grouping;
    int m_zoom = 0;
    std::vector<QRect> m_tiles;
    QList<std::pair<QString, int>> m_headings; ///< With their tops.
    QRubberBand* m_band;
    QPoint m_dragStart; ///< Unscrolled.
};

} // namespace deck::gui
