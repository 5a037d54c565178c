#include "editor/sandbox/sandbox_map.h"

#include "core/ai/influence.h"
#include "core/base/text.h"
#include "core/sandbox/diffusion_study.h"
#include "core/sim/map/camps.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/sandbox/plan_marks.h"
#include "editor/workspace/map_picker.h"
#include "editor/workspace/run.h"
#include "editor/workspace/shared_content.h"
#include "editor/workspace/spotlight.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

std::shared_ptr<const HeatMap> lensHeatMap(const Workspace& workspace) {
    const std::optional<InfluenceLayer> layer = workspace.viewOptions().lens().layer;
    if (!layer) return atlasHeatMap(workspace);
    const PlayerView view = workspace.lensView();
    return sharedPart(
        HeatMap{titled(key_of(*layer)) + ": " + nameOf(workspace.state(), view.player()),
                influence_map(view, *layer)});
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

/// Those of the lens's player are drawn in detail. Under its fog no others are drawn, unless
/// selected.
void markOperations(MapContent& content, const Workspace& workspace) {
    const GameState& state = workspace.state();
    const PlanLens& plans = workspace.viewOptions().plans();
    const PlayerId viewer = workspace.lensView().player();
    for (const PlayerId player : state.players.ids()) {
        const bool hidden = player != viewer && workspace.viewOptions().lens().fog;
        for (const Operation& operation : state.players[player].memory.operations) {
            if (plans.selected == OperationKey{player, operation.id}) {
                markOperation(content, state, player, operation, Prominence::selected);
            } else if (operation.is_running() && !hidden) {
                markOperation(content, state, player, operation,
                              player == viewer ? Prominence::detailed : Prominence::outline);
            }
        }
    }
}

/// The tactical line of the option that is selected, or else the orders of the one that wins.
void markDecision(MapContent& content, const Workspace& workspace, const Upcoming& next) {
    const Decision& decision = next.decision;
    const std::size_t picked = workspace.viewOptions().plans().option.value_or(decision.chosen);
    const Option& option =
        picked < decision.options.size() ? decision.options[picked] : decision.choice();
    const std::optional<TacticalLine> line = option.update ? (*option.update).line : std::nullopt;
    if (line && !line->empty()) {
        markLine(content, workspace.state().grid(), *line);
    } else if (!next.path.empty()) {
        content.arrows.push_back({next.path, next.strike, titled(decision.choice().goal)});
    }
}

/// The tile that the camera should keep in view, if any.
Tile tileToFollow(const Workspace& workspace) {
    const Run* run = workspace.run();
    if (!run || run->busy() || !workspace.viewOptions().lens().follow || !run->upcoming())
        return {};
    return run->upcoming()->path.empty() ? Tile() : run->upcoming()->path.front();
}

}  // namespace

SandboxMap::SandboxMap(Workspace& workspace, MapView& map) : workspace_(workspace), map_(map) {
    const auto follow = [this] {
        refresh();
        followNextOrder();
    };
    connect(&workspace, &Workspace::stateChanged, this, follow);
    connect(&workspace.viewOptions(), &ViewOptions::changed, this, follow);
    connect(&workspace.viewOptions(), &ViewOptions::plansChanged, this, &SandboxMap::draw);
    connect(&Spotlight::of(workspace), &Spotlight::turned, this, &SandboxMap::draw);
    connect(&MapPicker::of(workspace), &MapPicker::cursorChanged, this, &SandboxMap::draw);
    // Two atlas layers and the numbers on the links depend on the selected player.
    connect(&workspace.selection(), &Selection::playerChanged, this, [this] {
        const ViewOptions& options = workspace_.viewOptions();
        if (options.atlas() || options.lens().flows) refresh();
    });
    connect(&workspace.sandbox(), &SandboxController::stepped, this,
            [this](const Events& events) { map_.playEvents(events); });
}

void SandboxMap::setPreview(const Preview& preview) {
    preview_ = preview;
    draw();
}

void SandboxMap::refresh() {
    if (!workspace_.run()) return;
    const Game& game = workspace_.game();
    const Lens& lens = workspace_.viewOptions().lens();
    heat_ = lensHeatMap(workspace_);
    camp_sites_ = lens.camps ? camp_sites(game) : std::vector<Tile>();
    links_ =
        lens.flows ? diffusionLinks(game, workspace_.selection().player()) : std::vector<Link>();
    draw();
}

void SandboxMap::draw() {
    if (workspace_.run()) map_.showContent(content());
}

MapContent SandboxMap::content() const {
    MapContent content = sharedContent(workspace_, preview_);
    content.heat = heat_;
    content.highlights[Highlight::area] = camp_sites_;
    content.links = links_;
    const PlanLens& plans = workspace_.viewOptions().plans();
    if (plans.memory) markMemory(content, workspace_.state(), workspace_.lensView().me().memory);
    if (plans.operations) markOperations(content, workspace_);
    if (const auto& next = workspace_.run()->upcoming()) markDecision(content, workspace_, *next);
    Spotlight::of(workspace_).mark(content);
    MapPicker::of(workspace_).mark(content);
    return content;
}

void SandboxMap::followNextOrder() {
    if (workspace_.mode() == Mode::play) return;
    // Move the camera only for a new order, so that changing the layer does not undo the user's
    // panning.
    const Tile next = tileToFollow(workspace_);
    if (std::exchange(followed_, next) != next && next) map_.bringIntoView(next);
}

}  // namespace hexmarch
