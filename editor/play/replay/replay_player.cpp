#include "editor/play/replay/replay_player.h"

#include "core/text/calendar_words.h"
#include "editor/kit/palette.h"
#include "editor/kit/text.h"
#include "editor/map/map_view.h"
#include "editor/play/client/preferences.h"
#include "editor/play/replay/chronicle_words.h"

namespace hexmarch::play {
namespace {

constexpr std::size_t captions_shown = 6;
constexpr int turns_of_a_caption = 10;

}  // namespace

ReplayPlayer::ReplayPlayer(std::unique_ptr<ReplaySource> source, MapView& map, Opener open,
                           Callback close)
    : source_(std::move(source)), map_(map), open_(std::move(open)), close_(std::move(close)) {
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, [this] { seek(wanted_ + 1); });
    seek(firstTurn());
    view_ = showOverlay(map, "ReplayView", *this, {{"player", QVariant::fromValue(this)}});
}

void ReplayPlayer::jumpTo(int turn) {
    setRunning(false);
    seek(std::clamp(turn, firstTurn(), lastTurn()));
}

/// A turn's captions need the turn before, so that is fetched first.
void ReplayPlayer::seek(int turn) {
    wanted_ = turn;
    if (!running_) date_ = tr("Finding turn %1…").arg(turn);
    const bool prepared =
        turn == firstTurn() || captions_.contains(turn) || (last_ && last_->first == turn - 1);
    const int next = prepared ? turn : turn - 1;
    source_->fetch(next, [this, next](const Result<GameState>& state) { arrive(next, state); });
    emit changed();
}

void ReplayPlayer::arrive(int turn, const Result<GameState>& state) {
    if (!state) {
        date_ = sentence(state.error());
        return setRunning(false);
    }
    if (last_ && last_->first == turn - 1) captions_[turn] = captionsBetween(last_->second, *state);
    const bool first = !std::exchange(last_, std::pair(turn, *state));
    if (turn != wanted_) return seek(wanted_);
    map_.showContent({.state = sharedPart(isColorBlind() ? inDistinctColors(*state) : *state)});
    if (first) map_.showWholeMap();
    date_ = sentence(turn_words(state->header.calendar, turn));
    running_ = running_ && turn < lastTurn();
    if (running_) pace_.start(1000 / turns_a_second_);
    emit changed();
}

void ReplayPlayer::setRunning(bool running) {
    running_ = running;
    pace_.stop();
    if (running) seek(wanted_ == lastTurn() ? firstTurn() : wanted_ + 1);
    emit changed();
}

Listing ReplayPlayer::captions() const {
    Faces faces;
    for (const auto& [turn, texts] : captions_ | std::views::reverse) {
        if (turn <= wanted_ - turns_of_a_caption) break;
        for (const QString& text : texts) {
            if (turn > wanted_ || faces.size() == captions_shown) break;
            faces.push_back({.name = "caption",
                             .title = text,
                             .corner = tr("Turn %1").arg(turn - 1),
                             .mood = faces.empty() || turn == wanted_ ? Mood::plain : Mood::quiet});
        }
    }
    return listed(faces);
}

Listing ReplayPlayer::transport() {
    Faces faces{{.name = "replay_run",
                 .icon = running_ ? "stop" : "run",
                 .title = running_ ? tr("Pause") : tr("Play"),
                 .action = [this] { setRunning(!running_); }}};
    for (const auto& [title, speed] : {std::pair("Slow", 1), {"Normal", 4}, {"Fast", 16}}) {
        faces.push_back({.name = "replay_" + QString(title).toLower(),
                         .title = tr(title),
                         .mood = chosenIf(speed == turns_a_second_),
                         .action = [this, turns = speed] {
                             turns_a_second_ = turns;
                             emit changed();
                         }});
    }
    return listed(faces);
}

Listing ReplayPlayer::exits() const {
    const auto opening = [this](Mode mode) -> Callback {
        return [this, mode] {
            // Copies, since opening it ends the replay.
            if (last_) Opener{open_}(GameState(last_->second), mode);
        };
    };
    return listed(Faces{{.name = "open_in_sandbox",
                         .icon = "sandbox",
                         .title = tr("Open in Sandbox"),
                         .action = opening(Mode::sandbox)},
                        {.name = "open_in_design",
                         .icon = "design",
                         .title = tr("Open in Design"),
                         .action = opening(Mode::design)},
                        {.name = "close_replay",
                         .icon = "close",
                         .title = tr("Back to the results"),
                         .action = close_}});
}

}  // namespace hexmarch::play
