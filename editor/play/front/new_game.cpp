#include "editor/play/front/new_game.h"

#include <QRandomGenerator>

#include "core/rules/victories.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/game_menu.h"

namespace hexmarch::play {
namespace {

constexpr int seed_digits = 18;

/// A hosted game gets one that nobody can guess.
QString freshSeed(Hosted hosted) {
    constexpr qint64 least_long_seed = 100'000'000'000'000'000;
    QRandomGenerator& random = *QRandomGenerator::system();
    return QString::number(hosted == Hosted::yes
                               ? random.bounded(least_long_seed, 10 * least_long_seed)
                               : random.bounded(1, 100'000));
}

}  // namespace

NewGame::NewGame(GameMenu& menu, Prompts& prompts, MapView& map, RulesetPtr rules,
                 ChosenScenario scenario, Hosted hosted)
    : menu_(menu),
      prompts_(prompts),
      picker_(std::move(rules)),
      scenario_(std::move(scenario)),
      seed_(freshSeed(hosted)) {
    if (hosted == Hosted::yes) hosting_.emplace();
    connect(&picker_, &RulesPicker::tried, this, &NewGame::changed);
    setWorld(false);
    view_ = showOverlay(map, "NewGameView", *this, {{"game", QVariant::fromValue(this)}});
}

QString NewGame::title() const {
    return hosting_ ? tr("Host a game") : tr("New game");
}

/// A scenario's rules are part of its design, so it starts from its own.
void NewGame::setWorld(bool on_scenario) {
    on_scenario_ = on_scenario;
    choices_ = on_scenario ? GameChoices() : rememberedChoices();
    for (const PlayerId id : on_scenario ? scenario_.state.major_players() : Set<PlayerId>()) {
        const Control control = scenario_.state.players[id].control;
        const bool barred = control == Control::human && !is_playable(scenario_.state, id);
        choices_.seats.push_back({barred ? Control::ai : control});
    }
    setSeats(choices_.seats.empty()
                 ? world_sizes.at(static_cast<std::size_t>(choices_.size)).players
                 : static_cast<int>(choices_.seats.size()));
    seat_ = static_cast<std::size_t>(
                std::ranges::find(choices_.seats, Control::human, &SeatWish::control) -
                choices_.seats.begin()) %
            choices_.seats.size();
}

void NewGame::chooseScenario() {
    setWorld(true);
    for (std::size_t seat = 0; seat < choices_.seats.size(); ++seat) {
        if (side_of(scenario_.state.story.front, playerIn(seat)))
            choices_.seats[seat].control = Control::human;
    }
    emit changed();
}

Field NewGame::rulesetField() {
    Faces options;
    for (const RulesPicker::Offer& offer : picker_.offers()) {
        options.push_back({.name = "option",
                           .title = offer.title,
                           .mood = chosenIf(offer.chosen),
                           .tip = offer.choice.packs.join('\n'),
                           .action = [this, choice = offer.choice] { picker_.pick(choice); }});
    }
    options.push_back({.name = "option", .title = tr("Choose packs…"), .action = [this] {
                           picker_.askForStack(menu_.parentWidget());
                       }});
    return prompts_.choiceField({.name = "rules_choice", .title = tr("Ruleset")}, options);
}

void NewGame::addWorld(Fields& fields) {
    fields.push_back(cardField(headingFace(tr("World"))));
    if (!scenario_.state.major_players().empty()) {
        const auto world = [this](const QString& title, bool on_scenario) {
            return Face{.name = "option",
                        .title = title,
                        .mood = chosenIf(on_scenario == on_scenario_),
                        .action = changing([=, this] { setWorld(on_scenario); })};
        };
        fields.push_back(
            prompts_.choiceField({.name = "world", .title = tr("Play on")},
                                 {world(tr("A new world"), false), world(scenario_.title, true)}));
    }
    if (on_scenario_) return;
    Faces sizes;
    for (int place = 0; const WorldSize& size : world_sizes) {
        sizes.push_back(
            {.name = "option",
             .title = QString("%1, %2×%3").arg(size.name).arg(size.width).arg(size.height),
             .mood = chosenIf(place == choices_.size),
             .action = changing([this, place, players = size.players] {
                 choices_.size = place;
                 setSeats(players);
             })});
        ++place;
    }
    Faces shapes;
    for (const worldgen::Shape shape : enum_values<worldgen::Shape>)
        shapes.push_back(
            option(titled(key_of(shape)), choices_.shape, shape, shape == choices_.shape));
    Faces eras;
    for (const Era& era : rules().eras) {
        const bool current =
            rules().eras.find(choices_.era) ? era.key == choices_.era : eras.empty();
        eras.push_back(
            option(qs(era.name), choices_.era, eras.empty() ? std::string() : era.key, current));
    }
    fields.insert(
        fields.end(),
        {rulesetField(), prompts_.choiceField({.name = "size", .title = tr("Size")}, sizes),
         prompts_.choiceField({.name = "shape", .title = tr("Shape")}, shapes),
         prompts_.choiceField({.name = "era", .title = tr("Era")}, eras),
         textField(
             {.name = "seed",
              .title = tr("Seed"),
              .tip = hosting_ ? tr("A player who guesses the seed knows the map, but not the dice")
                              : tr("The same seed and choices give the same game")},
             seed_, seed_digits, changing([this](const QString& typed) { seed_ = typed; }))});
}

Field NewGame::speedField() {
    const PaceRules& pace = rules().pace;
    const std::string& wanted = pace.speeds.contains(choices_.speed) ? choices_.speed : pace.speed;
    std::vector<std::pair<int, std::string>> speeds;
    for (const auto& [key, percent] : pace.speeds) speeds.emplace_back(percent, key);
    std::ranges::sort(speeds);
    Faces options;
    if (!pace.speeds.contains(pace.speed))
        options.push_back(
            option(tr("Standard"), choices_.speed, std::string(), wanted == pace.speed));
    for (const auto& [percent, key] : speeds) {
        options.push_back(option(QString("%1, %2%").arg(titled(key), QString::number(percent)),
                                 choices_.speed, key, key == wanted));
    }
    return prompts_.choiceField({.name = "speed",
                                 .title = tr("Speed"),
                                 .tip = tr("How much things cost, and how long they last")},
                                options);
}

Field NewGame::difficultyField() {
    const DifficultyId current = difficultyOf(choices_, rules(), on_scenario_);
    Faces options;
    if (on_scenario_)
        options.push_back(
            option(tr("As the scenario has it"), choices_.difficulty, std::string(), !current));
    for (const DifficultyId id : rules().difficulties.ids()) {
        const auto& level = rules()[id];
        options.push_back(option(qs(level.name), choices_.difficulty, level.key, id == current));
        options.back().tip = level.effects.empty()
                                 ? tr("The AI has no handicap")
                                 : tr("The AI gets:\n") + lines(facts_of(rules(), level.effects));
    }
    return prompts_.choiceField({.name = "difficulty", .title = tr("Difficulty")}, options);
}

void NewGame::addRules(Fields& fields) {
    constexpr std::array models{"Through treaties", "Contact and treaties (MNAI)",
                                "Contact alone (vanilla)", "Off"};
    Faces levels;
    for (const BarbarianLevel level : enum_values<BarbarianLevel>) {
        levels.push_back(option(titled(key_of(level)), choices_.barbarians, level,
                                level == choices_.barbarians.value_or(rules().barbarians.level)));
    }
    Faces diffusions;
    for (const DiffusionModel model : enum_values<DiffusionModel>) {
        diffusions.push_back(option(tr(models.at(index_of(model))), choices_.diffusion, model,
                                    model == choices_.diffusion.value_or(rules().diffusion.model)));
    }
    fields.insert(
        fields.end(),
        {cardField(headingFace(tr("Rules"))), difficultyField(), speedField(),
         prompts_.choiceField({.name = "barbarians", .title = tr("Barbarians")}, levels),
         prompts_.choiceField({.name = "diffusion",
                               .title = tr("Diffusion"),
                               .tip = tr("How much faster you research what others already know")},
                              diffusions),
         switchField({.name = "tech_trading", .title = tr("Techs can be traded")},
                     choices_.tech_trading.value_or(rules().research.tech_trading),
                     changing([this](bool on) { choices_.tech_trading = on; }))});
    if (!hosting_) {
        fields.push_back(switchField(
            {.name = "free_undo", .title = tr("Undo takes back fights and discoveries")},
            choices_.free_undo, changing([this](bool on) { choices_.free_undo = on; })));
    }
    fields.push_back(cardField(headingFace(tr("Victories"))));
    for (const VictorySwitch& way : victory_switches) {
        if (!has_means_for(rules(), way.victory)) continue;
        fields.push_back(switchField(
            {.name = "win_" + qs(key_of(way.victory)), .title = titled(key_of(way.victory))},
            (choices_.*way.chosen).value_or(rules().victory.*way.usual),
            changing([this, way](bool on) { choices_.*way.chosen = on; })));
    }
    if (!choices_.score.value_or(rules().victory.score)) return;
    PaceRules pace = rules().pace;
    if (pace.speeds.contains(choices_.speed)) pace.speed = choices_.speed;
    const int limit = choices_.turn_limit.value_or(unpacedLimit(rules()));
    const int paced = std::max(1, (limit * pace.percent() + 50) / 100);
    fields.push_back(numberField(
        {.name = "turn_limit",
         .title = paced == limit ? tr("Last turn") : tr("Last turn (%1 at this speed)").arg(paced)},
        limit, {1, static_cast<int>(field_info<&VictoryRules::turn_limit>.max), 10},
        changing([this](int turn) { choices_.turn_limit = turn; })));
}

Listing NewGame::options() {
    Fields fields;
    addWorld(fields);
    addRules(fields);
    return listed(fields);
}

Listing NewGame::buttons() {
    Face begin{.name = "start_game",
               .icon = "play",
               .title = tr("Making the world…"),
               .mood = Mood::locked};
    if (!starting_) {
        begin.title = hosting_ ? tr("Open the lobby") : tr("Start the game");
        begin.mood = Mood::main;
        begin.action = [this] { start(); };
    }
    return listed(
        Faces{{.name = "cancel_game", .title = tr("Back"), .action = [this] { emit cancelled(); }},
              begin});
}

void NewGame::start() {
    bool is_number = false;
    const qint64 seed = seed_.toLongLong(&is_number);
    starting_ = on_scenario_ || (is_number && seed >= 0);
    complaint_ = starting_ ? QString() : tr("The seed must be a whole number, 0 or more.");
    emit changed();
    if (!starting_) return;
    if (!on_scenario_ && !hosting_) remember(choices_);
    job_.start([this,
                setup = setupOf(choices_, rules(), on_scenario_ ? &scenario_.state : nullptr, seed),
                base = picker_.rules(), options = MatchOptions{choices_.free_undo && !hosting_}](
                   const std::stop_token&, const BackgroundJob::Post& post) {
        const Result<Match> match = set_up_game(base, setup).and_then([&](const GameState& state) {
            return Match::begin(state, options);
        });
        post([this, match] {
            starting_ = false;
            if (!match) complaint_ = sentence(match.error());
            emit changed();
            if (match) menu_.beginSoon(*match, on_scenario_ && scenario_.is_open, hosting_);
        });
    });
}

}  // namespace hexmarch::play
