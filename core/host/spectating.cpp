#include "core/host/spectating.h"

#include "core/host/feed.h"
#include "core/io/state_patch.h"
#include "core/model/state_names.h"

namespace hexmarch::hosting {
namespace {

/// A window keeps a board for each.
constexpr std::size_t most_decisions = 1000;

WatchedDecision watched(const GameState& state, const Decision& decision) {
    WatchedDecision shown{.subject = decision.subject,
                          .at = decision.unit   ? state.units[decision.unit].at
                                : decision.city ? state.cities[decision.city].at
                                                : Tile()};
    for (const Option& option : decision.options) {
        shown.options.push_back({option.goal, option.score, option.why, option.target});
        for (const ScoreTerm& term : option.terms)
            shown.options.back().terms.push_back({term.label, term.amount});
    }
    std::ranges::stable_sort(shown.options, std::greater(), &WatchedOption::score);
    return shown;
}

}  // namespace

GameState spectators_board(GameState state) {
    state.header.name = public_title(state);
    state.header.description.clear();
    state.header.seed = 0;
    return state;
}

std::string public_title(const GameState& state) {
    const std::string& name = state.header.name;
    return name.find_first_of("0123456789") == std::string::npos ? name : "";
}

Value decisions_json(const GameState& start, const Set<PlayerId>& seats) {
    Game game(start);
    GameState board = spectators_board(start);
    Value json = board_json(nullptr, board);
    Value::List decisions;
    while (game.state().header.in_turn && decisions.size() < most_decisions) {
        std::vector<Decision> explained;
        const TimelineStep step = next_step(game, &explained, seats);
        if (explained.empty()) break;
        Value decision = encode(watched(game.state(), explained.front()), StateNames{board});
        sure(take_step(game, step));
        const GameState before = std::exchange(board, spectators_board(game.state()));
        decision["patch"] = state_patch(before, board);
        decisions.push_back(std::move(decision));
    }
    json["decisions"] = std::move(decisions);
    return json;
}

Result<WatchedTurn> read_decisions(const Value& json) {
    return catching([&] {
        const Cursor root(json);
        const Cursor all = root["decisions"];
        if (all.list().size() > most_decisions) all.fail("there are too many");
        WatchedTurn turn{.boards = {read_board(root, nullptr)}};
        for (std::size_t i = 0; i < all.list().size(); ++i) {
            const Cursor at = all[i];
            decode_fields(at, turn.decisions.emplace_back(), StateNames{turn.boards.front()},
                          std::array{std::string_view("patch")});
            if (turn.decisions.back().options.empty()) at.fail("a decision needs an option");
            turn.boards.push_back(read_board(at, &turn.boards.back()));
        }
        return turn;
    });
}

}  // namespace hexmarch::hosting
