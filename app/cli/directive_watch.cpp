#include "app/cli/directive_watch.h"

#include "app/cli/readable.h"
#include "core/text/operation_words.h"
#include "core/text/story_words.h"
#include "core/text/words.h"

namespace hexmarch::cli {

void DirectiveWatch::note(const GameState& state, PlayerId player, int turn) {
    for (const Operation& operation : state.players[player].memory.operations) {
        if (operation.setback == Setback::none || operation.setback == Setback::achieved) continue;
        if (!state.story.directives.find(operation.directive)) continue;
        const std::pair key(operation.directive, operation.setback);
        found_.try_emplace(key, Turns{turn, turn}).first->second.last = turn;
    }
}

Value::List DirectiveWatch::json(const GameState& state) const {
    Value::List list;
    for (const auto& [key, turns] : found_) {
        const Directive& directive = state.story.directives[key.first];
        list.push_back(Value::object({{"directive", directive.id.value},
                                      {"player", state.players[directive.player].key},
                                      {"text", title_of(state, directive)},
                                      {"setback", key_of(key.second)},
                                      {"reason", setback_words(key.second)},
                                      {"first_turn", turns.first},
                                      {"last_turn", turns.last}}));
    }
    return list;
}

std::string DirectiveWatch::text(const GameState& state) const {
    std::string lines;
    for (const auto& [key, turns] : found_) {
        const Directive& directive = state.story.directives[key.first];
        lines += plain(words(state, "{} cannot obey “{}”: {}", directive.player,
                             title_of(state, directive), setback_words(key.second))) +
                 '\n';
    }
    return lines;
}

}  // namespace hexmarch::cli
