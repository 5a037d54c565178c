#include "core/ai/aims.h"

#include "core/model/land.h"
#include "core/model/story_walk.h"

namespace hexmarch {
namespace {

void need_tech(const PlayerView& view, TechId tech, Aims& aims) {
    if (view.knows(tech) || aims.techs.contains(tech)) return;
    aims.techs.insert(tech);
    for (const TechId earlier : view.rules()[tech].needs) need_tech(view, earlier, aims);
}

/// A place that the scenario sends it to, and that it knows no way to, may lie across water.
void need_boats(const PlayerView& view, Aims& aims) {
    const auto is_cut_off = [](const Operation& operation) {
        return (operation.directive || operation.objective) && operation.setback == Setback::no_way;
    };
    if (std::ranges::none_of(view.memory().operations, is_cut_off) || view.can_embark()) return;
    for (const TechId tech : view.rules().techs.ids()) {
        if (std::ranges::count(view.rules()[tech].effects, Stat::embark, &Effect::stat) > 0)
            return need_tech(view, tech, aims);
    }
}

/// Reads the conditions of one objective.
class AimReader {
public:
    AimReader(const PlayerView& view, const Objective& objective, Aims& aims)
        : view_(view), objective_(objective), aims_(aims) {}

    void pursue(const StoryCondition& condition) {
        std::visit(
            [&]<class T>(const T& wanted) {
                if constexpr (std::same_as<T, condition::Any> || std::same_as<T, condition::All>) {
                    if (std::same_as<T, condition::Any> && view_.holds(condition)) return;
                    for (const StoryCondition& each : wanted.of) pursue(each);
                } else if constexpr (std::same_as<T, condition::Not>) {
                    for (const StoryCondition& each : wanted.of) prevent(each);
                } else if constexpr (requires { pursue(wanted, std::vector<Tile>()); }) {
                    if constexpr (requires { wanted.player; } &&
                                  !std::same_as<T, condition::PlayerOut>) {
                        if (wanted.player && !view_.is_ally(wanted.player)) return;
                    }
                    // A unit that has come to an area must stay until the other conditions hold.
                    if (std::same_as<T, condition::AreaEntered> || !view_.holds(condition))
                        pursue(wanted, view_.places_of(condition));
                }
            },
            condition);
    }

    void prevent(const StoryCondition& condition) {
        const bool by_others = std::visit(
            [&]<class T>(const T& feared) {
                if constexpr (std::same_as<T, condition::Any> || std::same_as<T, condition::All>) {
                    for (const StoryCondition& each : feared.of) prevent(each);
                } else if constexpr (std::same_as<T, condition::AreaEntered> ||
                                     std::same_as<T, condition::PassedThrough>) {
                    return feared.player && !view_.is_ally(feared.player);
                }
                return false;
            },
            condition);
        const bool of_a_city = std::holds_alternative<condition::CityTaken>(condition) ||
                               std::holds_alternative<condition::CitySacked>(condition) ||
                               std::holds_alternative<condition::CityDamaged>(condition);
        if (!by_others && !of_a_city) return;
        const std::vector<Tile> places = view_.places_of(condition);
        if (places.empty()) return;
        const Tile middle = places[places.size() / 2];
        const PlayerId owner = view_.known().city_owner(middle);
        if (by_others || (owner && view_.is_ally(owner))) add(OperationKind::defend, middle);
    }

private:
    using Places = const std::vector<Tile>&;

    void add(OperationKind kind, Tile at, UnitTypeId type = {}, UnitId unit = {}) {
        aims_.errands.push_back({objective_.id, kind, at, type, unit});
    }

    void need(TechId tech) { need_tech(view_, tech, aims_); }

    void need(UnitTypeId type) {
        aims_.units.insert(type);
        need(view_.rules()[type].tech);
    }

    void need(BuildingId building) {
        if (!building || aims_.buildings.contains(building)) return;
        aims_.buildings.insert(building);
        need(view_.rules()[building].tech);
        need(view_.rules()[building].needs);
    }

    void pursue(const condition::CityTaken&, Places places) {
        for (const Tile city : places) {
            const PlayerId owner = view_.known().city_owner(city);
            if (!owner || !view_.is_ally(owner)) add(OperationKind::take_city, city);
        }
    }

    void pursue(const condition::CampTaken&, Places places) {
        for (const Tile camp : places) add(OperationKind::clear_camp, camp);
    }

    void pursue(const condition::CampsCleared&, Places area) {
        const std::size_t before = aims_.errands.size();
        for (const Tile camp : view_.known_camps()) {
            if (area.empty() || std::ranges::count(area, camp) > 0)
                add(OperationKind::clear_camp, camp);
        }
        if (aims_.errands.size() > before) return;
        aims_.exploring = true;
        const auto dark = std::ranges::find_if(
            area, [&](Tile tile) { return !view_.known().has_explored(tile); });
        if (dark != area.end()) add(OperationKind::go, *dark);
    }

    void pursue(const condition::AreaEntered& wanted, Places area) {
        if (wanted.unit_type &&
            std::ranges::count(view_.units(), wanted.unit_type, &Unit::type) == 0)
            return need(wanted.unit_type);
        const auto is_open = [&](Tile tile) {
            const Knowledge& known = view_.known();
            return !known.has_explored(tile) ||
                   (!is_impassable(view_.rules(), known.ground(tile)) &&
                    (!known.city_owner(tile) || known.city_owner(tile) == view_.player()));
        };
        if (const auto open = std::ranges::find_if(area, is_open); open != area.end())
            add(OperationKind::go, *open, wanted.unit_type, wanted.unit);
    }

    void pursue(const condition::PassedThrough& wanted, Places area) {
        pursue(condition::AreaEntered{.unit_type = wanted.unit_type, .unit = wanted.unit}, area);
    }

    void pursue(const condition::CityDamaged&, Places places) {
        pursue(condition::CityTaken(), places);
    }

    void pursue(const condition::Kills& wanted, Places) {
        if (wanted.victim && wanted.victim != barbarians)
            pursue(condition::PlayerOut{wanted.victim}, {});
    }

    void pursue(const condition::HoldsLand&, Places area) {
        aims_.cities = true;
        for (const Tile tile : area) {
            if (view_.known().city_owner(tile)) pursue(condition::CityTaken(), {tile});
        }
    }

    void pursue(const condition::TechKnown& wanted, Places) { need(wanted.tech); }

    void pursue(const condition::HasCities& wanted, Places) {
        aims_.cities |= std::ssize(view_.holdings().cities) < wanted.count;
        aims_.growth |= wanted.size > 1;
        need(wanted.building);
    }

    void pursue(const condition::HasUnits& wanted, Places) {
        if (wanted.unit_type) return need(wanted.unit_type);
        aims_.any_units = true;
    }

    void pursue(const condition::HasImprovements& wanted, Places) {
        aims_.any_improvements |= !wanted.improvement;
        if (!wanted.improvement) return;
        aims_.improvements.insert(wanted.improvement);
        need(view_.rules()[wanted.improvement].tech);
    }

    void pursue(const condition::PlayerOut& wanted, Places) {
        if (!wanted.player || view_.is_ally(wanted.player)) return;
        aims_.quarry.insert(wanted.player);
        aims_.exploring |=
            std::ranges::count(view_.known_cities(), wanted.player, &KnownCity::owner) == 0;
    }

    const PlayerView& view_;
    const Objective& objective_;
    Aims& aims_;
};

}  // namespace

Aims aims_of(const PlayerView& view) {
    Aims aims;
    for (const Objective& objective : view.objectives()) {
        AimReader reader(view, objective, aims);
        for (const StoryCondition& condition : objective.when) reader.pursue(condition);
        for (const StoryCondition& condition : objective.fails_when) reader.prevent(condition);
    }
    need_boats(view, aims);
    return aims;
}

bool is_sent_against(const PlayerView& view, PlayerId rival) {
    const auto may_be_theirs = [&](Tile tile) {
        if (!view.known().has_explored(tile)) return true;
        const PlayerId owner = view.known().ground(tile).owner;
        return owner && view.team_of(owner) == view.team_of(rival);
    };
    const Aims aims = aims_of(view);
    return aims.quarry.contains(rival) ||
           std::ranges::any_of(aims.errands,
                               [&](const Errand& errand) {
                                   return errand.kind == OperationKind::take_city &&
                                          may_be_theirs(errand.at);
                               }) ||
           std::ranges::any_of(view.directives(), [&](const Directive& directive) {
               const bool hostile =
                   directive.type == DirectiveType::attack || directive.type == DirectiveType::raid;
               const auto& known = view.memory().operations;
               const auto operation = std::ranges::find(known, directive.id, &Operation::directive);
               return hostile && directive.at && may_be_theirs(directive.at) &&
                      (operation == known.end() || operation->is_running());
           });
}

bool is_precious(const PlayerView& view, UnitId unit) {
    bool precious = false;
    for (const Objective& objective : view.objectives()) {
        for_each_part(objective.fails_when, [&](const condition::UnitLost& loss) {
            precious |=
                loss.unit ? loss.unit == unit : !loss.name.empty() && loss.name == view[unit].name;
        });
    }
    return precious;
}

}  // namespace hexmarch
