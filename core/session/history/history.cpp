#include "core/session/history/history.h"

#include "core/model/compare.h"
#include "core/rules/identity.h"
#include "core/rules/load.h"

namespace hexmarch {
namespace {

constexpr std::size_t most_keyframes = 24;

}  // namespace

std::vector<Standing> standings_of(const Game& game) {
    std::vector<Standing> standings;
    for (const PlayerId id : game.state().civilized_players()) {
        standings.push_back(standing_of(game, id));
    }
    return standings;
}

Record Record::beginning_with(const GameState& start) {
    return {start, {standard_rules()}, {standings_of(Game(start))}, {}, start};
}

void Record::end_round(const Game& game) {
    entries.push_back(make_entry(open_from, std::exchange(open, {}), game.state()));
    open_from = game.state();
    standings.push_back(standings_of(game));
}

void Record::resume_at(const GameState& present) {
    const std::string expected = entries.empty() ? state_hash(start) : entries.back().hash;
    if (expected != state_hash(present) || !same_rules(*start.rules, *present.rules)) {
        HistoryEntry jump = make_entry(present, {}, present);
        if (entries.empty() || entries.back() != jump) entries.push_back(std::move(jump));
    }
    open_from = present;
}

Replay::Replay(Record record) : record_(std::move(record)) {
    keyframes_.emplace(0, record_.start);
}

Result<GameState> Replay::state_at(int turn, const std::stop_token& stop) {
    if (turn < record_.first_turn() || turn > record_.last_turn()) {
        return refuse("the record runs from turn {} to turn {}", record_.first_turn(),
                      record_.last_turn());
    }
    const std::vector<HistoryEntry>& entries = record_.entries;
    std::size_t wanted = 0;
    for (int now = record_.first_turn(); now < turn && wanted < entries.size(); ++wanted) {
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
            catching([&] { UnpackedEntry(entries[done]).apply_to(state, record_.rules); });
        if (!applied) {
            return refuse("the record of turn {} is damaged: {}", entries[done].turn,
                          applied.error().cause);
        }
        if ((done + 1) % keyframe_gap == 0 || done + 1 == wanted) keyframes_[done + 1] = state;
    }
    return state;
}

}  // namespace hexmarch
