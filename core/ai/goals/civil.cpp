#include "core/ai/goals.h"
#include "core/ai/sites.h"
#include "core/hex/paths.h"
#include "core/model/land.h"

namespace hexmarch::goal {
namespace {

/// Sets out for a tile. The unit's destination then reserves it, and carries it on by itself.
std::optional<Option> set_out(const Outlook& out, Tile goal, int score) {
    const auto route = out.walker.route_toward(goal, 0, out.weights.march_turns);
    if (!route || !out.dares(*route, score)) return {};
    return Option{.score = score, .target = goal, .orders = {order::Move{out.unit.id, goal}}};
}

struct Task {
    Tile at;
    ImprovementId improvement;
    int gain = 0;
};

std::optional<Task> best_task_on(const Outlook& out, Tile tile) {
    constexpr int resource_gain = 8;
    const Ruleset& rules = out.view.rules();
    const Ground ground = out.known.ground(tile);
    const ImprovementId wanted =
        ground.resource ? rules[ground.resource].improvement : ImprovementId();
    if (rules[ground.terrain].water != out.type.sails) return {};
    if (ground.working_improvement() && (!wanted || wanted == ground.improvement)) return {};

    std::optional<Task> best;
    const int before = worth_of(out.view.yields_of(ground));
    for (const ImprovementId id : rules.improvements.ids()) {
        const TechId tech = rules[id].tech;
        const bool learned =
            !tech || out.view.me().techs.contains(tech) || id == ground.improvement;
        if (id == rules.road || !learned || rules[id].water != out.type.sails) continue;
        const int gain = worth_of(out.view.yields_with(ground, id)) - before +
                         (id == wanted ? resource_gain : 0);
        if (gain <= (best ? best->gain : 0) || !out.view.can_improve(ground, id)) continue;
        if (id == wanted || !ground.working_improvement()) best = {tile, id, gain};
    }
    return best;
}

/// The unpaved tiles on the way from the capital to the nearest large city that has no road to it.
std::vector<Tile> missing_road(const Outlook& out) {
    constexpr int worth_connecting = 4;
    constexpr int longest = 30;
    const PlayerView& view = out.view;
    const Ruleset& rules = view.rules();
    const TechId tech = rules[rules.road].tech;
    if (out.type.sails || view.holdings().cities.size() < 2 ||
        (tech && !view.me().techs.contains(tech)))
        return {};
    std::vector<Tile> ends;
    Tile capital;
    const std::vector<CityId> connected = view.connected_cities();
    for (const City& city : view.cities()) {
        if (city.id == view.holdings().capital) {
            capital = city.at;
        } else if (city.size >= worth_connecting &&
                   !std::ranges::binary_search(connected, city.id)) {
            ends.push_back(city.at);
        }
    }
    const auto paved = [&](Tile tile) {
        return out.known.ground(tile).road == Road::intact || out.known.city_owner(tile);
    };
    PathSearch search(view.grid(), capital);
    while (const Tile tile = ends.empty() ? Tile() : search.next()) {
        if (std::ranges::find(ends, tile) != ends.end()) {
            std::vector<Tile> path = search.path_to(tile);
            std::erase_if(path, paved);
            return path;
        }
        search.expand(tile, [&](Tile, Side, Tile to, int cost) -> std::optional<int> {
            if (cost >= longest || !out.known.has_explored(to)) return {};
            const Ground ground = out.known.ground(to);
            if (!is_habitable(rules, ground) || (ground.owner && ground.owner != view.player()))
                return {};
            return cost + (paved(to) ? 1 : 4);
        });
    }
    return {};
}

std::vector<Task> open_tasks(const Outlook& out) {
    constexpr int road_gain = 5;
    const Grid& grid = out.view.grid();
    std::vector<Task> tasks;
    for (const City& city : out.view.cities()) {
        if (grid.distance(city.at, out.unit.at) > out.weights.civil.site_radius) continue;
        for (const Tile tile : grid.within(city.at, out.view.rules().cities.work_radius)) {
            if (!out.known.sees(tile) || out.known.city(tile)) continue;
            if (out.known.ground(tile).owner != out.unit.owner) continue;
            if (const auto task = best_task_on(out, tile)) tasks.push_back(*task);
        }
    }
    for (const Tile tile : missing_road(out))
        tasks.push_back({tile, out.view.rules().road, road_gain});
    std::erase_if(tasks, [&](const Task& task) {
        return !out.walker.can_stop(task.at) ||
               std::ranges::any_of(out.view.units(), [&](const Unit& other) {
                   return other.id != out.unit.id && other.destination == task.at;
               });
    });
    return tasks;
}

/// A general joins the nearest soldier in the field, which also keeps it from filling a city.
Option follow_army(const Outlook& out, int score) {
    const auto rank = [&](const Unit& unit) {
        const bool fielded = is_line_soldier(out.view.rules()[unit.type]) &&
                             !out.known.city(unit.at) && out.walker.can_stop(unit.at);
        return std::pair(!fielded, out.view.grid().distance(unit.at, out.unit.at));
    };
    const auto units = out.view.units();
    const Unit& nearest = *std::ranges::min_element(units, {}, rank);
    std::optional<Option> option =
        rank(nearest).first ? std::nullopt : out.march(nearest.at, 0, score);
    if (!option) return out.rule_out("no soldier in the field lacks a general");
    option->why = out.say("joins {}", nearest);
    return *std::move(option);
}

}  // namespace

Option settle(const Outlook& out) {
    if (!out.type.can(Ability::found_city)) return out.rule_out("not a settler");
    const CivilGoals& weights = out.weights.civil;
    const order::FoundCity found{out.unit.id};
    const bool homeless = out.view.holdings().cities.empty();
    if (homeless && out.view.check(found)) {
        return {
            {}, out.weights.ceiling, out.say("the first city cannot wait"), out.unit.at, {found}};
    }
    for (const CitySite& site :
         city_sites(out.view, out.unit.at, weights.site_radius, out.unit.id)) {
        std::optional<Option> option;
        if (site.at == out.unit.at) {
            option = {{}, out.weights.ceiling, {}, site.at, {found}};
        } else if (out.walker.can_stop(site.at)) {
            option = set_out(out, site.at, weights.settle);
        }
        if (!option) continue;
        option->why = out.say("the land at {} is worth {}", site.at, site.worth);
        return *std::move(option);
    }
    return out.rule_out("no safe way to any good site that is known");
}

Option improve(const Outlook& out) {
    constexpr int per_gain = 15;
    constexpr int most_tried = 3;
    if (!out.type.can(Ability::improve)) return out.rule_out("not a worker");
    const CivilGoals& weights = out.weights.civil;
    const auto score = [&](const Task& task) {
        const int steps = out.view.grid().distance(out.unit.at, task.at);
        return std::max(2, weights.improve + per_gain * task.gain - 2 * weights.per_step * steps);
    };
    std::vector<Task> tasks = open_tasks(out);
    std::ranges::stable_sort(tasks, std::greater(), score);
    for (const Task& task : tasks | std::views::take(most_tried)) {
        std::optional<Option> option = task.at == out.unit.at
                                           ? Option{{},
                                                    score(task),
                                                    {},
                                                    task.at,
                                                    {order::Build{out.unit.id, task.improvement}}}
                                           : set_out(out, task.at, score(task));
        if (!option) continue;
        option->why = out.say("{} at {} would gain {}", task.improvement, task.at, task.gain);
        return *std::move(option);
    }
    return out.rule_out("nothing nearby is worth improving");
}

Option serve(const Outlook& out) {
    const bool preacher =
        out.type.can(Ability::spread_religion) || out.type.can(Ability::found_religion);
    if (!out.type.great && !preacher) return out.rule_out("not a great person or a missionary");
    const int score = out.weights.civil.serve;
    if (const order::UseAbility use{out.unit.id}; out.view.check(use)) {
        return {{}, score, out.say("can do its work here"), out.unit.at, {use}};
    }
    if (out.type.can(Ability::lead)) return follow_army(out, score);
    for (const City& city : out.view.cities()) {
        const bool needy = !city.holy && city.religion != out.view.me().religion;
        const bool converting = preacher && !out.view.me().religion.empty();
        if (converting ? !needy : !out.walker.can_stop(city.at)) continue;
        if (std::optional<Option> option = out.march(city.at, converting ? 1 : 0, score)) {
            option->why = out.say("is wanted in {}", city);
            return *std::move(option);
        }
    }
    return out.rule_out("no city has work for it");
}

Option explore(const Outlook& out) {
    constexpr int age_of_discovery = 40;
    const bool scout = out.type.unit_class == UnitClass::recon || out.type.sails;
    if (!scout && out.view.turn() > age_of_discovery)
        return out.rule_out("exploring is for scouts now");
    const int score = out.weights.civil.explore;
    const auto route = out.walker.route_to_nearest(
        [&](Tile tile) { return !out.known.has_explored(tile); }, out.weights.march_turns);
    if (!route) return out.rule_out("knows all that it can reach");
    if (!out.dares(*route, score)) return out.rule_out("the way on is barred");
    return {{},
            score,
            out.say("the nearest unknown tile is {}", route->path.back()),
            route->path.back(),
            {out.go(route->rest)}};
}

}  // namespace hexmarch::goal
