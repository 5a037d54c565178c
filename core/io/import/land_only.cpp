#include "core/io/import/land_only.h"

namespace hexmarch {
namespace {

/// Whether a row of the report, or a kind of name, is about the land.
bool is_about_land(std::string_view what) {
    constexpr auto kinds =
        std::to_array<std::string_view>({"terrain", "terrains", "relief", "features",
                                         "natural_wonders", "resources", "river_edges"});
    return std::ranges::count(kinds, what) > 0;
}

void list_all_but_land(const GameState& state, std::vector<ImportNote>& dropped) {
    const auto drop = [&](const char* what, std::ptrdiff_t count) {
        if (count == 0) return;
        dropped.push_back({what, static_cast<int>(count), "only the land was asked for"});
    };
    const auto tiles_with = [&](auto Ground::*part) {
        return std::ranges::count_if(state.grid().tiles(), [&](Tile tile) {
            return state.map.ground(tile).*part != Ground().*part;
        });
    };
    const Story& story = state.story;
    drop("players", state.major_players().size());
    drop("city_states", state.minor_players().size());
    drop("wars", std::ranges::count(state.relations, true, &Relation::war));
    drop("cities", std::ssize(state.cities));
    drop("units", std::ssize(state.units));
    drop("camps", std::ssize(state.camps));
    drop("territory", tiles_with(&Ground::owner));
    drop("improvements", tiles_with(&Ground::improvement));
    drop("works", tiles_with(&Ground::project));
    drop("roads", tiles_with(&Ground::road));
    drop("labels", std::ssize(state.labels));
    drop("descriptions", state.header.description.empty() ? 0 : 1);
    drop("story",
         std::ssize(story.objectives) + std::ssize(story.events) + std::ssize(story.directives));
}

}  // namespace

Imported land_only(Imported imported) {
    const GameState& whole = imported.opened.state;
    ImportReport report = imported.opened.report.value_or(ImportReport());
    std::erase_if(report.changed, [](const ImportNote& note) { return !is_about_land(note.what); });
    list_all_but_land(whole, report.dropped);
    std::erase_if(imported.names, [](const LooseName& name) { return !is_about_land(name.kind); });

    GameState land = GameState::empty(whole.rules, whole.map);
    land.header.name = whole.header.name;
    land.header.seed = whole.header.seed;
    for (const Tile tile : land.grid().tiles()) {
        const Ground was = land.map.ground(tile);
        land.map.set_ground(tile, {was.terrain, was.relief, was.feature, was.resource, was.amount});
    }
    return {{std::move(land), std::move(report)}, std::move(imported.names)};
}

}  // namespace hexmarch
