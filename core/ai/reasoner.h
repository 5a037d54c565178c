#pragma once

#include "core/ai/score.h"
#include "core/model/land.h"
#include "core/rules/ai_weights.h"
#include "core/view/player_view.h"

namespace hexmarch {

/// Whether the AI plays the seat, or only the units to which a person has given roles.
enum class Command : bool { whole_empire, automated_units };

/// The context of the AI's decisions. It formats reasons only when explanations were asked for.
class Reasoner {
public:
    Reasoner(const PlayerView& seen, Explain explain, Command command = Command::whole_empire);

    template <class... Args>
    std::string say(Sentence<Args...> sentence, const Args&... args) const {
        return explains() ? view.words(sentence, args...) : std::string();
    }
    template <class... Args>
    Option rule_out(Sentence<Args...> sentence, const Args&... args) const {
        return {.why = say(sentence, args...)};
    }
    bool explains() const { return explain_ == Explain::yes; }
    bool is_automating() const { return command_ == Command::automated_units; }

    /// A score of 0, which records its terms if explanations were asked for.
    Score blank_score() const {
        Score score;
        if (explains()) score.notes_ = Score::Notes{this};
        return score;
    }
    /// A score that begins with this weight, as `Score::use` takes it.
    Score score_from(const int& weight) const {
        Score score = blank_score();
        score.add(score.use(weight), "Base");
        return score;
    }
    Score score_from(const int&&) const = delete;

    /// True on one turn in `period`, and not on the same one for every `subject`: for questions
    /// whose answer changes slowly.
    bool is_due(int period, std::size_t subject = 0) const {
        const std::size_t turn =
            static_cast<std::size_t>(view.turn()) + subject + 3 * view.player().index();
        return turn % static_cast<std::size_t>(period) == 0;
    }
    /// `at_first` on turn 0, moving evenly to 100 as the empire comes of age.
    int while_young(int at_first) const {
        const int age = std::min(view.turn(), ai.youth.turns);
        return at_first + (100 - at_first) * age / ai.youth.turns;
    }

    const UnitType& type_of(const Unit& unit) const { return rules[unit.type]; }
    int distance(Tile a, Tile b) const { return view.grid().distance(a, b); }
    /// False for a tile that is unexplored or void.
    bool is_water(Tile tile) const { return known.footing(tile).water; }
    /// Void for a tile that is not in sight.
    Ground ground_in_sight(Tile tile) const {
        return known.sees(tile) ? known.ground(tile) : Ground();
    }
    bool is_idle_worker(const Unit& unit) const {
        return unit.role == Role::worker && unit.stance == Stance::asleep && !type_of(unit).sails;
    }
    /// Whether it would found another city, even with a settler that it is given.
    bool wants_cities() const {
        return view.holdings().cities.empty() || is_automating() ||
               (personality.expansion > 0 && ai.empire.settler > 0);
    }
    /// Whether the player is at war with any rival. The barbarians do not count.
    bool is_at_war() const;
    /// The enemy soldiers in sight within `radius` of a tile.
    boost::container::small_vector<const Unit*, 8> enemies_near(Tile centre, int radius) const;
    /// Whether another civilization's soldiers are near a city. Unlike barbarians, they could
    /// capture it.
    bool is_invaded(Tile city) const;

    /// Whether a soldier has been posted to the city, wherever it is now.
    bool has_garrison(const City& own) const {
        return std::ranges::any_of(view.units(), [&](const Unit& unit) {
            return unit.role == Role::garrison && unit.target == own.at;
        });
    }

    /// Those that have not ended.
    auto operations() const {
        return view.memory().operations | std::views::filter(&Operation::is_running);
    }
    /// The operation in whose force the unit is. A directive comes before the AI's own plans.
    const Operation* operation_of(UnitId unit) const;
    /// The same, if that operation and not its role decides what the unit does.
    const Operation* mission_of(const Unit& unit) const;

    const PlayerView& view;
    const Ruleset& rules;
    const Knowledge& known;
    const AiWeights& ai;
    /// The player's own personality, else its civilization's, else a neutral one.
    const Personality& personality;

private:
    Explain explain_;
    Command command_;
};

/// A land unit that is raised to fight, and not to scout.
inline bool is_line_soldier(const UnitType& type) {
    return !type.civilian() && !type.sails && type.unit_class != UnitClass::recon;
}

/// How the AI weighs what a tile gives.
inline int worth_of(const Yields& yields) {
    return 3 * yields.food + 3 * yields.production + yields.gold;
}

/// Clamps a worth, which could otherwise overflow an int under extreme rule values.
inline int bounded(std::int64_t worth) {
    return static_cast<int>(std::clamp<std::int64_t>(worth, -max_store, max_store));
}

/// `share` parts in `whole` of a worth.
inline int weighted(std::int64_t worth, int share, int whole = 100) {
    return bounded(worth * share / whole);
}

/// Brings any worth into the range of scores, keeping the order: `half` scores 500.
inline int score_of(std::int64_t worth, int half) {
    return worth <= 0 ? 0 : static_cast<int>(1 + 999 * worth / (worth + half));
}

}  // namespace hexmarch
