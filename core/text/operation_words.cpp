#include "core/text/operation_words.h"

#include "core/base/text.h"
#include "core/text/story_words.h"
#include "core/text/words.h"

namespace hexmarch {
namespace {

std::string_view deed_words(Deed deed) {
    switch (deed) {
        case Deed::declared_war: return "declared war";
        case Deed::broke_word: return "broke its word";
        case Deed::took_city: return "took a city";
        case Deed::seized_civilian: return "seized a civilian";
        case Deed::pillaged: return "pillaged";
        case Deed::made_peace: return "made peace";
        case Deed::gave_gift: return "made a gift";
        case Deed::traded: return "traded";
        case Deed::declined_offer: return "turned down an offer";
        case Deed::made_demand: return "made a demand";
        case Deed::refused_demand: return "turned down a demand";
        case Deed::paid_tribute: break;
    }
    return "paid tribute";
}

std::string_view stage_name(OperationStage stage) {
    switch (stage) {
        case OperationStage::raise: return "Raising";
        case OperationStage::muster: return "Mustering";
        case OperationStage::march: return "Marching";
        case OperationStage::engage: return "Engaging";
        case OperationStage::ended: break;
    }
    return "Ended";
}

}  // namespace

std::string title_of(const GameState& state, const Operation& operation) {
    const std::string goal = place_words(state, operation.goal);
    switch (operation.kind) {
        case OperationKind::defend: return "Defend " + goal;
        case OperationKind::take_city: return "Take " + goal;
        case OperationKind::landing: return "Cross the water and take " + goal;
        case OperationKind::raid: return "Raid around " + goal;
        case OperationKind::escort: return "Escort to " + goal;
        case OperationKind::clear_camp: return "Clear " + goal;
        case OperationKind::blockade: return "Blockade " + goal;
        case OperationKind::hold: return "Hold " + goal;
        case OperationKind::go: break;
    }
    return "Go to " + goal;
}

std::string stage_words(const Operation& operation) {
    return fmt::format("{} {} turn {}", stage_name(operation.stage),
                       operation.is_running() ? "since" : "on", operation.stage_since);
}

std::string_view setback_words(Setback setback) {
    switch (setback) {
        case Setback::achieved: return "it has done what it set out to do";
        case Setback::goal_gone: return "what it was after is no longer there";
        case Setback::no_force: return "it has no units for it";
        case Setback::too_weak: return "its force is too weak";
        case Setback::no_way: return "it knows no way there";
        case Setback::stalled: return "it has made no headway for too long";
        case Setback::home_in_danger: return "its soldiers are needed at home";
        case Setback::bound_to_peace: return "it may not declare the war that this needs";
        case Setback::odds_turned: return "the odds have turned against it";
        case Setback::superseded: return "another plan has taken its place";
        case Setback::none: break;
    }
    return {};
}

std::string force_words(const GameState& state, const Operation& operation) {
    std::vector<std::string> names;
    for (const UnitId id : operation.force) {
        if (const Unit* unit = state.units.find(id)) names.push_back(name_of(state, *unit));
    }
    return names.empty() ? "no units" : fmt::format("{}", fmt::join(names, ", "));
}

std::string purpose_words(const GameState& state, const Operation& operation) {
    if (const Directive* directive = state.story.directives.find(operation.directive)) {
        return "the directive “" + title_of(state, *directive) + "”";
    }
    const Objective* objective = state.story.objectives.find(operation.objective);
    return objective ? "the objective “" + title_of(state, *objective) + "”" : "";
}

std::string manoeuvre_words(const GameState& state, const Manoeuvre& manoeuvre) {
    const Unit* unit = state.units.find(manoeuvre.unit);
    const std::string piece = unit             ? name_of(state, *unit)
                              : manoeuvre.unit ? fmt::format("Unit {}", manoeuvre.unit.value)
                                               : place_words(state, manoeuvre.from);
    std::vector<std::string> deeds;
    if (manoeuvre.to != manoeuvre.from) deeds.push_back(words(state, "moves to {}", manoeuvre.to));
    if (manoeuvre.target) {
        deeds.push_back(
            words(state, "{} {}", manoeuvre.kills ? "kills at" : "attacks", manoeuvre.target));
    }
    if (deeds.empty()) deeds.emplace_back("stays");
    return fmt::format("{} {}", piece, fmt::join(deeds, " and "));
}

std::string age_words(const GameState& state, int turn) {
    const int age = state.header.turn - turn;
    return age > 0 ? counted(age, "turn") + " ago" : "this turn";
}

std::string sighting_words(const GameState& state, const UnitSighting& seen) {
    return words(state, "{} of {} at {}, health {}", seen.type, seen.owner, seen.at, seen.hp);
}

std::string sighting_words(const GameState& state, const CitySighting& seen) {
    std::string text = place_words(state, seen.at);
    if (seen.strength > 0) {
        text += fmt::format(", size {}, strength {}", seen.size, decimal_text(seen.strength, 2));
    }
    return seen.capital_of ? text + words(state, ", the capital of {}", seen.capital_of) : text;
}

std::string incident_words(const GameState& state, const Incident& incident) {
    std::string text = words(state, "{} {}", incident.by, deed_words(incident.deed));
    if (incident.deed == Deed::gave_gift || incident.deed == Deed::paid_tribute) {
        if (incident.amount > 0) text += fmt::format(" of {} gold", incident.amount);
    } else if (incident.amount > 1) {
        text += fmt::format(", {} times", incident.amount);
    }
    return text;
}

std::string region_words(const ChartedRegion& region) {
    return fmt::format("{} of {}, with {}", region.water ? "Water" : "Land",
                       counted(region.tiles, "tile"),
                       counted(std::ssize(region.cities), "city", "cities"));
}

}  // namespace hexmarch
