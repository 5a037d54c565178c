#include "editor/design/dialogs/world_form.h"

#include <numbers>

#include <QCheckBox>
#include <QFormLayout>
#include <QRandomGenerator>

#include "editor/design/dialogs/height_map_picker.h"
#include "editor/kit/speeds.h"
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
      teams_(rangeBox("teams", {1, max_players}, 1)),
      city_states_(rangeBox("city_states", {-1, max_players}, -1)),
      era_(eraBox(*rules)),
      speed_(new QComboBox),
      height_map_(new HeightMapPicker) {
    wrap_->setObjectName("wrap");
    age_->setToolTip(tr("0 is young and steep; 100 is worn down, with few mountains."));
    players_->setSpecialValueText(tr("None: terrain only"));
    teams_->setSpecialValueText(tr("None: each for itself"));
    city_states_->setSpecialValueText(tr("One for two players"));
    speed_->setObjectName("speed");
    speed_->setToolTip(tr("Scales costs and durations, and the turn limit."));
    auto* rows = new QFormLayout(this);
    rows->setContentsMargins({});
    const std::initializer_list<std::pair<QString, QWidget*>> controls{
        {tr("Ruleset"), rules_},
        {tr("Shape"), shape_},
        {tr("Width"), width_},
        {tr("Height"), height_},
        {tr("Hexes"), layout_},
        {tr("Wrap"), wrap_},
        {tr("Land"), land_},
        {tr("Age"), age_},
        {tr("Rainfall"), rainfall_},
        {tr("Temperature"), warmth_},
        {tr("Players"), players_},
        {tr("Teams"), teams_},
        {tr("City-states"), city_states_},
        {tr("Era"), era_},
        {tr("Speed"), speed_},
        {tr("First seed"), seed_}};
    for (const auto& [label, control] : controls) rows->addRow(label, control);
    rows->addRow(height_map_);
    followShape();
    followRules();

    connect(rules_, &RulesetField::changed, this, [this] {
        followRules();
        emit changed();
    });
    connect(shape_, &QComboBox::currentIndexChanged, this, &WorldForm::followShape);
    connect(layout_, &QComboBox::currentIndexChanged, this, &WorldForm::followHeightMap);
    connect(players_, &QSpinBox::valueChanged, this, &WorldForm::followPlayers);
    connect(height_map_, &HeightMapPicker::replaced, this, &WorldForm::followHeightMap);
    connect(height_map_, &HeightMapPicker::seaLevelChanged, this, &WorldForm::changed);
    connect(wrap_, &QCheckBox::toggled, this, &WorldForm::changed);
    for (QSpinBox* box : findChildren<QSpinBox*>()) onNewValue(box, this, &WorldForm::changed);
    for (QComboBox* box : {shape_, era_, speed_}) {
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
    BuildOptions options{.players = players_->value(), .era = chosenEra(*era_)};
    if (city_states_->isEnabled() && city_states_->value() >= 0)
        options.city_states = city_states_->value();
    if (teams_->isEnabled() && teams_->value() > 1) options.teams = teams_->value();
    options.speed = speed_->currentData().toString().toStdString();
    return options;
}

void WorldForm::advanceSeed(int by) {
    seed_->setValue(seed_->value() > INT_MAX - by ? 0 : seed_->value() + by);
}

void WorldForm::followRules() {
    const Ruleset& chosen = *rules();
    listEras(*era_, chosen);
    const QSignalBlocker quiet(speed_);
    speed_->clear();
    for (const Choice& speed : speedChoices(chosen.pace))
        speed_->addItem(speed.name, qs(speed.key));
    speed_->setCurrentIndex(speed_->findData(qs(chosen.pace.speed)));
    speed_->setEnabled(speed_->count() > 0);
    followPlayers();
}

void WorldForm::followPlayers() {
    const int players = players_->value();
    era_->setEnabled(players > 0);
    teams_->setEnabled(players > 2);
    teams_->setMaximum(std::max(1, players));
    city_states_->setEnabled(players > 0 && rules()->city_states.size() > 0);
    city_states_->setMaximum(max_players - players);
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
