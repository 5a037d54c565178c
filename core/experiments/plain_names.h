#pragma once

#include "core/base/codec.h"

namespace hexmarch::experiments {

/// For the codec, where a struct holds no ids. A field that is JSON itself is an object.
struct PlainNames {
    void read(const Cursor& at, Value& out) const {
        at.members();
        out = at.value();
    }
    Value write(const std::same_as<Value> auto& value) const { return value; }
};

}  // namespace hexmarch::experiments
