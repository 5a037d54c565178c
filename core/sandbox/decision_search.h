#pragma once

#include "core/sandbox/timeline.h"

namespace hexmarch {

/// A decision must pass every part that is set.
struct DecisionFilter {
    std::string player;  ///< Its key, which outlasts the deletion of another player.
    std::optional<SubjectKind> kind;
    std::optional<EmpireTopic> topic;
    std::string goal;
    /// Its own decisions, and those of the empire that give it an order.
    std::optional<PieceId> piece;
    /// Each word must be in the turn, player, subject, goal or target, whatever the case of its
    /// ASCII letters. A number goes with the word before it and is matched whole, so "warrior 12"
    /// finds neither Warrior 120 nor another warrior's move to column 12.
    std::string words;
    bool operator==(const DecisionFilter&) const = default;
};

struct FoundDecision {
    Moment at;                           ///< Just before it.
    const DecisionLine* line = nullptr;  ///< Valid while that timeline, or a copy, is unchanged.
};

/// In order of time.
std::vector<FoundDecision> find_decisions(const Timeline& timeline, const DecisionFilter& filter);

/// The goals that the filter could be narrowed to, whatever its own goal and words, sorted.
std::vector<std::string> goals_decided(const Timeline& timeline, const DecisionFilter& filter);

/// A decision as it is listed.
struct DecisionWords {
    int turn = 0;
    std::string player;
    std::string subject;
    std::string goal;
    std::string target;
};
DecisionWords words_of(const Timeline& timeline, const FoundDecision& found);

}  // namespace hexmarch
