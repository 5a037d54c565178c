#pragma once

#include <cstdint>
#include <functional>

namespace hexmarch {

/// How many cores this process may run on: fewer than the machine has under `taskset`, in a
/// container or in a cluster's job.
int usable_cores();

/// Calls `work` with each index from 0 up to `count`, on up to `jobs` threads, of which the
/// caller's is one. Once a call gives false, no more are begun. If the system refuses threads,
/// fewer do.
void parallel_for(std::int64_t count, int jobs, const std::function<bool(std::int64_t)>& work);

}  // namespace hexmarch
