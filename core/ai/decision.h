#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/boxed.h"
#include "core/model/agent_memory.h"
#include "core/model/order.h"

namespace hexmarch {

/// A weight of the AI, or a leaning of a personality, as it stood when it was used.
struct NamedWeight {
    std::string path;  ///< As `list_rules` names it: "ai.goals.attack.base".
    int value = 0;
    bool operator==(const NamedWeight&) const = default;
};

/// One step in working out a score.
struct ScoreTerm {
    std::string label;
    std::int64_t amount = 0;  ///< What it added. For a factor or a limit, the change that it made.
    std::vector<NamedWeight> weights;
    bool operator==(const ScoreTerm&) const = default;
};

/// One thing that the AI weighed, from 0 (ruled out) to 1000.
struct Option {
    std::string goal;
    int score = 0;
    std::string
        why;  ///< Its inputs, or what ruled it out. Empty unless explanations were asked for.
    Tile target;
    std::vector<Order> orders;
    /// When accepting an offer: the reasons in `why` that its proposer may know.
    std::vector<std::string> told;
    /// They add up to `score`. Empty unless explanations were asked for and weights made the score.
    std::vector<ScoreTerm> terms;
    /// The plans that it makes or changes: operations, or a tactical line.
    Boxed<MemoryUpdate> update;
    bool operator==(const Option&) const = default;
};

inline void keep_better(std::optional<Option>& best, Option other) {
    if (!best || other.score > best->score) best = std::move(other);
}

/// One decision of the AI. It concerns a unit, a city, or, if neither is set, the empire.
struct Decision {
    PlayerId player;
    UnitId unit;
    CityId city;
    std::string subject;  ///< "Brute 3", "Research"
    std::vector<Option> options;
    std::size_t chosen = 0;  ///< The first of the highest scores.
    /// The position in the turn's list of questions and pieces after this decision.
    int progress = 0;
    bool again = false;  ///< Once its orders are carried out, the same question is asked anew.

    const Option& choice() const { return options[chosen]; }
    bool operator==(const Decision&) const = default;
};

/// Whether to put the reasons into words, which costs more than finding them.
enum class Explain : bool { no, yes };

}  // namespace hexmarch
