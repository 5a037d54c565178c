#include "editor/workspace/shared_content.h"

#include "core/view/atlas.h"
#include "editor/kit/text.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

VisibleGame previewedGame(const Workspace& workspace, const Preview& preview) {
    if (!preview.state) return workspace.visible();
    const PlayerId viewer = workspace.viewOptions().viewer();
    if (viewer && workspace.mode() == Mode::design) {
        return VisibleGame::seenBy(Game(*preview.state), viewer);
    }
    return {preview.state, workspace.visible().fog};
}

}  // namespace

MapContent sharedContent(const Workspace& workspace, const Preview& preview) {
    const VisibleGame game = previewedGame(workspace, preview);
    MapContent content{
        .state = game.state, .fog = game.fog, .cursor = preview.cursor, .refused = preview.refused};
    if (preview.selection.size() > 1) {
        content.highlights[Highlight::selection] = preview.selection;
    } else {
        content.selected_tile = workspace.selection().tile();
    }
    content.highlights[Highlight::reach] =
        preview.extent.empty() ? preview.explored : preview.extent;
    content.highlights[Highlight::removal] = preview.doomed;
    if (preview.centre) content.highlights[Highlight::offer] = {preview.centre};
    return content;
}

std::shared_ptr<const HeatMap> atlasHeatMap(const Workspace& workspace) {
    const std::optional<AtlasLayer> chosen = workspace.viewOptions().atlas();
    if (!chosen) return {};
    Result<LayerValues> layer =
        atlas_layer(workspace.game(), *chosen, workspace.selection().player());
    if (!layer) return {};
    return sharedPart(HeatMap{qs(layer->title), std::move(layer->values)});
}

}  // namespace hexmarch
