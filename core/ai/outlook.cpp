#include "core/ai/outlook.h"

namespace hexmarch {
namespace {

int farthest(const Grid& grid, const std::vector<Stop>& stops) {
    int distance = 0;
    for (const Stop& stop : stops) {
        distance = std::max(distance, grid.distance(stops.front().at, stop.at));
    }
    return distance;
}

const Personality& personality_of(const PlayerView& view) {
    static const Personality usual;
    const Player& me = view.me();
    const PersonalityId id = me.personality || !me.civilization
                                 ? me.personality
                                 : view.rules()[me.civilization].personality;
    return id ? view.rules()[id] : usual;
}

}  // namespace

Reasoner::Reasoner(const PlayerView& seen, Explain explain)
    : view(seen), ai(*seen.rules().ai), personality(personality_of(seen)), explain_(explain) {}

Outlook::Outlook(const Reasoner& reasoner, const Unit& own)
    : Reasoner(reasoner),
      unit(own),
      type(view.rules()[own.type]),
      known(view.known()),
      weights(view.rules().ai->goals),
      walker(view.walker(own)),
      stops(walker.reach()),
      radius(farthest(view.grid(), stops)),
      threat(view, InfluenceLayer::threat, own.at, radius),
      allies_(view, InfluenceLayer::ally, own.at, radius, own.id) {}

int Outlook::help(Tile tile) const {
    return allies_[tile];
}

int Outlook::danger(Tile tile) const {
    const std::int64_t strength = power_of(view.rules(), unit) + help(tile);
    return static_cast<int>(std::int64_t{threat[tile]} * 100 / std::max<std::int64_t>(1, strength));
}

int Outlook::fear(Tile tile) const {
    const FleeGoal& flee = weights.flee;
    const std::int64_t excess = danger(tile) - flee.calm_percent;
    return static_cast<int>(std::clamp<std::int64_t>(excess * flee.per_percent, 0, flee.most));
}

bool Outlook::dares(const Route& route, int score) const {
    return route.rest != unit.at && fear(route.rest) < score;
}

Tile Outlook::step_along(const Route& route, int score) const {
    if (route.path.empty()) return unit.at;
    const bool straight_back = !unit.trail.empty() && route.rest == unit.trail.front();
    return dares(route, score) && !straight_back ? route.rest : Tile();
}

std::optional<Option> Outlook::march(Tile goal, int distance, int score) const {
    const auto route = walker.route_toward(goal, distance, weights.march_turns);
    const Tile stop = route && !route->path.empty() ? step_along(*route, score) : Tile();
    if (!stop) return {};
    return Option{.score = score, .target = goal, .orders = {go(stop)}};
}

Order Outlook::go(Tile stop) const {
    return stop == unit.at ? stay() : order::Move{unit.id, stop};
}

Order Outlook::stay() const {
    const order::Hold fortify{unit.id, Stance::fortified};
    return view.check(fortify) ? fortify : order::Hold{unit.id};
}

}  // namespace hexmarch
