#pragma once

#include "core/io/scenario.h"

namespace hexmarch::test {

/// "1 techs, 2 units, "
inline std::string counts(const std::vector<ImportNote>& notes) {
    std::string text;
    for (const ImportNote& note : notes) text += fmt::format("{} {}, ", note.count, note.what);
    return text;
}

}  // namespace hexmarch::test
