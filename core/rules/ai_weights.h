#pragma once

#include "core/base/fields.h"

namespace hexmarch {

struct AiWeights {
    int wander = 0;
};
HEXMARCH_FIELDS(AiWeights, wander)

}  // namespace hexmarch
