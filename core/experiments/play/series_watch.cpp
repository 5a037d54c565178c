#include "core/experiments/play/series_watch.h"

#include "core/experiments/design/seats.h"
#include "core/session/standing.h"

namespace hexmarch::experiments {
namespace {

int standing_column(const Game& game, PlayerId player, std::string_view column) {
    const Standing standing = standing_of(game, player);
    int value = 0;
    for_each_field<Standing>([&](const FieldInfo& info, auto member) {
        if (info.key == column) value = standing.*member;
    });
    return value;
}

}  // namespace

SeriesWatch::SeriesWatch(const Game& game, const Ranking& ranking,
                         std::span<const SeriesMeasure> measures)
    : game_(game), ranking_(ranking), measures_(measures), values_(measures.size()) {
    for (const SeriesMeasure& measure : measures)
        players_.push_back(measure.seat > 0 ? player_in_seat(game.state(), measure.seat)
                                            : PlayerId());
}

void SeriesWatch::count(const Event& event) {
    for (std::size_t i = 0; i < measures_.size(); ++i) {
        const SeriesMeasure& measure = measures_[i];
        if (measure.turns > turns_taken_ && measure.column == key_of(event.kind) &&
            (measure.seat == 0 || event.player == players_[i])) {
            ++values_[i];
        }
    }
}

void SeriesWatch::take(std::int64_t turns, bool over) {
    turns_taken_ = turns;
    for (std::size_t i = 0; i < measures_.size(); ++i) {
        const SeriesMeasure& measure = measures_[i];
        const bool due = measure.turns == turns || (over && measure.turns > turns);
        if (due && !counts_events(measure.column)) values_[i] = value_of(measure, players_[i]);
    }
}

double SeriesWatch::value_of(const SeriesMeasure& measure, PlayerId player) const {
    if (measure.column == "tech_gap") return ranking_.tech_gap();
    if (measure.column == "camps") return static_cast<double>(game_.state().camps.size());
    if (measure.column == "raiders") return count_raiders(game_);
    if (measure.column == won_column) {
        const Set<TeamId> firsts = ranking_.firsts();
        return firsts.contains(game_.team_of(player)) ? 1.0 / firsts.size() : 0;
    }
    if (measure.seat > 0) return standing_column(game_, player, measure.column);
    double total = 0;
    for (const PlayerId seat : ranking_.seats())
        total += standing_column(game_, seat, measure.column);
    return total / std::max(1.0, static_cast<double>(ranking_.seats().size()));
}

}  // namespace hexmarch::experiments
