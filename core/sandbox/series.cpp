#include "core/sandbox/series.h"

#include "core/base/codec.h"

namespace hexmarch {
namespace {

int tech_gap_in(const Round& round) {
    auto living = round.standings | std::views::filter(&Standing::alive) |
                  std::views::transform(&Standing::techs);
    if (living.empty()) return 0;
    const auto [least, most] = std::ranges::minmax(living);
    return most - least;
}

template <class Measure>
SeriesLine line_of(const Timeline& timeline, Measure measure) {
    SeriesLine line;
    for (std::size_t i = 0; i < timeline.rounds(); ++i) {
        line.values.push_back(std::invoke(measure, timeline.round(i)));
    }
    return line;
}

template <class Figure>
std::vector<SeriesLine> player_lines(const Timeline& timeline, Figure Standing::*figure) {
    std::vector<SeriesLine> lines;
    for (std::size_t i = 0; i < timeline.rounds(); ++i) {
        const auto& players = timeline.names_at({i}).players;
        const std::vector<Standing>& standings = timeline.round(i).standings;
        for (std::size_t seat = 0; seat < standings.size(); ++seat) {
            const std::string& key = players[PlayerId(seat + 1)].key;
            auto line = std::ranges::find(lines, key, &SeriesLine::player);
            if (line == lines.end()) {
                line = lines.insert(line, SeriesLine{key, std::vector<int>(timeline.rounds())});
            }
            line->values[i] = standings[seat].*figure;
        }
    }
    return lines;
}

}  // namespace

std::vector<SeriesLine> series_of(const Timeline& timeline, std::string_view key) {
    if (key == "tech_gap") return {line_of(timeline, tech_gap_in)};
    if (key == "camps") return {line_of(timeline, &Round::camps)};
    if (key == "raiders") return {line_of(timeline, &Round::raiders)};
    if (counts_events(key)) {
        return {line_of(timeline, [key, total = 0](const Round& round) mutable {
            const auto count = std::ranges::count(
                round.events, key, [](const Event& event) { return key_of(event.kind); });
            return std::exchange(total, total + static_cast<int>(count));
        })};
    }
    std::vector<SeriesLine> lines;
    for_each_field<Standing>([&](const FieldInfo& info, auto member) {
        if (info.key == key) lines = player_lines(timeline, member);
    });
    return lines;
}

}  // namespace hexmarch
