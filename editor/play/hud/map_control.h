#pragma once

#include <deque>

#include "editor/map/map_content.h"
#include "editor/map/map_view.h"
#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

/// The width of the panels on either side of an open city.
inline constexpr int city_panel_width = 320;

/// Draws what the seat knows on the map, and turns clicks on it into selections and orders.
class MapControl : public QObject {
public:
    MapControl(PlayController& controller, MapView& map);

    /// Draws the current state, and animates `seen`, the events that led to it.
    void draw(const Events& seen = {});
    /// Without animation, since two seats give the same ids to different units.
    void drawAnotherSeat();
    /// Centres the map on the capital, or else the first city, or else the first unit.
    void goHome();
    /// Shows the moves one after another, then the current state, then calls `done`.
    void watch(std::vector<WatchedMove> watched_moves, std::function<void()> done);
    void skipWatching();

    // For a player without a pointer.
    /// Points at the next column or row, starting from what is selected.
    void pointOn(int east, int south);
    void clickPointedTile() { click({.tile = controller_.pointedTile()}); }
    void actOnPointedTile() { act(controller_.pointedTile()); }

private:
    /// What is drawn for the selected unit or city.
    struct SelectionMarks {
        std::vector<TileNote> notes;
        std::vector<Tile> for_sale;
        std::vector<Tile> reach;
        std::vector<Tile> targets;
        UnitId unit;
        Tile tile;
    };

    void showNextWatchedMove();
    void drawSelection();
    void showContent();
    MapContent content() const;
    std::vector<Arrow> arrows() const;
    void click(const MapPointer& pointer);
    bool workTile(const City& city, Tile tile);
    void cyclePieces(Tile tile);
    void act(Tile tile);

    PlayController& controller_;
    MapView& map_;
    // These two are too slow to work out at every move of the pointer.
    MapContent board_;  ///< Only the state, the fog, the yields and the cities' figures.
    SelectionMarks marks_;
    std::deque<WatchedMove> watched_moves_;
    std::function<void()> done_;
    QTimer pace_;
};

}  // namespace hexmarch::play
