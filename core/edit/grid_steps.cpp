// Resizing and wrapping: the edits that give the map another grid.

#include "core/base/change_ids.h"
#include "core/edit/crop.h"
#include "core/edit/field_check.h"
#include "core/edit/steps.h"
#include "core/model/naming.h"
#include "core/model/story_walk.h"
#include "core/text/story_words.h"

namespace hexmarch::edit {
namespace {

/// Where each tile of one grid lies in another, after a shift by whole columns and rows.
struct Regridding {
    Grid from;
    Grid to;
    Coord shift;
    bool around = false;  ///< What leaves on one side comes back on the other.

    Tile operator()(Tile tile) const {
        const int x = from.coord(tile).x + shift.x;
        return !around && (x < 0 || x >= to.width()) ? Tile()
                                                     : to.at(x, from.coord(tile).y + shift.y);
    }

    template <class T>
    void carry(Layer<T>& layer, T fill = {}) const {
        if (layer.size() == 0) return;
        Layer<T> carried(to.size(), fill);
        for (const Tile tile : from.tiles()) {
            if (const Tile place = (*this)(tile)) carried.set(place, layer[tile]);
        }
        layer = std::move(carried);
    }

    /// Every layer among the fields of `owner`.
    template <class Owner>
    void carry_layers(Owner& owner) const {
        for_each_field<Owner>([&]<class Field>(const FieldInfo&, Field Owner::*member) {
            if constexpr (is_a<Field, Layer>) carry(owner.*member);
        });
    }
};

void carry_land(Edited& out, const Regridding& move, TerrainId fill) {
    Map& map = out.state.map;
    const Map old = map;
    move.carry_layers(map);
    move.carry_layers(map.survey);
    map.terrain = old.terrain;
    move.carry(map.terrain, fill);
    map.grid = move.to;

    // A river stays only where its two banks still touch.
    map.rivers = Layer<std::uint16_t>(move.to.size());
    for (const Edge edge : old.river_edges()) {
        const Tile near = move(edge.tile);
        const Tile far = move(move.from.neighbour(edge.tile, edge.side));
        if (near && far && move.to.neighbour(near, edge.side) == far) {
            map.set_river({near, edge.side}, old.river(edge));
        } else {
            out.removed.push_back({"River", near ? near : far});
        }
    }
}

/// No tiles would mean the whole map. So a part that loses them all is left asking for an area.
void keep_lost_areas_empty(Story& story, const Regridding& move) {
    constexpr AreaId no_such_area{0};
    const auto keep = [&](const std::vector<Tile>& tiles, AreaId& named_area) {
        const bool lost = !tiles.empty() &&
                          std::ranges::none_of(tiles, [&](Tile tile) { return bool(move(tile)); });
        if (lost && !named_area) named_area = no_such_area;
    };
    for_each_part(story, [&]<class Part>(Part& part) -> void {
        if constexpr (requires { part.within; }) keep(part.within, part.named_area);
        if constexpr (requires {
                          part.area;
                          part.name;
                      })
            keep(part.area, part.named_area);
    });
}

void regrid(Edited& out, const Regridding& move, TerrainId fill) {
    GameState& state = out.state;
    const GameState before = state;
    const auto lose = [&](Tile at, std::string name) {
        if (!at || move(at)) return false;
        out.removed.push_back({std::move(name)});
        return true;
    };
    state.cities.erase_if([&](const City& city) { return lose(city.at, name_of(state, city)); });
    state.units.erase_if([&](const Unit& unit) { return lose(unit.at, name_of(state, unit)); });
    state.camps.erase_if([&](const Camp& camp) { return lose(camp.at, "Camp"); });
    std::erase_if(state.labels, [&](const MapLabel& label) { return lose(label.at, "Label"); });
    for (const PlayerId id : state.players.ids()) {
        lose(state.players[id].start, "Start of " + name_of(state, id));
    }
    const auto lose_story_tile = [&](Tile tile) {
        lose(tile, "Tile of an objective or event");
        return tile;
    };
    change_ids(state.story.objectives, lose_story_tile);
    change_ids(state.story.events, lose_story_tile);
    change_ids(state.story.areas, lose_story_tile);
    keep_lost_areas_empty(state.story, move);
    for (const Directive& directive : state.story.directives) {
        lose(directive.at, "The tile of Directive “" + title_of(before, directive) + "”");
    }
    for (Team& team : state.teams) {
        move.carry_layers(team);
        std::erase_if(team.memories, [&](const Memory& memory) { return !move(memory.at); });
    }
    drop_choices(out, [&](const OpenChoice& open) {
        const bool about_place = open.conquest || !open.rewards.empty();
        return about_place && open.choice.at && !move(open.choice.at);
    });
    move_quests(out, move);
    change_ids(state, move);
    list_emptied_fields(out, before);
    carry_land(out, move, fill);
}

/// Adding an odd number of rows or columns before the old ones swaps odd and even, and so the
/// layout.
Layout layout_after(const Grid& grid, Coord shift) {
    if ((grid.pointy() ? shift.y : shift.x) % 2 == 0) return grid.layout();
    constexpr std::array other{Layout::even_r, Layout::odd_r, Layout::even_q, Layout::odd_q};
    return other[static_cast<std::size_t>(grid.layout())];
}

}  // namespace

Result<> carry_out(Edited& out, const Resize& edit) {
    if (Result<> sound = sound_fields(out.state, Ground{edit.fill}); !sound) return sound;
    const Grid old = out.state.grid();
    const Coord shift{edit.west, edit.north};
    const Result<Grid> grid = Grid::make(std::int64_t{old.width()} + edit.west + edit.east,
                                         std::int64_t{old.height()} + edit.north + edit.south,
                                         layout_after(old, shift), old.wraps());
    if (!grid) return failure(grid);
    regrid(out, {old, *grid, shift}, edit.fill);
    return {};
}

Result<> carry_out(Edited& out, const SetWrap& edit) {
    const Grid old = out.state.grid();
    const Result<Grid> grid = Grid::make(old.width(), old.height(), old.layout(), edit.wrap);
    if (!grid) return failure(grid);
    regrid(out, {old, *grid}, {});
    return {};
}

}  // namespace hexmarch::edit

namespace hexmarch {

GameState with_seam_at(GameState state, int column) {
    const Grid old = state.grid();
    const Coord shift{-column, 0};
    const Grid turned =
        Grid::make(old.width(), old.height(), edit::layout_after(old, shift), old.wraps()).value();
    Edited out{std::move(state)};
    edit::regrid(out, {old, turned, shift, true}, {});
    for (Team& team : out.state.teams) std::ranges::sort(team.memories, {}, &Memory::at);
    for (Player& player : out.state.players) {
        std::ranges::sort(player.memory.cities, {}, &CitySighting::at);
    }
    return std::move(out.state);
}

}  // namespace hexmarch
