#include "core/experiments/findings/summary.h"

#include "core/experiments/record/seed_reader.h"

namespace hexmarch::experiments {
namespace {

class VariantSums {
public:
    VariantSums(const Summary& run, std::size_t variant)
        : outline_(run.outline),
          measures_(run.measures),
          variant_(variant),
          sums_(measures_.size()),
          treatments_(outline_.audited.empty() ? outline_.treatments.size() : 0),
          content_(outline_, variant) {}

    void add(const SeedGames& seed) {
        const std::span<const GameResult> games = seed.played(variant_);
        if (games.empty()) return;
        games_ += std::ssize(games);
        add_measures(games, variant_ > 0 ? seed.played(0) : std::span<const GameResult>());
        gaps_.resize(games.front().gaps.size());
        for (std::size_t sample = 0; sample < gaps_.size(); ++sample) {
            double total = 0;
            for (const GameResult& game : games) total += game.gaps[sample];
            gaps_[sample].add(total / static_cast<double>(games.size()));
        }
        course_.add(games);
        shares_.add(games);
        content_.add(games);
        for (std::size_t t = 0; t < treatments_.size(); ++t) {
            if (const auto outcome = treated_outcome(seed, variant_, t))
                treatments_[t].add(*outcome);
        }
    }

    /// Each table is one family of comparisons, over all variants.
    VariantSummary summary(std::optional<double> progress) const {
        const auto variants = std::ssize(outline_.variants);
        VariantSummary made{.name = outline_.variants[variant_].name,
                            .games = games_,
                            .shares = shares_.shares(outline_, {variants, progress}),
                            .endings = course_.endings(),
                            .course = course_.figures(),
                            .content = content_.entries(),
                            .objectives = content_.objectives(),
                            .anomalies = content_.anomalies()};
        for (std::size_t m = 0; m < measures_.size(); ++m) {
            const Measure& measure = measures_[m];
            made.means.push_back(measure.yes_or_no ? sums_[m].rate.estimate()
                                                   : sums_[m].mean.estimate(measure.possible));
            made.differences.push_back(judged(sums_[m].difference.estimate(measure.possible), 0,
                                              {(variants - 1) * std::ssize(measures_), progress}));
        }
        for (const Mean& gap : gaps_) made.gaps.push_back(gap.estimate({0, no_bound}));
        const bool duel = !made.shares.empty() && made.shares.front().fair == 0.5;
        for (std::size_t t = 0; t < treatments_.size(); ++t) {
            made.treatments.push_back(
                treatments_[t].effect(outline_.treatments[t].name, outline_, duel,
                                      {variants * std::ssize(treatments_), progress}));
        }
        return made;
    }

private:
    struct MeasureSums {
        Mean mean;
        Share rate;
        Difference difference;
    };

    void add_measures(std::span<const GameResult> games, std::span<const GameResult> baseline) {
        for (std::size_t m = 0; m < measures_.size(); ++m) {
            const double mean = measures_[m].mean_of(games);
            if (measures_[m].yes_or_no) {
                sums_[m].rate.add(mean * static_cast<double>(games.size()), std::ssize(games));
            } else {
                sums_[m].mean.add(mean);
            }
            if (!baseline.empty()) sums_[m].difference.add(mean, measures_[m].mean_of(baseline));
        }
    }

    const Outline& outline_;
    const std::vector<Measure>& measures_;
    std::size_t variant_;
    std::int64_t games_ = 0;
    std::vector<MeasureSums> sums_;
    std::vector<Mean> gaps_;
    ShareSums shares_;
    CourseSums course_;
    std::vector<TreatmentSums> treatments_;
    ContentSums content_;
};

/// A test whose lower bound is not negative decides "higher" at the error rate that it was given.
void adopt_test_verdicts(Summary& summary) {
    const std::optional<StopRule>& rule = summary.outline.stop;
    if (!rule || rule->bounds.empty() || rule->bounds[0] < 0 || summary.shard.count > 1) return;
    const auto measure = std::ranges::find(summary.measures, rule->measure, &Measure::key);
    for (const auto& [variant, treatment, test] : summary.tests) {
        if (!treatment && variant == 0) continue;
        VariantSummary& of = summary.variants[variant];
        Judgement& verdict = treatment ? of.treatments[*treatment].win_difference.verdict
                                       : of.differences[measure - summary.measures.begin()].verdict;
        if (test.outcome == TestOutcome::passed) verdict = Judgement::higher;
    }
}

}  // namespace

std::string Summary::title_of(const StopTest& test) const {
    const auto measure = outline.stop
                             ? std::ranges::find(measures, outline.stop->measure, &Measure::key)
                             : measures.end();
    const std::string subject =
        test.treatment ? outline.treatments[*test.treatment].name : measure->title;
    return variants.size() > 1 ? subject + " under " + variants[test.variant].name : subject;
}

Result<Summary> summarize(const Archive& archive) {
    Summary summary{archive.outline, archive.shard, measures_of(archive.outline)};
    const Outline& outline = summary.outline;
    std::vector<VariantSums> sums;
    sums.reserve(outline.variants.size());
    for (std::size_t v = 0; v < outline.variants.size(); ++v) sums.emplace_back(summary, v);
    AuditSums audit;

    SeedReader reader(archive);
    const Result<> read = reader.each([&](const SeedGames& seed) {
        ++summary.seeds;
        for (const GameResult& game : seed.all()) {
            if (game.failure.empty()) {
                ++summary.played;
            } else if (std::cmp_less(summary.failed++, Summary::most_failures)) {
                summary.failures.push_back(game);
            }
        }
        for (VariantSums& variant : sums) variant.add(seed);
        if (!outline.audited.empty()) audit.add(seed);
    });
    if (!read) return failure(read);

    summary.finished = reader.finished();
    summary.tests = reader.stopping().tests();
    std::optional<double> progress;
    if (!outline.stop)
        progress = static_cast<double>(reader.games()) / static_cast<double>(outline.games());
    for (const VariantSums& variant : sums) summary.variants.push_back(variant.summary(progress));
    summary.audit = audit.ranking(outline, {.progress = progress});
    adopt_test_verdicts(summary);
    return summary;
}

}  // namespace hexmarch::experiments
