#include "core/sim/story/choice.h"

#include "core/sim/story/story_actions.h"
#include "core/sim/story/story_conditions.h"

namespace hexmarch {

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
    const action::Choice choice = open->choice;
    game.change_story([&](Story& story) {
        story.choices.erase(story.choices.begin() + (open - story.choices.data()));
    });
    if (!option) return;
    const ChoiceOption& taken = choice.options[static_cast<std::size_t>(*option)];
    game.report({.kind = EventKind::choice,
                 .detail = EventDetail::answered,
                 .player = player,
                 .amount = *option,
                 .quote = taken.text,
                 .title = choice.title});
    perform(game, taken.then, outcome);
}

}  // namespace hexmarch
