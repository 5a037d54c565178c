#include "core/view/objectives.h"

#include "core/base/text.h"
#include "core/model/story_walk.h"
#include "core/sim/story/story_conditions.h"
#include "core/text/calendar_words.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

/// Whether the condition counts what a player outside the reader's team owns.
bool counts_rivals(const GameState& state, const StoryCondition& part, PlayerId reader) {
    return std::visit(
        [&](const auto& c) {
            if constexpr (
                requires { c.count; } || requires { c.times; }) {
                return !c.player || state.team_of(c.player) != state.team_of(reader);
            } else {
                return false;
            }
        },
        part);
}

/// How far a condition that does not hold yet has come; empty if that is no number.
std::string progress_of(const GameState& state, const StoryCondition& part) {
    if (const auto* turn = std::get_if<condition::Turn>(&part)) {
        return counted(turn->turn - state.header.turn, "turn") + " to go";
    }
    if (const auto* camps = std::get_if<condition::CampsCleared>(&part)) {
        return counted(camps_within(state, tiles_of(state.story, camps->within, camps->named_area)),
                       "camp") +
               " left";
    }
    const auto [have, need] = headway(state, part);
    return need > 1 ? fmt::format("{} of {}", have, need) : "";
}

std::string danger_of(const GameState& state, const Objective& objective) {
    std::vector<std::string> ways;
    if (!objective.fails_when.empty()) {
        ways.push_back("if " + failure_for_owner(state, objective));
    }
    if (objective.deadline > 0 && !objective.when.empty()) {
        ways.push_back("after " + turn_words(state.header.calendar, objective.deadline));
    }
    if (ways.empty()) return {};
    const bool fatal = !objective.optional && state.rules->victory.objectives;
    return fmt::format("{} {}", fatal ? "You lose" : "It fails", fmt::join(ways, ", or "));
}

/// Conditions with dice in them give nothing away: they never count as met.
bool is_settled(const GameState& state, const StoryCondition& part) {
    bool diced = false;
    for_each_part(part, [&](const condition::Chance&) { diced = true; });
    return !diced && holds(state, part);
}

std::vector<NeededUnit> units_needed_for(const GameState& state, const Objective& objective) {
    std::vector<NeededUnit> needed;
    const auto note = [&](UnitId id, const std::string& name) {
        if (!id && name.empty()) return;
        for (const Unit& unit : state.units) {
            if (unit.owner == objective.player && (id ? unit.id == id : unit.name == name))
                needed.push_back({unit.at, unit.type});
        }
    };
    for_each_part(objective.fails_when,
                  [&](const condition::UnitLost& lost) { note(lost.unit, lost.name); });
    for_each_part(objective.when,
                  Overloaded{[&](const condition::AreaEntered& c) { note(c.unit, {}); },
                             [&](const condition::PassedThrough& c) { note(c.unit, {}); }});
    return needed;
}

ObjectiveLine line_of(const GameState& state, const Objective& objective) {
    ObjectiveLine line{title_for_owner(state, objective), objective.status, objective.optional,
                       objective.deadline};
    if (objective.status != ObjectiveStatus::open) return line;
    // The bare clause would read as news: "Every camp is cleared".
    if (objective.text.empty() && !objective.when.empty())
        line.text = "To achieve: " + clause_for(state, objective.player, objective.when);
    line.danger = danger_of(state, objective);
    line.units = units_needed_for(state, objective);
    std::vector<std::string> notes;
    for (const StoryCondition& part : objective.when) {
        if (is_settled(state, part)) continue;
        if (!counts_rivals(state, part, objective.player))
            notes.push_back(progress_of(state, part));
        std::ranges::copy(places_of(state, part), std::back_inserter(line.places));
    }
    if (const int left = objective.deadline - state.header.turn;
        objective.deadline > 0 && left >= 0) {
        notes.push_back(left == 0 ? "last turn" : counted(left, "turn") + " left");
    }
    std::erase(notes, "");
    line.progress = fmt::format("{}", fmt::join(notes, ", "));
    return line;
}

}  // namespace

std::vector<Tile> places_of(const GameState& state, const StoryCondition& part) {
    using Tiles = std::vector<Tile>;
    const auto site = [](const auto* piece) { return piece ? Tiles{piece->at} : Tiles(); };
    const auto all_of = [&](const std::vector<StoryCondition>& inner) {
        Tiles tiles;
        for (const StoryCondition& each : inner)
            std::ranges::copy(places_of(state, each), std::back_inserter(tiles));
        return tiles;
    };
    const Story& story = state.story;
    return std::visit(
        Overloaded{
            [&](const condition::AreaEntered& c) { return tiles_of(story, c.area, c.named_area); },
            [&](const condition::PassedThrough& c) { return tiles_of(story, {}, c.named_area); },
            [&](const condition::HoldsLand& c) { return tiles_of(story, c.within, c.named_area); },
            [&](const condition::CampsCleared& c) {
                return tiles_of(story, c.within, c.named_area);
            },
            [&](const condition::CitySacked& c) { return site(state.cities.find(c.city)); },
            [&](const condition::CityDamaged& c) { return site(state.cities.find(c.city)); },
            [&](const condition::Any& c) { return all_of(c.of); },
            [&](const condition::All& c) { return all_of(c.of); },
            [&](const condition::CityTaken& c) { return site(state.cities.find(c.city)); },
            [&](const condition::CampTaken& c) { return site(state.camps.find(c.camp)); },
            [](const auto&) { return Tiles(); },
        },
        part);
}

std::vector<ObjectiveLine> objectives_of(const GameState& state, PlayerId player) {
    std::vector<ObjectiveLine> lines;
    for (const Objective& objective : state.story.objectives) {
        const bool secret = objective.hidden && objective.status == ObjectiveStatus::open;
        if (objective.player == player && !secret && is_revealed(state.story, objective)) {
            lines.push_back(line_of(state, objective));
        }
    }
    return lines;
}

}  // namespace hexmarch
