#include "core/edit/edit_json.h"

#include "core/base/change_ids.h"
#include "core/base/json.h"
#include "core/edit/shapes.h"
#include "core/edit/symmetry.h"
#include "core/model/state_names.h"

namespace hexmarch {
namespace {

constexpr std::string_view clip_format = "hexmarch-clip";

/// A state's names, and the few things that only edits hold.
struct EditNames : StateNames {
    const Clip* clip = nullptr;  ///< If set, a tile is an index into this clip.

    using StateNames::read;
    using StateNames::write;

    void read(const Cursor& at, Tile& tile) const {
        if (!clip) return StateNames::read(at, tile);
        tile = Tile(at.integer(0, std::ssize(clip->tiles) - 1));
    }
    Value write(Tile tile) const { return clip ? Value(tile.value) : StateNames::write(tile); }

    void read(const Cursor& at, std::vector<Tile>& tiles) const {
        tiles = clip ? std::vector<Tile>() : read_tiles(state, at);
        for (std::size_t i = 0; clip && i < at.list().size(); ++i)
            read(at[i], tiles.emplace_back());
    }

    void read(const Cursor& at, Clip& out) const {
        decode_fields(at, out, EditNames{{state}, &out});
    }
    Value write(const Clip& in) const { return encode_fields(in, EditNames{{state}, &in}); }

    void read(const Cursor& at, Side& side) const {
        side = all_sides[at.choice("side", state.grid().side_names())];
    }
    Value write(Side side) const { return state.grid().side_names()[index_of(side)]; }

    void read(const Cursor& at, Value& patch) const { patch = at.members(); }
    Value write(const std::same_as<Value> auto& patch) const { return patch; }

    /// A header's missing keys leave the state's own alone.
    void read(const Cursor& at, Header& header) const {
        header = state.header;
        decode_fields(at, header, *this);
    }
    Value write(const Header& header) const { return encode_fields(header, *this, state.header); }

    /// As in a scenario file, a camp that states no bounty has the usual one.
    void read(const Cursor& at, Camp& camp) const {
        camp = state.new_camp({});
        decode_fields(at, camp, *this);
    }
    Value write(const Camp& camp) const { return encode_fields(camp, *this, state.new_camp({})); }

    /// In paint, null erases and a missing key leaves alone.
    void read(const Cursor& at, edit::Paint& paint) const {
        at.allow_only(field_keys<edit::Paint>());
        for_each_field<edit::Paint>([&](const FieldInfo& info, auto member) {
            if (!at.has(info.key)) return;
            auto& part = (paint.*member).emplace();
            if (!at[info.key].value().is_null()) decode(at[info.key], part, *this);
        });
    }
};

Tile read_one_tile(const GameState& state, const Cursor& at) {
    Tile tile;
    StateNames{state}.read(at, tile);
    return tile;
}

template <class T>
T option_of(const GameState& state, const Cursor& shape, std::string_view key, T usual) {
    if (shape.has(key)) decode(shape[key], usual, StateNames{state}, {.required = true});
    return usual;
}

std::vector<Tile> read_twins(const GameState& state, const Cursor& shape) {
    const std::vector<Tile> tiles = read_tiles(state, shape["twins"]);
    std::vector<Tile> all = tiles;
    for (const Reflection& reflection :
         reflections(option_of(state, shape, "symmetry", Symmetry::east_west),
                     option_of(state, shape, "centre", middle_of(state.grid())))) {
        std::ranges::copy(reflection.of(state.grid(), tiles), std::back_inserter(all));
    }
    return tidied(std::move(all));
}

std::vector<Tile> read_shape(const GameState& state, const Cursor& shape) {
    const Grid& grid = state.grid();
    const auto is = [&](std::initializer_list<std::string_view> keys) {
        if (!shape.has(*keys.begin())) return false;
        shape.allow_only(keys);
        return true;
    };
    const auto ends = [&](std::string_view key) {
        const Cursor list = shape[key];
        if (list.list().size() != 2) list.fail("a {} is given by two tiles", key);
        return std::pair(read_one_tile(state, list[0]), read_one_tile(state, list[1]));
    };
    if (is({"line", "radius"})) {
        return sweep(grid, read_tiles(state, shape["line"]), option_of(state, shape, "radius", 0));
    }
    if (is({"around", "radius"})) {
        const std::array centre{read_one_tile(state, shape["around"])};
        return sweep(grid, centre, option_of(state, shape, "radius", 1));
    }
    if (is({"rectangle"})) {
        const auto [a, b] = ends("rectangle");
        return tiles_in(grid, Box::between(grid.coord(a), grid.coord(b)));
    }
    if (is({"road"})) {
        const auto [from, to] = ends("road");
        return road_between(state, from, to);
    }
    if (is({"fill", "like"})) {
        return flood(state, read_one_tile(state, shape["fill"]),
                     option_of(state, shape, "like", Likeness::terrain));
    }
    if (is({"twins", "symmetry", "centre"})) return read_twins(state, shape);
    shape.fail("a shape has one of the keys line, around, rectangle, road, fill and twins");
}

/// What makes a player recognisable in another scenario.
Player likeness_of(const Player& player) {
    return {.key = player.key,
            .name = player.name,
            .civilization = player.civilization,
            .color = player.color,
            .techs = player.techs};
}

}  // namespace

std::vector<Tile> read_tiles(const GameState& state, const Cursor& list) {
    if (list.value().as<Value::Object>()) return read_shape(state, list);
    std::vector<Tile> tiles;
    for (std::size_t i = 0; i < list.list().size(); ++i) {
        if (!list[i].value().as<Value::Object>()) {
            tiles.push_back(read_one_tile(state, list[i]));
            continue;
        }
        std::ranges::copy(read_shape(state, list[i]), std::back_inserter(tiles));
        // Remove duplicates as we go, so that many large overlapping shapes cannot exhaust memory.
        if (tiles.size() > state.grid().size()) tiles = tidied(std::move(tiles));
    }
    return tiles;
}

Result<Edit> read_edit(const GameState& state, const Value& json) {
    return catching([&] {
        Edit edit;
        const Cursor root(json);
        decode(root, edit, EditNames{{state}});
        if (std::holds_alternative<edit::SetHeader>(edit) && !root.has("header")) {
            edit = edit::SetHeader{state.header};
        }
        return edit;
    });
}

Value edit_json(const GameState& state, const Edit& edit) {
    const EditNames names{{state}};
    Value json = encode(edit, names);
    // Write the header even if it is all defaults, since the state's header may differ from them.
    if (const auto* set = std::get_if<edit::SetHeader>(&edit)) {
        json["header"] = names.write(set->header);
    }
    return json;
}

std::string clip_text(const GameState& state, const Clip& clip) {
    Set<PlayerId> named;
    Clip walked = clip;
    change_ids(walked, [&](PlayerId id) {
        named.insert(id);
        return id;
    });
    const EditNames names{{state}};
    Value::List owners;
    for (const PlayerId id : named) owners.push_back(encode(likeness_of(state.players[id]), names));
    return json_line(Value::object(
        {{"format", clip_format}, {"players", std::move(owners)}, {"clip", names.write(clip)}}));
}

Result<Clipped> read_clip(const GameState& state, std::string_view text) {
    const Result<Value> json = parse_json(text, "the clipboard");
    const Value* format = json ? json->find("format") : nullptr;
    if (!format || *format != Value(clip_format)) return refuse("the clipboard holds no tiles");
    return catching([&] {
        const Cursor root(*json);
        const Cursor owners = root["players"];
        Clipped clipped;
        GameState ready = state;
        for (std::size_t i = 0; i < owners.list().size(); ++i) {
            if (ready.players.find(owners[i]["id"].text())) continue;
            edit::PutPlayer newcomer;
            decode(owners[i], newcomer.player, EditNames{{ready}});
            Result<Edited> added = apply_edit(ready, clipped.newcomers.emplace_back(newcomer));
            if (!added) owners[i].fail("{}", added.error().cause);
            ready = std::move(added->state);
        }
        EditNames{{ready}}.read(root["clip"], clipped.clip);
        return clipped;
    });
}

}  // namespace hexmarch
