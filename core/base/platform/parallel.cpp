#include "core/base/platform/parallel.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <sched.h>
#include <system_error>
#include <thread>
#include <vector>

namespace hexmarch {

int usable_cores() {
    // One set holds 1,024 cores, and Linux allows eight times as many.
    std::array<cpu_set_t, 8> allowed{};
    ::sched_getaffinity(0, sizeof(allowed), allowed.data());
    return std::max(1, CPU_COUNT_S(sizeof(allowed), allowed.data()));
}

void parallel_for(std::int64_t count, int jobs, const std::function<bool(std::int64_t)>& work) {
    std::atomic<std::int64_t> next = 0;
    const auto take_indexes = [&] {
        for (std::int64_t index = next++; index < count; index = next++) {
            if (!work(index)) next = count;
        }
    };
    std::vector<std::jthread> helpers;
    try {
        while (std::ssize(helpers) + 1 < std::min<std::int64_t>(jobs, count))
            helpers.emplace_back(take_indexes);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do.
    }
    take_indexes();
}

}  // namespace hexmarch
