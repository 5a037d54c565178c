#pragma once

// A goal looks at one unit's situation and offers a score, its reasons and the orders it would
// give. Goals know nothing of each other: to add one, write it in goals/ and list it in units.cpp.

#include "core/ai/outlook.h"

namespace hexmarch::goal {

// goals/camp.cpp
Option be_prisoner(const Outlook& outlook);
Option guard_camp(const Outlook& outlook);

// goals/fight.cpp
Option attack(const Outlook& outlook);
Option sack_city(const Outlook& outlook);

// goals/raid.cpp
Option capture_civilian(const Outlook& outlook);
Option pillage(const Outlook& outlook);
Option wander(const Outlook& outlook);

// goals/settle.cpp
Option settle(const Outlook& outlook);
Option escort(const Outlook& outlook);

// Each in a file of its own name
Option improve(const Outlook& outlook);
Option serve(const Outlook& outlook);

// goals/explore.cpp
Option explore(const Outlook& outlook);
Option search_ruins(const Outlook& outlook);

// goals/guard.cpp
Option garrison(const Outlook& outlook);
Option defend(const Outlook& outlook);
Option clear_camps(const Outlook& outlook);
Option patrol(const Outlook& outlook);

// goals/siege.cpp
Option gather(const Outlook& outlook);
Option besiege(const Outlook& outlook);

// goals/mission.cpp
Option hold_the_line(const Outlook& outlook);
Option storm_camp(const Outlook& outlook);
Option raid(const Outlook& outlook);
Option blockade(const Outlook& outlook);
Option obey(const Outlook& outlook);

// goals/survive.cpp
Option flee(const Outlook& outlook);
Option retreat(const Outlook& outlook);
Option heal(const Outlook& outlook);

}  // namespace hexmarch::goal
