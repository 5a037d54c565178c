// Adding, renaming, removing and reordering players.

#include "core/base/keys.h"
#include "core/edit/bulk.h"
#include "core/model/naming.h"

namespace hexmarch {
namespace {

constexpr std::string_view unnamed_key = "player_";

/// `wanted`, numbered if another player or another's team has it.
std::string free_player_key(const GameState& state, PlayerId id, const std::string& wanted) {
    const auto taken = [&](const std::string& key) {
        const PlayerId player = state.players.find(key);
        const TeamId team = state.teams.find(key);
        return (player && player != id) || (team && team != state.team_of(id));
    };
    std::string key = wanted;
    for (int number = 2; taken(key); ++number) key = fmt::format("{}_{}", wanted, number);
    return key;
}

/// Whether `name` is `owner` and a number, as `unused_city_name` makes them.
bool is_numbered_after(std::string_view name, const std::string& owner) {
    if (!name.starts_with(owner + ' ')) return false;
    name.remove_prefix(owner.size() + 1);
    return !name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos;
}

void rename_numbered_cities(const GameState& state, PlayerId id, const std::string& name,
                            std::vector<Edit>& edits) {
    const std::string old = name_of(state, id);
    for (City city : state.cities) {
        const bool namesake = state.is_minor(id) && city.name == old;
        if (city.owner != id || !(namesake || is_numbered_after(city.name, old))) continue;
        city.name.replace(0, old.size(), name);
        edits.emplace_back(edit::PutCity{std::move(city)});
    }
}

}  // namespace

edit::PutPlayer new_player(const GameState& state) {
    const Ruleset& rules = *state.rules;
    Player player;
    for (std::size_t seat = state.players.size(); player.key.empty(); ++seat) {
        std::string key = fmt::format("{}{}", unnamed_key, seat);
        if (!state.players.find(key) && !state.teams.find(key)) player.key = std::move(key);
    }
    for (const TechId tech : rules.techs.ids()) player.techs.set(tech, rules[tech].needs.empty());
    return {.player = std::move(player)};
}

std::vector<Edit> change_player(const GameState& state, PlayerId id, Player changed,
                                PlayerKeys keys) {
    const Player& old = state.players[id];
    if (changed.name.empty() && changed.key.starts_with(unnamed_key) && changed.civilization &&
        changed.civilization != old.civilization) {
        changed.name = (*state.rules)[changed.civilization].name;
    }
    const std::string name = changed.name;
    const bool renamed = name != old.name && !name.empty();
    if (renamed && keys == PlayerKeys::follow_names && id != barbarians) {
        changed.key = free_player_key(state, id, key_from(name, old.key));
    }
    const bool stays = changed.team == old.team;
    const bool alone = state.members(old.team).size() == 1;
    // With no team stated it keeps its own, which then takes its key.
    if (stays && alone && changed.key != old.key) changed.team = {};

    std::vector<Edit> edits{edit::PutPlayer{id, std::move(changed)}};
    if (!renamed) return edits;
    const Team& team = state.teams[old.team];
    const bool namesake =
        team.name.empty() ? !alone && team.key == old.key : team.name == name_of(state, id);
    if (stays && namesake) edits.emplace_back(edit::RenameTeam{old.team, name});
    rename_numbered_cities(state, id, name, edits);
    return edits;
}

std::vector<Edit> rename_player(const GameState& state, PlayerId id, const std::string& name,
                                PlayerKeys keys) {
    Player renamed = state.players[id];
    renamed.name = name;
    return change_player(state, id, std::move(renamed), keys);
}

Result<std::vector<Edit>> remove_players(const Set<PlayerId>& players, PlayerId heir) {
    if (heir && players.contains(heir)) return refuse("the heir must be another player");
    std::vector<Edit> edits;
    // Each removal moves the later ids down by one.
    std::size_t gone = 0;
    for (const PlayerId player : players) {
        const PlayerId id(player.index() - gone++);
        edits.emplace_back(edit::RemovePlayer{id, heir});
        if (heir && heir > id) heir = PlayerId(heir.index() - 1);
    }
    return edits;
}

std::vector<Edit> move_players(const GameState& state, const Set<PlayerId>& players,
                               PlayerId before) {
    while (before && players.contains(before)) before = PlayerId(before.index() + 1);
    if (!state.players.has(before)) before = {};

    // The present ids, in the order that the moves so far have left them.
    std::vector<PlayerId> order;
    for (const PlayerId id : state.players.ids()) order.push_back(id);
    const auto seat_of = [&](PlayerId id) {
        return id ? PlayerId(std::ranges::find(order, id) - order.begin()) : PlayerId();
    };
    const std::vector<PlayerId> old_order = order;
    std::vector<Edit> moves;
    for (const PlayerId id : players) {
        moves.emplace_back(edit::MovePlayer{seat_of(id), seat_of(before)});
        std::erase(order, id);
        order.insert(std::ranges::find(order, before), id);
    }
    return order == old_order ? std::vector<Edit>() : moves;
}

}  // namespace hexmarch
