#pragma once

#include "core/ai/operations/force.h"
#include "core/ai/operations/operations.h"

namespace hexmarch::operations {

/// Why an operation should end.
struct Verdict {
    Setback setback = Setback::none;
    std::string_view cause;

    explicit operator bool() const { return setback != Setback::none; }
    /// Even a scenario's order ends when there is nothing left to do.
    bool is_final() const {
        return Set{Setback::achieved, Setback::goal_gone, Setback::superseded}.contains(setback);
    }
};

/// One turn's look at a running operation: whether it goes on, with whom, and where to.
class Review {
public:
    Review(const Reasoner& reasoner, const Operation& operation)
        : reasoner_(reasoner),
          view_(reasoner.view),
          weights_(reasoner.ai.operations),
          before_(operation),
          next_(operation) {}

    Options options() &&;

private:
    int turn() const { return view_.turn(); }
    int power() const { return power_of(reasoner_.rules, soldiers_); }
    int steps_to_goal(const Unit& unit) const { return reasoner_.distance(unit.at, next_.goal); }

    // Whether it goes on: review.cpp.
    static bool is_stuck(const Verdict& verdict);
    std::string describe(std::string_view news) const;
    std::string report() const;
    Verdict judge_goal();
    bool is_still_asked() const;
    Verdict judge_place();
    Verdict judge_target(PlayerId holder);
    Verdict judge_defence(PlayerId holder) const;
    Verdict judge_harrying(PlayerId holder);
    const Unit* settler() const;
    bool has_arrived() const;
    Verdict judge_force() const;
    Verdict judge_directive() const;
    bool is_wanted_at_home() const;
    bool is_barred_by_peace() const;
    Verdict judge_odds() const;

    // With whom: draft.cpp.
    void call_the_roll();
    bool is_recalled(const Unit& unit) const;
    void set_wanted();
    int most_for_defence() const;
    void discharge();
    void draft();
    bool would_suffice() const;
    void enlist(const Unit& unit, Role role);

    // Where to: march.cpp.
    void begin(OperationStage stage);
    void note_left(int left);
    const Unit& middle() const;
    Verdict advance();
    Tile place_to_stand() const;
    bool is_raised() const;
    Verdict lay_route();
    bool is_barred(Tile tile) const;
    bool is_route_cut() const;
    bool has_failed() const;
    void turn_aside();
    Verdict advance_campaign();

    static constexpr Verdict no_way{Setback::no_way, "no way there is known"};

    const Reasoner& reasoner_;
    const PlayerView& view_;
    const OperationWeights& weights_;
    const Operation& before_;
    Operation next_;
    const Directive* directive_ = nullptr;
    Soldiers soldiers_;
    std::vector<Order> orders_;
    bool drafted_ = false;
};

}  // namespace hexmarch::operations
