#pragma once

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

    Need of(const UnitType& type, const City& city) const;
    bool lacks_soldiers() const {
        return reasoner_.personality.army > 0 && have_.soldiers <= cities_;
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

        void add(const UnitType& type);
    };
    /// The need for a wanted unit, or none if the named weight of `ai.empire` makes it worthless.
    Need wanted(Score worth, std::string_view weight, std::string why) const;
    Need settlers(const City& city) const;
    Need workers() const;
    Need boats(const City& city) const;
    Need scouts() const;
    Need warships(const City& city) const;
    Need soldiers(const UnitType& type, const City& city) const;

    const Reasoner& reasoner_;
    const Appraisal& appraisal_;
    const EmpireWeights& weights_;
    int cities_;
    Headcount have_;
    bool at_war_ = false;
    bool has_designs_ = false;  ///< Whether it plans to attack a neighbour.
};

}  // namespace hexmarch::empire
