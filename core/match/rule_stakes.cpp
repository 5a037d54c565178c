#include "core/match/rule_stakes.h"

#include "core/sim/story/victory.h"
#include "core/text/calendar_words.h"

namespace hexmarch {

std::vector<Stake> rule_stakes(const GameState& state) {
    const VictoryRules& on = state.rules->victory;
    std::vector<std::string> feats;
    if (on.capitals) feats.emplace_back("hold every first capital");
    for (const Building& project : state.rules->buildings) {
        if (project.wins && is_enabled(on, *project.wins))
            feats.push_back("build the " + project.name);
    }
    if (on.score) {
        feats.push_back("have the highest score on " +
                        turn_words(state.header.calendar, on.turn_limit));
    }
    const std::string wiped_out = "You lose if you have no city and no unit left";
    if (feats.empty()) return {{StakeKind::lose, wiped_out}};
    if (feats.size() > 1) feats.back().insert(0, "or ");
    return {{StakeKind::win, fmt::format("You win if you {}", fmt::join(feats, ", "))},
            {StakeKind::lose, wiped_out + ", or if a rival wins first"}};
}

}  // namespace hexmarch
