#include "tests/bench/rivals/marches.h"

#include <queue>

#include "core/model/land.h"

namespace hexmarch::rivals {
namespace {

Ground known_ground(const PlayerView& view, Tile tile) {
    return view.known().has_explored(tile) ? view.known().ground(tile) : Ground();
}

/// Nothing if the army cannot pass.
std::optional<int> toll_of(const PlayerView& view, const Field& field, const Set<PlayerId>& closed,
                           Tile tile) {
    if (!view.known().has_explored(tile)) return 2;
    const Ruleset& rules = view.rules();
    const Ground ground = view.known().ground(tile);
    if (field.towns.contains(tile) || is_impassable(rules, ground) || rules[ground.terrain].deep)
        return {};
    if (is_water(rules, ground)) return view.can_embark() ? std::optional(4) : std::nullopt;
    return (elevation(view, tile) > 0 ? 2 : 1) + (field.foes.contains(tile) ? 6 : 0) +
           (ground.owner && closed.contains(ground.owner) ? 9 : 0);
}

}  // namespace

int elevation(const PlayerView& view, Tile tile) {
    const Ground ground = known_ground(view, tile);
    const int cover = ground.feature && view.rules()[ground.feature].cover.height > 0 ? 1 : 0;
    return cover + (ground.relief == Relief::mountain ? 3 : ground.relief == Relief::hill ? 1 : 0);
}

bool can_shoot(const PlayerView& view, Tile from, Tile target) {
    const Grid& grid = view.grid();
    const int gap = grid.distance(from, target);
    if (gap > 2) return false;
    const Ground ground = known_ground(view, from);
    if (is_water(view.rules(), ground)) return false;
    if (gap < 2) return gap == 1;
    int screen = out_of_reach;
    for (const Tile between : grid.neighbours(from)) {
        if (between && grid.distance(between, target) == 1)
            screen = std::min(screen, elevation(view, between));
    }
    return screen <= (ground.relief == Relief::hill ? 1 : 0) || elevation(view, target) > screen;
}

std::vector<int> measure_marches(const PlayerView& view, const Field& field, Tile goal) {
    Set<PlayerId> closed;
    for (const PlayerId rival : view.rivals())
        closed.set(rival, !view.is_enemy(rival) && view.relation_with(rival).treaties.empty());

    std::vector<int> costs(view.grid().size(), out_of_reach);
    costs[goal.index()] = 0;
    using Entry = std::pair<int, Tile>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    frontier.emplace(1, goal);
    while (!frontier.empty()) {
        const auto [cost, at] = frontier.top();
        frontier.pop();
        for (const Tile near : view.grid().neighbours(at)) {
            if (!near || costs[near.index()] != out_of_reach) continue;
            if (const std::optional<int> toll = toll_of(view, field, closed, near)) {
                costs[near.index()] = cost;
                frontier.emplace(cost + *toll, near);
            }
        }
    }
    return costs;
}

}  // namespace hexmarch::rivals
