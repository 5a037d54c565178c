#include "core/sim/society/religion.h"

#include "core/sim/society/beliefs.h"
#include "core/sim/society/people.h"

namespace hexmarch {
namespace {

bool enhances(const Game& game, const Unit& unit) {
    const CityId city = game.at(unit.at).city;
    return game.type_of(unit).can(Ability::found_religion) && city && can_enhance(game, game[city]);
}

bool founds(const Game& game, const Unit& unit) {
    const Creed* creed = creed_of(game.state().header, unit.owner);
    return game.type_of(unit).can(Ability::found_religion) && (!creed || creed->religion.empty()) &&
           std::ranges::none_of(game.holdings(unit.owner).cities,
                                [&](CityId id) { return game[id].holy; });
}

bool is_founded(const Game& game, const std::string& religion) {
    return creed_named(game.state().header, religion) ||
           std::ranges::any_of(game.state().cities, [&](const City& city) {
               return city.holy && city.religion == religion;
           });
}

/// Whether the player knows that the religion exists, because it sees the holy city.
bool is_known_to_exist(const Game& game, PlayerId player, const std::string& religion) {
    return creed_named(game.state().header, religion) ||
           std::ranges::any_of(game.state().cities, [&](const City& city) {
               return city.holy && city.religion == religion &&
                      game.sees(game.team_of(player), city.at);
           });
}

/// The state religion if that has no holy city yet, else the first unused name.
std::string new_religion(const Game& game, PlayerId founder) {
    if (const std::string& own = game[founder].religion; !own.empty() && !is_founded(game, own)) {
        return own;
    }
    for (const std::string& name : game.rules().society.religions) {
        if (!is_founded(game, name)) return name;
    }
    return "Faith of " + name_of(game.state(), founder);
}

CityId congregation(const Game& game, const Unit& unit) {
    for (const Tile tile : game.grid().within(unit.at, 1)) {
        const CityId id = game.at(tile).city;
        if (id && !game[id].holy && game[id].religion != game[unit.owner].religion) return id;
    }
    return {};
}

}  // namespace

Allowed<> can_preach(const Game& game, const Unit& unit, const std::string& name) {
    if (enhances(game, unit)) return {};
    if (founds(game, unit)) {
        if (!game.at(unit.at).city) return refuse(RefusalCode::not_in_own_city);
        if (!name.empty() && is_known_to_exist(game, unit.owner, name))
            return refuse(RefusalCode::religion_exists, {.name = name});
        return {};
    }
    if (game[unit.owner].religion.empty()) return refuse(RefusalCode::no_state_religion);
    if (!congregation(game, unit)) return refuse(RefusalCode::nobody_to_convert, {.unit = unit.id});
    return {};
}

void preach(Game& game, const Unit& unit, const std::string& name) {
    if (enhances(game, unit)) {
        enhance_creed(game, unit.owner);
        return game.report({.kind = EventKind::religion,
                            .detail = EventDetail::enhanced,
                            .player = unit.owner,
                            .unit = unit.id,
                            .at = unit.at,
                            .quote = game[game.at(unit.at).city].religion});
    }
    const bool founding = founds(game, unit);
    const City& city = game[founding ? game.at(unit.at).city : congregation(game, unit)];
    const bool unnamed = name.empty() || is_founded(game, name);
    const std::string religion = !founding ? game[unit.owner].religion
                                 : unnamed ? new_religion(game, unit.owner)
                                           : name;
    convert_city(game, city.id, religion);
    if (founding) {
        game.change(city.id, [&](City& cradle) {
            cradle.religion = religion;
            cradle.holy = true;
            cradle.razing = false;
        });
    }
    if (founding && has_beliefs(game.rules())) {
        found_creed(game, unit.owner, religion);
        if (game[unit.owner].religion.empty()) game.set(unit.owner, &Player::religion, religion);
    }
    game.report({.kind = EventKind::religion,
                 .detail = founding ? EventDetail::religion_founded : EventDetail::none,
                 .player = unit.owner,
                 .other = city.owner,
                 .unit = unit.id,
                 .at = city.at,
                 .name = name_of(game.state(), city),
                 .quote = religion});
}

}  // namespace hexmarch
