#include "core/experiments/play/course_watch.h"

#include "core/sim/economy/research.h"

namespace hexmarch::experiments {
namespace {

template <class Given, class... Kind>
constexpr bool is_order_among = (std::same_as<Given, Kind> || ...);

/// Whether a person would have had to think about it. To repeat a standing order is no choice.
bool is_real_choice(const Game& game, PlayerId player, const Order& given) {
    const auto judge = Overloaded{
        [&](const order::Research& one) { return game[player].researching != one.tech; },
        [&](const order::SetQueue& one) {
            const City* city = game.state().cities.find(one.city);
            return city != nullptr && !std::ranges::equal(city->queue, one.items);
        },
        [&](const order::Build& one) {
            const Unit* unit = game.state().units.find(one.unit);
            return unit != nullptr && unit->job != one.improvement;
        },
        []<class Other>(const Other&) {
            return is_order_among<Other, order::TakeFreeTech, order::AdoptPolicy, order::AdoptCivic,
                                  order::AdoptBelief, order::Choose, order::FoundCity,
                                  order::Promote, order::Buy, order::BuyTile, order::Upgrade,
                                  order::RoadTo, order::Propose, order::Answer, order::GiveGold,
                                  order::GiveUnit>;
        }};
    return std::visit(judge, given);
}

bool has_anything_to_research(const Game& game, PlayerId player) {
    return game[player].researching ||
           std::ranges::any_of(game.rules().techs.ids(),
                               [&](TechId tech) { return can_research(game, player, tech); });
}

void count_unrest(const Event& event, SeatCourse& counts) {
    const bool worse = event.detail == EventDetail::none;
    counts.cities_restless += worse && event.mood == Mood::restless;
    counts.cities_in_unrest += worse && event.mood == Mood::unrest;
    counts.rebellions += event.detail == EventDetail::rebels;
    counts.cities_broke_away += event.detail == EventDetail::broke_away;
}

void count_in_course(const GameState& state, const Event& event, SeatCourse& counts) {
    if (event.kind == EventKind::unrest) count_unrest(event, counts);
    counts.ruins_explored += event.kind == EventKind::ruins_explored;
    counts.natural_wonders_found += event.kind == EventKind::wonder_found;
    counts.alliances +=
        event.detail == EventDetail::favour_changed && event.favour == Favour::allied;
    counts.quests_done += event.detail == EventDetail::quest_done;
    counts.city_states_conquered +=
        event.kind == EventKind::city_captured && state.is_minor(event.other);
    counts.religions_founded += event.detail == EventDetail::religion_founded;
    counts.puppets_made += event.detail == EventDetail::made_puppet;
}

}  // namespace

CourseWatch::CourseWatch(const Game& game, const Ranking& ranking)
    : game_(game), ranking_(ranking) {
    for (const PlayerId seat : ranking.seats()) tracks_[seat].faced = game[seat].court.faced;
}

void CourseWatch::take_stock() {
    gaps_.push_back(ranking_.tech_gap());
    for (auto& [seat, track] : tracks_) {
        track.turns_without_research = track.has_research ? 0 : track.turns_without_research + 1;
        track.has_research = has_anything_to_research(game_, seat);
        for (const auto& [dilemma, turn] : game_[seat].court.faced) {
            if (track.faced.contains(dilemma) && track.faced.at(dilemma) == turn) continue;
            track.faced[dilemma] = turn;
            ++track.counts.dilemmas;
        }
    }
}

void CourseWatch::before(const TimelineStep& step, std::int64_t refused) {
    choices_ = 0;
    const auto* decided = std::get_if<Decided>(&step);
    if (!decided || std::ssize(gaps_) > opening_turns || !tracks_.contains(decided->player)) return;
    chooser_ = decided->player;
    refused_ = refused;
    for (const Order& given : decided->orders) choices_ += is_real_choice(game_, chooser_, given);
}

void CourseWatch::after(std::span<const Event> events, std::int64_t refused) {
    if (choices_ > 0 && refused == refused_) tracks_[chooser_].counts.early_choices += choices_;
    for (const Event& event : events) {
        if (const auto track = tracks_.find(event.player); track != tracks_.end())
            count_in_course(game_.state(), event, track->second.counts);
    }
}

GameCourse CourseWatch::course() const {
    GameCourse course{.midgame_gap = gaps_[(gaps_.size() - 1) / 2]};
    const Set<TeamId> firsts = ranking_.firsts();
    for (const auto& [seat, track] : tracks_) {
        course.seats.push_back(track.counts);
        if (firsts.contains(game_.team_of(seat)))
            course.turns_without_research.push_back(track.turns_without_research);
    }
    return course;
}

}  // namespace hexmarch::experiments
