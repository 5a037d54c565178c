#include "core/base/breakdown.h"

#include "core/base/text.h"

namespace hexmarch {

std::string Breakdown::value_text() const {
    return decimal_text(value, decimals);
}

void Tally::begin(Breakdown& out, fmt::string_view label, fmt::format_args args) {
    out = {.label = fmt::vformat(label, args)};
}

void Tally::record(Breakdown& out, std::int64_t amount, fmt::string_view label,
                   fmt::format_args args) {
    out.rows.push_back(
        {.label = fmt::vformat(label, args), .value = amount, .decimals = out.decimals});
}

void Tally::record_percent(Breakdown& out, std::int64_t amount, int share, fmt::string_view label,
                           fmt::format_args args) {
    record(out, amount, label, args);
    out.rows.back().label += fmt::format(" {:+}%", share);
}

}  // namespace hexmarch
