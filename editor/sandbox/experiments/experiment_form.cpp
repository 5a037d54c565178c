#include "editor/sandbox/experiments/experiment_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QRegularExpressionValidator>

#include "core/base/json.h"
#include "core/experiments/design/plain_names.h"
#include "editor/kit/rule_search.h"
#include "editor/kit/world_widgets.h"
#include "editor/sandbox/experiments/rule_box.h"
#include "editor/sandbox/experiments/variant_editor.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

/// "0, 30, 100" or "off, treaties".
Value::List sweptValues(const QString& text) {
    const Result<Value> whole = parse_json('[' + text.toStdString() + ']', {});
    if (whole) return *whole->as<Value::List>();
    Value::List values;
    for (const QString& part : text.split(',')) {
        const std::string word = part.trimmed().toStdString();
        if (!word.empty()) values.push_back(parse_json(word, {}).value_or(Value(word)));
    }
    return values;
}

/// Describes the settings from a file that no control shows.
QString beyondTheControls(const experiments::Experiment& experiment) {
    Value rest =
        experiment.scenario ? Value::object() : encode(experiment.world, experiments::PlainNames());
    for (const char* shown : {"size", "players", "shape", "era"}) rest.erase(shown);
    rest.compose(experiment.rules);
    for (const experiments::Sweep& sweep : experiment.sweeps | std::views::drop(1))
        rest[sweep.rule] = sweep.values;
    QStringList parts;
    for (const auto& [path, value] : leavesOf(rest))
        parts << path.join('.') + " = " + qs(json_line(value));
    return parts.join(", ");
}

QLabel* joiningWord(const QString& word) {
    auto* label = new QLabel(word);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return label;
}

}  // namespace

ExperimentForm::ExperimentForm(RulesetPtr rules)
    : rules_(std::move(rules)),
      experiment_{.name = tr("Experiment").toStdString(),
                  .world = {.size = "44x28", .players = 4},
                  .seeds = {1, 200},
                  .checkpoint = 120,
                  .variants = VariantEditor::oldAndNew()},
      rows_(new QFormLayout),
      variants_(new VariantEditor(experiment_.variants)),
      sweep_rule_(new RuleBox("sweep_rule")),
      sweep_values_(new QLineEdit),
      beyond_(makeLabel({}, Tone::dim)) {
    addWorldRows();
    addGameRows();
    sweep_values_->setObjectName("sweep_values");
    sweep_values_->setPlaceholderText(tr("0, 30, 100"));
    sweep_values_->setFixedWidth(120);
    sweep_values_->setToolTip(tr("Every variant is played with each of these values."));
    beyond_->setObjectName("beyond");
    beyond_->setMaximumHeight(3 * fontMetrics().height());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(rows_);
    column->addWidget(variants_, 1);
    column->addWidget(makeLabel(tr("Sweep one rule"), Tone::heading));
    column->addLayout(sideBySide({sweep_rule_, sweep_values_}));
    column->addWidget(beyond_);

    connect(variants_, &VariantEditor::changed, this, &ExperimentForm::changed);
    for (const QLineEdit* line : std::array<QLineEdit*, 2>{sweep_rule_, sweep_values_})
        connect(line, &QLineEdit::textChanged, this, &ExperimentForm::takeSweep);
    showAll();
}

void ExperimentForm::addWorldRows() {
    name_ = new QLineEdit;
    name_->setObjectName("experiment_name");
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        experiment_.name = text.toStdString();
        emit changed();
    });
    world_ = new QComboBox;
    world_->setObjectName("world");
    world_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(world_, &QComboBox::activated, this, [this](int row) {
        experiment_.scenario = worlds_[row];
        showWorld();
        emit changed();
    });
    const auto resize = [this](int) {
        experiment_.world.size = fmt::format("{}x{}", width_->value(), height_->value());
    };
    width_ = numberBox("width", worldgen::side_range, resize);
    height_ = numberBox("height", worldgen::side_range, resize);
    players_ =
        numberBox("players", {1, max_players}, [this](int n) { experiment_.world.players = n; });
    shape_ = enumBox<worldgen::Shape>("shape");
    era_ = enumBox<Era>("era");
    era_->setToolTip(tr("The era in which the players begin"));
    for (const QComboBox* box : {shape_, era_}) {
        connect(box, &QComboBox::activated, this, [this] {
            experiment_.world.shape = enum_values<worldgen::Shape>[shape_->currentIndex()];
            experiment_.world.era = enum_values<Era>[era_->currentIndex()];
            emit changed();
        });
    }
    rows_->addRow(tr("Name"), name_);
    rows_->addRow(tr("World"), world_);
    rows_->addRow(tr("Map"), sideBySide({width_, joiningWord("×"), height_}));
    rows_->addRow(tr("Shape"), shape_);
    rows_->addRow(tr("Players"), sideBySide({players_, era_}));
}

void ExperimentForm::addGameRows() {
    first_seed_ = new QLineEdit;  // A seed can be too large for a spin box.
    first_seed_->setObjectName("first_seed");
    first_seed_->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), this));
    connect(first_seed_, &QLineEdit::textEdited, this, [this] {
        takeSeeds();
        emit changed();
    });
    seeds_ = numberBox("seeds", {1, experiments::max_seeds}, [this](int) { takeSeeds(); });
    seeds_->setToolTip(tr("Every variant plays each seed, so that luck cancels out."));
    turns_ = numberBox("turns", {0, max_turn}, [this](int turns) {
        experiment_.turns = turns;
        if (experiment_.checkpoint > turns) checkpoint_->setValue(turns / 2);
        checkpoint_->setMaximum(turns);
    });
    checkpoint_ =
        numberBox("checkpoint", {0, max_turn}, [this](int n) { experiment_.checkpoint = n; });
    checkpoint_->setPrefix(tr("after "));
    checkpoint_->setSuffix(tr(" turns"));
    checkpoint_->setToolTip(tr("When the tech gap is noted, and who leads in research"));
    rotate_ = switchBox("rotate_seats", tr("Rotate seats"), experiment_.rotate_seats);
    rotate_->setToolTip(
        tr("Plays each seed once for each player, with every civilization in every seat."));
    play_on_ =
        switchBox("ignore_victory", tr("Play on after a victory"), experiment_.ignore_victory);
    rows_->addRow(tr("Seeds"), sideBySide({seeds_, joiningWord(tr("from")), first_seed_}));
    rows_->addRow(tr("Turns"), turns_);
    rows_->addRow(tr("Checkpoint"), checkpoint_);
    rows_->addRow(sideBySide({rotate_, play_on_}));
}

QSpinBox* ExperimentForm::numberBox(const char* name, worldgen::Range range,
                                    std::function<void(int)> take) {
    QSpinBox* box = rangeBox(name, range, range.min);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, [this, take = std::move(take)](int value) {
        if (showing_) return;
        take(value);
        emit changed();
    });
    return box;
}

QCheckBox* ExperimentForm::switchBox(const char* name, const QString& caption, bool& field) {
    auto* box = new QCheckBox(caption);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this, [this, &field](bool on) {
        field = on;
        emit changed();
    });
    return box;
}

void ExperimentForm::takeSeeds() {
    const std::int64_t more = seeds_->value() - 1;
    const auto from = std::min<std::int64_t>(first_seed_->text().toLongLong(), INT64_MAX - more);
    experiment_.seeds = {from, from + more};
}

void ExperimentForm::takeSweep() {
    if (showing_) return;
    std::vector<experiments::Sweep>& sweeps = experiment_.sweeps;
    const experiments::Sweep sweep{sweep_rule_->key().toStdString(),
                                   sweptValues(sweep_values_->text())};
    if (sweeps.empty()) sweeps.emplace_back();
    sweeps.front() = sweep;
    if (sweep.rule.empty()) sweeps.erase(sweeps.begin());
    if (sweep.rule.empty() && !sweeps.empty()) showAll();  // Show the file's next sweep.
    emit changed();
}

void ExperimentForm::showWorld() {
    const std::optional<GameState>& chosen = experiment_.scenario;
    worlds_ = {std::nullopt};
    if (proposed_) worlds_.push_back(proposed_);
    if (chosen && chosen != proposed_) worlds_.push_back(chosen);
    world_->clear();
    for (const std::optional<GameState>& world : worlds_) {
        const QString name =
            world && !world->header.name.empty() ? qs(world->header.name) : tr("Untitled");
        world_->addItem(!world               ? tr("Generated worlds")
                        : world == proposed_ ? tr("Open scenario: %1").arg(name)
                                             : tr("Scenario: %1").arg(name));
        if (world == chosen) world_->setCurrentIndex(world_->count() - 1);
    }
    for (const int row : {2, 3, 4}) rows_->setRowVisible(row, !chosen);
    const RulesetPtr& rules = chosen ? chosen->rules : rules_;
    variants_->offer(rules);
    std::vector<Rule> sweepable = list_rules(*rules, *rules);
    std::erase_if(sweepable, isInList);
    sweep_rule_->offer(std::move(sweepable));
    const QString beyond = beyondTheControls(experiment_);
    beyond_->setText(tr("Also from the file: %1").arg(beyond));
    beyond_->setToolTip(plainTip(beyond));
    beyond_->setHidden(beyond.isEmpty());
}

void ExperimentForm::showAll() {
    showing_ = true;
    const experiments::WorldRecipe& world = experiment_.world;
    const worldgen::Settings settings = settings_of(world, 0).value_or(worldgen::Settings());
    name_->setText(qs(experiment_.name));
    width_->setValue(settings.width);
    height_->setValue(settings.height);
    players_->setValue(world.players);
    shape_->setCurrentIndex(static_cast<int>(world.shape));
    era_->setCurrentIndex(static_cast<int>(world.era));
    first_seed_->setText(QString::number(experiment_.seeds.from));
    seeds_->setValue(static_cast<int>(experiment_.seeds.count()));
    turns_->setValue(experiment_.turns);
    checkpoint_->setMaximum(experiment_.turns);
    checkpoint_->setValue(experiment_.checkpoint);
    rotate_->setChecked(experiment_.rotate_seats);
    play_on_->setChecked(experiment_.ignore_victory);
    variants_->list(experiments::max_variants);
    const experiments::Sweep sweep =
        experiment_.sweeps.empty() ? experiments::Sweep() : experiment_.sweeps.front();
    sweep_rule_->setText(qs(sweep.rule));
    sweep_values_->setText(qs(json_line(sweep.values)).mid(1).chopped(1));
    showWorld();
    showing_ = false;
}

void ExperimentForm::load(experiments::Experiment experiment) {
    experiment_ = std::move(experiment);
    showAll();
    emit changed();
}

void ExperimentForm::propose(const GameState& scenario, const Value& rule_changes) {
    const bool playable = scenario.players.size() > 1;
    if (!std::exchange(was_proposed_, true) || (proposed_ && experiment_.scenario == proposed_)) {
        experiment_.scenario = playable ? std::optional(scenario) : std::nullopt;
    }
    proposed_ = playable ? std::optional(scenario) : std::nullopt;
    variants_->propose(rule_changes);
    showAll();
    emit changed();
}

}  // namespace hexmarch
