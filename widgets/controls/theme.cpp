#include "widgets/controls/theme.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace tilewave {
namespace {

struct Colours {
    QRgb window;
    QRgb button;
    QRgb base;
    QRgb alternate;
    QRgb text;
    QRgb hint;
    QRgb faint;
};

constexpr Colours light = {0xf1f3f5, 0xf7f8fa, 0xffffff, 0xf5f7f9, 0x20262e, 0x66707c, 0x9aa2ad};
constexpr Colours dark = {0x2b3038, 0x363c46, 0x20242b, 0x252a32, 0xe2e6ec, 0x9aa4b2, 0x737c89};

QPalette paletteOf(const Colours& colours) {
    const QColor window(colours.window);
    QPalette palette(QColor(colours.button), window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, QColor(colours.text));
        palette.setColor(QPalette::Disabled, role, QColor(colours.faint));
    }
    palette.setColor(QPalette::PlaceholderText, QColor(colours.hint));
    palette.setColor(QPalette::Base, QColor(colours.base));
    palette.setColor(QPalette::ToolTipBase, QColor(colours.base));
    palette.setColor(QPalette::AlternateBase, QColor(colours.alternate));
    palette.setColor(QPalette::Highlight, QColor(0x2f7fc4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x3a88c8));
    return palette;
}

/// Fusion outlines a tick box in a darker window colour, which a dark palette hides.
class ThemeStyle final : public QProxyStyle {
public:
    ThemeStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element != PE_IndicatorCheckBox || button == nullptr)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(
            QPalette::Window,
            option->palette.color(QPalette::Disabled, QPalette::Text).lighter(130));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

}  // namespace

void applyTheme(Theme theme) {
    if (theme == Theme::System) return QApplication::setPalette(QPalette());
    QApplication::setStyle(new ThemeStyle);  // native styles ignore parts of a palette
    QApplication::setPalette(paletteOf(theme == Theme::Light ? light : dark));
}

}  // namespace tilewave
