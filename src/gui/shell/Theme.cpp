#include "gui/shell/Theme.h"

#include "base/EnumKeys.h"
#include "base/Tr.h"
#include "gui/shell/FlatStyle.h"

#include <QActionGroup>
#include <QApplication>
#include <QStyle>

namespace deck::gui {
namespace {

enum class Theme { Automatic, System, Light, Dark };

const EnumKeys<Theme> themeKeys{
    {Theme::Automatic, "automatic"}, {Theme::System, "system"}, {Theme::Light, "light"}, {Theme::Dark, "dark"}};

QPalette paletteOf(Theme theme)
{
    const auto pick = [theme](QRgb light, QRgb dark) { return QColor(theme == Theme::Light ? light : dark); };
    QPalette palette(pick(0xffffff, 0x2c323b), pick(0xf3f5f8, 0x16191e));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1f232a));
    palette.setColor(QPalette::AlternateBase, pick(0xf8fafc, 0x232830));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x383d44));
    palette.setColor(QPalette::Highlight, QColor(0x2a6fc0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1f66b8, 0x7db7f5));
    palette.setColor(QPalette::PlaceholderText, pick(0x5d6976, 0x9ca7b3));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1c2126, 0xe6e9ed));
        palette.setColor(QPalette::Disabled, role, pick(0x949ca5, 0x7a828c));
    }
    return palette;
}

void applyTheme(Theme theme)
{
    static const QString desktopStyle = QApplication::style()->name();
    static const QPalette desktopPalette = QApplication::palette();
    static bool isFlat = false;
    // The native styles ignore a palette.
    if (theme == Theme::System) {
        if (std::exchange(isFlat, false))
            QApplication::setStyle(desktopStyle);
        return QApplication::setPalette(desktopPalette);
    }
    if (!std::exchange(isFlat, true))
        QApplication::setStyle(new FlatStyle);
    if (theme == Theme::Automatic)
        theme = desktopPalette.color(QPalette::Window).lightness() < 128 ? Theme::Dark : Theme::Light;
    QApplication::setPalette(paletteOf(theme));
}

} // namespace

QMenu* makeThemeMenu(QSettings& settings, QWidget* parent)
{
    const Theme chosen = themeKeys.find(settings.value("theme").toString()).value_or(Theme::Automatic);
    applyTheme(chosen);
    auto* menu = new QMenu(Tr::tr("&Theme"), parent);
    auto* group = new QActionGroup(menu);
    const auto offer = [&](Theme theme, const QString& text) {
        QAction* action = menu->addAction(text, [theme, &settings] {
            settings.setValue("theme", themeKeys[theme]);
            applyTheme(theme);
        });
        action->setObjectName(themeKeys[theme] + "Theme");
        action->setCheckable(true);
        action->setChecked(theme == chosen);
        group->addAction(action);
    };
    offer(Theme::Automatic, Tr::tr("&Automatic"));
    offer(Theme::System, Tr::tr("De&sktop's Theme"));
    offer(Theme::Light, Tr::tr("&Light Theme"));
    offer(Theme::Dark, Tr::tr("&Dark Theme"));
    return menu;
}

} // namespace deck::gui
