#include "core/ai/empire/needs.h"

#include "core/ai/sites.h"
#include "core/ai/strength.h"
#include "core/base/text.h"

namespace hexmarch::empire {

void UnitNeeds::Headcount::add(const UnitType& type) {
    if (type.can(Ability::found_city)) ++settlers;
    if (type.can(Ability::improve)) ++(type.sails ? boats : workers);
    if (type.unit_class == UnitClass::recon) ++scouts;
    if (type.sails && !type.civilian()) ++warships;
    if (!is_line_soldier(type)) return;
    ++soldiers;
    if (type.ranged > 0) ++shooters;
    if (type.unit_class == UnitClass::siege) ++engines;
}

UnitNeeds::UnitNeeds(const Reasoner& reasoner, const Appraisal& appraisal)
    : reasoner_(reasoner),
      appraisal_(appraisal),
      weights_(reasoner.ai.empire),
      cities_(static_cast<int>(reasoner.view.holdings().cities.size())) {
    const PlayerView& view = reasoner.view;
    for (const Unit& unit : view.units()) {
        have_.add(reasoner.type_of(unit));
        if (reasoner.is_idle_worker(unit)) ++have_.idle_workers;
    }
    for (const City& city : view.cities()) {
        if (!city.queue.empty() && city.queue.front().unit)
            have_.add(reasoner.rules[city.queue.front().unit]);
    }
    at_war_ = reasoner.is_at_war();
    has_designs_ = !at_war_ && view.turn() >= reasoner.ai.war.first_turn && has_prey(reasoner);
}

Need UnitNeeds::of(const UnitType& type, const City& city) const {
    if (type.can(Ability::found_city)) return settlers(city);
    if (type.can(Ability::improve)) return type.sails ? boats(city) : workers();
    if (type.civilian()) return {{}, reasoner_.say("no use is known for it")};
    if (type.unit_class == UnitClass::recon) return scouts();
    return type.sails ? warships(city) : soldiers(type, city);
}

Need UnitNeeds::wanted(Score worth, std::string_view weight, std::string why) const {
    if (worth.total() <= 0)
        why += reasoner_.say(", but ai.empire.{} is too low for that to count", weight);
    return {std::move(worth), std::move(why)};
}

Need UnitNeeds::settlers(const City& city) const {
    constexpr int crowded_empire = 6;
    const int expansion = reasoner_.personality.expansion;
    if (expansion == 0) return {{}, reasoner_.say("it wants no more cities")};
    if (have_.settlers > (cities_ + 1) / 3) return {{}, reasoner_.say("enough are under way")};
    // Garrisons count, since one can be borrowed as the escort.
    if (reasoner_.personality.army > 0 && have_.soldiers < cities_ + have_.settlers) {
        return {{}, reasoner_.say("there is no soldier to escort it")};
    }
    const int strain = (reasoner_.rules.happiness.per_city + 1) * (have_.settlers + 1);
    if (appraisal_.ledger.happiness < strain * 100 / expansion - 2) {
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
    const int readiness = std::min(100, 40 + 20 * city.size);
    Score worth = reasoner_.score_from(weights_.settler);
    worth.scale(worth.use(reasoner_.personality.expansion), 100, "Expansion");
    worth.scale(readiness, 100, "A small city");
    worth.scale(crowded_empire, crowded_empire + cities_, "The cities that it has");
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
    const int left = weights_.scouting_turns - reasoner_.view.turn();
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
    constexpr int offing = 5;
    if (reasoner_.personality.army == 0) return {{}, reasoner_.say("it wants no army")};
    const auto raiders =
        std::ranges::count_if(reasoner_.enemies_near(city.at, offing),
                              [&](const Unit* enemy) { return reasoner_.type_of(*enemy).sails; });
    const bool exploring =
        cities_ > 2 && reasoner_.view.turn() < 2 * weights_.scouting_turns && have_.warships == 0;
    Score worth = reasoner_.score_from(weights_.scout);
    worth.scale(2, 3, "A ship");
    if (exploring)
        return wanted(worth, "scout", reasoner_.say("it has no ship to explore the seas"));
    if (raiders == 0)
        return {{},
                reasoner_.say("no enemy ship is near, and none of ours is wanted for exploring")};
    if (have_.warships >= 2)
        return {{}, reasoner_.say("enough warships: it has {}", have_.warships)};
    return wanted(worth, "scout",
                  reasoner_.say("{} near, against {} of ours", counted(raiders, "enemy ship"),
                                have_.warships));
}

Need UnitNeeds::soldiers(const UnitType& type, const City& city) const {
    constexpr int doorstep = 4;
    constexpr int yardstick = 12;
    const Personality& likes = reasoner_.personality;
    if (likes.army == 0) return {{}, reasoner_.say("it wants no army")};
    const int posts = cities_ + have_.settlers;
    const int guards = 1 + cities_ * weights_.guards_percent * likes.army / 10'000;
    const int for_war = at_war_ || has_designs_ ? reasoner_.ai.war.soldiers * likes.army / 100 : 0;
    const auto at_gates = static_cast<int>(reasoner_.enemies_near(city.at, doorstep).size());
    const int want = posts + guards + for_war + at_gates / 2;
    if (have_.soldiers >= want)
        return {{}, reasoner_.say("enough soldiers: it has {} and wants {}", have_.soldiers, want)};
    const int gold = reasoner_.view.me().gold;
    const bool broke = appraisal_.gold_income < 0 && gold < -10 * appraisal_.gold_income;
    if (broke && have_.soldiers >= posts) {
        return {
            {},
            reasoner_.say(
                "the treasury cannot pay for more soldiers: it holds {} gold and loses {} a turn",
                gold, -appraisal_.gold_income)};
    }

    // Prefer units that are strong for their cost. Three in five should be ranged, and siege
    // engines are built only for a siege.
    int strength = std::max(type.strength, type.ranged * 3 / 2);
    if (type.unit_class == UnitClass::siege) {
        if (for_war == 0) return {{}, reasoner_.say("no siege is planned")};
        if (have_.engines >= 2)
            return {{}, reasoner_.say("enough siege engines: it has {}", have_.engines)};
        if (have_.soldiers <= posts)
            return {{}, reasoner_.say("garrisons and escorts come before siege engines")};
        strength *= 2;
    }
    const bool in_balance = (type.ranged > 0) == (5 * have_.shooters <= 3 * have_.soldiers);
    const int urgency = 2 + 2 * std::clamp(posts + 1 - have_.soldiers, 0, 3) + (at_war_ ? 2 : 0) +
                        std::min(at_gates, 2);
    Score worth = reasoner_.score_from(weights_.soldier);
    worth.set(worth.total() * urgency * strength / (2 * yardstick),
              "Urgency and strength: × {} × {}/{}", urgency, strength, 2 * yardstick);
    if (!in_balance) worth.scale(1, 2, "The army needs the other kind");
    return wanted(
        std::move(worth), "soldier",
        reasoner_.say("{} of {} soldiers wanted, with urgency {}; its strength counts {}{}",
                      have_.soldiers, want, urgency, strength,
                      in_balance        ? ""
                      : type.ranged > 0 ? ", halved as the army has shooters enough"
                                        : ", halved as the army lacks shooters"));
}

}  // namespace hexmarch::empire
