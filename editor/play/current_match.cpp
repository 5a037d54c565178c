#include "editor/play/current_match.h"

#include <QFileInfo>
#include <QMessageBox>

#include "core/base/platform/memory.h"
#include "core/match/setup.h"
#include "editor/kit/text.h"
#include "editor/play/local_seat.h"
#include "editor/play/saves.h"

namespace hexmarch::play {
namespace {

QString titleOf(const Match& match) {
    const GameState& state = match.game().state();
    if (!state.header.name.empty()) return qs(state.header.name);
    return CurrentMatch::tr("A game as %1").arg(nameOf(state, *match.seats().begin()));
}

}  // namespace

CurrentMatch::CurrentMatch(const Document& document, QWidget& window)
    : document_(document), window_(window) {}

CurrentMatch::~CurrentMatch() = default;

bool CurrentMatch::busy() const {
    return seat_ && (seat_->briefing().phase == Phase::waiting ||
                     seat_->briefing().phase == Phase::autoplaying);
}

QString CurrentMatch::quickSavePath() const {
    return saves_ ? saves_->quickSavePath() : QString();
}

Result<> CurrentMatch::playScenario(PlayerId player) {
    const GameState& scenario = document_.state();
    Result<Match> match = Match::begin(player ? seated_as(scenario, player) : scenario);
    if (match && player && match->seat() != player) {
        return refuse("this player has no city and no unit to play with");
    }
    return std::move(match).map([this](Match begun) { start(std::move(begun)); });
}

Result<> CurrentMatch::playFile(const QString& path) {
    const auto open = [&] { return Match::open(toPath(path), document_.baseRules()); };
    return read_within_memory(path.toStdString(), open).map([&](Match opened) {
        start(std::move(opened), path);
    });
}

void CurrentMatch::start(Match match, const QString& source) {
    autosaver_.stopAndWait();
    const bool leaves_changes = seat_ && unsaved_;
    if (leaves_changes) saves_->spare(QFileInfo(source), seat_->match());
    if (!putAway()) return;
    // Autosave the loaded game too. Otherwise Continue would offer the abandoned game first.
    unsaved_ = leaves_changes && !source.isEmpty();
    emit closing();
    title_ = titleOf(match);
    saves_ = std::make_unique<GameSaves>(title_, QFileInfo(source));
    seat_ = std::make_unique<LocalSeat>(std::move(match));
    connect(seat_.get(), &Seat::changed, this, [this] { unsaved_ = true; });
    connect(seat_.get(), &Seat::turnBegan, this, &CurrentMatch::autosaveInBackground);
    emit started();
}

void CurrentMatch::leave() {
    if (!putAway()) return;
    emit closing();
    seat_.reset();
    saves_.reset();
    emit left();
}

bool CurrentMatch::putAway() {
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
