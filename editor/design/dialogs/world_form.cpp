#include "editor/design/dialogs/world_form.h"

#include <numbers>

#include <QCheckBox>
#include <QFormLayout>
#include <QRandomGenerator>

#include "editor/design/dialogs/height_map_picker.h"
#include "editor/kit/world_widgets.h"
#include "editor/packs/ruleset_field.h"

namespace hexmarch {

using namespace worldgen;

WorldForm::WorldForm(const RulesetPtr& rules)
    : rules_(new RulesetField(rules)),
      seed_(rangeBox("seed", {0, INT_MAX}, QRandomGenerator::global()->bounded(100'000))),
      shape_(enumBox<Shape>("shape")),
      width_(rangeBox("width", side_range, Settings().width, tr(" tiles"))),
      height_(rangeBox("height", side_range, Settings().height, tr(" tiles"))),
      layout_(layoutBox()),
      wrap_(new QCheckBox(tr("East joins west"))),
      land_(rangeBox("land", land_range, 0, "%")),
      age_(rangeBox("age", age_range, Settings().age)),
      rainfall_(rangeBox("rainfall", rainfall_range, Settings().rainfall, tr("% of usual"))),
      warmth_(rangeBox("temperature", warmth_range, Settings().warmth, tr(" °C from usual"))),
      players_(rangeBox("players", {0, max_players}, BuildOptions().players)),
      era_(eraBox(*rules)),
      height_map_(new HeightMapPicker) {
    wrap_->setObjectName("wrap");
    age_->setToolTip(tr("0 is young and steep; 100 is worn down, with few mountains."));
    players_->setSpecialValueText(tr("None: terrain only"));
    auto* rows = new QFormLayout(this);
    rows->setContentsMargins({});
    const std::initializer_list<std::pair<QString, QWidget*>> controls{
        {tr("Ruleset"), rules_},      {tr("Shape"), shape_},     {tr("Width"), width_},
        {tr("Height"), height_},      {tr("Hexes"), layout_},    {tr("Wrap"), wrap_},
        {tr("Land"), land_},          {tr("Age"), age_},         {tr("Rainfall"), rainfall_},
        {tr("Temperature"), warmth_}, {tr("Players"), players_}, {tr("Era"), era_},
        {tr("First seed"), seed_}};
    for (const auto& [label, control] : controls) rows->addRow(label, control);
    rows->addRow(height_map_);
    followShape();

    connect(rules_, &RulesetField::changed, this, [this] {
        listEras(*era_, *rules_->rules());
        emit changed();
    });
    connect(shape_, &QComboBox::currentIndexChanged, this, &WorldForm::followShape);
    connect(layout_, &QComboBox::currentIndexChanged, this, &WorldForm::followHeightMap);
    connect(players_, &QSpinBox::valueChanged, era_, [this](int n) { era_->setEnabled(n > 0); });
    connect(height_map_, &HeightMapPicker::replaced, this, &WorldForm::followHeightMap);
    connect(height_map_, &HeightMapPicker::seaLevelChanged, this, &WorldForm::changed);
    connect(wrap_, &QCheckBox::toggled, this, &WorldForm::changed);
    for (QSpinBox* box : findChildren<QSpinBox*>()) onNewValue(box, this, &WorldForm::changed);
    for (QComboBox* box : {shape_, era_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &WorldForm::changed);
    }
}

const RulesetPtr& WorldForm::rules() const {
    return rules_->rules();
}

Settings WorldForm::settings() const {
    Settings settings{.seed = seed_->value(),
                      .width = width_->value(),
                      .height = height_->value(),
                      .layout = static_cast<Layout>(layout_->currentIndex()),
                      .shape = enum_values<Shape>[shape_->currentIndex()],
                      .wrap = wrap_->isChecked(),
                      .land = land_->value(),
                      .age = age_->value(),
                      .rainfall = rainfall_->value(),
                      .warmth = warmth_->value(),
                      .height_map = height_map_->brightness()};
    if (settings.height_map) settings.sea_level = height_map_->seaLevel();
    return settings;
}

BuildOptions WorldForm::options() const {
    return {.players = players_->value(), .era = chosenEra(*era_)};
}

void WorldForm::advanceSeed(int by) {
    seed_->setValue(seed_->value() > INT_MAX - by ? 0 : seed_->value() + by);
}

void WorldForm::followShape() {
    const ShapeTraits& usual = traits_of(settings().shape);
    land_->setValue(usual.land);
    wrap_->setChecked(usual.wrap);
}

void WorldForm::followHeightMap() {
    const Raster* picture = height_map_->brightness().get();
    land_->setEnabled(!picture);
    if (picture) {
        // Rows of pointy hexes lie closer than their columns, and those of flat ones further apart.
        const Layout layout = settings().layout;
        const bool pointy = layout == Layout::odd_r || layout == Layout::even_r;
        const double row_pitch = pointy ? std::numbers::sqrt3 / 2 : 2 / std::numbers::sqrt3;
        height_->setValue(qRound(width_->value() / row_pitch * picture->height / picture->width));
    }
    emit changed();
}

}  // namespace hexmarch
