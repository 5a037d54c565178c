#include "core/worldgen/candidates.h"

#include "core/base/platform/parallel.h"
#include "core/base/text.h"
#include "core/worldgen/world.h"

namespace hexmarch::worldgen {

std::vector<std::string> Candidate::summary() const {
    std::vector lines{
        fmt::format("Seed {}: {}, {}", state.header.seed, counted(figures.continents, "continent"),
                    counted(figures.islands, "island")),
        fmt::format("{}% land, {}% mountains, {}", figures.land_percent(),
                    figures.mountain_percent(), counted(figures.river_edges, "river edge"))};
    if (!starts.empty()) {
        lines.push_back(fmt::format("Worst start {}% of the best", fairness(starts)));
    }
    return lines;
}

Result<Candidate> make_candidate(const RulesetPtr& rules, const Settings& settings,
                                 const BuildOptions& options, const std::stop_token& stop) {
    Result<World> world = begin_world(rules, settings);
    if (!world) return failure(world);
    for (const Stage stage : enum_values<Stage>) {
        run_stage(*world, stage);
        if (stop.stop_requested()) return refuse("stopped");
    }
    if (options.players == 0) {
        if (options.teams > 0 || options.city_states.value_or(0) > 0)
            return refuse("a world without players has no teams and no city-states");
        return set_speed(world->state, options.speed).map([&] {
            return Candidate{world->state, statistics_of(world->state)};
        });
    }
    return make_playable(world->state, options).map([](const Built& built) {
        return Candidate{built.state, statistics_of(built.state), built.starts};
    });
}

void make_candidates(const RulesetPtr& rules, const Settings& settings, const BuildOptions& options,
                     int count, int jobs, const std::function<void(int, Result<Candidate>)>& done,
                     const std::stop_token& stop) {
    parallel_for(count, jobs, [&](std::int64_t index) {
        Settings own = settings;
        own.seed = seed_after(own.seed, static_cast<int>(index));
        Result<Candidate> candidate = make_candidate(rules, own, options, stop);
        if (stop.stop_requested()) return false;
        done(static_cast<int>(index), std::move(candidate));
        return true;
    });
}

}  // namespace hexmarch::worldgen
