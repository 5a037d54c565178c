#include "core/base/platform/cores.h"

#include <algorithm>
#include <array>
#include <sched.h>

namespace hexmarch {

int usable_cores() {
    // One set holds 1,024 cores, and Linux allows eight times as many.
    std::array<cpu_set_t, 8> allowed{};
    ::sched_getaffinity(0, sizeof(allowed), allowed.data());
    return std::max(1, CPU_COUNT_S(sizeof(allowed), allowed.data()));
}

}  // namespace hexmarch
