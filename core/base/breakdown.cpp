#include "core/base/breakdown.h"

#include "core/base/text.h"

namespace hexmarch {

std::string Breakdown::value_text() const {
    return decimal_text(value, decimals);
}

void Tally::record(std::int64_t amount, std::string label) {
    out_->rows.push_back({.label = std::move(label), .value = amount, .decimals = out_->decimals});
}

}  // namespace hexmarch
