#include "core/view/seat_city_states.h"

#include "core/base/text.h"
#include "core/sim/diplomacy/influence.h"
#include "core/text/quest_words.h"

namespace hexmarch {
namespace {

/// A gift that only just won a favour would lose it to the next turn's drift.
constexpr int turns_that_a_gift_lasts = 10;

CityStateTie seats_tie(const SeatView& view, PlayerId city_state) {
    const CityStateTie* tie = view.me().abroad.tie_with(city_state);
    return tie ? *tie : CityStateTie{city_state};
}

Hundredths needed_for(const SeatView& view, const CityStateTie& tie, Favour favour) {
    return influence_needed(view.game(), view.player(), tie.with, favour);
}

bool is_outbid_by_a_stranger(const SeatView& view, const CityStateTie& tie) {
    return tie.favour == Favour::friendly && !view.ally_of(tie.with) &&
           tie.influence >= needed_for(view, tie, Favour::allied);
}

std::optional<int> turns_in_favour(const SeatView& view, CityStateTie tie) {
    if (tie.favour == Favour::neutral) return {};
    const InfluenceRules& rules = view.rules().influence;
    const Hundredths least =
        Hundredths::whole(tie.favour == Favour::allied ? rules.ally_at : rules.friend_at);
    int turns = 0;
    for (; tie.influence >= least; ++turns) {
        const int drift = influence_drift(view.game(), view.player(), tie);
        if (drift >= 0) return {};
        tie.influence.count += drift;
    }
    return turns;
}

std::vector<GoldGift> gifts_for(const SeatView& view, const CityStateTie& tie) {
    const int margin = view.rules().influence.drift * turns_that_a_gift_lasts / 100;
    std::vector<GoldGift> gifts;
    if (tie.favour != Favour::neutral) {
        const int gold = std::max(1, margin) * view.rules().influence.gold_per_point;
        gifts.push_back(gold_gift(view, tie.with, gold));
    }
    for (const Favour favour : {Favour::friendly, Favour::allied}) {
        if (favour <= tie.favour) continue;
        GoldGift gift = gold_gift(view, tie.with, view.gold_for(tie, favour, margin));
        if (gift.wins == favour) gifts.push_back(std::move(gift));
    }
    return gifts;
}

Facts favours_of(const Ruleset& rules, const PlayerKind& kind, Favour favour) {
    Facts facts = facts_of(rules, favour == Favour::allied ? kind.for_ally : kind.for_friends);
    if (const int rate = kind.unit_rate * static_cast<int>(index_of(favour)); rate > 0) {
        facts.push_back(fmt::format("{} every {}",
                                    favour == Favour::allied ? "That soldier sooner:" : "A soldier",
                                    counted((100 + rate - 1) / rate, "turn")));
    }
    return facts;
}

QuestReport report_of_quest(const SeatView& view, const CityStateReport& asker,
                            const Quest& quest) {
    QuestReport report{quest_words(view.board(), asker.tie.with, quest, {view.player()}),
                       view.rules().influence.quest, quest.until, quest.at};
    if (quest.kind == QuestKind::spread_religion || quest.kind == QuestKind::build_road)
        report.place = asker.city;
    return report;
}

}  // namespace

std::vector<PlayerId> met_city_states(const SeatView& view) {
    std::vector<PlayerId> met;
    for (const PlayerId id : view.board().minor_players()) {
        if (id != view.player() && view.has_met(id) && view.game().is_alive(id)) met.push_back(id);
    }
    return met;
}

GoldGift gold_gift(const SeatView& view, PlayerId city_state, int gold) {
    CityStateTie tie = seats_tie(view, city_state);
    const bool outbid = is_outbid_by_a_stranger(view, tie);
    GoldGift gift{.order = {city_state, gold}};
    tie.influence.count += influence_for_gold(view.game(), view.player(), gold, &gift.influence);
    tie.influence = std::min(tie.influence, Hundredths::whole(view.rules().influence.most));
    if (tie.influence >= needed_for(view, tie, Favour::friendly)) gift.wins = Favour::friendly;
    if (tie.influence >= needed_for(view, tie, Favour::allied) && !outbid)
        gift.wins = Favour::allied;
    tie.favour = gift.wins;
    gift.lasts = turns_in_favour(view, tie);
    return gift;
}

CityStateReport city_state_report(const SeatView& view, PlayerId city_state) {
    const CityStateTie tie = seats_tie(view, city_state);
    const PlayerKind& kind = view.kind_of(city_state);
    CityStateReport report{.tie = tie,
                           .for_friends = favours_of(view.rules(), kind, Favour::friendly),
                           .for_ally = favours_of(view.rules(), kind, Favour::allied),
                           .friends_at = needed_for(view, tie, Favour::friendly),
                           .allies_at = needed_for(view, tie, Favour::allied),
                           .lasts = turns_in_favour(view, tie),
                           .ally = view.ally_of(city_state),
                           .has_unmet_ally = is_outbid_by_a_stranger(view, tie),
                           .protectors = view.protectors_of(city_state)};
    influence_drift(view.game(), view.player(), tie, &report.drift);
    for (const City& city : view.board().cities) {
        if (city.owner == city_state) report.city = city.at;
    }
    if (report.ally) {
        report.allys_influence =
            view.board().players[report.ally].abroad.tie_with(city_state)->influence;
    }
    if (tie.quest) report.quest = report_of_quest(view, report, *tie.quest);
    if (!view.is_enemy(city_state)) report.gifts = gifts_for(view, tie);
    return report;
}

}  // namespace hexmarch
