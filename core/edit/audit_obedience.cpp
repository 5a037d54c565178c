// Finds directives that are well formed, but that the land or the rules keep units from obeying.

#include "core/edit/audit.h"
#include "core/edit/threats.h"
#include "core/model/naming.h"
#include "core/model/story_walk.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

/// A unit that has or will have a directive.
struct Recruit {
    std::string name;
    const UnitType* type = nullptr;  ///< Null if it may be of any type.
    edit::Roaming roaming;
};

class Obedience {
public:
    Obedience(const GameState& state, const edit::Forces& forces)
        : state_(state), forces_(forces) {}

    edit::Bar bar_to(const Directive& directive) const {
        if (directive.camp) return bar_to_raiders(directive);
        if (directive.units.empty()) {
            const edit::Force& force = forces_[directive.player];
            const std::string name = name_of(state_, directive.player);
            if (!force.armed) return fmt::format("no soldier serves {}, or ever will", name);
            return bar_to(directive, {{name, nullptr, force.roaming}});
        }
        std::vector<Recruit> recruits;
        for (const UnitId id : directive.units) {
            const Unit* unit = state_.units.find(id);
            if (!unit || unit->owner != directive.player) continue;
            recruits.push_back({name_of(state_, *unit), &(*state_.rules)[unit->type],
                                forces_.roaming_of(unit->owner, unit->type, unit->at)});
        }
        return bar_to(directive, recruits);
    }

    /// Only the way is judged, since treaties and owners may differ by the time that they come.
    edit::Bar bar_to(const action::Spawn& spawn) const {
        if (!spawn.player || !spawn.unit_type || !spawn.at || !spawn.toward) return {};
        const UnitType& type = (*state_.rules)[spawn.unit_type];
        return bar_to_the_way(
            {.type = spawn.directive.value_or(DirectiveType::attack), .at = spawn.toward},
            {type.name, &type, forces_.roaming_of(spawn)});
    }

private:
    edit::Bar bar_to_raiders(const Directive& directive) const {
        const Camp* camp = state_.camps.find(directive.camp);
        if (!camp) return {};
        bool raises = edit::camps_raise_units(state_.rules->barbarians);
        for_each_part(state_.story, [&](const action::StirCamp&) { raises = true; });
        if (!raises) return "under these rules a camp raises no units, and no event stirs one up";
        return bar_to(directive, {{"its raiders", nullptr, forces_.roaming_of(*camp)}});
    }

    edit::Bar bar_to(const Directive& directive, const std::vector<Recruit>& recruits) const {
        if (directive.type == DirectiveType::hold || !directive.at || recruits.empty()) return {};
        for (const Recruit& recruit : recruits) {
            if (edit::Bar bar = bar_to_the_way(directive, recruit)) return bar;
        }
        if (directive.type == DirectiveType::go) return bar_at_the_border(directive);
        const auto is_civilian = [](const Recruit& each) {
            return each.type && each.type->civilian();
        };
        if (std::ranges::all_of(recruits, is_civilian)) return "none of its units can fight";
        return directive.type == DirectiveType::defend ? edit::Bar()
                                                       : bar_to_the_blow(directive, recruits);
    }

    edit::Bar bar_to_the_way(const Directive& directive, const Recruit& recruit) const {
        if (directive.type == DirectiveType::hold) return {};
        // A unit that comes up beside the tile has done as it was told.
        int near = 1;
        if (directive.type == DirectiveType::attack) {
            if (recruit.type) near = std::max(near, recruit.type->range);
        } else if (directive.type != DirectiveType::go) {
            near = std::max(near, directive.radius);
        }
        if (forces_.reaches(recruit.roaming, directive.at, near)) return {};
        return fmt::format("{} cannot reach {}", recruit.name, place_words(state_, directive.at));
    }

    edit::Bar bar_at_the_border(const Directive& directive) const {
        const PlayerId host = state_.map.owner[directive.at];
        if (!host || forces_.story_sets_treaties() || !state_.kind_of(directive.player).realm ||
            state_.team_of(host) == state_.team_of(directive.player)) {
            return {};
        }
        const Relation* ties =
            state_.relation(state_.team_of(host), state_.team_of(directive.player));
        if (ties && (ties->war || ties->vassal || ties->has(Treaty::open_borders) ||
                     ties->has(Treaty::right_of_passage))) {
            return {};
        }
        return fmt::format("the tile lies behind the closed border of {}", name_of(state_, host));
    }

    edit::Bar bar_to_the_blow(const Directive& directive,
                              const std::vector<Recruit>& recruits) const {
        const auto city = std::ranges::find(state_.cities, directive.at, &City::at);
        const bool siege = city != state_.cities.end() && directive.type == DirectiveType::attack;
        const PlayerId victim = siege ? city->owner : state_.map.owner[directive.at];
        if (!victim || (!siege && directive.type == DirectiveType::attack)) return {};
        if (state_.team_of(victim) == state_.team_of(directive.player)) {
            // A directive that has been carried out leaves its units at their own new city.
            const bool won = city != state_.cities.end() && city->taken_from;
            return won || state_.header.turn > 0 ? edit::Bar()
                                                 : fmt::format("{} belongs to its own side",
                                                               place_words(state_, directive.at));
        }
        if (!forces_.may_fight(directive.player, victim)) {
            return fmt::format("{} and {} are at permanent peace",
                               name_of(state_, directive.player), name_of(state_, victim));
        }
        const auto storms = [](const Recruit& each) {
            return !each.type || edit::can_storm(*each.type);
        };
        if (!siege || !state_.kind_of(directive.player).takes_cities ||
            std::ranges::any_of(recruits, storms)) {
            return {};
        }
        return "only a melee unit can take a city, and it has none";
    }

    const GameState& state_;
    const edit::Forces& forces_;
};

}  // namespace

void warn_of_obedience(Audit& audit, const edit::Forces& forces) {
    const GameState& state = audit.state;
    const Obedience obedience(state, forces);
    for_each_placed("directives", state.story.directives,
                    [&](const Directive& directive, const Place& place) {
                        if (const edit::Bar bar = obedience.bar_to(directive)) {
                            audit.add(place, "the directive “{}” cannot be obeyed: {}",
                                      title_of(state, directive), *bar);
                        }
                    });
    for_each_placed("events", state.story.events, [&](const StoryEvent& event, Place place) {
        if (event.off || event.happened >= event.times) return;
        for_each_part(event.then, [&](const action::Spawn& spawn) {
            const edit::Bar bar = obedience.bar_to(spawn);
            if (!bar) return;
            place.at = spawn.at;
            audit.add(place, "the event “{}” gives an order that cannot be obeyed: {}",
                      title_of(state, event), *bar);
        });
    });
}

}  // namespace hexmarch
