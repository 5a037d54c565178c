#include "core/base/keys.h"

namespace hexmarch {

std::string key_from(std::string_view name, std::string_view fallback) {
    std::string key;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z') {
            key += static_cast<char>(c - 'A' + 'a');
        } else if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
            key += c;
        } else if (!key.empty() && key.back() != '_') {
            key += '_';
        }
    }
    if (key.ends_with('_')) key.pop_back();
    return key.empty() ? std::string(fallback) : key;
}

}  // namespace hexmarch
