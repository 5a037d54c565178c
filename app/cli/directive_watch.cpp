#include "app/cli/directive_watch.h"

#include "app/cli/readable.h"
#include "core/text/operation_words.h"
#include "core/text/story_words.h"
#include "core/text/words.h"

namespace hexmarch::cli {

void DirectiveWatch::note(const GameState& state, PlayerId player, int turn) {
    for (const Operation& operation : state.players[player].memory.operations) {
        if (operation.setback == Setback::none || operation.setback == Setback::achieved) continue;
        const Directive* directive = state.story.directives.find(operation.directive);
        if (!directive) continue;
        const std::pair key(operation.directive, operation.setback);
        const Lapse first{player, title_of(state, *directive), turn};
        found_.try_emplace(key, first).first->second.last_turn = turn;
    }
}

Value::List DirectiveWatch::json(const GameState& state) const {
    Value::List list;
    for (const auto& [key, lapse] : found_) {
        list.push_back(Value::object({{"directive", key.first.value},
                                      {"player", state.players[lapse.player].key},
                                      {"text", lapse.title},
                                      {"setback", key_of(key.second)},
                                      {"reason", setback_words(key.second)},
                                      {"first_turn", lapse.first_turn},
                                      {"last_turn", lapse.last_turn}}));
    }
    return list;
}

std::string DirectiveWatch::text(const GameState& state) const {
    std::string lines;
    for (const auto& [key, lapse] : found_) {
        lines += plain(words(state, "{} cannot obey “{}”: {}", lapse.player, lapse.title,
                             setback_words(key.second))) +
                 '\n';
    }
    return lines;
}

}  // namespace hexmarch::cli
