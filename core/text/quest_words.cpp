#include "core/text/quest_words.h"

namespace hexmarch {

std::string quest_words(const GameState& state, PlayerId city_state, const Quest& quest,
                        Audience audience) {
    switch (quest.kind) {
        case QuestKind::clear_camp:
            return audience.person ? words(state, "clear the barbarian camp near {}", city_state)
                                   : words(state, "clear the barbarian camp at {}", quest.at);
        case QuestKind::find_wonder: return words(state, "find {}", quest.natural_wonder);
        case QuestKind::bring_luxury: return words(state, "get a supply of {}", quest.luxury);
        case QuestKind::build_wonder: return words(state, "build {}", quest.wonder);
        case QuestKind::spread_religion:
            return words(state, "bring the state religion to {}", city_state);
        case QuestKind::build_road: break;
    }
    return words(state, "build a road from the capital to the border of {}", city_state);
}

}  // namespace hexmarch
