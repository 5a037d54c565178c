#include "core/view/player_view.h"

#include "core/base/text.h"
#include "core/sim/diplomacy/influence.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/economy/gifts.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/connections.h"
#include "core/sim/map/units.h"
#include "core/sim/map/work.h"
#include "core/sim/orders.h"
#include "core/sim/society/beliefs.h"
#include "core/sim/society/census.h"
#include "core/sim/society/discontent.h"
#include "core/sim/society/great_people.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/society.h"
#include "core/sim/story/choice.h"
#include "core/sim/story/story_conditions.h"
#include "core/sim/war/combat.h"
#include "core/sim/war/conquest.h"
#include "core/text/refusal_words.h"
#include "core/view/objectives.h"

namespace hexmarch {

int PlayerView::moves_left(const Unit& own) const {
    return hexmarch::moves_left(game_, own);
}

int PlayerView::healing_rate(const Unit& own) const {
    return hexmarch::healing_rate(game_, own);
}

bool PlayerView::suits(const Unit& own, Role role) const {
    return hexmarch::suits(game_.type_of(own), role);
}

bool PlayerView::can_embark() const {
    return has_effect(game_, player_, Stat::embark);
}

bool PlayerView::can_cross_ocean() const {
    return holdings().effects.has_for_empire(Stat::ocean) &&
           has_effect(game_, player_, Stat::ocean);
}

bool PlayerView::can_make(UnitTypeId type, ImprovementId improvement) const {
    return hexmarch::can_make(rules(), rules()[type], improvement);
}

UnitTypeId PlayerView::upgrade_of(UnitTypeId type) const {
    return hexmarch::upgrade_of(game_, player_, type);
}

bool PlayerView::can_fortify(const Unit& own) const {
    return hexmarch::can_fortify(game_, own);
}

int PlayerView::attack_range(const Unit& own) const {
    return hexmarch::attack_range(game_, own);
}

Allowed<Plan> PlayerView::check(const Order& order) const {
    return plan_order(game_, player_, order);
}

std::string PlayerView::words(const Refusal& refusal) const {
    return refusal_words(game_.state(), refusal, audience_);
}

int PlayerView::happiness() const {
    return hexmarch::happiness(game_, player_);
}

int PlayerView::spare(ResourceId resource) const {
    return spare_resource(game_, player_, resource);
}

int PlayerView::experience_needed(const Unit& own) const {
    return hexmarch::experience_needed(game_, own);
}

bool PlayerView::can_afford_policy() const {
    return me().free_policies > 0 || me().culture >= policy_cost(game_, player_);
}

bool PlayerView::can_adopt(PolicyId policy) const {
    return is_policy_open(game_, player_, policy) && can_afford_policy();
}

int PlayerView::finished_trees() const {
    return hexmarch::finished_trees(game_, player_);
}

bool PlayerView::can_build(const City& own, Item item) const {
    return !own.puppet && hexmarch::can_build(game_, own, item).has_value();
}

int PlayerView::cost_left(const City& own, Item item) const {
    return std::max(0, item_cost(game_, own, item) - value_at(own.progress, item));
}

int PlayerView::price_of(const City& own, Item item) const {
    return purchase_price(game_, own, item);
}

int PlayerView::specialist_places(const City& own, SpecialistId specialist) const {
    return hexmarch::specialist_places(game_, own, specialist);
}

TileList PlayerView::land_of(const City& own) const {
    return hexmarch::workable_tiles(game_, own);
}

int PlayerView::points_for(UnitTypeId type) const {
    return hexmarch::great_person_cost(game_, player_, type);
}

bool PlayerView::can_recruit(const City& own, UnitTypeId type) const {
    return hexmarch::can_recruit(game_, own, type).has_value();
}

bool PlayerView::can_improve(Tile tile, const Ground& ground, ImprovementId improvement) const {
    return hexmarch::can_improve(game_, player_, tile, ground, improvement).has_value();
}

bool PlayerView::would_apply(const Effect& effect, const City& own, Tile tile) const {
    return applies(game_, {&effect, {}, own.id}, {.player = player_, .city = &own, .tile = tile});
}

std::vector<CityId> PlayerView::connected_cities() const {
    return hexmarch::connected_cities(game_, player_);
}

std::vector<Proposal> PlayerView::proposals() const {
    std::vector<Proposal> waiting;
    std::ranges::copy_if(game_.state().proposals, std::back_inserter(waiting),
                         [&](const Proposal& proposal) { return proposal.to == player_; });
    return waiting;
}

std::optional<int> PlayerView::usual_answer() const {
    const OpenChoice* open = open_choice();
    return open ? hexmarch::usual_answer(game_.state(), *open) : std::nullopt;
}

StartingOpinion PlayerView::starting_opinion(PlayerId rival) const {
    for (const StartingOpinion& opinion : game_.state().story.opinions) {
        if (opinion.player == player_ && opinion.other == rival) return opinion;
    }
    return {player_, rival};
}

bool PlayerView::holds(const StoryCondition& condition) const {
    return hexmarch::holds(game_.state(), condition);
}

std::vector<Tile> PlayerView::places_of(const StoryCondition& condition) const {
    return hexmarch::places_of(game_.state(), condition);
}

template <class Pieces, class Test>
std::vector<Tile> PlayerView::known_sites(const Pieces& pieces, Test is_known) const {
    std::vector<Tile> tiles;
    for (const auto& piece : pieces) {
        if (is_known(piece.at)) tiles.push_back(piece.at);
    }
    // The barbarians always see every camp, so they need no memories of camps.
    if (player_ != barbarians || !std::same_as<Pieces, Entities<Camp>>) {
        for (const Memory& memory : game_.state().teams[me().team].memories) {
            if ((memory.camp || memory.city_owner) && is_known(memory.at))
                tiles.push_back(memory.at);
        }
    }
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    return tiles;
}

std::vector<KnownCity> PlayerView::known_cities() const {
    std::vector<KnownCity> cities;
    for (const Tile tile :
         known_sites(game_.state().cities, [&](Tile at) { return known_.city_owner(at); })) {
        cities.push_back({tile, known_.city_owner(tile)});
    }
    return cities;
}

std::vector<Tile> PlayerView::known_camps() const {
    return known_sites(game_.state().camps, [&](Tile at) { return known_.has_camp(at); });
}

std::vector<Tile> PlayerView::known_camps(Tile near, int radius) const {
    std::vector<Tile> camps;
    if (player_ == barbarians && game_.state().camps.size() < tiles_within(radius)) {
        for (const Camp& camp : game_.state().camps) {
            if (grid().distance(camp.at, near) <= radius) camps.push_back(camp.at);
        }
    } else {
        for (const Tile tile : grid().within(near, radius)) {
            if (known_.has_camp(tile)) camps.push_back(tile);
        }
    }
    std::ranges::sort(camps);
    return camps;
}

Yields PlayerView::yields_with(const Ground& ground, ImprovementId improvement) const {
    return yields_of(improved(rules(), ground, improvement));
}

std::vector<PlayerId> PlayerView::rivals() const {
    std::vector<PlayerId> found;
    Set<TeamId> teams;
    for (const PlayerId id : game_.state().civilized_players()) {
        const TeamId team = team_of(id);
        if (teams.contains(team) || !game_.have_met(me().team, team) || !game_.is_alive(id) ||
            !game_.is_major(id))
            continue;
        teams.insert(team);
        found.push_back(id);
    }
    return found;
}

const Relation& PlayerView::relation_with(PlayerId met) const {
    // The barbarians have met everybody, but the state lists no relation of theirs.
    static const Relation endless_war{.war = true, .permanent = true};
    const Relation* listed = game_.state().relation(me().team, team_of(met));
    return listed ? *listed : endless_war;
}

std::optional<int> PlayerView::turns_to_learn(TechId tech, int science) const {
    return hexmarch::turns_to_learn(game_, player_, tech, science);
}

bool PlayerView::can_research(TechId tech) const {
    return hexmarch::can_research(game_, player_, tech);
}

int PlayerView::strength_of(const City& seen) const {
    return city_strength(game_, seen);
}

int PlayerView::plunder_of(const City& seen) const {
    return hexmarch::plunder_of(game_, seen);
}

Forecast PlayerView::forecast(const Unit& own, Tile from, Tile target) const {
    return forecast_fight(game_, known_, {&own, nullptr, from, target});
}

Forecast PlayerView::forecast(const City& own, Tile target) const {
    return forecast_fight(game_, known_, {nullptr, &own, own.at, target});
}

int PlayerView::likely_damage(int strength, int against) const {
    const CombatRules& combat = rules().combat;
    return damage(combat, 50 * (combat.damage_min + combat.damage_max), std::max(1, strength),
                  std::max(1, against), unit_health);
}

TileList PlayerView::soldiers_in_sight(TeamId team) const {
    TileList tiles;
    for (const PlayerId member : game_.state().members(team)) {
        for (const UnitId id : game_.holdings(member).units) {
            const Unit& unit = game_[id];
            if (known_.sees(unit.at) && !game_.type_of(unit).civilian()) tiles.push_back(unit.at);
        }
    }
    std::ranges::sort(tiles);
    return tiles;
}

Diffusion PlayerView::diffusion(TechId tech) const {
    Diffusion report;
    diffusion_bonus(game_, player_, tech, &report);
    if (const auto unmet = std::erase_if(report.teams, std::not_fn(&DiffusionSource::met))) {
        const std::string label =
            counted(static_cast<std::int64_t>(unmet), "team") + " not yet met";
        report.teams.push_back({.terms = {{label, "0"}}});
    }
    return report;
}

std::vector<BeliefId> PlayerView::open_beliefs() const {
    std::vector<BeliefId> open = hexmarch::open_beliefs(game_, player_);
    std::erase_if(open, [&](BeliefId id) { return !check(order::AdoptBelief{id}); });
    return open;
}

Effects PlayerView::counted_out(const Effects& effects, Tile about) const {
    const City* city = about ? known_.city(about) : nullptr;
    return with_gifts_counted(
        game_, effects,
        place_of_gifts(game_, player_,
                       city && city->owner == player_ ? city->id : holdings().capital));
}

int PlayerView::discontent_rate(const City& own) const {
    return hexmarch::discontent_rate(game_, own);
}

PlayerId PlayerView::ally_of(PlayerId city_state) const {
    const PlayerId ally = hexmarch::ally_of(game_, city_state);
    return ally && game_.has_met(player_, ally) ? ally : PlayerId();
}

Set<PlayerId> PlayerView::protectors_of(PlayerId city_state) const {
    Set<PlayerId> known;
    for (const PlayerId protector : hexmarch::protectors_of(game_, city_state))
        known.set(protector, game_.has_met(player_, protector));
    return known;
}

int PlayerView::gold_for(const CityStateTie& tie, Favour favour, int margin) const {
    const InfluenceRules& limits = rules().influence;
    const Hundredths needed = favour == Favour::allied && !ally_of(tie.with)
                                  ? Hundredths::whole(limits.ally_at)
                                  : influence_needed(game_, player_, tie.with, favour);
    const std::int64_t lacking = std::min(needed.count + Hundredths::whole(margin).count,
                                          Hundredths::whole(limits.most).count) -
                                 tie.influence.count;
    constexpr int sample = 100;
    const int gain =
        std::max(1, influence_for_gold(game_, player_, sample * limits.gold_per_point));
    const std::int64_t gold = (lacking * sample * limits.gold_per_point + gain - 1) / gain;
    return static_cast<int>(std::clamp<std::int64_t>(gold + 1, limits.gold_per_point,
                                                     field_info<&order::GiveGold::gold>.max));
}

}  // namespace hexmarch
