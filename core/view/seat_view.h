#pragma once

#include <string>
#include <vector>

#include "core/model/naming.h"
#include "core/view/atlas.h"
#include "core/view/breakdowns.h"
#include "core/view/consequences.h"
#include "core/view/player_view.h"
#include "core/view/seat_state.h"

namespace hexmarch {

/// In the order in which the end of a turn asks about them.
enum class ChoreKind : std::uint8_t {
    choice,  ///< Of the story.
    proposal,
    great_person,
    free_tech,
    production,
    research,
    policy,
    pantheon,
    belief,
    promotion,
    bombard,
    unit,
};

/// Something that still needs a choice this turn.
struct Chore {
    ChoreKind kind{};
    UnitId unit;
    CityId city;
    PlayerId from;
    auto operator<=>(const Chore&) const = default;
};

struct CityReport {
    Citizens citizens;
    Yields yields;
    int surplus = 0;
    int food_needed = 0;
    std::optional<int> growth_turns;
    TileList workable;
    std::vector<Tile> for_sale;
    int tile_price = 0;
};

/// Something that a city could build or buy, now or once the reason in `barred` is gone.
struct BuildOffer {
    Item item;
    int cost = 0;
    int progress = 0;
    std::optional<int> turns;
    int price = 0;
    bool faith = false;  ///< The price is in faith, and it is only ever bought.
    std::optional<Refusal> barred;
};

/// What a unit is pointed at a tile for. `go` is whichever of a move, an attack and a swap fits.
enum class Intent : std::uint8_t { go, swap, road };

/// What pointing a unit or a city at a tile would do.
struct Aim {
    Order order;
    std::vector<Tile> path;   ///< From the piece's own tile on.
    std::vector<Tile> stops;  ///< Where each turn's walk ends.
    std::optional<FightFigures> fight;
};

/// The known land that a city on a tile would soon work.
struct SiteSurvey {
    Yields yields;
    int unexplored = 0;
    Set<ResourceId> resources;
    bool river = false;
    bool coast = false;
};

struct GreatPersonProgress {
    UnitTypeId type;
    int points = 0;
    int needed = 0;
    int rate = 0;
};

struct VictoryProgress {
    Victory victory{};
    int done = 0;
    int needed = 0;
    BuildingId project;  ///< The project that can be built once `done` reaches `needed`.
};

/// A seat's state, and a game made of it on which the rules can be asked. It is a base of
/// `SeatView` so that it is made before the `PlayerView` that refers to it.
struct SeatGame {
    explicit SeatGame(SeatState known);

    SeatState seat_state;
    /// Has a nameless stand-in for each unmet team, since diffusion counts those.
    Game seat_game;
};

/// The paths, forecasts and breakdowns of one seat, computed from its state alone.
class SeatView : private SeatGame, public PlayerView {
public:
    explicit SeatView(SeatState known);
    SeatView(const SeatView&) = delete;
    SeatView& operator=(const SeatView&) = delete;

    using PlayerView::game;
    const SeatState& state() const { return seat_state; }
    /// For drawing: the state's board without the player's start.
    const GameState& board() const { return board_; }
    const std::vector<std::uint8_t>& fog() const { return seat_state.viewpoint.fog; }
    std::string name(const auto& thing) const { return name_of(board_, thing); }
    /// Null unless it is the player's own.
    const Unit* unit(UnitId id) const;
    const City* city(CityId id) const;

    std::vector<Chore> chores() const;
    bool is_idle(const Unit& own) const;
    Figures figures(const Unit& own) const { return figures_of(game(), own.id); }
    int moves_per_turn(const Unit& own) const;
    std::vector<Tile> reach(const Unit& own) const;
    std::vector<Tile> targets(const Unit& own) const;
    std::vector<Tile> targets(const City& own) const;
    /// To `go` is an attack if an enemy soldier or city is seen there, a swap with a neighbour of
    /// the unit's own sort, and otherwise a move.
    Allowed<Aim> aim(const Unit& own, Tile tile, Intent intent = Intent::go) const;
    Allowed<Aim> aim(const City& own, Tile tile) const;
    SiteSurvey survey(Tile site) const;
    /// The tile's yields for the player's city that owns it, or else its natural yields.
    Yields yields_at(Tile explored) const;

    Figures figures(const City& own) const { return figures_of(game(), own.id); }
    CityReport report(const City& own) const;
    Demography people(const City& own) const { return demography(game(), own.id); }
    Breakdown unrest_figure(const City& own) const;
    int specialist_places(const City& own, SpecialistId specialist) const;
    BuildOffer offer(const City& own, Item item) const;
    std::vector<BuildOffer> offers(const City& own) const;
    /// `items`, without those that the city can no longer build.
    order::SetQueue queue_order(const City& own, const std::vector<Item>& items) const;

    const Ledger& accounts() const { return ledger_; }
    Breakdown income_figure(Yield yield) const;
    Breakdown research_figure(TechId tech) const;
    Breakdown happiness_figure() const;
    Breakdown policy_cost_figure() const;
    std::optional<int> turns_to_policy() const;
    Breakdown score_figure() const;
    Breakdown acts_figure() const;
    Breakdown approval_figure(Occupation group) const;
    Breakdown resource_figure(ResourceId resource) const;
    int golden_age_threshold() const { return rules().costs.golden_ages[me().golden_ages]; }
    std::vector<GreatPersonProgress> great_people() const;

    /// The current tech, then its queue.
    std::vector<TechId> research_plan() const;
    /// `plan`, followed by `goal` and whatever it still needs.
    std::vector<TechId> plan_toward(TechId goal, std::vector<TechId> plan = {}) const;
    /// The turns until each tech would be known at the current science and diffusion; empty without
    /// science.
    std::vector<int> plan_turns(const std::vector<TechId>& plan) const;

    std::vector<Deal> deals_with(PlayerId met) const;
    /// The player's own offer that still waits for an answer.
    std::optional<Terms> offer_to(PlayerId met) const;
    std::string describe(const Event& event) const;
    std::string describe_consequence(const Event& event) const;
    std::string describe(PlayerId from, PlayerId to, const Terms& terms) const;
    Allowed<Consequences> consequences(const Order& order) const;

    bool is_alive() const { return game().is_alive(player()); }
    std::vector<VictoryProgress> victories() const;
    const std::vector<ObjectiveLine>& objectives() const { return seat_state.objectives; }

private:
    /// The player's own unit next door with which `own` would swap; null if there is none.
    const Unit* swap_partner(const Unit& own, Tile tile) const;
    std::vector<Tile> stops_along(const Unit& own, const std::vector<Tile>& path) const;

    GameState board_;
    Ledger ledger_;
};

}  // namespace hexmarch
