#include "editor/play/new_game.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSpinBox>

#include "editor/kit/world_widgets.h"
#include "editor/packs/ruleset_field.h"
#include "editor/play/civilizations.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/pane.h"

namespace hexmarch::play {
namespace {

struct WorldSize {
    const char* name;
    int width;
    int height;
    int players;
};

constexpr std::array world_sizes{WorldSize{"Duel", 32, 20, 2}, WorldSize{"Small", 44, 28, 4},
                                 WorldSize{"Standard", 64, 40, 6}, WorldSize{"Large", 80, 52, 8},
                                 WorldSize{"Huge", 104, 64, 12}};
constexpr int usual_size = 1;

constexpr std::array victory_switches{std::tuple("capitals", "Capitals", &VictoryRules::capitals),
                                      std::tuple("science", "Science", &VictoryRules::science),
                                      std::tuple("culture", "Culture", &VictoryRules::culture),
                                      std::tuple("score", "Score", &VictoryRules::score)};

template <class Widget>
Widget* named(const QString& name) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    return widget;
}

template <class Enum>
QComboBox* choiceOf(const QString& name) {
    auto* box = named<QComboBox>(name);
    for (const std::string_view key : enum_names<Enum>) box->addItem(titled(key));
    return box;
}

template <class Enum>
Enum chosen(const QComboBox* box) {
    return enum_values<Enum>.at(static_cast<std::size_t>(box->currentIndex()));
}

/// The rules state their last turn for a speed of 100%.
int unpacedLimit(const Ruleset& rules) {
    const int percent = rules.pace.percent();
    return (rules.victory.turn_limit * 100 + percent / 2) / percent;
}

}  // namespace

NewGameDialog::NewGameDialog(QWidget* parent, const RulesetPtr& rules, GameState scenario,
                             const QString& scenario_title, QWidget* hosting)
    : QDialog(parent),
      ruleset_(new RulesetField(rules)),
      rules_(rules),
      scenario_(std::move(scenario)),
      hosted_(hosting != nullptr) {
    setWindowTitle(hosted_ ? tr("Host a game") : tr("New game"));
    auto* page = new QVBoxLayout(this);
    page->addWidget(titleLabel(windowTitle(), 16));
    QBoxLayout& columns = addCrosswise(*page, 1);
    columns.setSpacing(24);
    QBoxLayout& left = addCrosswise(columns);
    // One form, so that all the fields line up.
    auto* form = new QFormLayout;
    left.addLayout(form);
    addWorldRows(*form, scenario_title);
    addRuleRows(*form);
    QBoxLayout& right = addCrosswise(columns, 1);
    addHeading(right, tr("Seats"));
    addCompanyRow(right);
    noteOwnChoices();
    seat_list_ = new QScrollArea;
    seat_list_->setWidgetResizable(true);
    seat_list_->setFrameShape(QFrame::NoFrame);
    seat_list_->setMinimumWidth(480);
    right.addWidget(seat_list_, 1);
    if (hosting) right.addWidget(hosting);

    complaint_ = makeLabel({}, Tone::danger);
    complaint_->setObjectName("complaint");
    progress_ = new QProgressBar;
    progress_->setRange(0, 0);
    progress_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    start_ = buttons->addButton(hosted_ ? tr("Open the lobby") : tr("Start the game"),
                                QDialogButtonBox::AcceptRole);
    start_->setProperty("main", true);
    start_->setDefault(true);
    QBoxLayout& foot = addCrosswise(*page);
    foot.addWidget(complaint_, 1);
    foot.addWidget(progress_);
    foot.addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewGameDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(world_, &QComboBox::currentIndexChanged, this, &NewGameDialog::followWorld);
    connect(ruleset_, &RulesetField::changed, this, &NewGameDialog::followRuleset);
    connect(players_, &QSpinBox::valueChanged, this, &NewGameDialog::listSeats);
    connect(teams_, &QSpinBox::valueChanged, this, &NewGameDialog::listSeats);
    connect(speed_, &QComboBox::currentIndexChanged, this, &NewGameDialog::showPacedLimit);
    connect(turn_limit_, &QSpinBox::valueChanged, this, &NewGameDialog::showPacedLimit);
    connect(size_, &QComboBox::currentIndexChanged, this, [this](int row) {
        players_->setValue(world_sizes.at(static_cast<std::size_t>(row)).players);
    });
    followWorld();
}

bool NewGameDialog::usesScenario() const {
    return world_->currentIndex() == 1;
}

PlayerId NewGameDialog::playerIn(std::size_t seat) const {
    const Set<PlayerId> players = scenario_.major_players();
    return *std::next(players.begin(), static_cast<std::ptrdiff_t>(seat));
}

bool NewGameDialog::mayBeHuman(std::size_t seat) const {
    return !usesScenario() || is_playable(scenario_, playerIn(seat));
}

void NewGameDialog::chooseScenario() {
    world_->setCurrentIndex(1);
    if (!usesScenario()) return;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (side_of(scenario_.story.front, playerIn(seat))) seats_[seat].control = Control::human;
    }
    listSeats();
}

const Ruleset& NewGameDialog::chosenRules() const {
    return usesScenario() ? *scenario_.rules : *rules_;
}

void NewGameDialog::addWorldRows(QFormLayout& form, const QString& scenario_title) {
    form.addRow(makeLabel(tr("World"), Tone::heading));
    form.addRow(tr("Play on"), world_ = named<QComboBox>("world"));
    world_->addItem(tr("A new world"));
    if (!scenario_.major_players().empty()) world_->addItem(scenario_title);
    world_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form.addRow(tr("Ruleset"), ruleset_);
    form.addRow(tr("Seed"), seed_ = named<QLineEdit>("seed"));
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), seed_));
    constexpr qint64 least_of_18_digits = 100'000'000'000'000'000;
    QRandomGenerator& random = *QRandomGenerator::system();
    seed_->setText(QString::number(hosted_
                                       ? random.bounded(least_of_18_digits, 10 * least_of_18_digits)
                                       : random.bounded(1, 100'000)));
    seed_->setToolTip(hosted_ ? tr("A player who guesses the seed knows the map, but not the dice")
                              : tr("The same seed and choices give the same game"));
    form.addRow(tr("Size"), size_ = named<QComboBox>("size"));
    for (const WorldSize& size : world_sizes) {
        size_->addItem(QString("%1, %2×%3").arg(size.name).arg(size.width).arg(size.height));
    }
    size_->setCurrentIndex(usual_size);
    form.addRow(tr("Shape"), shape_ = choiceOf<worldgen::Shape>("shape"));
    form.addRow(tr("Era"), era_ = eraBox(*rules_));
    form.addRow(tr("Players"), players_ = named<QSpinBox>("players"));
    players_->setRange(1, max_players);
}

void NewGameDialog::addRuleRows(QFormLayout& form) {
    form.addRow(makeLabel(tr("Rules"), Tone::heading));
    form.addRow(tr("Speed"), speed_ = named<QComboBox>("speed"));
    speed_->setToolTip(tr("How much things cost, and how long they last"));
    form.addRow(tr("Difficulty"), difficulty_ = named<QComboBox>("difficulty"));
    form.addRow(tr("Barbarians"), barbarians_ = choiceOf<BarbarianLevel>("barbarians"));
    form.addRow(tr("Diffusion"), diffusion_ = named<QComboBox>("diffusion"));
    diffusion_->addItems({tr("Through treaties"), tr("By contact and treaties (MNAI)"),
                          tr("By contact alone (vanilla)"), tr("Off")});
    diffusion_->setToolTip(tr("How much faster you research what others already know"));
    const auto addSwitch = [](const QString& name, const QString& text) {
        auto* box = named<QCheckBox>(name);
        box->setText(text);
        return box;
    };
    auto* ways = new QGridLayout;
    for (const auto& [key, title, member] : victory_switches) {
        ways->addWidget(victories_[key] = addSwitch(QString("win_") + key, title),
                        ways->count() / 2, ways->count() % 2);
    }
    form.addRow(tr("Victories"), ways);
    form.addRow(tr("Last turn"), turn_limit_ = named<QSpinBox>("turn_limit"));
    turn_limit_->setRange(1, field_info<&VictoryRules::turn_limit>.max);
    connect(victories_["score"], &QCheckBox::toggled, turn_limit_, &QWidget::setEnabled);
    form.addRow(trading_ = addSwitch("tech_trading", tr("Techs can be traded")));
    form.addRow(free_undo_ =
                    addSwitch("free_undo", tr("Undo can take back fights and discoveries")));
    form.setRowVisible(free_undo_, !hosted_);
}

void NewGameDialog::addCompanyRow(QBoxLayout& column) {
    QBoxLayout& row = addCrosswise(column);
    const auto add = [&](const QString& name, const QString& text, const QString& tip) {
        auto* box = named<QSpinBox>(name);
        box->setToolTip(tip);
        box->setAccessibleName(text);
        row.addWidget(new QLabel(text));
        row.addWidget(box, 1);
        return box;
    };
    teams_ =
        add("teams", tr("Teams"),
            tr("The seats are dealt to them in turn. A team shares its sight, techs and wars"));
    teams_->setMinimum(1);
    teams_->setSpecialValueText(tr("None"));
    row.addSpacing(12);
    city_states_ = add("city_states", tr("City-states"),
                       tr("Lone cities that cannot win, and whose favour is worth having"));
}

void NewGameDialog::noteOwnChoices() {
    const auto note = [this](auto* field, auto signal) {
        connect(field, signal, this, [this, field] { own_choices_.insert(field); });
    };
    note(barbarians_, &QComboBox::activated);
    note(diffusion_, &QComboBox::activated);
    note(trading_, &QCheckBox::clicked);
    for (const auto& [key, box] : victories_) note(box, &QCheckBox::clicked);
    note(turn_limit_, &QSpinBox::valueChanged);
    note(city_states_, &QSpinBox::valueChanged);
    connect(speed_, &QComboBox::activated, this,
            [this] { own_speed_ = speed_->currentData().toString().toStdString(); });
    connect(difficulty_, &QComboBox::activated, this, [this] {
        const DifficultyId id(difficulty_->currentData().toInt());
        own_difficulty_ = id ? chosenRules()[id].key : std::string();
    });
}

void NewGameDialog::followRuleset() {
    if (usesScenario()) return;
    const RulesetPtr old = std::exchange(rules_, ruleset_->rules());
    for (SeatChoice& seat : seats_) {
        if (seat.civilization)
            seat.civilization = rules_->civilizations.find((*old)[seat.civilization].key);
    }
    showRules();
    listSeats();
}

void NewGameDialog::showRules() {
    const Ruleset& rules = chosenRules();
    listEras(*era_, *rules_);
    listDifficulties();
    listSpeeds();
    const auto follows = [this](const QWidget* field) { return !own_choices_.contains(field); };
    if (follows(barbarians_))
        barbarians_->setCurrentIndex(static_cast<int>(index_of(rules.barbarians.level)));
    if (follows(diffusion_))
        diffusion_->setCurrentIndex(static_cast<int>(index_of(rules.diffusion.model)));
    if (follows(trading_)) trading_->setChecked(rules.research.tech_trading);
    for (const auto& [key, title, member] : victory_switches) {
        if (follows(victories_[key])) victories_[key]->setChecked(rules.victory.*member);
    }
    const QSignalBlocker quiet(turn_limit_);
    if (follows(turn_limit_)) turn_limit_->setValue(unpacedLimit(rules));
    showPacedLimit();
    turn_limit_->setEnabled(victories_["score"]->isChecked());
}

void NewGameDialog::listDifficulties() {
    const Ruleset& rules = chosenRules();
    difficulty_->clear();
    if (usesScenario()) difficulty_->addItem(tr("As the scenario has it"), DifficultyId().value);
    for (const DifficultyId id : rules.difficulties.ids()) {
        difficulty_->addItem(qs(rules[id].name), id.value);
        const int row = difficulty_->count() - 1;
        const bool even = rules[id].effects.empty();
        difficulty_->setItemData(
            row,
            plainTip(even ? tr("The AI has no handicap")
                          : tr("The AI gets:\n") + lines(facts_of(rules, rules[id].effects))),
            Qt::ToolTipRole);
        if (even && !usesScenario()) difficulty_->setCurrentIndex(row);
    }
    if (const DifficultyId own = rules.difficulties.find(own_difficulty_))
        difficulty_->setCurrentIndex(difficulty_->findData(own.value));
}

void NewGameDialog::listSpeeds() {
    const PaceRules& pace = chosenRules().pace;
    std::vector<std::pair<int, std::string>> speeds;
    for (const auto& [key, percent] : pace.speeds) speeds.emplace_back(percent, key);
    std::ranges::sort(speeds);
    speed_->clear();
    if (!pace.speeds.contains(pace.speed)) speed_->addItem(tr("Standard"), QString());
    for (const auto& [percent, key] : speeds)
        speed_->addItem(QString("%1, %2%").arg(titled(key), QString::number(percent)), qs(key));
    const std::string& wanted = pace.speeds.contains(own_speed_) ? own_speed_ : pace.speed;
    speed_->setCurrentIndex(std::max(0, speed_->findData(qs(wanted))));
    speed_->setEnabled(speed_->count() > 1);
}

void NewGameDialog::showPacedLimit() {
    PaceRules pace = chosenRules().pace;
    pace.speed = speed_->currentData().toString().toStdString();
    const int paced = std::max(1, (turn_limit_->value() * pace.percent() + 50) / 100);
    turn_limit_->setSuffix(pace.percent() == 100 ? QString()
                                                 : tr(" (%1 at this speed)").arg(paced));
}

void NewGameDialog::followPlayers() {
    const QSignalBlocker quiet_teams(teams_);
    const QSignalBlocker quiet_city_states(city_states_);
    const int players = players_->value();
    const bool possible = !usesScenario() && rules_->city_states.size() > 0;
    teams_->setMaximum(usesScenario() ? 1 : std::max(1, players - 1));
    teams_->setSpecialValueText(usesScenario() ? tr("As in the scenario") : tr("None"));
    teams_->setEnabled(teams_->maximum() > 1);
    city_states_->setMaximum(max_players - players);
    city_states_->setEnabled(possible);
    if (!possible)
        return city_states_->setValue(usesScenario() ? scenario_.minor_players().size() : 0);
    if (!own_choices_.contains(city_states_)) city_states_->setValue((players + 1) / 2);
}

void NewGameDialog::followWorld() {
    for (QWidget* part :
         std::initializer_list<QWidget*>{ruleset_, seed_, size_, shape_, era_, players_}) {
        part->setEnabled(!usesScenario());
    }
    ruleset_->display(usesScenario() ? scenario_.rules : rules_);
    // A scenario's rules are part of its design, so another world starts from its own.
    own_choices_.clear();
    own_difficulty_.clear();
    own_speed_.clear();
    showRules();
    seats_.clear();
    for (const PlayerId id : scenario_.major_players()) {
        const Control control = scenario_.players[id].control;
        const bool barred = control == Control::human && !is_playable(scenario_, id);
        if (usesScenario()) seats_.push_back({barred ? Control::ai : control});
    }
    if (seats_.empty())
        seats_.resize(world_sizes.at(static_cast<std::size_t>(size_->currentIndex())).players);
    if (std::ranges::count(seats_, Control::human, &SeatChoice::control) == 0) {
        int wanted = hosted_ ? 2 : 1;
        for (std::size_t seat = 0; seat < seats_.size() && wanted > 0; ++seat) {
            if (!mayBeHuman(seat)) continue;
            seats_[seat].control = Control::human;
            --wanted;
        }
    }
    players_->setValue(static_cast<int>(seats_.size()));
    listSeats();
}

void NewGameDialog::listSeats() {
    seats_.resize(static_cast<std::size_t>(players_->value()));
    followPlayers();
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) column->addWidget(makeSeatRow(seat));
    column->addStretch();
    seat_list_->setWidget(list);
}

QWidget* NewGameDialog::makeSeatRow(std::size_t seat) {
    auto* row = named<QWidget>(QString("seat_%1").arg(seat + 1));
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    QLabel* trait = makeLabel({}, Tone::dim);
    grid->addWidget(trait, 1, 0, 1, 3);
    trait->setObjectName("uniques");
    const auto describe = [this, trait](CivilizationId id) {
        trait->setText(id ? civilizationText(chosenRules(), id) : QString());
        trait->setVisible(!trait->text().isEmpty());
    };

    auto* people = named<QComboBox>("civilization");
    if (usesScenario()) {
        const PlayerId id = playerIn(seat);
        people->addItem(colorIcon(colorOf(scenario_, id)), nameOf(scenario_, id));
        describe(scenario_.players[id].civilization);
    } else {
        people->addItem(icon("unknown"), tr("Any civilization"));
        for (const CivilizationId each : rules_->civilizations.ids()) {
            people->addItem(emblemIcon((*rules_)[each]), qs((*rules_)[each].name));
            people->setItemData(people->count() - 1, plainTip(civilizationText(*rules_, each)),
                                Qt::ToolTipRole);
        }
        const CivilizationId id = seats_[seat].civilization;
        people->setCurrentIndex(id ? id.value + 1 : 0);
        describe(id);
    }
    people->setMaxVisibleItems(20);
    people->setIconSize({22, 22});
    connect(people, &QComboBox::currentIndexChanged, this, [=, this](int line) {
        describe(seats_[seat].civilization =
                     line == 0 ? CivilizationId() : CivilizationId(line - 1));
    });
    grid->addWidget(people, 0, 0);

    auto* control = named<QComboBox>("control");
    for (const Control each : enum_values<Control>) {
        if (each != Control::human && each != Control::ai && each != seats_[seat].control) continue;
        if (each == Control::human && !mayBeHuman(seat)) continue;
        control->addItem(titled(key_of(each)), static_cast<int>(each));
    }
    control->setCurrentIndex(control->findData(static_cast<int>(seats_[seat].control)));
    connect(control, &QComboBox::currentIndexChanged, this, [=, this] {
        seats_[seat].control = static_cast<Control>(control->currentData().toInt());
    });
    grid->addWidget(control, 0, 1);
    if (const int teams = teams_->value(); teams > 1) {
        auto* team = named<QLabel>("team");
        team->setText(tr("Team %1").arg(static_cast<int>(seat) % teams + 1));
        grid->addWidget(team, 0, 2);
    }
    return row;
}

Value NewGameDialog::ruleChanges() const {
    const Ruleset& rules = chosenRules();
    Value patch = Value::object();
    const auto set = [&](std::string_view section, std::string_view key, const Value& wanted,
                         const Value& usual) {
        if (wanted != usual) patch[section][key] = wanted;
    };
    set("barbarians", "level", key_of(chosen<BarbarianLevel>(barbarians_)),
        key_of(rules.barbarians.level));
    set("diffusion", "model", key_of(chosen<DiffusionModel>(diffusion_)),
        key_of(rules.diffusion.model));
    set("research", "tech_trading", trading_->isChecked(), rules.research.tech_trading);
    set("victory", "turn_limit", turn_limit_->value(), unpacedLimit(rules));
    for (const auto& [key, title, member] : victory_switches) {
        set("victory", key, victories_.at(key)->isChecked(), rules.victory.*member);
    }
    return patch;
}

void NewGameDialog::start() {
    const WorldSize& size = world_sizes.at(static_cast<std::size_t>(size_->currentIndex()));
    const std::string speed = speed_->currentData().toString().toStdString();
    const GameSetup setup{
        .scenario = usesScenario() ? std::optional(scenario_) : std::nullopt,
        .world = {.seed = seed_->text().toLongLong(),
                  .width = size.width,
                  .height = size.height,
                  .shape = chosen<worldgen::Shape>(shape_)},
        .era = chosenEra(*era_),
        .seats = seats_,
        .difficulty = difficulty_->count() > 0 ? DifficultyId(difficulty_->currentData().toInt())
                                               : DifficultyId(),
        .rule_changes = ruleChanges(),
        .speed = speed == chosenRules().pace.speed ? std::string() : speed,
        .teams = teams_->value() > 1 ? teams_->value() : 0,
        .city_states = own_choices_.contains(city_states_) && city_states_->isEnabled()
                           ? std::optional(city_states_->value())
                           : std::nullopt};
    complaint_->clear();
    start_->setEnabled(false);
    progress_->show();
    job_.start([this, setup, rules = rules_, options = MatchOptions{free_undo_->isChecked()}](
                   const std::stop_token&, const BackgroundJob::Post& post) {
        const Result<Match> match = set_up_game(rules, setup).and_then([&](const GameState& state) {
            return Match::begin(state, options);
        });
        post([this, match] {
            start_->setEnabled(true);
            progress_->hide();
            if (!match) return complaint_->setText(sentence(match.error()));
            match_ = *match;
            accept();
        });
    });
}

}  // namespace hexmarch::play
