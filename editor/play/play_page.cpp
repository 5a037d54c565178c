#include "editor/play/play_page.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>

#include "core/base/platform/memory.h"
#include "editor/kit/dialog_parts.h"
#include "editor/play/client/pane.h"
#include "editor/play/hud/hud.h"
#include "editor/play/local_seat.h"
#include "editor/play/new_game.h"
#include "editor/play/replay_bar.h"
#include "editor/play/saves.h"

namespace hexmarch::play {
namespace {

constexpr auto save_filter = "Hexmarch games (*.hexmarch)";
constexpr int lobby_width = 460;

QString titleOf(const Match& match) {
    const GameState& state = match.game().state();
    if (!state.header.name.empty()) return qs(state.header.name);
    return PlayPage::tr("A game as %1").arg(nameOf(state, *match.human_seats().begin()));
}

}  // namespace

PlayPage::PlayPage(Workspace& workspace, MapView* map, std::function<bool()> may_discard)
    : workspace_(workspace),
      map_(*map),
      may_discard_(std::move(may_discard)),
      grid_(new QGridLayout(this)),
      game_menu_(new QMenu(tr("&Game"), this)),
      empire_menu_(new QMenu(tr("&Empire"), this)),
      toolbar_(new QWidget) {
    setObjectName("table");
    grid_->setContentsMargins({});
    grid_->setSpacing(0);
    grid_->addWidget(map, Room::map_row, 0);
    grid_->setRowStretch(Room::map_row, 1);
    grid_->setColumnStretch(0, 1);
    auto* buttons = new QHBoxLayout(toolbar_);
    buttons->setContentsMargins({});
    buttons->setSpacing(2);
    fillGameMenu();
    // Play releases the map before another mode draws on it, and takes it only after that mode has
    // released it.
    connect(&workspace, &Workspace::changed, this, [this] {
        if (workspace_.mode() != Mode::play) clear();
    });
    connect(&workspace, &Workspace::modeChanged, this, &PlayPage::enterMode);
}

PlayPage::~PlayPage() {
    hud_.reset();
    delete guest_;
}

bool PlayPage::busy() const {
    return seat_ && (seat_->briefing().phase == Phase::waiting ||
                     seat_->briefing().phase == Phase::autoplaying);
}

void PlayPage::fillGameMenu() {
    const auto add = [this](const QString& name, const QString& icon_name, const QString& text,
                            const QKeySequence& key, Callback callback) {
        QAction* action = game_menu_->addAction(icon(icon_name), text);
        action->setObjectName(name);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, std::move(callback));
        return action;
    };
    add("new_game", "new", tr("&New Game…"), QKeySequence::New, [this] { newGame(); });
    add("load_game", "open", tr("&Load Game…"), QKeySequence::Open, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Load a game"), saveFolder().path(), save_filter);
        if (!path.isEmpty()) load(path);
    });
    with_match_ << add("save_game", "save", tr("&Save Game…"), QKeySequence::Save,
                       [this] { saveAs(); });
    game_menu_->addSeparator();
    with_match_ << add("quick_save", {}, tr("Q&uick Save"), Qt::Key_F5,
                       [this] { save(saves_->quickSavePath()); });
    add("quick_load", {}, tr("Qu&ick Load"), Qt::Key_F9, [this] { quickLoad(); });
    game_menu_->addSeparator();
    retire_ = add("retire", {}, tr("&Retire…"), {}, [this] { retire(); });
    with_match_ << add("leave_game", {}, tr("Lea&ve This Game"), {}, [this] { leave(); });
    game_menu_->addSeparator();
    add("quit_game", {}, tr("&Quit"), tr("Ctrl+Q"), [this] { window()->close(); });
}

Result<> PlayPage::playScenario(PlayerId player) {
    const GameState& scenario = workspace_.document().state();
    Result<Match> match = Match::begin(player ? seated_as(scenario, player) : scenario);
    if (match && player && match->seat() != player) {
        return refuse("this player has no city and no unit to play with");
    }
    return std::move(match).map([this](Match begun) { start(std::move(begun)); });
}

Result<> PlayPage::playFile(const QString& path) {
    const auto open = [&] { return Match::open(toPath(path), workspace_.document().baseRules()); };
    return read_within_memory(path.toStdString(), open).map([&](Match opened) {
        start(std::move(opened), path);
    });
}

bool PlayPage::putAway() {
    // The last autosave goes to the same file, so it must be done first.
    autosaver_.stopAndWait();
    const Result<> saved = seat_ && unsaved_ ? saves_->autosave(seat_->match()) : Result<>();
    if (!saved) {
        QMessageBox box(QMessageBox::NoIcon, tr("The game could not be autosaved"),
                        tr("The game could not be autosaved.\n%1\n\nCancel keeps it open, so that "
                           "you can save it elsewhere.")
                            .arg(sentence(saved.error())),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Discard) return false;
    }
    // A turn may have begun while the question was open.
    autosaver_.stopAndWait();
    unsaved_ = false;
    return true;
}

bool PlayPage::showHelp() {
    if (hud_) hud_->controller().show(Screen::help);
    return hud_ != nullptr;
}

void PlayPage::start(Match match, const QString& source) {
    autosaver_.stopAndWait();
    const bool leaves_changes = seat_ && unsaved_;
    if (leaves_changes) saves_->spare(QFileInfo(source), seat_->match());
    if (!putAway()) return;
    // Autosave the loaded game too. Otherwise Continue would offer the abandoned game first.
    unsaved_ = leaves_changes && !source.isEmpty();
    clear();
    title_ = titleOf(match);
    saves_ = std::make_unique<GameSaves>(title_, QFileInfo(source));
    seat_ = std::make_unique<LocalSeat>(std::move(match));
    connect(seat_.get(), &Seat::changed, this, [this] {
        unsaved_ = true;
        retire_->setEnabled(seat_->briefing().phase == Phase::moving);
    });
    connect(seat_.get(), &Seat::turnBegan, this, [this] {
        unsaved_ = false;
        autosaver_.start(
            [this, copy = seat_->match()](const std::stop_token&, const BackgroundJob::Post& post) {
                const Result<> saved = saves_->autosave(copy);
                if (saved) return;
                unsaved_ = true;
                post([this, saved] {
                    if (hud_)
                        hud_->controller().tell(
                            tr("Autosave failed: %1").arg(qs(saved.error().text())), true);
                });
            });
    });
    workspace_.mode() == Mode::play ? enterMode() : workspace_.setMode(Mode::play);
}

void PlayPage::leave() {
    if (!putAway()) return;
    clear();
    seat_.reset();
    saves_.reset();
    enterMode();
}

void PlayPage::clear() {
    hud_.reset();
    if (!guest_) return;
    guest_->hide();
    map_.show();
    // Delete it later, since one of its own buttons may have triggered this call.
    std::exchange(guest_, nullptr)->deleteLater();
}

void PlayPage::enterMode() {
    clear();
    setWindowTitle(seat_ && workspace_.mode() == Mode::play ? title_ : QString());
    if (workspace_.mode() != Mode::play) return;
    wipe(map_);
    for (QAction* action : with_match_) action->setEnabled(seat_ != nullptr);
    retire_->setEnabled(seat_ && seat_->briefing().phase == Phase::moving);
    empire_menu_->menuAction()->setEnabled(seat_ != nullptr);
    if (!seat_) return showLobby();
    auto& buttons = *qobject_cast<QBoxLayout*>(toolbar_->layout());
    hud_ = std::make_unique<Hud>(*seat_, Room{*grid_, map_, buttons, *empire_menu_});
    connect(&hud_->controller(), &PlayController::replayAsked, this, &PlayPage::showReplay,
            Qt::QueuedConnection);
    map_.setFocus();
}

void PlayPage::showLobby() {
    const GameState& scenario = workspace_.document().state();
    // No side has been chosen yet, so there is nothing that the map could show.
    map_.hide();

    auto* page = new QWidget;
    page->setMaximumWidth(lobby_width);
    auto* column = new QVBoxLayout(page);
    column->addWidget(titleLabel(tr("Play"), 20));
    column->addWidget(
        new Card({.name = "lobby_new",
                  .icon = icon("new_world"),
                  .title = tr("New game…"),
                  .detail = tr("Choose the world, your civilization, your rivals and the rules."),
                  .mood = Mood::chosen},
                 [this] { newGame(); }));
    const QFileInfoList saves = recentSaves();
    if (!saves.empty()) addHeading(*column, tr("Continue"));
    for (const QFileInfo& file : saves) {
        column->addWidget(
            new Card({.name = "lobby_save",
                      .icon = icon("save"),
                      .title = titleOfSave(file),
                      .corner = locale().toString(file.lastModified(), QLocale::ShortFormat),
                      .detail = gameOfSave(file)},
                     [this, path = file.filePath()] { load(path); }));
    }
    if (scenario.players.size() > 1) {
        addHeading(*column, tr("Play “%1” as").arg(workspace_.document().title()));
    }
    for (const PlayerId id : scenario.civilized_players()) {
        if (!workspace_.game().is_alive(id)) continue;
        const bool meant = scenario.players[id].control == Control::human;
        column->addWidget(new Card({.name = "lobby_as_" + qs(scenario.players[id].key),
                                    .icon = colorIcon(colorOf(scenario, id)),
                                    .title = nameOf(scenario, id),
                                    .corner = meant ? tr("Human seat") : QString()},
                                   [this, id, meant] {
                                       const Result<> begun = playScenario(meant ? PlayerId() : id);
                                       if (!begun)
                                           showError(this, tr("The scenario cannot be played."),
                                                     begun.error());
                                   }));
    }
    column->addStretch();

    auto* lobby = new QScrollArea;
    lobby->setObjectName("lobby");
    lobby->setFrameShape(QFrame::NoFrame);
    lobby->setAlignment(Qt::AlignHCenter);
    lobby->setWidgetResizable(true);
    lobby->setWidget(page);
    grid_->addWidget(guest_ = lobby, 0, 0, Room::rows, 2);
    lobby->setFocus();
}

void PlayPage::showReplay() {
    clear();
    empire_menu_->menuAction()->setEnabled(false);
    const auto open = [this](const GameState& state, Mode mode) {
        if (!may_discard_()) return;
        workspace_.document().reset(state);
        workspace_.setMode(mode);
    };
    guest_ = new ReplayBar(seat_->match().record(), map_, open, [this] { enterMode(); });
    grid_->addWidget(guest_, Room::map_row + 1, 0, 1, 2);
}

void PlayPage::newGame() {
    const Document& document = workspace_.document();
    NewGameDialog dialog(this, document.baseRules(), document.state(), document.title());
    if (dialog.exec() == QDialog::Accepted) start(dialog.takeMatch());
}

void PlayPage::load(const QString& path) {
    const Result<> loaded = withWaitCursor([&] { return playFile(path); });
    if (!loaded) showError(this, tr("The game could not be loaded."), loaded.error());
}

void PlayPage::quickLoad() {
    const bool own = saves_ && QFile::exists(saves_->quickSavePath());
    const QString path = own ? saves_->quickSavePath() : newestQuickSave();
    if (!path.isEmpty()) return load(path);
    showError(this, tr("The game could not be loaded."), {"there is no quick save yet"});
}

void PlayPage::save(const QString& path) {
    if (const Result<> saved = seat_->match().save(toPath(path)); !saved) {
        return showError(this, tr("The game could not be saved. It is still open."), saved.error());
    }
    if (hud_)
        hud_->controller().tell(path == saves_->quickSavePath()
                                    ? tr("Quick save made")
                                    : tr("Saved as %1").arg(QFileInfo(path).fileName()));
}

void PlayPage::saveAs() {
    const QString path =
        askForSavePath(this, {.title = tr("Save the game"),
                              .folder = saveFolder().path(),
                              .filter = save_filter,
                              .suffix = "hexmarch",
                              .name = tr("turn %1.hexmarch").arg(seat_->view().turn()),
                              .with_record = true});
    if (!path.isEmpty()) save(path);
}

void PlayPage::retire() {
    QMessageBox box(QMessageBox::NoIcon, tr("Retire"),
                    tr("End the game here, and see the graphs and the replay?"),
                    QMessageBox::Yes | QMessageBox::Cancel, this);
    if (box.exec() == QMessageBox::Yes) seat_->retire();
}

}  // namespace hexmarch::play
