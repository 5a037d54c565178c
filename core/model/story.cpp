#include "core/model/story.h"

#include <set>

#include "core/model/story_walk.h"

namespace hexmarch {

bool is_revealed(const Story& story, const Objective& objective) {
    if (objective.waits) return false;
    if (!objective.after) return true;
    const Objective* first = story.objectives.find(objective.after);
    return first && first->status == ObjectiveStatus::achieved;
}

std::vector<Tile> tiles_of(const Story& story, const std::vector<Tile>& tiles, AreaId named_area) {
    std::vector<Tile> all = tiles;
    if (const NamedArea* area = story.areas.find(named_area)) {
        std::ranges::copy_if(area->tiles, std::back_inserter(all),
                             [&](Tile tile) { return std::ranges::count(tiles, tile) == 0; });
    }
    return all;
}

const OpenChoice* oldest_choice(const Story& story, PlayerId player) {
    const auto oldest = std::ranges::find_if(
        story.choices, [&](const OpenChoice& open) { return open.choice.player == player; });
    return oldest == story.choices.end() ? nullptr : &*oldest;
}

std::vector<std::string> variable_names(const Story& story) {
    std::set<std::string> names;
    for (const auto& [name, value] : story.variables) names.insert(name);
    for_each_part(story,
                  Overloaded{[&](const action::SetVariable& set) { names.insert(set.name); },
                             [&](const action::AddToVariable& add) { names.insert(add.name); }});
    names.erase("");
    return {names.begin(), names.end()};
}

}  // namespace hexmarch
