#include "core/view/atlas.h"

#include "core/base/text.h"
#include "core/sim/map/borders.h"
#include "core/sim/society/census.h"

namespace hexmarch {
namespace {

Result<LayerValues> surveyed(const Layer<std::uint8_t>& levels, int step, std::string title) {
    if (levels.size() == 0) return refuse("only a generated world records this");
    LayerValues layer{std::move(title)};
    for (const std::uint8_t level : levels) layer.values.push_back(level * step);
    return layer;
}

/// Lays `measure(city)` over each city's land.
template <class Measure>
Result<LayerValues> by_city(const Game& game, std::string title, Measure measure) {
    if (!has_people(game)) return refuse("people are switched off in this game");
    LayerValues layer{std::move(title), std::vector<int>(game.grid().size())};
    for (const City& city : game.state().cities) {
        const int value = measure(city);
        for (const Tile tile : game.grid().within(city.at, game.rules().cities.claim_radius)) {
            if (belongs_to(game, tile, city)) layer.values[tile.index()] = value;
        }
    }
    return layer;
}

template <class Test>
Result<LayerValues> share_layer(const Game& game, std::string title, Test counts) {
    return by_city(game, std::move(title), [&](const City& city) {
        int heads = 0;
        for (const Group& group : people_of(game, city)) heads += counts(group) ? group.heads() : 0;
        return heads * 100 / (city.size * heads_per_citizen);
    });
}

template <class Label>
Breakdown count_by(const People& people, std::string title, Label label_of) {
    Breakdown all{std::move(title), heads_of(people)};
    for (const Group& group : people) {
        const std::string label = label_of(group);
        auto row = std::ranges::find(all.rows, label, &Breakdown::label);
        if (row == all.rows.end()) row = all.rows.insert(row, {label});
        row->value += group.heads();
    }
    std::ranges::stable_sort(all.rows, std::greater(), &Breakdown::value);
    return all;
}

}  // namespace

Result<LayerValues> atlas_layer(const Game& game, AtlasLayer layer, PlayerId player) {
    const Survey& survey = game.map().survey;
    const bool of_player = layer == AtlasLayer::culture || layer == AtlasLayer::religion;
    if (of_player && (!player || !game.kind_of(player).realm))
        return refuse("choose a civilization");
    switch (layer) {
        case AtlasLayer::height: return surveyed(survey.height, Survey::metres, "Height, metres");
        case AtlasLayer::plates: return surveyed(survey.plates, 1, "Plate number");
        case AtlasLayer::rainfall:
            return surveyed(survey.rainfall, Survey::millimetres, "Rainfall, mm a year");
        case AtlasLayer::fertility:
            return surveyed(survey.fertility, Survey::percent, "Fertility, %");
        case AtlasLayer::population:
            return by_city(game, "People of each city",
                           [](const City& city) { return city.size * heads_per_citizen; });
        case AtlasLayer::culture:
            return share_layer(game, words(game.state(), "Culture of {}, %", player),
                               [&](const Group& group) { return group.culture == player; });
        case AtlasLayer::religion: break;
    }
    const std::string& religion = game[player].religion;
    if (religion.empty()) return refuse("{} has no state religion", name_of(game.state(), player));
    return share_layer(game, fmt::format("Followers of {}, %", religion),
                       [&](const Group& group) { return group.religion == religion; });
}

Demography demography(const Game& game, CityId city) {
    const People people = people_of(game, game[city]);
    Demography result{.health = mean_health(people)};
    Breakdown ages{"Ages", heads_of(people)};
    for (const Age age : enum_values<Age>) {
        for (const Group& group : people) result.ages[index_of(age)] += group[age];
        ages.rows.push_back({humanize(key_of(age)), result.ages[index_of(age)]});
    }
    result.parts = {
        ages,
        count_by(people, "Cultures",
                 [&](const Group& g) {
                     return g.culture ? name_of(game.state(), g.culture) : "Stateless";
                 }),
        count_by(people, "Religions",
                 [](const Group& g) { return g.religion.empty() ? "None" : g.religion; }),
        count_by(people, "Occupations",
                 [](const Group& g) { return humanize(key_of(g.occupation)); }),
    };
    return result;
}

}  // namespace hexmarch
