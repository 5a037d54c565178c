#include <map>

#include "tests/core/sim/realm.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// With it, the probe gives what it gives without, plus `more`, plus `percent` of that.
struct Claim {
    Probe probe;
    int more = 0;
    int percent = 0;
};

const std::map<std::string, std::vector<Claim>>& all_claims() {
    using namespace probe;
    static const Claim one_culture{culture(), 1};
    static const Claim engineer{points("great_engineer"), 1};
    static const Claim merchant{points("great_merchant"), 1};
    static const Claim scientist{points("great_scientist"), 1};
    static const Claim general{points("great_general"), 1};
    // clang-format off
    static const std::map<std::string, std::vector<Claim>> claims{
        {"temple_of_artemis", {one_culture, {food(), 0, 10}, {food(town), 0, 10}, engineer,
            {production("crossbowman"), 0, 15}, {production("crossbowman", town)}, {production("warrior")}}},
        {"stonehenge", {{faith(), 4}, engineer}},
        {"great_library", {{science(), 3 + 5}, one_culture, {free_tech(), 1}, {has("library"), 1}, scientist}},
        {"pyramids", {one_culture, {units("worker"), 2}, {work(), 0, 25}, engineer}},
        {"mausoleum", {one_culture, {gold(), 2}, {gold_for_spending_a_scientist(), 100}, merchant}},
        {"statue_of_zeus", {one_culture, {attack_on_city(), 0, 15}, {attack_beside_friend()}, general}},
        // Its lighthouse costs 1 gold to keep.
        {"great_lighthouse", {{gold(), 4 - 1}, {culture(), 2}, {has("lighthouse"), 1},
            {ship_speed(), 1}, {ship_sees_three(), 1}, merchant}},
        {"colossus", {{gold(), 5 + 2}, one_culture, merchant}},
        {"hanging_gardens", {{food(), 4}, one_culture, {has("garden"), 1}, engineer}},
        {"terracotta_army", {one_culture, {units("warrior"), 1}, {units("archer"), 1}, {units("trireme")},
            {units("worker")}, general}},
        {"oracle", {{science(), 1}, {free_policy(), 1}, scientist}},
        {"parthenon", {{culture(), 3}, engineer}},
        // Bare desert and an oasis, but not the flood plain.
        {"petra", {one_culture, {food(), 2}, {production("warrior"), 2}, merchant}},
        {"great_wall", {one_culture, {has("walls"), 1}, {moves_an_invader_pays(), 1}, engineer}},
        {"hagia_sophia", {{faith(), 1 + 2}, {has("temple"), 1}, {happiness(), 2}, engineer}},
        {"borobudur", {{faith(), 5}, {units("missionary"), 3}, engineer}},
        {"great_mosque_of_djenne", {{faith(), 3}, one_culture, {charges_of_new_missionary(), 1}, engineer}},
        {"chichen_itza", {one_culture, {happiness(), 4}, {length_of_next_golden_age(), 0, 50}, engineer}},
        {"machu_picchu", {{gold(), 5 + 15 / 4}, {faith(), 2}, merchant}},
        {"angkor_wat", {one_culture, {faith(), 1}, {happiness(), 3}, {tile_price(), 0, -25}, engineer}},
        {"alhambra", {{culture(), 1, 20}, {culture(town)}, {has("castle"), 1}, {promotions_of_new_warrior(), 1}, general}},
        {"notre_dame", {{faith(), 4}, {happiness(), 10}, merchant}},

        {"tradition", {{culture(), 3}, {culture(town)}, {food(), 1}, {tile_price(), 0, -25}}},
        {"aristocracy", {{production("oracle"), 0, 15}, {production("monument")}, {happiness(), 2}}},
        {"oligarchy", {{city_shot(), 0, 50}, {gold(), 8 / 4}}},
        {"legalism", {{has("amphitheater"), 1}, {culture(), 3 + 1}}},
        {"landed_elite", {{growth(), 2, 10}, {growth(town)}}},
        {"monarchy", {{gold(), 5}, {happiness(), 5}}},
        {"tradition_finisher", {{growth(town), 0, 15}, {has("aqueduct"), 1}}},

        {"liberty", {one_culture, {culture(town), 1}}},
        {"republic", {{production("warrior", town), 1}, {production("monument"), 1, 5}}},
        {"collective_rule", {{units("settler"), 1}, {production("settler"), 0, 50}, {production("settler", town)}}},
        {"citizenship", {{units("worker"), 1}, {work(), 0, 25}}},
        // 775 and 4% for the town rounds to 805; with two thirds of that share, to 795.
        {"representation", {{policy_price(), -10}, {golden_turns(), 10}}},
        {"meritocracy", {{happiness(), 1 + 20 / 20}}},
        {"liberty_finisher", {{free_great_person(), 1}}},

        {"honor", {{attack_on_barbarian(), 0, 33}, {attack_beside_friend()}, {culture_for_a_barbarian(), 8},
            {knows_of_new_camp(), 1}, {culture(), 3}}},
        {"warrior_code", {{production("warrior"), 0, 15}, {units("great_general"), 1},
            {general_points_for_a_kill(), 0, 50}}},
        {"military_tradition", {{experience_for_a_kill(), 0, 50}}},
        {"discipline", {{attack_beside_friend(), 0, 15}, {attack_on_city()}}},
        {"military_caste", {{happiness(), 2}, {culture(), 2}}},
        {"professional_army", {{upgrade_price(), 0, -33}, {production("barracks"), 0, 50},
            {production("armory"), 0, 50}}},
        {"honor_finisher", {{gold_for_a_kill(), 8}}},

        {"piety", {{faith(), 2}, {culture(), 3}, {production("shrine"), 0, 100}, {production("temple"), 0, 100}}},
        {"organized_religion", {{faith(), 2}}},
        {"mandate_of_heaven", {{happiness(), 1}}},
        {"theocracy", {{gold(), 25}}},
        {"pilgrimage", {{gold(), 4}, {culture(), 3}, {culture(town)}}},
        {"reformation", {{culture(), 0, 20}, {culture(town)}, {charges_of_new_missionary(), 1}}},
        {"piety_finisher", {{units("great_prophet"), 1}, {faith(), 25 + 25}}},
    };
    // clang-format on
    return claims;
}

/// The game a turn later: as it is, and after its capital has finished the wonder.
std::pair<Game, Game> around_wonder(GameState state, BuildingId id) {
    const Building& wonder = (*state.rules)[id];
    if (wonder.policy) state.players[rome].policies.insert(wonder.policy);
    state.players[rome].techs.insert(wonder.tech);
    Game without(state);
    state.cities[capital].progress[{.building = id}] = wonder.cost;
    Game with(state);
    give(with, order::SetQueue{capital, {{.building = id}}});
    next_turn(without);
    next_turn(with);
    return {without, with};
}

/// The game with all that comes before the policy, and the same after the order that brings it.
std::pair<Game, Game> around_policy(GameState state, PolicyId id) {
    const Ruleset& rules = *state.rules;
    Set<PolicyId>& held = state.players[rome].policies;
    PolicyId last = id;
    for (const PolicyId other : rules.policies.ids()) {
        if (!rules[id].finisher || other == id || rules[other].tree != rules[id].tree) continue;
        held.insert(last = other);
    }
    held = held | rules[id].needs;
    if (rules[id].tree) held.insert(rules[id].tree);
    const Game without(state);
    held.erase(last);
    state.players[rome].free_policies = 1;
    Game with(state);
    give(with, order::AdoptPolicy{last});
    return {without, with};
}

/// The first claim about the wonder or policy that does not hold; empty if all do.
std::string first_false(const GameState& state, const std::string& key) {
    const BuildingId wonder = state.rules->buildings.find(key);
    const auto [without, with] = wonder ? around_wonder(state, wonder)
                                        : around_policy(state, state.rules->policies.find(key));
    int number = 0;
    for (const auto& [probe, more, percent] : all_claims().at(key)) {
        Game before = without;
        Game after = with;
        const int expected = (probe(before) + more) * (100 + percent) / 100;
        if (const int got = probe(after); got != expected) {
            return fmt::format("claim {} expects {} and gets {}", number, expected, got);
        }
        ++number;
    }
    return "";
}

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void each_wonder_and_policy_does_what_it_says() {
        for (const auto& [key, claims] : all_claims()) {
            const std::string fault = first_false(start_, key);
            QVERIFY2(fault.empty(), fmt::format("{}: {}", key, fault).c_str());
        }
    }

    /// The claims above are complete: take any one effect out of the rules, and one of them fails.
    void no_effect_goes_untested() {
        const auto each_effect_matters = [&](auto table) {
            for (const auto id : ((*start_.rules).*table).ids()) {
                const auto& entry = (*start_.rules)[id];
                if constexpr (requires { entry.wonder; }) {
                    if (!entry.wonder) continue;
                }
                for (std::size_t i = 0; i < entry.effects.size(); ++i) {
                    auto rules = std::make_shared<Ruleset>(*start_.rules);
                    Effects& effects = ((*rules).*table)[id].effects;
                    effects.erase(effects.begin() + static_cast<std::ptrdiff_t>(i));
                    GameState without = start_;
                    without.rules = rules;
                    QVERIFY2(!first_false(without, entry.key).empty(),
                             fmt::format("{}, effect {}", entry.key, i).c_str());
                }
            }
        };
        each_effect_matters(&Ruleset::buildings);
        each_effect_matters(&Ruleset::policies);
    }

private:
    GameState start_ = realm();
};

}  // namespace

HEXMARCH_SUITE(EffectsTest);
#include "effects_test.moc"
