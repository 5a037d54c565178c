#pragma once

namespace hexmarch {

/// How many cores this process may run on: fewer than the machine has under `taskset`, in a
/// container or in a cluster's job.
int usable_cores();

}  // namespace hexmarch
