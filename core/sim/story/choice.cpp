#include "core/sim/story/choice.h"

#include "core/base/text.h"
#include "core/sim/economy/gifts.h"
#include "core/sim/economy/resources.h"
#include "core/sim/map/discoveries.h"
#include "core/sim/society/dilemmas.h"
#include "core/sim/story/story_actions.h"
#include "core/sim/story/story_conditions.h"
#include "core/sim/war/occupation.h"
#include "core/text/effect_words.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

/// An option that states its effects, and that is open only while their gold can be paid.
ChoiceOption option_with(const Game& game, const std::string& text, const Effects& effects,
                         int turns, const Situation& in) {
    const Effects counted_out = with_gifts_counted(game, effects, in);
    ChoiceOption option{.text = text, .outcome = outcome_words(game.rules(), counted_out, turns)};
    int price = 0;
    for (const Effect& effect : counted_out)
        price -= effect.stat == Stat::free_gold ? effect.amount : 0;
    if (price > 0) option.when = {condition::HasGold{in.player, price}};
    return option;
}

std::vector<ChoiceOption> options_as_of_now(const Game& game, const OpenChoice& open) {
    const PlayerId player = open.choice.player;
    std::vector<ChoiceOption> options = open.choice.options;
    const auto restate = [&](std::size_t i, const Effects& effects, int turns, CityId city) {
        if (i >= options.size()) return;  // The rules were edited while it was open.
        options[i] =
            option_with(game, options[i].text, effects, turns, place_of_gifts(game, player, city));
    };
    if (open.dilemma) {
        for (std::size_t i = 0; const DilemmaOption& option : game.rules()[open.dilemma].options)
            restate(i++, option.effects, option.turns, city_in_question(game, open));
        return options;
    }
    for (std::size_t i = 0; i < open.rewards.size(); ++i) {
        if (!open.rewards[i]) continue;
        restate(i, game.rules()[open.rewards[i]].effects, 0,
                city_by_ruins(game, player, open.choice.at));
    }
    return options;
}

}  // namespace

void put_choice(Game& game, OpenChoice open) {
    open.choice.options = options_as_of_now(game, open);
    const action::Choice& choice = open.choice;
    game.report({.kind = EventKind::choice,
                 .player = choice.player,
                 .at = choice.at,
                 .title = choice.title});
    game.change_story([&](Story& story) {
        deposit(story.annals.choices, 1);
        open.number = story.annals.choices;
        story.choices.push_back(std::move(open));
    });
}

CityId city_in_question(const Game& game, const OpenChoice& open) {
    const CityId city = open.choice.at ? game.at(open.choice.at).city : CityId();
    return city && game[city].owner == open.choice.player ? city : CityId();
}

void restate_choices(Game& game) {
    for (std::size_t i = 0; i < game.state().story.choices.size(); ++i) {
        const OpenChoice& open = game.state().story.choices[i];
        if (!open.dilemma && open.rewards.empty()) continue;
        std::vector<ChoiceOption> options = options_as_of_now(game, open);
        if (options == open.choice.options) continue;
        game.change_story(
            [&](Story& story) { story.choices[i].choice.options = std::move(options); });
    }
}

bool is_option_open(const GameState& state, const OpenChoice& open, std::size_t option) {
    const ChanceKey key{mix(static_cast<std::uint64_t>(open.number), "option")};
    return all_hold(state, open.choice.options[option].when, key.at(option));
}

std::optional<int> usual_answer(const GameState& state, const OpenChoice& open) {
    Dice dice(static_cast<std::uint64_t>(state.header.seed), "answer", open.number);
    std::optional<int> drawn;
    int total = 0;
    for (std::size_t i = 0; i < open.choice.options.size(); ++i) {
        if (!is_option_open(state, open, i)) continue;
        const int weight = open.choice.options[i].weight;
        total = std::min(total + weight, max_store);
        if (!drawn || dice.below(total) < weight) drawn = static_cast<int>(i);
    }
    return drawn;
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Choose& order) {
    const OpenChoice* open = oldest_choice(game.state().story, player);
    if (!open) return refuse(RefusalCode::no_open_choice);
    const auto count = static_cast<int>(open->choice.options.size());
    if (order.option >= count) {
        return refuse(RefusalCode::no_such_option, {.amount = order.option, .limit = count});
    }
    if (!is_option_open(game.state(), *open, static_cast<std::size_t>(order.option))) {
        return refuse(RefusalCode::option_closed);
    }
    return Plan();
}

void answer_choice(Game& game, PlayerId player, std::optional<int> option, StoryOutcome& outcome) {
    const OpenChoice* open = oldest_choice(game.state().story, player);
    const OpenChoice answered = *open;
    const action::Choice& choice = answered.choice;
    game.change_story([&](Story& story) {
        story.choices.erase(story.choices.begin() + (open - story.choices.data()));
    });
    if (!option) return;
    const ChoiceOption& taken = choice.options[static_cast<std::size_t>(*option)];
    game.report({.kind = EventKind::choice,
                 .detail = EventDetail::answered,
                 .player = player,
                 .amount = *option,
                 .quote = option_words(taken.text, taken.outcome),
                 .title = choice.title});
    const auto index = static_cast<std::size_t>(*option);
    if (answered.dilemma) {
        decree(game, answered, *option);
    } else if (answered.conquest && index < enum_values<CityFate>.size()) {
        decide_fate(game, player, choice.at, enum_values<CityFate>[index]);
    } else if (index < answered.rewards.size() && answered.rewards[index]) {
        take_reward(game, player, answered.rewards[index], choice.at);
    }
    perform(game, taken.then, outcome);
}

}  // namespace hexmarch
