#pragma once

// Wrong on purpose: the lint must object to this header and to its source on every run.

#include <string>

inline bool is_blank(const std::string& text) {
    return text.size() == 0;
}
