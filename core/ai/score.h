#pragma once

#include <span>

#include <fmt/format.h>

#include "core/ai/decision.h"

namespace hexmarch {

class Reasoner;

/// Works out a score or a worth step by step. One that comes from a reasoner who explains also
/// records each step as a term, so the terms that are shown are the ones that were applied.
class Score {
public:
    /// Records nothing.
    Score() = default;

    /// Gives a weight's value, and names it in the next term. A weight is known by its address, so
    /// it must be the one in the reasoner's `ai` or `personality`, and not a copy.
    int use(const int& weight) {
        if (notes_) cite(weight);
        return weight;
    }
    int use(const int&&) = delete;
    /// Gives the total of `part`, and names all of its weights in the next term.
    std::int64_t use(const Score& part) {
        if (notes_) cite(part);
        return part.total_;
    }

    /// A term is left out if it neither changes the total nor names a weight.
    template <class... Args>
    void add(std::int64_t amount, fmt::format_string<Args...> label, Args&&... args) {
        if (notes_) record(amount, label, fmt::make_format_args(args...));
        total_ += amount;
    }
    template <class... Args>
    void set(std::int64_t total, fmt::format_string<Args...> label, Args&&... args) {
        add(total - total_, label, std::forward<Args>(args)...);
    }
    /// Multiplies the total by `share` parts in `whole`.
    void scale(std::int64_t share, std::int64_t whole, std::string_view label) {
        const std::int64_t scaled = total_ * share / whole;
        if (whole == 100) return set(scaled, "{}: × {}%", label, share);
        set(scaled, "{}: × {}/{}", label, share, whole);
    }
    void at_least(std::int64_t least) { set(std::max(total_, least), "At least {}", least); }
    void at_most(std::int64_t most) { set(std::min(total_, most), "At most {}", most); }
    /// The same for a limit that is a weight.
    void cap_at(const int& weight) {
        if (total_ > weight) at_most(use(weight));
    }
    /// Clamps a worth, which could otherwise overflow an int under extreme rule values.
    void bound() {
        at_least(-max_store);
        at_most(max_store);
    }
    /// Turns a worth into a score, keeping the order: `half` scores 500.
    void rank(int half);
    /// Adds another score with all its terms.
    void append(const Score& other) {
        total_ += other.total_;
        if (notes_) record(other.terms());
    }
    void append(const Option& other) {
        total_ += other.score;
        if (notes_) record(other.terms);
    }
    Score halved(std::string_view label) const {
        Score half = *this;
        half.scale(1, 2, label);
        return half;
    }

    std::int64_t total() const { return total_; }
    int value() const { return static_cast<int>(total_); }
    /// Adds the total to the option's score, and the terms to its terms.
    void add_to(Option& option) const {
        option.score += value();
        if (notes_)
            option.terms.insert(option.terms.end(), notes_->terms.begin(), notes_->terms.end());
    }

private:
    friend class Reasoner;

    struct Notes {
        const Reasoner* reasoner;
        std::vector<ScoreTerm> terms;
        std::vector<NamedWeight> used;  ///< Since the last term.
    };

    void cite(const int& weight);
    void cite(const Score& part);
    void cite(const NamedWeight& weight);
    void record(std::int64_t amount, fmt::string_view label, fmt::format_args args);
    void record(std::span<const ScoreTerm> terms);
    std::span<const ScoreTerm> terms() const;

    std::int64_t total_ = 0;
    std::optional<Notes> notes_;  ///< Only if terms are wanted.
};

inline Option scored(std::string goal, const Score& score, std::string why, Tile target,
                     std::vector<Order> orders) {
    Option option{std::move(goal), 0, std::move(why), target, std::move(orders)};
    score.add_to(option);
    return option;
}

/// The option of a unit's goal, which is named when it is entered.
inline Option scored(const Score& score, std::string why, Tile target, std::vector<Order> orders) {
    return scored({}, score, std::move(why), target, std::move(orders));
}

}  // namespace hexmarch
