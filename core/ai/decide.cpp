#include "core/ai/decide.h"

#include "core/ai/advice.h"
#include "core/ai/empire.h"
#include "core/ai/units.h"
#include "core/base/text.h"

namespace hexmarch {
namespace {

struct Question {
    EmpireTopic topic{};
    empire::Options (*weigh)(const Reasoner&);
    bool again = false;  ///< Ask again after each order, as more cases may be left.
};

/// Stored histories know a topic only by its place in this list.
constexpr std::array questions{
    Question{EmpireTopic::proposal, empire::answer, true},
    Question{EmpireTopic::great_person, empire::great_person, true},
    Question{EmpireTopic::policy, empire::policy, true},
    Question{EmpireTopic::civic, empire::civic},
    Question{EmpireTopic::state_religion, empire::religion},
    Question{EmpireTopic::campaign, empire::campaign},
    Question{EmpireTopic::war, empire::war},
    Question{EmpireTopic::offer, empire::offer},
    Question{EmpireTopic::promotion, empire::promotion, true},
    Question{EmpireTopic::role, empire::role, true},
    Question{EmpireTopic::post, empire::post, true},
    Question{EmpireTopic::focus, empire::focus},
    Question{EmpireTopic::thrift, empire::thrift},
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

std::optional<Decision> decide_topic(const Reasoner& reasoner) {
    for (int next = reasoner.view.me().decisions / most_repeats; next < topic_count; ++next) {
        const Question& question = questions[static_cast<std::size_t>(next)];
        if (empire::Options options = question.weigh(reasoner); !options.empty()) {
            return choose({.player = reasoner.view.player(),
                           .subject = reasoner.explains() ? humanize(key_of(question.topic)) : "",
                           .options = std::move(options),
                           .progress = (next + 1) * most_repeats,
                           .again = question.again});
        }
    }
    return {};
}

std::optional<Decision> decide_city(const Reasoner& reasoner, const City& city) {
    empire::Options options = city.decided ? empire::Options() : empire::bombard(reasoner, city);
    if (options.empty()) return {};
    return choose({city.owner, {}, city.id, reasoner.say("{}", city), std::move(options)});
}

std::optional<Decision> decide_unit(const Reasoner& reasoner, const Unit& unit) {
    if (!needs_decision(reasoner, unit)) return {};
    return choose({unit.owner, unit.id, {}, reasoner.say("{}", unit), weigh_goals(reasoner, unit)});
}

/// Units are decided in waves. Settlers go first so that escorts can follow, and ranged units so
/// that melee units can finish their targets. Other civilians go last, once they can see which
/// threats and escorts remain.
constexpr std::size_t waves = 3;

std::size_t wave_of(const Reasoner& reasoner, const Unit& unit) {
    const UnitType& type = reasoner.type_of(unit);
    if (unit.owner == barbarians || type.can(Ability::found_city)) return 0;
    if (type.civilian()) return 2;
    return type.ranged > 0 && unit.role != Role::escort ? 0 : 1;
}

/// The pieces' list is the cities, and then the units once for each wave.
std::optional<Decision> decide_piece(const Reasoner& reasoner, std::size_t place) {
    const Holdings& held = reasoner.view.holdings();
    if (place < held.cities.size()) return decide_city(reasoner, reasoner.view[held.cities[place]]);
    place -= held.cities.size();
    const Unit& unit = reasoner.view[held.units[place % held.units.size()]];
    if (unit.decided || wave_of(reasoner, unit) != place / held.units.size()) return {};
    return decide_unit(reasoner, unit);
}

bool reopens_topics(const Order& order) {
    return std::holds_alternative<order::FoundCity>(order) ||
           std::holds_alternative<order::UseAbility>(order);
}

}  // namespace

std::optional<Decision> decide(const PlayerView& view, Explain explain) {
    const Reasoner reasoner(view, explain);
    if (view.player() != barbarians) {
        if (std::optional<Decision> decision = decide_topic(reasoner)) return decision;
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

std::optional<Decision> decide_answer(const PlayerView& view, Explain explain) {
    const Reasoner reasoner(view, explain);
    const Question& question = questions[index_of(EmpireTopic::proposal)];
    empire::Options options = question.weigh(reasoner);
    if (options.empty()) return {};
    return choose({.player = view.player(),
                   .subject = reasoner.explains() ? humanize(key_of(question.topic)) : "",
                   .options = std::move(options),
                   .progress = most_repeats,
                   .again = true});
}

std::optional<EmpireTopic> topic_reaching(int progress) {
    if (progress <= 0 || progress > topics_done || progress % most_repeats != 0) return {};
    return questions[static_cast<std::size_t>(progress / most_repeats - 1)].topic;
}

std::optional<Decision> decide_automated(const PlayerView& view, Explain explain) {
    const Reasoner reasoner(view, explain);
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
