#include "core/text/ending_words.h"

#include "core/text/calendar_words.h"

namespace hexmarch {

std::string rule_victory_words(const GameState& state) {
    const VictoryRules& on = state.rules->victory;
    std::vector<std::string> feats;
    if (on.capitals) {
        feats.emplace_back(on.capitulation ? "hold every first capital (a vassal's counts)"
                                           : "hold every first capital");
    }
    for (const Building& project : state.rules->buildings) {
        if ((on.science && project.wins == Victory::science) ||
            (on.culture && project.wins == Victory::culture)) {
            feats.push_back("build the " + project.name);
        }
    }
    if (on.score) {
        feats.push_back("have the highest score on " +
                        turn_words(state.header.calendar, on.turn_limit));
    }
    if (feats.empty()) return {};
    if (feats.size() > 1) feats.back().insert(0, "or ");
    return fmt::format("You win if you {}", fmt::join(feats, ", "));
}

std::string rule_defeat_words(const GameState& state) {
    return fmt::format("You lose if you have no city and no unit left{}",
                       rule_victory_words(state).empty() ? "" : ", or if a rival wins first");
}

}  // namespace hexmarch
