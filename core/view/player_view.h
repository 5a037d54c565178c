#pragma once

#include <span>

#include "core/sim/economy/diffusion.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/war/attack.h"

namespace hexmarch {

struct KnownCity {
    Tile at;
    PlayerId owner;
};

/// A game as one player knows it. Two games that differ only in what the player has not seen give
/// the same answers here, and the AI is handed nothing else.
class PlayerView {
public:
    PlayerView(const Game& game, PlayerId player, Audience audience = {})
        : game_(game), player_(player), known_(game, player), audience_(audience) {}

    PlayerId player() const { return player_; }
    const Ruleset& rules() const { return game_.rules(); }
    const Grid& grid() const { return game_.grid(); }
    int turn() const { return game_.turn(); }
    const Knowledge& known() const { return known_; }

    // The player's own state and pieces.
    const Player& me() const { return game_[player_]; }
    const AiWeights& weights() const { return me().agent ? *rules()[me().agent].ai : *rules().ai; }
    const Holdings& holdings() const { return game_.holdings(player_); }
    auto units() const {
        return holdings().units |
               std::views::transform([this](UnitId id) -> const Unit& { return game_[id]; });
    }
    auto cities() const {
        return holdings().cities |
               std::views::transform([this](CityId id) -> const City& { return game_[id]; });
    }

    const Unit& operator[](UnitId own) const { return game_[own]; }
    const City& operator[](CityId own) const { return game_[own]; }

    int moves_left(const Unit& own) const;
    bool suits(const Unit& own, Role role) const;
    bool can_embark() const;
    bool can_fortify(const Unit& own) const;
    int attack_range(const Unit& own) const;
    Walker walker(const Unit& own) const { return {game_, known_, own}; }
    Allowed<Strike> best_strike(const Unit& own, std::span<const Stop> stops, Tile target) const {
        return hexmarch::best_strike(game_, own, stops, target);
    }
    Allowed<Plan> check(const Order& order) const;

    /// Also true for an empty tech id.
    bool knows(TechId tech) const { return hexmarch::knows(me(), tech); }
    std::optional<int> turns_to_learn(TechId tech, int science) const;
    bool can_research(TechId tech) const;

    Ledger ledger() const { return draw_up_ledger(game_, player_); }
    int income(const Ledger& ledger, Yield yield) const {
        return hexmarch::income(game_, ledger, yield);
    }
    int happiness() const;
    int spare(ResourceId resource) const;
    int experience_needed(const Unit& own) const;
    bool can_adopt(PolicyId policy) const;
    int finished_trees() const;
    bool can_build(const City& own, Item item) const;
    /// The production that an item still needs there.
    int cost_left(const City& own, Item item) const;
    bool can_recruit(const City& own, UnitTypeId type) const;
    bool can_improve(const Ground& ground, ImprovementId improvement) const;
    /// Whether the effect would apply to the city, or to a tile that it works, if the city had it.
    bool would_apply(const Effect& effect, const City& own, Tile tile = {}) const;
    std::vector<CityId> connected_cities() const;
    /// The proposals that wait for the player's answer.
    std::vector<Proposal> proposals() const;

    // The cities that the player sees or remembers, in tile order.
    std::vector<KnownCity> known_cities() const;
    std::vector<Tile> known_camps() const;
    std::vector<Tile> known_camps(Tile near, int radius) const;
    /// What ground gives, by the resources that the player can recognise.
    Yields yields_of(const Ground& ground) const { return natural_yields(rules(), ground, &me()); }
    Yields yields_with(const Ground& ground, ImprovementId improvement) const;

    // The first living member of each team that the player has met.
    std::vector<PlayerId> rivals() const;
    TeamId team_of(PlayerId other) const { return game_.team_of(other); }
    const Relation& relation_with(PlayerId met) const;
    const Set<TechId>& techs_of(PlayerId met) const { return game_[met].techs; }
    const Set<CivicId>& civics_of(PlayerId met) const { return game_[met].civics; }
    const std::string& religion_of(PlayerId met) const { return game_[met].religion; }
    bool has_met(PlayerId other) const { return game_.have_met(me().team, team_of(other)); }
    int treaty_points(PlayerId met, const Relation& relation) const {
        return hexmarch::treaty_points(game_, player_, team_of(met), relation);
    }

    // These take players whose pieces or land have been seen.
    bool is_enemy(PlayerId other) const { return game_.at_war(player_, other); }
    bool is_ally(PlayerId other) const { return game_.team_of(other) == me().team; }

    // These concern things in sight. This one says whether an enemy unit or city is visible on the
    // tile.
    bool shows_enemy(Tile tile) const {
        const PlayerId owner = known_.occupier(tile);
        return owner && is_enemy(owner);
    }
    /// The strength of a visible city, in hundredths.
    int strength_of(const City& seen) const;
    /// The gold that sacking a visible city would take. A city's wealth is not hidden.
    int plunder_of(const City& seen) const;
    /// How a fight would go if `own` stood beside or in range of `target`, on `from`.
    Forecast forecast(const Unit& own, Tile from, Tile target) const;

    /// The diffusion of a tech, with the unmet teams as one line that names none of them.
    Diffusion diffusion(TechId tech) const;

    /// Dice for arbitrary choices. Never use them to decide an outcome.
    Dice dice(Purpose purpose, int about) const { return game_.dice(purpose, about); }
    template <class... Args>
    std::string words(Sentence<Args...> sentence, const Args&... args) const {
        return words_for(game_.state(), audience_, sentence, args...);
    }
    std::string words(const Refusal& refusal) const;

protected:
    const Game& game() const { return game_; }

private:
    template <class Pieces, class Test>
    std::vector<Tile> known_sites(const Pieces& pieces, Test is_known) const;

    const Game& game_;
    PlayerId player_;
    Knowledge known_;
    Audience audience_;
};

}  // namespace hexmarch
