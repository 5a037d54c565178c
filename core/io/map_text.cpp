#include "core/io/map_text.h"

#include <numeric>

#include "core/base/text.h"
#include "core/edit/territory.h"
#include "core/io/file_names.h"

namespace hexmarch {
namespace {

constexpr std::string_view explored_symbols = ".#";
constexpr std::string_view spare_symbols =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&()*+-/:;<=>?@[]^_{|}~";

constexpr std::string_view level_symbols =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+*";
static_assert(level_symbols.size() == Survey::top + 1);

std::string shown(char symbol) {
    return symbol >= ' ' && symbol <= '~' ? fmt::format("\"{}\"", symbol) : "a character";
}

/// A layer in which each letter of `symbols` stands for the value at the same position.
template <class T>
Layer<T> read_rows(const Cursor& rows, const Grid& grid, std::string_view symbols,
                   const std::vector<T>& values) {
    if (std::ssize(rows.list()) != grid.height()) {
        rows.fail("has {}, but the map has {}", counted(std::ssize(rows.list()), "row"),
                  grid.height());
    }
    Layer<T> layer(grid.size());
    for (int y = 0; y < grid.height(); ++y) {
        const Cursor row = rows[y];
        const std::string& text = row.text();
        if (const std::size_t x = text.find_first_not_of(symbols); x != std::string::npos) {
            row.fail("{} at ({}, {}) is none of the letters \"{}\"", shown(text[x]), x, y, symbols);
        }
        if (std::ssize(text) != grid.width()) {
            row.fail("has {}, but the map is {} wide", counted(std::ssize(text), "letter"),
                     grid.width());
        }
        for (int x = 0; x < grid.width(); ++x) {
            layer.set(grid.at(x, y), values[symbols.find(text[x])]);
        }
    }
    return layer;
}

template <class T, class Symbol>
Value write_rows(const Layer<T>& layer, const Grid& grid, Symbol symbol_of) {
    std::string letters;
    for (const T value : layer) letters += symbol_of(value);
    Value::List rows;
    const auto width = static_cast<std::size_t>(grid.width());
    for (std::size_t at = 0; at < letters.size(); at += width) {
        rows.emplace_back(letters.substr(at, width));
    }
    return rows;
}

template <class T>
bool is_blank(const Layer<T>& layer) {
    return std::ranges::all_of(layer, [](T value) { return value == T(); });
}

Grid read_grid(const Cursor& map) {
    const Cursor rows = map["terrain"];
    if (rows.list().empty()) rows.fail("a map needs at least one row");
    const std::size_t layout = map.has("layout") ? map["layout"].choice("layout", layout_names) : 0;
    const Result<Grid> grid =
        Grid::make(std::ssize(rows[0].text()), std::ssize(rows.list()), static_cast<Layout>(layout),
                   map.has("wrap") && map["wrap"].boolean());
    if (!grid) rows.fail("{}", grid.error().cause);
    return *grid;
}

template <class T>
Layer<T> read_lettered(const Cursor& at, const GameState& state) {
    at.allow_only(Keys{"legend", "rows"});
    const Cursor legend = at["legend"];
    std::string symbols{blank_symbol};
    std::vector<T> values{T()};
    for (const Value::Member& entry : legend.members()) {
        if (entry.key.size() != 1 || entry.key[0] == blank_symbol) {
            legend[entry.key].fail("a legend's key is one letter, other than \"{}\"", blank_symbol);
        }
        symbols += entry.key;
        values.push_back(decode_entry<T>(legend[entry.key], FileNames{{state}}, {}));
    }
    return read_rows(at["rows"], state.grid(), symbols, values);
}

/// Writes `layer` and clears the values that were written. If the letters run out, the rest stay in
/// it.
template <class T>
Value write_lettered(Layer<T>& layer, const GameState& state) {
    Set<T> present;
    for (const T value : layer) present.insert(value);
    present.erase(T());

    std::string unused(spare_symbols);
    SmallMap<T, char> symbols;
    Value legend = Value::object();
    for (const T value : present) {
        if (unused.empty()) break;
        // The first letter of its name that is still free reads best.
        const Value name = encode(value, StateNames{state});
        const std::string& key = *name.as<std::string>();
        const std::size_t own = key.find_first_of(unused);
        const char symbol = own == std::string::npos ? unused.front() : key[own];
        std::erase(unused, symbol);
        symbols[value] = symbol;
        legend[std::string(1, symbol)] = name;
    }
    Value rows = write_rows(layer, state.grid(), [&](T value) {
        return symbols.contains(value) ? symbols[value] : blank_symbol;
    });
    for (const Tile tile : state.grid().tiles()) {
        if (symbols.contains(layer[tile])) layer.set(tile, T());
    }
    return Value::object({{"legend", std::move(legend)}, {"rows", std::move(rows)}});
}

/// Either {"e": "clockwise"} or, where the flow does not matter, ["e"].
void read_rivers(const Cursor& rivers, Tile tile, Map& map) {
    const auto lay = [&](const Cursor& name, Flow flow) {
        const auto side = static_cast<Side>(name.choice("side", map.grid.side_names()));
        if (!map.grid.neighbour(tile, side)) name.fail("a river cannot run along the map's rim");
        map.set_river({tile, side}, flow);
    };
    if (const auto* sides = rivers.value().as<Value::List>()) {
        for (std::size_t i = 0; i < sides->size(); ++i) lay(rivers[i], Flow::clockwise);
        return;
    }
    for (const Value::Member& member : rivers.members()) {
        const Cursor flow = rivers[member.key];
        lay(flow.holding(member.key), enum_values<Flow>[flow.choice("flow", enum_names<Flow>)]);
    }
}

Survey read_survey(const Cursor& at, const Grid& grid) {
    at.allow_only(field_keys<Survey>());
    std::vector<std::uint8_t> levels(level_symbols.size());
    std::iota(levels.begin(), levels.end(), 0);
    Survey survey;
    for_each_field<Survey>([&](const FieldInfo& info, auto layer) {
        if (at.has(info.key)) survey.*layer = read_rows(at[info.key], grid, level_symbols, levels);
    });
    return survey;
}

/// A terrain without one is void in the rows, and named in an entry for its tile.
bool has_symbol(const Ruleset& rules, TerrainId terrain) {
    return terrain && !rules[terrain].symbol.empty();
}

/// An entry for each tile of `rest` that holds anything but terrain and relief.
Value::List write_tiles(const Map& rest, const GameState& state) {
    const StateNames names{state};
    Value::List tiles;
    for (const Tile tile : rest.grid.tiles()) {
        const Ground ground = rest.ground(tile);
        const Ground bare{
            .terrain = has_symbol(*state.rules, ground.terrain) ? ground.terrain : TerrainId(),
            .relief = ground.relief};
        if (ground == bare && !rest.beside_river(tile)) continue;
        Value entry = Value::object({{"at", names.write(tile)}});
        entry.compose(encode_fields(ground, names, bare));
        for (const Side side : std::span(all_sides).first<3>()) {
            if (const Flow flow = rest.river({tile, side}); flow != Flow::none) {
                entry["rivers"][rest.grid.side_names()[index_of(side)]] = key_of(flow);
            }
        }
        if (entry.as<Value::Object>()->size() > 1) tiles.push_back(std::move(entry));
    }
    return tiles;
}

/// Whether the state's territory is exactly what a reader would infer from a file that states none.
bool has_only_first_rings(const GameState& state) {
    Map implied = state.map;
    implied.owner = Layer<PlayerId>(state.grid().size());
    claim_for_landless_cities(implied, state.cities);
    return implied.owner == state.map.owner;
}

}  // namespace

Map read_terrain(const Cursor& map, const Ruleset& rules) {
    std::vector<std::string_view> keys{"layout", "wrap", "terrain", "relief", "survey"};
    Map land;
    for_each_lettered_layer(land, [&](std::string_view key, auto&) { keys.push_back(key); });
    map.allow_only(keys);
    land = Map::filled(read_grid(map), {});

    std::string symbols;
    std::vector<TerrainId> terrains;
    for (const TerrainId id : rules.terrains.ids()) {
        if (!has_symbol(rules, id)) continue;
        symbols += rules[id].symbol;
        terrains.push_back(id);
    }
    symbols += void_symbol;
    terrains.emplace_back();
    land.terrain = read_rows(map["terrain"], land.grid, symbols, terrains);
    if (map.has("relief")) {
        const std::vector reliefs(enum_values<Relief>.begin(), enum_values<Relief>.end());
        land.relief = read_rows(map["relief"], land.grid, relief_symbols, reliefs);
    }
    if (map.has("survey")) land.survey = read_survey(map["survey"], land.grid);
    return land;
}

void read_lettered_layers(const Cursor& map, GameState& state) {
    for_each_lettered_layer(state.map, [&]<class T>(std::string_view key, Layer<T>& layer) {
        if (map.has(key)) layer = read_lettered<T>(map[key], state);
    });
}

Tile read_tile(const Cursor& entry, GameState& state) {
    const FileNames names{{state}};
    const Keys own_keys{"at", "rivers"};
    entry.allow_only(field_keys<Ground>(own_keys));
    const auto tile = decode_entry<Tile>(entry["at"], names, {});
    const Ground before = state.map.ground(tile);
    Ground ground = before;
    decode_fields(entry, ground, names, own_keys);

    // Hand-written files may give a road as an improvement, and mark it pillaged in the same way.
    if (ground.improvement && ground.improvement == state.rules->road) {
        ground.improvement = before.improvement;
        ground.road = Road::intact;
    }
    if (ground.pillaged && !ground.improvement && ground.road != Road::none) {
        ground.pillaged = false;
        ground.road = Road::pillaged;
    }
    state.map.set_ground(tile, ground);
    if (entry.has("rivers")) read_rivers(entry["rivers"], tile, state.map);
    return tile;
}

Layer<bool> read_explored(const Cursor& rows, const Grid& grid) {
    if (const std::optional<bool> all = truth_of(rows)) return Layer(grid.size(), *all);
    return read_rows<bool>(rows, grid, explored_symbols, {false, true});
}

MapText write_map(const GameState& state) {
    const Grid& grid = state.grid();
    Value map = Value::object();
    if (grid.layout() != Layout::odd_r) {
        map["layout"] = layout_names[static_cast<std::size_t>(grid.layout())];
    }
    if (grid.wraps()) map["wrap"] = true;
    map["terrain"] = write_rows(state.map.terrain, grid, [&](TerrainId terrain) {
        return has_symbol(*state.rules, terrain) ? (*state.rules)[terrain].symbol[0] : void_symbol;
    });
    if (!is_blank(state.map.relief)) {
        map["relief"] = write_rows(state.map.relief, grid,
                                   [](Relief relief) { return relief_symbols[index_of(relief)]; });
    }

    Map rest = state.map;
    if (has_only_first_rings(state)) rest.owner = Layer<PlayerId>(grid.size());
    for_each_lettered_layer(rest, [&](std::string_view key, auto& layer) {
        if (!is_blank(layer)) map[key] = write_lettered(layer, state);
    });
    for_each_field<Survey>([&](const FieldInfo& info, auto layer) {
        if ((rest.survey.*layer).size() == 0) return;
        map["survey"][info.key] = write_rows(
            rest.survey.*layer, grid, [](std::uint8_t level) { return level_symbols[level]; });
    });
    return {std::move(map), write_tiles(rest, state)};
}

Value write_explored(const Layer<bool>& explored, const Grid& grid) {
    if (std::ranges::all_of(explored, std::identity())) return true;
    return write_rows(explored, grid, [](bool seen) { return explored_symbols[seen ? 1 : 0]; });
}

}  // namespace hexmarch
