// What an unfinished condition or action still lacks.

#include "core/sim/story/story_conditions.h"

namespace hexmarch {
namespace {

using Lack = std::string_view;

/// True even for a piece that is gone, but false for an id that was never given out.
template <class T>
bool has_existed(const Entities<T>& pieces, typename Entities<T>::id_type id) {
    return id && id < pieces.next_id();
}

Lack unless(bool given, Lack what) {
    return given ? "" : what;
}

Lack first_of(std::initializer_list<Lack> lacks) {
    const auto* found = std::ranges::find_if(lacks, [](Lack lack) { return !lack.empty(); });
    return found == lacks.end() ? "" : *found;
}

struct GapFinder {
    const GameState& state;

    Lack civilization(PlayerId player) const {
        return unless(player && player != barbarians, "a civilization");
    }
    Lack rivals(PlayerId one, PlayerId other) const {
        return unless(civilization(one).empty() && civilization(other).empty() &&
                          state.team_of(one) != state.team_of(other),
                      "civilizations of two different teams");
    }
    Lack city(CityId id) const { return unless(has_existed(state.cities, id), "a city"); }
    Lack camp(CampId id) const { return unless(has_existed(state.camps, id), "a camp"); }
    Lack unit(UnitId id) const { return unless(has_existed(state.units, id), "a unit"); }
    Lack objective(ObjectiveId id) const {
        return unless(state.story.objectives.find(id) != nullptr, "an objective");
    }
    /// An empty named area would otherwise stand for the whole map.
    Lack named_area(AreaId id) const {
        const NamedArea* named = state.story.areas.find(id);
        return unless(!id || (named && !named->tiles.empty()), "an area");
    }
    Lack area(const std::vector<Tile>& tiles, AreaId named) const {
        return named ? named_area(named) : unless(!tiles.empty(), "an area");
    }
    template <class OnUnits>
    Lack some_units(const OnUnits& a) const {
        const bool named =
            a.player || a.unit || !a.name.empty() || a.unit_type || !a.area.empty() || a.named_area;
        return first_of({unless(named, "some units"), named_area(a.named_area)});
    }
    Lack conditions(const std::vector<StoryCondition>& inner) const {
        for (const StoryCondition& each : inner) {
            if (const Lack lack = lack_of(state, each); !lack.empty()) return lack;
        }
        return unless(!inner.empty(), "a condition");
    }

    Lack operator()(const condition::AreaEntered& c) const { return area(c.area, c.named_area); }
    Lack operator()(const condition::CityTaken& c) const { return city(c.city); }
    Lack operator()(const condition::CampTaken& c) const { return camp(c.camp); }
    Lack operator()(const condition::CampsCleared& c) const { return named_area(c.named_area); }
    Lack operator()(const condition::TechKnown& c) const { return unless(bool(c.tech), "a tech"); }
    Lack operator()(const condition::UnitLost& c) const {
        return c.unit || c.name.empty() ? unit(c.unit) : "";
    }
    Lack operator()(const condition::ObjectiveIs& c) const { return objective(c.objective); }
    Lack operator()(const condition::CitySacked& c) const {
        return c.city || !c.player ? city(c.city) : "";
    }
    Lack operator()(const condition::CityDamaged& c) const { return city(c.city); }
    Lack operator()(const condition::HoldsLand& c) const { return named_area(c.named_area); }
    Lack operator()(const condition::PassedThrough& c) const { return area({}, c.named_area); }
    Lack operator()(const condition::Variable& c) const {
        return unless(!c.name.empty(), "a name");
    }
    Lack operator()(const condition::AfterEvent& c) const {
        return unless(state.story.events.find(c.event) != nullptr, "an event");
    }
    Lack operator()(const condition::Any& c) const { return conditions(c.of); }
    Lack operator()(const condition::All& c) const { return conditions(c.of); }
    Lack operator()(const condition::Not& c) const { return conditions(c.of); }

    Lack operator()(const action::Message& a) const {
        return unless(!a.text.empty() || !a.title.empty(), "a text");
    }
    Lack operator()(const action::Spawn& a) const {
        const bool aimed =
            a.toward || a.directive.value_or(DirectiveType::hold) == DirectiveType::hold;
        return first_of({unless(bool(a.player), "an owner"),
                         unless(bool(a.unit_type), "a unit type"), unless(bool(a.at), "a tile"),
                         unless(aimed, "a tile to march to")});
    }
    Lack operator()(const action::Give& a) const { return civilization(a.player); }
    Lack operator()(const action::SetTreaties& a) const { return rivals(a.player, a.other); }
    Lack operator()(const action::Reveal& a) const { return area(a.area, a.named_area); }
    Lack operator()(const action::Win& a) const { return civilization(a.player); }
    Lack operator()(const action::Lose& a) const { return civilization(a.player); }
    Lack operator()(const action::SetVariable& a) const {
        return unless(!a.name.empty(), "a name");
    }
    Lack operator()(const action::AddToVariable& a) const {
        return unless(!a.name.empty(), "a name");
    }
    Lack operator()(const action::Transfer& a) const {
        if (a.city) return first_of({city(a.city), civilization(a.player)});
        return first_of({unless(a.unit || !a.name.empty(), "a city or a unit"),
                         unless(bool(a.player), "a new owner")});
    }
    Lack operator()(const action::RemoveUnits& a) const { return some_units(a); }
    Lack operator()(const action::WoundUnits& a) const { return some_units(a); }
    Lack operator()(const action::MakeVassal& a) const { return rivals(a.player, a.master); }
    Lack operator()(const action::ChangeTiles& a) const {
        const bool changes = a != action::ChangeTiles{a.area, a.named_area};
        return first_of({area(a.area, a.named_area), unless(changes, "a change")});
    }
    Lack operator()(const action::PlaceCamp& a) const { return unless(bool(a.at), "a tile"); }
    Lack operator()(const action::StirCamp& a) const { return camp(a.camp); }
    Lack operator()(const action::AddObjective& a) const { return objective(a.objective); }
    Lack operator()(const action::EndObjective& a) const { return objective(a.objective); }
    Lack operator()(const action::SetDirective& a) const {
        return first_of({unless(bool(a.player), "a player"), named_area(a.named_area),
                         unless(a.at || a.directive == DirectiveType::hold, "a tile")});
    }
    Lack operator()(const action::Choice& a) const {
        return first_of({civilization(a.player), unless(!a.options.empty(), "an option")});
    }

    /// The other conditions need nothing.
    Lack operator()(const auto&) const { return {}; }
};

}  // namespace

std::string_view lack_of(const GameState& state, const StoryCondition& condition) {
    return std::visit(GapFinder{state}, condition);
}

std::string_view lack_of(const GameState& state, const StoryAction& action) {
    return std::visit(GapFinder{state}, action);
}

}  // namespace hexmarch
