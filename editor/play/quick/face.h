#pragma once

#include <functional>
#include <vector>

#include <QColor>
#include <QObject>

#include "editor/play/quick/listing.h"

class QAction;

namespace hexmarch::play {

using Callback = std::function<void()>;

/// `QObject::tr`, for code outside any object.
inline QString tr(const char* text) {
    return QObject::tr(text);
}

/// An icon and a few characters: "2" beside an apple.
struct Chip {
    Q_GADGET
    QML_VALUE_TYPE(chip)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    QString icon;
    QString text;
};

/// `main` is for the button that a page leads to. A `heading` and a `note` have no frame.
enum class Mood : std::uint8_t { plain, locked, chosen, done, alert, quiet, main, heading, note };

inline Mood chosenIf(bool chosen) {
    return chosen ? Mood::chosen : Mood::plain;
}

/// What a card or a button shows and does. Any part may be left out, and all text is shown
/// literally.
struct Face {
    Q_GADGET
    QML_VALUE_TYPE(face)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString corner MEMBER corner CONSTANT)
    Q_PROPERTY(hexmarch::play::Listing chips READ chipList CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(double progress MEMBER progress CONSTANT)
    Q_PROPERTY(bool advised MEMBER advised CONSTANT)
    Q_PROPERTY(QString tip MEMBER tip CONSTANT)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QColor color MEMBER color CONSTANT)
    Q_PROPERTY(QColor ink MEMBER ink CONSTANT)
    Q_PROPERTY(hexmarch::play::Listing buttons READ buttonList CONSTANT)
    Q_PROPERTY(bool present READ present CONSTANT)
    Q_PROPERTY(bool locked READ locked CONSTANT)
    Q_PROPERTY(bool chosen READ chosen CONSTANT)
    Q_PROPERTY(bool done READ done CONSTANT)
    Q_PROPERTY(bool alert READ alert CONSTANT)
    Q_PROPERTY(bool quiet READ quiet CONSTANT)
    Q_PROPERTY(bool main READ isMain CONSTANT)
    Q_PROPERTY(bool heading READ heading CONSTANT)
    Q_PROPERTY(bool note READ note CONSTANT)
    Q_PROPERTY(bool clickable READ clickable CONSTANT)
    Q_PROPERTY(QString spoken READ spoken CONSTANT)

public:
    QString name;  ///< The object name. A face without one stands for nothing.
    QString icon;  ///< As for `paintIcon`.
    QString title;
    QString corner;  ///< At the far end of the title's line. A small button shows only this.
    std::vector<Chip> chips;
    QString detail;
    double progress = -1;  ///< From 0 to 1; less for no bar.
    Mood mood = Mood::plain;
    bool advised = false;
    QString tip;
    QString key;                     ///< The key that does the same as a click.
    QColor color = Qt::transparent;  ///< Of the disc behind the icon: a player's, say.
    QColor ink = Qt::transparent;    ///< Of a white icon.
    std::vector<Face> buttons;       ///< Small ones, at the end of a card.
    Callback action;
    Callback help;  ///< For a right click.

    Listing chipList() const { return listed(chips); }
    Listing buttonList() const { return listed(buttons); }
    bool present() const { return !name.isEmpty(); }
    bool locked() const { return mood == Mood::locked; }
    bool chosen() const { return mood == Mood::chosen; }
    bool done() const { return mood == Mood::done; }
    bool alert() const { return mood == Mood::alert; }
    bool quiet() const { return mood == Mood::quiet; }
    bool isMain() const { return mood == Mood::main; }
    bool heading() const { return mood == Mood::heading; }
    bool note() const { return mood == Mood::note; }
    bool clickable() const { return action != nullptr; }
    /// All but the title, for a screen reader.
    QString spoken() const;

    // These run the callback from the event loop, where it may safely destroy `control`.
    Q_INVOKABLE void activate(QObject* control) const;
    Q_INVOKABLE void lookUp(QObject* control) const;
};

using Faces = std::vector<Face>;

Face headingFace(const QString& title);
Face noteFace(const QString& text, const QString& name = "note");
/// Stands for a command of a menu, under its name.
Face actionFace(QAction& action, const QString& icon = {});

}  // namespace hexmarch::play
