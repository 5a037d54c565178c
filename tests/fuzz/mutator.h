#pragma once

#include <map>
#include <optional>

#include "core/base/random.h"
#include "core/base/value.h"
#include "tests/fuzz/readers.h"

namespace hexmarch::fuzz {

/// Changes JSON so that it stays JSON. Changed bytes seldom get past the parser, and what lies
/// behind it is most of a reader.
class Mutator {
public:
    /// What it puts under a key, it takes from under the same key in these.
    explicit Mutator(const Inputs& examples);

    /// Nothing if the input is not JSON.
    std::optional<std::string> mutated(std::string_view input, Dice& dice) const;

private:
    void change(Value& value, const std::string& key, Dice& dice) const;

    std::map<std::string, std::vector<Value>> by_key_;
};

}  // namespace hexmarch::fuzz
