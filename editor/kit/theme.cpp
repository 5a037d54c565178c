#include "editor/kit/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QResource>
#include <QStyleOption>
#include <QToolTip>

#include "editor/kit/long_lists.h"
#include "editor/kit/look.h"

namespace hexmarch {
namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
        // Such a list drops down below its box and scrolls, and does not open like a menu.
        if (hint == SH_ComboBox_Popup && isLongList(widget)) return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    /// Qt cuts off the text of a drop-down list in the middle of a letter.
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
        if (element != CE_ComboBoxLabel || !box)
            return QProxyStyle::drawControl(element, option, painter, widget);
        constexpr int icon_gap = 4;
        const int room = subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width() -
                         (box->currentIcon.isNull() ? 0 : box->iconSize.width() + icon_gap);
        QStyleOptionComboBox elided = *box;
        elided.currentText = box->fontMetrics.elidedText(box->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &elided, painter, widget);
    }

    /// A row has room for the style sheet's tick box, which is higher than Qt reckons.
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        constexpr int ticked_row_height = 19;
        const QSize fitted = QProxyStyle::sizeFromContents(type, option, size, widget);
        const auto* row = qstyleoption_cast<const QStyleOptionViewItem*>(option);
        const bool ticked = row && row->features.testFlag(QStyleOptionViewItem::HasCheckIndicator);
        return ticked ? fitted.expandedTo({0, ticked_row_height}) : fitted;
    }

    /// Qt greys a disabled icon, which does little to one that is grey already.
    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption*) const override {
        if (mode != QIcon::Disabled) return pixmap;
        QPixmap faded = pixmap;
        faded.fill(Qt::transparent);
        QPainter painter(&faded);
        painter.setOpacity(0.3);
        painter.drawPixmap(0, 0, pixmap);
        painter.end();
        return faded;
    }
};

QPalette darkPalette() {
    QPalette palette(colors::raised, colors::window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colors::text);
        palette.setColor(QPalette::Disabled, role, colors::dim.darker(150));
    }
    palette.setColor(QPalette::Base, colors::field);
    palette.setColor(QPalette::AlternateBase, colors::field.lighter(120));
    palette.setColor(QPalette::ToolTipBase, colors::raised);
    palette.setColor(QPalette::PlaceholderText, colors::dim.darker(125));
    palette.setColor(QPalette::Highlight, colors::chosen.lighter(130));
    palette.setColor(QPalette::Link, colors::accent);
    return palette;
}

/// resources/theme.qss, with each @name replaced by that colour.
QString styleSheet() {
    QString sheet = QResource(":/theme.qss").uncompressedData();
    const std::initializer_list<std::pair<const char*, QColor>> named{
        {"@window", colors::window}, {"@field", colors::field},   {"@raised", colors::raised},
        {"@line", colors::line},     {"@text", colors::text},     {"@dim", colors::dim},
        {"@accent", colors::accent}, {"@chosen", colors::chosen}, {"@danger", colors::danger}};
    for (const auto& [name, color] : named) sheet.replace(name, color.name());
    return sheet;
}

}  // namespace

void applyTheme() {
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    QToolTip::setPalette(darkPalette());
    QApplication::setWindowIcon(icon("hexmarch"));
    qApp->setStyleSheet(styleSheet());
    assistLongLists();
}

}  // namespace hexmarch
