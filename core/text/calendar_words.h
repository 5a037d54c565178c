#pragma once

#include <string>

#include "core/model/calendar.h"

namespace hexmarch {

/// "218 BC", "March AD 9" or "14 October 1066". Empty if the calendar counts turns. There is no
/// year 0, and the Gregorian leap years hold at all times.
std::string date_of(const Calendar& calendar, int turn);

/// "turn 12", or "turn 12 (206 BC)".
std::string turn_words(const Calendar& calendar, int turn);

}  // namespace hexmarch
