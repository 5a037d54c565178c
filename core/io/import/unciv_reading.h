#pragma once

// What the readers of the parts of an Unciv file share.

#include <map>

#include "core/base/cursor.h"
#include "core/io/import/source.h"

namespace hexmarch::unciv {

// Unciv omits fields that have their default value, and some writers put null instead.

/// The member `key`, or null in its place.
inline Cursor part(const Cursor& at, std::string_view key) {
    static const Value absent;
    return at.has(key) ? at[key] : at.holding(absent);
}
inline bool flag(const Cursor& at) {
    return !at.value().is_null() && at.boolean();
}
/// Some versions write a number in a table as {"class": "java.lang.Integer", "value": 3}.
inline std::int64_t whole(const Cursor& at, std::int64_t usual = 0) {
    if (at.has("class")) return whole(part(at, "value"), usual);
    return at.value().is_null() ? usual : at.integer(INT32_MIN, INT32_MAX);
}
inline std::string_view word(const Cursor& at) {
    return at.value().is_null() ? std::string_view() : std::string_view(at.text());
}
template <class Visit>
void for_each_item(const Cursor& list, Visit visit) {
    for (std::size_t i = 0; !list.value().is_null() && i < list.list().size(); ++i) visit(list[i]);
}
/// Calls `visit(key, member)`.
template <class Visit>
void for_each_member(const Cursor& table, Visit visit) {
    if (table.value().is_null()) return;
    for (const Value::Member& member : table.members()) visit(member.key, table[member.key]);
}

/// Unciv's x steps north-west and its y north-east. Here, in columns and in half tiles.
struct Place {
    std::int64_t east = 0;
    std::int64_t north = 0;

    static Place of(std::int64_t x, std::int64_t y) { return {y - x, x + y}; }
    static Place of(const Cursor& position) {
        return of(whole(part(position, "x")), whole(part(position, "y")));
    }
};

struct Reading {
    foreign::Source out;
    Place north_west;
    Layer<foreign::Owner> owners;                                ///< Of each tile.
    std::map<std::string, foreign::Owner, std::less<>> numbers;  ///< Of each civilization.

    /// None off the map.
    Tile tile_at(Place place) const {
        const std::int64_t x = place.east - north_west.east;
        const std::int64_t down = north_west.north - place.north;
        if (x < 0 || x >= out.grid.width() || down < 0 || down / 2 >= out.grid.height()) return {};
        return out.grid.at(static_cast<int>(x), static_cast<int>(down / 2));
    }
    Tile tile_at(const Cursor& position) const { return tile_at(Place::of(position)); }

    foreign::Name name_in(const Cursor& at) {
        return word(at).empty() ? nullptr : out.name(at.text());
    }
    std::vector<foreign::Name> names_in(const Cursor& list) {
        std::vector<foreign::Name> names;
        for_each_item(list, [&](const Cursor& entry) { names.push_back(out.name(entry.text())); });
        return names;
    }
    std::vector<foreign::Amount> amounts_in(const Cursor& table) {
        std::vector<foreign::Amount> amounts;
        for_each_member(table, [&](const std::string& key, const Cursor& count) {
            if (whole(count) > 0) amounts.push_back({out.name(key), whole(count)});
        });
        return amounts;
    }

    foreign::Owner owner_named(std::string_view name) const {
        const auto known = numbers.find(name);
        return known == numbers.end() ? foreign::Owner() : known->second;
    }
    void explore(foreign::Owner owner, Tile tile) {
        if (tile && owner.index() < out.teams.size()) {
            out.teams[owner.index()].explored.set(tile, true);
        }
    }

    /// Reads details whose format differs between Unciv versions. Details in an unknown format are
    /// counted as dropped, and do not fail the import.
    template <class Read>
    void read_details(Read read) {
        if (const Result<> done = catching(read); !done) {
            out.dropped.add("other_data", "it is in a form that cannot be read",
                            done.error().place);
        }
    }
};

/// The players of a saved game, with their cities and their diplomacy.
void read_civilizations(Reading& reading, const Cursor& game);

/// Counts as dropped all in a saved game, or in a map, that no reader looks at.
/// resources/import/unciv_keys.json says what is what.
void count_unread(const Cursor& root, Notes& dropped);

}  // namespace hexmarch::unciv
