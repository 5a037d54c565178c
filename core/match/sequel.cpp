#include "core/match/sequel.h"

#include <set>

#include "core/edit/edit.h"
#include "core/match/sides.h"
#include "core/model/naming.h"
#include "core/model/story_walk.h"
#include "core/sim/map/placement.h"
#include "core/text/markup.h"

namespace hexmarch {
namespace {

constexpr int whole_treasury = 100;

/// The names that units have borne, and that none bears now.
std::set<std::string> fallen_names(const GameState& won) {
    std::set<std::string> fallen(won.story.annals.names.begin(), won.story.annals.names.end());
    for (const Unit& unit : won.units) fallen.erase(unit.name);
    for (const Player& player : won.players) {
        for (const OwedUnit& waiting : player.owed_units) fallen.erase(waiting.name);
    }
    fallen.erase("");
    return fallen;
}

/// With those that wait for room on the map.
std::vector<Unit> named_units_of(const GameState& won, PlayerId player) {
    std::vector<Unit> named;
    std::ranges::copy_if(won.units, std::back_inserter(named),
                         [&](const Unit& unit) { return unit.owner == player; });
    for (const OwedUnit& owed : won.players[player].owed_units)
        named.push_back({.type = owed.type, .promotions = owed.promotions, .name = owed.name});
    std::erase_if(named, [](const Unit& unit) { return unit.name.empty(); });
    return named;
}

/// Near the capital or the start. A ship may need another city, or a fleet.
Tile arrival_place(const Game& game, PlayerId player, UnitTypeId type) {
    const Holdings& held = game.holdings(player);
    std::vector<Tile> homes{held.capital ? game[held.capital].at : Tile(), game[player].start};
    for (const CityId id : held.cities) homes.push_back(game[id].at);
    for (const UnitId id : held.units) homes.push_back(game[id].at);
    std::erase(homes, Tile());
    for (const int radius : {muster_radius, int{Grid::max_side}}) {
        for (const Tile home : homes) {
            if (const Tile place = place_for(game, {player, type, home, radius})) return place;
        }
    }
    return {};
}

class SequelCarrier {
public:
    SequelCarrier(const GameState& won, GameState next)
        : won_(won), sequel_(won.story.front.sequel), carried_{std::move(next)} {}

    void carry_variables() {
        for (const std::string& name : sequel_.variables) {
            if (name.empty()) continue;
            const int value = value_at(won_.story.variables, name);
            carried_.variables[name] = next().story.variables[name] = value;
        }
    }

    Result<> leave_out_the_fallen() {
        if (!sequel_.named_units) return {};
        std::set<std::string> fallen = fallen_names(won_);
        for (const Unit& unit : Entities<Unit>(next().units)) {
            if (!fallen.contains(unit.name)) continue;
            Result<Edited> edited = apply_edit(next(), edit::Remove{.unit = unit.id});
            if (!edited) return failure(edited);
            next() = std::move(edited->state);
            carried_.fallen.push_back(unit.name);
        }
        // They stay fallen for later scenarios too, unless this one would take them for a new loss.
        for_each_part(next().story,
                      [&](const condition::UnitLost& lost) { fallen.erase(lost.name); });
        std::vector<std::string>& names = next().story.annals.names;
        for (const std::string& name : fallen) {
            if (std::ranges::count(names, name) == 0) names.push_back(name);
        }
        return {};
    }

    void carry_goods(PlayerId winner, PlayerId heir) {
        std::string list;
        int& treasury = next().players[heir].gold;
        const auto gold = static_cast<int>(std::min<std::int64_t>(
            std::int64_t{won_.players[winner].gold} * sequel_.gold_percent / whole_treasury,
            max_store - treasury));
        treasury += gold;
        carried_.gold += gold;
        if (gold > 0) list += fmt::format("\n- {} gold", gold);
        for (const Unit& veteran :
             sequel_.named_units ? named_units_of(won_, winner) : std::vector<Unit>()) {
            const bool came = carry_unit(veteran, heir);
            (came ? carried_.units : carried_.left_behind).push_back(veteran.name);
            list += fmt::format("\n- {} ({}){}", markup_literal(veteran.name),
                                markup_literal(name_of(won_, veteran.type)),
                                came ? "" : " has no place here, and stays behind");
        }
        if (!list.empty()) add_to_briefing(heir, "**From your last victory**" + list);
    }

    Carried finish(const Set<PlayerId>& seats) && {
        next() = seated_as(std::move(next()), seats);
        return std::move(carried_);
    }

private:
    GameState& next() { return carried_.state; }

    UnitId free_namesake(const Unit& veteran, PlayerId heir) {
        for (const Unit& unit : next().units) {
            if (unit.name == veteran.name && unit.owner == heir && !taken_.contains(unit.id))
                return unit.id;
        }
        return {};
    }

    /// A namesake gives its id, which the story may refer to, and its tile if the type fits there.
    Tile place_of(UnitId namesake, PlayerId heir, UnitTypeId type) {
        if (!namesake) return arrival_place(Game(next()), heir, type);
        const Unit& old = next().units[namesake];
        if (old.type == type) return old.at;
        GameState without = next();
        without.units.erase(namesake);
        const Game game(std::move(without));
        if (has_room(game, heir, type, old.at)) return old.at;
        const Tile beside = place_for(game, {heir, type, old.at, muster_radius});
        return beside ? beside : arrival_place(game, heir, type);
    }

    /// The two scenarios may have different rules, so entries go by their keys.
    bool carry_unit(const Unit& veteran, PlayerId heir) {
        const Ruleset& rules = *next().rules;
        const UnitId namesake = free_namesake(veteran, heir);
        UnitTypeId type = rules.units.find((*won_.rules)[veteran.type].key);
        if (!type && namesake) type = next().units[namesake].type;
        const Tile place = type ? place_of(namesake, heir, type) : Tile();
        if (!place) return false;
        Unit unit = namesake ? next().units[namesake] : Unit();
        if (unit.type != type) unit = {.id = namesake, .type = type, .hp = unit.hp};
        unit.owner = heir;
        unit.at = place;
        unit.name = veteran.name;
        unit.experience = veteran.experience;
        unit.level = veteran.level;
        unit.promotions = {};
        for (const PromotionId old : veteran.promotions) {
            if (const PromotionId id = rules.promotions.find((*won_.rules)[old].key))
                unit.promotions.insert(id);
        }
        next().units.erase(namesake);
        taken_.insert(next().units.add(std::move(unit)).id);
        return true;
    }

    void add_to_briefing(PlayerId heir, const std::string& text) {
        std::vector<PlayableSide>& sides = next().story.front.sides;
        if (sides.empty()) {
            for (const PlayerId id : next().major_players()) sides.push_back({id});
        }
        for (PlayableSide& side : sides) {
            if (side.player == heir) side.briefing += (side.briefing.empty() ? "" : "\n\n") + text;
        }
    }

    const GameState& won_;
    const Sequel& sequel_;
    Carried carried_;
    std::set<UnitId> taken_;
};

Result<PlayerId> heir_in(const GameState& next, const Player& winner) {
    const PlayerId heir = next.players.find(winner.key);
    if (!heir) return refuse("the next scenario has no player with the id \"{}\"", winner.key);
    if (is_playable(next, heir)) return heir;
    return refuse("{} is not a playable side of the next scenario", name_of(next, heir));
}

}  // namespace

Set<PlayerId> heirs_of(const GameState& won) {
    Set<PlayerId> humans;
    Set<PlayerId> first;
    for (const PlayerId id : won.major_players()) {
        if (!winners_of(won.header).contains(won.team_of(id))) continue;
        if (won.players[id].control == Control::human) humans.insert(id);
        if (first.empty() && is_playable(won, id)) first.insert(id);
    }
    return humans.empty() ? first : humans;
}

Result<Carried> carry_over(const GameState& won, const Set<PlayerId>& heirs, GameState next) {
    if (!is_decided(won.header)) return refuse("nobody has won this game yet");
    Error why_none{"no playable side has won this game"};
    std::vector<std::pair<PlayerId, PlayerId>> going_on;
    for (const PlayerId winner : heirs) {
        if (!winners_of(won.header).contains(won.team_of(winner)))
            return refuse("{} has not won this game", name_of(won, winner));
        if (const Result<PlayerId> heir = heir_in(next, won.players[winner])) {
            going_on.emplace_back(winner, *heir);
        } else {
            why_none = heir.error();
        }
    }
    if (going_on.empty()) return tl::unexpected(why_none);

    SequelCarrier carrier(won, std::move(next));
    carrier.carry_variables();
    if (const Result<> left = carrier.leave_out_the_fallen(); !left) return failure(left);
    Set<PlayerId> seats;
    for (const auto& [winner, heir] : going_on) {
        carrier.carry_goods(winner, heir);
        seats.insert(heir);
    }
    return std::move(carrier).finish(seats);
}

}  // namespace hexmarch
