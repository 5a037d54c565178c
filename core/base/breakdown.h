#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "core/base/fields.h"

namespace hexmarch {

/// A number and the terms that explain it. If it has rows, their values add up to exactly `value`.
struct Breakdown {
    std::string label;
    std::int64_t value = 0;
    int decimals = 0;  ///< With 2, `value` counts hundredths.
    std::vector<Breakdown> rows;

    std::string value_text() const;
    bool operator==(const Breakdown&) const = default;
};

/// Adds up a number and, if given a breakdown, records each term in it. Rules compute with a tally,
/// so the figure shown is the one applied. Without a breakdown no label is formatted.
class Tally {
public:
    template <class... Args>
    Tally(Breakdown* out, fmt::format_string<Args...> label, Args&&... args) : out_(out) {
        if (out_) begin(*out_, label, fmt::make_format_args(args...));
    }

    /// From here on the amounts count hundredths.
    void use_hundredths() {
        if (out_) out_->decimals = 2;
    }

    template <class... Args>
    void add(std::int64_t amount, fmt::format_string<Args...> label, Args&&... args) {
        if (out_ && amount != 0) record(*out_, amount, label, fmt::make_format_args(args...));
        accumulate(amount);
    }

    /// Adds a percentage of the sum so far. Consecutive percentages share one base and are rounded
    /// once.
    template <class... Args>
    void percent(int share, fmt::format_string<Args...> label, Args&&... args) {
        if (share == 0) return;
        percent_ = std::clamp(percent_ + share, -max_percent, max_percent);
        const std::int64_t raised = bounded(base_ * std::max(0, 100 + percent_) / 100);
        if (out_)
            record_percent(*out_, raised - total_, share, label, fmt::make_format_args(args...));
        total_ = raised;
    }

    /// Makes the sum so far the base of the percentages that follow.
    void rebase() { accumulate(0); }

    /// Adds a term that has its own breakdown: `part(Breakdown*)` returns the amount.
    template <class Part>
    void add_part(Part&& part) {
        if (!out_) return accumulate(part(out_));
        Breakdown row;
        const std::int64_t amount = part(&row);
        if (amount != 0 || !row.rows.empty()) out_->rows.push_back(std::move(row));
        accumulate(amount);
    }

    template <class... Args>
    void at_least(std::int64_t floor, fmt::format_string<Args...> label, Args&&... args) {
        add(std::max<std::int64_t>(0, floor - total_), label, std::forward<Args>(args)...);
    }

    template <class... Args>
    void at_most(std::int64_t cap, fmt::format_string<Args...> label, Args&&... args) {
        add(std::min<std::int64_t>(0, cap - total_), label, std::forward<Args>(args)...);
    }

    bool explains() const { return out_ != nullptr; }
    std::int64_t so_far() const { return total_; }

    /// Closes the breakdown and returns the total, clamped to ±`max_store`.
    int finish() {
        const std::int64_t held = std::clamp<std::int64_t>(total_, -max_store, max_store);
        add(held - total_, "Limit");
        if (out_) out_->value = total_;
        return static_cast<int>(total_);
    }

private:
    static constexpr int max_percent = 100'000;

    static std::int64_t bounded(std::int64_t amount) {
        constexpr std::int64_t limit = std::int64_t{max_store} * 100'000;
        return std::clamp(amount, -limit, limit);
    }
    void accumulate(std::int64_t amount) {
        base_ = total_ += amount;
        percent_ = 0;
    }
    // These are out of line and static, so that a tally that explains nothing lives in registers.
    [[gnu::cold]] static void begin(Breakdown& out, fmt::string_view label, fmt::format_args args);
    [[gnu::cold]] static void record(Breakdown& out, std::int64_t amount, fmt::string_view label,
                                     fmt::format_args args);
    [[gnu::cold]] static void record_percent(Breakdown& out, std::int64_t amount, int share,
                                             fmt::string_view label, fmt::format_args args);

    Breakdown* out_;
    std::int64_t total_ = 0;
    std::int64_t base_ = 0;
    int percent_ = 0;
};

}  // namespace hexmarch
