#include "editor/map/motion.h"

namespace hexmarch::scene {
namespace {

/// A unit that moved further than this is treated as placed there, not as having walked.
constexpr int longest_walk = 8;

bool a_moment_apart(const GameState& before, const GameState& after) {
    return before.grid() == after.grid() && before.header.seed == after.header.seed &&
           std::abs(after.header.turn - before.header.turn) <= 1;
}

/// `attacker` is null for a city, and for a unit that did not survive.
void add_blow(Motion& motion, const GameState& state, const Unit* attacker, Shot blow) {
    if (!attacker || (*state.rules)[attacker->type].ranged > 0) {
        motion.shots.push_back(blow);
    } else {
        motion.moves[attacker->id].lunge =
            way_between(state.grid(), attacker->at, blow.at).normalized();
    }
}

/// The last stretch of `path` that was seen, as far as the unit's own tile.
std::vector<Vec2> trail_of(const Grid& grid, const std::vector<Tile>& path, Tile end,
                           const std::function<bool(Tile)>& seen) {
    std::vector<Vec2> trail;
    Vec2 place;
    for (const Tile tile : path | std::views::reverse) {
        if (!seen(tile) || grid.distance(tile, end) > longest_walk) break;
        if (tile != end) trail.push_back(place += way_between(grid, end, tile));
        end = tile;
    }
    std::ranges::reverse(trail);
    return trail;
}

template <class Pieces, class Key>
void note_health(std::map<Key, int>& noted, const Pieces& before, const Pieces& after) {
    for (const auto& was : before) {
        if (const auto* now = after.find(was.id); now && now->hp < was.hp) noted[was.id] = was.hp;
    }
}

Motion with_health_before(Motion motion, const GameState& before, const GameState& after) {
    if (motion.wounds.empty()) return motion;
    note_health(motion.unit_health_before, before.units, after.units);
    note_health(motion.city_health_before, before.cities, after.cities);
    return motion;
}

}  // namespace

Motion Motion::between(const GameState& before, const GameState& after) {
    if (!a_moment_apart(before, after)) return {};
    const Grid& grid = after.grid();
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
            motion.moves[was.id].trail = {way_between(grid, now->at, was.at)};
        }
    }
    for (const City& was : before.cities) {
        const City* now = after.cities.find(was.id);
        if (now && now->hp < was.hp)
            wounds.emplace_back(was.owner, Wound{was.at, was.hp - now->hp});
    }

    // Only losses near an attacker came from a fight; other units were used up, disbanded or
    // edited.
    for (const auto& [owner, wound] : wounds) {
        bool fought = false;
        for (const Unit* attacker : attackers) {
            const int reach = std::max(1, (*after.rules)[attacker->type].range);
            if (grid.distance(attacker->at, wound.at) > reach) continue;
            fought = true;
            if (owner != attacker->owner)
                add_blow(motion, after, attacker, {attacker->at, wound.at});
        }
        if (fought) motion.wounds.push_back(wound);
    }
    return with_health_before(std::move(motion), before, after);
}

Motion Motion::told_by(std::span<const Event> events, const GameState& before,
                       const GameState& after, const std::function<bool(Tile)>& seen) {
    if (!a_moment_apart(before, after)) return {};
    const Grid& grid = after.grid();
    Motion motion;
    std::map<UnitId, std::vector<Tile>> paths;
    for (const Event& event : events) {
        if (!grid.has(event.at)) continue;
        const Unit* was = before.units.find(event.unit);
        const Unit* now = after.units.find(event.unit);
        if (event.kind == EventKind::unit_lost && was && !now && was->at == event.at)
            motion.fallen.push_back(*was);
        if (!grid.has(event.from)) continue;
        if (now && (event.kind == EventKind::moved || event.kind == EventKind::attacked))
            paths[event.unit].push_back(event.from);
        if (now && event.kind == EventKind::moved) paths[event.unit].push_back(event.at);
        if (event.kind != EventKind::attacked || !seen(event.at)) continue;
        motion.wounds.push_back({event.at, event.amount});
        if (was && now && now->hp < was->hp) motion.wounds.push_back({now->at, was->hp - now->hp});
        if (seen(event.from) && (now || !event.unit))
            add_blow(motion, after, now, {event.from, event.at});
    }
    for (const auto& [id, path] : paths) {
        std::vector<Vec2> trail = trail_of(grid, path, after.units[id].at, seen);
        if (!trail.empty()) motion.moves[id].trail = std::move(trail);
    }
    return with_health_before(std::move(motion), before, after);
}

int Motion::health_of(const Unit& unit) const {
    const auto before = unit_health_before.find(unit.id);
    return progress < impact && before != unit_health_before.end() ? before->second : unit.hp;
}

int Motion::health_of(const City& city) const {
    const auto before = city_health_before.find(city.id);
    return progress < impact && before != city_health_before.end() ? before->second : city.hp;
}

Vec2 Motion::offset(UnitId unit) const {
    const auto it = moves.find(unit);
    if (it == moves.end()) return {};
    const auto& [trail, lunge] = it->second;
    const float strike =
        smoothstep(arrival, impact, progress) - smoothstep(impact, 0.85F, progress);
    const float walked =
        smoothstep(0, wounds.empty() ? 1 : arrival, progress) * float(trail.size());
    const auto stop = [&trail = trail](std::size_t i) {
        return i < trail.size() ? trail[i] : Vec2();
    };
    const auto passed = std::size_t(walked);
    return blend(stop(passed), stop(passed + 1), walked - float(passed)) + lunge * 0.6F * strike;
}

}  // namespace hexmarch::scene
