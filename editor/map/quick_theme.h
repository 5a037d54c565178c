#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include "editor/kit/look.h"

namespace hexmarch::scene {

/// The widgets' colours for QML, with the sizes and the fonts of what floats over the map.
class QuickTheme : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Theme)
    QML_SINGLETON
    Q_PROPERTY(QColor backdrop MEMBER backdrop_ CONSTANT)
    Q_PROPERTY(QColor window MEMBER window_ CONSTANT)
    Q_PROPERTY(QColor panel MEMBER panel_ CONSTANT)
    Q_PROPERTY(QColor raised MEMBER raised_ CONSTANT)
    Q_PROPERTY(QColor line MEMBER line_ CONSTANT)
    Q_PROPERTY(QColor trim MEMBER trim_ CONSTANT)
    Q_PROPERTY(QColor text MEMBER text_ CONSTANT)
    Q_PROPERTY(QColor dim MEMBER dim_ CONSTANT)
    Q_PROPERTY(QColor accent MEMBER accent_ CONSTANT)
    Q_PROPERTY(QColor chosen MEMBER chosen_ CONSTANT)
    Q_PROPERTY(QColor cool MEMBER cool_ CONSTANT)
    Q_PROPERTY(QColor good READ good NOTIFY paletteChanged)
    Q_PROPERTY(QColor danger READ danger NOTIFY paletteChanged)
    Q_PROPERTY(bool colorBlind MEMBER color_blind_ NOTIFY paletteChanged)
    Q_PROPERTY(QString textFont MEMBER text_font_ CONSTANT)
    Q_PROPERTY(QString titleFont MEMBER title_font_ CONSTANT)
    Q_PROPERTY(int textSize MEMBER text_size_ CONSTANT)
    Q_PROPERTY(int smallSize MEMBER small_size_ CONSTANT)
    Q_PROPERTY(int margin MEMBER margin_ CONSTANT)
    Q_PROPERTY(int gap MEMBER gap_ CONSTANT)
    Q_PROPERTY(int radius MEMBER radius_ CONSTANT)

public:
    /// For the colour-blind, blue and orange take the place of green and red.
    QColor good() const { return color_blind_ ? QColor(0x6c, 0xbc, 0xf2) : colors::good; }
    QColor danger() const { return color_blind_ ? QColor(0xff, 0x8a, 0x3c) : colors::danger; }

signals:
    void paletteChanged();

private:
    bool color_blind_ = false;
    QColor backdrop_ = colors::backdrop;
    QColor window_ = colors::window;
    QColor panel_ = colors::field;
    QColor raised_ = colors::raised;
    QColor line_ = colors::line;
    QColor trim_ = colors::trim;
    QColor text_ = colors::text;
    QColor dim_ = colors::dim;
    QColor accent_ = colors::accent;
    QColor chosen_ = colors::chosen;
    QColor cool_ = colors::cool;
    QString text_font_ = "Lato";
    QString title_font_ = "Vollkorn";
    int text_size_ = 14;
    int small_size_ = 12;
    int margin_ = 12;
    int gap_ = 6;
    int radius_ = 6;
};

}  // namespace hexmarch::scene
