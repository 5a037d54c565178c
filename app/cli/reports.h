#pragma once

// What `import` and `export` share.

#include "core/io/scenario.h"

namespace hexmarch::cli {

/// Adds the lists `dropped` and `changed`.
inline void add_report(Value& data, const ImportReport& report) {
    const auto rows_of = [](const std::vector<ImportNote>& notes) {
        Value::List rows;
        for (const auto& [what, count, why] : notes) {
            rows.push_back(Value::object({{"what", what}, {"count", count}, {"why", why}}));
        }
        return rows;
    };
    data["dropped"] = rows_of(report.dropped);
    data["changed"] = rows_of(report.changed);
}

}  // namespace hexmarch::cli
