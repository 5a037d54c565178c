#include "editor/sandbox/experiments/experiment_form.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QRegularExpressionValidator>
#include <QTabWidget>
#include <QToolButton>

#include "core/base/json.h"
#include "core/experiments/design/plain_names.h"
#include "core/rules/identity.h"
#include "editor/kit/world_widgets.h"
#include "editor/packs/ruleset_field.h"
#include "editor/sandbox/experiments/audit_part.h"
#include "editor/sandbox/experiments/choices.h"
#include "editor/sandbox/experiments/combat_part.h"
#include "editor/sandbox/experiments/entry_question.h"
#include "editor/sandbox/experiments/measures_part.h"
#include "editor/sandbox/experiments/rule_box.h"
#include "editor/sandbox/experiments/stop_part.h"
#include "editor/sandbox/experiments/treatments_part.h"
#include "editor/sandbox/experiments/tuning_part.h"
#include "editor/sandbox/experiments/variant_editor.h"
#include "editor/sandbox/experiments/variants_part.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

/// The rows below the pages, in their order.
enum FormRow : std::uint8_t {
    world_row,
    ruleset_row,
    variant_row,
    map_row,
    players_row,
    seeds_row,
    turns_row,
    switches_row,
    name_row
};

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

}  // namespace

ExperimentForm::ExperimentForm(RulesetPtr rules)
    : rules_(std::move(rules)),
      question_{.experiment = {.name = tr("Experiment").toStdString(),
                               .world = {.size = "44x28", .players = 4},
                               .seeds = {1, 200},
                               .checkpoint = 120,
                               .variants = VariantEditor::oldAndNew()}},
      tasks_(new QButtonGroup(this)),
      parts_(new QTabWidget),
      variants_(new VariantsPart(question_)),
      treatments_(new TreatmentsPart(question_)),
      rows_(new QFormLayout),
      beyond_(makeLabel({}, Tone::dim)) {
    addParts();
    addWorldRows();
    addGameRows();
    rows_->setVerticalSpacing(4);
    beyond_->setObjectName("beyond");
    beyond_->setAlignment(Qt::AlignTop);
    beyond_->setMaximumHeight(2 * fontMetrics().height());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeTasks());
    column->addWidget(parts_, 1);
    column->addWidget(makeLabel(tr("The games"), Tone::heading));
    column->addLayout(rows_);
    column->addWidget(beyond_);
    connect(this, &ExperimentForm::changed, this, &ExperimentForm::showBeyond);
    showAll();
}

QLayout* ExperimentForm::makeTasks() {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    const auto add = [&](LabTask task, const char* name, const QString& caption,
                         const QString& tip) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(caption);
        button->setToolTip(tip);
        button->setCheckable(true);
        button->setProperty("framed", true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tasks_->addButton(button, static_cast<int>(task));
        row->addWidget(button, 1);
    };
    add(LabTask::compare, "task_compare", tr("Compare"),
        tr("Play the same seeds under different rules, or with one seat treated"));
    add(LabTask::audit, "task_audit", tr("Audit"),
        tr("Rank all the wonders, units, buildings, policies or civilizations"));
    add(LabTask::tune, "task_tune", tr("Tune"), tr("Find the values that give a result"));
    add(LabTask::combat, "task_combat", tr("Combat"),
        tr("Have armies of equal cost fight, type against type"));
    connect(tasks_, &QButtonGroup::idClicked, this, [this](int task) {
        question_.task = static_cast<LabTask>(task);
        showTask();
        emit changed();
    });
    return row;
}

void ExperimentForm::addParts() {
    using enum LabTask;
    parts_->setObjectName("parts");
    parts_->setDocumentMode(true);
    // A treatment needs no second variant, so one that was never filled in only doubles the games.
    connect(treatments_, &FormPart::changed, this, [this] {
        if (experiment_.variants == VariantEditor::oldAndNew()) experiment_.variants.pop_back();
    });
    const auto add = [this](FormPart* part, const QString& title, std::vector<LabTask> tasks) {
        part->layout()->setContentsMargins(0, 6, 0, 0);
        parts_->addTab(part, title);
        pages_.push_back({part, std::move(tasks)});
        connect(part, &FormPart::changed, this, &ExperimentForm::changed);
    };
    add(variants_, tr("Variants"), {compare});
    add(treatments_, tr("Treatments"), {compare});
    add(new AuditPart(question_), tr("Kind"), {audit});
    add(new TuningPart(question_), tr("Goal"), {tune});
    add(new CombatPart(question_), tr("Units"), {combat});
    add(new MeasuresPart(question_), tr("Measures"), {compare, audit, tune});
    add(new StopPart(question_), tr("Stop rule"), {compare});
    connect(parts_, &QTabWidget::currentChanged, this, &ExperimentForm::showPart);
}

void ExperimentForm::addWorldRows() {
    name_ = new QLineEdit;
    name_->setObjectName("experiment_name");
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        experiment_.name = text.toStdString();
        emit changed();
    });
    variant_ = choiceBox("one_variant");
    variant_->setToolTip(tr("One of the variants of Compare"));
    connect(variant_, &QComboBox::activated, this, [this](int row) {
        question_.variant = static_cast<std::size_t>(row);
        emit changed();
    });
    world_ = choiceBox("world");
    connect(world_, &QComboBox::activated, this, [this](int row) {
        experiment_.scenario = worlds_[row];
        showAll();
        emit changed();
    });
    ruleset_ = new RulesetField(rules_);
    if (!rules_->base->add_on) {
        ruleset_->setEnabled(false);
        ruleset_->setToolTip(
            tr("The program was started with --rules, which holds for every experiment"));
    }
    connect(ruleset_, &RulesetField::changed, this, &ExperimentForm::takeRuleset);
    const auto resize = [this](int) {
        experiment_.world.size = fmt::format("{}x{}", width_->value(), height_->value());
    };
    width_ = numberBox("width", worldgen::side_range, resize);
    height_ = numberBox("height", worldgen::side_range, resize);
    players_ = numberBox("players", {1, max_players}, [this](int n) {
        experiment_.world.players = n;
        showPart();
    });
    shape_ = enumBox<worldgen::Shape>("shape");
    era_ = eraBox(*rules_);
    era_->setToolTip(tr("The era in which the players begin"));
    for (const QComboBox* box : {shape_, era_}) {
        connect(box, &QComboBox::activated, this, [this] {
            experiment_.world.shape = enum_values<worldgen::Shape>[shape_->currentIndex()];
            experiment_.world.era = chosenEra(*era_);
            emit changed();
        });
    }
    rows_->addRow(tr("World"), world_);
    rows_->addRow(tr("Ruleset"), ruleset_);
    rows_->addRow(tr("Variant"), variant_);
    rows_->addRow(tr("Map"), sideBySide({width_, joiningWord("×"), height_, shape_}));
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
        showPart();
    });
    checkpoint_ = numberBox("checkpoint", {0, max_turn}, [this](int n) {
        experiment_.checkpoint = n;
        showPart();
    });
    checkpoint_->setPrefix(tr("checkpoint at "));
    checkpoint_->setToolTip(tr("When the tech gap is noted, and who leads in research"));
    rotate_ = switchBox("rotate_seats", tr("Rotate seats"), experiment_.rotate_seats);
    rotate_->setToolTip(
        tr("Plays each seed once for each player, with every civilization in every seat."));
    play_on_ =
        switchBox("ignore_victory", tr("Play on after a victory"), experiment_.ignore_victory);
    rows_->addRow(tr("Seeds"), sideBySide({seeds_, joiningWord(tr("from")), first_seed_}));
    rows_->addRow(tr("Turns"), sideBySide({turns_, checkpoint_}));
    rows_->addRow(sideBySide({rotate_, play_on_}));
    rows_->addRow(tr("Name"), name_);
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

void ExperimentForm::takeRuleset() {
    const Ruleset& rules = *ruleset_->rules();
    experiment_.ruleset = ruleset_keys(rules);
    listEras(*era_, rules);
    experiment_.world.era = chosenEra(*era_);
    showPart();
    emit changed();
}

void ExperimentForm::showTask() {
    const LabTask task = question_.task;
    tasks_->button(static_cast<int>(task))->setChecked(true);
    {
        const QSignalBlocker quiet(parts_);
        const auto serves = [&](const Page& page) {
            return std::ranges::count(page.tasks, task) > 0;
        };
        for (int tab = 0; const Page& page : pages_) parts_->setTabVisible(tab++, serves(page));
        parts_->setCurrentWidget(task == LabTask::compare && !experiment_.treatments.empty()
                                     ? treatments_
                                     : std::ranges::find_if(pages_, serves)->part);
    }
    showPart();
    variant_->clear();
    for (const experiments::Variant& variant : experiment_.variants)
        variant_->addItem(qs(variant.name));
    variant_->setCurrentIndex(std::min(static_cast<int>(question_.variant), variant_->count() - 1));
    const bool whole_games = task != LabTask::combat;
    rows_->setRowVisible(variant_row, task != LabTask::compare && variant_->count() > 1);
    rows_->setRowVisible(ruleset_row, !experiment_.scenario);
    for (const int row : {map_row, players_row})
        rows_->setRowVisible(row, whole_games && !experiment_.scenario);
    for (const int row : {seeds_row, turns_row, switches_row, name_row})
        rows_->setRowVisible(row, whole_games);
    rotate_->setVisible(whole_games && task != LabTask::audit);  // An audit has its own rotation.
}

void ExperimentForm::showPart() {
    pages_[parts_->currentIndex()].part->display(sampleStart(experiment_, rules_));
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
}

void ExperimentForm::showRuleset() {
    if (experiment_.scenario) return;
    ruleset_->display(rules_of(experiment_, rules_).value_or(rules_));
    listEras(*era_, *ruleset_->rules());
}

void ExperimentForm::showBeyond() {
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
    showRuleset();
    era_->setCurrentIndex(std::max(0, era_->findData(qs(world.era))));
    first_seed_->setText(QString::number(experiment_.seeds.from));
    seeds_->setValue(static_cast<int>(experiment_.seeds.count()));
    turns_->setValue(experiment_.turns);
    checkpoint_->setMaximum(experiment_.turns);
    checkpoint_->setValue(experiment_.checkpoint);
    rotate_->setChecked(experiment_.rotate_seats);
    play_on_->setChecked(experiment_.ignore_victory);
    showWorld();
    showTask();
    showBeyond();
    showing_ = false;
}

void ExperimentForm::load(experiments::Experiment experiment) {
    question_.take(std::move(experiment));
    showAll();
    emit changed();
}

void ExperimentForm::recall(experiments::Experiment experiment,
                            std::optional<experiments::TuningRequest> request) {
    question_.task = request ? LabTask::tune : LabTask::compare;
    if (request) question_.tuning = *std::move(request);
    load(std::move(experiment));
}

void ExperimentForm::follow(const LabExample& example) {
    question_.asked_unit.clear();
    example.fill(question_, proposed_);
    showAll();
    emit changed();
}

void ExperimentForm::askAbout(const GameState& scenario, const std::string& table,
                              const std::string& id) {
    askAboutEntry(question_, scenario, table, id);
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
