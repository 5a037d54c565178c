#include "core/sandbox/comparison.h"

#include "core/sandbox/playhead.h"

namespace hexmarch {
namespace {

/// Goes through a timeline's decisions, playing on where it runs out.
class DecisionWalk {
public:
    explicit DecisionWalk(Timeline& timeline) : timeline_(timeline) {}

    /// The decision at hand, or null if there is none before the round `limit`.
    const Decided* peek(std::size_t limit) {
        for (;;) {
            at_ = timeline_.decision_from(at_);
            if (at_ < timeline_.end()) return &std::get<Decided>(timeline_.step_at(at_));
            if (at_.round >= limit) return nullptr;
            if (!head_) head_.emplace(timeline_, timeline_.end());
            sure(head_->take(timeline_, head_->next(timeline_)));
        }
    }
    void pass() { at_ = timeline_.after(at_); }

    BranchComparison::Side side() const {
        const Playhead head(timeline_, at_);
        const Decision decision = head.look_ahead(timeline_).value().decision;
        return {at_, head.game().turn(), name_of(head.game().state(), decision.player), decision};
    }

private:
    Timeline& timeline_;
    Moment at_;
    std::optional<Playhead> head_;  ///< At the end, once it has had to play.
};

/// Ignores `progress`, which shifts whenever a piece is added and is not part of the choice.
bool same_choice(Decided ours, const Decided& theirs) {
    ours.progress = theirs.progress;
    return ours == theirs;
}

}  // namespace

BranchComparison compare_timelines(Timeline& ours, Timeline& theirs, std::size_t further,
                                   const std::stop_token& stop) {
    const std::size_t limit = std::max(ours.end().round, theirs.end().round) + further;
    BranchComparison result;
    DecisionWalk left(ours);
    DecisionWalk right(theirs);
    for (; !stop.stop_requested(); left.pass(), right.pass()) {
        const Decided* one = left.peek(limit);
        const Decided* other = right.peek(limit);
        if (!one || !other) break;
        if (same_choice(*one, *other)) continue;
        result.first = {left.side(), right.side()};
        break;
    }

    // A change made in that very round would not show at its start.
    const std::size_t last = std::min(ours.end().round, theirs.end().round);
    const auto board = [&](const Timeline& timeline, std::size_t side) {
        const bool there = result.first && (*result.first)[side].at.round >= last;
        return timeline.game_at(there ? (*result.first)[side].at : Moment{last}).state();
    };
    result.turn = ours.round(last).turn;
    result.differences = changes_between(board(ours, 0), board(theirs, 1));
    return result;
}

}  // namespace hexmarch
