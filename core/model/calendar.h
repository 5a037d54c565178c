#pragma once

#include "core/base/fields.h"

namespace hexmarch {

HEXMARCH_ENUM(CalendarUnit, turns, years, months, days)

/// The date of turn 0, and how much time a turn takes. It changes only what is shown.
struct Calendar {
    CalendarUnit unit = CalendarUnit::turns;
    int step = 1;
    int year = 1;
    int month = 1;
    int day = 1;
    bool operator==(const Calendar&) const = default;
};
HEXMARCH_FIELDS(Calendar, unit, step, year, month, day)
HEXMARCH_FIELD(Calendar::unit, .label = "Counts");
HEXMARCH_FIELD(Calendar::step, .min = 1, .max = 1000, .label = "Each turn");
HEXMARCH_FIELD(Calendar::year, .min = -20'000, .max = 20'000, .help = "A negative year is BC.");
HEXMARCH_FIELD(Calendar::month, .min = 1, .max = 12);
HEXMARCH_FIELD(Calendar::day, .min = 1, .max = 31);

}  // namespace hexmarch
