// A score's terms must be the numbers that made it, and their weights must be rules to tune.

#include <set>

#include "core/rules/load.h"
#include "core/rules/tuning.h"
#include "core/session/step.h"
#include "tests/support/play.h"
#include "tests/support/random_play.h"

using namespace hexmarch;
using namespace hexmarch::test;

namespace {

/// A barbarian swordsman beside a warrior of Rome, which it will not kill.
struct Skirmish : Board {
    Skirmish() : Board(meadow(8, 5)) {
        unit("swordsman", barbarians, 3, 2);
        unit("warrior", rome, 4, 2);
    }

    Option attack() const {
        Game game(state);
        for (const Decision& decision : ai_turn(game)) {
            const auto found = std::ranges::find(decision.options, "attack", &Option::goal);
            if (found != decision.options.end()) return *found;
        }
        qFatal("no attack was weighed");
    }

    PlayerId rome = player("rome");
};

std::vector<NamedWeight> weights_in(const Option& option) {
    std::vector<NamedWeight> weights;
    for (const ScoreTerm& term : option.terms)
        weights.insert(weights.end(), term.weights.begin(), term.weights.end());
    return weights;
}

/// Goals and topics whose scores no weight enters.
bool is_unweighted(const Decided& decided, const Option& option) {
    using enum EmpireTopic;
    const std::set<std::string_view> plain{
        "hold",   "decline", "keep",   "stay_home", "call_off",    "take_orders", "survey", "raise",
        "muster", "march",   "engage", "reinforce", "cannot_obey", "conclude",    "give_up"};
    if (plain.contains(option.goal) || option.why.starts_with("step ")) return true;
    return decided.topic() &&
           Set{state_religion, role, post, focus, thrift, free_tech}.contains(*decided.topic());
}

/// What is wrong with an option of a decision; empty if nothing.
std::string fault_in_terms(const Ruleset& rules, const std::map<std::string, Value>& listed,
                           const Decided& decided, const Option& option) {
    std::int64_t sum = 0;
    for (const ScoreTerm& term : option.terms) {
        if (term.label.starts_with("A worth of ") &&
            !term.label.starts_with(fmt::format("A worth of {} ", sum)))
            return fmt::format("\"{}\" follows terms of {}", term.label, sum);
        sum += term.amount;
    }
    const bool project = option.why.starts_with("wins the game");
    if (sum != option.score &&
        !(option.terms.empty() && (project || is_unweighted(decided, option))))
        return fmt::format("terms of {} for a score of {}", sum, option.score);
    for (const auto& [path, value] : weights_in(option)) {
        if (!listed.contains(path) || listed.at(path) != Value(value))
            return fmt::format("no rule {} = {}", path, value);
    }
    if (decided.topic() && decided.topic() != EmpireTopic::state_religion &&
        std::ranges::count(topic_goals(*decided.topic(), rules), option.goal) == 0) {
        return "its topic does not list it";
    }
    return {};
}

class TermsTest : public QObject {
    Q_OBJECT

private slots:
    void terms_add_up_to_each_score_and_name_listed_rules() {
        std::set<std::string> named;
        for (int seed = 0; seed < 3; ++seed) {
            GameState state = ai_world(seed);
            for (const char* setting :
                 {"ai.war.first_turn=20", "agents.bold.ai.goals.civil.per_step=3",
                  "agents.bold.ai.empire.stats.science=90"})
                state.rules = must(patch_rules(state.rules, must(parse_setting(setting))));
            state.players[PlayerId(1)].agent = state.rules->agents.find("bold");
            state.players[PlayerId(2)].personality = state.rules->personalities.ids().front();
            std::map<std::string, Value> listed;
            for (const Rule& rule : list_rules(*state.rules, *state.rules))
                listed[rule.path] = rule.value;

            for (Game game(state); game.turn() < 150;) {
                std::vector<Decision> made;
                const TimelineStep step = next_step(game, &made);
                for (const Decision& decision : made) {
                    for (const Option& option : decision.options) {
                        const std::string fault =
                            fault_in_terms(game.rules(), listed, std::get<Decided>(step), option);
                        QVERIFY2(fault.empty(),
                                 fmt::format("seed {}, turn {}, {}, {}: {}", seed, game.turn(),
                                             decision.subject, option.goal, fault)
                                     .c_str());
                        for (const NamedWeight& weight : weights_in(option))
                            named.insert(weight.path);
                    }
                }
                sure(take_step(game, step));
            }
        }
        for (const char* path :
             {"ai.goals.attack.base", "ai.goals.pillage.per_value", "ai.goals.flee.per_percent",
              "ai.goals.heal.wounds", "ai.goals.civil.per_step",
              "agents.bold.ai.goals.civil.per_step", "ai.empire.stats.science",
              "agents.bold.ai.empire.stats.science", "ai.empire.settler", "ai.empire.wonder_renown",
              "ai.sites.river", "ai.war.odds_percent", "ai.diplomacy.friendship",
              "ai.tactics.pull"}) {
            QVERIFY2(named.contains(path), path);
        }
        QVERIFY(std::ranges::any_of(
            named, [](const std::string& path) { return path.starts_with("personalities."); }));
    }

    void changing_a_named_weight_moves_the_score_by_its_term() {
        Skirmish board;
        board.set("ai.goals.attack.per_damage=1");
        const Option before = board.attack();
        QVERIFY(
            (before.terms.at(0).weights == std::vector{NamedWeight{"ai.goals.attack.base", 500}}));
        board.set("ai.goals.attack.base=510");
        QCOMPARE(board.attack().score, before.score + 10);

        board.set("ai.goals.ceiling=300");
        const Option capped = board.attack();
        QCOMPARE(capped.score, 300);
        QCOMPARE(capped.terms.back().weights.at(0).path, "ai.goals.ceiling");
    }

    void an_agent_is_named_for_the_weights_that_it_sets_even_to_the_usual_value() {
        Skirmish board;
        board.set("agents.bold.ai.goals.attack.base=500");
        board.state.players[barbarians].agent = board.rules().agents.find("bold");
        const std::vector<NamedWeight> weights = weights_in(board.attack());
        QCOMPARE(weights.at(0).path, "agents.bold.ai.goals.attack.base");
        QCOMPARE(weights.at(1).path, "ai.goals.attack.per_damage");
    }

    void without_explanations_no_option_has_terms() {
        int options = 0;
        for (Game game(ai_world(1)); game.turn() < 30; sure(take_step(game, next_step(game)))) {
            const std::optional<Decision> decision = next_decision(game, Explain::no);
            if (!decision) continue;
            for (const Option& option : decision->options) QVERIFY(option.terms.empty());
            options += static_cast<int>(decision->options.size());
        }
        QVERIFY(options > 500);
    }
};

}  // namespace

HEXMARCH_SUITE(TermsTest);
#include "terms_test.moc"
