#include "core/sim/society/pressure.h"

#include "core/model/naming.h"
#include "core/sim/effects.h"
#include "core/sim/society/census.h"
#include "core/sim/society/people.h"

namespace hexmarch {
namespace {

/// The road network of either owner will do.
bool are_joined_by_road(const Game& game, const City& a, const City& b) {
    return std::ranges::any_of(std::array{a.owner, b.owner}, [&](PlayerId owner) {
        const std::vector<bool>& network = game.holdings(owner).road_network;
        return network[a.at.index()] && network[b.at.index()];
    });
}

struct Pressure {
    int amount = 0;
    bool by_road = false;
};

int widest_range(const ReligionRules& rules) {
    return std::max(rules.range, rules.road_range);
}

Pressure pressure_from(const Game& game, const City& source, const City& target) {
    const ReligionRules& rules = game.rules().religion;
    const int distance = game.grid().distance(source.at, target.at);
    if (distance == 0 || distance > widest_range(rules)) return {};
    const int usual = source.holy ? rules.holy_pressure : rules.pressure;
    if (distance <= rules.road_range && are_joined_by_road(game, source, target)) {
        return {usual * rules.road_percent / 100, true};
    }
    return {distance <= rules.range ? usual : 0};
}

/// Turns the sum of what the cities give into the religion's pressure.
int with_zeal(Tally& tally, const Game& game, const std::string& religion) {
    const Creed* creed = creed_named(game.state().header, religion);
    if (creed && creed->founder && tally.so_far() > 0) {
        add_effects(tally, game, Stat::religious_pressure, {creed->founder});
    }
    tally.at_most(game.rules().religion.most_pressure, "Maximum");
    tally.at_least(0, "Minimum");
    return tally.finish();
}

}  // namespace

int religious_pressure(const Game& game, const City& city, const std::string& religion,
                       Breakdown* why) {
    Tally tally(why, "Pressure of {}", religion);
    for (const City& source : game.state().cities) {
        if (source.religion != religion) continue;
        const auto [amount, by_road] = pressure_from(game, source, city);
        tally.add(amount, "{}{}{}", why ? name_of(game.state(), source) : "",
                  source.holy ? ", its holy city" : "", by_road ? ", by road" : "");
    }
    return with_zeal(tally, game, religion);
}

void feel_pressure(Game& game, PlayerId player) {
    if (game.rules().religion.most_pressure == 0 || !has_people(game)) return;
    boost::container::small_vector<std::pair<Tile, const City*>, 128> sources;
    for (const City& city : game.state().cities) {
        if (!city.religion.empty()) sources.emplace_back(city.at, &city);
    }
    const int range = widest_range(game.rules().religion);
    for (const CityId id : game.holdings(player).cities) {
        const City& city = game[id];
        SmallMap<std::string, int> felt;
        for (const auto& [at, source] : sources) {
            if (!game.grid().are_within(at, city.at, range)) continue;
            const int amount = pressure_from(game, *source, city).amount;
            if (amount > 0 && !source->religion.empty()) felt[source->religion] += amount;
        }
        for (auto& [religion, amount] : felt) {
            Tally tally(nullptr, "");
            tally.add(amount, "");
            amount = with_zeal(tally, game, religion);
        }
        if (felt != city.pressure) game.set(id, &City::pressure, felt);
        if (felt.empty()) continue;
        const auto& [religion, amount] =
            *std::ranges::max_element(felt, {}, [](const auto& entry) { return entry.second; });
        win_converts(game, id, religion, amount);
    }
}

}  // namespace hexmarch
