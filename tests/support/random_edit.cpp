#include "tests/support/random_edit.h"

#include "core/rules/load.h"
#include "tests/support/board.h"
#include "tests/support/random_story.h"
#include "tests/support/suite.h"

namespace hexmarch::test {
namespace {

struct Designer {
    const GameState& state;
    Dice& dice;

    int below(std::size_t end) { return dice.below(static_cast<int>(end)); }
    Tile tile() { return Tile(below(state.grid().size())); }

    template <AnyId I>
    I any() {
        return I(below(state.roster(I()).size()));
    }
    template <AnyId I>
    I any_or_none() {
        return dice.chance(25) ? I() : any<I>();
    }
    template <DescribedEnum E>
    E any() {
        return dice.pick(enum_values<E>);
    }
    /// One of the entries, or else `fresh`.
    template <class List>
    typename List::value_type existing(const List& list,
                                       const typename List::value_type& fresh = {}) {
        return list.size() == 0 || dice.chance(50) ? fresh : *(list.begin() + below(list.size()));
    }

    Edit paint() {
        edit::PaintTiles edit{patch()};
        if (dice.chance(25)) edit.paint.terrain = dice.chance(5) ? TerrainId() : any<TerrainId>();
        if (dice.chance(25)) edit.paint.relief = any<Relief>();
        if (dice.chance(25)) edit.paint.feature = any_or_none<FeatureId>();
        if (dice.chance(25)) edit.paint.resource = any_or_none<ResourceId>();
        if (dice.chance(25)) edit.paint.improvement = any_or_none<ImprovementId>();
        if (dice.chance(25)) edit.paint.road = any<Road>();
        if (dice.chance(25)) edit.paint.owner = any_or_none<PlayerId>();
        return edit;
    }

    Edit ground() {
        const Tile at = tile();
        Ground ground = state.map.ground(at);
        if (dice.chance(30)) ground.terrain = any<TerrainId>();
        if (dice.chance(30)) ground.amount = static_cast<std::uint8_t>(dice.below(9));
        if (dice.chance(30)) ground.pillaged = !ground.pillaged;
        if (dice.chance(30)) ground.project = any_or_none<ImprovementId>();
        return edit::SetGround{at, ground};
    }

    std::vector<Tile> patch() {
        const TileList tiles = state.grid().within(tile(), dice.below(2));
        return {tiles.begin(), tiles.end()};
    }
    edit::RiverPiece reach() { return {tile(), dice.pick(all_sides), any<Flow>()}; }

    Edit river() { return edit::PaintRivers{{reach()}}; }
    Edit land() { return edit::SetLand{{std::get<edit::SetGround>(ground())}, {reach()}}; }
    Edit explore() { return edit::Explore{any<PlayerId>(), patch(), dice.chance(70)}; }
    Edit label() { return edit::PutLabel{{tile(), dice.chance(70) ? "Ægir's Sea" : ""}}; }
    Edit clear() { return edit::Clear{patch(), any<edit::Depth>()}; }
    Edit paste() {
        return edit::Paste{clip_of(state, patch()), tile(), dice.below(6), dice.chance(50)};
    }
    Edit copy() {
        return edit::CopyTiles{patch(),        {}, tile(), dice.below(6), dice.chance(50),
                               dice.chance(50)};
    }
    Edit resize() {
        const auto margin = [&] { return dice.between(state.grid().size() < 20 ? 0 : -1, 1); };
        return edit::Resize{margin(), margin(), margin(), margin(), any_or_none<TerrainId>()};
    }
    Edit wrap() { return edit::SetWrap{dice.chance(50)}; }
    Edit units() {
        return edit::PutUnits{
            {std::get<edit::PutUnit>(unit()).unit, std::get<edit::PutUnit>(unit()).unit}};
    }

    Edit unit() {
        Unit unit = existing(state.units);
        if (!unit.id || dice.chance(30)) unit.type = any<UnitTypeId>();
        if (!unit.id || dice.chance(30)) unit.owner = any<PlayerId>();
        if (!unit.id || dice.chance(50)) unit.at = tile();
        if (dice.chance(30)) unit.hp = dice.between(0, unit_health);
        if (dice.chance(20)) unit.captured_from = any_or_none<PlayerId>();
        if (dice.chance(10)) unit.road_to = tile();
        return edit::PutUnit{unit};
    }

    Edit city() {
        City city = existing(state.cities);
        if (!city.id || dice.chance(40)) city.owner = any<PlayerId>();
        if (!city.id || dice.chance(40)) city.at = tile();
        if (dice.chance(30)) city.capital_of = city.owner;
        if (dice.chance(50)) city.buildings.insert(any<BuildingId>());
        if (dice.chance(30)) city.queue.push_back({.building = any<BuildingId>()});
        if (dice.chance(30)) city.size = dice.between(1, 12);
        if (dice.chance(15)) {
            city.puppet = dice.chance(50);
            city.resists_until = dice.below(5);
            city.discontent = dice.below(max_discontent + 1);
            city.mood = any<Mood>();
        }
        return edit::PutCity{city};
    }

    Edit camp() {
        Camp camp = existing(state.camps, state.new_camp({}));
        camp.at = tile();
        return edit::PutCamp{camp};
    }

    Edit remove() {
        return edit::Remove{existing(state.units).id, existing(state.cities).id,
                            existing(state.camps).id};
    }

    AgentMemory memory() {
        const UnitId unit = existing(state.units).id;
        return {.sightings = {{any<PlayerId>(), any<UnitTypeId>(), tile()}},
                .cities = {{tile(), any_or_none<PlayerId>()}},
                .incidents = {{any<PlayerId>(), any<Deed>()}},
                .chart = {.regions = {{.tiles = 9, .cities = {tile()}}}, .chokepoints = {tile()}},
                .operations = {{.id = OperationId(1),
                                .kind = any<OperationKind>(),
                                .goal = tile(),
                                .against = any_or_none<PlayerId>(),
                                .force = unit ? std::vector{unit} : std::vector<UnitId>(),
                                .rally = tile(),
                                .route = {tile(), tile()},
                                .directive = existing(state.story.directives).id,
                                .objective = existing(state.story.objectives).id}},
                .line = {{unit, tile(), tile(), tile()}}};
    }

    /// None if the rules have no such entries.
    template <AnyId I>
    I any_if_any() {
        return state.roster(I()).size() == 0 ? I() : any<I>();
    }

    CityStateTie tie(PlayerId city_state) {
        CityStateTie made{city_state, Hundredths::whole(dice.between(-20, 90)), any<Favour>(),
                          dice.chance(30)};
        if (dice.chance(60)) {
            made.quest =
                Quest{any<QuestKind>(),  tile(),        any<FeatureId>(), any<ResourceId>(),
                      any<BuildingId>(), dice.below(40)};
        }
        return made;
    }

    void change_standing(Player& player) {
        if (dice.chance(20)) player.kind = any_or_none<PlayerKindId>();
        for (const PlayerId city_state : state.minor_players()) {
            if (!player.abroad.tie_with(city_state) && dice.chance(50))
                player.abroad.city_states.push_back(tie(city_state));
        }
        if (dice.chance(20)) player.abroad.natural_wonders.insert(any<FeatureId>());
        if (const auto dilemma = any_if_any<DilemmaId>(); dilemma && dice.chance(20)) {
            player.court.decrees.push_back({dilemma, dice.below(3), dice.below(20)});
            player.court.faced[dilemma] = 0;
        }
    }

    Edit player() {
        const auto id = dice.chance(40) ? PlayerId() : any<PlayerId>();
        Player player = id ? state.players[id] : Player();
        if (dice.chance(30)) player.team = any_or_none<TeamId>();
        if (dice.chance(50)) player.techs.insert(any<TechId>());
        if (dice.chance(30)) player.civics.insert(any<CivicId>());
        if (dice.chance(30)) player.policies.insert(any<PolicyId>());
        if (dice.chance(30)) player.control = any<Control>();
        if (dice.chance(30)) player.gold = dice.below(500);
        if (dice.chance(30)) player.memory = memory();
        if (id != barbarians) change_standing(player);
        return edit::PutPlayer{id, player};
    }

    Edit remove_player() { return edit::RemovePlayer{any<PlayerId>(), any_or_none<PlayerId>()}; }

    Edit rename_team() {
        return edit::RenameTeam{any<TeamId>(), fmt::format("League {}", dice.below(9))};
    }

    Edit relation() {
        Relation relation = existing(state.relations, {.teams = {any<TeamId>(), any<TeamId>()}});
        relation.war = dice.chance(25);
        if (dice.chance(40)) relation.treaties.insert(any<Treaty>());
        if (dice.chance(30)) relation.embassies.insert(relation.first());
        if (dice.chance(30)) relation.vassal = any_or_none<TeamId>();
        if (dice.chance(10)) relation.puppet = true;
        return edit::PutRelation{relation};
    }

    Edit remove_relation() { return edit::RemoveRelation{existing(state.relations).teams}; }

    Edit deals() {
        return edit::SetDeals{{{.from = any<PlayerId>(),
                                .to = any<PlayerId>(),
                                .gold_per_turn = dice.below(5),
                                .until = state.header.turn + 10}}};
    }

    Edit header() {
        Header header = state.header;
        header.seed = dice.below(1000);
        if (dice.chance(30)) header.active = any_or_none<PlayerId>();
        if (const auto belief = any_if_any<BeliefId>(); belief && dice.chance(60)) {
            header.creeds.push_back(
                {any_or_none<PlayerId>(), dice.chance(50) ? "Ægir's Way" : "", {belief}});
        }
        return edit::SetHeader{header};
    }

    std::vector<StoryCondition> conditions() { return {random_condition(state, dice)}; }
    std::vector<StoryAction> actions() {
        return {random_action(state, dice), random_action(state, dice)};
    }

    Edit move_player() { return edit::MovePlayer{any<PlayerId>(), any_or_none<PlayerId>()}; }
    Edit area() { return edit::PutArea{{existing(state.story.areas).id, "The Alps", patch()}}; }
    Edit picture() {
        const Icon art = must(Icon::from_text(dice.pick(stock_icon_names())));
        return edit::PutPicture{{existing(state.story.pictures).id, "A seal", art}};
    }
    Edit move_event() {
        return edit::MoveEvent{existing(state.story.events).id, existing(state.story.events).id};
    }
    Edit fire_event() { return edit::FireEvent{existing(state.story.events).id}; }
    Edit variables() { return edit::SetVariables{{{"paid", dice.between(-1, 1)}}}; }
    Edit opinion() {
        return edit::PutOpinion{{any<PlayerId>(), any<PlayerId>(), dice.between(-9, 9)}};
    }
    Edit front() {
        const PictureId cover = existing(state.story.pictures).id;
        return edit::SetFront{{"Ægir",
                               cover,
                               {{any<PlayerId>(), "March!", cover, any_or_none<DifficultyId>()}},
                               {"next.hexmarch", {"paid"}, 50}}};
    }

    Edit objective() {
        return edit::PutObjective{{.id = existing(state.story.objectives).id,
                                   .player = any<PlayerId>(),
                                   .deadline = dice.below(9),
                                   .after = existing(state.story.objectives).id,
                                   .when = conditions(),
                                   .fails_when = conditions(),
                                   .then = actions()}};
    }

    Edit event() {
        return edit::PutEvent{{.id = existing(state.story.events).id,
                               .times = dice.between(1, 3),
                               .when = conditions(),
                               .then = actions()}};
    }

    Edit directive() {
        Directive directive{.id = existing(state.story.directives).id,
                            .player = any<PlayerId>(),
                            .type = any<DirectiveType>(),
                            .at = dice.chance(80) ? tile() : Tile(),
                            .radius = dice.below(4)};
        for (const Unit& unit : state.units) {
            if (dice.chance(40)) directive.units.push_back(unit.id);
        }
        return edit::PutDirective{directive};
    }

    Edit remove_from_story() {
        return edit::RemoveFromStory{
            existing(state.story.objectives).id, existing(state.story.events).id,
            existing(state.story.directives).id, existing(state.story.areas).id,
            existing(state.story.pictures).id};
    }

    Edit rules() {
        constexpr std::array settings{"diffusion.max=30",
                                      "buildings.bathhouse.cost=50",
                                      "reliefs.hill.impassable=true",
                                      "terrains.snow.water=true",
                                      "units.scout.sails=true",
                                      "natural_wonders.uluru=null",
                                      "dilemmas.common_pasture=null",
                                      "wonders.petra=null"};
        if (dice.chance(20)) {
            return edit::SetRules{Value::object({{"ruleset", dice.pick(built_in_names)}})};
        }
        return edit::PatchRules{must(parse_setting(dice.pick(settings)))};
    }
};

}  // namespace

Edit random_edit(const GameState& state, Dice& dice) {
    using Kind = Edit (Designer::*)();
    constexpr std::array<std::pair<Kind, int>, std::variant_size_v<Edit>> weights{{
        {&Designer::paint, 9},
        {&Designer::ground, 3},
        {&Designer::river, 6},
        {&Designer::land, 1},
        {&Designer::explore, 2},
        {&Designer::label, 1},
        {&Designer::clear, 1},
        {&Designer::paste, 2},
        {&Designer::copy, 2},
        {&Designer::resize, 1},
        {&Designer::wrap, 1},
        {&Designer::unit, 15},
        {&Designer::units, 1},
        {&Designer::city, 11},
        {&Designer::camp, 4},
        {&Designer::remove, 3},
        {&Designer::player, 10},
        {&Designer::remove_player, 2},
        {&Designer::rename_team, 1},
        {&Designer::relation, 11},
        {&Designer::remove_relation, 1},
        {&Designer::deals, 2},
        {&Designer::header, 2},
        {&Designer::rules, 1},
        {&Designer::objective, 2},
        {&Designer::event, 2},
        {&Designer::directive, 2},
        {&Designer::remove_from_story, 1},
        {&Designer::move_player, 1},
        {&Designer::area, 1},
        {&Designer::picture, 1},
        {&Designer::move_event, 1},
        {&Designer::fire_event, 1},
        {&Designer::variables, 1},
        {&Designer::opinion, 1},
        {&Designer::front, 1},
    }};
    auto kind = weights.begin();
    int total = 0;
    for (const auto& [make, weight] : weights) total += weight;
    for (int roll = dice.below(total); roll >= kind->second; ++kind) roll -= kind->second;
    return (Designer{state, dice}.*kind->first)();
}

GameState random_state(Dice& dice, int edits) {
    const auto layout = static_cast<Layout>(dice.below(4));
    Board board({"ggpp-~", "gfhp-~", "g^dd--", "ttggpx"}, layout, dice.chance(50));
    for (const char* key : {"rome", "tyre", "ur"}) board.player(key);
    for (int i = 0; i < edits; ++i) {
        Result<Edited> edited = apply_edit(board.state, random_edit(board.state, dice));
        if (edited) board.state = std::move(edited->state);
    }
    return board.state;
}

}  // namespace hexmarch::test
