#pragma once

// A goal looks at one unit's situation and offers a score, its reasons and the orders it would
// give. Goals know nothing of each other: to add one, write it in goals/ and list it in units.cpp.

#include "core/ai/outlook.h"

namespace hexmarch::goal {

// goals/camp.cpp
Option be_prisoner(const Outlook& out);
Option guard_camp(const Outlook& out);

// goals/fight.cpp
Option attack(const Outlook& out);
Option sack_city(const Outlook& out);

// goals/raid.cpp
Option capture_civilian(const Outlook& out);
Option pillage(const Outlook& out);
Option wander(const Outlook& out);

// goals/settle.cpp
Option settle(const Outlook& out);
Option escort(const Outlook& out);

// Each in a file of its own name
Option improve(const Outlook& out);
Option serve(const Outlook& out);
Option explore(const Outlook& out);

// goals/guard.cpp
Option garrison(const Outlook& out);
Option defend(const Outlook& out);
Option clear_camps(const Outlook& out);
Option patrol(const Outlook& out);

// goals/siege.cpp
Option gather(const Outlook& out);
Option besiege(const Outlook& out);

// goals/survive.cpp
Option flee(const Outlook& out);
Option retreat(const Outlook& out);
Option heal(const Outlook& out);

}  // namespace hexmarch::goal
