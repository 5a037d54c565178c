#pragma once

#include <utility>
#include <vector>

#include "core/base/random.h"

namespace hexmarch::worldgen {

/// Every order is as likely as any other, and one key gives one order on every platform.
template <class T>
std::vector<T> shuffled(std::vector<T> list, Dice dice) {
    for (std::size_t left = list.size(); left > 1; --left) {
        std::swap(list[left - 1],
                  list[static_cast<std::size_t>(dice.below(static_cast<int>(left)))]);
    }
    return list;
}

}  // namespace hexmarch::worldgen
