#include "core/io/import/city_states.h"

#include "core/base/keys.h"
#include "core/edit/colors.h"

namespace hexmarch::foreign {
namespace {

int city_states_of(const GameState& state, PlayerKindId kind) {
    return static_cast<int>(std::ranges::count(state.players, kind, &Player::kind));
}

PlayerKindId kind_by_name(const Ruleset& rules, const std::string& name) {
    const auto listed = std::ranges::find(rules.city_states, name, &CityState::name);
    if (listed != rules.city_states.end()) return listed->kind;
    const auto* usual = NameTable("city_states").nearest(name).as<std::string>();
    const PlayerKindId kind = usual ? rules.player_kinds.find(*usual) : PlayerKindId();
    return kind && rules[kind].minor ? kind : PlayerKindId();
}

PlayerKindId rarest_kind(const GameState& state) {
    PlayerKindId rarest;
    for (const PlayerKindId id : state.rules->player_kinds.ids()) {
        if (!(*state.rules)[id].minor) continue;
        if (!rarest || city_states_of(state, id) < city_states_of(state, rarest)) rarest = id;
    }
    return rarest;
}

bool is_name_taken(const GameState& state, const std::string& name) {
    return std::ranges::count(state.players, name, &Player::name) > 0;
}

/// A name from the rules, of the kind that the map has fewest of; empty if all are taken.
std::string spare_city_state_name(const GameState& state) {
    const CityState* best = nullptr;
    for (const CityState& entry : state.rules->city_states) {
        if (is_name_taken(state, entry.name)) continue;
        if (!best || city_states_of(state, entry.kind) < city_states_of(state, best->kind))
            best = &entry;
    }
    return best ? best->name : "";
}

}  // namespace

bool has_city_states(const Ruleset& rules) {
    return std::ranges::any_of(rules.player_kinds, &PlayerKind::minor);
}

bool is_city_state_name(const Ruleset& rules, std::string_view name) {
    const Value& stock = *embedded_table("exports.json").find("unciv")->find("city_states");
    return std::ranges::count(rules.civilizations, name, &Civilization::name) == 0 &&
           (std::ranges::count(rules.city_states, name, &CityState::name) > 0 ||
            std::ranges::count(*stock.as<Value::List>(), Value(name)) > 0);
}

void make_city_state(Import& import, PlayerId id) {
    GameState& state = import.state;
    Player& player = state.players[id];
    player.kind = kind_by_name(*state.rules, player.name);
    if (!player.kind) {
        player.kind = rarest_kind(state);
        import.changed.add("city_states", "their kind is not known, so the kinds take turns",
                           player.name);
    }
    if (player.color.empty()) player.color = city_state_color(state, id);
}

bool add_city_state_at(Import& import, const StartRecord& start) {
    GameState& state = import.state;
    const bool wanted = start.nation.empty()
                            ? start.city_state
                            : !start.human && is_city_state_name(*state.rules, start.nation);
    if (!wanted || !has_city_states(*state.rules) || state.players.size() > max_players)
        return false;
    const std::string name = start.nation.empty() ? spare_city_state_name(state) : start.nation;
    if (name.empty() || is_name_taken(state, name)) return false;
    if (start.nation.empty())
        import.changed.add("starts", "one that is open to any city-state gets one of ours", name);
    const std::string key = unused_key(state.players, key_from(name, "city_state"));
    make_city_state(import, state.players.add({.key = key,
                                               .name = name,
                                               .team = state.add_team(unused_key(state.teams, key)),
                                               .start = start.at}));
    return true;
}

}  // namespace hexmarch::foreign
