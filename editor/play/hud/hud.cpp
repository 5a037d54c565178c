#include "editor/play/hud/hud.h"

#include <QAction>
#include <QMenu>

#include "core/text/title_page.h"
#include "editor/kit/text.h"
#include "editor/play/client/faces.h"
#include "editor/play/client/preferences.h"
#include "editor/play/hud/autoplay_dialog.h"
#include "editor/play/hud/main_button.h"
#include "editor/play/hud/unit_commands.h"
#include "editor/play/news/moments.h"

namespace hexmarch::play {
namespace {

struct ScreenKind {
    Screen screen;
    Hotkey hotkey;
    const char* icon;
    const char* component;
};

constexpr std::array screen_kinds{
    ScreenKind{Screen::research, Hotkey::show_research, "science", "ResearchScreen"},
    ScreenKind{Screen::policies, Hotkey::show_policies, "culture", "PolicyScreen"},
    ScreenKind{Screen::court, Hotkey::show_court, "court", "CourtScreen"},
    ScreenKind{Screen::religion, Hotkey::show_religion, "faith", "ReligionScreen"},
    ScreenKind{Screen::diplomacy, Hotkey::show_diplomacy, "treaty", "DiplomacyScreen"},
    ScreenKind{Screen::overview, Hotkey::show_overview, "city", "OverviewScreen"},
    ScreenKind{Screen::victory, Hotkey::show_victory, "victory", "VictoryScreen"},
    ScreenKind{Screen::graphs, Hotkey::show_graphs, "graphs", "GraphScreen"},
    ScreenKind{Screen::news, Hotkey::show_news, "history", "NewsScreen"},
    ScreenKind{Screen::briefing, Hotkey::show_briefing, "bookmark", "BriefingScreen"},
    ScreenKind{Screen::help, Hotkey::show_help, "help", "HelpScreen"},
};

const ScreenKind& kindOf(Screen screen) {
    return *std::ranges::find(screen_kinds, screen, &ScreenKind::screen);
}

}  // namespace

Hud::Hud(Seat& seat, MapView& map, Prompts& prompts, QMenu& menu, Callback open_menu)
    : map_(map),
      menu_(menu),
      open_menu_(std::move(open_menu)),
      controller_(seat, prompts),
      control_(controller_, map),
      seated_(seat.briefing().shared ? std::string() : seat.view().me().key),
      phase_(seat.briefing().phase) {
    addCommands();
    // This comes before any model, so that what is closed is gone before those are read again.
    connect(&controller_, &PlayController::settled, this, &Hud::changed);
    connect(&controller_, &PlayController::changed, this, &Hud::enableCommands);
    connect(&controller_, &PlayController::pointed, this, &Hud::pointed);
    connect(&seat, &Seat::turnBegan, this, &Hud::beginTurn);
    connect(&seat, &Seat::changed, this, [this](const Events& seen) {
        // After the other players' turns, do not draw yet: `beginTurn` first shows their moves.
        const Phase before = std::exchange(phase_, controller_.seat().briefing().phase);
        const bool begins = phase_ == Phase::moving || phase_ == Phase::defeated;
        if (before != Phase::waiting || !begins) control_.draw(seen);
        if (phase_ == Phase::over) controller_.show(Screen::ending);
    });
    followSettings();
    control_.goHome();
    if (!isCovered()) briefOnce();
    if (phase_ != Phase::waiting && phase_ != Phase::autoplaying) beginTurn({});
    view_ = showOverlay(map, "HudView", controller_, {{"hud", QVariant::fromValue(this)}});
}

Hud::~Hud() {
    menu_.clear();
}

void Hud::addCommand(Hotkey hotkey, Callback callback, bool in_menu) {
    QAction* action = commands_[hotkey] = new QAction(captionOf(hotkey), this);
    action->setObjectName(qs(key_of(hotkey)));
    action->setAutoRepeat(hotkey >= Hotkey::point_west && hotkey <= Hotkey::point_south);
    connect(action, &QAction::triggered, this, std::move(callback));
    in_menu ? menu_.addAction(action) : map_.addAction(action);
}

void Hud::addCommands() {
    for (const ScreenKind& kind : screen_kinds) {
        addCommand(kind.hotkey, [this, screen = kind.screen] {
            controller_.show(controller_.screen() == screen ? Screen::map : screen);
        });
        commands_[kind.hotkey]->setCheckable(true);
    }
    menu_.addSeparator();
    addCommand(Hotkey::undo_order, [this] { controller_.undo(); });
    addCommand(Hotkey::autoplay, [this] { askForAutoplay(controller_, autoplay_); });
    addCommand(Hotkey::proceed, [this] { proceed(); });
    addCommand(Hotkey::end_turn, [this] { controller_.seat().endTurn(); });
    addCommand(Hotkey::next_unit, [this] { controller_.nextUnit(); });
    addCommand(Hotkey::go_home, [this] {
        controller_.show(Screen::map);
        control_.goHome();
    });
    addCommand(Hotkey::back, [this] { back(); });
    for (const auto& [hotkey, step] : {std::pair(Hotkey::point_west, QPoint(-1, 0)),
                                       {Hotkey::point_east, {1, 0}},
                                       {Hotkey::point_north, {0, -1}},
                                       {Hotkey::point_south, {0, 1}}}) {
        addCommand(
            hotkey, [this, by = step] { control_.pointOn(by.x(), by.y()); }, false);
    }
    addCommand(
        Hotkey::click_tile, [this] { control_.clickPointedTile(); }, false);
    addCommand(
        Hotkey::act_on_tile, [this] { control_.actOnPointedTile(); }, false);
    for (const Hotkey hotkey : enum_values<Hotkey>) {
        if (hotkey >= Hotkey::act)
            addCommand(
                hotkey, [=, this] { commandUnit(hotkey); }, false);
    }
}

void Hud::enableCommands() {
    const bool seated = !isCovered();
    const bool on_map = controller_.screen() == Screen::map;
    const auto is_available = [&](Hotkey hotkey) {
        if (hotkey == Hotkey::proceed || hotkey == Hotkey::back) return true;
        if (hotkey == Hotkey::go_home) return seated && !controller_.watching();
        if (hotkey <= Hotkey::show_briefing) return seated;
        if (hotkey < Hotkey::back) return seated && controller_.mayOrder();
        return seated && on_map && !controller_.watching();
    };
    for (const auto& [hotkey, action] : commands_)
        action->setEnabled(!suspended_ && is_available(hotkey));
    for (const ScreenKind& kind : screen_kinds)
        commands_[kind.hotkey]->setChecked(kind.screen == controller_.screen());
    commands_[Hotkey::show_religion]->setVisible(controller_.rules().beliefs.size() > 0);
    commands_[Hotkey::show_briefing]->setVisible(has_title_page(controller_.view().board()));
}

void Hud::commandUnit(Hotkey hotkey) {
    for (const UnitCommand& command : commandsOfSelectedUnit(controller_)) {
        if (command.hotkey != hotkey) continue;
        return command.face.action ? command.face.action()
                                   : controller_.tell(command.refusal, true);
    }
}

void Hud::setSuspended(bool suspended) {
    if (std::exchange(suspended_, suspended) == suspended) return;
    enableCommands();
    if (!suspended) emit controller_.changed();
}

void Hud::followSettings() {
    for (const auto& [hotkey, action] : commands_) action->setShortcuts(boundKeys(hotkey));
    control_.draw();
    emit controller_.changed();
}

void Hud::beginTurn(const QString& why) {
    why_autoplay_stopped_ = why;
    controller_.tell({});
    if (phase_ == Phase::over) {
        seated_ = controller_.view().me().key;
        return controller_.show(Screen::ending);
    }
    if (!isCovered()) return sitDown();
    controller_.prompts().close();
    controller_.point({});
    controller_.deselect();
    controller_.show(Screen::map);
}

void Hud::briefOnce() {
    const bool begins =
        controller_.view().turn() == controller_.seat().briefing().chronicle.first_turn;
    if (begins && phase_ != Phase::over && has_front(controller_.view().board()) &&
        controller_.seat().noteBriefed())
        controller_.show(Screen::briefing);
}

void Hud::sitDown() {
    if (isCovered()) {
        seated_ = controller_.view().me().key;
        control_.drawAnotherSeat();
        control_.goHome();
        briefOnce();
    }
    std::vector<WatchedMove> watched_moves = controller_.seat().takeWatchedMoves();
    std::erase_if(watched_moves, [&, watched = watchedMoves()](const WatchedMove& watched_move) {
        return controller_.screen() != Screen::map || watched == Watching::none ||
               (watched == Watching::enemies && !watched_move.hostile);
    });
    controller_.deselect();
    control_.watch(std::move(watched_moves), [this] {
        controller_.beginTurn();
        controller_.tell(why_autoplay_stopped_);
    });
}

bool Hud::dismissMoment() {
    const Event* moment = momentDue(controller_);
    if (moment) controller_.dismiss(*moment);
    return moment != nullptr;
}

void Hud::proceed() {
    if (isCovered()) return sitDown();
    if (controller_.watching()) return control_.skipWatching();
    if (controller_.screen() != Screen::map) return controller_.show(Screen::map);
    if (dismissMoment()) return;
    switch (controller_.seat().briefing().phase) {
        case Phase::waiting: return;
        case Phase::autoplaying: return controller_.seat().stopAutoplay();
        case Phase::defeated: return controller_.seat().endTurn();
        case Phase::over: return controller_.show(Screen::ending);
        case Phase::moving: break;
    }
    // A copy, since attending to it changes the list.
    controller_.chores().empty() ? controller_.seat().endTurn()
                                 : controller_.attend(Chore(controller_.chores().front()));
}

void Hud::back() {
    if (isCovered()) return;
    if (controller_.watching()) return control_.skipWatching();
    if (controller_.screen() != Screen::map) return controller_.show(Screen::map);
    if (phase_ == Phase::autoplaying) return controller_.seat().stopAutoplay();
    if (dismissMoment()) return;
    if (controller_.buyingTiles()) return controller_.setBuyingTiles(false);
    controller_.aiming() ? controller_.setAiming({}) : controller_.deselect();
}

Face Hud::cover() const {
    if (!isCovered()) return {};
    Face face = emblemFace(controller_.view(), controller_.view().player());
    face.name = "cover";
    face.title =
        (phase_ == Phase::defeated ? tr("%1, there is news for you") : tr("%1, it is your turn"))
            .arg(face.title);
    face.detail = tr("Pass the seat on. The map stays hidden until the next player is ready.");
    return face;
}

Face Hud::coverButton() {
    return {.name = "sit_down",
            .icon = "play",
            .title = phase_ == Phase::defeated ? tr("See the news") : tr("Begin my turn"),
            .mood = Mood::main,
            .action = [this] { sitDown(); }};
}

QString Hud::screenComponent() const {
    const Screen screen = controller_.screen();
    if (isCovered() || screen == Screen::map) return {};
    return screen == Screen::ending ? "EndScreen" : kindOf(screen).component;
}

QString Hud::screenTitle() const {
    const Screen screen = controller_.screen();
    if (screen == Screen::map) return {};
    return screen == Screen::ending ? tr("Results") : captionOf(kindOf(screen).hotkey);
}

Listing Hud::screenButtons() const {
    Faces faces;
    for (const ScreenKind& kind : screen_kinds) {
        QAction* action = commands_.at(kind.hotkey);
        if (!action->isVisible()) continue;
        Face& face = faces.emplace_back(actionFace(*action, kind.icon));
        face.mood = chosenIf(action->isChecked());
    }
    return listed(faces);
}

Face Hud::closeButton() {
    return {
        .name = "close_screen", .icon = "close", .title = tr("Back to the map"), .action = [this] {
            back();
        }};
}

Face Hud::menuButton() const {
    return {.name = "game_menu", .icon = "menu", .title = tr("Game menu"), .action = open_menu_};
}

Face Hud::mainButton() {
    Face face = mainButtonFace(controller_);
    face.key = keyText(Hotkey::proceed);
    if (!face.locked()) face.action = [this] { proceed(); };
    return face;
}

Listing Hud::turnButtons() const {
    Faces faces{actionFace(*commands_.at(Hotkey::undo_order), "undo"),
                actionFace(*commands_.at(Hotkey::autoplay), "automate"),
                actionFace(*commands_.at(Hotkey::end_turn), "end_turn")};
    if (const Allowed<>& undoable = controller_.seat().briefing().undo; !undoable) {
        faces.front().mood = Mood::locked;
        faces.front().tip = controller_.words(undoable.error());
    }
    return listed(faces);
}

}  // namespace hexmarch::play
