#pragma once

#include <array>

#include "core/base/fields.h"

namespace hexmarch {

HEXMARCH_ENUM(Yield, food, production, gold, science, culture, faith)

struct Yields {
    int food = 0;
    int production = 0;
    int gold = 0;
    int science = 0;
    int culture = 0;
    int faith = 0;

    static constexpr std::array members{&Yields::food,    &Yields::production, &Yields::gold,
                                        &Yields::science, &Yields::culture,    &Yields::faith};

    constexpr int operator[](Yield yield) const { return this->*members[index_of(yield)]; }
    constexpr int& operator[](Yield yield) { return this->*members[index_of(yield)]; }
    constexpr Yields& operator+=(const Yields& more) {
        food += more.food;
        production += more.production;
        gold += more.gold;
        science += more.science;
        culture += more.culture;
        faith += more.faith;
        return *this;
    }
    bool operator==(const Yields&) const = default;
};
HEXMARCH_FIELDS(Yields, food, production, gold, science, culture, faith)
HEXMARCH_FIELD(Yields::food, .min = -100, .max = 100);
HEXMARCH_FIELD(Yields::production, .min = -100, .max = 100);
HEXMARCH_FIELD(Yields::gold, .min = -100, .max = 100);
HEXMARCH_FIELD(Yields::science, .min = -100, .max = 100);
HEXMARCH_FIELD(Yields::culture, .min = -100, .max = 100);
HEXMARCH_FIELD(Yields::faith, .min = -100, .max = 100);

}  // namespace hexmarch
