// What each team sees, has explored, remembers and has met.

#include "core/hex/sight.h"
#include "core/sim/game.h"
#include "core/sim/knowledge.h"
#include "core/sim/map/units.h"

namespace hexmarch {
namespace {

TileList seen_from(const Game& game, Tile from, int radius) {
    return Knowledge::total(game).in_sight_of(from, radius);
}

}  // namespace

Game::SightSource Game::sight_source_of(const Unit& unit) const {
    return {unit.owner, seen_from(*this, unit.at, sight_range(*this, unit))};
}

Game::SightSource Game::sight_source_of(const City& city) const {
    return {city.owner, seen_from(*this, city.at, rules().cities.defense.sight)};
}

Game::SightSource Game::sight_source_of(const Camp& camp) const {
    return {barbarians, seen_from(*this, camp.at, rules().barbarians.camp_sight)};
}

Game::SightSource Game::sight_source_of_territory(Tile tile) const {
    const PlayerId owner = map().owner[tile];
    return owner ? SightSource{owner, grid().within(tile, 1)} : SightSource{barbarians, {}};
}

std::vector<Game::SightSource> Game::sight_sources_near(Tile tile) const {
    std::vector<SightSource> sight_sources;
    const auto is_manned = [&](Tile near) { return at(near).owner || at(near).camp; };
    for (const Tile near : grid().within(tile, max_sight, is_manned)) {
        const Occupants& here = at(near);
        if (here.military) sight_sources.push_back(sight_source_of((*this)[here.military]));
        if (here.civilian) sight_sources.push_back(sight_source_of((*this)[here.civilian]));
        if (here.city) sight_sources.push_back(sight_source_of((*this)[here.city]));
        if (here.camp) sight_sources.push_back(sight_source_of((*this)[here.camp]));
    }
    return sight_sources;
}

void Game::lay_fog() {
    for (const Team& team : state_.teams) {
        std::vector<Fog>& fog = caches_.fog.emplace_back(grid().size());
        for (const Tile tile : grid().tiles()) {
            if (team.explored[tile]) fog[tile.index()] = Fog::explored;
        }
        for (const Memory& memory : team.memories) fog[memory.at.index()] = Fog::outdated;
    }
}

/// The player's picture lacks the hills that hide tiles from it, so its sight cannot be worked out.
void Game::lay_fog(const Viewpoint& viewpoint) {
    constexpr std::array levels{Fog::unexplored, Fog::explored, Fog::seen};
    std::ranges::transform(viewpoint.fog, caches_.fog[team_of(viewpoint.player).index()].begin(),
                           [&](std::uint8_t level) { return levels.at(level); });
}

void Game::count(const SightSource& source) {
    const std::size_t team = team_of(source.owner).index();
    for (const Tile tile : source.tiles) {
        if (caches_.sight[team][tile.index()]++ > 0) continue;
        caches_.fog[team][tile.index()] = Fog::seen;
        if (source.owner != barbarians) ++caches_.watchers[tile.index()];
    }
}

void Game::open(const SightSource& source) {
    const TeamId team = team_of(source.owner);
    TileList learned;
    for (const Tile tile : source.tiles) {
        const Fog fog = caches_.fog[team.index()][tile.index()];
        if (fog == Fog::seen) continue;
        if (fog == Fog::outdated) forget(team, tile);
        if (fog != Fog::explored) learned.push_back(tile);
        introduce(source.owner, map().owner[tile]);
        introduce(source.owner, occupier(tile));
    }
    count(source);
    for (const Tile tile : learned) review_road(team, tile);
}

void Game::close(const SightSource& source) {
    const TeamId team = team_of(source.owner);
    for (const Tile tile : source.tiles) {
        if (--caches_.sight[team.index()][tile.index()] > 0) continue;
        if (team != barbarian_team) --caches_.watchers[tile.index()];
        reveal(team, tile);
    }
}

void Game::reveal(TeamId team, Tile tile) {
    revision_.advance();
    state_.teams[team].explored.set(tile, true);
    const bool in_sight = caches_.sight[team.index()][tile.index()] > 0;
    const Fog before = std::exchange(caches_.fog[team.index()][tile.index()],
                                     in_sight ? Fog::seen : Fog::explored);
    forget(team, tile);
    if (before == Fog::unexplored || before == Fog::outdated) review_road(team, tile);
}

void Game::be_seen(PlayerId owner, Tile tile) {
    if (owner == barbarians || caches_.watchers[tile.index()] < 2) return;
    for (const PlayerId other : state_.civilized_players()) {
        if (sees(team_of(other), tile)) introduce(other, owner);
    }
}

void Game::introduce(PlayerId a, PlayerId b) {
    if (!b || team_of(a) == team_of(b) || have_met(team_of(a), team_of(b))) return;
    set_relation({.teams = {team_of(a), team_of(b)}});
    report({.kind = EventKind::met, .player = a, .other = b});
}

void Game::forget(TeamId team, Tile tile) {
    std::vector<Memory>& memories = state_.teams[team].memories;
    const auto place = std::ranges::lower_bound(memories, tile, {}, &Memory::at);
    if (place != memories.end() && place->at == tile) memories.erase(place);
}

/// Called before a tile changes: the teams that are not looking keep what they last saw.
void Game::preserve_memories(Tile tile) {
    for (const TeamId id : state_.teams.ids()) {
        Fog& fog = caches_.fog[id.index()][tile.index()];
        if (fog != Fog::explored) continue;
        fog = Fog::outdated;
        std::vector<Memory>& memories = state_.teams[id].memories;
        memories.insert(std::ranges::lower_bound(memories, tile, {}, &Memory::at),
                        Knowledge::total(*this).look_at(tile));
    }
}

}  // namespace hexmarch
