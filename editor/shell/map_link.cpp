#include "editor/shell/map_link.h"

#include "core/base/text.h"
#include "core/sandbox/diffusion_study.h"
#include "core/sim/map/camps.h"
#include "core/view/known_state.h"
#include "editor/design/tools/toolbox.h"
#include "editor/document/run.h"
#include "editor/document/workspace.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"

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
    return HeatMap{titled(key_of(*layer)) + ": " + nameOf(workspace.state(), view.player()),
                   influence_map(view, *layer)};
}

/// The capital of the team's first member that has one, else where one of its units is.
Tile seatOf(const Game& game, TeamId team) {
    Tile camped;
    for (const PlayerId member : game.state().members(team)) {
        const Holdings& held = game.holdings(member);
        if (held.capital) return game[held.capital].at;
        if (!held.units.empty()) camped = game[held.units.front()].at;
    }
    return camped;
}

/// Only links that lead to `reader` are labelled with their number; labelling all would clutter the
/// map.
std::vector<Link> diffusionLinks(const Game& game, PlayerId reader) {
    constexpr std::size_t most_links = 60;
    constexpr double thickest = 8000;
    std::vector<Link> links;
    for (const Intake& intake : diffusion_intakes(game)) {
        for (const auto& [giver, bonus, science] : intake.shares) {
            const QString points = '+' + QString::number((bonus.count + 50) / 100) + '%';
            links.push_back({seatOf(game, giver), seatOf(game, intake.team),
                             colorOf(game.state(), giver),
                             intake.team == game.team_of(reader) ? points : QString(),
                             std::min(1.0, static_cast<double>(bonus.count) / thickest)});
        }
    }
    std::ranges::stable_sort(
        links, {}, [](const Link& link) { return std::pair(!link.label.isEmpty(), link.weight); });
    if (links.size() > most_links) links.erase(links.begin(), links.end() - most_links);
    return links;
}

void showOverlays(MapView& map, const Workspace& workspace) {
    map.setFog(workspace.fog());
    map.setHeatMap(heatMap(workspace));
    const Run* run = workspace.run();
    const Lens lens = run ? workspace.lens() : Lens();
    map.setHighlight(Highlight::area, lens.camps ? camp_sites(run->game()) : std::vector<Tile>());
    map.setLinks(lens.flows ? diffusionLinks(run->game(), workspace.player())
                            : std::vector<Link>());
    if (!run || !run->upcoming() || run->upcoming()->path.empty()) return map.setArrows({});
    const auto& [decision, path, strike] = *run->upcoming();
    map.setArrows({{path, strike, titled(decision.choice().goal)}});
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

Emphasis emphasisFor(const Tool& tool) {
    static const QHash<QString, Emphasis> by_key{
        {"resource", Emphasis::resources}, {"improvement", Emphasis::improvements},
        {"road", Emphasis::roads},         {"city", Emphasis::pieces},
        {"unit", Emphasis::pieces},        {"camp", Emphasis::pieces},
        {"label", Emphasis::labels}};
    return by_key.value(tool.key, Emphasis::none);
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
            // Pass the side and corner only to tools that use them. Others would recompute the same
            // preview whenever they change.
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

    QObject::connect(&toolbox, &Toolbox::toolChanged, &map,
                     [&] { map.setEmphasis(emphasisFor(toolbox.tool())); });
    // The toolbox previews again after every change of the state or the selection.
    QObject::connect(&toolbox, &Toolbox::previewed, &map, [&](const Preview& preview) {
        if (workspace.mode() != Mode::play) showPreview(map, workspace, preview);
    });
    QObject::connect(&workspace, &Workspace::changed, &map, [&, followed = Tile()]() mutable {
        if (workspace.mode() == Mode::play) return map.setLinks({});
        showOverlays(map, workspace);
        // Move the camera only for a new order, so that changing the layer does not undo the user's
        // panning.
        const Tile next = tileToFollow(workspace);
        if (std::exchange(followed, next) != next && next) map.bringIntoView(next);
    });
    // Two atlas layers and the numbers on the links depend on the selected player.
    QObject::connect(&workspace, &Workspace::selectionChanged, &map, [&] {
        if (workspace.mode() != Mode::play && (workspace.atlas() || workspace.lens().flows))
            showOverlays(map, workspace);
    });
    QObject::connect(&workspace, &Workspace::stepped, &map,
                     [&map](const Events& events) { map.playEvents(events); });
    QObject::connect(&workspace, &Workspace::jumped, &map, &MapView::centreOn);
    QObject::connect(&workspace, &Workspace::gameSwapped, &map, &MapView::showWholeMap);
}

}  // namespace hexmarch
