#include "editor/scene/motion.h"

namespace hexmarch::scene {
namespace {

/// Anything that jumps further was put there, and did not walk.
constexpr int longest_walk = 8;

}  // namespace

Motion Motion::between(const GameState& before, const GameState& after) {
    const Grid& grid = after.grid();
    const int rounds = after.header.turn - before.header.turn;
    if (before.grid() != grid || before.header.seed != after.header.seed || std::abs(rounds) > 1) {
        return {};
    }

    Motion motion;
    std::vector<const Unit*> attackers;
    std::vector<std::pair<PlayerId, Wound>> wounds;
    for (const Unit& was : before.units) {
        const Unit* now = after.units.find(was.id);
        const int damage = was.hp - (now ? now->hp : 0);
        if (damage > 0) wounds.emplace_back(was.owner, Wound{now ? now->at : was.at, damage});
        if (!now) continue;
        if (now->attacked && !was.attacked) attackers.push_back(now);
        if (now->at != was.at && grid.distance(was.at, now->at) <= longest_walk) {
            motion.moves[was.id].from = way_between(grid, now->at, was.at);
        }
    }
    for (const City& was : before.cities) {
        const City* now = after.cities.find(was.id);
        if (now && now->hp < was.hp)
            wounds.emplace_back(was.owner, Wound{was.at, was.hp - now->hp});
    }

    // Only what is near an attacker was hurt in a fight; the rest was spent, disbanded or edited.
    for (const auto& [owner, wound] : wounds) {
        bool fought = false;
        for (const Unit* attacker : attackers) {
            const int reach = std::max(1, (*after.rules)[attacker->type].range);
            if (grid.distance(attacker->at, wound.at) > reach) continue;
            fought = true;
            if (owner == attacker->owner) continue;
            motion.moves[attacker->id].lunge =
                way_between(grid, attacker->at, wound.at).normalized();
        }
        if (fought) motion.wounds.push_back(wound);
    }
    return motion;
}

Vec2 Motion::offset(UnitId unit) const {
    const auto it = moves.find(unit);
    if (it == moves.end()) return {};
    const float strike = smoothstep(0.35F, 0.5F, progress) - smoothstep(0.5F, 0.8F, progress);
    return it->second.from * smoothstep(0.45F, 0, progress) + it->second.lunge * 0.6F * strike;
}

}  // namespace hexmarch::scene
