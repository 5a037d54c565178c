#include "core/experiments/findings/headlines.h"

#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/experiments/findings/notation.h"

namespace hexmarch::experiments {
namespace {

using Sentences = std::vector<std::string>;

constexpr std::size_t most_listed = 4;

/// "a, b and c", or the first few and how many more there are.
std::string listed(Sentences items) {
    if (items.size() > most_listed + 1) {
        const std::size_t more = items.size() - most_listed;
        items.resize(most_listed);
        items.push_back(fmt::format("{} more", more));
    }
    if (items.size() == 1) return items.front();
    return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

void add_first_few(Sentences& all, Sentences more) {
    if (more.size() > most_listed + 1) {
        const std::size_t left = more.size() - most_listed;
        more.resize(most_listed);
        more.push_back(fmt::format("The tables have {} more.", left));
    }
    all.insert(all.end(), more.begin(), more.end());
}

std::string under(const Summary& summary, const VariantSummary& variant) {
    return summary.variants.size() > 1 ? fmt::format(" under \"{}\"", variant.name) : "";
}

Sentences of_stop(const Summary& summary) {
    if (!summary.outline.stop || summary.shard.count > 1) return {};
    const StopRule& rule = *summary.outline.stop;
    const auto measure = std::ranges::find(summary.measures, rule.measure, &Measure::key);
    const bool is_mean = summary.variants.size() == 1 && measure != summary.measures.end();
    const Notation notation{measure == summary.measures.end() || measure->yes_or_no, !is_mean};
    const auto bound = [&](std::size_t which) { return notation.value({1, rule.bounds[which]}); };
    Sentences all;
    for (const StopTest& entry : summary.tests) {
        const SequentialTest& test = entry.test;
        const std::string title = summary.title_of(entry);
        const std::string seeds = counted(test.seeds_needed, "seed");
        if (test.outcome == TestOutcome::narrow) {
            all.push_back(fmt::format("The interval for \"{}\" was narrow enough after {}: {}.",
                                      title, seeds, notation(test.estimate)));
        } else if (test.outcome != TestOutcome::open) {
            const bool passed = test.outcome == TestOutcome::passed;
            all.push_back(fmt::format("\"{}\" {} the test after {}: it is {} {}.", title,
                                      key_of(test.outcome), seeds, passed ? "above" : "below",
                                      bound(passed ? 0 : 1)));
        } else if (test.seeds_needed > 0) {
            all.push_back(fmt::format(
                "\"{}\" is not settled yet. It is likely to take {}, or {}.", title, seeds,
                counted(test.seeds_needed * summary.outline.games_per_seed(), "game")));
        }
    }
    return all;
}

Sentences of_audit(const Summary& summary) {
    const auto& [findings, typical] = summary.audit;
    if (findings.empty() || !findings.front().effect.interval) return {};
    const auto named = [&](Judgement verdict) {
        Sentences names;
        for (const AuditFinding& finding : summary.audit.findings) {
            if (finding.effect.verdict == verdict) names.push_back(finding.entry.name);
        }
        return names;
    };
    const std::string_view kind = key_of(findings.front().entry.kind);
    Sentences all{fmt::format("Of the {}, {} gains the most wins: {}. The median gain is {}.", kind,
                              findings.front().entry.name, as_points(findings.front().effect),
                              as_points.value({1, typical}))};
    if (const Sentences strong = named(Judgement::higher); !strong.empty())
        all.push_back(fmt::format("Stronger than the rest: {}.", listed(strong)));
    if (const Sentences weak = named(Judgement::lower); !weak.empty())
        all.push_back(fmt::format("Weaker than the rest: {}.", listed(weak)));
    if (all.size() == 1) all.emplace_back("None stands out from the rest by more than luck.");
    return all;
}

std::string of_treatment(const TreatmentEffect& effect, const std::string& where) {
    const Estimate& wins = effect.win_difference;
    std::string words =
        fmt::format("\"{}\"{} {}: {}", effect.name, where,
                    wins.verdict == Judgement::none     ? "is not shown to change the wins"
                    : wins.verdict == Judgement::higher ? "wins more"
                                                        : "wins less",
                    as_points(wins));
    if (effect.elo.seeds > 0)
        words += fmt::format(", or {}{:.0f} Elo", effect.elo.value < 0 ? "−" : "+",
                             std::abs(effect.elo.value));
    words += '.';
    if (const Judgement score = effect.score_difference.verdict; score != Judgement::none) {
        words += fmt::format(" Its score is {}: {}.", verdict_key(score),
                             as_difference(effect.score_difference));
    }
    if (effect.games_needed) {
        words += fmt::format(" A verdict on that difference in wins would take about {}.",
                             counted(*effect.games_needed, "game"));
    }
    return words;
}

/// Those with a verdict come first.
Sentences of_treatments(const Summary& summary) {
    Sentences clear;
    Sentences unclear;
    for (const VariantSummary& variant : summary.variants) {
        for (const TreatmentEffect& effect : variant.treatments) {
            if (!effect.win_difference.interval) continue;
            (effect.win_difference.verdict == Judgement::none ? unclear : clear)
                .push_back(of_treatment(effect, under(summary, variant)));
        }
    }
    clear.insert(clear.end(), unclear.begin(), unclear.end());
    return clear;
}

Sentences of_variants(const Summary& summary) {
    Sentences all;
    Sentences unmoved;
    for (const VariantSummary& variant : summary.variants | std::views::drop(1)) {
        Sentences moved;
        for (std::size_t m = 0; m < summary.measures.size(); ++m) {
            const Estimate& difference = variant.differences[m];
            if (difference.verdict == Judgement::none) continue;
            moved.push_back(fmt::format(
                "\"{}\" is {} ({})", summary.measures[m].title, verdict_key(difference.verdict),
                Notation{summary.measures[m].yes_or_no, true}.value(difference)));
        }
        if (!moved.empty()) {
            all.push_back(fmt::format(R"(Under "{}", against "{}": {}.)", variant.name,
                                      summary.variants.front().name, listed(moved)));
        } else if (variant.differences.front().interval) {
            unmoved.push_back('"' + variant.name + '"');
        }
    }
    if (!unmoved.empty()) {
        all.push_back(fmt::format("No measure differs from \"{}\" by more than luck under {}.",
                                  summary.variants.front().name, listed(unmoved)));
    }
    return all;
}

Sentences of_fairness(const Summary& summary) {
    if (!summary.audit.findings.empty()) return {};
    const bool scenario = !summary.outline.sides.empty();
    Sentences all;
    for (const VariantSummary& variant : summary.variants) {
        Sentences unfair;
        Sentences sides;
        for (const WinShare& wins : variant.shares) {
            const bool by_lot = wins.group == Group::seat || wins.group == Group::civilization;
            if (!(scenario ? wins.group == Group::side : by_lot)) continue;
            if (wins.fair == 1 || !wins.share.interval) continue;
            sides.push_back(fmt::format("{} wins {}", wins.label(), as_percent(wins.share)));
            if (wins.share.verdict != Judgement::none) unfair.push_back(sides.back());
        }
        if (!unfair.empty()) {
            all.push_back(fmt::format("The wins are not even{}: {}, where {} would be fair.",
                                      under(summary, variant), listed(unfair),
                                      as_percent.value({1, variant.shares.front().fair})));
        } else if (scenario && !sides.empty()) {
            all.push_back(fmt::format("No side is shown to be favoured{}: {}.",
                                      under(summary, variant), listed(sides)));
        }
    }
    return all;
}

bool is_named_in(const Treatment& treatment, const Listing& entry) {
    return std::ranges::any_of(std::array{"grant", "ban", "prefer"}, [&](const char* key) {
        const Value* named = treatment.gives.find(key);
        return named && std::ranges::any_of(Cursor(*named).list(), [&](const Value& name) {
                   return entry.is_called(Cursor(name).text());
               });
    });
}

/// Warns that imported rules are not those of the game that they came from.
Sentences of_losses(const Outline& outline) {
    if (outline.catalogues.empty()) return {};
    Sentences all;
    std::int64_t incomplete = 0;
    for (const Listing& entry : outline.catalogues.front()) {
        if (entry.lost.empty()) continue;
        ++incomplete;
        const auto names_it = [&](const Treatment& treatment) {
            return is_named_in(treatment, entry);
        };
        if (std::ranges::any_of(outline.treatments, names_it))
            all.push_back(fmt::format("{} lost this on import: {}.", entry.name, entry.lost));
    }
    if (incomplete > 0) {
        all.push_back(
            fmt::format("These rules were imported, and {} lost something on the way and {} "
                        "marked{}. The results say nothing of the game that they came from.",
                        counted(incomplete, "entry", "entries"), incomplete == 1 ? "is" : "are",
                        incomplete_mark));
    }
    return all;
}

Sentences of_findings(const Summary& summary) {
    Sentences all;
    for (const auto part : {of_stop, of_audit, of_treatments, of_variants, of_fairness})
        add_first_few(all, part(summary));
    if (!all.empty()) return all;
    const bool compares = summary.variants.size() > 1 || !summary.outline.treatments.empty();
    if (compares || !summary.variants.front().means.front().interval)
        return {"The seeds are too few to tell."};
    return {"No seat and no civilization is shown to win more than its share."};
}

}  // namespace

std::vector<std::string> headlines(const Summary& summary) {
    Sentences all = of_findings(summary);
    std::ranges::move(of_losses(summary.outline), std::back_inserter(all));
    return all;
}

}  // namespace hexmarch::experiments
