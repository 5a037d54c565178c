#include "core/model/state_names.h"

namespace hexmarch {

void StateNames::read(const Cursor& at, Tile& tile) const {
    if (at.list().size() != 2) at.fail("a tile is [x, y]");
    const std::int64_t x = at[0].integer(INT64_MIN, INT64_MAX);
    const std::int64_t y = at[1].integer(INT64_MIN, INT64_MAX);
    const Grid& grid = state.grid();
    if (x < 0 || x >= grid.width() || y < 0 || y >= grid.height()) {
        at.fail("({}, {}) is off the {}x{} map", x, y, grid.width(), grid.height());
    }
    tile = grid.at(static_cast<int>(x), static_cast<int>(y));
}

Value StateNames::write(Tile tile) const {
    const auto [x, y] = state.grid().coord(tile);
    return Value::List{x, y};
}

void StateNames::read(const Cursor& at, Item& item) const {
    const Ruleset& rules = *state.rules;
    std::vector<std::string_view> keys;
    for (const UnitType& unit : rules.units) keys.push_back(unit.key);
    for (const Building& building : rules.buildings) keys.push_back(building.key);
    const std::string_view key = keys[at.choice("unit or building", keys)];
    item = {rules.units.find(key), rules.buildings.find(key)};
}

Value StateNames::write(Item item) const {
    return item.unit ? encode(item.unit, *this) : encode(item.building, *this);
}

void StateNames::read(const Cursor& at, Icon& art) const {
    const Result<Icon> read = Icon::from_text(at.text());
    if (!read) at.fail("{}", read.error().cause);
    art = *read;
}

}  // namespace hexmarch
