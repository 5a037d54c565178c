#include "core/match/sides.h"

#include "core/model/naming.h"
#include "core/sim/game.h"

namespace hexmarch {

const PlayableSide* side_of(const ScenarioFront& front, PlayerId player) {
    const auto found = std::ranges::find(front.sides, player, &PlayableSide::player);
    return found == front.sides.end() ? nullptr : &*found;
}

bool is_playable(const GameState& scenario, PlayerId player) {
    const ScenarioFront& front = scenario.story.front;
    return player != barbarians && !scenario.is_minor(player) &&
           (front.sides.empty() || side_of(front, player));
}

Result<> check_playable(const GameState& scenario, PlayerId player) {
    if (is_playable(scenario, player)) return {};
    std::vector<std::string> names;
    for (const PlayerId id : scenario.major_players()) {
        if (is_playable(scenario, id)) names.push_back(name_of(scenario, id));
    }
    return refuse("{} is not a playable side of this scenario, which is for {}",
                  name_of(scenario, player), fmt::join(names, " or "));
}

void apply_side_difficulty(GameState& scenario) {
    for (const PlayableSide& side : scenario.story.front.sides) {
        if (!side.difficulty || !scenario.players.has(side.player) ||
            scenario.players[side.player].control != Control::human) {
            continue;
        }
        for (const PlayerId id : scenario.major_players()) {
            Player& other = scenario.players[id];
            if (other.control == Control::ai && other.team != scenario.team_of(side.player))
                other.difficulty = side.difficulty;
        }
        return;
    }
}

GameState seated_as(GameState scenario, const Set<PlayerId>& players) {
    for (const PlayerId id : scenario.players.ids()) {
        Control& control = scenario.players[id].control;
        if (control == Control::human) control = Control::ai;
        if (players.contains(id)) control = Control::human;
    }
    apply_side_difficulty(scenario);
    return scenario;
}

GameState seated_by_front(GameState scenario) {
    if (scenario.story.front.sides.empty()) return scenario;
    const Game game(scenario);
    Set<PlayerId> seats;
    PlayerId first;
    for (const PlayableSide& side : scenario.story.front.sides) {
        if (!side.player || !is_playable(scenario, side.player) || !game.is_alive(side.player))
            continue;
        if (!first) first = side.player;
        if (game[side.player].control == Control::human) seats.insert(side.player);
    }
    return seats.empty() ? seated_as(std::move(scenario), first)
                         : seated_as(std::move(scenario), seats);
}

}  // namespace hexmarch
