#pragma once

#include "core/ai/reasoner.h"

namespace hexmarch {

/// What effects would be worth to the empire as it stands. Effects are read as data, so a new
/// wonder or policy needs no new code.
class Appraisal {
public:
    explicit Appraisal(const Reasoner& reasoner);

    /// `here` is the city that a building would stand in.
    int of(const Effects& effects, const CityAccount* here = nullptr) const;
    int of(Stat stat) const;
    const City& city_of(const CityAccount& account) const;

    const Ledger ledger;
    const int gold_income;
    const Victory pursuit;

private:
    std::int64_t in_city(const Effect& effect, const CityAccount& account) const;

    const Reasoner& reasoner_;
};

/// The victory that the player is nearest to, by its progress and its leanings.
Victory pursuit_of(const Reasoner& reasoner);

}  // namespace hexmarch
