#include "core/io/import/unciv.h"

#include <map>

#include "core/base/cursor.h"
#include "core/io/import/unciv_text.h"

namespace hexmarch::unciv {
namespace {

using namespace foreign;

constexpr std::size_t most_civilizations = 255;
constexpr std::string_view old_start = "StartingLocation ";

// Unciv leaves out what has its default, and some writers put null there.

/// The member `key`, or null in its place.
Cursor part(const Cursor& at, std::string_view key) {
    static const Value absent;
    return at.has(key) ? at[key] : at.holding(absent);
}
bool flag(const Cursor& at) {
    return !at.value().is_null() && at.boolean();
}
std::int64_t whole(const Cursor& at, std::int64_t usual = 0) {
    return at.value().is_null() ? usual : at.integer(INT32_MIN, INT32_MAX);
}
std::string_view word(const Cursor& at) {
    return at.value().is_null() ? std::string_view() : std::string_view(at.text());
}
template <class Visit>
void for_each_item(const Cursor& list, Visit visit) {
    for (std::size_t i = 0; !list.value().is_null() && i < list.list().size(); ++i) visit(list[i]);
}

/// Unciv's x steps north-west and its y north-east. Here, in columns and in half tiles.
struct Place {
    std::int64_t east = 0;
    std::int64_t north = 0;
};
Place place_of(const Cursor& position) {
    const std::int64_t x = whole(part(position, "x"));
    const std::int64_t y = whole(part(position, "y"));
    return {y - x, x + y};
}

/// Whether either side has given that in one of the trades of a relation.
bool opens_borders(const Cursor& relation) {
    bool open = false;
    for_each_item(part(relation, "trades"), [&](const Cursor& trade) {
        for (const char* side : {"ourOffers", "theirOffers"}) {
            for_each_item(part(trade, side), [&](const Cursor& offer) {
                open = open || word(part(offer, "name")) == "Open Borders";
            });
        }
    });
    return open;
}

class Parser {
public:
    Source parse(const Cursor& root) && {
        const Cursor map = root.has("tileMap") ? root["tileMap"] : root;
        if (!map.has("tileList")) map.fail("this is no Unciv map: it has no \"tileList\"");
        const Cursor tiles = map["tileList"];
        const Cursor parameters = part(map, "mapParameters");
        out_.has_flow = false;
        out_.barbarian_owner = Owner(most_civilizations);
        out_.title = word(part(parameters, "name"));
        out_.description = word(part(map, "description"));
        out_.turn = whole(part(root, "turns"));
        if (flag(part(part(root, "gameParameters"), "noBarbarians"))) {
            out_.options.push_back(out_.name("No barbarians"));
        }
        measure(tiles, flag(part(parameters, "worldWrap")));

        const Cursor civilizations = part(root, "civilizations");
        for_each_item(civilizations, [&](const Cursor& entry) { read_player(entry); });
        for_each_item(civilizations, [&](const Cursor& entry) { read_holdings(entry); });
        for_each_item(tiles, [&](const Cursor& entry) { read_tile(entry); });
        for_each_item(part(map, "startingLocations"), [&](const Cursor& entry) {
            out_.starts.push_back(
                {tile_at(part(entry, "position")), *out_.name(word(part(entry, "nation")))});
        });
        return std::move(out_);
    }

private:
    /// The size that a file states can be wrong, so its tiles decide.
    void measure(const Cursor& tiles, bool wrap) {
        if (tiles.list().empty()) tiles.fail("the map has no tiles");
        north_west_ = place_of(part(tiles[0], "position"));
        Place south_east = north_west_;
        for_each_item(tiles, [&](const Cursor& entry) {
            const auto [east, north] = place_of(part(entry, "position"));
            north_west_ = {std::min(north_west_.east, east), std::max(north_west_.north, north)};
            south_east = {std::max(south_east.east, east), std::min(south_east.north, north)};
        });
        const std::int64_t width = south_east.east - north_west_.east + 1;
        if (wrap && (width % 2 != 0 || width < 4)) {
            out_.dropped.add("settings", "a map of this width cannot wrap");
            wrap = false;
        }
        const bool first_is_high = (north_west_.north - north_west_.east) % 2 == 0;
        const Result<Grid> grid = Grid::make(width, (north_west_.north - south_east.north) / 2 + 1,
                                             first_is_high ? Layout::odd_q : Layout::even_q, wrap);
        if (!grid) tiles.fail("{}", grid.error().cause);
        out_.grid = *grid;
        owners_ = Layer<Owner>(grid->size());
        seen_ = Layer<bool>(grid->size());
    }

    /// None off the map.
    Tile tile_at(const Cursor& position) const {
        const auto [east, north] = place_of(position);
        const std::int64_t x = east - north_west_.east;
        const std::int64_t down = north_west_.north - north;
        if (x < 0 || x >= out_.grid.width() || down < 0 || down / 2 >= out_.grid.height())
            return {};
        return out_.grid.at(static_cast<int>(x), static_cast<int>(down / 2));
    }

    Name name_in(const Cursor& at) { return word(at).empty() ? nullptr : out_.name(at.text()); }
    std::vector<Name> names_in(const Cursor& list) {
        std::vector<Name> names;
        for_each_item(list, [&](const Cursor& entry) { names.push_back(out_.name(entry.text())); });
        return names;
    }
    Owner owner_named(std::string_view name) const {
        const auto known = numbers_.find(name);
        return known == numbers_.end() ? Owner() : known->second;
    }
    void explore(Owner owner, Tile tile) {
        if (tile && owner.index() < out_.teams.size())
            out_.teams[owner.index()].explored.set(tile, true);
    }

    /// Each player is a team, and has that team's position as its number.
    void read_player(const Cursor& entry) {
        const std::string& name = entry["civName"].text();
        if (numbers_.contains(name)) entry.fail("another civilization has this name");
        if (name == "Barbarians" || name == "Spectator") {
            out_.dropped.add("players", "barbarians and spectators are no players here", name);
            numbers_[name] = name == "Barbarians" ? out_.barbarian_owner : Owner();
            return;
        }
        if (out_.teams.size() == most_civilizations) {
            entry.fail("there are more than {} players; the limit is {}", most_civilizations,
                       max_players);
        }
        const Cursor policies = part(entry, "policies");
        numbers_[name] = Owner(out_.teams.size());
        out_.players.push_back(
            {.number = numbers_[name],
             .name = name,
             .civilization = out_.name(name),
             .control = word(part(entry, "playerType")) == "Human" ? Control::human : Control::ai,
             .team = out_.teams.size(),
             .gold = whole(part(entry, "gold")),
             .culture = whole(part(policies, "storedCulture")),
             .policies = names_in(part(policies, "adoptedPolicies"))});
        out_.teams.push_back({.techs = names_in(part(part(entry, "tech"), "techsResearched")),
                              .explored = Layer<bool>(out_.grid.size())});
    }

    void read_holdings(const Cursor& entry) {
        const Owner owner = owner_named(entry["civName"].text());
        for_each_item(part(entry, "cities"), [&](const Cursor& city) { read_city(city, owner); });
        for_each_item(part(entry, "exploredTiles"),
                      [&](const Cursor& position) { explore(owner, tile_at(position)); });
        const Cursor diplomacy = part(entry, "diplomacy");
        if (diplomacy.value().is_null()) return;
        for (const Value::Member& other : diplomacy.members()) {
            const std::size_t b = owner_named(other.key).index();
            if (owner.index() >= b || b >= out_.teams.size()) continue;  // Both sides state it.
            const Cursor at = diplomacy[other.key];
            const std::string_view status = word(part(at, "diplomaticStatus"));
            // War is the default, and so is left out.
            Relation terms{.war = status.empty() || status == "War"};
            terms.treaties.set(Treaty::open_borders, opens_borders(at));
            terms.treaties.set(Treaty::defensive_pact, status == "DefensivePact");
            out_.relations.push_back({owner.index(), b, terms});
        }
    }

    static int health_in(const Cursor& entry, int full) {
        return static_cast<int>(
            std::clamp<std::int64_t>(whole(part(entry, "health"), full), 1, full));
    }

    void read_city(const Cursor& entry, Owner owner) {
        out_.cities.push_back(
            {.at = tile_at(part(entry, "location")),
             .owner = owner,
             .name = std::string(word(part(entry, "name"))),
             .size = whole(part(part(entry, "population"), "population"), 1),
             .hp = health_in(entry, city_health),
             .buildings = names_in(part(part(entry, "cityConstructions"), "builtBuildings")),
             .subjugated = flag(part(entry, "isPuppet"))});
        for_each_item(part(entry, "tiles"), [&](const Cursor& position) {
            if (const Tile tile = tile_at(position)) owners_.set(tile, owner);
        });
    }

    void read_unit(const Cursor& entry, Tile tile) {
        if (entry.value().is_null()) return;
        const Cursor promotions = part(entry, "promotions");
        const std::string_view action = word(part(entry, "action"));
        out_.units.push_back(
            {.at = tile,
             .owner = owner_named(word(part(entry, "owner"))),
             .type = name_in(part(entry, "name")),
             .hp = health_in(entry, unit_health),
             .experience = whole(part(promotions, "XP")),
             .promotions = names_in(part(promotions, "promotions")),
             .resting = action.starts_with("Fortify") || action.starts_with("Sleep"),
             .named = !word(part(entry, "instanceName")).empty()});
    }

    void read_tile(const Cursor& entry) {
        Plot plot{tile_at(part(entry, "position"))};
        if (seen_[plot.tile]) entry.fail("another tile has this position");
        seen_.set(plot.tile, true);
        plot.owner = owners_[plot.tile];
        read_cover(entry, plot);
        read_works(entry, plot);
        plot.resource = name_in(part(entry, "resource"));
        plot.amount = static_cast<std::uint8_t>(
            std::clamp<std::int64_t>(whole(part(entry, "resourceAmount")), 0, UINT8_MAX));
        for (std::size_t i = 0; i < river_keys.size(); ++i) {
            if (flag(part(entry, river_keys[i]))) plot.rivers[i] = Flow::clockwise;
        }
        for_each_item(part(entry, "exploredBy"),
                      [&](const Cursor& name) { explore(owner_named(name.text()), plot.tile); });
        read_unit(part(entry, "militaryUnit"), plot.tile);
        read_unit(part(entry, "civilianUnit"), plot.tile);
        for_each_item(part(entry, "airUnits"), [&](const Cursor& unit) {
            out_.dropped.add("units", "the rules have no aircraft",
                             *out_.name(word(part(unit, "name"))));
        });
        out_.plots.push_back(std::move(plot));
    }

    /// A hill is a terrain in old files and a feature in new ones; a mountain is always a terrain.
    void read_cover(const Cursor& entry, Plot& plot) {
        const auto is_hill = [](Name name) { return *name == "Hill" || name->ends_with(" Hill"); };
        plot.natural_wonder = name_in(part(entry, "naturalWonder"));
        plot.features = names_in(part(entry, "terrainFeatures"));
        if (const Name only = name_in(part(entry, "terrainFeature"))) plot.features.push_back(only);
        plot.terrain = out_.name(entry["baseTerrain"].text());
        if (std::erase_if(plot.features, is_hill) > 0 || is_hill(plot.terrain))
            plot.relief = Relief::hill;
        if (*plot.terrain == "Mountain") plot.relief = Relief::mountain;
        if (*plot.terrain == "Mountain" || *plot.terrain == "Hill") {
            plot.terrain = name_in(part(entry, ground_key));
        }
    }

    void read_works(const Cursor& entry, Plot& plot) {
        const std::string_view improvement = word(part(entry, "improvement"));
        plot.camp = improvement == camp_name;
        if (improvement.starts_with(old_start)) {
            out_.starts.push_back({plot.tile, *out_.name(improvement.substr(old_start.size()))});
        } else if (!plot.camp && !improvement.empty() && improvement != "City center") {
            plot.improvement = out_.name(improvement);
            plot.pillaged = flag(part(entry, "improvementIsPillaged"));
        }
        const std::string_view road = word(part(entry, "roadStatus"));
        plot.railway = road == "Railroad";
        if (road == "Road" || plot.railway) {
            plot.road = flag(part(entry, "roadIsPillaged")) ? Road::pillaged : Road::intact;
        }
    }

    Source out_;
    Place north_west_;
    Layer<Owner> owners_;
    Layer<bool> seen_;
    std::map<std::string, Owner, std::less<>> numbers_;
};

}  // namespace

foreign::Source parse(std::string_view bytes) {
    const Result<Value> document = read_document(bytes);
    if (!document) throw ReadFailure{document.error()};
    return Parser().parse(Cursor(*document));
}

}  // namespace hexmarch::unciv
