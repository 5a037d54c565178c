#include "editor/play/current_match.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>

#include "core/base/platform/memory.h"
#include "core/match/sequel_file.h"
#include "core/match/sides.h"
#include "editor/kit/text.h"
#include "editor/play/local_seat.h"
#include "editor/play/network/network_game.h"
#include "editor/play/saves.h"

namespace hexmarch::play {
namespace {

QString titleOf(const Match& match) {
    const GameState& state = match.game().state();
    if (!state.header.name.empty()) return qs(state.header.name);
    return CurrentMatch::tr("A game as %1").arg(nameOf(state, *match.seats().begin()));
}

Result<Match> matchOf(const GameState& scenario, PlayerId player) {
    Result<Match> match =
        Match::begin(player ? seated_as(scenario, player) : seated_by_front(scenario));
    if (match && player && match->seat() != player)
        return refuse("this player has no city and no unit to play with");
    return match;
}

}  // namespace

CurrentMatch::CurrentMatch(const Document& document, QWidget& window)
    : document_(document), window_(window) {}

CurrentMatch::~CurrentMatch() = default;

QString CurrentMatch::title() const {
    return network_ ? network_->title() : title_;
}

bool CurrentMatch::busy() const {
    return seat_ && (seat_->briefing().phase == Phase::waiting ||
                     seat_->briefing().phase == Phase::autoplaying);
}

QString CurrentMatch::quickSavePath() const {
    return saves_ && seat_ ? saves_->quickSavePath(seat_->match()) : QString();
}

Result<> CurrentMatch::playScenario(PlayerId player, Briefed briefed) {
    return matchOf(document_.state(), player).map([&](Match begun) {
        startFromDocument(std::move(begun), briefed);
    });
}

Result<> CurrentMatch::playSample(const GameState& scenario, PlayerId player, Briefed briefed) {
    return matchOf(scenario, player).map([&](Match begun) {
        start(std::move(begun), {}, briefed);
    });
}

void CurrentMatch::startFromDocument(Match match, Briefed briefed) {
    const QString& file = document_.path().isEmpty() ? document_.original() : document_.path();
    if (!file.isEmpty()) match.note_folder(folder_of(toPath(file)));
    start(std::move(match), {}, briefed);
}

Result<> CurrentMatch::playSequel() {
    if (!seat_) return refuse("there is no game to go on from");
    const Match& won = seat_->match();
    return read_within_memory(won.game().state().story.front.sequel.file,
                              [&] { return won.sequel(document_.baseRules()); })
        .map([this](Match next) { start(std::move(next)); });
}

Result<> CurrentMatch::playFile(const QString& path) {
    const auto open = [&] { return Match::open(toPath(path), document_.baseRules()); };
    return read_within_memory(path.toStdString(), open).map([&](Match opened) {
        start(std::move(opened), path);
    });
}

void CurrentMatch::start(Match match, const QString& source, Briefed briefed) {
    autosaver_.stopAndWait();
    const bool leaves_changes = seat_ && unsaved_;
    if (leaves_changes) saves_->spare(QFileInfo(source), seat_->match());
    if (!putAway()) return;
    // Autosave the loaded game too. Otherwise Continue would offer the abandoned game first.
    unsaved_ = leaves_changes && !source.isEmpty();
    emit closing();
    network_.reset();
    title_ = titleOf(match);
    saves_ = std::make_unique<GameSaves>(title_, QFileInfo(source));
    seat_ = std::make_unique<LocalSeat>(std::move(match));
    if (briefed == Briefed::yes) seat_->noteBriefed();
    connect(seat_.get(), &Seat::changed, this, [this] { unsaved_ = true; });
    connect(seat_.get(), &Seat::turnBegan, this, &CurrentMatch::autosaveInBackground);
    emit started();
}

void CurrentMatch::start(std::unique_ptr<NetworkGame> game) {
    emit closing();
    network_ = std::move(game);
    connect(network_.get(), &NetworkGame::changed, this, &CurrentMatch::retitled);
    connect(&network_->seat(), &Seat::turnBegan, this, [this] { QApplication::alert(&window_); });
    emit started();
}

bool CurrentMatch::leave() {
    if (!putAway()) return false;
    emit closing();
    seat_.reset();
    saves_.reset();
    network_.reset();
    emit left();
    return true;
}

bool CurrentMatch::mayStopHosting() {
    const auto is_left_waiting = [this](const hosting::LobbySide& side) {
        return side.present && &side != network_->ownSide();
    };
    const bool ended =
        network_->seat().hasView() && network_->seat().briefing().phase == Phase::over;
    if (!network_->isHosting() || ended ||
        std::ranges::none_of(network_->lobby().sides, is_left_waiting))
        return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Stop hosting"),
                    tr("Others are connected, and cannot play until you continue this game. "
                       "Nothing is lost. Stop hosting?"),
                    QMessageBox::Yes | QMessageBox::Cancel, &window_);
    return box.exec() == QMessageBox::Yes;
}

bool CurrentMatch::putAway() {
    if (network_) return mayStopHosting();
    // The last autosave goes to the same file, so it must be done first.
    autosaver_.stopAndWait();
    const Result<> saved = seat_ && unsaved_ ? saves_->autosave(seat_->match()) : Result<>();
    if (!saved) {
        QMessageBox box(QMessageBox::NoIcon, tr("The game could not be autosaved"),
                        tr("The game could not be autosaved.\n%1\n\nCancel keeps it open, so that "
                           "you can save it elsewhere.")
                            .arg(sentence(saved.error())),
                        QMessageBox::Discard | QMessageBox::Cancel, &window_);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(QMessageBox::Cancel);
        if (box.exec() != QMessageBox::Discard) return false;
    }
    // A turn may have begun while the question was open.
    autosaver_.stopAndWait();
    unsaved_ = false;
    return true;
}

void CurrentMatch::autosaveInBackground() {
    unsaved_ = false;
    autosaver_.start(
        [this, copy = seat_->match()](const std::stop_token&, const BackgroundJob::Post& post) {
            const Result<> saved = saves_->autosave(copy);
            if (saved) return;
            unsaved_ = true;
            post([this, saved] { emit autosaveFailed(saved.error()); });
        });
}

}  // namespace hexmarch::play
