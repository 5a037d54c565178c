#include "core/experiments/record/game_line.h"

#include "core/base/json.h"
#include "core/experiments/design/plain_names.h"
#include "core/experiments/record/measures.h"

namespace hexmarch::experiments {
namespace {

/// A game's figures are checked against `most_of` instead of the usual range of a field.
struct ResultNames : PlainNames {
    using PlainNames::read;
    using PlainNames::write;

    void read(const Cursor& at, int& out) const {
        out = static_cast<int>(at.integer(INT32_MIN, INT32_MAX));
    }
    void read(const Cursor& at, std::int64_t& out) const { out = at.integer(0, INT64_MAX); }

    /// A game has a hundred of these, so each is a bare list of its numbers, less the last zeros.
    void read(const Cursor& at, EntryUse& use) const {
        std::size_t place = 0;
        for_each_field<EntryUse>([&](const FieldInfo&, auto member) {
            if (place < at.list().size())
                use.*member = static_cast<int>(at[place++].integer(0, INT32_MAX));
        });
    }
    Value write(const EntryUse& use) const {
        Value::List numbers;
        for_each_field<EntryUse>(
            [&](const FieldInfo&, auto member) { numbers.emplace_back(use.*member); });
        while (!numbers.empty() && numbers.back() == Value(0)) numbers.pop_back();
        return numbers;
    }
};

/// The most that a game can give. The sum over a seed's rotations then cannot overflow.
std::int64_t most_of(const Measure& measure, const Outline& outline, const GameResult& game) {
    if (measure.value == &GameResult::turns) return outline.turns;
    if (measure.value == &GameResult::leader_won) return std::min(game.leaders, game.firsts);
    return measure.yes_or_no ? 1 : INT64_MAX / max_players;
}

bool is_whole(const GameResult& game, const Outline& outline) {
    const auto entries = std::ssize(outline.catalogue(outline.variant_called(game.variant)));
    const auto is_seated = [&](int seat) { return seat <= std::ssize(game.seats); };
    const auto is_listed = [&](const EntryUse& use) { return use.entry < entries; };
    return game.gaps.size() == outline.sampled_turns().size() &&
           game.series.size() == outline.measures.size() &&
           std::ranges::all_of(outline.seats, is_seated) &&
           std::ranges::all_of(game.content, is_listed);
}

Result<> check_game(const GameResult& game, const Outline& outline) {
    if (!outline.place_of(game.key_in(outline), {}))
        return refuse("this game is not one of the run's");
    if (game.failure.empty() && !is_whole(game, outline)) return refuse("this game is not whole");
    if (std::min(game.leaders, game.firsts) < 1) return refuse("a tie has at least one team");
    for (const Measure& measure : measures_of(outline)) {
        if (!measure.value) {
            if (game.failure.empty() && (measure.of(game) < measure.possible.low ||
                                         measure.of(game) > measure.possible.high)) {
                return refuse("{} cannot be {}", measure.key, measure.of(game));
            }
        } else if (const std::int64_t most = most_of(measure, outline, game);
                   game.*measure.value > most) {
            return refuse("{} is {}; the limit is {}", measure.key, game.*measure.value, most);
        }
    }
    return {};
}

}  // namespace

std::string game_line(const GameResult& game) {
    return json_line(encode(game, ResultNames())) + '\n';
}

Result<GameResult> read_game_line(std::string_view line, const Outline& outline) {
    return parse_json(line, {}).and_then([&](const Value& value) {
        return catching([&] {
            auto game = decode_entry<GameResult>(Cursor(value), ResultNames(), {});
            or_fail(check_game(game, outline));
            return game;
        });
    });
}

}  // namespace hexmarch::experiments
