#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/base/random.h"
#include "core/model/event.h"
#include "core/sim/cache_keys.h"
#include "core/sim/caches.h"
#include "core/sim/revision.h"
#include "core/sim/viewpoint.h"
#include "core/text/words.h"

namespace hexmarch {

/// A state in play. The rules change it only through this class, which keeps the caches, each
/// team's exploration and memories, and first contacts in step with every change.
class Game {
public:
    /// `state` must be well formed. Nothing in it changes until a turn begins or an order is given.
    /// With a `viewpoint`, the state is one player's picture of a game, and serves for previews.
    explicit Game(GameState state, std::shared_ptr<const Viewpoint> viewpoint = nullptr);

    const GameState& state() const { return state_; }
    const Caches& caches() const { return caches_; }
    /// Differs after every change that a figure of a realm could depend on, so that a thread can
    /// keep a costly answer until then. It ignores the AI's notes, and the fields of a unit that
    /// are not in `UnitKey`.
    GameRevision revision() const { return revision_.now(); }
    const std::shared_ptr<const Viewpoint>& viewpoint() const { return viewpoint_; }
    const Ruleset& rules() const { return *state_.rules; }
    const Map& map() const { return state_.map; }
    const Grid& grid() const { return state_.map.grid; }
    int turn() const { return state_.header.turn; }

    const Player& operator[](PlayerId id) const { return state_.players[id]; }
    const Unit& operator[](UnitId id) const { return state_.units[id]; }
    const City& operator[](CityId id) const { return state_.cities[id]; }
    const Camp& operator[](CampId id) const { return state_.camps[id]; }
    const UnitType& type_of(const Unit& unit) const { return rules()[unit.type]; }

    const PlayerKind& kind_of(PlayerId player) const { return state_.kind_of(player); }

    const Occupants& at(Tile tile) const { return caches_.occupants[tile.index()]; }
    PlayerId occupier(Tile tile) const { return at(tile).owner; }
    const Holdings& holdings(PlayerId player) const { return caches_.holdings[player.index()]; }
    TeamId team_of(PlayerId player) const { return state_.team_of(player); }
    /// The member who stands for a team in events.
    PlayerId leader_of(TeamId team) const { return *state_.members(team).begin(); }
    bool sees(TeamId team, Tile tile) const {
        return caches_.fog[team.index()][tile.index()] == Fog::seen;
    }
    bool have_met(TeamId a, TeamId b) const { return caches_.met[a.index()].contains(b); }
    /// Also true of the player itself and its teammates.
    bool has_met(PlayerId player, PlayerId other) const {
        return team_of(player) == team_of(other) || have_met(team_of(player), team_of(other));
    }
    bool at_war(TeamId a, TeamId b) const { return caches_.enemies[a.index()].contains(b); }
    bool at_war(PlayerId a, PlayerId b) const { return at_war(team_of(a), team_of(b)); }
    /// The key is the seed, the purpose, the turn and `parts`.
    Dice dice(Purpose purpose, std::integral auto... parts) const {
        return {static_cast<std::uint64_t>(state_.header.seed), purpose, turn(), parts...};
    }
    /// Has a city or a unit, and has not lost by the story. The barbarians always live.
    bool is_alive(PlayerId player) const { return caches_.living_players.contains(player); }
    /// Neither the barbarians nor a city-state.
    bool is_major(PlayerId player) const {
        return player != barbarians && !caches_.minors.contains(player);
    }
    /// The major ones, in turn order.
    std::vector<PlayerId> living_players() const;
    /// The teams with a living major player: those that count for victory and diffusion.
    Set<TeamId> living_teams() const { return caches_.living_teams; }
    Set<TeamId> living_teams_knowing(TechId tech) const;

    // Each of these lets `change` alter one thing, and then brings the caches up to date. `change`
    // must alter nothing else, and neither an id nor a player's team.
    template <std::invocable<Unit&> Change>
    void change(UnitId id, Change change) {
        Unit& unit = state_.units[id];
        const UnitKey before(unit);
        change(unit);
        if (!before.matches(unit)) reindex(id, before);
    }
    template <std::invocable<City&> Change>
    void change(CityId id, Change change) {
        alter<CityKey>(state_.cities[id], id, change);
    }
    template <std::invocable<Camp&> Change>
    void change(CampId id, Change change) {
        alter<CampKey>(state_.camps[id], id, change);
    }
    template <std::invocable<Player&> Change>
    void change(PlayerId id, Change change) {
        alter<PlayerKey>(state_.players[id], id, change);
    }
    /// `game.set(unit, &Unit::hp, 40)`
    template <AnyId I, class Thing, class Field>
    void set(I id, Field Thing::*field, std::type_identity_t<Field> value) {
        change(id, [&](Thing& thing) { thing.*field = std::move(value); });
    }
    // The AI's notes, on which neither a cache nor a rule depends.
    void change_memory(PlayerId id, std::invocable<AgentMemory&> auto change) {
        change(state_.players[id].memory);
    }
    void set_decisions(PlayerId id, int decisions) { state_.players[id].decisions = decisions; }

    void change_header(std::invocable<Header&> auto change) { revise(state_.header, change); }
    void change_proposals(std::invocable<Entities<Proposal>&> auto change) {
        revise(state_.proposals, change);
    }
    void change_deals(std::invocable<std::vector<Deal>&> auto change) {
        revise(state_.deals, change);
        count_imports();
    }
    void change_creeds(std::invocable<std::vector<Creed>&> auto change) {
        revise(state_.header.creeds, change);
        for (const PlayerId player : state_.civilized_players()) refresh_effects(player);
    }
    void change_story(std::invocable<Story&> auto change) {
        revise(state_.story, change);
        count_living();
    }

    UnitId add_unit(Unit unit);
    void remove_unit(UnitId id);
    void move_unit(UnitId id, Tile to);
    /// Two soldiers, or two civilians, change places.
    void swap_units(UnitId one, UnitId other);
    CityId add_city(City city);
    void remove_city(CityId id);
    CampId add_camp(Camp camp);
    void remove_camp(CampId id);
    void set_ground(Tile tile, const Ground& ground);
    void set_owner(Tile tile, PlayerId owner);
    void set_relation(const Relation& relation);

    /// Shows a team one tile as it is now.
    void reveal(TeamId team, Tile tile);
    /// Introduces `owner` to every team that sees the tile.
    void be_seen(PlayerId owner, Tile tile);

    /// Events are added to `log` from now on; with null they cost nothing.
    void record_events(Events* log) { log_ = log; }
    /// Logs an event, with the turn and the types and names of its units filled in.
    void report(Event event) const {
        if (log_) log(std::move(event));
    }

private:
    /// `change` may ask the rules about the game, so it runs at a revision of its own.
    void revise(auto& part, auto& change) {
        revision_.advance();
        change(part);
        revision_.advance();
    }
    template <class Key, class Thing, AnyId I, class Change>
    void alter(Thing& thing, I id, Change& change) {
        const Key before(thing);
        revise(thing, change);
        if (Key(thing) != before) reindex(id, before);
    }
    void reindex(UnitId id, const UnitKey& before);
    void reindex(CityId id, const CityKey& before);
    void reindex(CampId id, const CampKey& before);
    void reindex(PlayerId id, const PlayerKey& before);
    EffectIndex effects_of(PlayerId player) const;
    void refresh_effects(PlayerId player);
    void refresh_effects(const City& city, const Set<BuildingId>& before);
    void log(Event event) const;

    /// The tiles that one thing shows to its owner's team.
    struct SightSource {
        PlayerId owner;
        TileList tiles;
    };
    SightSource sight_source_of(const Unit& unit) const;
    SightSource sight_source_of(const City& city) const;
    SightSource sight_source_of(const Camp& camp) const;
    SightSource sight_source_of_territory(Tile tile) const;
    std::vector<SightSource> sight_sources_near(Tile tile) const;
    void lay_fog();
    void lay_fog(const Viewpoint& viewpoint);
    void count(const SightSource& source);
    void open(const SightSource& source);
    void close(const SightSource& source);
    void introduce(PlayerId a, PlayerId b);
    void forget(TeamId team, Tile tile);
    void preserve_memories(Tile tile);

    void stand(const Unit& unit, bool present);
    void index(const Unit& unit, bool present);
    void index(const City& city, bool present);
    void index(const Relation& relation);
    void choose_capital(PlayerId player);
    void note_occupier(Tile tile);
    void note_guest(const Unit& unit, bool present);
    void count_tile(Tile tile, int sign);
    void count_buildings(PlayerId owner, const Set<BuildingId>& buildings, int sign);
    void count_uses(PlayerId owner, const SmallMap<ResourceId, int>& uses, int sign);
    void count_imports();
    void count_living();

    void lay_land();
    void note_ground(Tile tile);
    void note_city_site(Tile site, PlayerId owner);
    void note_footing(Tile tile);
    void choose_steward(Tile tile);
    void lay_road_network(PlayerId player);
    void extend_road_network(PlayerId player, Tile from);
    void review_road(PlayerId player, Tile tile);
    void review_road(TeamId team, Tile tile);

    GameState state_;
    std::shared_ptr<const Viewpoint> viewpoint_;
    Caches caches_;
    RevisionCounter revision_;
    Events* log_ = nullptr;
};

}  // namespace hexmarch
