#include "editor/play/play_page.h"

#include "editor/kit/dialog_parts.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/play/client/preferences.h"
#include "editor/play/front/front_door.h"
#include "editor/play/front/new_game.h"
#include "editor/play/front/settings_dialog.h"
#include "editor/play/game_menu.h"
#include "editor/play/hud/hud.h"
#include "editor/play/local_seat.h"
#include "editor/play/network/network_room.h"
#include "editor/play/network/spectator.h"
#include "editor/play/replay/replay_player.h"
#include "editor/workspace/workspace.h"

namespace hexmarch::play {

PlayPage::PlayPage(Workspace& workspace, CurrentMatch& match, MapView& map,
                   std::function<bool()> may_discard)
    : workspace_(workspace),
      match_(match),
      map_(map),
      may_discard_(std::move(may_discard)),
      game_menu_(new GameMenu(map, match, prompts_)),
      empire_menu_(new QMenu(tr("&Empire"), &map)),
      back_(new QAction(this)) {
    back_->setShortcut(Qt::Key_Escape);
    map.addAction(back_);
    connect(back_, &QAction::triggered, this, &PlayPage::back);
    connect(&prompts_, &Prompts::changed, this, &PlayPage::followLayers);
    followLayers();

    const auto home = [this] { rebuild(DoorPage::home); };
    // Whoever comes from a scenario is likely to want to play it.
    connect(&workspace, &Workspace::modeChanged, this, [this] {
        rebuild(hasPlayers(workspace_.document()) ? DoorPage::scenarios : DoorPage::home);
    });
    connect(&match, &CurrentMatch::closing, this, &PlayPage::clear);
    connect(&match, &CurrentMatch::left, this, home);
    connect(&match, &CurrentMatch::started, this, [this, home] {
        if (const NetworkGame* game = match_.network())
            connect(game, &NetworkGame::stageChanged, this, home);
        workspace_.mode() == Mode::play ? home() : workspace_.setMode(Mode::play);
    });
    connect(&match, &CurrentMatch::autosaveFailed, this, [this](const Error& error) {
        tell(tr("Autosave failed: %1").arg(qs(error.text())), true);
    });
    connect(game_menu_, &GameMenu::saved, this, [this](const QString& text) { tell(text, false); });
    connect(game_menu_, &GameMenu::setupAsked, this, &PlayPage::showSetup);
    connect(game_menu_, &GameMenu::settingsAsked, this, [this] {
        showSettings(prompts_, *map_.window(), shell_, [this] { followSettings(); });
    });
}

PlayPage::~PlayPage() {
    clear();
}

QMenu* PlayPage::gameMenu() const {
    return game_menu_;
}

void PlayPage::goHome() {
    workspace_.setMode(Mode::play);
    if (door_) door_->turnTo(DoorPage::home);
}

bool PlayPage::showHelp() {
    if (hud_) hud_->controller().show(Screen::help);
    return hud_ != nullptr;
}

void PlayPage::clear() {
    prompts_.close();
    setup_.reset();
    room_.reset();
    door_.reset();
    hud_.reset();
    spectator_.reset();
    replay_.reset();
    empire_menu_->menuAction()->setEnabled(false);
    followLayers();
}

void PlayPage::rebuild(DoorPage door_page) {
    clear();
    if (workspace_.mode() != Mode::play) return prompt_layer_.reset();
    if (!prompt_layer_)
        prompt_layer_ = showOverlay(map_, "PromptLayer", prompts_,
                                    {{"prompts", QVariant::fromValue(&prompts_)}});
    followSettings();
    if (match_.network()) {
        showNetworkGame(*match_.network());
    } else if (match_.seat()) {
        showSeat(*match_.seat());
    } else {
        door_ = std::make_unique<FrontDoor>(workspace_.document(), *game_menu_, prompts_, shell_,
                                            map_, door_page);
    }
    followLayers();
    map_.setFocus();
}

void PlayPage::showNetworkGame(NetworkGame& game) {
    if (game.stage() == NetworkGame::Stage::playing) showSeat(game.seat());
    if (game.stage() == NetworkGame::Stage::watching)
        spectator_ = std::make_unique<Spectator>(game, prompts_, map_);
    room_ = std::make_unique<NetworkRoom>(game, prompts_, map_, [this] { match_.leave(); });
    connect(room_.get(), &NetworkRoom::changed, this, &PlayPage::followLayers);
}

void PlayPage::showSeat(Seat& seat) {
    empire_menu_->menuAction()->setEnabled(true);
    hud_ = std::make_unique<Hud>(seat, map_, prompts_, *empire_menu_, [this] { openMenu(); });
    connect(&hud_->controller(), &PlayController::replayAsked, this, &PlayPage::showReplay,
            Qt::QueuedConnection);
    connect(&hud_->controller(), &PlayController::sequelAsked, this, &PlayPage::playSequel,
            Qt::QueuedConnection);
}

void PlayPage::showSetup(Hosted hosted, const ChosenScenario* scenario) {
    const Document& document = workspace_.document();
    prompts_.close();
    setup_ = std::make_unique<NewGame>(
        *game_menu_, prompts_, map_, document.baseRules(),
        scenario ? *scenario : ChosenScenario{document.state(), document.title(), true}, hosted);
    if (scenario) setup_->chooseScenario();
    connect(setup_.get(), &NewGame::cancelled, this, &PlayPage::back, Qt::QueuedConnection);
    followLayers();
}

void PlayPage::showReplay() {
    clear();
    const auto open = [this](const GameState& state, Mode mode) {
        if (!may_discard_()) return;
        workspace_.document().reset(state);
        workspace_.setMode(mode);
    };
    replay_ = std::make_unique<ReplayPlayer>(
        match_.network() ? replayOf(*match_.network()) : replayOf(match_.seat()->match().history()),
        map_, open, [this] { rebuild(DoorPage::home); });
    followLayers();
}

void PlayPage::openMenu() {
    Faces entries;
    for (QAction* action : game_menu_->actions()) {
        if (action->isVisible() && action->isEnabled() && !action->isSeparator())
            entries.push_back(actionFace(*action));
    }
    entries.insert(entries.end() - 1, actionFace(*shell_.design));
    prompts_.choose(entries);
}

void PlayPage::followSettings() {
    if (prompt_layer_) prompt_layer_->setProperty("colorBlind", isColorBlind());
    if (hud_) hud_->followSettings();
}

void PlayPage::followLayers() {
    const bool overlaid = prompts_.isOpen() || setup_ || (room_ && room_->coversGame());
    back_->setEnabled(overlaid || door_ || replay_);
    if (hud_) hud_->setSuspended(overlaid);
}

void PlayPage::back() {
    if (prompts_.isOpen()) return prompts_.back();
    if (room_ && !setup_ && room_->coversGame()) return room_->toggle();
    if (replay_ && !setup_) return rebuild(DoorPage::home);
    if (door_ && !setup_) door_->turnTo(DoorPage::home);
    setup_.reset();
    followLayers();
}

void PlayPage::playSequel() {
    if (const Result<> begun = withWaitCursor([this] { return match_.playSequel(); }); !begun) {
        showError(map_.window(), tr("The next scenario could not be begun. This game is kept."),
                  begun.error());
    }
}

void PlayPage::tell(const QString& text, bool refusal) {
    if (hud_) hud_->controller().tell(text, refusal);
}

}  // namespace hexmarch::play
