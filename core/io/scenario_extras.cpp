#include "core/io/scenario_extras.h"

#include "core/base/cursor.h"
#include "core/base/encoding.h"
#include "core/base/json.h"

namespace hexmarch {

bool hasComments(std::string_view bytes) {
    // JSON has no other use for a slash outside its strings.
    bool quoted = false;
    bool escaped = false;
    for (const char letter : utf8_text(bytes)) {
        if (std::exchange(escaped, false)) continue;
        if (letter == '/' && !quoted) return true;
        escaped = letter == '\\';
        quoted = quoted != (letter == '"');
    }
    return false;
}

Result<bool> holdsMatch(std::string_view bytes) {
    return parse_json(bytes, {}).map(
        [](const Value& file) { return file.as<Value::Object>() && Cursor(file).has("match"); });
}

}  // namespace hexmarch
