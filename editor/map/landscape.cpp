#include "editor/map/landscape.h"

#include <map>
#include <set>

#include "core/model/naming.h"
#include "core/rules/color.h"
#include "editor/map/monuments/plots.h"

namespace hexmarch::scene {
namespace {

constexpr int fullest_river = 24;

std::optional<Growth> growth_of(const Ruleset& rules, FeatureId feature) {
    return feature && !rules[feature].wonder ? std::optional(rules[feature].growth) : std::nullopt;
}

std::optional<NaturalModel> wonder_of(const Ruleset& rules, FeatureId feature) {
    return feature && rules[feature].wonder ? std::optional(rules[feature].model) : std::nullopt;
}

std::optional<WorksModel> works_of(const Ruleset& rules, ImprovementId id) {
    if (!id || rules[id].road || rules[id].clearing) return {};
    return rules[id].model;
}

bool is_wall(const Building& building) {
    return !building.wonder &&
           std::ranges::count(building.effects, Stat::city_strength, &Effect::stat) > 0;
}

Town town_of(const GameState& state, const City& city) {
    Town town{.size = city.size,
              .capital = city.capital_of == city.owner,
              .color = rgb(color_of(state, city.owner))};
    for (const BuildingId building : city.buildings) {
        town.walls = town.walls || is_wall((*state.rules)[building]);
    }
    return town;
}

/// Adds one unit of water at every river edge and follows it downstream. Volumes stop at
/// `fullest_river`, which also ends the loop if a river runs in a circle.
std::vector<std::array<std::uint8_t, 6>> river_volumes(const Map& map) {
    std::vector<std::array<std::uint8_t, 6>> volumes(map.grid.size());
    const auto flows = [&](Edge edge) { return edge.tile && map.river(edge) == Flow::clockwise; };
    for (const Tile tile : map.grid.tiles()) {
        if (!map.beside_river(tile)) continue;
        for (const Side side : all_sides) {
            Edge edge{tile, side};
            for (int walked = 0; walked < fullest_river && flows(edge); ++walked) {
                for (const Edge bank : {edge, flipped(map.grid, edge)}) {
                    if (!bank.tile) continue;
                    std::uint8_t& volume = volumes[bank.tile.index()][index_of(bank.side)];
                    if (volume < fullest_river) ++volume;
                }
                const auto [right, left] = edges_after(map.grid, edge);
                edge = flows(right) ? right : left;
            }
        }
    }
    return volumes;
}

bool same_colors(const GameState& a, const GameState& b) {
    return a.players.size() == b.players.size() &&
           std::ranges::all_of(a.players.ids(), [&](PlayerId player) {
               return color_of(a, player) == color_of(b, player);
           });
}

void add_differences(const auto& before, const auto& after, std::vector<Tile>& tiles) {
    auto a = before.begin();
    for (auto b = after.begin();; ++a, ++b) {
        std::tie(a, b) = std::mismatch(a, before.end(), b);
        if (a == before.end()) return;
        tiles.emplace_back(a - before.begin());
    }
}

}  // namespace

Rgb Look::shaded(Rgb color) const {
    if (sight == Sight::in_sight) return color;
    const float grey = grey_of(color);
    return blend(color, Rgb(grey, grey, grey), 0.55F) * Rgb(0.58F, 0.59F, 0.66F);
}

std::vector<Tile> Landscape::suspects(const GameState& state,
                                      const std::vector<std::uint8_t>& fog) const {
    std::vector<Tile> tiles;
    if (state.rules != state_.rules || state.grid() != grid() || fog.size() != fog_.size() ||
        !same_colors(state, state_)) {
        for (const Tile tile : state.grid().tiles()) tiles.push_back(tile);
        return tiles;
    }
    for_each_field<Map>([&]<class Field>(const FieldInfo&, Field Map::*layer) {
        if constexpr (is_a<Field, Layer>) {
            if ((state.map.*layer).shares_with(state_.map.*layer)) return;
            add_differences(state_.map.*layer, state.map.*layer, tiles);
        }
    });
    add_differences(fog_, fog, tiles);
    for (const GameState* game : {&state_, &state}) {
        for (const City& city : game->cities) tiles.push_back(city.at);
        for (const Camp& camp : game->camps) tiles.push_back(camp.at);
    }
    return tiles;
}

std::vector<Tile> Landscape::update(const GameState& state, const std::vector<std::uint8_t>& fog) {
    std::vector<Tile> tiles = suspects(state, fog);
    const bool reshaped = state.grid() != grid();
    if (reshaped || state.map.rivers != state_.map.rivers) {
        auto volumes = river_volumes(state.map);
        if (!reshaped) add_differences(volumes_, volumes, tiles);
        volumes_ = std::move(volumes);
    }
    state_ = state;
    fog_ = fog;
    lap_ = float(grid().lap_width());
    if (reshaped) {
        looks_.assign(grid().size(), {});
        beside_monuments_.clear();
    }

    std::map<Tile, const City*> cities;
    for (const City& city : state_.cities) cities[city.at] = &city;
    std::set<Tile> camps;
    for (const Camp& camp : state_.camps) camps.insert(camp.at);

    std::vector<Tile> changed;
    for (const Tile tile : tiles) {
        const auto city = cities.find(tile);
        Look look =
            look_of(tile, city == cities.end() ? nullptr : city->second, camps.contains(tile));
        look.monuments = looks_[tile.index()].monuments;
        if (std::exchange(looks_[tile.index()], look) != look) changed.push_back(tile);
    }
    update_monuments(changed);
    return changed;
}

void Landscape::update_monuments(std::vector<Tile>& changed) {
    std::map<Tile, std::vector<Monument>> placed = place_monuments(*this);
    for (const Tile tile : std::exchange(beside_monuments_, {})) placed.try_emplace(tile);
    for (const auto& [tile, monuments] : placed) {
        if (!monuments.empty()) beside_monuments_.push_back(tile);
        if (std::exchange(looks_[tile.index()].monuments, monuments) != monuments &&
            std::ranges::find(changed, tile) == changed.end())
            changed.push_back(tile);
    }
}

Look Landscape::look_of(Tile tile, const City* city, bool camp) const {
    const Sight sight = fog_.size() == looks_.size()
                            ? std::min(static_cast<Sight>(fog_[tile.index()]), Sight::in_sight)
                            : Sight::in_sight;
    if (sight == Sight::unexplored) return {.exists = true, .sight = sight};
    const Ground ground = state_.map.ground(tile);
    if (!ground.terrain) return {};

    const Ruleset& rules = *state_.rules;
    Look look{.exists = true,
              .water = rules[ground.terrain].water,
              .sight = sight,
              .relief = ground.relief,
              .growth = growth_of(rules, ground.feature),
              .wonder = wonder_of(rules, ground.feature),
              .works = works_of(rules, ground.improvement),
              .condition = ground.pillaged ? Condition::pillaged : Condition::sound,
              .being_cleared = ground.project && rules[ground.project].clearing,
              .road = ground.road,
              .road_unfinished = ground.project && rules[ground.project].road,
              .camp = camp,
              .owner = ground.owner,
              .volumes = volumes_[tile.index()],
              .color = rgb(parse_color(rules[ground.terrain].color).value_or(0x808080))};
    const std::optional<WorksModel> project = works_of(rules, ground.project);
    if (!look.works && project.has_value()) {
        look.works = project;
        look.condition = Condition::unfinished;
    } else if (project != look.works) {
        look.next_works = project;
    }
    look.sunken = look.works == WorksModel::terraces &&
                  !rules[ground.improvement ? ground.improvement : ground.project].built_on.hills;
    for (const Side side : all_sides) look.rivers[index_of(side)] = state_.map.river({tile, side});
    if (ground.owner) look.owner_color = rgb(color_of(state_, ground.owner));
    if (city) look.town = town_of(state_, *city);
    if (look.settled()) look.works = look.next_works = std::nullopt;
    return look;
}

float Landscape::noise(Vec2 place, float size) const {
    const int period = std::max(1, int(lap_ / size));
    const float x = place.x() * float(period) / lap_;
    const float y = place.y() / size;
    const int column = int(std::floor(x));
    const int row = int(std::floor(y));
    const int west = (column % period + period) % period;
    const int east = (west + 1) % period;
    const float along = smoothstep(0, 1, x - float(column));
    const float north = blend(scatter(west, row), scatter(east, row), along);
    const float south = blend(scatter(west, row + 1), scatter(east, row + 1), along);
    return 2 * blend(north, south, smoothstep(0, 1, y - float(row))) - 1;
}

}  // namespace hexmarch::scene
