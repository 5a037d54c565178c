// Game's changes to pieces, land and relations. Its sight and memory are in game_sight.cpp,
// and what it keeps about the land in game_land.cpp.

#include "core/sim/game.h"

#include "core/model/land.h"
#include "core/model/story_walk.h"

namespace hexmarch {
namespace {

template <class I>
void set_member(std::vector<I>& sorted, I id, bool present) {
    const auto place = std::ranges::lower_bound(sorted, id);
    present ? sorted.insert(place, id) : sorted.erase(place);
}

bool speaks_of(const Story& story, UnitId id) {
    bool found = false;
    for_each_part(story, [&](const auto& part) {
        if constexpr (requires { part.unit; }) found |= part.unit == id;
    });
    return found;
}

void note_departure(Story& story, const Unit& unit) {
    Annals& annals = story.annals;
    if (!unit.name.empty() && std::ranges::count(annals.names, unit.name) == 0)
        annals.names.push_back(unit.name);
    if (speaks_of(story, unit.id)) annals.fallen.push_back({unit.id, unit.type, unit.name});
}

}  // namespace

Game::Game(GameState state, std::shared_ptr<const Viewpoint> viewpoint)
    : state_(std::move(state)), viewpoint_(std::move(viewpoint)) {
    const std::size_t teams = state_.teams.size();
    const std::vector<int> no_resources(rules().resources.size());
    caches_ = {
        .occupants = std::vector<Occupants>(grid().size()),
        .holdings = std::vector(state_.players.size(), Holdings{.resources = no_resources,
                                                                .net_imports = no_resources,
                                                                .consumed = no_resources}),
        .sight = std::vector(teams, std::vector<std::uint16_t>(grid().size())),
        .watchers = std::vector<std::uint8_t>(grid().size()),
        .met = std::vector<Set<TeamId>>(teams),
        .enemies = std::vector<Set<TeamId>>(teams),
        .ties = std::vector<Ties>(teams),
        .minors = state_.minor_players(),
        .buildings = std::vector<int>(rules().buildings.size()),
    };
    for (const TeamId team : state_.civilized_teams()) {
        index(Relation{.teams = {barbarian_team, team}, .war = true});
    }
    for (const Relation& relation : state_.relations) index(relation);
    for (const Tile tile : grid().tiles()) count_tile(tile, 1);
    for (const City& city : state_.cities) index(city, true);
    for (const Unit& unit : state_.units) index(unit, true);
    for (const Camp& camp : state_.camps) caches_.occupants[camp.at.index()].camp = camp.id;
    if (viewpoint_) {
        caches_.holdings[viewpoint_->player.index()].cities = viewpoint_->cities;
        choose_capital(viewpoint_->player);
    }
    for (const PlayerId id : state_.players.ids()) {
        caches_.holdings[id.index()].effects = effects_of(id);
    }
    count_imports();
    count_living();

    lay_land();
    lay_fog();
    for (const Tile tile : grid().tiles()) count(sight_source_of_territory(tile));
    for (const City& city : state_.cities) count(sight_source_of(city));
    for (const Unit& unit : state_.units) count(sight_source_of(unit));
    for (const Camp& camp : state_.camps) count(sight_source_of(camp));
    if (viewpoint_) lay_fog(*viewpoint_);
    for (const PlayerId id : state_.players.ids()) lay_road_network(id);
}

std::vector<PlayerId> Game::living_players() const {
    std::vector<PlayerId> living;
    std::ranges::copy_if(state_.civilized_players(), std::back_inserter(living),
                         [&](PlayerId player) { return is_alive(player) && is_major(player); });
    return living;
}

Set<TeamId> Game::living_teams_knowing(TechId tech) const {
    Set<TeamId> knowing;
    for (const Player& player : state_.players) {
        if (player.techs.contains(tech)) knowing.insert(player.team);
    }
    return knowing & living_teams();
}

UnitId Game::add_unit(Unit unit) {
    revision_.advance();
    const Unit& added = state_.units.add(std::move(unit));
    index(added, true);
    open(sight_source_of(added));
    be_seen(added.owner, added.at);
    return added.id;
}

void Game::remove_unit(UnitId id) {
    note_departure(state_.story, (*this)[id]);
    revision_.advance();
    close(sight_source_of((*this)[id]));
    index((*this)[id], false);
    state_.units.erase(id);
}

void Game::reindex(UnitId id, const UnitKey& before) {
    revision_.advance();
    const Unit& unit = (*this)[id];
    Unit old = unit;
    std::tie(old.type, old.owner, old.at, old.promotions) =
        std::tie(before.type, before.owner, before.at, before.promotions);
    const SightSource old_sight = sight_source_of(old);
    index(old, false);
    index(unit, true);
    open(sight_source_of(unit));
    close(old_sight);
    be_seen(unit.owner, unit.at);
}

void Game::move_unit(UnitId id, Tile to) {
    revision_.advance();
    Unit& unit = state_.units[id];
    const SightSource before = sight_source_of(unit);
    stand(unit, false);
    unit.at = to;
    stand(unit, true);
    open(sight_source_of(unit));
    close(before);
    be_seen(unit.owner, to);
}

void Game::swap_units(UnitId one, UnitId other) {
    revision_.advance();
    const std::array units{&state_.units[one], &state_.units[other]};
    const std::array before{sight_source_of(*units[0]), sight_source_of(*units[1])};
    for (const Unit* unit : units) stand(*unit, false);
    std::swap(units[0]->at, units[1]->at);
    for (const Unit* unit : units) stand(*unit, true);
    for (const Unit* unit : units) open(sight_source_of(*unit));
    for (const SightSource& source : before) close(source);
}

CityId Game::add_city(City city) {
    revision_.advance();
    preserve_memories(city.at);
    const City& added = state_.cities.add(std::move(city));
    index(added, true);
    note_city_site(added.at, added.owner);
    refresh_effects(added.owner);
    open(sight_source_of(added));
    return added.id;
}

void Game::remove_city(CityId id) {
    revision_.advance();
    const City city = (*this)[id];
    preserve_memories(city.at);
    close(sight_source_of(city));
    index(city, false);
    state_.cities.erase(id);
    note_city_site(city.at, city.owner);
    refresh_effects(city.owner);
}

void Game::reindex(CityId id, const CityKey& before) {
    City& city = state_.cities[id];
    count_buildings(before.owner, before.buildings, -1);
    count_buildings(before.owner, city.buildings, 1);
    const auto standing = [](auto& of) { return std::tie(of.owner, of.at, of.capital_of); };
    if (standing(city) == standing(before)) return refresh_effects(city, before.buildings);

    // Those who are not looking remember the city as it was.
    const CityKey after(city);
    standing(city) = standing(before);
    preserve_memories(before.at);
    preserve_memories(after.at);
    const SightSource old_sight = sight_source_of(city);
    index(city, false);
    standing(city) = standing(after);
    index(city, true);
    note_footing(after.at);
    note_city_site(before.at, before.owner);
    note_city_site(after.at, after.owner);
    refresh_effects(before.owner);
    refresh_effects(city.owner);
    open(sight_source_of(city));
    close(old_sight);
}

void Game::reindex(CampId id, const CampKey& before) {
    const Camp moved = (*this)[id];
    state_.camps[id].at = before.at;
    remove_camp(id);
    add_camp(moved);
}

void Game::reindex(PlayerId id, const PlayerKey&) {
    refresh_effects(id);
}

CampId Game::add_camp(Camp camp) {
    revision_.advance();
    preserve_memories(camp.at);
    const Camp& added = state_.camps.add(std::move(camp));
    caches_.occupants[added.at.index()].camp = added.id;
    open(sight_source_of(added));
    return added.id;
}

void Game::remove_camp(CampId id) {
    revision_.advance();
    const Camp& camp = (*this)[id];
    preserve_memories(camp.at);
    close(sight_source_of(camp));
    caches_.occupants[camp.at.index()].camp = {};
    state_.camps.erase(id);
}

void Game::set_ground(Tile tile, const Ground& ground) {
    const Ground old = map().ground(tile);
    if (ground == old) return;
    revision_.advance();
    preserve_memories(tile);
    const bool new_skyline = ground.feature != old.feature || ground.relief != old.relief ||
                             ground.terrain != old.terrain;
    const auto sight_sources = [&] {
        std::vector<SightSource> affected =
            new_skyline ? sight_sources_near(tile) : std::vector<SightSource>();
        if (ground.owner != old.owner) affected.push_back(sight_source_of_territory(tile));
        return affected;
    };

    const std::vector<SightSource> before = sight_sources();
    count_tile(tile, -1);
    state_.map.set_ground(tile, ground);
    count_tile(tile, 1);
    note_ground(tile);
    for (const SightSource& source : sight_sources()) open(source);
    for (const SightSource& source : before) close(source);
}

void Game::set_owner(Tile tile, PlayerId owner) {
    Ground ground = map().ground(tile);
    ground.owner = owner;
    set_ground(tile, ground);
}

void Game::set_relation(const Relation& relation) {
    revision_.advance();
    const TeamId a = relation.first();
    const TeamId b = relation.other(a);
    const bool was_war = at_war(a, b);
    state_.meet(a, b) = relation;
    index(relation);
    if (relation.war == was_war) return;
    for (const PlayerId player : state_.members(a) | state_.members(b)) lay_road_network(player);
}

EffectIndex Game::effects_of(PlayerId player) const {
    if (!viewpoint_ || player == viewpoint_->player) {
        return {state_, player, holdings(player).cities};
    }
    std::vector<ActiveEffect> known;
    for (const ForeignEffect& foreign : viewpoint_->effects) {
        if (foreign.player == player)
            known.push_back({&foreign.effect, foreign.source, foreign.city});
    }
    return EffectIndex(known);
}

void Game::refresh_effects(PlayerId player) {
    Holdings& held = caches_.holdings[player.index()];
    EffectIndex fresh = effects_of(player);
    std::vector<SightSource> before;
    if (!std::ranges::equal(fresh[Stat::sight], held.effects[Stat::sight])) {
        for (const UnitId unit : held.units) before.push_back(sight_source_of((*this)[unit]));
    }
    held.effects = std::move(fresh);
    for (std::size_t i = 0; i < before.size(); ++i) {
        open(sight_source_of((*this)[held.units[i]]));
        close(before[i]);
    }
}

/// One new building that changes nobody's sight is the usual case, and needs no new index.
void Game::refresh_effects(const City& city, const Set<BuildingId>& before) {
    const Set<BuildingId> gained = city.buildings - before;
    if (viewpoint_ || gained.size() != 1 || !city.buildings.contains_all(before) ||
        std::ranges::count(rules()[*gained.begin()].effects, Stat::sight, &Effect::stat) > 0) {
        return refresh_effects(city.owner);
    }
    caches_.holdings[city.owner.index()].effects.add_building(state_, city, *gained.begin());
}

void Game::log(Event event) const {
    event.turn = turn();
    if (event.unit) {
        event.unit_type = (*this)[event.unit].type;
        event.unit_name = (*this)[event.unit].name;
    }
    if (event.defender) {
        event.defender_type = (*this)[event.defender].type;
        event.defender_name = (*this)[event.defender].name;
    }
    log_->push_back(std::move(event));
}

void Game::stand(const Unit& unit, bool present) {
    Occupants& here = caches_.occupants[unit.at.index()];
    (type_of(unit).civilian() ? here.civilian : here.military) = present ? unit.id : UnitId();
    note_occupier(unit.at);
    note_guest(unit, present);
}

void Game::index(const Unit& unit, bool present) {
    stand(unit, present);
    Holdings& held = caches_.holdings[unit.owner.index()];
    set_member(held.units, unit.id, present);
    const ResourceId needed = type_of(unit).resource;
    if (needed && rules()[needed].kind == ResourceKind::strategic)
        held.consumed[needed.index()] += present ? 1 : -1;
    count_uses(unit.owner, type_of(unit).uses, present ? 1 : -1);
    if (held.units.size() <= 1) count_living();
}

void Game::index(const City& city, bool present) {
    count_tile(city.at, -1);
    caches_.occupants[city.at.index()].city = present ? city.id : CityId();
    note_occupier(city.at);
    count_tile(city.at, 1);

    set_member(caches_.holdings[city.owner.index()].cities, city.id, present);
    choose_capital(city.owner);
    count_buildings(city.owner, city.buildings, present ? 1 : -1);
    count_living();
}

/// A player rules from its first capital while it holds that, and else from its oldest city.
void Game::choose_capital(PlayerId player) {
    Holdings& held = caches_.holdings[player.index()];
    held.capital = held.cities.empty() ? CityId() : held.cities.front();
    for (const CityId id : held.cities) {
        if ((*this)[id].capital_of == player) held.capital = id;
    }
}

void Game::index(const Relation& relation) {
    for (const TeamId team : relation.teams) {
        const TeamId other = relation.other(team);
        caches_.met[team.index()].insert(other);
        caches_.enemies[team.index()].set(other, relation.war);
        Ties& ties = caches_.ties[team.index()];
        ties.masters.set(other, relation.vassal == team);
        ties.open_land.set(other, relation.vassal || relation.has(Treaty::open_borders) ||
                                      (!relation.war && state_.is_minor(other)));
        ties.passage.set(other, relation.has(Treaty::right_of_passage));
    }
}

void Game::note_occupier(Tile tile) {
    Occupants& here = caches_.occupants[tile.index()];
    here.owner = here.military   ? (*this)[here.military].owner
                 : here.civilian ? (*this)[here.civilian].owner
                 : here.city     ? (*this)[here.city].owner
                                 : PlayerId();
}

void Game::note_guest(const Unit& unit, bool present) {
    const PlayerId landlord = map().owner[unit.at];
    const bool guest = present && landlord && landlord != unit.owner;
    if (guest != std::ranges::binary_search(caches_.guests, unit.id))
        set_member(caches_.guests, unit.id, guest);
}

void Game::count_tile(Tile tile, int sign) {
    if (!map().owner[tile]) return;
    const Ground ground = map().ground(tile);
    const bool city = static_cast<bool>(at(tile).city);
    Holdings& held = caches_.holdings[ground.owner.index()];
    held.tiles += sign;
    if (ground.road == Road::intact && !city) held.roads += sign;
    if (const ImprovementId works = ground.working_improvement()) {
        count_uses(ground.owner, rules()[works].uses, sign);
        if (std::ranges::count(rules()[works].effects, Stat::supply, &Effect::stat) > 0) {
            set_member(held.supplying, tile, sign > 0);
        }
    }
    if (!ground.resource) return;
    if (city || brings_in(rules(), ground.working_improvement(), ground.resource)) {
        held.resources[ground.resource.index()] += sign * resource_amount(rules(), ground);
    }
}

void Game::count_buildings(PlayerId owner, const Set<BuildingId>& buildings, int sign) {
    for (const BuildingId building : buildings) {
        caches_.buildings[building.index()] += sign;
        caches_.holdings[owner.index()].building_upkeep +=
            std::int64_t{sign} * rules()[building].upkeep;
        count_uses(owner, rules()[building].uses, sign);
    }
}

void Game::count_uses(PlayerId owner, const SmallMap<ResourceId, int>& uses, int sign) {
    for (const auto& [resource, amount] : uses) {
        caches_.holdings[owner.index()].consumed[resource.index()] += sign * amount;
    }
}

void Game::count_imports() {
    for (Holdings& held : caches_.holdings) std::ranges::fill(held.net_imports, 0);
    for (const Deal& deal : state_.deals) {
        for (const auto& [resource, amount] : deal.resources) {
            caches_.holdings[deal.to.index()].net_imports[resource.index()] += amount;
            caches_.holdings[deal.from.index()].net_imports[resource.index()] -= amount;
        }
    }
}

void Game::count_living() {
    const auto lives = [this](PlayerId player) {
        if (viewpoint_) return viewpoint_->living.contains(player);
        if (state_.story.losers.contains(player)) return false;
        return !holdings(player).cities.empty() || !holdings(player).units.empty();
    };
    caches_.living_players = {barbarians};
    caches_.living_teams = {};
    for (const PlayerId player : state_.civilized_players()) {
        if (!lives(player)) continue;
        caches_.living_players.insert(player);
        if (is_major(player)) caches_.living_teams.insert(team_of(player));
    }
}

}  // namespace hexmarch
