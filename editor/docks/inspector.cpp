#include "editor/docks/inspector.h"

#include <QBoxLayout>

#include "core/view/breakdowns.h"
#include "editor/kit/figure_tree.h"
#include "editor/kit/look.h"
#include "editor/kit/player_box.h"
#include "editor/kit/pyramid.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

Figure section(const QString& title, const Figures& figures, QColor color = {}) {
    Figure all{.label = title, .open = true, .strong = true, .color = color};
    for (const Breakdown& figure : figures) all.rows.push_back(figureOf(figure));
    return all;
}

}  // namespace

InspectorPanel::InspectorPanel(Workspace& workspace)
    : Panel(workspace),
      player_(new PlayerBox("inspected")),
      pyramid_(new AgePyramid),
      figures_(new FigureTree("figures")) {
    refreshOn(&Selection::tilesChanged);
    refreshOn(&Selection::playerChanged);
    column()->addWidget(
        makeLabel(tr("The selected tile and player. Open a figure for its sources."), Tone::dim));
    column()->addWidget(player_);
    column()->addWidget(pyramid_);
    column()->addWidget(figures_, 1);
    connect(player_, &PlayerBox::picked, &workspace.selection(), &Selection::selectPlayer);
}

void InspectorPanel::refresh() {
    const Game& game = workspace().game();
    std::vector<Figure> sections;
    const auto addPiece = [&](const auto& piece, const Figures& figures) {
        sections.push_back(section(nameOf(state(), piece), figures, colorOf(state(), piece.owner)));
    };
    if (const Tile tile = workspace().selection().tile(); state().map.exists(tile)) {
        for (const Unit& unit : unitsOn(state(), tile)) addPiece(unit, figures_of(game, unit.id));
        if (const City* city = cityOn(state(), tile))
            addPiece(*city, whole_figures_of(game, city->id));
        sections.push_back(
            section(tr("Tile %1").arg(qs(state().grid().label(tile))), figures_of(game, tile)));
    }
    const City* city =
        state().rules->people.enabled ? cityOn(state(), workspace().selection().tile()) : nullptr;
    if (city) pyramid_->display(nameOf(state(), *city), demography(game, city->id));
    pyramid_->setVisible(city != nullptr);

    const PlayerId player = workspace().selection().player();
    if (player) {
        sections.push_back(
            section(nameOf(state(), player), figures_of(game, player), colorOf(state(), player)));
    }
    player_->display(state(), player, {});
    player_->setVisible(static_cast<bool>(player));
    figures_->display(sections);
}

}  // namespace hexmarch
