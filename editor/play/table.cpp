#include "editor/play/table.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>

#include "core/base/memory.h"
#include "editor/hud/hud.h"
#include "editor/panels/dialog_parts.h"
#include "editor/play/local_seat.h"
#include "editor/play/new_game.h"
#include "editor/play/replay_bar.h"
#include "editor/play/saves.h"
#include "editor/seat/pane.h"

namespace hexmarch::play {
namespace {

constexpr auto save_filter = "Hexmarch games (*.hexmarch)";

}  // namespace

Table::Table(Workspace& workspace, MapView* map, std::function<bool()> may_discard)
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
    // Play leaves the map before another mode draws on it, and takes it once that one has let go.
    connect(&workspace, &Workspace::changed, this, [this] {
        if (workspace_.mode() != Mode::play) clear();
    });
    connect(&workspace, &Workspace::modeChanged, this, &Table::enterMode);
}

Table::~Table() {
    hud_.reset();
    delete guest_;
}

bool Table::busy() const {
    return seat_ && (seat_->briefing().phase == Phase::waiting ||
                     seat_->briefing().phase == Phase::autoplaying);
}

void Table::fillGameMenu() {
    const auto add = [this](const QString& name, const QString& icon_name, const QString& text,
                            const QKeySequence& key, Deed deed) {
        QAction* action = game_menu_->addAction(icon(icon_name), text);
        action->setObjectName(name);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, std::move(deed));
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
                       [this] { save(quickSavePath()); });
    add("quick_load", {}, tr("Qu&ick Load"), Qt::Key_F9, [this] { load(quickSavePath()); });
    game_menu_->addSeparator();
    retire_ = add("retire", {}, tr("&Retire…"), {}, [this] { retire(); });
    with_match_ << add("leave_game", {}, tr("Lea&ve This Game"), {}, [this] {
        putAway();
        clear();
        seat_.reset();
        enterMode();
    });
    game_menu_->addSeparator();
    add("quit_game", {}, tr("&Quit"), tr("Ctrl+Q"), [this] { window()->close(); });
}

Result<> Table::playScenario(PlayerId player) {
    const GameState& scenario = workspace_.document().state();
    Result<Match> match = Match::begin(player ? seated_as(scenario, player) : scenario);
    if (match && player && match->seat() != player) {
        return refuse("this player has no city and no unit to play with");
    }
    return std::move(match).map([this](Match begun) { start(std::move(begun)); });
}

Result<> Table::playFile(const QString& path) {
    const auto open = [&] { return Match::open(toPath(path), workspace_.document().baseRules()); };
    return read_within_memory(path.toStdString(), open).map([this](Match opened) {
        start(std::move(opened));
    });
}

void Table::putAway() {
    // The last autosave goes to the same file, so it must be done first.
    autosaver_.stopAndWait();
    if (!seat_ || !std::exchange(unsaved_, false)) return;
    if (const Result<> saved = autosave(seat_->match()); !saved) {
        showError(this, tr("The game could not be autosaved."), saved.error());
    }
}

bool Table::showHelp() {
    if (hud_) hud_->helm().show(Screen::help);
    return hud_ != nullptr;
}

void Table::start(Match match) {
    putAway();
    clear();
    seat_ = std::make_unique<LocalSeat>(std::move(match));
    connect(seat_.get(), &Seat::changed, this, [this] {
        unsaved_ = true;
        retire_->setEnabled(seat_->briefing().phase == Phase::moving);
    });
    connect(seat_.get(), &Seat::turnBegan, this, [this] {
        unsaved_ = false;
        autosaver_.start(
            [this, copy = seat_->match()](const std::stop_token&, const BackgroundJob::Post& post) {
                const Result<> saved = autosave(copy);
                if (saved) return;
                post([this, saved] {
                    unsaved_ = true;
                    if (hud_)
                        hud_->helm().tell(tr("Autosave failed: %1").arg(qs(saved.error().text())),
                                          true);
                });
            });
    });
    workspace_.mode() == Mode::play ? enterMode() : workspace_.setMode(Mode::play);
}

void Table::clear() {
    hud_.reset();
    if (!guest_) return;
    guest_->hide();
    // One of its own buttons may have led here.
    std::exchange(guest_, nullptr)->deleteLater();
}

void Table::enterMode() {
    clear();
    if (workspace_.mode() != Mode::play) return;
    wipe(map_);
    for (QAction* action : with_match_) action->setEnabled(seat_ != nullptr);
    retire_->setEnabled(seat_ && seat_->briefing().phase == Phase::moving);
    empire_menu_->menuAction()->setEnabled(seat_ != nullptr);
    if (!seat_) return showLobby();
    auto& buttons = *qobject_cast<QBoxLayout*>(toolbar_->layout());
    hud_ = std::make_unique<Hud>(*seat_, Room{*grid_, map_, buttons, *empire_menu_});
    connect(&hud_->helm(), &Helm::replayAsked, this, &Table::showReplay, Qt::QueuedConnection);
    map_.setFocus();
}

void Table::showLobby() {
    const GameState& scenario = workspace_.document().state();
    map_.setFog({});
    map_.setState(scenario);

    auto* page = new QWidget;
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
                      .detail = locale().toString(file.lastModified(), QLocale::ShortFormat)},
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
    lobby->setObjectName("side");
    lobby->setFixedWidth(Room::side_width);
    lobby->setWidgetResizable(true);
    lobby->setWidget(page);
    grid_->addWidget(guest_ = lobby, 0, 1, Room::rows, 1);
}

void Table::showReplay() {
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

void Table::newGame() {
    const Document& document = workspace_.document();
    NewGameDialog dialog(this, document.baseRules(), document.state(), document.title());
    if (dialog.exec() == QDialog::Accepted) start(dialog.takeMatch());
}

void Table::load(const QString& path) {
    const Result<> loaded = withWaitCursor([&] { return playFile(path); });
    if (!loaded) showError(this, tr("The game could not be loaded."), loaded.error());
}

void Table::save(const QString& path) {
    if (const Result<> saved = seat_->match().save(toPath(path)); !saved) {
        return showError(this, tr("The game could not be saved. It is still open."), saved.error());
    }
    if (hud_) hud_->helm().tell(tr("Saved as %1").arg(QFileInfo(path).fileName()));
}

void Table::saveAs() {
    const QString path =
        askForSavePath(this, {.title = tr("Save the game"),
                              .folder = saveFolder().path(),
                              .filter = save_filter,
                              .suffix = "hexmarch",
                              .name = tr("turn %1.hexmarch").arg(seat_->view().turn())});
    if (!path.isEmpty()) save(path);
}

void Table::retire() {
    QMessageBox box(QMessageBox::NoIcon, tr("Retire"),
                    tr("End the game here, and see the graphs and the replay?"),
                    QMessageBox::Yes | QMessageBox::Cancel, this);
    if (box.exec() == QMessageBox::Yes) seat_->retire();
}

}  // namespace hexmarch::play
