#pragma once

#include "core/ai/reasoner.h"

namespace hexmarch::empire {

/// What an agreement is worth to the player, term by term.
class Bargain {
public:
    /// In `terms`, the player is the one who gives.
    Bargain(const Reasoner& reasoner, PlayerId other, const Terms& terms);

    int worth() const { return static_cast<int>(std::clamp<std::int64_t>(worth_, -499, 499)); }
    /// The part of the worth that is research gained, or given away.
    int diffusion() const { return diffusion_; }
    /// The reasons, such as "Open borders +150; Distrust -400". The other side may read them, so
    /// they do not depend on the player's treasury, income or resources.
    const std::string& reasons() const { return reasons_; }
    /// The reasons that do depend on those, which stay private. Each begins with "; ".
    const std::string& private_reasons() const { return private_reasons_; }

private:
    void add(std::int64_t amount, std::string_view label);
    void add_private(std::int64_t amount, std::string_view label);
    void weigh_treaties(const Terms& terms);
    void weigh_peace();
    void weigh_submission(const Terms& terms);
    void weigh_research(const Relation& after, bool never_negative = false);
    void weigh_goods(const Terms& terms);
    bool can_keep_up(const Goods& ours) const;
    std::int64_t price_of_resources(const Goods& goods, bool ours) const;

    const Reasoner& reasoner_;
    const DiplomacyWeights& weights_;
    PlayerId other_;
    Relation relation_;
    bool is_quarry_ = false;  ///< The player's army is heading for one of their cities.
    std::int64_t worth_ = 0;
    int diffusion_ = 0;
    std::string reasons_;
    std::string private_reasons_;
};

}  // namespace hexmarch::empire
