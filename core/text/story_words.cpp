#include "core/text/story_words.h"

#include "core/base/text.h"
#include "core/text/words.h"

namespace hexmarch {
namespace {

std::string joined_by(std::string_view separator, const std::vector<std::string>& parts) {
    return fmt::format("{}", fmt::join(parts, separator));
}

struct Narrator {
    const GameState& state;
    Audience audience;

    template <class Part>
    std::string clauses(const std::vector<Part>& parts, std::string_view separator) const {
        std::vector<std::string> each;
        each.reserve(parts.size());
        for (const Part& part : parts) each.push_back(std::visit(*this, part));
        return joined_by(separator, each);
    }
    std::string title(const Objective& objective) const {
        if (!objective.text.empty()) return objective.text;
        if (!objective.when.empty()) return capitalized(clauses(objective.when, " and "));
        if (objective.fails_when.empty()) return "Unnamed objective";
        return "Fails if " + clauses(objective.fails_when, " or ");
    }

    template <AnyId I>
    std::string name(I id, std::string_view otherwise = "…") const {
        return id ? name_of(state, id) : std::string(otherwise);
    }
    std::string who(PlayerId player) const { return name(player, "any civilization"); }
    std::string place(Tile tile) const { return tile ? state.grid().label(tile) : "…"; }
    std::string region(const std::vector<Tile>& area) const {
        if (area.size() < 2) return place(area.empty() ? Tile() : area.front());
        return fmt::format("{} tiles around {}", area.size(), place(area[area.size() / 2]));
    }
    template <class T>
    std::string piece(const Entities<T>& pieces, typename Entities<T>::id_type id,
                      std::string_view noun) const {
        const T* found = pieces.find(id);
        return found ? spoken(state, audience, *found) : id ? fmt::format("the {}", noun) : "…";
    }
    template <AnyId I>
    std::string several(int count, I type, std::string_view noun) const {
        return type ? fmt::format("{} × {}", count, name(type)) : counted(count, noun);
    }

    std::string operator()(const condition::Turn& c) const {
        return fmt::format("turn {} has come", c.turn);
    }
    std::string operator()(const condition::AreaEntered& c) const {
        return fmt::format("{} of {} reaches {}", name(c.unit_type, "a unit"), who(c.player),
                           region(c.area));
    }
    std::string operator()(const condition::CityTaken& c) const {
        const std::string city = piece(state.cities, c.city, "city");
        return c.player ? name(c.player) + " holds " + city : city + " is conquered";
    }
    std::string operator()(const condition::CampTaken& c) const {
        const Camp* camp = state.camps.find(c.camp);
        if (!camp && c.camp) return "the camp is cleared";
        return fmt::format("the camp at {} is cleared", place(camp ? camp->at : Tile()));
    }
    std::string operator()(const condition::CampsCleared& c) const {
        return "every camp " + (c.within.empty() ? "" : "on " + region(c.within) + ' ') +
               "is cleared";
    }
    std::string operator()(const condition::TechKnown& c) const {
        return who(c.player) + " knows " + name(c.tech);
    }
    std::string operator()(const condition::UnitLost& c) const {
        return piece(state.units, c.unit, "unit") + " is lost";
    }
    std::string operator()(const condition::HasCities& c) const {
        return fmt::format("{} has {}{}{}", who(c.player), counted(c.count, "city", "cities"),
                           c.size > 1 ? fmt::format(" of size {}", c.size) : "",
                           c.building ? " with " + name(c.building) : "");
    }
    std::string operator()(const condition::HasUnits& c) const {
        return who(c.player) + " has " + several(c.count, c.unit_type, "unit");
    }
    std::string operator()(const condition::HasImprovements& c) const {
        return who(c.player) + " has " + several(c.count, c.improvement, "improvement");
    }
    std::string operator()(const condition::PlayerOut& c) const {
        return who(c.player) + " is out of the game";
    }
    /// Never describe the other objective's conditions: they might refer back to this one.
    std::string operator()(const condition::ObjectiveIs& c) const {
        const Objective* other = state.story.objectives.find(c.objective);
        const bool titled = other && !other->text.empty() &&
                            (!audience.person || (other->player == audience.person &&
                                                  is_revealed(state.story, *other)));
        return fmt::format("{} is {}", titled ? "“" + other->text + "”" : "another objective",
                           key_of(c.status));
    }

    std::string operator()(const action::Message& a) const {
        return fmt::format("tell {} “{}”", name(a.player, "everybody"), a.text);
    }
    std::string operator()(const action::Spawn& a) const {
        return fmt::format("raise {} × {} for {} near {}", a.count, name(a.unit_type),
                           name(a.player), place(a.at));
    }
    std::string operator()(const action::Give& a) const {
        std::vector<std::string> gifts;
        if (a.gold > 0) gifts.push_back(fmt::format("{} gold", a.gold));
        if (a.culture > 0) gifts.push_back(fmt::format("{} culture", a.culture));
        if (a.faith > 0) gifts.push_back(fmt::format("{} faith", a.faith));
        for (const TechId tech : a.techs) gifts.push_back(name(tech));
        return "give " + name(a.player) + ' ' + (gifts.empty() ? "…" : joined_by(", ", gifts));
    }
    std::string operator()(const action::SetTreaties& a) const {
        std::vector<std::string> terms{a.war ? "war" : "peace"};
        if (!a.war && a.embassies) terms.emplace_back("Embassies");
        for (const Treaty treaty : a.war ? Set<Treaty>() : a.treaties) {
            terms.push_back(humanize(key_of(treaty)));
        }
        return fmt::format("put {} and {} at {}", name(a.player), name(a.other),
                           joined_by(", ", terms));
    }
    std::string operator()(const action::Reveal& a) const {
        return "show " + name(a.player, "everybody") + ' ' + region(a.area);
    }
    std::string operator()(const action::Win& a) const { return "let " + name(a.player) + " win"; }
    std::string operator()(const action::Lose& a) const {
        return "put " + name(a.player) + " out of the game";
    }
};

std::string directed_units(const GameState& state, const std::vector<UnitId>& units) {
    constexpr std::size_t most_named = 2;
    if (units.empty()) return "spare soldiers";
    if (units.size() > most_named) return counted(std::ssize(units), "unit");
    std::vector<std::string> names;
    for (const UnitId id : units) {
        const Unit* unit = state.units.find(id);
        names.push_back(unit ? name_of(state, *unit) : fmt::format("unit {}", id.value));
    }
    return joined_by(" and ", names);
}

}  // namespace

std::string clause_of(const GameState& state, const StoryCondition& condition) {
    return std::visit(Narrator{state}, condition);
}

std::string clause_of(const GameState& state, const StoryAction& action) {
    return std::visit(Narrator{state}, action);
}

std::string title_of(const GameState& state, const Objective& objective) {
    return Narrator{state}.title(objective);
}

std::string title_of(const GameState& state, const StoryEvent& event) {
    if (!event.name.empty()) return event.name;
    if (!event.when.empty()) return "When " + Narrator{state}.clauses(event.when, " and ");
    return event.then.empty() ? "Unnamed event" : "At the start";
}

std::string title_of(const GameState& state, const Directive& directive) {
    const std::string place = place_words(state, directive.at);
    const std::string force = directed_units(state, directive.units);
    switch (directive.type) {
        case DirectiveType::defend: return fmt::format("Defend {} with {}", place, force);
        case DirectiveType::attack: return fmt::format("Attack {} with {}", place, force);
        case DirectiveType::raid: return fmt::format("Raid around {} with {}", place, force);
        case DirectiveType::go: return fmt::format("Go to {} with {}", place, force);
        case DirectiveType::hold: break;
    }
    return "Hold with " + force;
}

std::string place_words(const GameState& state, Tile tile) {
    if (!state.grid().has(tile)) return "…";
    if (const auto city = std::ranges::find(state.cities, tile, &City::at);
        city != state.cities.end()) {
        return words(state, "{} at {}", *city, tile);
    }
    const bool camp = std::ranges::count(state.camps, tile, &Camp::at) > 0;
    return (camp ? "the camp at " : "") + state.grid().label(tile);
}

std::string title_for_owner(const GameState& state, const Objective& objective) {
    return Narrator{state, {objective.player}}.title(objective);
}

std::string failure_for_owner(const GameState& state, const Objective& objective) {
    return Narrator{state, {objective.player}}.clauses(objective.fails_when, " or ");
}

}  // namespace hexmarch
