#include "core/sandbox/series.h"

#include "core/base/codec.h"

namespace hexmarch {
namespace {

/// Each with its player's key.
std::vector<std::pair<std::string, Standing>> major_standings(const Timeline& timeline,
                                                              std::size_t round) {
    const GameState& names = timeline.names_at({round});
    std::vector<std::pair<std::string, Standing>> majors;
    for (std::size_t row = 0; const Standing& standing : timeline.round(round).standings) {
        const PlayerId player(++row);
        if (!names.is_minor(player)) majors.emplace_back(names.players[player].key, standing);
    }
    return majors;
}

SeriesLine tech_gap_line(const Timeline& timeline) {
    SeriesLine line;
    for (std::size_t i = 0; i < timeline.rounds(); ++i) {
        std::vector<int> techs;
        for (const auto& [key, standing] : major_standings(timeline, i)) {
            if (standing.alive) techs.push_back(standing.techs);
        }
        line.values.push_back(techs.empty() ? 0
                                            : std::ranges::max(techs) - std::ranges::min(techs));
    }
    return line;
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
        for (const auto& [key, standing] : major_standings(timeline, i)) {
            auto line = std::ranges::find(lines, key, &SeriesLine::player);
            if (line == lines.end()) {
                line = lines.insert(line, SeriesLine{key, std::vector<int>(timeline.rounds())});
            }
            line->values[i] = standing.*figure;
        }
    }
    return lines;
}

}  // namespace

std::vector<SeriesLine> series_of(const Timeline& timeline, std::string_view key) {
    if (key == "tech_gap") return {tech_gap_line(timeline)};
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
