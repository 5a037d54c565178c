#include "core/text/title_page.h"

#include "core/model/naming.h"
#include "core/text/calendar_words.h"
#include "core/text/story_words.h"

namespace hexmarch {

Icon picture_of(const GameState& state, PictureId id) {
    const StoryPicture* picture = id ? state.story.pictures.find(id) : nullptr;
    return picture ? picture->art : Icon();
}

bool has_front(const GameState& state) {
    const ScenarioFront& front = state.story.front;
    return !front.author.empty() || front.picture || !front.sides.empty();
}

TitlePage title_page(const GameState& state) {
    const ScenarioFront& front = state.story.front;
    TitlePage page{.title = state.header.name,
                   .author = front.author,
                   .date = date_of(state.header.calendar, state.header.turn),
                   .description = state.header.description,
                   .picture = picture_of(state, front.picture)};
    for (const PlayableSide& side : front.sides) {
        if (!state.players.has(side.player) || side.player == barbarians) continue;
        page.sides.push_back(
            {.player = side.player,
             .name = name_of(state, side.player),
             .briefing = with_values(state.story, side.briefing),
             .picture = picture_of(state, side.picture),
             .difficulty = side.difficulty ? name_of(state, side.difficulty) : ""});
    }
    return page;
}

}  // namespace hexmarch
