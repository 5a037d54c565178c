#include "editor/sandbox/layers.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QToolButton>

#include "core/base/text.h"
#include "core/sim/map/camps.h"
#include "editor/kit/figure_tree.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// These two buttons are numbered after those of the layers.
constexpr int no_layer = enum_values<InfluenceLayer>.size();
constexpr int camps_layer = no_layer + 1;

}  // namespace

LayersPanel::LayersPanel(Workspace& workspace)
    : Panel(workspace),
      viewer_(new PlayerBox("viewer")),
      layers_(new QButtonGroup(this)),
      fog_(new QCheckBox(tr("Its fog"))),
      follow_(new QCheckBox(tr("Follow"))),
      sources_(new FigureTree("sources")) {
    refreshOn(&Selection::tilesChanged);
    connect(&workspace.viewOptions(), &ViewOptions::changed, this, &LayersPanel::invalidate);
    viewer_->setToolTip(tr("Whose layers and fog to show"));
    fog_->setObjectName("fog");
    fog_->setToolTip(tr("Show only what this player knows"));
    follow_->setObjectName("follow");
    follow_->setToolTip(tr("Move the camera when the next order is out of view"));
    sources_->setRootIsDecorated(false);
    sources_->setMinimumHeight(2 * fontMetrics().height());

    auto* whose = new QHBoxLayout;
    whose->addWidget(viewer_, 1);
    whose->addWidget(fog_);
    column()->setSpacing(4);
    column()->addLayout(whose);
    column()->addLayout(makeLayerButtons());
    column()->addWidget(sources_, 1);

    connect(viewer_, &PlayerBox::picked, this, &LayersPanel::adjustLens);
    connect(layers_, &QButtonGroup::idClicked, this, &LayersPanel::adjustLens);
    connect(fog_, &QCheckBox::clicked, this, &LayersPanel::adjustLens);
    connect(follow_, &QCheckBox::clicked, this, &LayersPanel::adjustLens);
    connect(sources_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* line) {
        if (!line->parent()) return;
        const auto row = static_cast<std::size_t>(line->parent()->indexOfChild(line));
        this->workspace().lookAt(source_tiles_[row]);
    });
}

QLayout* LayersPanel::makeLayerButtons() {
    constexpr int columns = 4;
    auto* row = new QGridLayout;
    row->setSpacing(2);
    const auto add = [&](std::string_view key, int id) {
        QToolButton* button = makeButton("layer_" + qs(key), {}, titled(key));
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setCheckable(true);
        button->setProperty("framed", true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layers_->addButton(button, id);
        row->addWidget(button, row->count() / columns, row->count() % columns);
    };
    add("none", no_layer);
    for (const InfluenceLayer layer : enum_values<InfluenceLayer>)
        add(key_of(layer), static_cast<int>(layer));
    add("camps", camps_layer);
    row->addWidget(follow_, 1, columns - 1);
    for (int column = 0; column < columns; ++column) row->setColumnStretch(column, 1);
    return row;
}

void LayersPanel::refresh() {
    if (!workspace().run()) return;
    const Lens& lens = workspace().viewOptions().lens();
    viewer_->display(state(), lens.player,
                     {.barbarians = true, .nobody = tr("Whoever moves next")});
    const int other = lens.camps ? camps_layer : no_layer;
    layers_->button(lens.layer ? static_cast<int>(*lens.layer) : other)->setChecked(true);
    fog_->setChecked(lens.fog);
    follow_->setChecked(lens.follow);
    lens.camps ? showCampSites() : showSources();
}

void LayersPanel::showCampSites() {
    const Game& game = workspace().game();
    const Tile tile = workspace().selection().tile();
    Figure place{.label =
                     tr("Camps may appear on the violet tiles. Click another to see why not.")};
    source_tiles_.clear();
    if (state().map.exists(tile)) {
        for (const CampObjection& objection : camp_objections(game, tile)) {
            place.rows.push_back({sentence(objection.text)});
            source_tiles_.push_back(objection.cause);
        }
        place.label = (place.rows.empty() ? tr("A camp may appear at %1") : tr("No camp at %1"))
                          .arg(qs(state().grid().label(tile)));
        place.open = place.strong = true;
    }
    sources_->display(
        {place,
         {tr("Tiles that are open to one"), QString::number(camp_sites(game).size())},
         {tr("Camps, of those that the unseen land calls for"),
          tr("%1 of %2").arg(state().camps.size()).arg(camp_target(game))},
         {tr("Chance of a new one this turn"), QString("%1%").arg(new_camp_chance(game))}});
}

void LayersPanel::showSources() {
    const std::optional<InfluenceLayer> layer = workspace().viewOptions().lens().layer;
    const Tile tile = workspace().selection().tile();
    if (!layer) return sources_->display({{tr("Pick a layer to see it as a heat map.")}});
    if (!tile) return sources_->display({{tr("Click a tile for its sources.")}});

    const PlayerView view = workspace().lensView();
    Figure total{
        .label = tr("%1 at %2").arg(titled(key_of(*layer)), qs(state().grid().label(tile))),
        .open = true,
        .strong = true};
    int sum = 0;
    source_tiles_.clear();
    for (const auto& [label, at, amount] : influence_sources(view, *layer, tile)) {
        total.rows.push_back(
            {sentence(label) + ' ' + qs(state().grid().label(at)), QString::number(amount)});
        source_tiles_.push_back(at);
        sum += amount;
    }
    total.value = QString::number(sum);
    sources_->display({total});
}

void LayersPanel::adjustLens() {
    const int button = layers_->checkedId();
    Lens lens{.player = viewer_->player(),
              .fog = fog_->isChecked(),
              .follow = follow_->isChecked(),
              .camps = button == camps_layer,
              .flows = workspace().viewOptions().lens().flows};
    if (button < no_layer) lens.layer = static_cast<InfluenceLayer>(button);
    workspace().viewOptions().setLens(lens);
}

}  // namespace hexmarch
