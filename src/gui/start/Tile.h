#pragma once

#include <QColor>
#include <QFrame>
#include <optional>

class QLabel;

namespace deck::gui {

/// One large figure, above its course over the last day.
class Tile : public QFrame {
public:
    Tile(const QString& title, const QColor& color);

    /// The trend runs from 0 to `top`, and has gaps where nothing was observed.
    void display(const QString& figure, const QString& caption, const QList<std::optional<double>>& trend, double top);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_figure;
    QLabel* m_caption;
    QColor m_color;
    QList<std::optional<double>> m_trend;
    double m_top = 1;
};

/// For text from a cluster. It wraps, and is never read as markup.
QLabel* plainLabel(const QString& text = {}, QPalette::ColorRole role = QPalette::Text);
QLabel* headingLabel(const QString& text, double scale = 1);

} // namespace deck::gui
