#include "core/ai/aims.h"
#include "core/ai/goals.h"
#include "core/base/sorting.h"
#include "core/base/text.h"
#include "core/hex/paths.h"
#include "core/model/land.h"

namespace hexmarch::goal {
namespace {

struct Task {
    Tile at;
    ImprovementId improvement;
    int gain = 0;
};

using FewTasks = boost::container::small_vector<Task, 3>;

/// Finds the work that one unit could do.
class WorkPlanner {
public:
    explicit WorkPlanner(const Outlook& outlook)
        : outlook_(outlook),
          rules_(outlook.rules),
          weights_(outlook.weights.work),
          aims_(aims_of(outlook.view)),
          poor_(outlook.view.me().gold < outlook.ai.empire.reserve) {
        for (const ImprovementId id : rules_.improvements.ids()) {
            const Improvement& kind = rules_[id];
            if (id != rules_.road && !kind.clearing && kind.water == outlook.type.sails &&
                can_make(id))
                makeable_.push_back(id);
        }
    }

    std::vector<Task> tasks(int radius) const {
        std::vector<Task> found;
        std::vector<bool> surveyed(outlook_.view.grid().size());
        for (const City& city : outlook_.view.cities()) {
            if (outlook_.steps_to(city.at) <= radius) add_tasks_of(city, surveyed, found);
        }
        for (const Tile tile : missing_road()) found.push_back({tile, rules_.road, weights_.road});
        std::vector<Tile> reserved;
        for (const Unit& other : outlook_.view.units()) {
            if (other.id != outlook_.unit.id && other.role == Role::worker && other.target &&
                other.stance != Stance::asleep)
                reserved.push_back(other.target);
        }
        std::erase_if(found, [&](const Task& task) {
            return !outlook_.walker.can_stop(task.at) || std::ranges::count(reserved, task.at) > 0;
        });
        return found;
    }

    /// The task that the unit has set out for, if it is still to be done.
    std::optional<Task> task_in_hand() const {
        const Tile tile = outlook_.unit.target;
        if (!tile || outlook_.ground_in_sight(tile).owner != outlook_.unit.owner ||
            outlook_.known.city_owner(tile))
            return {};
        return best_task_on(tile, outlook_.known.ground(tile));
    }

private:
    /// Adds the tasks around a city. They are less urgent if it has improved tiles for all its
    /// citizens and some to spare.
    void add_tasks_of(const City& city, std::vector<bool>& surveyed,
                      std::vector<Task>& found) const {
        const std::size_t first = found.size();
        int improved = 0;
        for (const Tile tile : outlook_.view.grid().within(city.at, rules_.cities.work_radius)) {
            const Footing footing = outlook_.known.footing(tile);
            if (footing.owner != city.owner || footing.city_owner ||
                footing.water != outlook_.type.sails || !outlook_.known.sees(tile))
                continue;
            const Ground ground = outlook_.known.ground(tile);
            if (ground.working_improvement() &&
                outlook_.distance(tile, city.at) < rules_.cities.work_radius)
                ++improved;
            // A tile between two cities is looked at once.
            if (surveyed[tile.index()]) continue;
            surveyed[tile.index()] = true;
            if (const std::optional<Task> task = best_task_on(tile, ground)) found.push_back(*task);
            if (aims_.improvements.contains(rules_.road) && can_make(rules_.road) &&
                outlook_.view.can_improve(tile, ground, rules_.road))
                found.push_back({tile, rules_.road, weights_.wanted});
        }
        if (improved < city.size + weights_.spare_tiles || aims_.any_improvements) return;
        for (Task& task : found | std::views::drop(first)) {
            if (!outlook_.known.ground(task.at).resource &&
                !aims_.improvements.contains(task.improvement))
                task.gain = 0;
        }
    }

    /// A luxury that the empire lacks comes before all else.
    int resource_gain(ResourceId id) const {
        const bool lacking = rules_[id].kind != ResourceKind::bonus &&
                             outlook_.view.holdings().resources[id.index()] == 0;
        return lacking ? weights_.scarce_resource : weights_.resource;
    }

    bool can_make(ImprovementId id) const { return outlook_.view.can_make(outlook_.unit.type, id); }

    int worth(const Yields& yields) const {
        return worth_of(yields) + (poor_ ? yields.gold : 0) +
               2 * (yields.science + yields.culture) + yields.faith;
    }

    bool suits(const Ground& ground, ImprovementId id, ImprovementId wanted) const {
        const Improvement& kind = rules_[id];
        if (id == ground.improvement) return ground.pillaged;
        const TechId clearing = ground.feature && !kind.keeps.contains(ground.feature)
                                    ? rules_[ground.feature].cleared_with
                                    : TechId();
        if (!outlook_.view.knows(kind.tech) || !outlook_.view.knows(clearing)) return false;
        Ground after = ground;
        if (clearing) after.feature = {};
        return id == wanted ||
               (!ground.improvement && (kind.by_fresh_water || matches(kind.built_on, after)));
    }

    std::optional<Task> best_task_on(Tile tile, const Ground& ground) const {
        if (rules_[ground.terrain].water != outlook_.type.sails || is_impassable(rules_, ground))
            return {};
        const bool prize =
            ground.resource && outlook_.view.knows(rules_[ground.resource].revealed_by);
        const ImprovementId wanted = prize ? version_for(rules_, outlook_.view.me().civilization,
                                                         rules_[ground.resource].improvement)
                                           : ImprovementId();
        if (ground.working_improvement() && (!wanted || wanted == ground.improvement)) return {};

        for (const Task& task : tasks_suiting(ground, wanted)) {
            if (outlook_.view.can_improve(tile, ground, task.improvement))
                return Task{tile, task.improvement, task.gain};
        }
        return {};
    }

    /// What would gain something on such ground, wherever it lies, best first.
    const FewTasks& tasks_suiting(const Ground& ground, ImprovementId wanted) const {
        for (const auto& [kind, tasks] : by_ground_) {
            if (kind == ground) return tasks;
        }
        FewTasks& tasks = by_ground_.emplace_back(ground, FewTasks()).second;
        const int before = worth(outlook_.view.yields_of(ground));
        for (const ImprovementId id : makeable_) {
            if (!suits(ground, id, wanted)) continue;
            const int after = worth(outlook_.view.yields_with(ground, id));
            const bool asked = aims_.improvements.contains(id);
            if (after <= before && id != wanted && !asked) continue;
            // Citizens work the richest tiles, so those are worth improving first.
            const int gain =
                after - before + after / 3 + (id == wanted ? resource_gain(ground.resource) : 0) +
                (id == ground.improvement ? weights_.repair : 0) + (asked ? weights_.wanted : 0);
            if (gain > 0)
                tasks.insert(std::ranges::upper_bound(tasks, gain, std::greater(), &Task::gain),
                             {{}, id, gain});
        }
        return tasks;
    }

    /// The unpaved tiles between the capital and the nearest city whose trade would pay for them.
    std::vector<Tile> missing_road() const {
        const PlayerView& view = outlook_.view;
        if (!can_make(rules_.road) || view.holdings().cities.size() < 2 ||
            !view.knows(rules_[rules_.road].tech))
            return {};
        const std::vector<CityId> connected = view.connected_cities();
        const City* wanting = nullptr;
        for (const City& city : view.cities()) {
            if (city.id == view.holdings().capital || city.size < weights_.road_size ||
                std::ranges::count(connected, city.id) > 0)
                continue;
            if (!wanting || outlook_.steps_to(city.at) < outlook_.steps_to(wanting->at))
                wanting = &city;
        }
        if (!wanting || outlook_.steps_to(wanting->at) > outlook_.weights.civil.radius) return {};
        return road_from(*wanting, connected);
    }

    std::vector<Tile> road_from(const City& start, const std::vector<CityId>& connected) const {
        const int unpaved = weights_.unpaved_cost;
        const auto paved = [&](Tile tile) {
            return outlook_.known.ground(tile).road == Road::intact ||
                   outlook_.known.city_owner(tile);
        };
        const int longest = unpaved * (start.size + 2);
        PathSearch search(outlook_.view.grid(), start.at);
        while (const Tile tile = search.next()) {
            const City* city = outlook_.known.city(tile);
            if (city && (city->id == outlook_.view.holdings().capital ||
                         std::ranges::count(connected, city->id) > 0)) {
                std::vector<Tile> path = search.path_to(tile);
                std::erase_if(path, [&](Tile on) {
                    return paved(on) ||
                           !outlook_.view.can_improve(on, outlook_.known.ground(on), rules_.road);
                });
                return path;
            }
            if (search.cost(tile) >= longest) continue;
            search.expand(tile, [&](Tile, Side, Tile to, int cost) -> std::optional<int> {
                if (!outlook_.known.has_explored(to)) return {};
                const Ground ground = outlook_.known.ground(to);
                if (!is_habitable(rules_, ground) || (ground.owner && ground.owner != start.owner))
                    return {};
                return cost + (paved(to) || ground.project == rules_.road ? 1 : unpaved);
            });
        }
        return {};
    }

    const Outlook& outlook_;
    const Ruleset& rules_;
    const WorkWeights& weights_;
    const Aims aims_;
    bool poor_;
    boost::container::small_vector<ImprovementId, 16> makeable_;  ///< Roads and clearings aside.
    mutable boost::container::small_vector<std::pair<Ground, FewTasks>, 32> by_ground_;
};

/// Whether the way leaves the land that is in sight, near a camp whose raiders may lie in wait.
bool is_waylaid(const Outlook& outlook, const Route& route) {
    const auto wild =
        std::ranges::find_if(route.path, [&](Tile tile) { return !outlook.known.sees(tile); });
    return wild != route.path.end() &&
           !outlook.view.known_camps(*wild, outlook.rules.barbarians.crowd_radius).empty();
}

/// The option of doing a task. The unit's target reserves the tile.
std::optional<Option> take_up(const Outlook& outlook, const Task& task, const Score& score) {
    const order::Build build{outlook.unit.id, task.improvement};
    if (task.at == outlook.unit.at) {
        if (outlook.fear(task.at) > 0) return {};
        return scored(score, {}, task.at, {build});
    }
    const auto is_haunted = [&](Tile tile) { return outlook.is_haunted(tile); };
    if (is_haunted(task.at)) return {};
    const std::optional<Route> route = outlook.way_to(task.at, 0);
    if (!route || !outlook.dares(*route, 1) || outlook.threat(task.at) > 0 ||
        std::ranges::any_of(route->path, is_haunted) || is_waylaid(outlook, *route))
        return {};
    const auto is_trodden = [&](Tile tile) {
        return std::ranges::count(outlook.unit.trail, tile) > 0;
    };
    const bool came_back = has_come_back(outlook.unit);
    const bool turned_back = came_back && std::ranges::any_of(route->path, is_trodden);
    if (turned_back && !outlook.is_due(outlook.weights.rethink_turns, outlook.unit.id.index()))
        return {};
    // Sent all the way, it would take the shortest path, which is the one that it came back by.
    Option option = scored(score, {}, task.at, {outlook.go(came_back ? route->rest : task.at)});
    if (task.at != outlook.unit.target)
        option.orders.insert(option.orders.begin(),
                             order::Assign{outlook.unit.id, outlook.unit.role, task.at});
    if (route->rest == task.at && outlook.arrives_fresh(task.at)) option.orders.emplace_back(build);
    return option;
}

}  // namespace

Option improve(const Outlook& outlook) {
    const CivilGoals& weights = outlook.weights.civil;
    if (outlook.unit.job && outlook.fear(outlook.unit.at) == 0 &&
        outlook.view.check(order::Build{outlook.unit.id, outlook.unit.job})) {
        return scored(outlook.score_from(weights.improve), outlook.say("goes on with its work"),
                      outlook.unit.at, {order::Build{outlook.unit.id, outlook.unit.job}});
    }
    const auto weigh = [&](const Task& task, Score score) {
        const int steps = outlook.steps_to(task.at);
        score.add(score.use(weights.improve), "Base");
        score.add(score.use(outlook.weights.work.per_gain) * task.gain, "A gain of {}", task.gain);
        score.add(-score.use(outlook.weights.work.per_step) * steps, "Distance {}", steps);
        score.at_least(2);
        return score;
    };
    const auto option_of = [&](const Task& task) {
        std::optional<Option> option = take_up(outlook, task, weigh(task, outlook.blank_score()));
        if (option)
            option->why = outlook.say("{} at {} would gain {}, {} away", task.improvement, task.at,
                                      task.gain, counted(outlook.steps_to(task.at), "tile"));
        return option;
    };
    const WorkPlanner planner(outlook);
    if (const std::optional<Task> task = planner.task_in_hand()) {
        if (std::optional<Option> option = option_of(*task)) return *std::move(option);
    }
    std::vector<Task> tasks = planner.tasks(weights.radius);
    if (tasks.empty()) tasks = planner.tasks(2 * weights.radius);
    sort_by_costly_key(tasks, [&](const Task& task) { return -weigh(task, Score()).total(); });
    for (const Task& task : tasks | std::views::take(outlook.weights.tries)) {
        if (std::optional<Option> option = option_of(task)) return *std::move(option);
    }
    if (tasks.empty()) return outlook.rule_out("no free tile nearby is worth improving");
    return outlook.rule_out("no safe and open way to the best work, such as {} at {}",
                            tasks.front().improvement, tasks.front().at);
}

}  // namespace hexmarch::goal
