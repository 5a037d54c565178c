#include "editor/play/play_page.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QMenu>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/text.h"
#include "editor/map/map_frame.h"
#include "editor/map/map_view.h"
#include "editor/play/current_match.h"
#include "editor/play/game_menu.h"
#include "editor/play/hud/hud.h"
#include "editor/play/lobby.h"
#include "editor/play/local_seat.h"
#include "editor/play/network/parts.h"
#include "editor/play/replay_bar.h"
#include "editor/workspace/workspace.h"

namespace hexmarch::play {

static_assert(Room::map_row == MapFrame::map_row);

PlayPage::PlayPage(Workspace& workspace, CurrentMatch& match, MapFrame& frame,
                   std::function<bool()> may_discard)
    : workspace_(workspace),
      match_(match),
      frame_(frame),
      may_discard_(std::move(may_discard)),
      game_menu_(new GameMenu(frame, workspace.document(), match)),
      empire_menu_(new QMenu(tr("&Empire"), &frame)),
      toolbar_(new QWidget) {
    auto* buttons = new QHBoxLayout(toolbar_);
    buttons->setContentsMargins({});
    buttons->setSpacing(2);
    connect(&workspace, &Workspace::modeChanged, this, &PlayPage::rebuild);
    connect(&match, &CurrentMatch::closing, this, &PlayPage::clear);
    connect(&match, &CurrentMatch::left, this, &PlayPage::rebuild);
    connect(&match, &CurrentMatch::started, this, [this] {
        if (const NetworkGame* game = match_.network())
            connect(game, &NetworkGame::stageChanged, this, &PlayPage::rebuild);
        workspace_.mode() == Mode::play ? rebuild() : workspace_.setMode(Mode::play);
    });
    connect(&match, &CurrentMatch::autosaveFailed, this, [this](const Error& error) {
        tell(tr("Autosave failed: %1").arg(qs(error.text())), true);
    });
    connect(game_menu_, &GameMenu::saved, this, [this](const QString& text) { tell(text, false); });
}

PlayPage::~PlayPage() {
    hud_.reset();
    network_parts_.clear();
    delete lobby_;
    delete replay_;
}

QMenu* PlayPage::gameMenu() const {
    return game_menu_;
}

bool PlayPage::showHelp() {
    if (hud_) hud_->controller().show(Screen::help);
    return hud_ != nullptr;
}

void PlayPage::clear() {
    hud_.reset();
    if (!std::exchange(network_parts_, {}).empty()) frame_.map().show();
    if (replay_) replay_->stop();
    QWidget* shown = lobby_ ? std::exchange(lobby_, nullptr) : std::exchange(replay_, nullptr);
    if (!shown) return;
    shown->hide();
    frame_.map().show();
    // Delete it later, since one of its own buttons may have triggered this call.
    shown->deleteLater();
}

void PlayPage::rebuild() {
    clear();
    if (workspace_.mode() != Mode::play) return;
    empire_menu_->menuAction()->setEnabled(false);
    if (match_.network()) return showNetworkGame(*match_.network());
    match_.seat() ? showSeat(*match_.seat())
                  : cover(lobby_ = makeLobby(workspace_, match_, *game_menu_));
}

void PlayPage::cover(QWidget* page) {
    frame_.map().hide();
    frame_.grid().addWidget(page, 0, 0, Room::rows, 2);
    page->setFocus();
}

void PlayPage::showNetworkGame(NetworkGame& game) {
    const auto own = [this](QWidget* part) { return network_parts_.emplace_back(part).get(); };
    switch (game.stage()) {
        case NetworkGame::Stage::connecting:
        case NetworkGame::Stage::lobby:
            // Leaving deletes the room, and so must wait until its button is done.
            return cover(own(makeWaitingRoom(game, [this] {
                QMetaObject::invokeMethod(
                    &match_, [this] { match_.leave(); }, Qt::QueuedConnection);
            })));
        case NetworkGame::Stage::playing: showSeat(game.seat()); break;
        case NetworkGame::Stage::watching:
            frame_.grid().addWidget(own(makeSpectatorPanel(game, frame_.map())), Room::map_row, 1);
            break;
    }
    frame_.grid().addWidget(own(makeNetworkBar(game)), Room::rows, 0, 1, 2);
}

void PlayPage::showSeat(Seat& seat) {
    empire_menu_->menuAction()->setEnabled(true);
    auto& buttons = *qobject_cast<QBoxLayout*>(toolbar_->layout());
    hud_ = std::make_unique<Hud>(seat, Room{frame_.grid(), frame_.map(), buttons, *empire_menu_});
    connect(&hud_->controller(), &PlayController::replayAsked, this, &PlayPage::showReplay,
            Qt::QueuedConnection);
    connect(&hud_->controller(), &PlayController::sequelAsked, this, &PlayPage::playSequel,
            Qt::QueuedConnection);
    frame_.map().setFocus();
}

void PlayPage::playSequel() {
    if (const Result<> begun = withWaitCursor([this] { return match_.playSequel(); }); !begun) {
        showError(frame_.window(), tr("The next scenario could not be begun. This game is kept."),
                  begun.error());
    }
}

void PlayPage::showReplay() {
    clear();
    empire_menu_->menuAction()->setEnabled(false);
    const auto open = [this](const GameState& state, Mode mode) {
        if (!may_discard_()) return;
        workspace_.document().reset(state);
        workspace_.setMode(mode);
    };
    replay_ = new ReplayBar(
        match_.network() ? replayOf(*match_.network()) : replayOf(match_.seat()->match().history()),
        frame_.map(), open, [this] { rebuild(); });
    frame_.grid().addWidget(replay_, Room::map_row + 1, 0, 1, 2);
}

void PlayPage::tell(const QString& text, bool refusal) {
    if (hud_) hud_->controller().tell(text, refusal);
}

}  // namespace hexmarch::play
