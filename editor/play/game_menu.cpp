#include "editor/play/game_menu.h"

#include <QFileDialog>

#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/local_seat.h"
#include "editor/play/network/network_game.h"
#include "editor/play/saves.h"

namespace hexmarch::play {
namespace {

constexpr auto save_filter = "Hexmarch games (*.hexmarch)";

}  // namespace

GameMenu::GameMenu(QWidget& parent, CurrentMatch& match, Prompts& prompts)
    : QMenu(tr("&Game"), &parent), match_(match), prompts_(prompts) {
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
    add("new_game", "new", tr("&New Game…"), QKeySequence::New,
        [this] { emit setupAsked(Hosted::no, nullptr); });
    add("host_game", "people", tr("&Host a Game…"), {},
        [this] { emit setupAsked(Hosted::yes, nullptr); });
    add("join_game", "treaty", tr("&Join a Game…"), {}, [this] {
        askForInvite(prompts_, [this](const hosting::Invite& invite) {
            resume(KnownGame::joinedWith(invite));
        });
    });
    add("load_game", "open", tr("&Load Game…"), QKeySequence::Open, [this] { askForFile(); });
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
    add("settings", {}, tr("Se&ttings…"), tr("Ctrl+,"), [this] { emit settingsAsked(); });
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

void GameMenu::play(const ChosenScenario& scenario, PlayerId player, Briefed briefed) {
    const Result<> begun = scenario.is_open ? match_.playScenario(player, briefed)
                                            : match_.playSample(scenario.state, player, briefed);
    if (!begun) showError(parentWidget(), tr("The scenario cannot be played."), begun.error());
}

void GameMenu::beginSoon(const Match& match, bool from_document,
                         const std::optional<HostingForm>& hosting) {
    const auto begin = [=, this] {
        if (hosting) return host(match, *hosting);
        from_document ? match_.startFromDocument(match) : match_.start(match);
    };
    QMetaObject::invokeMethod(this, begin, Qt::QueuedConnection);
}

void GameMenu::host(const Match& match, const HostingForm& form) {
    if (match_.isOpen() && !match_.leave()) return;
    auto game = withWaitCursor(
        [&] { return NetworkGame::host(match.game().state(), form.choices, form.timer); });
    game ? match_.start(*std::move(game))
         : showError(parentWidget(), tr("The game could not be hosted."), game.error());
}

void GameMenu::askForFile() {
    const QString path = QFileDialog::getOpenFileName(parentWidget(), tr("Load a game"),
                                                      saveFolder().path(), save_filter);
    if (!path.isEmpty()) load(path);
}

void GameMenu::resume(const KnownGame& known) {
    if (match_.isOpen() && !match_.leave()) return;
    auto game = withWaitCursor([&] { return NetworkGame::resume(known); });
    game ? match_.start(*std::move(game))
         : showError(parentWidget(), tr("The game could not be hosted."), game.error());
}

void GameMenu::resign() {
    prompts_.ask({.title = tr("Resign"),
                  .text = tr("Leave the game for good? The AI plays your side, and you see nothing "
                             "more until the end."),
                  .verb = tr("Resign"),
                  .agreed = [this] {
                      match_.network()->ask(Value::object({{"do", "resign"}}));
                  }});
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
    prompts_.ask(
        {.title = tr("Retire"),
         .text = match_.seat()->briefing().shared
                     ? tr("This ends the game for everyone who plays it, not only for you. End "
                          "it here, and see the graphs and the replay?")
                     : tr("End the game here, and see the graphs and the replay?"),
         .verb = tr("Retire"),
         .agreed = [this] { match_.seat()->retire(); }});
}

}  // namespace hexmarch::play
