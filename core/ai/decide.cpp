#include "core/ai/decide.h"

#include "core/ai/advice.h"
#include "core/ai/empire.h"
#include "core/ai/operations/operations.h"
#include "core/ai/tactics/field.h"
#include "core/ai/tactics/tactics.h"
#include "core/ai/units.h"
#include "core/base/text.h"

namespace hexmarch {
namespace {

struct Question {
    EmpireTopic topic{};
    empire::Options (*weigh)(const Reasoner&);  ///< Null for the operations, which have an agenda.
    bool again = false;  ///< Ask again after each order, as more cases may be left.
};

/// Stored histories know a topic only by its place in this list.
constexpr std::array questions{
    Question{EmpireTopic::proposal, empire::answer, true},
    Question{EmpireTopic::great_person, empire::great_person, true},
    Question{EmpireTopic::policy, empire::policy, true},
    Question{EmpireTopic::civic, empire::civic},
    Question{EmpireTopic::state_religion, empire::religion},
    Question{EmpireTopic::operation, nullptr},
    Question{EmpireTopic::war, operations::declare_war},
    Question{EmpireTopic::offer, empire::offer},
    Question{EmpireTopic::promotion, empire::promotion, true},
    Question{EmpireTopic::role, empire::role, true},
    Question{EmpireTopic::post, empire::post, true},
    Question{EmpireTopic::focus, empire::focus},
    Question{EmpireTopic::thrift, empire::thrift, true},
    Question{EmpireTopic::spending, empire::spending, true},
    Question{EmpireTopic::free_tech, empire::free_tech, true},
    Question{EmpireTopic::research, empire::research},
    Question{EmpireTopic::production, empire::production, true},
};
static_assert(std::ranges::equal(questions, enum_values<EmpireTopic>, {}, &Question::topic));
constexpr int topic_count = questions.size();
/// Founding a city or using a great person reopens the topics from this position on.
constexpr int topics_reopened = (topic_count - 3) * most_repeats;
constexpr int topics_done = topic_count * most_repeats;

Decision choose(Decision decision) {
    const auto best = std::ranges::max_element(decision.options, {}, &Option::score);
    decision.chosen = static_cast<std::size_t>(best - decision.options.begin());
    return decision;
}

std::string subject_of(const Reasoner& reasoner, EmpireTopic topic) {
    return reasoner.explains() ? humanize(key_of(topic)) : "";
}

/// The agenda is the councils, and then the review of each operation. The barbarians hold only the
/// first council, and a city-state also that on its defence.
std::optional<Decision> decide_operations(const Reasoner& reasoner) {
    constexpr std::array councils{operations::take_orders,   operations::survey,
                                  operations::plan_defence,  operations::plan_escort,
                                  operations::plan_campaign, operations::plan_camp_hunt,
                                  operations::plan_raid,     operations::plan_blockade};
    constexpr int first = static_cast<int>(EmpireTopic::operation) * most_repeats;
    const std::vector<Operation>& known = reasoner.view.memory().operations;
    const std::size_t items = std::min<std::size_t>(councils.size() + known.size(), most_repeats);

    auto item = static_cast<std::size_t>(std::max(0, reasoner.view.me().decisions - first));
    for (; item < items; ++item) {
        const bool council = item < councils.size();
        if (council && item > 0 && !reasoner.view.kind().realm) continue;
        if (council && item > 0 && reasoner.view.kind().minor &&
            councils[item] != operations::plan_defence)
            continue;
        empire::Options options = council
                                      ? councils[item](reasoner)
                                      : operations::review(reasoner, known[item - councils.size()]);
        if (options.empty()) continue;
        return choose({.player = reasoner.view.player(),
                       .subject = subject_of(reasoner, EmpireTopic::operation),
                       .options = std::move(options),
                       .progress = first + static_cast<int>(item) + 1});
    }
    return {};
}

/// A city-state only keeps its house and its walls.
bool concerns_city_states(EmpireTopic topic) {
    using enum EmpireTopic;
    return !Set{great_person, policy, civic, war, offer, free_tech, research}.contains(topic);
}

std::optional<Decision> decide_question(const Reasoner& reasoner, const Question& question) {
    if (!question.weigh) return decide_operations(reasoner);
    const PlayerKind& kind = reasoner.view.kind();
    if (!kind.realm || (kind.minor && !concerns_city_states(question.topic))) return {};
    empire::Options options = question.weigh(reasoner);
    if (options.empty()) return {};
    return choose({.player = reasoner.view.player(),
                   .subject = subject_of(reasoner, question.topic),
                   .options = std::move(options),
                   .progress = (static_cast<int>(question.topic) + 1) * most_repeats,
                   .again = question.again});
}

std::optional<Decision> decide_city(const Reasoner& reasoner, const City& city) {
    const bool shoots =
        !city.decided && !city.attacked &&
        !reasoner.enemies_near(city.at, reasoner.rules.cities.defense.range).empty();
    return shoots ? tactics::open_line(reasoner, city.at) : std::nullopt;
}

std::optional<Decision> decide_unit(const Reasoner& reasoner, const Unit& unit) {
    if (!needs_decision(reasoner, unit)) return {};
    if (reasoner.view.kind().realm && !reasoner.is_automating() &&
        tactics::is_in_contact(reasoner, unit))
        return tactics::open_line(reasoner, unit.at);
    return choose({unit.owner, unit.id, {}, reasoner.say("{}", unit), weigh_goals(reasoner, unit)});
}

/// Units are decided in waves. Settlers go first so that escorts can follow. Other civilians go
/// last, once they can see which threats and escorts remain.
constexpr std::size_t waves = 3;

std::size_t wave_of(const Reasoner& reasoner, const Unit& unit) {
    const UnitType& type = reasoner.type_of(unit);
    if (!reasoner.view.kind().realm || type.can(Ability::found_city)) return 0;
    return type.civilian() ? 2 : 1;
}

/// The pieces' list is the first wave of units, the cities, and the other waves.
std::optional<Decision> decide_piece(const Reasoner& reasoner, std::size_t place) {
    const Holdings& held = reasoner.view.holdings();
    if (place >= held.units.size()) {
        if (const std::size_t city = place - held.units.size(); city < held.cities.size())
            return decide_city(reasoner, reasoner.view[held.cities[city]]);
        place -= held.cities.size();
    }
    const Unit& unit = reasoner.view[held.units[place % held.units.size()]];
    if (unit.decided || wave_of(reasoner, unit) != place / held.units.size()) return {};
    return decide_unit(reasoner, unit);
}

/// A choice or a belief can fall due at any moment, so neither has a place in the list of
/// questions.
std::optional<Decision> decide_at_once(const Reasoner& reasoner, std::string_view subject,
                                       empire::Options options) {
    if (options.empty()) return {};
    return choose({.player = reasoner.view.player(),
                   .subject = reasoner.say("{}", subject),
                   .options = std::move(options),
                   .progress = reasoner.view.me().decisions});
}

std::optional<Decision> decide_what_is_due(const Reasoner& reasoner) {
    std::optional<Decision> choice = decide_at_once(reasoner, "Choice", empire::dilemma(reasoner));
    return choice ? choice : decide_at_once(reasoner, "Belief", empire::belief(reasoner));
}

bool reopens_topics(const Order& order) {
    return std::holds_alternative<order::FoundCity>(order) ||
           std::holds_alternative<order::UseAbility>(order);
}

}  // namespace

std::optional<Decision> decide(const PlayerView& view, Explain explain) {
    const Reasoner reasoner(view, explain);
    if (std::optional<Decision> due = decide_what_is_due(reasoner)) return due;
    for (const Question& question :
         questions | std::views::drop(view.me().decisions / most_repeats)) {
        if (std::optional<Decision> decision = decide_question(reasoner, question)) return decision;
    }
    if (std::optional<Decision> decision = tactics::follow_line(reasoner)) {
        decision->progress = view.me().decisions;
        return decision;
    }
    // Resume from the last position and wrap around once, because pieces come and go during the
    // turn.
    const std::size_t places = view.holdings().cities.size() + waves * view.holdings().units.size();
    const auto first = static_cast<std::size_t>(std::max(0, view.me().decisions - topics_done));
    for (std::size_t i = 0; i < places; ++i) {
        const std::size_t place = (first + i) % places;
        std::optional<Decision> decision = decide_piece(reasoner, place);
        if (!decision) continue;
        decision->progress = std::ranges::any_of(decision->choice().orders, reopens_topics)
                                 ? topics_reopened
                                 : topics_done + static_cast<int>(place);
        return decision;
    }
    return {};
}

std::optional<Decision> decide_choice(const PlayerView& view, Explain explain) {
    const Reasoner reasoner(view, explain);
    return decide_at_once(reasoner, "Choice", empire::dilemma(reasoner));
}

std::optional<Decision> decide_answer(const PlayerView& view, Explain explain) {
    return decide_question(Reasoner(view, explain), questions[index_of(EmpireTopic::proposal)]);
}

bool is_due_at_once(const Order& order) {
    return std::holds_alternative<order::Choose>(order) ||
           std::holds_alternative<order::AdoptBelief>(order);
}

std::optional<EmpireTopic> topic_reaching(int progress) {
    if (progress <= 0 || progress > topics_done) return {};
    return questions[static_cast<std::size_t>((progress - 1) / most_repeats)].topic;
}

std::optional<Decision> decide_automated(const PlayerView& view, Explain explain) {
    const Reasoner reasoner(view, explain, Command::automated_units);
    for (std::size_t wave = 0; wave < waves; ++wave) {
        for (const Unit& unit : view.units()) {
            if (unit.role == Role::none || wave_of(reasoner, unit) != wave) continue;
            std::optional<Decision> decision = decide_unit(reasoner, unit);
            if (!decision) continue;
            decision->progress = view.me().decisions;
            return decision;
        }
    }
    return {};
}

}  // namespace hexmarch
