#include "tests/bench/rivals/greedy.h"

namespace hexmarch::rivals {
namespace {

// clang-format off
const Keys later_techs{
    "writing", "sailing", "bronze_working", "mathematics", "currency", "optics",
    "horseback_riding", "drama", "philosophy", "engineering", "iron_working", "civil_service",
    "theology", "education", "guilds", "metal_casting", "machinery", "physics", "chivalry",
    "steel", "compass"};
const Keys later_policies{
    "liberty", "republic", "collective_rule", "citizenship", "meritocracy", "representation",
    "tradition", "oligarchy", "legalism", "monarchy", "landed_elite", "aristocracy", "honor",
    "discipline", "military_caste", "warrior_code", "military_tradition", "professional_army",
    "piety", "organized_religion"};
const Keys later_buildings{
    "market", "university", "water_mill", "workshop", "stone_works", "mint", "aqueduct", "circus",
    "colosseum", "guildhall", "amphitheater", "lighthouse", "harbor", "forge", "garden"};
const Keys wonders{
    "notre_dame", "chichen_itza", "great_library", "temple_of_artemis", "pyramids", "oracle",
    "hanging_gardens", "parthenon", "machu_picchu", "mausoleum", "colossus", "great_wall",
    "stonehenge", "hagia_sophia", "terracotta_army", "alhambra"};
const Keys promotions{"volley", "long_shot", "barrage", "accuracy", "drill", "shock"};
// clang-format on

/// In the version of the seat's civilization.
Item item_named(const Seat& seat, std::string_view key) {
    const Ruleset& rules = seat.rules();
    return {version_for(rules, seat.me().civilization, rules.units.find(key)),
            version_for(rules, seat.me().civilization, rules.buildings.find(key))};
}

/// Takes the first open option of each choice, which annexes a conquered city, and the first
/// beliefs that it can have.
void answer_questions(Seat& seat) {
    for (int option = 0; const OpenChoice* open = seat.view().open_choice();) {
        if (option >= std::ssize(open->choice.options)) break;
        option = seat.order(order::Choose{option}) ? 0 : option + 1;
    }
    for (const BeliefId belief : seat.view().open_beliefs()) seat.order(order::AdoptBelief{belief});
}

Role chore_of(const UnitType& type) {
    if (type.can(Ability::found_city)) return Role::settler;
    if (type.can(Ability::improve)) return Role::worker;
    return type.civilian() ? Role::envoy : Role::explorer;
}

}  // namespace

Greedy::Greedy(Seat& seat)
    : seat_(seat), first_techs_{"pottery",   "mining",      "animal_husbandry", "archery",
                                "calendar",  "trapping",    "writing",          "masonry",
                                "the_wheel", "construction"} {}

void Greedy::play_turn() {
    answer_questions(seat_);
    take_stock();
    talk();
    choose_advances();
    for (const City& city : cities_) govern(city);
    for (const Unit& unit : std::vector(field_.units)) do_chores(unit);
    build();
    spend();
    look();
    command();
    answer_questions(seat_);
}

void Greedy::take_stock() {
    look();
    const PlayerView view = seat_.view();
    const std::vector academy{item_named(seat_, "grand_academy")};
    cities_.clear();
    academy_ = {};
    for (const City& city : view.cities()) {
        cities_.push_back(city);
        if (city.queue == academy) academy_ = city.id;
    }
    happiness_ = view.happiness();
    solvent_ = view.me().gold + 10 * std::min(view.income(view.ledger(), Yield::gold) - 1, 5) > 0;
    at_war_ = std::ranges::any_of(view.rivals(), [&](PlayerId id) { return view.is_enemy(id); });
}

void Greedy::talk() {
    for (const PlayerId rival : seat_.view().rivals()) befriend(rival, true);
}

/// Embassies show capitals, and open borders speed research.
void Greedy::befriend(PlayerId rival, bool for_ever) {
    const PlayerView view = seat_.view();
    const Relation& relation = view.relation_with(rival);
    const bool swears = for_ever && !relation.permanent;
    const bool has_embassy = relation.embassies.contains(view.me().team);
    if (!swears && !relation.treaties.empty() && has_embassy) return;
    seat_.order(order::Propose{
        rival,
        {.peace = relation.war,
         .permanent = swears,
         .treaties = {Treaty::open_borders, Treaty::right_of_passage},
         .give = {.gold = swears && view.turn() > 60 ? std::min(view.me().gold, 250) : 0,
                  .embassy = !relation.embassies.contains(view.team_of(rival))},
         .take = {.embassy = !has_embassy}}});
}

void Greedy::adopt_civics(const Keys& keys) {
    const Ruleset& rules = seat_.rules();
    for (const std::string_view key : keys) {
        const CivicId civic = rules.civics.find(key);
        const auto is_alike = [&](CivicId held) {
            return rules[held].category == rules[civic].category;
        };
        if (!civic || std::ranges::any_of(seat_.me().civics, is_alike)) continue;
        if (seat_.order(order::AdoptCivic{civic})) return;
    }
}

std::vector<TechId> Greedy::unknown_techs() const {
    std::vector<TechId> unknown;
    for (const Keys* keys : {&first_techs_, &later_techs}) {
        for (const std::string_view key : *keys) {
            const TechId tech = seat_.rules().techs.find(key);
            if (!knows(seat_.me(), tech)) unknown.push_back(tech);
        }
    }
    for (const TechId tech : seat_.rules().techs.ids()) {
        if (!knows(seat_.me(), tech) && std::ranges::count(unknown, tech) == 0)
            unknown.push_back(tech);
    }
    return unknown;
}

void Greedy::take_free_techs() {
    const std::vector<TechId> unknown = unknown_techs();
    for (const TechId tech : unknown | std::views::reverse) {
        if (seat_.order(order::TakeFreeTech{tech})) return;
    }
}

void Greedy::choose_advances() {
    const Ruleset& rules = seat_.rules();
    const Player& me = seat_.me();
    const std::vector<TechId> unknown = unknown_techs();
    for (const TechId tech : unknown) {
        if (me.researching || seat_.order(order::Research{tech})) break;
    }
    if (me.free_techs > 0) take_free_techs();
    if (me.free_great_people > 0)
        seat_.order(order::TakeGreatPerson{rules.units.find("great_scientist")});

    Keys policies = first_policies_;
    policies.insert(policies.end(), later_policies.begin(), later_policies.end());
    for (const std::string_view key : policies) {
        const PolicyId policy = rules.policies.find(key);
        if (!policy || me.policies.contains(policy)) continue;
        seat_.order(order::AdoptPolicy{policy});
        break;
    }

    if (!unknown.empty() || cities_.empty() || academy_) return;
    seat_.order(order::SetQueue{academy_site(), {item_named(seat_, "grand_academy")}});
    take_stock();
}

CityId Greedy::academy_site() const {
    return std::ranges::max_element(cities_, {}, &City::size)->id;
}

bool Greedy::is_hurried(const City& city) const {
    return city.id == academy_ || happiness_ < 0;
}

int Greedy::scientist_places(const City& city) const {
    const SpecialistId scientist = seat_.rules().specialists.find("scientist");
    int places = 0;
    for (const BuildingId building : city.buildings)
        places += value_at(seat_.rules()[building].specialists, scientist);
    return places;
}

int Greedy::scientists_for(const City& city) const {
    return std::min(scientist_places(city), std::max(0, city.size - 3) / 2);
}

void Greedy::govern(const City& city) {
    const Ruleset& rules = seat_.rules();
    if (city.puppet && !seat_.order(order::Annex{city.id})) return;
    const Focus focus = is_hurried(city) ? Focus::production : Focus::balanced;
    if (city.focus != focus) seat_.order(order::SetFocus{city.id, focus});

    const SpecialistId scientist = rules.specialists.find("scientist");
    const bool learning = seat_.me().techs.size() < std::ssize(rules.techs);
    const int scientists = learning ? scientists_for(city) : 0;
    if (value_at(city.specialists, scientist) != scientists)
        seat_.order(order::SetSpecialists{city.id, scientist, scientists});

    std::vector<std::pair<int, Tile>> weakest_first;
    for (const auto& [at, hp] : field_.foes) {
        if (seat_.distance(at, city.at) <= 2) weakest_first.emplace_back(hp, at);
    }
    std::ranges::sort(weakest_first);
    for (const auto& [hp, at] : weakest_first) {
        if (seat_.order(order::Bombard{city.id, at})) break;
    }
}

void Greedy::do_chores(const Unit& unit) {
    const Ruleset& rules = seat_.rules();
    const UnitType& type = rules[unit.type];
    if (cities_.empty() && seat_.order(order::FoundCity{unit.id})) {
        take_stock();
    } else if (is_shooter(type) || is_melee(type)) {
        if (unit.experience >= seat_.view().experience_needed(unit)) {
            for (const std::string_view key : promotions) {
                if (seat_.order(order::Promote{unit.id, rules.promotions.find(key)})) break;
            }
        }
        if (seat_.me().gold >= 80) seat_.order(order::Upgrade{unit.id});
    } else if (type.can(Ability::hurry_production)) {
        if (!academy_) return;  // Engineers are kept for it.
        const Tile site = seat_.view()[academy_].at;
        seat_.order(order::Move{unit.id, site});
        if (seat_.distance(unit.at, site) <= 1) seat_.order(order::UseAbility{unit.id});
    } else if (unit.role == Role::none && !type.can(Ability::lead)) {
        seat_.order(order::Assign{unit.id, chore_of(type)});
    }
}

/// Whether the empire has the happiness for one more city, and no settler lacks a site.
bool Greedy::can_afford_settler(const City& city, const Stock& have) const {
    const bool no_site = std::ranges::any_of(field_.units, [&](const Unit& unit) {
        return seat_.rules()[unit.type].can(Ability::found_city) && !unit.target;
    });
    const int settlers = have.of("settler");
    return settlers < 2 && happiness_ > 4 * settlers && city.size >= 3 && !no_site;
}

void Greedy::wish(const City& city, const Stock& have, Wishes& wishes) const {
    const int turn = seat_.turn();
    const int count = city_count();
    const int army = (count + 1) * 2 / 3 + (at_war_ ? count / 2 + 3 : 0);
    wishes.add_if(turn < 5 && have.of("scout") == 0, {"scout"});
    wishes.add_if(count == 1, {"monument"});
    wishes.add_if(turn > 10 && have.of("worker") == 0, {"worker"});
    if (have.of_all(bowmen) + have.of_all(footmen) <= army && (at_war_ || solvent_)) {
        wishes.add(bowmen);
        wishes.add(footmen);
    }
    wishes.add_if(turn < 225 && can_afford_settler(city, have), {"settler"});
    wishes.add_if(10 * have.of("worker") < 9 * count && turn < 170, {"worker"});
    wishes.add({"monument"});
    wishes.add_if(happiness_ < 5, {"circus", "colosseum"});
    wishes.add_if(at_war_, {"walls"});
    wishes.add_if(!solvent_, {"market", "mint", "guildhall"});
    wishes.add({"granary", "library"});
    for (const std::string_view wonder : wonders)
        wishes.add_if(city.size >= 6 && have.of(wonder) == 0, {wonder});
    wishes.add(later_buildings);
}

void Greedy::build() {
    const Ruleset& rules = seat_.rules();
    Stock have;
    for (const Unit& unit : field_.units) have.add(rules, {unit.type});
    for (const City& city : cities_) {
        if (!city.queue.empty()) have.add(rules, city.queue.front());
    }
    for (const City& city : cities_) {
        if (!city.queue.empty()) continue;
        Wishes wishes;
        wish(city, have, wishes);
        for (const std::string_view key : wishes.keys) {
            const Item item = item_named(seat_, key);
            if (item == Item() || !seat_.order(order::SetQueue{city.id, {item}})) continue;
            have.add(rules, item);
            break;
        }
    }
}

void Greedy::spend() {
    if (seat_.me().gold <= (seat_.turn() < 50 ? 130 : 250)) return;
    for (const City& city : cities_) {
        if (!city.queue.empty() && seat_.order(order::Buy{city.id, city.queue.front()})) return;
    }
}

/// The few soldiers escort settlers and otherwise guard the land, by the game's own roles.
void Greedy::command() {
    std::vector<Unit> settlers;
    for (const Unit& unit : field_.units) {
        if (unit.role == Role::settler && unit.target) settlers.push_back(unit);
    }
    const auto assign = [&](Unit& unit, Role role, Tile target) {
        unit.role = role;
        unit.target = target;
        seat_.order(order::Assign{unit.id, role, target});
    };
    for (Unit& unit : field_.army) {
        const bool is_free = unit.role == Role::none ||
                             (unit.role == Role::explorer && seat_.turn() > 18) ||
                             (unit.role == Role::escort &&
                              std::ranges::count(settlers, unit.target, &Unit::target) == 0);
        if (is_free) assign(unit, seat_.turn() < 2 ? Role::explorer : Role::guard, {});
    }
    for (const Unit& settler : settlers) {
        Unit* nearest = nullptr;
        bool escorted = false;
        for (Unit& unit : field_.army) {
            escorted = escorted || (unit.role == Role::escort && unit.target == settler.target);
            if (unit.role != Role::guard) continue;
            if (!nearest ||
                seat_.distance(unit.at, settler.at) < seat_.distance(nearest->at, settler.at))
                nearest = &unit;
        }
        if (nearest && !escorted) assign(*nearest, Role::escort, settler.target);
    }
}

}  // namespace hexmarch::rivals
