#pragma once

#include <span>

#include "core/sim/economy/diffusion.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/war/attack.h"
#include "core/view/embassy.h"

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
    const PlayerKind& kind() const { return game_.kind_of(player_); }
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

    /// Null if the unit is gone, or is no longer the player's.
    const Unit* find_own(UnitId id) const {
        const Unit* unit = game_.state().units.find(id);
        return unit && unit->owner == player_ ? unit : nullptr;
    }
    const AgentMemory& memory() const { return me().memory; }
    int moves_left(const Unit& own) const;
    int healing_rate(const Unit& own) const;
    bool can_hit(const Unit& own, Tile from, Tile target) const {
        return hexmarch::can_hit(game_, known_, own, attack_range(own), from, target);
    }
    bool suits(const Unit& own, Role role) const;
    bool can_embark() const;
    bool can_cross_ocean() const;
    bool is_pillager(const Unit& own) const { return hexmarch::is_pillager(game_, own); }
    UnitTypeId upgrade_of(UnitTypeId type) const;
    /// Whether the unit, building or improvement is for this player's civilization.
    template <AnyId I>
    bool is_for_me(I id) const {
        return version_for(rules(), me().civilization, id) == id;
    }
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

    CityAccount account_of(const City& own, int happiness) const {
        return hexmarch::account_of(game_, own, happiness);
    }
    Ledger ledger() const { return draw_up_ledger(game_, player_); }
    int income(const Ledger& ledger, Yield yield) const {
        return hexmarch::income(game_, ledger, yield);
    }
    int happiness() const;
    int spare(ResourceId resource) const;
    int experience_needed(const Unit& own) const;
    bool can_afford_policy() const;
    bool can_adopt(PolicyId policy) const;
    int finished_trees() const;
    bool can_build(const City& own, Item item) const;
    /// The production that an item still needs there.
    int cost_left(const City& own, Item item) const;
    int price_of(const City& own, Item item) const;
    int specialist_places(const City& own, SpecialistId specialist) const;
    /// The tiles that its citizens could work now.
    TileList land_of(const City& own) const;
    /// What each of those would yield for it.
    CityTiles tiles_of(const City& own) const { return {game_, own}; }
    /// What the next great person of this type costs.
    int points_for(UnitTypeId type) const;
    bool can_recruit(const City& own, UnitTypeId type) const;
    bool can_make(UnitTypeId type, ImprovementId improvement) const;
    bool can_improve(Tile tile, const Ground& ground, ImprovementId improvement) const;
    /// Whether the effect would apply to the city, or to a tile that it works, if the city had it.
    bool would_apply(const Effect& effect, const City& own, Tile tile = {}) const;
    std::vector<CityId> connected_cities() const;
    /// The proposals that wait for the player's answer.
    std::vector<Proposal> proposals() const;

    // Beliefs, choices that the rules put, and discontent.
    std::vector<BeliefId> open_beliefs() const;
    const Creed* creed() const { return creed_of(game_.state().header, player_); }
    /// The effects as an option about this tile would give them: see `with_gifts_counted`.
    Effects counted_out(const Effects& effects, Tile about) const;
    int discontent_rate(const City& own) const;

    // City-states that the player has met.
    bool is_minor(PlayerId seen) const { return game_.kind_of(seen).minor; }
    bool is_alive(PlayerId met) const { return game_.is_alive(met); }
    const PlayerKind& kind_of(PlayerId met) const { return game_.kind_of(met); }
    /// None if it has no ally, or one that the player has not met.
    PlayerId ally_of(PlayerId city_state) const;
    Set<PlayerId> protectors_of(PlayerId city_state) const;
    /// The gift that would win this favour, and `margin` points more, as far as the player can
    /// tell.
    int gold_for(const CityStateTie& tie, Favour favour, int margin = 0) const;

    // What the scenario asks of the player.
    auto directives() const {
        return game_.state().story.directives | std::views::filter([this](const Directive& order) {
                   return order.player == player_ && (!order.camp || !order.units.empty());
               });
    }
    /// Those that it has been given, and has neither achieved nor failed.
    auto objectives() const {
        const Story& story = game_.state().story;
        return story.objectives | std::views::filter([this, &story](const Objective& task) {
                   return task.player == player_ && task.status == ObjectiveStatus::open &&
                          is_revealed(story, task);
               });
    }
    bool has_achieved(ObjectiveId own) const {
        const Objective* task = game_.state().story.objectives.find(own);
        return task && task->player == player_ && task->status == ObjectiveStatus::achieved;
    }
    /// The oldest that it has to answer, if any.
    const OpenChoice* open_choice() const { return oldest_choice(game_.state().story, player_); }
    /// What the designer's weights and the dice make of that choice.
    std::optional<int> usual_answer() const;
    StartingOpinion starting_opinion(PlayerId rival) const;
    /// Whether a condition of one of those holds now.
    bool holds(const StoryCondition& condition) const;
    /// The places that such a condition names.
    std::vector<Tile> places_of(const StoryCondition& condition) const;

    // The cities that the player sees or remembers, in tile order.
    std::vector<KnownCity> known_cities() const;
    std::vector<Tile> known_camps() const;
    std::vector<Tile> known_camps(Tile near, int radius) const;
    /// What ground gives, by the resources that the player can recognise.
    Yields yields_of(const Ground& ground) const { return natural_yields(rules(), ground, &me()); }
    Yields yields_with(const Ground& ground, ImprovementId improvement) const;

    // The first living member of each team that the player has met. No city-state is among them.
    std::vector<PlayerId> rivals() const;
    bool has_enemy_rival() const {
        return game_.caches().enemies[me().team.index()].intersects(game_.living_teams());
    }
    /// The unmet ones too.
    int living_teams() const { return game_.living_teams().size(); }
    TeamId team_of(PlayerId other) const { return game_.team_of(other); }
    const Relation& relation_with(PlayerId met) const;
    /// Null if the two have no dealings with each other.
    const Relation* relation_between(PlayerId met, PlayerId also_met) const {
        return game_.state().relation(team_of(met), team_of(also_met));
    }
    const Set<TechId>& techs_of(PlayerId met) const { return game_[met].techs; }
    const Set<CivicId>& civics_of(PlayerId met) const { return game_[met].civics; }
    const std::string& religion_of(PlayerId met) const { return game_[met].religion; }
    std::optional<EmbassyReport> embassy_with(PlayerId met) const {
        return embassy_report(game_, player_, met);
    }
    bool has_met_anyone() const {
        return std::ranges::any_of(game_.caches().met[me().team.index()], [&](TeamId team) {
            return game_.is_major(game_.leader_of(team));
        });
    }
    bool has_met(PlayerId other) const { return game_.have_met(me().team, team_of(other)); }
    int treaty_points(PlayerId met, const Relation& relation) const {
        return hexmarch::treaty_points(game_, player_, team_of(met), relation);
    }

    // These take players whose pieces or land have been seen.
    bool is_outlaw(PlayerId other) const { return game_.kind_of(other).outlaw; }
    bool is_enemy(PlayerId other) const { return game_.at_war(player_, other); }
    bool may_enter(UnitTypeId type, PlayerId landlord) const {
        return may_enter_land(game_, player_, type, landlord);
    }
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

    Forecast forecast(const City& own, Tile target) const;
    /// The likely damage of a blow between two strengths, dealt in full health.
    int likely_damage(int strength, int against) const;
    /// The tiles of the soldiers of a team that are in sight, in tile order.
    TileList soldiers_in_sight(TeamId team) const;
    /// The diffusion of a tech, with the unmet teams as one line that names none of them.
    Diffusion diffusion(TechId tech) const;

    /// A number that is the player's own for the whole game, with which to break ties by chance.
    std::uint64_t tie_key() const {
        return Dice(static_cast<std::uint64_t>(game_.state().header.seed), "ties", player_.value)
            .bits();
    }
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
