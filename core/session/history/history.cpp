#include "core/session/history/history.h"

#include "core/model/compare.h"
#include "core/rules/identity.h"

namespace hexmarch {
namespace {

constexpr std::size_t most_keyframes = 24;

}  // namespace

History::History(const GameState& from, RulesOverride under)
    : start(from), rules(std::move(under)), open_from(from) {}

Result<> History::take(Game& game, const TimelineStep& step, Events& events) {
    const bool change = std::holds_alternative<Changed>(step);
    if (change) close_entry(game.state());
    const bool last = ends_round(game, step);
    Result<> taken = take_step(game, step, &events);
    if (taken || !change) open.add(step, events);
    if (change || last) close_entry(game.state());
    return taken;
}

void History::close_entry(const GameState& present) {
    if (open.steps.empty()) return;
    entries.push_back(make_entry(open_from, std::exchange(open, {}), present));
    open_from = present;
}

void History::resume_at(const GameState& present) {
    const std::string expected = entries.empty() ? state_hash(start) : entries.back().hash;
    if (expected != state_hash(present) || !same_rules(*start.rules, *present.rules)) {
        HistoryEntry jump = make_entry(present, {}, present);
        if (entries.empty() || entries.back() != jump) entries.push_back(std::move(jump));
    }
    open_from = present;
}

Replay::Replay(History history) : history_(std::move(history)) {
    keyframes_.emplace(0, history_.start);
}

Result<GameState> Replay::state_at(int turn, const std::stop_token& stop) {
    if (turn < history_.first_turn() || turn > history_.last_turn()) {
        return refuse("the record runs from turn {} to turn {}", history_.first_turn(),
                      history_.last_turn());
    }
    const std::vector<HistoryEntry>& entries = history_.entries;
    std::size_t wanted = 0;
    for (int now = history_.first_turn(); now < turn && wanted < entries.size(); ++wanted) {
        now += entries[wanted].partial ? 0 : 1;
    }
    if (wanted > 0 && !entries[wanted - 1].gap.empty()) {
        const auto first = std::ranges::find(entries, entries[wanted - 1].gap, &HistoryEntry::gap);
        return refuse("turn {} cannot be shown, as the record does not match in turn {}: {}", turn,
                      first->turn, first->gap);
    }

    const std::size_t keyframe_gap = 1 + entries.size() / most_keyframes;
    auto [done, state] =
        std::pair<std::size_t, GameState>(*std::prev(keyframes_.upper_bound(wanted)));
    // Drop the off-interval keyframe. It is kept so that watching turn by turn applies one entry at
    // a time.
    std::erase_if(keyframes_, [&](const auto& kept) { return kept.first % keyframe_gap != 0; });
    for (; done < wanted; ++done) {
        if (stop.stop_requested()) return refuse("the replay was stopped");
        if (!entries[done].gap.empty()) continue;
        const Result<> applied =
            catching([&] { UnpackedEntry(entries[done]).apply_to(state, history_.rules); });
        if (!applied) {
            return refuse("the record of turn {} is damaged: {}", entries[done].turn,
                          applied.error().cause);
        }
        if ((done + 1) % keyframe_gap == 0 || done + 1 == wanted) keyframes_[done + 1] = state;
    }
    return state;
}

}  // namespace hexmarch
