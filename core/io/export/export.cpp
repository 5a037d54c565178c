#include "core/io/export/export.h"

#include "core/io/export/writers.h"
#include "core/io/import/name_table.h"
#include "core/model/land.h"
#include "core/rules/base_rules.h"

namespace hexmarch {
namespace foreign {

std::string_view Export::name(std::string_view kind, std::string_view key) const {
    const Value* found = names.find(kind)->find(key);
    return found ? std::string_view(*found->as<std::string>()) : std::string_view();
}

NamedGround Export::ground(Tile tile, std::string_view camp_name) {
    if (!state.map.exists(tile)) {
        if (tile) changed.add("terrain", "void becomes ocean");
        return {name("terrains", "ocean")};
    }
    const Ruleset& rules = *state.rules;
    const auto named = [&](std::string_view kind, auto id) {
        const std::string_view found = id ? name(kind, rules[id].key) : "";
        if (id && found.empty()) dropped.add(kind, "the other game has none", rules[id].name);
        return found;
    };
    const Ground ours = state.map.ground(tile);
    NamedGround theirs{name("terrains", rules[ours.terrain].key), named("features", ours.feature),
                       named("resources", ours.resource), named("improvements", ours.improvement)};
    if (theirs.terrain.empty()) {
        theirs.terrain = name("terrains", is_water(rules, ours) ? "coast" : "plains");
        changed.add("terrain", "the other game has none, and gets coast or plains",
                    rules[ours.terrain].name);
    }
    if (!theirs.resource.empty()) theirs.amount = resource_amount(rules, ours);
    if (camps[tile]) {
        if (!theirs.improvement.empty()) dropped.add("improvements", "a camp takes their place");
        theirs.improvement = camp_name;
    }
    return theirs;
}

Tile Export::start_of(PlayerId player) const {
    if (state.players[player].start) return state.players[player].start;
    const auto city = std::ranges::find(state.cities, player, &City::owner);
    return city == state.cities.end() ? Tile() : city->at;
}

namespace {

constexpr std::size_t most_civ5_tiles = 32'768;

void count_what_stays(const GameState& state, Notes& dropped) {
    const auto count = [&](std::string_view what, auto number) {
        dropped.add(what, "only the land, camps and starts are exported", {},
                    static_cast<int>(number));
    };
    count("players", state.players.size() - 1);
    count("cities", state.cities.size());
    count("units", state.units.size());
    count("territory",
          std::ranges::count_if(state.map.owner, [](PlayerId id) { return bool(id); }));
    count("objectives", state.story.objectives.size());
    count("events", state.story.events.size());
    count("labels", state.labels.size());
    count(
        "rules",
        state.rules->patch == Value::object() && state.rules->base->mod == Value::object() ? 0 : 1);
}

}  // namespace
}  // namespace foreign

Result<Exported> export_map(const GameState& state, MapFormat format) {
    const bool civ5 = format == MapFormat::civ5;
    if (format != format_for(state.grid())) {
        return refuse(
            "{} has {} hexes and this map has not; turning them would tear its rivers and "
            "coasts apart. It can be exported to {}",
            civ5 ? "Civilization V" : "Unciv", civ5 ? "pointy-top" : "flat-top",
            civ5 ? "Unciv" : "Civilization V");
    }
    if (civ5 && state.grid().size() > foreign::most_civ5_tiles) {
        return refuse("the map has {} tiles; Civilization V takes at most {}", state.grid().size(),
                      foreign::most_civ5_tiles);
    }
    foreign::Export out{.state = state,
                        .names = *foreign::embedded_table("exports.json").find(key_of(format)),
                        .camps = Layer<bool>(state.grid().size())};
    for (const Camp& camp : state.camps) out.camps.set(camp.at, true);
    foreign::count_what_stays(state, out.dropped);
    std::string bytes = civ5 ? foreign::write_civ5(out) : foreign::write_unciv(out);
    return Exported{std::move(bytes), {out.dropped.list(), out.changed.list()}};
}

}  // namespace hexmarch
