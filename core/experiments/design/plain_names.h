#pragma once

#include "core/base/codec.h"

namespace hexmarch::experiments {

inline constexpr double largest_real = 1e15;

/// The codec's names for structs that hold no ids. A field that is itself JSON must be an object.
struct PlainNames {
    void read(const Cursor& at, Value& out) const {
        at.members();
        out = at.value();
    }
    Value write(const std::same_as<Value> auto& value) const { return value; }

    void read(const Cursor& at, double& out) const { out = at.number(-largest_real, largest_real); }
    Value write(std::same_as<double> auto number) const { return number; }
};

}  // namespace hexmarch::experiments
