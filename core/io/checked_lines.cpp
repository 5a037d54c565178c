#include "core/io/checked_lines.h"

#include "core/base/json.h"
#include "core/base/random.h"

namespace hexmarch {
namespace {

constexpr std::size_t checksum_size = 17;

std::string checksum(std::string_view json) {
    return fmt::format("{:016x} ", mix(0, json));
}

}  // namespace

std::string checked_line(const Value& value) {
    const std::string json = json_line(value);
    return checksum(json) + json + '\n';
}

std::vector<std::string_view> take_checked_lines(std::string_view& bytes) {
    std::vector<std::string_view> lines;
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, bytes.find('\n'));
        const std::string_view json = line.substr(std::min(checksum_size, line.size()));
        if (!line.starts_with(checksum(json))) break;
        lines.push_back(json);
        bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    }
    return lines;
}

}  // namespace hexmarch
