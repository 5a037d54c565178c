#include "core/ai/empire/needs.h"

#include "core/ai/conquest.h"
#include "core/ai/operations/chart.h"
#include "core/ai/operations/force.h"
#include "core/ai/sites.h"
#include "core/ai/strength.h"
#include "core/base/text.h"

namespace hexmarch::empire {
namespace {

/// A shooter takes no blows in return, so its strength counts for more.
int fighting_worth(const UnitType& type) {
    return std::max(type.strength, type.ranged + type.strength * 3 / 4) -
           (type.can(Ability::no_cover) ? type.strength / 4 : 0);
}

}  // namespace

void UnitNeeds::Headcount::add(const UnitType& type) {
    if (type.can(Ability::found_city)) ++settlers;
    if (type.can(Ability::improve)) ++(type.sails ? boats : workers);
    if (type.unit_class == UnitClass::recon) ++scouts;
    if (type.sails && !type.civilian()) ++warships;
    if (!is_line_soldier(type)) return;
    ++soldiers;
    power += std::int64_t{std::max(type.strength, type.ranged)} * unit_health;
    if (type.ranged > 0) ++shooters;
    if (type.unit_class == UnitClass::siege) ++engines;
    if (type.unit_class == UnitClass::mounted) ++riders;
}

UnitNeeds::UnitNeeds(const Reasoner& reasoner, const Appraisal& appraisal)
    : reasoner_(reasoner),
      appraisal_(appraisal),
      weights_(reasoner.ai.empire),
      cities_(static_cast<int>(reasoner.view.holdings().cities.size())),
      aims_(aims_of(reasoner.view)),
      warlord_(is_warlord(reasoner)),
      one_(soldier_power(reasoner, reasoner.view.player())) {
    const PlayerView& view = reasoner.view;
    for (const Unit& unit : view.units()) {
        have_.add(reasoner.type_of(unit));
        if (reasoner.is_idle_worker(unit)) ++have_.idle_workers;
    }
    const std::int64_t standing = have_.power;
    const int stormers = have_.soldiers - have_.shooters;
    for (const City& city : view.cities()) {
        if (!city.queue.empty() && city.queue.front().unit)
            have_.add(reasoner.rules[city.queue.front().unit]);
    }
    at_war_ = reasoner.is_at_war();
    queued_power_ = have_.power - standing;
    queued_stormers_ = have_.soldiers - have_.shooters - stormers;
    for (const Operation& operation : reasoner.operations()) {
        if (operations::is_campaign(operation) && !operation.directive) campaign_ = &operation;
    }
}

int UnitNeeds::peril_of(const City& city) const {
    int peril = 0;
    for (const Operation& defence : reasoner_.operations()) {
        if (defence.kind != OperationKind::defend || defence.directive ||
            reasoner_.distance(defence.goal, city.at) > reasoner_.ai.goals.civil.radius)
            continue;
        const int lacking = operations::shortfall_of(reasoner_, defence);
        peril =
            std::max(peril, defence.goal == city.at ? lacking : bounded(lacking - queued_power_));
    }
    return peril;
}

/// Among several rivals, none is bent on the player alone, and no one war decides the game.
int UnitNeeds::prepared(std::int64_t amount) const {
    const bool crowded = reasoner_.view.living_teams() > 2 && !warlord_;
    return weighted(amount, crowded ? reasoner_.ai.war.crowd_percent : 100);
}

/// The soldiers that it takes to match a share of the strongest army in reach.
int UnitNeeds::soldiers_to_deter() const {
    if (deterrent_) return *deterrent_;
    std::int64_t strongest = 0;
    const std::vector<KnownCity> cities = reasoner_.view.known_cities();
    for (const PlayerId rival : reasoner_.view.rivals()) {
        const Relation& relation = reasoner_.view.relation_with(rival);
        if (!relation.war && (relation.permanent || relation.vassal)) continue;
        const Balance balance = balance_with(reasoner_, rival, cities);
        if (balance.cities == 0 || balance.distance <= reasoner_.ai.war.radius)
            strongest = std::max(strongest, balance.theirs);
    }
    const int power = prepared(weighted(strongest, weights_.deterrent_percent));
    const std::int64_t each =
        have_.soldiers > 0 ? std::max<std::int64_t>(1, have_.power / have_.soldiers) : one_;
    return deterrent_.emplace(
        power <= have_.power ? bounded(power / each)
                             : have_.soldiers + bounded((power - have_.power + one_ - 1) / one_));
}

Need UnitNeeds::of(UnitTypeId id, const City& city) const {
    const UnitType& type = reasoner_.rules[id];
    Need need = plain_need(type, city);
    const bool asked =
        aims_.units.contains(id) || (aims_.any_units && is_line_soldier(type)) ||
        (aims_.exploring && type.unit_class == UnitClass::recon && have_.scouts == 0) ||
        (aims_.cities && type.can(Ability::found_city) && need.worth.total() > 0) ||
        (type.can(Ability::improve) && !type.sails && have_.workers == 0 &&
         (aims_.any_improvements || !aims_.improvements.empty()));
    if (!asked) return need;
    if (need.worth.total() <= 0) need.worth = reasoner_.blank_score();
    need.worth.add(need.worth.use(weights_.objective), "An objective");
    return {std::move(need.worth), reasoner_.say("an objective asks for it")};
}

Need UnitNeeds::plain_need(const UnitType& type, const City& city) const {
    if (type.can(Ability::found_city)) return settlers(city);
    if (type.can(Ability::improve)) return type.sails ? boats(city) : workers();
    if (type.civilian()) return {{}, reasoner_.say("no use is known for it")};
    if (type.unit_class == UnitClass::recon) return scouts();
    return type.sails ? for_the_fleet(type, warships(city)) : soldiers(type, city);
}

Need UnitNeeds::wanted(Score worth, std::string_view weight, std::string why) const {
    if (worth.total() <= 0)
        why += reasoner_.say(", but ai.empire.{} is too low for that to count", weight);
    return {std::move(worth), std::move(why)};
}

Need UnitNeeds::settlers(const City& city) const {
    const int expansion = reasoner_.personality.expansion;
    if (expansion == 0) return {{}, reasoner_.say("it wants no more cities")};
    if (have_.settlers > (cities_ + 1) / 3) return {{}, reasoner_.say("enough are under way")};
    if (peril_of(city) > 0) return {{}, reasoner_.say("an army is near")};
    if (reasoner_.view.turn() + weights_.settler_turns > reasoner_.rules.victory.turn_limit &&
        reasoner_.view.turn() < reasoner_.rules.victory.turn_limit && !aims_.cities)
        return {{}, reasoner_.say("the game will end too soon")};
    // Garrisons count, since one can be borrowed as the escort.
    if (reasoner_.personality.army > 0 &&
        have_.soldiers < have_.settlers + weights_.escorts + cities_ / 2) {
        return {{}, reasoner_.say("there is no soldier to escort it")};
    }
    const int strain = (reasoner_.rules.happiness.per_city + 1) * (have_.settlers + 1);
    if (appraisal_.happiness < strain * 100 / expansion - weights_.settler_daring &&
        !aims_.cities) {
        return {{}, reasoner_.say("another city would make the people unhappy")};
    }
    const std::vector<CitySite> sites =
        city_sites(reasoner_.view, city.at, reasoner_.ai.sites.radius - 2);
    const bool embarks = reasoner_.view.can_embark();
    const auto site = std::ranges::find_if(sites, [&](const CitySite& one) {
        return embarks || is_overland(reasoner_.view, city.at, one.at);
    });
    if (site == sites.end()) return {{}, reasoner_.say("no good site is known nearby")};
    // A small city would stop growing for a long time.
    const int readiness = std::min(
        100, 100 * city.size * city.size / (weights_.settler_size * weights_.settler_size));
    Score worth = reasoner_.score_from(weights_.settler);
    worth.scale(worth.use(reasoner_.personality.expansion), 100, "Expansion");
    worth.scale(reasoner_.while_young(worth.use(reasoner_.ai.youth.settler_percent)), 100,
                "A young empire");
    worth.bound();
    worth.use(weights_.settler_size);
    worth.scale(readiness, 100, "A small city");
    worth.scale(worth.use(weights_.crowding), weights_.crowding + cities_,
                "The cities that it has");
    return wanted(
        std::move(worth), "settler",
        reasoner_.say("there is good land at {}, for an empire of {} that likes to expand at {}%{}",
                      site->at, counted(cities_, "city", "cities"), expansion,
                      readiness < 100 ? ", though this city is small" : ""));
}

Need UnitNeeds::workers() const {
    const int want = (cities_ * weights_.workers_percent + 99) / 100;
    if (have_.idle_workers > 0) return {{}, reasoner_.say("a worker already lacks work")};
    if (have_.workers >= want)
        return {{}, reasoner_.say("enough workers: it has {} and wants {}", have_.workers, want)};
    Score worth = reasoner_.score_from(weights_.worker);
    if (2 * have_.workers < want) {
        worth.use(weights_.workers_percent);
        worth.scale(150, 100, "Fewer than half of those wanted");
    }
    return wanted(std::move(worth), "worker",
                  reasoner_.say("{} of {} workers wanted", have_.workers, want));
}

Need UnitNeeds::boats(const City& city) const {
    int grounds = 0;
    for (const Tile tile : reasoner_.view.grid().within(city.at, 2)) {
        const Ground ground = reasoner_.ground_in_sight(tile);
        if (ground.owner != city.owner || !ground.resource || ground.working_improvement())
            continue;
        const Resource& resource = reasoner_.rules[ground.resource];
        if (resource.water && !reasoner_.rules[ground.terrain].fresh_water)
            grounds += resource.kind == ResourceKind::luxury ? 2 : 1;
    }
    if (grounds == 0) return {{}, reasoner_.say("no fishing ground of the city lies idle")};
    if (have_.boats > 0) return {{}, reasoner_.say("another boat is already under way")};
    Score worth = reasoner_.score_from(weights_.worker);
    worth.scale(std::min(grounds, 2), 3, "Idle fishing grounds");
    return wanted(std::move(worth), "worker",
                  reasoner_.say("idle fishing grounds weigh {}", grounds));
}

Need UnitNeeds::scouts() const {
    if (reasoner_.view.kind().minor) return {{}, reasoner_.say("a city-state stays at home")};
    // It goes on for as long as it knows no foreign city.
    const int left =
        std::max(weights_.scouting_turns - reasoner_.view.turn(),
                 reasoner_.view.memory().cities.empty() && reasoner_.view.living_teams() > 1
                     ? std::min(1, weights_.scouting_turns)
                     : 0);
    if (have_.scouts > 0)
        return {{}, reasoner_.say("it has {} already", counted(have_.scouts, "scout"))};
    if (left <= 0)
        return {{},
                reasoner_.say("the time for scouting ended on turn {}", weights_.scouting_turns)};
    Score worth = reasoner_.score_from(weights_.scout);
    const int turns = worth.use(weights_.scouting_turns);
    worth.scale(turns + left, 2 * turns, "The time left for scouting");
    return wanted(
        std::move(worth), "scout",
        reasoner_.say("it has no scout, and {} left for scouting", counted(left, "turn")));
}

Need UnitNeeds::warships(const City& city) const {
    if (reasoner_.personality.army == 0) return {{}, reasoner_.say("it wants no army")};
    const auto raiders =
        std::ranges::count_if(reasoner_.enemies_near(city.at, weights_.offing),
                              [&](const Unit* enemy) { return reasoner_.type_of(*enemy).sails; });
    const ChartedRegion* waters = operations::sea_of(reasoner_.view.memory().chart, city.at);
    const bool exploring = waters && waters->tiles > static_cast<int>(tiles_within(2)) &&
                           cities_ > 1 && reasoner_.view.turn() < 2 * weights_.scouting_turns &&
                           have_.warships == 0;
    Score worth = reasoner_.score_from(weights_.scout);
    worth.scale(2, 3, "A ship");
    if (exploring)
        return wanted(worth, "scout", reasoner_.say("it has no ship to explore the seas"));
    const int fleet = reasoner_.ai.operations.fleet;
    const ChartedRegion* sea = operations::sea_of(reasoner_.view.memory().chart, city.at);
    if (campaign_ && campaign_->kind == OperationKind::landing && have_.warships < fleet && sea &&
        std::ranges::count(sea->cities, campaign_->goal) > 0)
        return wanted(reasoner_.score_from(weights_.soldier), "soldier",
                      reasoner_.say("a landing needs ships"));
    if (raiders == 0)
        return {{},
                reasoner_.say("no enemy ship is near, and none of ours is wanted for exploring")};
    if (have_.warships >= fleet)
        return {{}, reasoner_.say("enough warships: it has {}", have_.warships)};
    return wanted(worth, "scout",
                  reasoner_.say("{} near, against {} of ours", counted(raiders, "enemy ship"),
                                have_.warships));
}

/// Of the ships that would do, it prefers the strong to the cheap.
Need UnitNeeds::for_the_fleet(const UnitType& type, Need need) const {
    if (need.worth.total() <= 0 || have_.warships == 0 || weights_.ship_percent == 0) return need;
    const int edge = fighting_worth(type) * 100 / weights_.yardstick - 100;
    need.worth.scale(std::max(1, 100 + weighted(edge, need.worth.use(weights_.ship_percent))), 100,
                     "Its strength");
    need.worth.bound();
    return need;
}

Need UnitNeeds::soldiers(const UnitType& type, const City& city) const {
    const Personality& likes = reasoner_.personality;
    if (likes.army == 0) return {{}, reasoner_.say("it wants no army")};

    const int posts = cities_ + have_.settlers;
    constexpr int century = 100;
    const int with_time = reasoner_.view.has_met_anyone()
                              ? weighted(weights_.guards_per_century,
                                         std::min(reasoner_.view.turn(), century), century)
                              : 0;
    const int host = warlord_ && reasoner_.view.turn() >= reasoner_.ai.youth.turns
                         ? reasoner_.ai.conquest.soldiers
                         : 0;
    const int guards = host + weighted(weights_.guards + prepared(with_time) +
                                           weighted(cities_, weights_.guards_percent),
                                       likes.army);
    const auto raiders = static_cast<int>(
        reasoner_.enemies_near(city.at, reasoner_.ai.goals.civil.doorstep + 1).size());
    const int for_peace =
        std::max(posts + guards + raiders / 2, weighted(soldiers_to_deter(), likes.army));

    const Soldiers army = campaign_ ? operations::soldiers_of(reasoner_, *campaign_) : Soldiers();
    const bool lacks_stormers =
        campaign_ &&
        std::ranges::count_if(
            army, [&](const Unit* unit) { return reasoner_.type_of(*unit).ranged == 0; }) +
                queued_stormers_ <
            operations::stormers_needed(reasoner_, *campaign_) + (at_war_ ? 1 : 0);
    // An army in the field loses soldiers, so more follow than it lacks.
    const int lacking =
        campaign_
            ? bounded(weighted(campaign_->wanted,
                               100 + (at_war_ ? prepared(weights_.reinforce_percent - 100) : 0)) -
                      power_of(reasoner_.rules, army) - queued_power_)
            : 0;
    const int peril = peril_of(city);
    const int for_war = (std::max({0, lacking, peril}) + one_ - 1) / one_ +
                        (lacks_stormers && type.ranged == 0 ? 1 : 0);
    const bool open_capital = city.id == reasoner_.view.holdings().capital && at_war_ &&
                              !reasoner_.known.military(city.at);
    const int more = std::max(for_war, open_capital ? 1 : 0);
    const int want = std::max(for_peace, more > 0 ? have_.soldiers + more : 0);
    if (have_.soldiers >= want)
        return {{}, reasoner_.say("enough soldiers: it has {} and wants {}", have_.soldiers, want)};

    const int gold = reasoner_.view.me().gold;
    const bool broke = appraisal_.is_going_broke();
    if (broke && !(peril > 0 && raiders > 0) &&
        have_.soldiers >= std::min(posts, 2 + cities_ / 2)) {
        return {
            {},
            reasoner_.say(
                "the treasury cannot pay for more soldiers: it holds {} gold and loses {} a turn",
                gold, -appraisal_.income(Yield::gold))};
    }

    int strength = fighting_worth(type);
    if (type.unit_class == UnitClass::siege) {
        if (!campaign_ || peril > 0) return {{}, reasoner_.say("no siege is planned")};
        if (3 * have_.engines >= std::ssize(army))
            return {{}, reasoner_.say("enough siege engines: it has {}", have_.engines)};
        strength = std::max(strength, strength_against_cities(type) * 3 / 400);
    }
    const bool wants_shooter =
        peril > 0 ||
        (!lacks_stormers && 100 * have_.shooters <= weights_.shooters_percent * have_.soldiers);
    const bool in_balance = (type.ranged > 0) == wants_shooter;
    const int urgency = 2 + weights_.post_urgency * std::clamp(posts + 1 - have_.soldiers, 0, 3) +
                        (for_war > 0 ? weights_.war_urgency : 0) + std::min(raiders, 2);

    Score worth = reasoner_.score_from(weights_.soldier);
    worth.set(worth.total() * urgency * strength / (2 * worth.use(weights_.yardstick)),
              "Urgency and strength: × {} × {}/{}", urgency, strength, 2 * weights_.yardstick);
    worth.scale(strength, std::max(strength, one_ * 3 / 2 / unit_health),
                "Few tiles to fight from favour its best");
    worth.bound();
    if (type.unit_class == UnitClass::mounted &&
        100 * have_.riders < weights_.riders_percent * have_.soldiers)
        worth.scale(2, 1, "The army lacks riders");
    if (!in_balance) worth.scale(1, 3, "The army needs the other kind");
    if (peril > 0) worth.scale(worth.use(weights_.siege_percent), 100, "An army is near");
    worth.bound();
    return wanted(
        std::move(worth), "soldier",
        reasoner_.say("{} of {} soldiers wanted, with urgency {}; its strength counts {}{}{}",
                      have_.soldiers, want, urgency, strength,
                      in_balance        ? ""
                      : type.ranged > 0 ? ", less as the army has shooters enough"
                                        : ", less as the army lacks shooters",
                      peril > 0 ? "; an army is near" : ""));
}

}  // namespace hexmarch::empire
