#include "tests/support/referee.h"

#include <set>

#include "core/model/land.h"
#include "core/sim/economy/gifts.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/production.h"
#include "core/sim/effects.h"
#include "core/sim/orders.h"
#include "core/sim/story/choice.h"
#include "core/sim/turn.h"
#include "core/text/event_words.h"

namespace hexmarch::test {
namespace {

using Told = std::span<const Event>;

/// The treasuries, with the instalments that are on their way or were had in advance.
std::int64_t gold_in_play(const GameState& state) {
    std::int64_t gold = 0;
    for (const Deal& deal : state.deals) gold += deal.in_transit;
    for (const Player& player : state.players) {
        gold += player.gold;
        for (const Debt& debt : player.debts) gold -= debt.to ? 0 : debt.gold;
    }
    return gold;
}

std::int64_t gold_given_by_story(const GameState& state) {
    std::int64_t gold = 0;
    for (const StoryEvent& event : state.story.events) {
        for (const StoryAction& action : event.then) {
            if (const auto* gift = std::get_if<action::Give>(&action))
                gold += std::int64_t{event.happened} * gift->gold;
        }
    }
    return gold;
}

std::int64_t gold_in(const Effects& effects) {
    std::int64_t gold = 0;
    for (const Effect& effect : effects) gold += effect.stat == Stat::free_gold ? effect.amount : 0;
    return gold;
}

/// What the option of the player's oldest choice promises, or costs.
std::int64_t gold_of_option(const Game& game, PlayerId player, std::size_t option) {
    const OpenChoice& open = *oldest_choice(game.state().story, player);
    const Ruleset& rules = game.rules();
    if (!open.rewards.empty()) return gold_in(rules[open.rewards[option]].effects);
    if (!open.dilemma) return 0;
    return gold_in(with_gifts_counted(game, rules[open.dilemma].options[option].effects,
                                      place_of_gifts(game, player, city_in_question(game, open))));
}

std::int64_t gold_found(const Ruleset& rules, Told events) {
    using enum EventKind;
    std::int64_t gold = 0;
    for (const Event& event : events) {
        if (Set{camp_cleared, city_captured, wonder_lost, building_sold}.contains(event.kind))
            gold += event.amount;
        if (event.kind == city_sacked && event.player == barbarians) gold -= event.amount;
        if (event.detail == EventDetail::greeted) gold += event.amount;
        if (event.detail == EventDetail::first_finder)
            gold += gold_in(rules[event.feature].first_finder);
    }
    return gold;
}

TeamId overlord_of(const std::vector<Relation>& relations, TeamId team) {
    const auto found = std::ranges::find(relations, team, &Relation::vassal);
    return found == relations.end() ? TeamId() : found->other(team);
}

std::string fault_in_resources(const Game& game) {
    SmallMap<std::pair<PlayerId, ResourceId>, int> exported;
    for (const Deal& deal : game.state().deals) {
        for (const auto& [resource, amount] : deal.resources) {
            exported[{deal.from, resource}] += amount;
            exported[{deal.to, resource}] -= amount;
        }
    }
    for (const auto& [key, amount] : exported) {
        if (amount > game.holdings(key.first).resources[key.second.index()]) {
            return words(game.state(), "{} exports {} that it lacks", key.first, key.second);
        }
    }
    return {};
}

std::string fault_in_vassals(const Game& game) {
    const Set<TeamId> living = game.living_teams();
    for (const Relation& relation : game.state().relations) {
        if (!relation.vassal || !living.contains(relation.vassal)) continue;
        const TeamId master = relation.other(relation.vassal);
        if (!living.contains(master)) {
            return words(game.state(), "the master of {} is dead", relation.vassal);
        }
        for (const TeamId other : living) {
            if (game.at_war(master, other) && !game.at_war(relation.vassal, other)) {
                return words(game.state(), "{} is not in its master's war", relation.vassal);
            }
        }
    }
    return {};
}

std::string fault_in_standing(const Game& game) {
    for (const Unit& unit : game.state().units) {
        const PlayerId host = game.map().owner[unit.at];
        if (!host || game.team_of(host) == game.team_of(unit.owner)) continue;
        const Relation* tie = game.state().relation(game.team_of(host), game.team_of(unit.owner));
        const bool harmless =
            game.type_of(unit).civilian() || game.type_of(unit).can(Ability::passage);
        const bool welcome =
            tie && (game.state().is_minor(host) || tie->vassal || tie->has(Treaty::open_borders) ||
                    (harmless && tie->has(Treaty::right_of_passage)));
        if (!welcome && !game.at_war(unit.owner, host)) {
            return words(game.state(), "{} is unwelcome at {}", unit, unit.at);
        }
    }
    return {};
}

std::string fault_in_city_states(const Game& game) {
    const InfluenceRules& rules = game.rules().influence;
    Set<PlayerId> allied;
    for (const PlayerId id : game.state().civilized_players()) {
        for (const CityStateTie& tie : game[id].abroad.city_states) {
            const int needed =
                std::array{rules.least, rules.friend_at, rules.ally_at}[index_of(tie.favour)];
            const bool able = game.is_alive(tie.with) && !game.at_war(id, tie.with);
            if (tie.influence < Hundredths::whole(needed) ||
                tie.influence > Hundredths::whole(rules.most) ||
                (tie.favour != Favour::neutral && !able)) {
                return words(game.state(), "{} has unearned favour with {}", id, tie.with);
            }
            if (tie.favour != Favour::allied) continue;
            if (allied.contains(tie.with))
                return words(game.state(), "{} has two allies", tie.with);
            allied.insert(tie.with);
        }
    }
    const bool won = std::ranges::any_of(winners_of(game.state().header),
                                         [&](TeamId team) { return game.state().is_minor(team); });
    return won ? "a city-state has won" : "";
}

std::string fault_in_creeds(const Game& game) {
    constexpr int most_beliefs = 5;
    Set<BeliefId> taken;
    for (const Creed& creed : game.state().header.creeds) {
        if (creed.beliefs.intersects(taken)) return "a belief is in two creeds";
        if (creed.beliefs.size() > (creed.enhanced ? most_beliefs : creed.religion.empty() ? 1 : 3))
            return "a creed has too many beliefs";
        taken = taken | creed.beliefs;
    }
    return {};
}

/// A mood worsens one step at a time and is announced, and only a city in unrest breaks away.
std::string fault_in_moods(const Game& game, const SmallMap<Tile, Mood>& before, Told events) {
    for (const Event& event : events) {
        if (event.detail == EventDetail::broke_away && value_at(before, event.at) != Mood::unrest)
            return event.name + " broke away unannounced";
    }
    for (const City& city : game.state().cities) {
        const std::size_t old = index_of(value_at(before, city.at));
        const bool told = std::ranges::any_of(events, [&](const Event& event) {
            return event.kind == EventKind::unrest && event.at == city.at;
        });
        if (index_of(city.mood) > old + (told ? 1 : 0))
            return words(game.state(), "the mood of {} worsened unannounced", city);
    }
    return {};
}

std::string fault_in_the_dead(const Game& game) {
    for (const PlayerId id : game.state().civilized_players()) {
        const Holdings& held = game.holdings(id);
        if (held.cities.empty() && held.units.empty() && held.tiles > 0) {
            return words(game.state(), "{} is dead and owns land", id);
        }
    }
    for (const Deal& deal : game.state().deals) {
        if (!game.is_alive(deal.from) || !game.is_alive(deal.to)) return "the dead have a deal";
    }
    return {};
}

/// Only the story overrules a peace, or ends a war that its sides or their masters did not sign
/// off.
std::string fault_in_relations(const Game& game, const std::vector<Relation>& before, int turn,
                               const Set<TeamId>& signatories, Told events) {
    if (std::ranges::count(events, EventKind::story_event, &Event::kind) > 0) return {};
    for (const Relation& old : before) {
        const TeamId one = old.first();
        const TeamId other = old.other(one);
        if (old.war == game.at_war(one, other) || !game.living_teams().contains_all(old.teams)) {
            continue;
        }
        const auto consents = [&](TeamId team) {
            return signatories.contains(team) || signatories.contains(overlord_of(before, team));
        };
        if (old.war && !(consents(one) && consents(other))) {
            return words(game.state(), "the war of {} and {} ended unasked", one, other);
        }
        const bool excused = std::ranges::any_of(events, [&](const Event& event) {
            return event.kind == EventKind::war && game.team_of(event.player) == old.released &&
                   old.teams.contains(game.team_of(event.other));
        });
        if (!old.war && (old.permanent || (turn < old.peace_until && !excused))) {
            return words(game.state(), "the peace of {} and {} ended early", one, other);
        }
    }
    return {};
}

/// All the ground that a unit could get to from a tile, were nobody in its way.
std::set<Tile> range_of(const Game& game, const Unit& unit, Tile start) {
    const bool sails = game.type_of(unit).sails;
    const bool embarks = has_effect(game, unit.owner, Stat::embark);
    std::set<Tile> range{start};
    for (std::vector<Tile> open{start}; !open.empty();) {
        const Tile from = open.back();
        open.pop_back();
        for (const Tile to : game.grid().neighbours(from)) {
            if (!to || range.contains(to)) continue;
            const Ground ground = game.map().ground(to);
            if (is_impassable(game.rules(), ground) || game.rules()[ground.terrain].deep) continue;
            if (is_water(game.rules(), ground) ? sails || embarks : !sails || game.at(to).city) {
                range.insert(to);
                open.push_back(to);
            }
        }
    }
    return range;
}

/// A unit that was put somewhere can get to where it came from or to a city of its owner. One that
/// came from where it cannot be, as a ship from a camp, is on the sea or on land with room to move.
std::string fault_in_placing(const Game& game, Told events) {
    for (const Event& event : events) {
        const bool put =
            event.kind == EventKind::unit_raised || event.detail == EventDetail::withdrew;
        const Unit* unit = put ? game.state().units.find(event.unit) : nullptr;
        if (!unit) continue;
        std::set<Tile> origins{event.from};
        if (event.from == event.at && !game.at(event.at).city && !game.at(event.at).camp) {
            origins.clear();
            for (const StoryEvent& story : game.state().story.events) {
                for (const StoryAction& action : story.then) {
                    if (const auto* spawn = std::get_if<action::Spawn>(&action))
                        origins.insert(spawn->at);
                }
            }
        }
        for (const CityId id : game.holdings(unit->owner).cities) origins.insert(game[id].at);
        for (const Event& rising : events) {
            if (rising.detail == EventDetail::rebels) origins.insert(rising.at);
        }
        if (origins.contains(event.at)) continue;
        const std::set<Tile> range = range_of(game, *unit, event.at);
        const bool joined =
            std::ranges::any_of(origins, [&](Tile tile) { return range.contains(tile); });
        const bool stranded = game.type_of(*unit).sails != is_water(game.state(), event.from);
        const bool lake = game.rules()[game.map().terrain[event.at]].fresh_water;
        if (!joined && !(stranded && !lake && range.size() > 1)) {
            return words(game.state(), "{} is shut in at {}, coming from {}: {}", *unit, event.at,
                         event.from, event_words(game.state(), event));
        }
    }
    return {};
}

}  // namespace

void Referee::begin_turn(PlayerId player) {
    judge({}, {}, [&] { hexmarch::begin_turn(game_, player); });
}

void Referee::end_turn() {
    const PlayerId player = game_.state().header.active;
    Mint mint;
    if (player != barbarians) {
        // Upkeep that the treasury cannot pay goes unpaid.
        mint.least = gold_before_deals(game_, draw_up_ledger(game_, player));
        mint.most = std::max<std::int64_t>(mint.least, -game_[player].gold);
    }
    judge(mint, {}, [&] { hexmarch::end_turn(game_); });
}

void Referee::watch(std::span<const Order> orders, const std::function<void()>& act) {
    constexpr int most_for_a_kill = 100;
    const PlayerId player = game_.state().header.active;
    const Ruleset& rules = game_.rules();
    Mint mint;
    Set<TeamId> signatories;
    for (const Order& order : orders) {
        const auto pay = [&] {
            const int cost = check_order(game_, player, order).value_or(Plan()).cost;
            mint = {mint.least - cost, mint.most - cost};
        };
        std::visit(Overloaded{
                       [&](const order::Buy& buy) {
                           if (!is_bought_with_faith(rules, buy.item)) pay();
                       },
                       [&](const order::BuyTile&) { pay(); },
                       [&](const order::Build&) {
                           mint.most += with_effects(0, game_, Stat::great_person_gold, {player});
                       },
                       [&](const order::Choose& choice) {
                           const std::int64_t gold = gold_of_option(
                               game_, player, static_cast<std::size_t>(choice.option));
                           mint = {mint.least + gold, mint.most + gold};
                       },
                       [&](const order::Upgrade&) { pay(); },
                       [&](const order::Attack&) { mint.most += most_for_a_kill; },
                       [&](const order::Bombard&) { mint.most += most_for_a_kill; },
                       [&](const order::Pillage&) { mint.most += rules.combat.pillage_gold; },
                       [&](const order::UseAbility&) {
                           mint.most += rules.great_people.trade_gold +
                                        with_effects(0, game_, Stat::great_person_gold, {player});
                       },
                       [&](const order::Answer& answer) {
                           const PlayerId from = game_.state().proposals[answer.proposal].from;
                           if (answer.accept)
                               signatories = {game_.team_of(from), game_.team_of(player)};
                       },
                       [](const auto&) {},
                   },
                   order);
    }
    judge(mint, signatories, act);
}

void Referee::judge(Mint mint, const Set<TeamId>& signatories, const std::function<void()>& act) {
    const GameState& state = game_.state();
    const std::vector<Relation> relations = state.relations;
    const int turn = game_.turn();
    SmallMap<Tile, Mood> moods;
    for (const City& city : state.cities) moods[city.at] = city.mood;
    const std::int64_t gold = gold_in_play(state) - gold_given_by_story(state);
    const std::size_t told = events_.size();
    if (!game_.rules().diplomacy.last_instalment_arrives) {
        for (const Deal& deal : state.deals) mint.least -= deal.gold_per_turn;
    }
    act();
    if (!fault_.empty()) return;

    const Told events = Told(events_).subspan(told);
    const std::int64_t made =
        gold_in_play(state) - gold_given_by_story(state) - gold - gold_found(game_.rules(), events);
    const bool conserved = made >= mint.least && made <= mint.most;
    for (const std::string& fault : {
             conserved
                 ? ""
                 : fmt::format("gold changed by {}, not {} to {}", made, mint.least, mint.most),
             fault_in_resources(game_),
             fault_in_vassals(game_),
             fault_in_relations(game_, relations, turn, signatories, events),
             fault_in_standing(game_),
             fault_in_placing(game_, events),
             fault_in_the_dead(game_),
             fault_in_city_states(game_),
             fault_in_creeds(game_),
             fault_in_moods(game_, moods, events),
         }) {
        if (!fault.empty() && fault_.empty()) fault_ = fmt::format("turn {}: {}", turn, fault);
    }
}

}  // namespace hexmarch::test
