#include "core/experiments/design/seats.h"

#include "core/base/text.h"
#include "core/edit/edit.h"
#include "core/model/state_names.h"
#include "core/model/story_walk.h"

namespace hexmarch::experiments {
namespace {

bool has_pieces(const GameState& state, PlayerId player) {
    return std::ranges::count(state.units, player, &Unit::owner) > 0 ||
           std::ranges::count(state.cities, player, &City::owner) > 0;
}

bool is_sent_units(const Story& story, PlayerId player) {
    bool sent = false;
    for_each_part(story, [&](const action::Spawn& spawn) { sent |= spawn.player == player; });
    return sent;
}

/// Whether barbarians raid players who are all idle, which is a valid test of the barbarians.
bool is_raid_on_the_idle(const GameState& state) {
    const auto is_idle = [&](PlayerId id) { return state.players[id].control == Control::idle; };
    const bool raiders = has_pieces(state, barbarians) || !state.camps.empty() ||
                         is_sent_units(state.story, barbarians);
    return raiders && !is_idle(barbarians) && std::ranges::all_of(seated_players(state), is_idle);
}

}  // namespace

std::vector<PlayerId> seated_players(const GameState& state) {
    std::vector<PlayerId> seated;
    for (const PlayerId id : state.major_players()) seated.push_back(id);
    return seated;
}

PlayerId player_in_seat(const GameState& state, int seat) {
    return seated_players(state).at(static_cast<std::size_t>(seat - 1));
}

int seat_number(const GameState& state, PlayerId player) {
    const std::vector<PlayerId> seated = seated_players(state);
    const auto found = std::ranges::find(seated, player);
    return found == seated.end() ? 0 : static_cast<int>(found - seated.begin()) + 1;
}

std::vector<PlayerId> playing_seats(const GameState& start) {
    std::vector<PlayerId> seats;
    for (const PlayerId id : start.major_players()) {
        if (start.players[id].control == Control::idle || start.story.losers.contains(id)) continue;
        if (has_pieces(start, id) || is_sent_units(start.story, id)) seats.push_back(id);
    }
    return seats;
}

Result<> check_playable(const GameState& scenario, bool ignore_victory) {
    if (scenario.major_players().empty()) return refuse("the scenario has no players");
    if (is_decided(scenario.header) && !ignore_victory) {
        return refuse("the scenario is already won, so there is nothing to play");
    }
    if (playing_seats(scenario).empty() && !is_raid_on_the_idle(scenario)) {
        return refuse(
            "there is nothing to play: every player of the scenario is idle, has lost, or has no "
            "city and no unit");
    }
    return {};
}

PlayerId read_seat(const GameState& state, const Cursor& name) {
    std::vector<std::string_view> keys;
    for (const PlayerId id : state.major_players()) {
        if (state.players[id].key == name.text()) return id;
        keys.push_back(state.players[id].key);
    }
    for (const PlayerId id : state.major_players()) {
        if (std::to_string(seat_number(state, id)) == name.text()) return id;
    }
    name.fail("{} (A seat can also be named by its number, from 1 to {}.)",
              unknown_name("player", name.text(), keys), keys.size());
}

void patch_player(GameState& state, PlayerId seat, const Cursor& fields) {
    fields.members();
    for (const std::string_view key : {"id", "team"}) {
        if (fields.has(key)) fields[key].fail("a patch cannot change a player's {}", key);
    }
    const StateNames names{state};
    Value patched = encode(state.players[seat], names);
    patched.merge(fields.value());
    const edit::PutPlayer put{seat, decode_entry<Player>(fields.holding(patched), names, {})};
    Result<Edited> edited = apply_edit(state, put);
    if (!edited) fields.fail("{}", edited.error().cause);
    if (edited->state.is_minor(seat)) fields.fail("a patch cannot make a seat a city-state");
    state = std::move(edited->state);
}

}  // namespace hexmarch::experiments
