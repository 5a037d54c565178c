#include "editor/shell/map_link.h"

#include "core/base/text.h"
#include "editor/document/run.h"
#include "editor/document/text.h"
#include "editor/document/workspace.h"
#include "editor/scene/map_view.h"
#include "editor/tools/toolbox.h"

namespace hexmarch {
namespace {

std::optional<HeatMap> atlasMap(const Workspace& workspace) {
    if (!workspace.atlas()) return {};
    Result<LayerValues> layer =
        atlas_layer(workspace.game(), *workspace.atlas(), workspace.player());
    if (!layer) return {};
    return HeatMap{qs(layer->title), std::move(layer->values)};
}

std::optional<HeatMap> heatMap(const Workspace& workspace) {
    const std::optional<InfluenceLayer> layer = workspace.lens().layer;
    if (!workspace.run() || !layer) return atlasMap(workspace);
    const PlayerView view = workspace.lensView();
    return HeatMap{qs(humanize(key_of(*layer))) + ": " + nameOf(workspace.state(), view.player()),
                   influence_map(view, *layer)};
}

void showOverlays(MapView& map, const Workspace& workspace) {
    map.setFog(workspace.fog());
    map.setHeatMap(heatMap(workspace));
    const Run* run = workspace.run();
    if (!run || !run->upcoming() || run->upcoming()->path.empty()) return map.setArrows({});
    const auto& [decision, path, strike] = *run->upcoming();
    map.setArrows({{path, strike, qs(humanize(decision.choice().goal))}});
}

void showPreview(MapView& map, const Workspace& workspace, const Preview& preview) {
    if (const PlayerId viewer = workspace.viewer(); viewer && preview.state) {
        const Game game(*preview.state);
        map.setState(known_state(game, viewer));
        map.setFog(fog_of({game, viewer}));
    } else {
        map.setState(preview.state ? *preview.state : workspace.visibleState());
        if (viewer) map.setFog(workspace.fog());
    }
    const std::vector<Tile> none;
    const bool region = preview.selection.size() > 1;
    map.setCursorTiles(preview.cursor, preview.refused);
    map.setSelectedTile(region ? Tile() : workspace.tile());
    map.setHighlight(Highlight::selection, region ? preview.selection : none);
    map.setHighlight(Highlight::reach, preview.extent.empty() ? preview.explored : preview.extent);
    map.setHighlight(Highlight::removal, preview.doomed);
    map.setHighlight(Highlight::offer, preview.centre ? std::vector{preview.centre} : none);
}

Pointer pointerOf(const MapPointer& at) {
    return {.tile = at.tile,
            .shift = at.modifiers.testFlag(Qt::ShiftModifier),
            .control = at.modifiers.testFlag(Qt::ControlModifier)};
}

/// The tile that the camera should keep in view, if any.
Tile tileToFollow(const Workspace& workspace) {
    const Run* run = workspace.run();
    if (!run || run->busy() || !workspace.lens().follow || !run->upcoming()) return {};
    return run->upcoming()->path.empty() ? Tile() : run->upcoming()->path.front();
}

}  // namespace

void linkMap(MapView& map, Workspace& workspace, Toolbox& toolbox) {
    const auto pass = [&](auto signal, void (Toolbox::*handle)(const Pointer&)) {
        QObject::connect(&map, signal, &toolbox, [&, handle](const MapPointer& at) {
            if (workspace.mode() == Mode::play) return;
            Pointer pointer = pointerOf(at);
            // Other tools would work out the same preview again at every side and corner.
            if (toolbox.tool().on_edges)
                std::tie(pointer.side, pointer.corner) = std::pair(at.side, at.corner);
            (toolbox.*handle)(pointer);
        });
    };
    pass(&MapView::hovered, &Toolbox::hover);
    pass(&MapView::pressed, &Toolbox::press);
    pass(&MapView::dragged, &Toolbox::drag);
    pass(&MapView::released, &Toolbox::release);
    pass(&MapView::rightClicked, &Toolbox::sample);

    // The toolbox previews again after every change of the state or the selection.
    QObject::connect(&toolbox, &Toolbox::previewed, &map, [&](const Preview& preview) {
        if (workspace.mode() != Mode::play) showPreview(map, workspace, preview);
    });
    QObject::connect(&workspace, &Workspace::changed, &map, [&, followed = Tile()]() mutable {
        if (workspace.mode() == Mode::play) return;
        showOverlays(map, workspace);
        // Only for a new order: a change of layer must not undo the user's panning.
        const Tile next = tileToFollow(workspace);
        if (std::exchange(followed, next) != next && next) map.bringIntoView(next);
    });
    // Two of the atlas's layers are of the selected player.
    QObject::connect(&workspace, &Workspace::selectionChanged, &map, [&] {
        if (workspace.atlas()) map.setHeatMap(heatMap(workspace));
    });
    QObject::connect(&workspace, &Workspace::changed, &map, [&, told = SIZE_MAX]() mutable {
        const Run* run = workspace.run();
        const std::size_t from = std::exchange(told, run ? run->events().size() : SIZE_MAX);
        if (run && from < told) map.playEvents(std::span(run->events()).subspan(from));
    });
    QObject::connect(&workspace, &Workspace::jumped, &map, &MapView::centreOn);
    QObject::connect(&workspace.document(), &Document::replaced, &map, &MapView::showWholeMap);
}

}  // namespace hexmarch
