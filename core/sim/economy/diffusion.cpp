#include "core/sim/economy/diffusion.h"

#include <boost/multiprecision/cpp_int.hpp>

#include "core/base/text.h"

namespace hexmarch {
namespace {

// Big integers, because a ruleset may stack any number of factors and the result must round only
// once.
using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;
using Notes = std::vector<DiffusionTerm>;

constexpr std::int64_t million = 1'000'000;

struct Fraction {
    Big above = 0;
    Big below = 1;

    friend Fraction operator*(const Fraction& a, const Fraction& b) {
        return {a.above * b.above, a.below * b.below};
    }
    friend Fraction operator+(const Fraction& a, const Fraction& b) {
        const Big common = a.below == b.below ? a.below : lcm(a.below, b.below);
        return {a.above * (common / a.below) + b.above * (common / b.below), common};
    }
    friend bool operator<(const Fraction& a, const Fraction& b) {
        return a.above * b.below < b.above * a.below;
    }
    /// The fraction in units of 1/`parts`, rounded down. The fraction is capped at a million.
    std::int64_t in(std::int64_t parts) const {
        return std::min<Big>(above * parts / below, million * parts).convert_to<std::int64_t>();
    }
    std::string text() const { return decimal_text(in(million), 6); }
};

template <class... Args>
void note(Notes* terms, std::string_view label, fmt::format_string<Args...> value, Args&&... args) {
    if (terms)
        terms->push_back({std::string(label), fmt::format(value, std::forward<Args>(args)...)});
}

/// The product of the factors that any of `players` holds, each counted once.
Fraction factor(const Game& game, const Set<PlayerId>& players, Stat stat, std::string_view whose,
                Notes* terms) {
    Fraction product{1};
    std::vector<const Effect*> counted;
    for (const PlayerId player : players) {
        for (const auto& [effect, source, city] : game.holdings(player).effects[stat]) {
            if (std::ranges::find(counted, effect) != counted.end()) continue;
            counted.push_back(effect);
            product = product * Fraction{effect->amount, 100};
            if (terms) {
                note(terms, fmt::format("{} ({})", source, whose), "×{}",
                     decimal_text(effect->amount, 2));
            }
        }
    }
    return product;
}

/// The researcher, and the living teams that know the tech.
class Spread {
public:
    Spread(const Game& game, PlayerId player, TechId tech, Diffusion* why)
        : game_(game),
          player_(player),
          team_(game.team_of(player)),
          knowing_(game.living_teams_knowing(tech)),
          why_(why) {}

    int treaties() {
        const int max = game_.rules().diffusion.max;
        Notes inward_terms;
        const Fraction inward =
            factor(game_, {player_}, Stat::diffusion_in, "ours", why_ ? &inward_terms : nullptr);
        const Fraction sum = total([&](TeamId giver, const Relation& relation, Notes* terms) {
            const int points = treaty_points(game_, player_, giver, relation, terms);
            if (points == 0) return Fraction{};
            const Fraction outward =
                factor(game_, game_.state().members(giver), Stat::diffusion_out, "theirs", terms);
            if (terms) terms->insert(terms->end(), inward_terms.begin(), inward_terms.end());
            return Fraction{points} * outward * inward;
        });
        if (knowing_.empty()) return conclude("No living team knows it", 0);

        const Fraction share = sum * Fraction{max, 100 * knowing_.size()};
        const Fraction cap = Fraction{max} * inward;
        if (why_) {
            note(steps(), "Sum of the scores", "{}", sum.text());
            note(steps(), "Teams that know it, met or not", "÷{}", knowing_.size());
            if (max != 100) note(steps(), "Strength of diffusion", "×{}", decimal_text(max, 2));
            note(steps(), "Before the cap", "{}%", share.text());
            note(steps(), cap < share ? "Cap (reached)" : "Cap", "{}%", cap.text());
        }
        return conclude("Bonus, rounded down", static_cast<int>(std::min(share, cap).in(1)));
    }

    int mnai() {
        const MnaiRules& rules = game_.rules().diffusion.mnai;
        const Fraction exponent = total([&](TeamId giver, const Relation& relation, Notes* terms) {
            int halves = 0;
            const auto add = [&](bool holds, int weight, std::string_view label) {
                if (holds) note(terms, label, "+{}", decimal_text(5 * weight, 1));
                halves += holds ? weight : 0;
                return holds;
            };
            add(true, rules.met, "Met");
            if (!add(relation.vassal == giver, rules.open_borders_or_vassal, "Our vassal") &&
                !add(relation.has(Treaty::open_borders), rules.open_borders_or_vassal,
                     "Open borders")) {
                add(relation.war, rules.war_or_master, "At war");
                add(relation.vassal == team_, rules.war_or_master, "Our master");
            }
            add(relation.has(Treaty::right_of_passage), rules.right_of_passage, "Right of passage");
            add(relation.embassies.contains(team_), rules.embassy, "Our embassy with them");
            return Fraction{halves, 2};
        });

        // floor(max × decay^e + ½) is the largest n with (2n - 1)² <= 4 max² × decay^2e.
        const auto halves = static_cast<unsigned>(exponent.in(2));
        const Fraction bound{4 * rules.max * rules.max * pow(Big(rules.decay_percent), halves),
                             pow(Big(100), halves)};
        int left = rules.max;
        while (left > 0 && bound < Fraction{(2 * left - 1) * (2 * left - 1)}) --left;
        if (why_) {
            note(steps(), "Sum of the scores, e", "{}", exponent.text());
            note(steps(), "Cap", "{}%", rules.max);
            note(steps(), fmt::format("Cap × {}^e, rounded", decimal_text(rules.decay_percent, 2)),
                 "−{}", left);
        }
        return conclude("Bonus", rules.max - left);
    }

    int vanilla() {
        const int max = game_.rules().diffusion.vanilla_max;
        const std::int64_t met = total([](TeamId, const Relation&, Notes* terms) {
                                     note(terms, "Met", "1");
                                     return Fraction{1};
                                 }).in(1);
        const int living = (game_.living_teams() | Set{team_}).size();
        note(steps(), "Met teams that know it", "{}", met);
        note(steps(), "Living teams", "÷{}", living);
        note(steps(), "Cap", "×{}%", max);
        return conclude("Bonus, rounded down", static_cast<int>(max * met / living));
    }

    int conclude(std::string_view label, int bonus) {
        note(steps(), label, "{}%", bonus);
        if (why_) why_->bonus = bonus;
        return bonus;
    }

private:
    Notes* steps() const { return why_ ? &why_->steps : nullptr; }

    /// The sum of `score(giver, relation, terms)` over the teams that have been met.
    template <class Score>
    Fraction total(Score score) {
        Fraction sum;
        for (const TeamId giver : knowing_) {
            const Relation* relation = game_.state().relation(team_, giver);
            DiffusionSource source{giver, relation != nullptr};
            Notes* terms = why_ ? &source.terms : nullptr;
            if (!relation) note(terms, "Not met", "0");
            const Fraction part = relation ? score(giver, *relation, terms) : Fraction{};
            sum = sum + part;
            if (why_) {
                source.score = part.in(million);
                why_->teams.push_back(std::move(source));
            }
        }
        return sum;
    }

    const Game& game_;
    PlayerId player_;
    TeamId team_;
    Set<TeamId> knowing_;
    Diffusion* why_;
};

}  // namespace

std::string DiffusionSource::score_text() const {
    return decimal_text(score, 6);
}

int treaty_points(const Game& game, PlayerId player, TeamId giver, const Relation& relation,
                  Notes* why) {
    const TreatyPoints& points = game.rules().diffusion.points;
    const Player& ours = game[player];
    int score = 0;
    std::string_view basis = "No treaty that carries knowledge";
    const auto base = [&](bool holds, int worth, std::string_view label) {
        if (holds && worth > score) std::tie(score, basis) = std::pair(worth, label);
    };
    base(relation.has(Treaty::right_of_passage), points.right_of_passage, "Right of passage");
    base(relation.vassal == ours.team, points.master, "Our master");
    base(relation.has(Treaty::open_borders), points.open_borders, "Open borders");
    base(relation.vassal == giver, points.vassal, relation.puppet ? "Our puppet" : "Our vassal");
    note(why, relation.war ? "At war" : basis, "{}", score);
    if (score == 0) return 0;

    const auto add = [&](bool holds, int worth, std::string_view label) {
        if (holds) note(why, label, "+{}", worth);
        score += holds ? worth : 0;
    };
    const auto any_member = [&](auto shares) {
        return std::ranges::any_of(game.state().players, [&](const Player& theirs) {
            return theirs.team == giver && shares(theirs);
        });
    };
    add(relation.embassies.contains(ours.team), points.embassy, "Our embassy with them");
    add(relation.has(Treaty::defensive_pact), points.defensive_pact, "Defensive pact");
    add(any_member([&](const Player& theirs) { return theirs.alignment == ours.alignment; }),
        points.alignment, "Same alignment");
    add(!ours.religion.empty() &&
            any_member([&](const Player& theirs) { return theirs.religion == ours.religion; }),
        points.religion, "Same religion");
    add(any_member([&](const Player& theirs) {
            return std::ranges::any_of(theirs.civics & ours.civics, [&](CivicId civic) {
                return game.rules()[civic].membership;
            });
        }),
        points.membership, "Same council");
    return score;
}

int diffusion_bonus(const Game& game, PlayerId player, TechId tech, Diffusion* why) {
    const DiffusionModel model = game.rules().diffusion.model;
    if (why) *why = {.model = model};
    Spread spread(game, player, tech, why);
    if (!game.kind_of(player).realm) return spread.conclude("Barbarians do no research", 0);
    if (game[player].techs.contains(tech)) return spread.conclude("Already known", 0);
    switch (model) {
        case DiffusionModel::treaties: return spread.treaties();
        case DiffusionModel::mnai: return spread.mnai();
        case DiffusionModel::vanilla: return spread.vanilla();
        case DiffusionModel::off: break;
    }
    return spread.conclude("Diffusion is off", 0);
}

}  // namespace hexmarch
