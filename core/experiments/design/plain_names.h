#pragma once

#include "core/base/codec.h"

namespace hexmarch::experiments {

/// The codec's names for structs that hold no ids. A field that is itself JSON must be an object.
struct PlainNames {
    void read(const Cursor& at, Value& out) const {
        at.members();
        out = at.value();
    }
    Value write(const std::same_as<Value> auto& value) const { return value; }
};

}  // namespace hexmarch::experiments
