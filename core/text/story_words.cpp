#include "core/text/story_words.h"

#include "core/base/text.h"
#include "core/model/story_walk.h"
#include "core/text/calendar_words.h"
#include "core/text/words.h"

namespace hexmarch {
namespace {

std::string joined_by(std::string_view separator, const std::vector<std::string>& parts) {
    return fmt::format("{}", fmt::join(parts, separator));
}

/// No verb agrees with a player's name, which may be "Rome" or "Normans".
struct Narrator {
    const GameState& state;
    Audience audience;

    template <class Part>
    std::string clauses(const std::vector<Part>& parts, std::string_view separator) const {
        std::vector<std::string> each;
        each.reserve(parts.size());
        for (const Part& part : parts) each.push_back(std::visit(*this, part));
        if (audience.person) each.erase(std::ranges::unique(each).begin(), each.end());
        return joined_by(separator, each);
    }
    std::string title(const Objective& objective) const {
        if (!objective.text.empty()) {
            return audience.person ? with_values(state.story, objective.text) : objective.text;
        }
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
    std::string region(const std::vector<Tile>& area, AreaId named_area) const {
        const NamedArea* named = state.story.areas.find(named_area);
        if (!named || named->name.empty()) return region(tiles_of(state.story, area, named_area));
        return area.empty() ? named->name : named->name + " and " + region(area);
    }
    /// " in the Alps", or nothing for the whole map.
    std::string within(std::string_view word, const std::vector<Tile>& area, AreaId named) const {
        return area.empty() && !named ? "" : fmt::format(" {} {}", word, region(area, named));
    }
    /// "Hannibal", or "a Scout of Rome"
    std::string mover(PlayerId player, UnitTypeId type, UnitId unit) const {
        if (unit) return unit_words(unit);
        return name(type, "a unit") + " of " + who(player);
    }
    template <class OnUnits>
    std::string units(const OnUnits& a) const {
        if (a.unit) return unit_words(a.unit) + within("on", a.area, a.named_area);
        return (a.name.empty() ? "each " + name(a.unit_type, "unit") : a.name) +
               (a.player ? " of " + name(a.player) : "") + within("on", a.area, a.named_area);
    }
    std::string camp_words(CampId id) const {
        const Camp* camp = state.camps.find(id);
        return !camp && id ? "the camp" : "the camp at " + place(camp ? camp->at : Tile());
    }
    std::string other_objective(ObjectiveId id) const {
        const Objective* other = state.story.objectives.find(id);
        if (!other) return "another objective";
        if (audience.person) {
            if (other->hidden || !is_revealed(state.story, *other)) return "another objective";
            if (other->player != audience.person) return "an objective of " + name(other->player);
        }
        // A title that is made of such conditions might lead back to the objective in hand.
        bool refers_on = false;
        const auto note = [&](const condition::ObjectiveIs&) { refers_on = true; };
        for_each_part(other->when, note);
        for_each_part(other->fails_when, note);
        if (other->text.empty() && refers_on) return "another objective of " + name(other->player);
        return "“" + title(*other) + "”";
    }
    std::string nested(const std::vector<StoryCondition>& inner, std::string_view separator) const {
        if (inner.empty()) return "…";
        return inner.size() == 1 ? clauses(inner, separator)
                                 : "(" + clauses(inner, separator) + ")";
    }
    static std::string variable(const std::string& name) { return name.empty() ? "…" : name; }
    template <class T>
    std::string piece(const Entities<T>& pieces, typename Entities<T>::id_type id,
                      std::string_view noun) const {
        const T* found = pieces.find(id);
        return found ? spoken(state, audience, *found) : id ? fmt::format("the {}", noun) : "…";
    }
    /// One that has fallen is called what it was called before.
    std::string unit_words(UnitId id) const {
        const std::vector<FallenUnit>& fallen = state.story.annals.fallen;
        const auto gone = std::ranges::find(fallen, id, &FallenUnit::unit);
        if (!id || gone == fallen.end() || !gone->unit_type) return piece(state.units, id, "unit");
        return spoken(state, audience, Unit{.id = id, .type = gone->unit_type, .name = gone->name});
    }
    template <AnyId I>
    std::string several(int count, I type, std::string_view noun) const {
        return type ? fmt::format("{} × {}", count, name(type)) : counted(count, noun);
    }

    std::string operator()(const condition::Turn& c) const {
        return turn_words(state.header.calendar, c.turn) + " has come";
    }
    std::string operator()(const condition::AreaEntered& c) const {
        return mover(c.player, c.unit_type, c.unit) + " reaches " + region(c.area, c.named_area);
    }
    std::string operator()(const condition::CityTaken& c) const {
        const std::string city = piece(state.cities, c.city, "city");
        return c.player ? city + " is held by " + name(c.player) : city + " is conquered";
    }
    std::string operator()(const condition::CampTaken& c) const {
        return camp_words(c.camp) + " is cleared";
    }
    std::string operator()(const condition::CampsCleared& c) const {
        return "every camp" + within("on", c.within, c.named_area) + " is cleared";
    }
    std::string operator()(const condition::TechKnown& c) const {
        return name(c.tech) + " is known to " + who(c.player);
    }
    std::string operator()(const condition::UnitLost& c) const {
        const bool by_name = !c.name.empty() && !state.units.find(c.unit);
        return (by_name ? c.name : unit_words(c.unit)) + " is lost";
    }
    std::string operator()(const condition::HasCities& c) const {
        return fmt::format("{}{}{} {} held by {}", counted(c.count, "city", "cities"),
                           c.size > 1 ? fmt::format(" of size {}", c.size) : "",
                           c.building ? " with " + name(c.building) : "",
                           c.count == 1 ? "is" : "are", who(c.player));
    }
    std::string operator()(const condition::HasUnits& c) const {
        return several(c.count, c.unit_type, "unit") + (c.count == 1 ? " serves " : " serve ") +
               who(c.player);
    }
    std::string operator()(const condition::HasImprovements& c) const {
        return "the land of " + who(c.player) + " has " +
               several(c.count, c.improvement, "improvement");
    }
    std::string operator()(const condition::PlayerOut& c) const {
        return "the game is over for " + who(c.player);
    }
    std::string operator()(const condition::ObjectiveIs& c) const {
        return fmt::format("{} is {}", other_objective(c.objective), key_of(c.status));
    }
    std::string operator()(const condition::CitySacked& c) const {
        const std::string city = c.city || !c.player ? piece(state.cities, c.city, "city")
                                                     : "a city of " + name(c.player);
        return city + " is sacked" + (c.times > 1 ? fmt::format(" {} times", c.times) : "");
    }
    std::string operator()(const condition::CityDamaged& c) const {
        const std::string city = piece(state.cities, c.city, "city");
        return c.below == city_health ? city + " is damaged"
                                      : fmt::format("{} has less than {} health", city, c.below);
    }
    std::string operator()(const condition::AtWar& c) const {
        return "there is war between " + who(c.player) + " and " + name(c.other, "anybody");
    }
    std::string operator()(const condition::HasTreaty& c) const {
        return fmt::format("a treaty{} binds {} and {}",
                           c.treaty ? " of " + spaced(key_of(*c.treaty)) : "", who(c.player),
                           name(c.other, "anybody"));
    }
    std::string operator()(const condition::IsVassal& c) const {
        return "vassalage binds " + who(c.player) + " to " + name(c.master, "anybody");
    }
    std::string operator()(const condition::HasGold& c) const {
        return fmt::format("the treasury of {} holds {} gold", who(c.player), c.count);
    }
    std::string operator()(const condition::Kills& c) const {
        return fmt::format("{}{} {} been destroyed by {}", counted(c.count, "unit"),
                           c.victim ? " of " + name(c.victim) : "", c.count == 1 ? "has" : "have",
                           who(c.player));
    }
    std::string operator()(const condition::HoldsLand& c) const {
        return counted(c.count, "tile") + within("of", c.within, c.named_area) +
               (c.count == 1 ? " belongs to " : " belong to ") + who(c.player);
    }
    std::string operator()(const condition::PassedThrough& c) const {
        return mover(c.player, c.unit_type, c.unit) + " has set foot on " +
               region({}, c.named_area);
    }
    /// A variable's name is the designer's own.
    std::string operator()(const condition::Variable& c) const {
        if (audience.person) return "the story takes a certain turn";
        const std::string subject = variable(c.name);
        if (c.at_least && c.at_most) {
            return c.at_least == c.at_most
                       ? fmt::format("{} is {}", subject, *c.at_most)
                       : fmt::format("{} is from {} to {}", subject, *c.at_least, *c.at_most);
        }
        if (c.at_most) return fmt::format("{} is at most {}", subject, *c.at_most);
        return c.at_least ? fmt::format("{} is at least {}", subject, *c.at_least)
                          : subject + " is set";
    }
    std::string operator()(const condition::Chance& c) const {
        return fmt::format("a chance of {}% comes up", c.percent);
    }
    /// An event's name is the designer's own.
    std::string operator()(const condition::AfterEvent& c) const {
        const StoryEvent* event = state.story.events.find(c.event);
        const std::string which = !event                ? "…"
                                  : audience.person     ? "a certain event"
                                  : event->name.empty() ? fmt::format("event {}", c.event.value)
                                                        : "“" + event->name + "”";
        return c.turns == 0 ? which + " has happened"
                            : fmt::format("{} happened {} ago", which, counted(c.turns, "turn"));
    }
    std::string operator()(const condition::Any& c) const { return nested(c.of, " or "); }
    std::string operator()(const condition::All& c) const { return nested(c.of, " and "); }
    std::string operator()(const condition::Not& c) const {
        return "it is not so that " + nested(c.of, " or ");
    }

    std::string operator()(const action::Message& a) const {
        return fmt::format("tell {} “{}”", name(a.player, "everybody"),
                           a.text.empty() ? a.title : a.text);
    }
    std::string operator()(const action::Choice& a) const {
        return fmt::format("let {} choose among {}: “{}”", name(a.player),
                           counted(std::ssize(a.options), "option"),
                           a.title.empty() ? a.text : a.title);
    }
    std::string operator()(const action::SetVariable& a) const {
        return fmt::format("set {} to {}", variable(a.name), a.value);
    }
    std::string operator()(const action::AddToVariable& a) const {
        return fmt::format("add {} to {}", a.value, variable(a.name));
    }
    std::string operator()(const action::Spawn& a) const {
        return fmt::format("raise {} × {}{} for {} near {}", a.count, name(a.unit_type),
                           a.name.empty() ? "" : " named " + a.name, name(a.player), place(a.at));
    }
    std::string operator()(const action::Transfer& a) const {
        std::vector<std::string> things;
        if (a.city) things.push_back(piece(state.cities, a.city, "city"));
        if (a.unit || !a.name.empty()) things.push_back(a.unit ? unit_words(a.unit) : a.name);
        return "hand " + (things.empty() ? "…" : joined_by(" and ", things)) + " to " +
               name(a.player);
    }
    std::string operator()(const action::RemoveUnits& a) const { return "remove " + units(a); }
    std::string operator()(const action::WoundUnits& a) const {
        return fmt::format("{} {} by {}", a.damage < 0 ? "heal" : "wound", units(a),
                           std::abs(a.damage));
    }
    std::string operator()(const action::MakeVassal& a) const {
        return fmt::format("make {} the {} of {}", name(a.player), a.puppet ? "puppet" : "vassal",
                           name(a.master));
    }
    std::string operator()(const action::ChangeTiles& a) const {
        return "change " + region(a.area, a.named_area);
    }
    std::string operator()(const action::PlaceCamp& a) const {
        return "pitch a camp near " + place(a.at);
    }
    std::string operator()(const action::StirCamp& a) const {
        return "let " + camp_words(a.camp) + " raise " + counted(a.count, "raider");
    }
    std::string operator()(const action::AddObjective& a) const {
        return "add " + other_objective(a.objective);
    }
    std::string operator()(const action::EndObjective& a) const {
        return fmt::format("end {} as {}", other_objective(a.objective), key_of(a.as));
    }
    std::string operator()(const action::SetDirective& a) const {
        const bool spares = a == action::SetDirective{a.player, a.directive, a.at, a.radius};
        return fmt::format("order {} to {}{}", spares ? name(a.player) : units(a),
                           key_of(a.directive),
                           a.directive == DirectiveType::hold
                               ? ""
                               : (a.directive == DirectiveType::go ? " to " : " ") + place(a.at));
    }
    std::string operator()(const action::Give& a) const {
        std::vector<std::string> gifts;
        if (a.gold != 0) gifts.push_back(fmt::format("{} gold", a.gold));
        if (a.culture != 0) gifts.push_back(fmt::format("{} culture", a.culture));
        if (a.faith != 0) gifts.push_back(fmt::format("{} faith", a.faith));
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
        return "show " + name(a.player, "everybody") + ' ' + region(a.area, a.named_area);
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

std::string option_words(const std::string& text, const std::string& outcome) {
    return outcome.empty() ? text : text + ": " + outcome;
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
    const std::string force = directive.camp
                                  ? "the raiders of " + Narrator{state}.camp_words(directive.camp)
                                  : directed_units(state, directive.units);
    switch (directive.type) {
        case DirectiveType::defend: return fmt::format("Defend {} with {}", place, force);
        case DirectiveType::attack: return fmt::format("Attack {} with {}", place, force);
        case DirectiveType::raid: return fmt::format("Raid around {} with {}", place, force);
        case DirectiveType::go: return fmt::format("Go to {} with {}", place, force);
        case DirectiveType::hold: break;
    }
    return "Hold with " + force;
}

std::string with_values(const Story& story, std::string_view text) {
    std::string filled;
    std::optional<std::vector<std::string>> known;
    for (std::size_t close = 0; (close = text.find('}')) != std::string_view::npos;
         text.remove_prefix(close + 1)) {
        const std::size_t open = text.rfind('{', close);
        const std::string name(
            open == std::string_view::npos ? "" : text.substr(open + 1, close - open - 1));
        if (!known && !story.variables.contains(name)) known = variable_names(story);
        if (!name.empty() && (story.variables.contains(name) ||
                              (known && std::ranges::binary_search(*known, name)))) {
            filled += fmt::format("{}{}", text.substr(0, open), value_at(story.variables, name));
        } else {
            filled += text.substr(0, close + 1);
        }
    }
    return filled.append(text);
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

std::string clause_for(const GameState& state, PlayerId reader,
                       const std::vector<StoryCondition>& conditions) {
    return Narrator{state, {reader}}.clauses(conditions, " and ");
}

std::string failure_for_owner(const GameState& state, const Objective& objective) {
    return Narrator{state, {objective.player}}.clauses(objective.fails_when, " or ");
}

}  // namespace hexmarch
