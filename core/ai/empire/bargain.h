#pragma once

#include "core/ai/reasoner.h"
#include "core/ai/strength.h"

namespace hexmarch::empire {

/// What an agreement is worth to the player, term by term.
class Bargain {
public:
    /// In `terms`, the player is the one who gives.
    Bargain(const Reasoner& reasoner, PlayerId other, const Terms& terms);

    int worth() const { return worth_.value(); }
    /// The score of agreeing: the worth, on top of that of leaving things as they are.
    Score score() const;
    /// The part of the worth that is research gained, or given away.
    int diffusion() const { return diffusion_; }
    /// The reasons that the other side may read, such as "Open borders +150", and what would make
    /// the terms acceptable by them. They use nothing hidden, such as the player's treasury, army
    /// or plans.
    std::vector<std::string> answer_in_words(bool accepts) const;
    /// The same as terms, in plain words; and what rules the agreement out, if that may be told.
    const std::vector<ScoreTerm>& public_terms() const { return public_terms_; }
    std::string_view public_veto() const { return veto_; }
    /// All the reasons, on one line.
    std::string reasons() const;

private:
    /// `plainly` is for a label that holds arithmetic.
    void add(std::int64_t amount, std::string_view label, std::string_view plainly = {});
    void add_private(std::int64_t amount, std::string_view label);
    /// Rules the agreement out, whatever else is offered.
    void veto(std::string_view label);
    void veto_privately(std::string_view label);
    int use(const int& weight) { return worth_.use(weight); }
    void weigh_treaties(const Terms& terms);
    bool has_open_capital() const;
    void weigh_borders();
    void weigh_oath();
    void weigh_demand(const Terms& terms);
    bool faces_ruin(const Balance& balance) const;
    int besieged_cities() const;
    void weigh_capitulation(const Terms& terms);
    void weigh_peace();
    void weigh_submission(const Terms& terms);
    void weigh_research(const Relation& after, bool never_negative = false);
    void weigh_goods(const Terms& terms);
    void weigh_cities(const Terms& terms);
    void weigh_binding(const Goods& payment);
    bool can_keep_up(const Goods& ours) const;
    std::int64_t price_of_resources(const Goods& goods, bool ours);

    const Reasoner& reasoner_;
    const DiplomacyWeights& weights_;
    PlayerId other_;
    Relation relation_;
    bool is_ordered_ = false;  ///< The scenario has the player attack them.
    bool is_quarry_ = false;   ///< Either that, or its army is heading for one of their cities.
    int liking_ = 0;
    int trust_ = 0;
    Score worth_;
    std::int64_t public_worth_ = 0;
    std::int64_t most_for_resources_ = 0;  ///< What theirs would be worth if it needed them all.
    bool binds_ = false;  ///< Payment for it would forbid the player to attack while it runs.
    bool paid_ = false;
    std::string_view veto_;
    std::string_view private_veto_;
    int diffusion_ = 0;
    std::vector<ScoreTerm> public_terms_;
    std::vector<std::string> public_reasons_;
    std::vector<std::string> private_reasons_;
};

}  // namespace hexmarch::empire
