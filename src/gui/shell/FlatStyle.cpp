#include "gui/shell/FlatStyle.h"

#include <QPainter>
#include <QStyleOption>

namespace deck::gui {
namespace {

QColor faded(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

void paintRounded(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border, double radius = 5)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

bool isUnderPointer(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

void paintButton(QPainter& painter, const QStyleOption& option)
{
    const QPalette& palette = option.palette;
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool standsOut = option.state.testFlag(QStyle::State_Enabled) &&
                           (option.state.testFlag(QStyle::State_HasFocus) ||
                            (button && button->features.testFlag(QStyleOptionButton::DefaultButton)));
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    paintRounded(painter, option.rect, palette.color(QPalette::Button),
                 standsOut ? accent : faded(palette.color(QPalette::Text), 64));
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        paintRounded(painter, option.rect, faded(accent, 60), Qt::transparent);
    else if (isUnderPointer(option))
        paintRounded(painter, option.rect, faded(accent, 24), Qt::transparent);
}

void paintToolButton(QPainter& painter, const QStyleOption& option)
{
    if (!option.state.testFlag(QStyle::State_AutoRaise))
        paintButton(painter, option);
    else if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        paintRounded(painter, option.rect, faded(option.palette.color(QPalette::Active, QPalette::Highlight), 56),
                     Qt::transparent);
    else if (isUnderPointer(option))
        paintRounded(painter, option.rect, faded(option.palette.color(QPalette::Text), 22), Qt::transparent);
}

void underline(QPainter& painter, const QRect& area, int thickness, const QColor& color)
{
    painter.fillRect(area.left(), area.bottom() - thickness + 1, area.width(), thickness, color);
}

} // namespace

QColor lineColor(const QPalette& palette)
{
    return faded(palette.color(QPalette::Active, QPalette::Text), 38);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand: return paintButton(*painter, *option);
    case PE_PanelButtonTool: return paintToolButton(*painter, *option);
    case PE_Frame: return paintRounded(*painter, option->rect, Qt::transparent, lineColor(option->palette), 0);
    case PE_FrameLineEdit: {
        const bool hasFocus = option->state.testFlag(State_HasFocus);
        const QColor border =
            hasFocus ? option->palette.color(QPalette::Highlight) : faded(option->palette.color(QPalette::Text), 64);
        return paintRounded(*painter, option->rect, Qt::transparent, border, 3);
    }
    default: return QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QRect& area = option->rect;
    switch (element) {
    case CE_HeaderSection:
        painter->fillRect(area, option->palette.base());
        painter->fillRect(area.right(), area.top() + 5, 1, area.height() - 10, lineColor(option->palette));
        return underline(*painter, area, 1, lineColor(option->palette));
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            QStyleOptionHeader quiet = *header;
            quiet.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::PlaceholderText));
            QProxyStyle::drawControl(element, &quiet, painter, widget);
        }
        return;
    case CE_TabBarTabShape:
        if (option->state.testFlag(State_Selected))
            underline(*painter, area.adjusted(4, 0, -4, 0), 3,
                      option->palette.color(QPalette::Active, QPalette::Highlight));
        else if (isUnderPointer(*option))
            underline(*painter, area.adjusted(4, 0, -4, 0), 3, lineColor(option->palette));
        return;
    case CE_Splitter: return;
    default: return QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
    painter->fillRect(option->rect, option->palette.alternateBase());
    paintRounded(*painter, handle, faded(option->palette.color(QPalette::Text), isUnderPointer(*option) ? 130 : 80),
                 Qt::transparent, 4);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    if (metric == PM_ScrollBarExtent)
        return 12;
    return metric == PM_HeaderMargin ? 4 : QProxyStyle::pixelMetric(metric, option, widget);
}

} // namespace deck::gui
