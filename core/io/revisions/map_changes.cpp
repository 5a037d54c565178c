#include "core/io/revisions/map_changes.h"

#include "core/io/revisions/spelling.h"

namespace hexmarch {
namespace {

/// Enough to tell a true fit from a false one.
constexpr std::size_t most_samples = 1000;

Tile shifted(const Grid& from, Tile tile, Coord shift, const Grid& to) {
    const Coord at = from.coord(tile);
    const int x = at.x + shift.x;
    return x >= 0 && x < to.width() ? to.at(x, at.y + shift.y) : Tile();
}

/// Of the ways in which the smaller map fits inside the larger, the one on which most land agrees.
Coord best_shift(const Map& before, const Map& after) {
    const int wider = after.grid.width() - before.grid.width();
    const int taller = after.grid.height() - before.grid.height();
    const std::size_t stride = (before.grid.size() / most_samples) | 1;
    Coord best;
    int most = -1;
    for (int y = std::min(0, taller); y <= std::max(0, taller); ++y) {
        for (int x = std::min(0, wider); x <= std::max(0, wider); ++x) {
            int agreeing = 0;
            for (std::size_t i = 0; i < before.grid.size(); i += stride) {
                const Tile tile = shifted(before.grid, Tile(i), {x, y}, after.grid);
                if (tile && after.ground(tile) == before.ground(Tile(i))) ++agreeing;
            }
            if (agreeing > most) std::tie(most, best) = std::pair(agreeing, Coord{x, y});
        }
    }
    return best;
}

std::string shape_of(const Grid& grid) {
    return fmt::format("{}×{} {}{}", grid.width(), grid.height(),
                       layout_names[static_cast<std::size_t>(grid.layout())],
                       grid.wraps() ? ", wrapped" : "");
}

class MapComparison {
public:
    MapComparison(const MapPair& maps, std::vector<Difference>& changes)
        : before_(maps.before), after_(maps.after), changes_(changes) {
        for (const Tile old : before_.grid().tiles()) {
            if (const Tile now = maps.moved(old)) pairs_.emplace_back(old, now);
        }
    }

    /// One line for each pair of old and new value.
    template <class T>
    void compare_layer(std::string_view name, Layer<T> Map::*layer) {
        SmallMap<std::pair<T, T>, std::vector<Tile>> groups;
        for (const auto& [old, now] : pairs_) {
            groups[{(before_.map.*layer)[old], (after_.map.*layer)[now]}].push_back(now);
        }
        for (auto& [values, tiles] : groups) {
            const auto& [from, to] = values;
            if (Spelling{before_, true}(from) == Spelling{after_, true}(to)) continue;
            std::string detail =
                fmt::format("{} → {} on {}", Spelling{before_}(from), Spelling{after_}(to),
                            counted(std::ssize(tiles), "tile"));
            changes_.push_back(
                {ChangeKind::changed, std::string(name), std::move(detail), std::move(tiles)});
        }
    }

    void compare_rivers() {
        Tallies edges;
        for (const auto& [old, now] : pairs_) {
            if (before_.map.rivers[old] == after_.map.rivers[now]) continue;
            for (const Side side : std::span(all_sides).first(3)) {
                const Flow from = before_.map.river({old, side});
                const Flow to = after_.map.river({now, side});
                if (from != to) edges[kind_of(from != Flow::none, to != Flow::none)].push_back(now);
            }
        }
        report("Rivers", "edge", std::move(edges));
    }

    void compare_explored(TeamId old_team, TeamId team) {
        Tallies tiles;
        for (const auto& [old, now] : pairs_) {
            const bool from = before_.teams[old_team].explored[old];
            const bool to = after_.teams[team].explored[now];
            if (from != to) tiles[kind_of(from, to)].push_back(now);
        }
        report("Land explored by " + name_of(after_, team), "tile", std::move(tiles));
    }

private:
    using Tallies = SmallMap<ChangeKind, std::vector<Tile>>;

    static ChangeKind kind_of(bool was, bool is) {
        return !was ? ChangeKind::added : is ? ChangeKind::changed : ChangeKind::removed;
    }

    void report(const std::string& subject, std::string_view unit, Tallies tallies) {
        for (auto& [kind, tiles] : tallies) {
            changes_.push_back({kind, subject, counted(std::ssize(tiles), unit), std::move(tiles)});
        }
    }

    const GameState& before_;
    const GameState& after_;
    std::vector<Difference>& changes_;
    std::vector<std::pair<Tile, Tile>> pairs_;
};

}  // namespace

MapPair::MapPair(const GameState& earlier, const GameState& later)
    : before(earlier), after(later), shift(best_shift(earlier.map, later.map)) {}

Tile MapPair::moved(Tile old) const {
    return old ? shifted(before.grid(), old, shift, after.grid()) : Tile();
}

void add_map_changes(const MapPair& maps, std::vector<Difference>& changes) {
    const auto& [before, after, shift] = maps;
    if (before.grid() != after.grid()) {
        std::string detail = shape_of(before.grid()) + " → " + shape_of(after.grid());
        if (shift != Coord()) detail += fmt::format("; all moved by ({}, {})", shift.x, shift.y);
        changes.push_back({ChangeKind::changed, "Map", std::move(detail)});
    }
    MapComparison comparison(maps, changes);
    comparison.compare_layer("Terrain", &Map::terrain);
    comparison.compare_layer("Relief", &Map::relief);
    comparison.compare_layer("Feature", &Map::feature);
    comparison.compare_layer("Resource", &Map::resource);
    comparison.compare_layer("Amount of resource", &Map::amount);
    comparison.compare_layer("Improvement", &Map::improvement);
    comparison.compare_layer("Pillaged", &Map::pillaged);
    comparison.compare_layer("Road", &Map::road);
    comparison.compare_layer("Territory", &Map::owner);
    comparison.compare_layer("Being built", &Map::project);
    comparison.compare_layer("Work done", &Map::progress);
    comparison.compare_rivers();
    for (const TeamId team : after.teams.ids()) {
        if (const TeamId old = before.teams.find(after.teams[team].key)) {
            comparison.compare_explored(old, team);
        }
    }
}

}  // namespace hexmarch
