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
SeriesLine line_of(const Timeline& timeline, PlayerId player, Measure measure) {
    SeriesLine line{player};
    for (std::size_t i = 0; i < timeline.rounds(); ++i) {
        line.values.push_back(std::invoke(measure, timeline.round(i)));
    }
    return line;
}

}  // namespace

std::vector<SeriesLine> series_of(const Timeline& timeline, std::string_view key) {
    if (key == "tech_gap") return {line_of(timeline, {}, tech_gap_in)};
    if (key == "camps") return {line_of(timeline, {}, &Round::camps)};
    if (key == "raiders") return {line_of(timeline, {}, &Round::raiders)};
    if (counts_events(key)) {
        return {line_of(timeline, {}, [key, total = 0](const Round& round) mutable {
            const auto count = std::ranges::count(
                round.events, key, [](const Event& event) { return key_of(event.kind); });
            return std::exchange(total, total + static_cast<int>(count));
        })};
    }
    std::vector<SeriesLine> lines;
    const std::size_t players = timeline.round(timeline.rounds() - 1).standings.size();
    for_each_field<Standing>([&](const FieldInfo& info, auto member) {
        for (std::size_t seat = 0; info.key == key && seat < players; ++seat) {
            lines.push_back(line_of(timeline, PlayerId(seat + 1), [&](const Round& round) -> int {
                return seat < round.standings.size() ? round.standings[seat].*member : 0;
            }));
        }
    });
    return lines;
}

}  // namespace hexmarch
