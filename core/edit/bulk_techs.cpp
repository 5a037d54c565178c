// Giving many techs at once.

#include "core/edit/bulk.h"

namespace hexmarch {

Set<TechId> with_needed_techs(const Ruleset& rules, Set<TechId> techs) {
    for (Set<TechId> last; last != techs;) {
        last = techs;
        for (const TechId tech : last) techs = techs | rules[tech].needs;
    }
    return techs;
}

Set<TechId> techs_through(const Ruleset& rules, EraId era) {
    Set<TechId> techs;
    for (const TechId tech : rules.techs.ids()) {
        techs.set(tech, rules[tech].era == era || !rules[era].techs_from_here.contains(tech));
    }
    return with_needed_techs(rules, std::move(techs));
}

std::vector<Edit> give_techs(const GameState& state, const Set<PlayerId>& players,
                             const Set<TechId>& techs, OwnTechs own) {
    Set<PlayerId> taught;
    for (const PlayerId id : players) taught = taught | state.members(state.team_of(id));
    std::vector<Edit> edits;
    for (const PlayerId id : taught) {
        Player player = state.players[id];
        player.techs = own == OwnTechs::kept ? player.techs | techs : techs;
        if (player.techs == state.players[id].techs) continue;
        player.traded_techs = player.traded_techs & player.techs;
        for (const TechId tech : player.techs) {
            player.progress.erase(tech);
            std::erase(player.research_queue, tech);
        }
        if (player.researching && player.techs.contains(player.researching)) {
            std::vector<TechId>& queue = player.research_queue;
            player.researching = queue.empty() ? TechId() : queue.front();
            if (!queue.empty()) queue.erase(queue.begin());
        }
        edits.emplace_back(edit::PutPlayer{id, std::move(player)});
    }
    return edits;
}

}  // namespace hexmarch
