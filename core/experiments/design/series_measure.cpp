#include "core/experiments/design/series_measure.h"

#include <charconv>

#include "core/base/codec.h"
#include "core/base/text.h"
#include "core/experiments/design/seats.h"
#include "core/model/naming.h"
#include "core/session/standing.h"

namespace hexmarch::experiments {
namespace {

int read_turns(const Cursor& key, std::string_view text, int most) {
    if (text == "end") return most;
    int turns = -1;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), turns);
    if (error != std::errc() || end != text.end() || turns < 0 || turns > most) {
        key.fail(R"(after "@" comes a number of turns from 0 to {}, or "end")", most);
    }
    return turns;
}

}  // namespace

SeriesMeasure read_series_measure(const Cursor& key, const GameState& start, int turns) {
    SeriesMeasure measure{.key = key.text(), .turns = turns};
    std::string_view rest = measure.key;
    if (const std::size_t at = rest.rfind('@'); at != std::string_view::npos) {
        measure.turns = read_turns(key, rest.substr(at + 1), turns);
        rest = rest.substr(0, at);
    }
    std::string whose;
    if (const std::size_t dot = rest.rfind('.'); dot != std::string_view::npos) {
        Value name = rest.substr(0, dot);
        name.origin = key.value().origin;
        const PlayerId seat = read_seat(start, key.holding(name));
        measure.seat = seat_number(start, seat);
        whose = name_of(start, seat);
        rest = rest.substr(dot + 1);
    }
    measure.column = rest;

    std::vector<std::string_view> columns = series_keys();
    columns.push_back(won_column);
    if (std::ranges::count(columns, rest) == 0) {
        if (rest == measure.key)
            std::ranges::copy(standard_measure_keys, std::back_inserter(columns));
        key.fail("{}", unknown_name("measure", rest, columns));
    }
    if (rest == won_column) {
        if (measure.seat == 0 || measure.turns != turns)
            key.fail(R"("won" is of one seat at the end, as in "1.won")");
        measure.title = whose + " wins";
        return measure;
    }
    const bool of_players = std::ranges::count(field_keys<Standing>(), rest) > 0;
    if (measure.seat > 0 && !of_players && !counts_events(rest))
        key.fail("\"{}\" is a figure of the whole world, and of no player", rest);
    measure.title = fmt::format(
        "{}{} {}", humanize(rest),
        measure.seat > 0 ? " of " + whose
        : of_players     ? " per player"
                         : "",
        measure.turns == turns ? "at the end" : "after " + counted(measure.turns, "turn"));
    return measure;
}

}  // namespace hexmarch::experiments
