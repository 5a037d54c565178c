#pragma once

#include "core/ai/decision.h"
#include "core/ai/local_influence.h"
#include "core/rules/ai_weights.h"

namespace hexmarch {

/// Puts reasons into words only when someone is going to read them.
class Reasoner {
public:
    Reasoner(const PlayerView& seen, Explain explain);

    template <class... Args>
    std::string say(Sentence<Args...> sentence, const Args&... args) const {
        return explain_ == Explain::yes ? view.words(sentence, args...) : std::string();
    }
    template <class... Args>
    Option rule_out(Sentence<Args...> sentence, const Args&... args) const {
        return {.why = say(sentence, args...)};
    }

    const PlayerView& view;
    const AiWeights& ai;
    /// The player's own, else its civilization's, else one that leans no way.
    const Personality& personality;

private:
    Explain explain_;
};

/// A land unit that is raised to fight, and not to scout.
inline bool is_line_soldier(const UnitType& type) {
    return !type.civilian() && !type.sails && type.unit_class != UnitClass::recon;
}

/// How the AI weighs what a tile gives.
inline int worth_of(const Yields& yields) {
    return 3 * yields.food + 3 * yields.production + yields.gold;
}

/// What every goal of one unit looks at, worked out once.
class Outlook : public Reasoner {
public:
    Outlook(const Reasoner& reasoner, const Unit& own);

    const Unit& unit;
    const UnitType& type;
    const Knowledge& known;
    const GoalWeights& weights;
    const Walker walker;
    /// Where it can end this turn, its own tile first.
    const std::vector<Stop> stops;
    const int radius;  ///< The distance of the farthest stop.
    const LocalInfluence threat;

    /// The strength of its allies at a stop, without its own.
    int help(Tile tile) const;
    /// The threat at a stop as a percentage of its own strength and its allies' there.
    int danger(Tile tile) const;
    /// What the flee goal would score for it on that stop.
    int fear(Tile tile) const;

    /// Whether this turn's part of `route` gets anywhere, and to no tile that it would sooner flee
    /// from than pursue a goal worth `score`.
    bool dares(const Route& route, int score) const;
    /// The stop on the way to the end of `route` that it should walk to now for a goal worth
    /// `score`: not one that it would only flee from, nor the one it has just left. May be none.
    Tile step_along(const Route& route, int score) const;
    /// An option worth `score` to go one turn's way toward `goal`, until within `distance` of it.
    /// Nothing if it is there already, or has no safe way.
    std::optional<Option> march(Tile goal, int distance, int score) const;
    /// The order to walk to a stop, or to stay if it is there.
    Order go(Tile stop) const;
    /// The order to stay, dug in if it can.
    Order stay() const;

private:
    LocalInfluence allies_;
};

}  // namespace hexmarch
