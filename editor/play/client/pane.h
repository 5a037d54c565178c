#pragma once

// What Play's bars and screens are built with.

#include <QBoxLayout>
#include <QScrollArea>

#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/client/card.h"
#include "editor/play/client/play_controller.h"

class QPushButton;
class QToolButton;

namespace hexmarch::play {

/// A part of Play that is rebuilt from the seat's view after any change, so it never shows stale
/// data. It is rebuilt once per burst of changes, and not while it is hidden.
class Pane : public QScrollArea {
public:
    using Fill = std::function<void(QBoxLayout&)>;
    /// A bar is laid out horizontally and a head vertically; both are as tall as their contents. A
    /// page scrolls. A strip is a head that scrolls once it would crowd out the map.
    enum class Form : std::uint8_t { bar, head, strip, page };

    Pane(PlayController& controller, const QString& name, Form form, Fill fill);

    /// Requests a rebuild after a change that the controller does not know about.
    void invalidate();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    void fitHeight();

    Form form_;
    Fill fill_;
    QTimer timer_;
    bool stale_ = true;
};

using Callback = std::function<void()>;

/// A flat button that does not take the focus from the map.
QToolButton* toolButton(const QString& name, const QString& icon_name, const QString& text,
                        const QString& tip, Callback callback);
QPushButton* pushButton(const QString& name, const QString& icon_name, const QString& text,
                        Callback callback);
/// Switches the AI's advice on and off.
QToolButton* adviceSwitch(PlayController& controller);
QLabel* titleLabel(const QString& text, int points);
/// Adds a caption with some room above it.
void addHeading(QBoxLayout& layout, const QString& text);
/// A new box inside `layout`, running the other way.
QBoxLayout& addCrosswise(QBoxLayout& layout, int stretch = 0);

/// Asks before giving an order that destroys something of the player's. `verb` is on the button.
void giveIfSure(PlayController& controller, const Order& order, const QString& verb,
                const QString& question);
/// A button that gives `order`, after `question` if there is one. If that would be refused, it is
/// greyed and its tip says why.
QPushButton* orderButton(PlayController& controller, const QString& name, const QString& icon_name,
                         const QString& text, const Order& order, const QString& tip,
                         const QString& question = {});
/// A card that gives `order`. If that would be refused, it is locked and its tip says why.
Card* orderCard(PlayController& controller, Face face, const Order& order);
/// A card for an objective. Clicking it moves the camera to the objective's place, if it has one.
Card* objectiveCard(PlayController& controller, const ObjectiveLine& objective);
/// Adds the open objectives, and every other way for a scenario to end. A game without objectives
/// or stakes adds nothing.
void addObjectives(PlayController& controller, QBoxLayout& column);
/// Makes a right click on the card open an article of the help.
Card* withHelp(PlayController& controller, Card* card, const std::string& article);

}  // namespace hexmarch::play
