#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::test {

inline constexpr std::array all_layouts{Layout::odd_r, Layout::even_r, Layout::odd_q,
                                        Layout::even_q};

/// Builds a small real state from rows of terrain letters, in which `h` is a grassland hill, `^`
/// a mountain and `f` a forest. Camps raise nothing, and people are not counted, unless a test
/// turns that back on.
class Board {
public:
    explicit Board(const std::vector<std::string>& rows, Layout layout = Layout::odd_r,
                   bool wrap = false);
    /// All grassland.
    static Board meadow(int width, int height);

    Tile at(int x, int y) const { return state.grid().at(x, y); }
    const Ruleset& rules() const { return *state.rules; }

    /// The id of a key that must exist: `board.id<TechId>("writing")`.
    template <AnyId I>
    I id(std::string_view key) const {
        const I found = state.roster(I()).find(key);
        if (!found) throw std::invalid_argument("no such key: " + std::string(key));
        return found;
    }

    /// Changes a rule: "diffusion.max=30".
    void set(std::string_view setting);

    /// Has the numbers of standard-1, which never change, and the mends of standard-2. Call it
    /// first.
    void use_frozen_numbers();

    /// An idle player on the team `team`, or on one of its own.
    PlayerId player(const std::string& key, const std::string& team = {});
    UnitId unit(std::string_view type, PlayerId owner, int x, int y, int hp = unit_health);
    /// A city that owns what is free of its first ring.
    CityId city(PlayerId owner, int x, int y, int size = 1);
    /// One of this kind with its city, which the AI plays.
    PlayerId city_state(const std::string& key, std::string_view kind, int x, int y);
    CampId camp(int x, int y);
    void improve(std::string_view improvement, int x, int y);
    void teach(PlayerId player, std::initializer_list<std::string_view> techs);
    /// Makes the whole map explored for the player's team.
    void reveal(PlayerId player);
    Relation& meet(PlayerId a, PlayerId b) {
        return state.meet(state.team_of(a), state.team_of(b));
    }

    GameState state;
};

}  // namespace hexmarch::test
