#pragma once

#include "core/ai/aims.h"
#include "core/ai/appraisal.h"

namespace hexmarch::empire {

struct Need {
    Score worth;
    std::string why;
};

/// How much the empire needs one more unit of each kind.
class UnitNeeds {
public:
    UnitNeeds(const Reasoner& reasoner, const Appraisal& appraisal);

    Need of(UnitTypeId id, const City& city) const;
    /// The power that the defence of a city lacks, beyond what is being built for it.
    int peril_of(const City& city) const;
    const Aims& aims() const { return aims_; }
    bool lacks_soldiers() const {
        return reasoner_.personality.army > 0 && 2 * have_.soldiers <= cities_;
    }

private:
    /// Counts of existing units plus those at the head of a queue.
    struct Headcount {
        int settlers = 0;
        int workers = 0;
        int idle_workers = 0;
        int boats = 0;
        int scouts = 0;
        int warships = 0;
        int soldiers = 0;
        int shooters = 0;
        int engines = 0;
        int riders = 0;
        std::int64_t power = 0;  ///< Of the line soldiers, at full health.

        void add(const UnitType& type);
    };
    /// The need for a wanted unit, or none if the named weight of `ai.empire` makes it worthless.
    Need wanted(Score worth, std::string_view weight, std::string why) const;
    Need plain_need(const UnitType& type, const City& city) const;
    int prepared(std::int64_t amount) const;
    int soldiers_to_deter() const;
    Need settlers(const City& city) const;
    Need workers() const;
    Need boats(const City& city) const;
    Need scouts() const;
    Need warships(const City& city) const;
    Need for_the_fleet(const UnitType& type, Need need) const;
    Need soldiers(const UnitType& type, const City& city) const;

    const Reasoner& reasoner_;
    const Appraisal& appraisal_;
    const EmpireWeights& weights_;
    int cities_;
    Headcount have_;
    const Aims aims_;
    const Operation* campaign_ = nullptr;
    bool at_war_ = false;
    bool warlord_ = false;
    int one_ = 0;  ///< The power of its best soldier.
    std::int64_t queued_power_ = 0;
    int queued_stormers_ = 0;
    mutable std::optional<int> deterrent_;
};

}  // namespace hexmarch::empire
