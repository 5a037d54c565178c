#include "core/view/choices.h"

#include "core/model/story_walk.h"
#include "core/sim/story/choice.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

/// Options that do nothing, and are open or closed for good.
OpenChoice outline_of(const GameState& state, const OpenChoice& open) {
    OpenChoice outline{{.player = open.choice.player}};
    for (std::size_t i = 0; i < open.choice.options.size(); ++i) {
        ChoiceOption& option = outline.choice.options.emplace_back();
        if (!is_option_open(state, open, i)) option.when = {condition::Chance{0}};
    }
    return outline;
}

/// Variables and events are the designer's own, and would mean nothing to a player.
std::string needs_of(const GameState& state, PlayerId player, const ChoiceOption& option) {
    bool private_reason = false;
    for_each_part(option.when,
                  Overloaded{[&](const condition::Variable&) { private_reason = true; },
                             [&](const condition::AfterEvent&) { private_reason = true; }});
    return private_reason ? "Not open to you now"
                          : "Only if " + clause_for(state, player, option.when);
}

}  // namespace

std::vector<ChoiceLine> choices_of(const GameState& state, PlayerId player) {
    std::vector<ChoiceLine> lines;
    for (const OpenChoice& open : state.story.choices) {
        const action::Choice& choice = open.choice;
        if (choice.player != player) continue;
        ChoiceLine& line =
            lines.emplace_back(ChoiceLine{choice.title, choice.text, choice.picture, choice.at});
        for (std::size_t i = 0; i < choice.options.size(); ++i) {
            const ChoiceOption& option = choice.options[i];
            line.options.push_back(
                {option.text, is_option_open(state, open, i) ? "" : needs_of(state, player, option),
                 option.outcome});
        }
    }
    return lines;
}

Story story_known_to(const GameState& state, PlayerId player) {
    const Story& story = state.story;
    Story known;
    known.front = {.author = story.front.author, .picture = story.front.picture};
    known.front.sequel.file = story.front.sequel.file;
    std::ranges::copy_if(story.front.sides, std::back_inserter(known.front.sides),
                         [&](const PlayableSide& side) { return side.player == player; });
    for (PlayableSide& side : known.front.sides) side.briefing = with_values(story, side.briefing);
    for (const StoryPicture& picture : story.pictures) {
        if (picture.shown_to.contains(player) || picture.id == story.front.picture ||
            std::ranges::count(known.front.sides, picture.id, &PlayableSide::picture) > 0) {
            known.pictures.add({.id = picture.id, .art = picture.art});
        }
    }
    for (const OpenChoice& open : story.choices) {
        if (open.choice.player == player) known.choices.push_back(outline_of(state, open));
    }
    return known;
}

}  // namespace hexmarch
