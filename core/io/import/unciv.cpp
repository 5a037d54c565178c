#include "core/io/import/unciv.h"

#include <charconv>

#include "core/base/names.h"
#include "core/io/import/unciv_reading.h"
#include "core/io/import/unciv_text.h"

namespace hexmarch::unciv {
namespace {

using namespace foreign;

constexpr std::string_view old_start = "StartingLocation ";

/// The place in an order such as "moveTo 11,-27".
std::optional<Place> destination_in(std::string_view action) {
    constexpr std::string_view verb = "moveTo ";
    const std::size_t comma = action.find(',');
    if (!action.starts_with(verb) || comma == action.npos) return {};
    const auto read = [&](std::size_t from, int& number) {
        const char* end = action.data() + action.size();
        return std::from_chars(action.data() + from, end, number).ec == std::errc();
    };
    int x = 0;
    int y = 0;
    return read(verb.size(), x) && read(comma + 1, y) ? std::optional(Place::of(x, y))
                                                      : std::nullopt;
}

class Parser {
public:
    Source parse(const Cursor& root) && {
        const Cursor map = root.has("tileMap") ? root["tileMap"] : root;
        if (!map.has("tileList")) map.fail("this is no Unciv map: it has no \"tileList\"");
        const Cursor tiles = map["tileList"];
        const Cursor parameters = part(map, "mapParameters");
        out_.has_flow = false;
        out_.marks_city_states = false;
        out_.title = word(part(parameters, "name"));
        out_.description = word(part(map, "description"));
        out_.turn = whole(part(root, "turns"));
        if (flag(part(part(root, "gameParameters"), "noBarbarians"))) {
            out_.options.push_back(out_.name("No barbarians"));
        }
        measure(tiles, flag(part(parameters, "worldWrap")));

        read_civilizations(in_, root);
        in_.read_details([&] {
            for_each_item(part(part(root, "barbarians"), "encampments"), [&](const Cursor& camp) {
                if (flag(part(camp, "destroyed"))) return;
                camp_timers_[in_.tile_at(part(camp, "position"))] = whole(part(camp, "countdown"));
            });
        });
        for_each_item(tiles, [&](const Cursor& entry) { read_tile(entry); });
        for_each_item(part(map, "startingLocations"), [&](const Cursor& at) { read_start(at); });
        count_unread(root, out_.dropped);
        return std::move(out_);
    }

private:
    /// The size that a file states can be wrong, so its tiles decide.
    void measure(const Cursor& tiles, bool wrap) {
        if (tiles.list().empty()) tiles.fail("the map has no tiles");
        Place north_west = Place::of(part(tiles[0], "position"));
        Place south_east = north_west;
        for_each_item(tiles, [&](const Cursor& entry) {
            const auto [east, north] = Place::of(part(entry, "position"));
            north_west = {std::min(north_west.east, east), std::max(north_west.north, north)};
            south_east = {std::max(south_east.east, east), std::min(south_east.north, north)};
        });
        const std::int64_t width = south_east.east - north_west.east + 1;
        if (wrap && (width % 2 != 0 || width < 4)) {
            out_.dropped.add("settings", "a map of this width cannot wrap");
            wrap = false;
        }
        const bool first_is_high = (north_west.north - north_west.east) % 2 == 0;
        const Result<Grid> grid = Grid::make(width, (north_west.north - south_east.north) / 2 + 1,
                                             first_is_high ? Layout::odd_q : Layout::even_q, wrap);
        if (!grid) tiles.fail("{}", grid.error().cause);
        out_.grid = *grid;
        in_.north_west = north_west;
        in_.owners = Layer<Owner>(grid->size());
        seen_ = Layer<bool>(grid->size());
    }

    void read_start(const Cursor& entry) {
        const std::string_view nation = word(part(entry, "nation"));
        const std::string_view usage = word(part(entry, "usage"));
        out_.starts.push_back({.at = in_.tile_at(part(entry, "position")),
                               .nation = nation == any_nation ? "" : *out_.name(nation),
                               .human = same_name(usage, "Human")});
        if (same_name(usage, "Normal")) {
            out_.dropped.add("settings", "every start counts alike",
                             "that a start's nation is not to be picked for a new game");
        }
    }

    void read_unit(const Cursor& entry, Tile tile) {
        if (entry.value().is_null()) return;
        const Cursor promotions = part(entry, "promotions");
        UnitRecord unit{.at = tile,
                        .owner = in_.owner_named(word(part(entry, "owner"))),
                        .type = in_.name_in(part(entry, "name")),
                        .hp = whole(part(entry, "health"), unit_health),
                        .experience = whole(part(promotions, "XP")),
                        .promotions = in_.names_in(part(promotions, "promotions")),
                        .named = !word(part(entry, "instanceName")).empty()};
        in_.read_details([&] { read_orders(entry, unit); });
        out_.units.push_back(std::move(unit));
    }

    void read_orders(const Cursor& entry, UnitRecord& unit) {
        const std::string_view action = word(part(entry, "action"));
        unit.resting = action.starts_with("Fortify") || action.starts_with("Sleep");
        unit.turns_fortified = whole(part(entry, "turnsFortified"));
        unit.first_owner = in_.owner_named(word(part(entry, "originalOwner")));
        if (const std::optional<Place> place = destination_in(action)) {
            unit.destination = in_.tile_at(*place);
        }
        if (same_name(action, "Explore")) {
            unit.role = Role::explorer;
        } else if (same_name(action, "Automate") || flag(part(entry, "automated"))) {
            unit.role = Role::worker;
        } else if (!action.empty() && !unit.resting && !unit.destination) {
            out_.dropped.add("unit_orders", "the rules have nothing like them", *out_.name(action));
        }
    }

    void read_tile(const Cursor& entry) {
        Plot plot{in_.tile_at(part(entry, "position"))};
        if (seen_[plot.tile]) entry.fail("another tile has this position");
        seen_.set(plot.tile, true);
        plot.owner = in_.owners[plot.tile];
        read_cover(entry, plot);
        read_works(entry, plot);
        in_.read_details([&] { read_project(entry, plot); });
        plot.resource = in_.name_in(part(entry, "resource"));
        plot.amount = whole(part(entry, "resourceAmount"));
        for (std::size_t i = 0; i < river_keys.size(); ++i) {
            if (flag(part(entry, river_keys[i]))) plot.rivers[i] = Flow::clockwise;
        }
        for_each_item(part(entry, "exploredBy"), [&](const Cursor& name) {
            in_.explore(in_.owner_named(name.text()), plot.tile);
        });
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
        const auto is_hill = [](Name name) {
            return same_name(*name, "Hill") || name->ends_with(" Hill");
        };
        plot.natural_wonder = in_.name_in(part(entry, "naturalWonder"));
        plot.features = in_.names_in(part(entry, "terrainFeatures"));
        if (const Name only = in_.name_in(part(entry, "terrainFeature"))) {
            plot.features.push_back(only);
        }
        plot.terrain = out_.name(entry["baseTerrain"].text());
        if (std::erase_if(plot.features, is_hill) > 0 || is_hill(plot.terrain))
            plot.relief = Relief::hill;
        if (same_name(*plot.terrain, "Mountain")) plot.relief = Relief::mountain;
        if (same_name(*plot.terrain, "Mountain") || same_name(*plot.terrain, "Hill")) {
            plot.terrain = in_.name_in(part(entry, ground_key));
        }
    }

    void read_works(const Cursor& entry, Plot& plot) {
        const std::string_view improvement = word(part(entry, "improvement"));
        plot.camp = same_name(improvement, camp_name);
        plot.camp_timer = value_at(camp_timers_, plot.tile);
        if (improvement.starts_with(old_start)) {
            out_.starts.push_back({plot.tile, *out_.name(improvement.substr(old_start.size()))});
        } else if (!plot.camp && !improvement.empty() && !same_name(improvement, "City center")) {
            plot.improvement = out_.name(improvement);
            plot.pillaged = flag(part(entry, "improvementIsPillaged"));
        }
        const std::string_view road = word(part(entry, "roadStatus"));
        plot.railway = same_name(road, "Railroad");
        if (same_name(road, "Road") || plot.railway) {
            plot.road = flag(part(entry, "roadIsPillaged")) ? Road::pillaged : Road::intact;
        } else if (!road.empty() && !same_name(road, "None")) {
            out_.dropped.add("roads", "the rules have nothing like them", *out_.name(road));
        }
    }

    /// Newer files have a queue, whose first entry they may repeat under the older keys.
    void read_project(const Cursor& entry, Plot& plot) {
        for_each_item(part(entry, "improvementQueue"), [&](const Cursor& work) {
            if (plot.project) return out_.dropped.add("works", "a tile has only one at a time");
            plot.project = in_.name_in(part(work, "improvement"));
            plot.project_turns = whole(part(work, "turnsToImprovement"));
        });
        if (plot.project) return;
        plot.project = in_.name_in(part(entry, "improvementInProgress"));
        plot.project_turns = whole(part(entry, "turnsToImprovement"));
    }

    Reading in_;
    Source& out_ = in_.out;
    Layer<bool> seen_;
    SmallMap<Tile, std::int64_t> camp_timers_;
};

}  // namespace

foreign::Source parse(std::string_view bytes) {
    const Result<Value> document = read_document(bytes);
    if (!document) throw ReadFailure{document.error()};
    return Parser().parse(Cursor(*document));
}

}  // namespace hexmarch::unciv
