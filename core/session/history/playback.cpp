#include "core/session/history/playback.h"

#include "core/model/compare.h"

namespace hexmarch {

Playback::Playback(GameState start, RulesOverride rules)
    : state_(std::move(start)), rules_(std::move(rules)), game_(state_) {}

StepLog Playback::follow(const HistoryEntry& entry, const Observer& observer) {
    gap_ = entry.gap;
    if (!gap_.empty()) {
        if (!mismatch_) mismatch_ = {entry.turn, {}, gap_};
        game_.reset();
        round_open_ = false;
        return {};
    }
    const UnpackedEntry unpacked(entry);
    StepLog recorded = unpacked.log(state_);
    const GameState before = state_;
    unpacked.apply_to(state_, rules_);
    if (!game_) return recorded;

    std::optional<StepLog> played = play_again(recorded, entry.hash, observer);
    round_open_ = played && entry.partial;
    if (played) {
        if (state_.rules != before.rules) game_.emplace(state_);  // The overrides stay on top.
        rounds_verified_ += entry.partial ? 0 : 1;
        return *std::move(played);
    }
    game_.reset();
    mismatch_ = explain_mismatch(before, recorded, state_);
    return recorded;
}

std::optional<StepLog> Playback::play_again(const StepLog& recorded, const std::string& hash,
                                            const Observer& observer) {
    StepLog played;
    for (const TimelineStep& step : recorded.steps) {
        Events events;
        if (!take_step(*game_, step, &events)) return {};
        if (observer) observer(*game_, step);
        played.add(step, events);
    }
    if (state_hash(game_->state()) != hash) return {};
    return played;
}

}  // namespace hexmarch
