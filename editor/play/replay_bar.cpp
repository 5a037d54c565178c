#include "editor/play/replay_bar.h"

#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include "core/text/calendar_words.h"
#include "editor/map/map_view.h"
#include "editor/play/client/pane.h"

namespace hexmarch::play {
namespace {

constexpr std::chrono::milliseconds replay_pace{180};

}  // namespace

ReplayBar::ReplayBar(std::unique_ptr<ReplaySource> source, MapView& map, const Opener& open,
                     std::function<void()> close)
    : map_(map),
      source_(std::move(source)),
      run_(toolButton("replay_run", "run", {}, tr("Play or pause"),
                      [this] { setRunning(!running_); })),
      slider_(new QSlider(Qt::Horizontal)),
      caption_(makeLabel({}, Tone::heading)) {
    setObjectName("replay_bar");
    run_->setIconSize({26, 26});
    slider_->setObjectName("replay_turn");
    slider_->setRange(source_->firstTurn(), source_->lastTurn());
    caption_->setObjectName("replay_caption");
    caption_->setWordWrap(false);
    caption_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Finding turn 0000…")));
    openers_ = {pushButton("open_in_sandbox", "sandbox", tr("Open in Sandbox"),
                           [=, this] { open(*shown_, Mode::sandbox); }),
                pushButton("open_in_design", "design", tr("Open in Design"),
                           [=, this] { open(*shown_, Mode::design); })};

    auto* row = new QHBoxLayout(this);
    row->addWidget(run_);
    row->addWidget(slider_, 1);
    row->addWidget(caption_);
    for (QWidget* opener : openers_) row->addWidget(opener);
    row->addWidget(
        pushButton("close_replay", "close", tr("Back to the results"), std::move(close)));

    pace_.setSingleShot(true);
    pace_.setInterval(replay_pace);
    connect(&pace_, &QTimer::timeout, this, [this] { slider_->setValue(slider_->value() + 1); });
    connect(slider_, &QSlider::valueChanged, this, &ReplayBar::seek);
    connect(slider_, &QSlider::actionTriggered, this, [this] { setRunning(false); });
    seek(slider_->value());
    setRunning(true);
}

void ReplayBar::stop() {
    setRunning(false);
    source_.reset();
}

void ReplayBar::seek(int turn) {
    if (!running_) caption_->setText(tr("Finding turn %1…").arg(turn));
    for (QWidget* opener : openers_) opener->setEnabled(running_ && shown_);
    source_->fetch(turn, [this, turn](const Result<GameState>& state) { arrive(turn, state); });
}

void ReplayBar::arrive(int turn, const Result<GameState>& state) {
    if (!state) {
        caption_->setText(sentence(state.error()));
        return setRunning(false);
    }
    map_.showContent({.state = sharedPart(*state)});
    if (!std::exchange(shown_, *state)) map_.showWholeMap();
    caption_->setText(sentence(turn_words(state->header.calendar, turn)));
    for (QWidget* opener : openers_) opener->setEnabled(true);
    if (running_) turn < slider_->maximum() ? pace_.start() : setRunning(false);
}

void ReplayBar::setRunning(bool running) {
    running_ = running;
    run_->setIcon(icon(running ? "stop" : "run"));
    if (!running) return pace_.stop();
    if (slider_->value() == slider_->maximum()) slider_->setValue(slider_->minimum());
    if (shown_) pace_.start();
}

}  // namespace hexmarch::play
