#pragma once

#include "core/base/result.h"
#include "core/model/people.h"

namespace hexmarch {

/// The people of a city of this size, with one group replaced or, at the end, added. That group
/// keeps its numbers, and the others give or take the difference in proportion.
Result<People> with_group(People people, std::size_t position, const Group& group, int size);

}  // namespace hexmarch
