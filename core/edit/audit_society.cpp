// Religions, decrees, and the choices that the rules have put.

#include <set>

#include "core/edit/audit.h"
#include "core/model/naming.h"

namespace hexmarch {
namespace {

void check_creeds(Audit& audit) {
    const GameState& state = audit.state;
    Set<PlayerId> founders;
    std::set<std::string_view> religions;
    Set<BeliefId> taken;
    for_each_placed("creeds", state.header.creeds, [&](const Creed& creed, const Place& place) {
        if (creed.founder == barbarians) {
            audit.add(place, "the barbarians found no religion");
        } else if (creed.founder && founders.contains(creed.founder)) {
            audit.add(place, "{} cannot be the founder of two religions or pantheons",
                      name_of(state, creed.founder));
        }
        if (!creed.religion.empty() && !religions.insert(creed.religion).second)
            audit.add(place, "two religions cannot be called {}", creed.religion);
        for (const BeliefId belief : taken& creed.beliefs) {
            audit.add(place, "the belief {} can belong to only one religion or pantheon",
                      name_of(state, belief));
        }
        if (creed.founder) founders.insert(creed.founder);
        taken = taken | creed.beliefs;
    });
}

void check_decrees(Audit& audit, PlayerId id) {
    const GameState& state = audit.state;
    for (const Decree& decree : state.players[id].court.decrees) {
        const Dilemma& dilemma = (*state.rules)[decree.dilemma];
        if (decree.option < std::ssize(dilemma.options)) continue;
        audit.add(place_of(id), "a decree of {} takes option {} of {}, which has only 0 to {}",
                  name_of(state, id), decree.option, dilemma.name, dilemma.options.size() - 1);
    }
}

}  // namespace

void audit_society(Audit& audit) {
    check_creeds(audit);
    for (const PlayerId id : audit.state.players.ids()) check_decrees(audit, id);
    for_each_placed(
        "choices", audit.state.story.choices, [&](const OpenChoice& open, const Place& at) {
            const std::array causes{bool(open.dilemma), !open.rewards.empty(), open.conquest};
            if (std::ranges::count(causes, true) > 1)
                audit.add(at, "a choice is about only one of a dilemma, ruins and a conquest");
        });
}

void warn_of_creeds(Audit& audit) {
    const GameState& state = audit.state;
    const auto is_of_pantheon = [&](BeliefId id) {
        return (*state.rules)[id].kind == BeliefKind::pantheon;
    };
    for_each_placed("creeds", state.header.creeds, [&](const Creed& creed, const Place& place) {
        if (!creed.religion.empty()) {
            if (!state.header.active &&
                std::ranges::count(state.cities, creed.religion, &City::religion) == 0)
                audit.add(place, "no city follows {}", creed.religion);
        } else if (!creed.founder) {
            audit.add(place, "a pantheon with no founder serves nobody");
        } else if (!std::ranges::all_of(creed.beliefs, is_of_pantheon)) {
            audit.add(place, "the pantheon of {} holds the beliefs of a religion, but has no name",
                      name_of(state, creed.founder));
        }
    });
}

}  // namespace hexmarch
