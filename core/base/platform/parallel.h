#pragma once

#include <cstdint>
#include <functional>

namespace hexmarch {

/// How many cores this process may run on: fewer than the machine has under `taskset`, in a
/// container or in a cluster's job.
int usable_cores();

/// Calls `work` for each index below `count` on up to `jobs` threads, including the caller's. Once
/// a call returns false, no more are started. Uses fewer threads if the system refuses some.
void parallel_for(std::int64_t count, int jobs, const std::function<bool(std::int64_t)>& work);

}  // namespace hexmarch
