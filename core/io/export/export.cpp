#include "core/io/export/export.h"

#include "core/base/names.h"
#include "core/io/export/writers.h"
#include "core/io/import/name_table.h"
#include "core/io/import/start_labels.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/rules/base_rules.h"

namespace hexmarch {
namespace foreign {

constexpr std::string_view only_the_land = "only the land, camps and starts are exported";

std::string_view Export::name(std::string_view kind, std::string_view key) const {
    const Value* found = names.find(kind)->find(key);
    return found ? std::string_view(*found->as<std::string>()) : std::string_view();
}

std::string_view Export::natural_wonder(const Feature& wonder) {
    const std::string_view same = name("natural_wonders", wonder.key);
    if (!same.empty()) return same;
    const std::string_view like = name("wonder_models", key_of(wonder.model));
    changed.add("natural_wonders", "replaced by their nearest kin",
                fmt::format("{} by {}", wonder.name, NameTable("natural_wonders").readable(like)));
    return like;
}

Tile Export::start_of(PlayerId player) const {
    const auto city = std::ranges::find(state.cities, player, &City::owner);
    const Tile stated = state.players[player].start;
    const Tile start = stated || city == state.cities.end() ? stated : city->at;
    return state.map.exists(start) ? start : Tile();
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
    const bool wonder = is_natural_wonder(rules, ours);
    NamedGround theirs{name("terrains", rules[ours.terrain].key),
                       named("features", wonder ? FeatureId() : ours.feature),
                       named("resources", ours.resource),
                       has_ruins(rules, ours) ? name("improvements", "ruins")
                                              : named("improvements", ours.improvement)};
    if (wonder) theirs.natural_wonder = natural_wonder(rules[ours.feature]);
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

std::vector<Seat> Export::seat_players(std::size_t most) {
    std::vector<std::string_view> spare;
    for (const Value& nation : *names.find("nations")->as<Value::List>()) {
        spare.emplace_back(*nation.as<std::string>());
    }
    const auto claim = [&](std::string_view wanted) {
        const auto found = std::ranges::find_if(
            spare, [&](std::string_view nation) { return same_name(nation, wanted); });
        const std::string_view nation = found == spare.end() ? "" : *found;
        std::erase(spare, nation);
        return nation;
    };
    std::vector<Seat> seats;
    for (const PlayerId id : state.major_players()) {
        const Player& player = state.players[id];
        Seat& seat = seats.emplace_back(Seat{id, start_of(id)});
        if (seats.size() > most) continue;
        seat.nation = player.civilization
                          ? claim(name("civilizations", (*state.rules)[player.civilization].key))
                          : claim(name_of(state, id));
    }
    for (Seat& seat : std::span(seats).first(std::min(most, seats.size()))) {
        if (!seat.nation.empty() || spare.empty()) continue;
        seat.nation = claim(spare.front());
        changed.add("players", "one whose nation the other game lacks gets a spare one",
                    name_of(state, seat.player));
    }
    return seats;
}

std::vector<StartRecord> Export::labelled_starts(
    const std::function<bool(const StartRecord&)>& takes) {
    std::vector<StartRecord> all;
    for (const MapLabel& label : state.labels) {
        const std::vector<StartRecord> starts = starts_in(label);
        if (starts.empty() || !state.map.exists(label.at) || !std::ranges::all_of(starts, takes)) {
            dropped.add("labels", only_the_land);
        } else {
            changed.add("labels", "one that names a start becomes that start");
            all.insert(all.end(), starts.begin(), starts.end());
        }
    }
    return all;
}

namespace {

constexpr int most_civ5_tiles = 32'768;

void count_what_stays(const GameState& state, Notes& dropped) {
    const auto count = [&](std::string_view what, auto number) {
        dropped.add(what, only_the_land, {}, static_cast<int>(number));
    };
    count("players", state.major_players().size());
    count("cities", state.cities.size());
    count("units", state.units.size());
    count("territory",
          std::ranges::count_if(state.map.owner, [](PlayerId id) { return bool(id); }));
    count("objectives", state.story.objectives.size());
    count("events", state.story.events.size());
    count("directives", state.story.directives.size());
    count("areas", state.story.areas.size());
    count("pictures", state.story.pictures.size());
    count("relations", state.relations.size());
    count("trades", state.deals.size() + state.proposals.size());
    count("works",
          std::ranges::count_if(state.map.project, [](ImprovementId id) { return bool(id); }));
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
    const int tiles = state.grid().width() * foreign::civ5_height(state.grid());
    if (civ5 && tiles > foreign::most_civ5_tiles) {
        const std::string more =
            std::cmp_equal(tiles, state.grid().size())
                ? ""
                : fmt::format(", and {} with the row that lines them up", tiles);
        return refuse("the map has {} tiles{}; Civilization V takes at most {}",
                      state.grid().size(), more, foreign::most_civ5_tiles);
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
