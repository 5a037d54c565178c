#include "editor/docks/story/story_status.h"

#include "core/sim/story/story_conditions.h"
#include "core/text/story_words.h"
#include "editor/docks/story/new_part.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

QString progressWords(const GameState& state, const StoryCondition& condition, Headway progress) {
    QString clause = sentence(clause_of(state, condition)).simplified();
    if (const std::string_view lack = lack_of(state, condition); !lack.empty())
        return QObject::tr("%1: it needs %2").arg(clause, qs(lack));
    if (const auto* variable = std::get_if<condition::Variable>(&condition)) {
        const int value = value_at(state.story.variables, variable->name);
        return QObject::tr("%1: it is %2").arg(clause, QString::number(value));
    }
    if (progress.need <= 1) return clause;
    return QObject::tr("%1: %2 of %3")
        .arg(clause, QString::number(progress.have), QString::number(progress.need));
}

void addStatuses(std::vector<ConditionStatus>& lines, const GameState& state,
                 const std::vector<StoryCondition>& conditions, ChanceKey key, int depth) {
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        const Headway progress = headway(state, conditions[i], key.at(i));
        const bool holding = holds(state, conditions[i], key.at(i));
        std::visit(
            [&]<class T>(const T& chosen) {
                if constexpr (requires { chosen.of; }) {
                    lines.push_back({captionOfKind(T::kind), holding, depth});
                    addStatuses(lines, state, chosen.of, key.at(i), depth + 1);
                } else {
                    lines.push_back(
                        {progressWords(state, conditions[i], progress), holding, depth});
                }
            },
            conditions[i]);
    }
}

int countHolding(const GameState& state, const StoryEvent& event) {
    int count = 0;
    for (std::size_t i = 0; i < event.when.size(); ++i)
        count += holds(state, event.when[i], ChanceKey::of(event).at(i)) ? 1 : 0;
    return count;
}

QString hindranceWords(const GameState& state, const StoryEvent& event) {
    switch (hindrance_of(state, event)) {
        case EventHindrance::switched_off: return QObject::tr("It is switched off.");
        case EventHindrance::spent: return QObject::tr("It cannot happen again.");
        case EventHindrance::resting:
            return QObject::tr("It rests until turn %1.").arg(event.happened_on + event.every);
        case EventHindrance::conditions:
            if (event.when.size() == 1) return QObject::tr("It waits for its condition.");
            return QObject::tr("It waits for %1 of its %2.")
                .arg(std::ssize(event.when) - countHolding(state, event))
                .arg(qs(counted(std::ssize(event.when), "condition")));
        case EventHindrance::none: break;
    }
    return QObject::tr("Nothing holds it back: it happens when play goes on.");
}

QString objectiveVerdict(const GameState& state, const Objective& objective) {
    if (objective.status != ObjectiveStatus::open) {
        return QObject::tr("%1 on turn %2.")
            .arg(titled(key_of(objective.status)), QString::number(objective.closed_on));
    }
    if (!is_revealed(state.story, objective)) return QObject::tr("It has not been set yet.");
    if (objective.deadline == 0) return QObject::tr("It is open.");
    return QObject::tr("It is open until turn %1.").arg(objective.deadline);
}

}  // namespace

StoryStatus statusOf(const GameState& state, const StoryEvent& event) {
    StoryStatus status{hindranceWords(state, event)};
    if (event.happened == 1) {
        status.verdict.prepend(QObject::tr("It happened on turn %1. ").arg(event.happened_on));
    } else if (event.happened > 1) {
        status.verdict.prepend(QObject::tr("It has happened %1 times, last on turn %2. ")
                                   .arg(event.happened)
                                   .arg(event.happened_on));
    }
    addStatuses(status.conditions, state, event.when, ChanceKey::of(event), 0);
    return status;
}

StoryStatus statusOf(const GameState& state, const Objective& objective) {
    StoryStatus status{objectiveVerdict(state, objective)};
    const ChanceKey key = ChanceKey::of(objective);
    addStatuses(status.conditions, state, objective.when, key, 0);
    addStatuses(status.failures, state, objective.fails_when, key.at(objective.when.size()), 0);
    return status;
}

QString briefStatus(const GameState& state, const StoryEvent& event) {
    switch (hindrance_of(state, event)) {
        case EventHindrance::switched_off: return QObject::tr("off");
        case EventHindrance::spent: return QObject::tr("turn %1").arg(event.happened_on);
        case EventHindrance::resting: return QObject::tr("rests");
        case EventHindrance::conditions:
            return QObject::tr("%1 of %2").arg(countHolding(state, event)).arg(event.when.size());
        case EventHindrance::none: break;
    }
    return QObject::tr("due");
}

}  // namespace hexmarch
