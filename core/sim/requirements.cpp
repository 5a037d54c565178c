#include "core/sim/requirements.h"

#include "core/model/land.h"
#include "core/rules/victories.h"
#include "core/sim/economy/resources.h"
#include "core/sim/knowledge.h"
#include "core/sim/map/connections.h"
#include "core/sim/map/units.h"
#include "core/sim/society/census.h"
#include "core/sim/society/court.h"
#include "core/sim/society/happiness.h"

namespace hexmarch {
namespace {

class Gauge {
public:
    Gauge(const Game& game, const Situation& in)
        : game_(game),
          rules_(game.rules()),
          in_(in),
          player_(game[in.player]),
          held_(game.holdings(in.player)) {}

    int operator()(const requirement::Is& r) const { return count(holds(game_, r.is, in_)); }
    int operator()(const requirement::Knows& r) const { return count(knows(player_, r.tech)); }
    int operator()(const requirement::InEra& r) const {
        return count(r.era == EraId(0) || player_.techs.intersects(rules_[r.era].techs_from_here));
    }
    int operator()(const requirement::Plays& r) const {
        return count(r.civilizations.contains(player_.civilization));
    }
    int operator()(const requirement::Policies& r) const {
        return r.policies.empty() ? player_.policies.size()
                                  : (player_.policies & r.policies).size();
    }
    int operator()(const requirement::Cities&) const {
        return static_cast<int>(held_.cities.size());
    }
    int operator()(const requirement::Buildings& r) const {
        int total = 0;
        for (const BuildingId id : r.buildings) total += cities_with(game_, in_.player, id);
        return total;
    }
    int operator()(const requirement::EveryCityHas& r) const {
        return count(std::ranges::all_of(
            held_.cities, [&](CityId id) { return among(game_[id], r.buildings) > 0; }));
    }
    int operator()(const requirement::Spare& r) const {
        return spare_resource(game_, in_.player, r.resource);
    }
    int operator()(const requirement::Happiness&) const { return happiness(game_, in_.player); }
    int operator()(const requirement::Turn&) const { return game_.turn(); }
    int operator()(const requirement::VictoryIsOn& r) const {
        return count(is_enabled(rules_.victory, r.victory));
    }

    int operator()(const requirement::Treasury&) const { return player_.gold; }
    int operator()(const requirement::Approval& r) const {
        return approval(game_, in_.player, r.group);
    }
    int operator()(const requirement::RulerIs& r) const {
        return count(player_.ruler.traits.intersects(r.traits));
    }
    int operator()(const requirement::RulerAge&) const { return player_.ruler.age; }
    int operator()(const requirement::Followers&) const {
        const Creed* creed = creed_of(game_.state().header, in_.player);
        return creed ? creed->cities : 0;
    }
    int operator()(const requirement::FriendlyCityStates&) const {
        return static_cast<int>(std::ranges::count_if(
            player_.abroad.city_states,
            [](const CityStateTie& tie) { return tie.favour != Favour::neutral; }));
    }

    int operator()(const requirement::Discontent&) const {
        return in_.city ? in_.city->discontent : 0;
    }
    int operator()(const requirement::Foreigners&) const {
        return percent_of_people(&Outsiders::foreign);
    }
    int operator()(const requirement::Dissenters&) const {
        return percent_of_people(&Outsiders::dissenting);
    }
    int operator()(const requirement::CityHas& r) const {
        return in_.city ? among(*in_.city, r.buildings) : 0;
    }
    int operator()(const requirement::Citizens&) const { return in_.city ? in_.city->size : 0; }
    int operator()(const requirement::Specialists& r) const {
        int total = 0;
        if (!in_.specialists) return total;
        for (const auto& [kind, number] : *in_.specialists) {
            if (r.specialists.empty() || r.specialists.contains(kind)) total += number;
        }
        return total;
    }
    int operator()(const requirement::OlderCities&) const {
        return in_.city ? static_cast<int>(std::ranges::find(held_.cities, in_.city->id) -
                                           held_.cities.begin())
                        : 0;
    }
    int operator()(const requirement::ItemIs& r) const {
        const BuildingId item = in_.item.building;
        return count(item &&
                     (r.buildings.contains(item) || r.buildings.contains(rules_[item].replaces)));
    }

    int operator()(const requirement::InGroup& r) const {
        return count(in_.item.unit && rules_[in_.item.unit].groups.intersects(r.groups));
    }
    int operator()(const requirement::Promoted& r) const {
        if (in_.unit) return count(has_promotion(game_, *in_.unit, r.promotion));
        return count(in_.item.unit && rules_[in_.item.unit].promotions.contains(r.promotion));
    }
    int operator()(const requirement::Health&) const { return in_.unit ? in_.unit->hp : 0; }
    int operator()(const requirement::FriendsNear& r) const {
        int total = 0;
        for (const Tile tile : around(in_.unit ? in_.unit->at : place(), r.radius)) {
            for (const UnitId id : {game_.at(tile).military, game_.at(tile).civilian}) {
                if (!id || game_[id].owner != in_.player || (in_.unit && in_.unit->id == id))
                    continue;
                total +=
                    count(r.groups.empty() || game_.type_of(game_[id]).groups.intersects(r.groups));
            }
        }
        return total;
    }
    int operator()(const requirement::OtherInGroup& r) const {
        return count(in_.other && game_.type_of(*in_.other).groups.intersects(r.groups));
    }
    int operator()(const requirement::OtherPromoted& r) const {
        return count(in_.other && has_promotion(game_, *in_.other, r.promotion));
    }

    int operator()(const requirement::OnTile& r) const {
        return count(place() && fits(r.tile, place()));
    }
    int operator()(const requirement::TilesNear& r) const {
        return static_cast<int>(std::ranges::count_if(around(place(), r.radius), [&](Tile tile) {
            return (r.with_own || tile != place()) && fits(r.tile, tile);
        }));
    }

private:
    static int count(bool holds) { return holds ? 1 : 0; }

    int percent_of_people(std::int64_t Outsiders::*who) const {
        if (!in_.city) return 0;
        return static_cast<int>(100 * (outsiders_of(game_, *in_.city).*who) /
                                (std::int64_t{in_.city->size} * heads_per_citizen));
    }
    int among(const City& city, const Set<BuildingId>& buildings) const {
        return static_cast<int>(std::ranges::count_if(buildings, [&](BuildingId id) {
            // A list that names both a building and its replacement counts the pair once.
            return !buildings.contains(rules_[id].replaces) && has_like(rules_, city.buildings, id);
        }));
    }
    Tile place() const {
        return in_.tile ? in_.tile : in_.unit ? in_.unit->at : in_.city ? in_.city->at : Tile();
    }
    TileList around(Tile centre, int radius) const {
        return centre ? game_.grid().within(centre, radius) : TileList();
    }
    /// By what the player knows, so that no rule tells it more.
    bool fits(const TileFilter& filter, Tile tile) const {
        const Knowledge known(game_, in_.player);
        if (!known.has_explored(tile)) return false;
        Ground ground = known.ground(tile);
        if (ground.resource && !knows(player_, rules_[ground.resource].revealed_by))
            ground.resource = {};
        return matches(game_.state(), filter, tile, ground, in_.player);
    }

    const Game& game_;
    const Ruleset& rules_;
    const Situation& in_;
    const Player& player_;
    const Holdings& held_;
};

/// Whether no land that the player knows joins the tile to its capital.
bool is_overseas(const Game& game, PlayerId player, Tile tile) {
    const CityId capital = game.holdings(player).capital;
    if (!capital || !tile) return false;
    const Knowledge known(game, player);
    std::vector<bool> reached(game.grid().size());
    std::vector<Tile> shore{tile};
    for (std::size_t next = 0; next < shore.size(); ++next) {
        if (shore[next] == game[capital].at) return false;
        for (const Tile near : game.grid().neighbours(shore[next])) {
            if (!near || reached[near.index()] || !known.has_explored(near)) continue;
            reached[near.index()] = true;
            if (is_land(game.rules(), known.ground(near))) shore.push_back(near);
        }
    }
    return true;
}

}  // namespace

bool holds(const Game& game, Circumstance circumstance, const Situation& in) {
    const City* city = in.city;
    const Building* building = in.item.building ? &game.rules()[in.item.building] : nullptr;
    const CityId capital = game.holdings(in.player).capital;
    switch (circumstance) {
        case Circumstance::water: return is_water(game.state(), in.tile);
        case Circumstance::fresh_water: return in.tile && has_fresh_water(game.state(), in.tile);
        case Circumstance::river: return in.tile && game.map().beside_river(in.tile);
        case Circumstance::featureless: return in.tile && !game.map().feature[in.tile];
        case Circumstance::garrisoned: return city && game.at(city->at).military;
        case Circumstance::connected: return city && is_connected(game, *city);
        case Circumstance::holy: return city && city->holy;
        case Circumstance::capital: return city && city->id == capital;
        case Circumstance::coastal: return city && is_coastal(game.state(), city->at);
        case Circumstance::conquered: return city && city->taken_from;
        case Circumstance::hungry: return city && city->hungry;
        case Circumstance::overseas:
            return is_overseas(game, in.player, city ? city->at : in.unit ? in.unit->at : in.tile);
        case Circumstance::state_religion: {
            const std::string& religion = game[in.player].religion;
            return !religion.empty() && (!city || city->religion == religion);
        }
        case Circumstance::golden_age: return game[in.player].golden_age_turns > 0;
        case Circumstance::at_war:
            return game.caches().enemies[game.team_of(in.player).index()].intersects(
                game.living_teams());
        case Circumstance::embarked: return in.unit && is_embarked(game, *in.unit);
        case Circumstance::in_city: return in.unit && game.at(in.unit->at).city;
        case Circumstance::for_building: return building && !building->wonder && !building->wins;
        case Circumstance::for_wonder: return building && building->wonder;
        case Circumstance::for_unit: return static_cast<bool>(in.item.unit);
        case Circumstance::built_in_capital:
            return building && capital && game[capital].buildings.contains(in.item.building);
        default: return in.facts.contains(circumstance);
    }
}

int measure(const Game& game, const Requirement& wanted, const Situation& in) {
    return std::visit(Gauge(game, in), wanted);
}

bool holds(const Game& game, std::span<const Requirement> all, std::span<const Requirement> none,
           const Situation& in) {
    const auto is_met = [&](const Requirement& wanted) {
        return measure(game, wanted, in) >= threshold_of(wanted);
    };
    return std::ranges::all_of(all, is_met) && std::ranges::none_of(none, is_met);
}

int cities_with(const Game& game, PlayerId player, BuildingId building) {
    const Ruleset& rules = game.rules();
    if (game.caches().buildings[building.index()] == 0 && rules[building].variants.empty())
        return 0;
    return static_cast<int>(std::ranges::count_if(game.holdings(player).cities, [&](CityId id) {
        return has_like(rules, game[id].buildings, building);
    }));
}

}  // namespace hexmarch
