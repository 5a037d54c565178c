#include "core/view/seat_state.h"

#include <set>

#include "core/sim/economy/production.h"
#include "core/sim/effects.h"
#include "core/view/embassy.h"
#include "core/view/known_state.h"

namespace hexmarch {
namespace {

constexpr int most_amount = field_info<&Effect::amount>.max;

void hide_unknown_resources(GameState& board, const Player& viewer) {
    for (const Tile tile : board.grid().tiles()) {
        const ResourceId resource = board.map.resource[tile];
        if (!resource || knows(viewer, (*board.rules)[resource].revealed_by)) continue;
        board.map.resource.set(tile, {});
        board.map.amount.set(tile, 0);
    }
}

/// A river has land on both banks, also where the far one is unexplored.
void add_far_banks(GameState& board, const Knowledge& known) {
    for (const Edge edge : board.map.river_edges()) {
        const Tile across = board.grid().neighbour(edge.tile, edge.side);
        for (const auto& [near, far] : {std::pair(edge.tile, across), {across, edge.tile}}) {
            if (!known.has_explored(far)) board.map.terrain.set(far, board.map.terrain[near]);
        }
    }
}

/// A city-state makes known who protects it, and who its ally is and with what influence.
std::vector<CityStateTie> public_ties(const Game& game, PlayerId seat, const Player& other) {
    std::vector<CityStateTie> known;
    for (const CityStateTie& tie : other.abroad.city_states) {
        const bool allied = tie.favour == Favour::allied;
        if (!game.has_met(seat, tie.with) || !(allied || tie.protects)) continue;
        known.push_back({tie.with, allied ? tie.influence : Hundredths(),
                         allied ? tie.favour : Favour::neutral, tie.protects});
    }
    // Their order would tell in which order the other met them.
    std::ranges::sort(known, {}, &CityStateTie::with);
    return known;
}

/// Word of every pantheon and religion goes round the world, but not of whose it is.
void add_creeds(GameState& board, const Game& game, PlayerId seat) {
    board.header.creeds = game.state().header.creeds;
    for (Creed& creed : board.header.creeds) {
        if (creed.founder == seat) continue;
        creed.cities = 0;
        if (creed.founder && !game.has_met(seat, creed.founder)) creed.founder = {};
    }
}

void add_profiles(GameState& board, const Game& game, PlayerId seat) {
    for (const PlayerId id : game.state().civilized_players()) {
        const Player& truth = game[id];
        Player& known = board.players[id];
        // These two would otherwise follow from the players that the seat has not heard of.
        if (known.color.empty() && !known.civilization) {
            known.color = fmt::format("#{:06x}", color_of(game.state(), id));
        }
        if (game.state().members(truth.team).size() > 1) {
            board.teams[truth.team].name = name_of(game.state(), truth.team);
        }
        if (!game.has_met(seat, id)) continue;
        known.techs = truth.techs;
        known.banned.techs = truth.banned.techs;  // They limit what it can be offered.
        known.alignment = truth.alignment;
        known.religion = truth.religion;
        known.civics = truth.civics;
        known.traits = truth.traits;
        if (truth.team == game.team_of(seat)) known.agreements = truth.agreements;
        if (id != seat) known.abroad.city_states = public_ties(game, seat, truth);
    }
}

void add_diplomacy(GameState& board, const Game& game, PlayerId seat) {
    const GameState& truth = game.state();
    const TeamId team = game.team_of(seat);
    const Set<TeamId> met = game.caches().met[team.index()] | Set{team};
    for (Relation relation : truth.relations) {
        if (!met.contains_all(relation.teams)) continue;
        const bool ours = relation.teams.contains(team);
        if (!ours) relation.war_since = 0;
        // That two others have merely met is not public.
        if (ours || relation != Relation{.teams = relation.teams})
            board.relations.push_back(relation);
    }
    std::ranges::copy_if(truth.deals, std::back_inserter(board.deals), [&](const Deal& deal) {
        return game.team_of(deal.from) == team || game.team_of(deal.to) == team;
    });
    for (const Proposal& offer : truth.proposals) {
        if (offer.from == seat || offer.to == seat) board.proposals.add(offer);
    }
    board.header.winner = truth.header.winner;
    board.header.joint_winners = truth.header.joint_winners;
    board.header.victory = truth.header.victory;
}

void add_story(GameState& board, const GameState& truth, PlayerId seat) {
    board.story = story_known_to(truth, seat);
    board.header.calendar = truth.header.calendar;
    // Without a front they are the designer's notes, and a generated world's may tell its seed.
    if (truth.story.front == ScenarioFront()) return;
    board.header.name = truth.header.name;
    board.header.description = truth.header.description;
}

Set<PlayerId> players_heard_of(const GameState& board, const Game& game, PlayerId seat) {
    Set<PlayerId> heard = players_in(board.cities) | players_in(board.units) |
                          players_in(board.deals) | players_in(board.proposals) |
                          players_in(board.players);
    for (const PlayerId owner : board.map.owner) heard.set(owner, static_cast<bool>(owner));
    for (const PlayerId id : board.players.ids()) {
        const bool won = winners_of(board.header).contains(game.team_of(id));
        if (won || game.has_met(seat, id)) heard.insert(id);
    }
    return heard;
}

/// Leaves out the players and teams that the seat has not heard of.
GameState renumbered(const GameState& known, SeatIds& ids) {
    GameState board = GameState::empty(known.rules, known.map);
    board.header = ids.to_seat(known.header);
    for (const Tile tile : board.grid().tiles()) {
        if (const PlayerId owner = known.map.owner[tile]) {
            board.map.owner.set(tile, ids.players().to_seat(owner));
        }
    }
    for (const auto& [at_seat, team] : ids.teams().known() | std::views::drop(1)) {
        board.teams[board.add_team(known.teams[team].key)].name = known.teams[team].name;
    }
    for (const auto& [at_seat, player] : ids.players().known() | std::views::drop(1)) {
        board.players.add(ids.to_seat(known.players[player]));
    }
    for (const Relation& relation : ids.to_seat(known.relations)) {
        board.meet(relation.first(), relation.other(relation.first())) = relation;
    }
    board.deals = ids.to_seat(known.deals);
    for (const Proposal& offer : known.proposals) board.proposals.add(ids.to_seat(offer));
    for (const City& city : known.cities) {
        // A city that a designer left unnamed is called after its id in the file.
        City& added = board.cities.add(ids.to_seat(city));
        if (added.id != city.id) added.name = name_of(known, city);
    }
    for (const Unit& unit : known.units) board.units.add(ids.to_seat(unit));
    board.camps = known.camps;
    board.labels = known.labels;
    board.story = ids.to_seat(known.story);
    return board;
}

/// Collects the effects of other players that some figure of the seat would show anyway.
class ForeignEffects {
public:
    ForeignEffects(const Game& game, PlayerId seat)
        : game_(game), seat_(seat), known_(game, seat) {}

    std::vector<ForeignEffect> of_all(const Set<PlayerId>& landowners) && {
        for (const PlayerId other : game_.state().civilized_players()) {
            add_diffusion(other);
            if (!game_.at_war(seat_, other)) continue;
            if (landowners.contains(other)) add_toll(other);
            add_defence_of_units(other);
            add_defence_of_cities(other);
        }
        return std::move(found_);
    }

private:
    std::span<const ActiveEffect> effects(PlayerId other, Stat stat) const {
        return game_.holdings(other).effects[stat];
    }
    void add(PlayerId other, const ActiveEffect& active) {
        found_.push_back({other, *active.effect, std::string(active.source)});
    }

    void add_diffusion(PlayerId other) {
        const TeamId team = game_.team_of(other);
        const Relation* relation = game_.state().relation(game_.team_of(seat_), team);
        if (!relation || treaty_points(game_, seat_, team, *relation) == 0) return;
        for (const ActiveEffect& active : effects(other, Stat::diffusion_out)) {
            // What several members of a team have counts once.
            if (counted_.emplace(team, active.effect).second) add(other, active);
        }
    }

    void add_toll(PlayerId enemy) {
        const int toll = with_effects(0, game_, Stat::enemy_move_cost, {enemy});
        if (toll <= 0) return;
        found_.push_back({enemy,
                          {.stat = Stat::enemy_move_cost,
                           .amount = std::min(toll, most_amount),
                           .scope = Scope::empire}});
    }

    /// The effect without what it asks of its owner's empire, which is hidden. Nothing if that
    /// fails.
    std::optional<Effect> with_empire_judged(PlayerId owner, Effect effect) const {
        Conditions& where = effect.where;
        Conditions hidden{.is = where.is & Set{Circumstance::golden_age, Circumstance::at_war}};
        std::ranges::copy_if(where.all, std::back_inserter(hidden.all), is_about_empire);
        std::ranges::copy_if(where.none, std::back_inserter(hidden.none), is_about_empire);
        if (!meets(game_, hidden, {owner})) return {};
        where.is = where.is - hidden.is;
        std::erase_if(where.all, is_about_empire);
        std::erase_if(where.none, is_about_empire);
        if (where.per && is_about_empire(*where.per)) {
            effect.amount =
                std::clamp(amount_of(game_, effect, {owner}), -most_amount, most_amount);
            where.per.reset();
        }
        return effect;
    }

    void add_defence_of_units(PlayerId enemy) {
        for (const ActiveEffect& active : effects(enemy, Stat::strength)) {
            const Conditions& where = active.effect->where;
            const auto defends = [&](UnitId id) {
                const Unit& unit = game_[id];
                return known_.military(unit.at) == &unit &&
                       (!where.unit || where.unit == unit.type) &&
                       (where.classes.empty() ||
                        where.classes.contains(game_.type_of(unit).unit_class)) &&
                       std::ranges::all_of(where.all, [&](const Requirement& each) {
                           return !std::holds_alternative<requirement::InGroup>(each) ||
                                  measure(game_, each, Situation::of(unit)) > 0;
                       });
            };
            const bool for_attack =
                !(where.is & Set{Circumstance::attacking, Circumstance::against_city}).empty();
            if (for_attack || std::ranges::none_of(game_.holdings(enemy).units, defends)) continue;
            if (const std::optional<Effect> shown = with_empire_judged(enemy, *active.effect)) {
                found_.push_back({enemy, *shown, std::string(active.source)});
            }
        }
    }

    /// The conditions are judged here, because they may ask for hidden facts.
    void add_defence_of_cities(PlayerId enemy) {
        for (const Tile tile : tiles_of_cities_in_sight(enemy)) {
            const City& city = *known_.city(tile);
            for (const ActiveEffect& active : effects(enemy, Stat::city_strength)) {
                if (!applies(game_, active, Situation::of(city))) continue;
                add(enemy, active);
                found_.back().city = city.id;
                found_.back().effect.scope = Scope::local;
                found_.back().effect.amount =
                    std::clamp(amount_of(game_, *active.effect, Situation::of(city)), -most_amount,
                               most_amount);
                found_.back().effect.where = {};
            }
        }
    }

    /// In tile order, which does not tell which city is older.
    std::set<Tile> tiles_of_cities_in_sight(PlayerId owner) const {
        std::set<Tile> tiles;
        for (const CityId id : game_.holdings(owner).cities) {
            if (known_.sees(game_[id].at)) tiles.insert(game_[id].at);
        }
        return tiles;
    }

    const Game& game_;
    PlayerId seat_;
    Knowledge known_;
    std::set<std::pair<TeamId, const Effect*>> counted_;
    std::vector<ForeignEffect> found_;
};

Viewpoint viewpoint_of(const Game& game, SeatIds& ids, const GameState& board) {
    const PlayerId seat = ids.seat();
    Set<PlayerId> landowners;
    for (const PlayerId owner : board.map.owner) landowners.set(owner, static_cast<bool>(owner));
    Viewpoint viewpoint{.player = seat,
                        .cities = game.holdings(seat).cities,
                        .effects = ForeignEffects(game, seat).of_all(ids.to_game(landowners))};
    for (const PlayerId id : game.state().players.ids()) {
        viewpoint.living.set(id, game.has_met(seat, id) && game.is_alive(id));
    }
    for (const auto& [at_seat, other] : ids.players().known()) {
        if (const auto report = embassy_report(game, seat, other))
            viewpoint.embassies.push_back(*report);
    }
    viewpoint = ids.to_seat(std::move(viewpoint));
    viewpoint.fog = fog_of({game, seat});
    return viewpoint;
}

}  // namespace

GameState seat_board(const Game& game, SeatIds& ids) {
    const PlayerId seat = ids.seat();
    GameState known = known_state(game, seat);
    hide_unknown_resources(known, game[seat]);
    add_far_banks(known, {game, seat});
    add_profiles(known, game, seat);
    add_diplomacy(known, game, seat);
    add_creeds(known, game, seat);
    add_story(known, game.state(), seat);
    ids.hear_of(game, players_heard_of(known, game, seat));
    ids.learn_pieces(known);
    return renumbered(known, ids);
}

SeatState seat_state(const Game& game, SeatIds& ids) {
    const Ruleset& rules = game.rules();
    const TeamId team = game.team_of(ids.seat());
    const Set<TeamId> unmet = game.living_teams() - game.caches().met[team.index()] - Set{team};
    SeatState state{.board = seat_board(game, ids),
                    .players = game.state().major_players().size(),
                    .unmet_teams = unmet.size(),
                    .objectives = objectives_of(game.state(), ids.seat()),
                    .stakes = stakes_of(game.state(), ids.seat()),
                    .choices = choices_of(game.state(), ids.seat())};
    state.viewpoint = viewpoint_of(game, ids, state.board);
    for (const BuildingId id : rules.buildings.ids()) {
        state.wonders_taken.set(id, rules[id].wonder && is_wonder_taken(game, id));
    }
    for (const TeamId stranger : unmet) {
        for (const TechId tech : game[game.leader_of(stranger)].techs) ++state.unmet_knowing[tech];
    }
    return state;
}

}  // namespace hexmarch
