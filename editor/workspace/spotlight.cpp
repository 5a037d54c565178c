#include "editor/workspace/spotlight.h"

#include "core/edit/shapes.h"
#include "editor/map/map_content.h"
#include "editor/workspace/map_picker.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

bool concernsTiles(const GameState& state, const Directive& directive,
                   const std::vector<Tile>& sorted) {
    const auto among = [&](const auto* piece) {
        return piece && std::ranges::binary_search(sorted, piece->at);
    };
    return among(state.camps.find(directive.camp)) ||
           std::ranges::any_of(directive.units,
                               [&](UnitId id) { return among(state.units.find(id)); });
}

void light(MapContent& content, Highlight kind, std::vector<Tile> tiles) {
    if (tiles.empty()) return;
    std::vector<Tile>& lit = content.highlights[kind];
    tiles.insert(tiles.end(), lit.begin(), lit.end());
    lit = tidied(std::move(tiles));
}

}  // namespace

Spotlight& Spotlight::of(Workspace& workspace) {
    auto* made = workspace.findChild<Spotlight*>();
    return made ? *made : *new Spotlight(workspace);
}

Spotlight::Spotlight(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {}

void Spotlight::turnTo(const StoryEntry& entry) {
    if (std::exchange(entry_, entry) == entry) return;
    MapPicker::of(workspace_).cancel();
    emit turned();
}

StoryMarks Spotlight::marks() const {
    const GameState& state = workspace_.state();
    StoryMarks marks;
    visitEntry(state.story, entry_, [&](const auto& entry) { addMarks(marks, state, entry); });
    if (entry_ != StoryEntry() || workspace_.mode() != Mode::design) return marks;
    for (const Directive& directive : state.story.directives) {
        if (concernsTiles(state, directive, workspace_.selection().tiles()))
            addMarks(marks, state, directive);
    }
    return marks;
}

void Spotlight::mark(MapContent& content) const {
    // A dialog may be previewing a map of another size.
    if (content.state && content.state->grid() != workspace_.state().grid()) return;
    StoryMarks shown = marks();
    light(content, Highlight::area, std::move(shown.asked));
    light(content, Highlight::reach, std::move(shown.acted));
    std::ranges::move(shown.rings, std::back_inserter(content.arrows));
    std::ranges::move(shown.links, std::back_inserter(content.links));
}

Tile Spotlight::place() const {
    const StoryMarks shown = marks();
    if (!shown.rings.empty()) return shown.rings.front().path.front();
    const std::vector<Tile>& area = shown.asked.empty() ? shown.acted : shown.asked;
    return area.empty() ? Tile() : area[area.size() / 2];
}

}  // namespace hexmarch
