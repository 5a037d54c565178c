#include "core/io/scenario_reader.h"

#include <map>

#include "core/edit/territory.h"
#include "core/io/file_names.h"
#include "core/io/map_text.h"
#include "core/rules/identity.h"

namespace hexmarch {
namespace {

constexpr auto sections = std::to_array<std::string_view>(
    {"format",     "version", "ruleset",    "mod",      "rules",      "map",
     "tiles",      "players", "barbarians", "teams",    "relations",  "deals",
     "proposals",  "cities",  "units",      "camps",    "objectives", "events",
     "directives", "losers",  "areas",      "pictures", "variables",  "opinions",
     "front",      "choices", "annals",     "labels",   "next_ids",   match_key});

/// Stop reporting after this many unreadable entries, as more would not help.
constexpr std::size_t max_complaints = 1000;

struct TeamNames : FileNames {
    using FileNames::read;
    void read(const Cursor& at, Layer<bool>& explored) const {
        explored = read_explored(at, state.grid());
    }
};

/// Gives the version.
std::int64_t check_format(const Cursor& root) {
    if (!same_name(root["format"].text(), format_name)) {
        root["format"].fail("this is not a Hexmarch scenario, whose format is \"{}\"", format_name);
    }
    const std::int64_t version = root["version"].integer(1, INT64_MAX);
    if (version > format_version) {
        root["version"].fail("version {} needs a newer Hexmarch; this one reads up to version {}",
                             version, format_version);
    }
    root.allow_only(field_keys<Header>(sections));
    return version;
}

class Reader {
public:
    Reader(const Cursor& root, const RulesetPtr& rules)
        : root_(root), state_(GameState::empty(rules, read_terrain(root["map"], *rules))) {}

    Checked read(bool warnings) && {
        read_players();
        attempt([&] { decode_fields(root_, state_.header, names_, sections); });
        attempt([&] { read_lettered_layers(root_["map"], state_); });
        for_each_entry("tiles", [&](const Cursor& entry, std::size_t index) {
            tile_entries_[read_tile(entry, state_)] = index;
        });
        read_relations();
        keep("deals", read_list<Deal>("deals"), state_.deals);
        read_entities("proposals", state_.proposals);
        read_entities("cities", state_.cities);
        read_entities("units", state_.units);
        read_entities("camps", state_.camps, state_.new_camp({}));
        read_story();
        keep("labels", read_list<MapLabel>("labels"), state_.labels);
        attempt([&] {
            if (!root_.has("next_ids")) return;
            root_["next_ids"].allow_only(Keys{"proposals", "cities", "units", "camps", "objectives",
                                              "events", "directives", "areas", "pictures"});
        });
        claim_for_landless_cities(state_.map, state_.cities);
        for (City& city : state_.cities) fit_people(city.people, city.size);

        // Skip warnings if anything was unreadable, since they would be misleading.
        const bool warn = warnings && problems_.empty();
        for (Problem& problem : warn ? find_problems(state_) : broken_invariants(state_)) {
            problem.path = place_in_file(problem);
            problems_.push_back(std::move(problem));
        }
        return {std::move(state_), std::move(problems_)};
    }

private:
    /// An entry and its position in the file.
    template <class T>
    struct Listed {
        T value;
        std::size_t index = 0;
    };

    template <class Read>
    void attempt(Read read) {
        if (problems_.size() >= max_complaints) return;
        if (const Result<> done = catching(read); !done) {
            problems_.push_back({.message = done.error().cause, .path = done.error().place});
        }
    }

    void for_each_entry(std::string_view section,
                        const std::function<void(const Cursor&, std::size_t)>& read) {
        if (!root_.has(section)) return;
        const Cursor list = root_[section];
        attempt([&] {
            for (std::size_t i = 0; i < list.list().size(); ++i) attempt([&] { read(list[i], i); });
        });
    }

    template <class T>
    std::vector<Listed<T>> read_list(std::string_view section, const T& defaults = {}) {
        std::vector<Listed<T>> entries;
        for_each_entry(section, [&](const Cursor& entry, std::size_t index) {
            T value = defaults;
            decode_fields(entry, value, names_);
            entries.push_back({std::move(value), index});
        });
        return entries;
    }

    /// Notes that the entry at `position` in the state's list is the one at `index` in the file's.
    void note(std::string_view section, std::size_t position, std::size_t index) {
        origins_[fmt::format("{}[{}]", section, position)] = {section, index};
    }

    template <class T>
    void keep(std::string_view section, const std::vector<Listed<T>>& entries, std::vector<T>& in) {
        for (const auto& [value, index] : entries) {
            note(section, in.size(), index);
            in.push_back(value);
        }
    }

    TeamId team_named(const Cursor& key) {
        if (const TeamId known = state_.teams.find(key.text())) return known;
        if (state_.teams.size() > max_players) {
            key.fail("there are more than the limit of {} teams", max_players);
        }
        return state_.add_team(key.text());
    }

    /// Every player and team gets its id before any entry that might name it is read.
    void read_players() {
        if (root_.has("players") && root_["players"].list().size() > max_players) {
            root_["players"].fail("there are {} players; the limit is {}",
                                  root_["players"].list().size(), max_players);
        }
        std::vector<Listed<TeamId>> teams;
        for_each_entry("teams", [&](const Cursor& entry, std::size_t index) {
            entry.allow_only(field_keys<Team>());
            const TeamId team = team_named(entry["id"]);
            if (std::ranges::find(teams, team, &Listed<TeamId>::value) != teams.end()) {
                entry["id"].fail("the team \"{}\" is listed twice", entry["id"].text());
            }
            teams.push_back({team, index});
        });
        std::vector<Listed<PlayerId>> players;
        for_each_entry("players", [&](const Cursor& entry, std::size_t index) {
            if (!entry.has("id")) entry.allow_only(field_keys<Player>());
            const std::string& key = entry["id"].text();
            if (state_.players.find(key) == barbarians) {
                entry["id"].fail("\"barbarians\" is a built-in owner, and no player's id");
            }
            const bool teamed = entry.has("team") && !entry["team"].value().is_null();
            const TeamId joined =
                teamed ? find_named(state_.teams, entry["team"].text()) : TeamId();
            const TeamId team = joined ? joined : team_named(entry[teamed ? "team" : "id"]);
            note("players", players.size(), index);
            players.push_back({state_.players.add({.key = key, .team = team}), index});
        });

        for (const auto& entry : players) {
            attempt([&] { read_player(root_["players"][entry.index], entry.value); });
        }
        attempt([&] { read_barbarians(); });
        for (const auto& entry : teams) {
            attempt([&] { read_team(root_["teams"][entry.index], entry.value); });
        }
        for (Player& player : state_.players) {
            for (const PlayerId mate : state_.members(player.team)) {
                player.techs = player.techs | state_.players[mate].techs;
            }
        }
    }

    void read_player(const Cursor& entry, PlayerId id) {
        Player player = state_.players[id];
        decode_fields(entry, player, names_);
        if (!player.team) player.team = state_.team_of(id);
        std::ranges::stable_sort(player.memory.cities, {}, &CitySighting::at);
        state_.players[id] = std::move(player);
    }

    void read_barbarians() {
        if (!root_.has("barbarians")) return;
        const Cursor stated = root_["barbarians"];
        Value entry = stated.members();
        if (!stated.has("id")) entry["id"] = state_.players[barbarians].key;
        read_player(stated.holding(entry), barbarians);
    }

    void read_team(const Cursor& entry, TeamId id) {
        Team team = state_.teams[id];
        decode_fields(entry, team, TeamNames{names_});
        std::ranges::stable_sort(team.memories, {}, &Memory::at);
        state_.teams[id] = std::move(team);
    }

    void read_relations() {
        auto relations = read_list<Relation>("relations");
        std::ranges::stable_sort(relations, [](const auto& a, const auto& b) {
            return std::ranges::lexicographical_compare(a.value.teams, b.value.teams);
        });
        keep("relations", relations, state_.relations);
    }

    void read_story() {
        Story& story = state_.story;
        read_entities("objectives", story.objectives);
        read_entities("events", story.events);
        read_entities("directives", story.directives);
        read_entities("areas", story.areas);
        read_entities("pictures", story.pictures);
        keep("opinions", read_list<StartingOpinion>("opinions"), story.opinions);
        keep("choices", read_list<OpenChoice>("choices"), story.choices);
        read_value("losers", story.losers);
        read_value("variables", story.variables, field_info<&Story::variables>);
        read_value("front", story.front);
        read_value("annals", story.annals);
    }

    template <class T>
    void read_value(std::string_view section, T& out, const FieldInfo& info = {}) {
        attempt([&] {
            if (!root_.has(section)) return;
            T value;
            decode(root_[section], value, names_, info);
            out = std::move(value);
        });
    }

    template <class T>
    void read_entities(std::string_view section, Entities<T>& entities, const T& defaults = {}) {
        using I = typename Entities<T>::id_type;
        attempt([&] {
            if (!root_.has("next_ids") || !root_["next_ids"].has(section)) return;
            entities.skip_to(I(root_["next_ids"][section].integer(0, max_entity_id + 1)));
        });
        // An empty id sorts last, so entries without one are numbered after the others, in file
        // order.
        auto entries = read_list(section, defaults);
        std::vector<std::pair<I, std::size_t>> order;
        order.reserve(entries.size());
        for (const auto& entry : entries) order.emplace_back(entry.value.id, order.size());
        std::ranges::sort(order);
        for (const auto& turn : order) {
            Listed<T>& entry = entries[turn.second];
            attempt([&] {
                if (entities.find(entry.value.id)) {
                    root_[section][entry.index].fail("the id {} is used twice", turn.first.value);
                }
                note(section, entities.size(), entry.index);
                entities.add(std::move(entry.value));
            });
        }
    }

    /// "line 12, units[2]" for a problem whose path counts in the state's own order.
    std::string place_in_file(const Problem& problem) const {
        const auto place = [](const Cursor& at) { return at.error({}).place; };
        if (const auto origin = origins_.find(problem.path); origin != origins_.end()) {
            return place(root_[origin->second.value][origin->second.index]);
        }
        if (problem.path == "map" && problem.at) {
            if (const auto entry = tile_entry_near(problem.at))
                return place(root_["tiles"][*entry]);
            const char* rows = state_.map.relief[problem.at] == Relief::flat ? "terrain" : "relief";
            return place(root_["map"][rows][state_.grid().coord(problem.at).y]);
        }
        return root_.has(problem.path) ? place(root_[problem.path]) : problem.path;
    }

    /// The entry of "tiles" for this tile, or for the far bank of one of its rivers.
    std::optional<std::size_t> tile_entry_near(Tile tile) const {
        if (tile_entries_.contains(tile)) return tile_entries_.at(tile);
        for (const Side side : all_sides) {
            const auto entry = tile_entries_.find(state_.grid().neighbour(tile, side));
            if (entry != tile_entries_.end() && state_.map.river({tile, side}) != Flow::none) {
                return entry->second;
            }
        }
        return {};
    }

    const Cursor& root_;
    GameState state_;
    FileNames names_{{state_}};
    std::vector<Problem> problems_;
    std::map<std::string, Listed<std::string_view>> origins_;
    std::map<Tile, std::size_t> tile_entries_;
};

}  // namespace

Result<Checked> read_scenario(const Value& document, const RulesetPtr& rules,
                              const Value& overrides, bool warnings) {
    return catching([&] {
        const Cursor root(document);
        const BuiltInRuleset unnamed = ruleset_of_version(check_format(root));
        return Reader(root, read_ruleset_keys(root, unnamed, rules, overrides)).read(warnings);
    });
}

GameState read_embedded_scenario(const Cursor& at, const RulesetPtr& rules,
                                 const Value& overrides) {
    Checked read = or_fail(read_scenario(at.value(), rules, overrides, false));
    if (read.problems.empty()) return std::move(read.state);
    const Problem& first = read.problems.front();
    Error error = at.error(first.message);
    if (!first.path.empty()) error.place = first.path;
    throw ReadFailure{std::move(error)};
}

}  // namespace hexmarch
