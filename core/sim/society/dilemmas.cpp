#include "core/sim/society/dilemmas.h"

#include <boost/algorithm/string/replace.hpp>

#include "core/model/naming.h"
#include "core/sim/economy/gifts.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/requirements.h"
#include "core/sim/society/census.h"
#include "core/sim/story/choice.h"
#include "core/text/markup.h"

namespace hexmarch {
namespace {

struct Case {
    DilemmaId dilemma;
    CityId city;  ///< The capital, unless it is about a city.
};

/// The city that the dilemma would be about; none if it is not available.
CityId scene_of(const Game& game, PlayerId player, const Dilemma& dilemma, CityId about,
                Dice& dice) {
    const Holdings& held = game.holdings(player);
    std::vector<CityId> fitting = !dilemma.about_city ? std::vector{held.capital}
                                  : about             ? std::vector{about}
                                                      : held.cities;
    std::erase_if(fitting, [&](CityId id) {
        return !holds(game, dilemma.available.all, dilemma.available.none, Situation::of(game[id]));
    });
    return fitting.empty() ? CityId() : dice.pick(fitting);
}

bool is_fresh(const Game& game, PlayerId player, DilemmaId id) {
    const SmallMap<DilemmaId, int>& faced = game[player].court.faced;
    return game.rules()[id].cause == DilemmaCause::succession || !faced.contains(id) ||
           game.turn() >= faced.at(id) + game.rules().court.repeat_after;
}

std::string with_names(const Game& game, const City& city, std::string text) {
    const Player& player = game[city.owner];
    boost::replace_all(text, "{ruler}", markup_literal(player.ruler.name));
    boost::replace_all(text, "{heir}", markup_literal(player.heir.name));
    boost::replace_all(text, "{city}", markup_literal(name_of(game.state(), city)));
    return text;
}

OpenChoice choice_of(const Game& game, const Case& drawn) {
    const Dilemma& dilemma = game.rules()[drawn.dilemma];
    const City& city = game[drawn.city];
    OpenChoice open{.choice = {.player = city.owner,
                               .title = dilemma.name,
                               .text = with_names(game, city, dilemma.text),
                               .at = city.at},
                    .dilemma = drawn.dilemma};
    for (const DilemmaOption& option : dilemma.options)
        open.choice.options.push_back({.text = with_names(game, city, option.text)});
    return open;
}

}  // namespace

bool raise_dilemma(Game& game, PlayerId player, DilemmaCause cause, CityId about) {
    const Ruleset& rules = game.rules();
    if (rules.court.dilemma_every == 0 || !has_people(game) || !game.is_major(player) ||
        game.holdings(player).cities.empty())
        return false;
    Dice dice = game.dice("dilemma", player.value, index_of(cause));
    std::vector<Case> cases;
    for (const DilemmaId id : rules.dilemmas.ids()) {
        if (rules[id].cause != cause || !is_fresh(game, player, id)) continue;
        if (const CityId city = scene_of(game, player, rules[id], about, dice)) {
            cases.push_back({id, city});
        }
    }
    if (cases.empty()) return false;
    const Case drawn = dice.pick(cases, [&](const Case& one) { return rules[one.dilemma].weight; });
    game.change(player, [&](Player& ruler) { ruler.court.faced[drawn.dilemma] = game.turn(); });
    put_choice(game, choice_of(game, drawn));
    return true;
}

void decree(Game& game, const OpenChoice& open, int option) {
    const std::vector<DilemmaOption>& options = game.rules()[open.dilemma].options;
    if (option >= std::ssize(options)) return;  // The rules were edited while it was open.
    const DilemmaOption& taken = options[static_cast<std::size_t>(option)];
    const PlayerId player = open.choice.player;
    if (taken.turns > 0) {
        game.change(player, [&](Player& ruler) {
            ruler.court.decrees.push_back({open.dilemma, option, game.turn() + taken.turns});
        });
    }
    give_gifts(game, player, taken.effects, city_in_question(game, open));
}

void hold_court(Game& game, PlayerId player) {
    const CourtRules& rules = game.rules().court;
    const auto is_over = [&](const Decree& one) { return one.until <= game.turn(); };
    if (std::ranges::any_of(game[player].court.decrees, is_over)) {
        game.change(player, [&](Player& ruler) { std::erase_if(ruler.court.decrees, is_over); });
    }
    if (rules.dilemma_every == 0 ||
        game.turn() < std::max(rules.first_dilemma, game[player].court.next_dilemma))
        return;
    const int spread = rules.dilemma_every / 3;
    const int wait =
        raise_dilemma(game, player, DilemmaCause::any_turn)
            ? rules.dilemma_every + game.dice("court", player.value).between(-spread, spread)
            : 1 + spread;
    game.change(player, [&](Player& ruler) { ruler.court.next_dilemma = game.turn() + wait; });
}

}  // namespace hexmarch
