#include "core/ai/score.h"

#include "core/ai/weight_path.h"

namespace hexmarch {

void Score::rank(int half) {
    set(score_of(total_, half), "A worth of {} as a score, where {} scores 500", total_, half);
}

void Score::cite(const int& weight) {
    if (std::optional<std::string> path = weight_path(*notes_->reasoner, weight))
        cite(NamedWeight{*std::move(path), weight});
}

void Score::cite(const Score& part) {
    for (const ScoreTerm& term : part.terms()) {
        for (const NamedWeight& weight : term.weights) cite(weight);
    }
}

void Score::cite(const NamedWeight& weight) {
    if (std::ranges::count(notes_->used, weight) == 0) notes_->used.push_back(weight);
}

void Score::record(std::int64_t amount, fmt::string_view label, fmt::format_args args) {
    if (amount == 0 && notes_->used.empty()) return;
    // The order in which the weights of one expression are used is up to the compiler.
    std::ranges::sort(notes_->used, {}, &NamedWeight::path);
    notes_->terms.push_back({fmt::vformat(label, args), amount, std::exchange(notes_->used, {})});
}

void Score::record(std::span<const ScoreTerm> terms) {
    notes_->terms.insert(notes_->terms.end(), terms.begin(), terms.end());
}

std::span<const ScoreTerm> Score::terms() const {
    return notes_ ? std::span(notes_->terms) : std::span<const ScoreTerm>();
}

}  // namespace hexmarch
