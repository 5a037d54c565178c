#pragma once

#include "editor/play/local_seat.h"
#include "tests/editor/support/desk.h"
#include "tests/support/board.h"

class QQuickItem;

namespace hexmarch::test {

/// Someone who plays in the real window, with mouse and key events.
class Sitter : public Desk {
public:
    Sitter();

    /// Opens the board as a scenario, and plays it in its human seats.
    void sitAt(const Board& board) const;
    play::LocalSeat& seat() const;
    const SeatView& view() const { return seat().view(); }
    /// The truth, for a test to compare the screen with.
    const Game& game() const { return seat().match().game(); }
    Tile at(int x, int y) const { return view().grid().at(x, y); }

    // These take a path of object names, of what floats over the map.
    /// It must be there.
    QQuickItem& item(const QString& path) const;
    QList<QQuickItem*> items() const;
    bool shows(const QString& path) const;
    void press(const QString& path, Qt::MouseButton button = Qt::LeftButton) const;
    void press(QQuickItem& control, Qt::MouseButton button = Qt::LeftButton) const;
    /// Replaces the text of a field.
    void fill(const QString& path, const QString& text) const;
    /// Opens a choice, and clicks the option of this title.
    void choose(const QString& path, const QString& option) const;
    /// All the text of an item and of what is inside it, tooltips included.
    QString read(const QString& path) const;
    /// The text of a label or a field, or the title of a card.
    QString label(const QString& path) const;
    /// Fails the suite if anything is cut off or unnamed, and keeps a picture as `Desk` does.
    void picture(const QString& name) const;
    /// Clicks a total, and reads the breakdown that opens.
    QString readBreakdown(const QString& path) const;

    void hover(Tile tile) const;
    void leftClick(Tile tile) const;
    void rightClick(Tile tile) const;
    /// Clicks the unit's tile until it is the one selected.
    void select(UnitId unit) const;
    void openCity(CityId city) const;

    /// Past the controls. It must be accepted.
    void give(const Order& order) const;
    /// Whatever is still open; and skips the others' moves and the big moments.
    void endTurn(int turns = 1) const;
    /// Until the others have moved.
    void waitForTurn() const;

    void dismissMoments() const;

private:
    /// Once all that is due has happened.
    QQuickItem& scene() const;
    QPoint aimAt(Tile tile) const;
};

/// A human seat that knows the first tech.
PlayerId addPerson(Board& board, const std::string& key);
/// A cultured city-state that the AI plays, with its city.
PlayerId addCityState(Board& board, const std::string& key, int x, int y);

}  // namespace hexmarch::test
