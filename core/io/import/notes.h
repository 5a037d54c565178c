#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/io/scenario.h"

namespace hexmarch {

/// Counts what an import loses or alters, with one note for each kind of thing and reason.
class Notes {
public:
    /// The first few different `example`s are listed after the reason.
    void add(std::string_view what, std::string_view why, std::string_view example = {},
             int count = 1);
    std::vector<ImportNote> list() const;

private:
    struct Entry {
        ImportNote note;
        std::vector<std::string> examples;
    };
    std::vector<Entry> entries_;
};

}  // namespace hexmarch
