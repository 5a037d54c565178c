#pragma once

#include "core/ai/reasoner.h"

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
    /// The reasons that the other side may read, such as "Open borders +150". They do not depend on
    /// the player's treasury, income or resources.
    const std::vector<std::string>& public_reasons() const { return public_reasons_; }
    /// All the reasons, on one line.
    std::string reasons() const;

private:
    void add(std::int64_t amount, std::string_view label);
    void add_private(std::int64_t amount, std::string_view label);
    int use(const int& weight) { return worth_.use(weight); }
    void weigh_treaties(const Terms& terms);
    void weigh_peace();
    void weigh_submission(const Terms& terms);
    void weigh_research(const Relation& after, bool never_negative = false);
    void weigh_goods(const Terms& terms);
    bool can_keep_up(const Goods& ours) const;
    std::int64_t price_of_resources(const Goods& goods, bool ours);

    const Reasoner& reasoner_;
    const DiplomacyWeights& weights_;
    PlayerId other_;
    Relation relation_;
    bool is_quarry_ = false;  ///< The player's army is heading for one of their cities.
    Score worth_;
    int diffusion_ = 0;
    std::vector<std::string> public_reasons_;
    std::vector<std::string> private_reasons_;
};

}  // namespace hexmarch::empire
