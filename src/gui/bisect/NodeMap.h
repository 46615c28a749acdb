#pragma once

#include <QSet>
#include <QWidget>

namespace deck::gui {

/// A tile for each suspect of a search, with a legend. Tiles shrink until all of them fit.
class NodeMap : public QWidget {
    Q_OBJECT

public:
    enum class Look { Suspect, Excluded, Cleared, Culprit };

    explicit NodeMap(QWidget* parent = nullptr);

    /// In a gentle search, excluded nodes are only left out of the probe, not offline.
    void setSuspects(const QStringList& names, bool gentle);
    void showTrial(const QStringList& candidates, const QStringList& excluded);
    void showCulprits(const QStringList& culprits);
    qsizetype count(Look look) const { return m_looks.count(look); }

    QSize minimumSizeHint() const override { return {320, 120}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Grid {
        int columns = 1;
        QSizeF cell;

        QRectF tile(qsizetype index) const;
    };

    Grid grid() const;
    int legendHeight() const { return fontMetrics().height() + 10; }
    QString label(Look look) const;
    void mark(const QStringList& names, Look look);
    void paintTile(QPainter& painter, const QRectF& area, Look look, const QString& name) const;
    void paintLegend(QPainter& painter) const;

    QStringList m_names;
    QList<Look> m_looks;
    bool m_gentle = false;
};

} // namespace deck::gui
