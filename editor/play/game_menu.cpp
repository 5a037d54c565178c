#include "editor/play/game_menu.h"

#include <QFileDialog>
#include <QMessageBox>

#include "editor/document/document.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/current_match.h"
#include "editor/play/local_seat.h"
#include "editor/play/network/dialogs.h"
#include "editor/play/network/network_game.h"
#include "editor/play/new_game.h"
#include "editor/play/saves.h"

namespace hexmarch::play {
namespace {

constexpr auto save_filter = "Hexmarch games (*.hexmarch)";

}  // namespace

GameMenu::GameMenu(QWidget& parent, const Document& document, CurrentMatch& match)
    : QMenu(tr("&Game"), &parent), document_(document), match_(match) {
    addCommands();
    enableCommands();
    connect(&match, &CurrentMatch::left, this, &GameMenu::enableCommands);
    connect(&match, &CurrentMatch::started, this, [this] {
        const Seat* seat = match_.seat();
        connect(seat ? seat : &match_.network()->seat(), &Seat::changed, this,
                &GameMenu::enableCommands);
        enableCommands();
    });
}

void GameMenu::addCommands() {
    const auto add = [this](const QString& name, const QString& icon_name, const QString& text,
                            const QKeySequence& key, std::function<void()> callback) {
        QAction* action = addAction(hexmarch::icon(icon_name), text);
        action->setObjectName(name);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, std::move(callback));
        return action;
    };
    add("new_game", "new", tr("&New Game…"), QKeySequence::New, [this] { newGame(); });
    add("host_game", "people", tr("&Host a Game…"), {}, [this] { hostGame(); });
    add("join_game", "treaty", tr("&Join a Game…"), {}, [this] { joinGame(); });
    add("load_game", "open", tr("&Load Game…"), QKeySequence::Open, [this] {
        const QString path = QFileDialog::getOpenFileName(parentWidget(), tr("Load a game"),
                                                          saveFolder().path(), save_filter);
        if (!path.isEmpty()) load(path);
    });
    with_match_ << add("save_game", "save", tr("&Save Game…"), QKeySequence::Save,
                       [this] { saveAs(); });
    addSeparator();
    with_match_ << add("quick_save", {}, tr("Q&uick Save"), Qt::Key_F5,
                       [this] { save(match_.quickSavePath()); });
    quick_load_ = add("quick_load", {}, tr("Qu&ick Load"), Qt::Key_F9, [this] { quickLoad(); });
    addSeparator();
    retire_ = add("retire", {}, tr("&Retire…"), {}, [this] { retire(); });
    resign_ = add("resign", {}, tr("&Resign…"), {}, [this] { resign(); });
    leave_ = add("leave_game", {}, tr("Lea&ve This Game"), {}, [this] { match_.leave(); });
    addSeparator();
    add("quit_game", {}, tr("&Quit"), tr("Ctrl+Q"), [this] { parentWidget()->window()->close(); });
}

void GameMenu::enableCommands() {
    const LocalSeat* seat = match_.seat();
    for (QAction* action : with_match_) action->setEnabled(seat != nullptr);
    retire_->setEnabled(seat && seat->briefing().phase == Phase::moving);
    leave_->setEnabled(match_.isOpen());
    NetworkGame* network = match_.network();
    quick_load_->setEnabled(!network);
    retire_->setVisible(!network);
    resign_->setVisible(network != nullptr);
    const Phase phase =
        network && network->seat().hasView() ? network->seat().briefing().phase : Phase::over;
    resign_->setEnabled(phase != Phase::over && phase != Phase::defeated);
}

void GameMenu::hostGame(NewGameOn world) {
    auto* form = new HostingForm;
    NewGameDialog dialog(parentWidget(), document_.baseRules(), document_.state(),
                         document_.title(), form);
    if (world == NewGameOn::scenario) dialog.chooseScenario();
    while (dialog.exec() == QDialog::Accepted && match_.leave()) {
        auto game = withWaitCursor([&] {
            return NetworkGame::host(dialog.takeMatch().game().state(), form->choices(),
                                     form->timer());
        });
        if (game) return match_.start(*std::move(game));
        showError(parentWidget(), tr("The game could not be hosted."), game.error());
    }
}

void GameMenu::joinGame() {
    if (const auto invite = askForInvite(parentWidget())) resume(KnownGame::joinedWith(*invite));
}

void GameMenu::resume(const KnownGame& known) {
    if (!match_.leave()) return;
    auto game = withWaitCursor([&] { return NetworkGame::resume(known); });
    game ? match_.start(*std::move(game))
         : showError(parentWidget(), tr("The game could not be hosted."), game.error());
}

void GameMenu::resign() {
    QMessageBox box(QMessageBox::NoIcon, tr("Resign"),
                    tr("Leave the game for good? The AI plays your side, and you see nothing more "
                       "until the end."),
                    QMessageBox::Yes | QMessageBox::Cancel, parentWidget());
    if (box.exec() == QMessageBox::Yes) match_.network()->ask(Value::object({{"do", "resign"}}));
}

void GameMenu::newGame(NewGameOn world) {
    NewGameDialog dialog(parentWidget(), document_.baseRules(), document_.state(),
                         document_.title());
    if (world == NewGameOn::scenario) dialog.chooseScenario();
    if (dialog.exec() == QDialog::Accepted) match_.startFromDocument(dialog.takeMatch());
}

void GameMenu::load(const QString& path) {
    const Result<> loaded = withWaitCursor([&] { return match_.playFile(path); });
    if (!loaded) showError(parentWidget(), tr("The game could not be loaded."), loaded.error());
}

void GameMenu::quickLoad() {
    const QFileInfoList own = quickSavesLike(match_.quickSavePath());
    const QString path = own.empty() ? newestQuickSave() : own.front().filePath();
    if (!path.isEmpty()) return load(path);
    showError(parentWidget(), tr("The game could not be loaded."), {"there is no quick save yet"});
}

void GameMenu::save(const QString& path) {
    if (const Result<> written = match_.seat()->match().save(toPath(path)); !written) {
        return showError(parentWidget(), tr("The game could not be saved. It is still open."),
                         written.error());
    }
    if (path != match_.quickSavePath()) {
        emit saved(tr("Saved as %1").arg(QFileInfo(path).fileName()));
        return;
    }
    for (const QFileInfo& file : quickSavesLike(path)) {
        if (file != QFileInfo(path)) QFile::remove(file.filePath());
    }
    emit saved(tr("Quick save made"));
}

void GameMenu::saveAs() {
    const SeatView& view = match_.seat()->view();
    const QString path =
        askForSavePath(parentWidget(), {.title = tr("Save the game"),
                                        .folder = saveFolder().path(),
                                        .filter = save_filter,
                                        .suffix = "hexmarch",
                                        .name = turnText(view, view.turn()) + ".hexmarch",
                                        .with_record = true});
    if (!path.isEmpty()) save(path);
}

void GameMenu::retire() {
    QMessageBox box(QMessageBox::NoIcon, tr("Retire"),
                    match_.seat()->briefing().shared
                        ? tr("This ends the game for everyone who plays it, not only for you. End "
                             "it here, and see the graphs and the replay?")
                        : tr("End the game here, and see the graphs and the replay?"),
                    QMessageBox::Yes | QMessageBox::Cancel, parentWidget());
    if (box.exec() == QMessageBox::Yes) match_.seat()->retire();
}

}  // namespace hexmarch::play
