#include "core/io/scenario_writer.h"

#include "core/io/file_names.h"
#include "core/io/map_text.h"
#include "core/io/scenario.h"
#include "core/rules/base_rules.h"

namespace hexmarch {
namespace {

class Writer {
public:
    Writer(DocumentWriter& file, const GameState& state)
        : file_(file), state_(state), names_{state} {}

    void write() && {
        file_.put_format(format_name);
        put("ruleset", name_of(state_.rules->base->built_in));
        const Value header = encode_fields(state_.header, names_);
        for (const auto& [key, value] : *header.as<Value::Object>()) put(key, value);
        put("front", encode(state_.story.front, names_), 2);
        put("mod", state_.rules->base->mod, 3);
        put("rules", state_.rules->patch, 1);
        MapText land = write_map(state_);
        put("map", land.map, 3);
        put("tiles", std::move(land.tiles), 1);
        put("players", players(), 1);
        put("barbarians", barbarian_fields());
        put("teams", teams(), 3);
        put_list("relations", state_.relations);
        put_list("deals", state_.deals);
        put_entities("proposals", state_.proposals);
        put_entities("cities", state_.cities);
        put_entities("units", state_.units);
        put_entities("camps", state_.camps, state_.new_camp({}));
        put_entities("areas", state_.story.areas);
        put("variables", encode(state_.story.variables, names_));
        put_entities("objectives", state_.story.objectives);
        put_entities("events", state_.story.events);
        put_entities("directives", state_.story.directives);
        put_list("opinions", state_.story.opinions);
        put_list("choices", state_.story.choices);
        put("annals", encode(state_.story.annals, names_));
        put("losers", encode(state_.story.losers, names_));
        put_list("labels", state_.labels);
        put_entities("pictures", state_.story.pictures);
        put("next_ids", next_ids_);
    }

private:
    /// Adds a top-level key, unless its value is an empty list or object.
    void put(std::string_view key, const Value& value, int levels = 0) {
        if (value != Value::object() && value != Value::List()) file_.put(key, value, levels);
    }

    template <class List>
    void put_list(std::string_view key, const List& list,
                  const typename List::value_type& defaults = {}) {
        Value::List entries;
        for (const auto& entry : list) entries.push_back(encode_fields(entry, names_, defaults));
        put(key, std::move(entries), 1);
    }

    template <class T>
    void put_entities(std::string_view key, const Entities<T>& entities, const T& defaults = {}) {
        put_list(key, entities, defaults);
        const int implied = entities.empty() ? 1 : std::prev(entities.end())->id.value + 1;
        if (entities.next_id().value != implied) next_ids_[key] = entities.next_id().value;
    }

    Value player(PlayerId id) const {
        const Player& player = state_.players[id];
        return encode_fields(player, names_, {.team = state_.teams.find(player.key)});
    }

    Value::List players() const {
        Value::List entries;
        for (const PlayerId id : state_.civilized_players()) entries.push_back(player(id));
        return entries;
    }

    Value barbarian_fields() const {
        Value fields = player(barbarians);
        fields.erase("id");
        return fields;
    }

    /// Whether the teams are in the order in which the players first mention them.
    bool teams_follow_players() const {
        std::size_t mentioned = 0;
        for (const Player& player : state_.players) {
            if (player.team.index() > mentioned) return false;
            mentioned = std::max(mentioned, player.team.index() + 1);
        }
        return true;
    }

    Value::List teams() const {
        Value::List entries;
        bool needed = !teams_follow_players();
        for (const Team& team : state_.teams) {
            Value entry = encode_fields(team, names_, {.explored = team.explored});
            if (std::ranges::any_of(team.explored, std::identity())) {
                entry["explored"] = write_explored(team.explored, state_.grid());
            }
            const bool telling = entry.as<Value::Object>()->size() > 1;
            // List teams with similar keys, or the reader would take "Red" for the team "red".
            const auto alike = [&](const Team& other) { return same_name(other.key, team.key); };
            needed = needed || telling || std::ranges::count_if(state_.teams, alike) > 1;
            if (telling || &team != &state_.teams[barbarian_team]) {
                entries.push_back(std::move(entry));
            }
        }
        return needed ? entries : Value::List();
    }

    DocumentWriter& file_;
    const GameState& state_;
    StateNames names_;
    Value next_ids_ = Value::object();
};

}  // namespace

void put_scenario(DocumentWriter& file, const GameState& state) {
    Writer(file, state).write();
}

void put_scenario(DocumentWriter& file, std::string_view key, const GameState& state) {
    file.put_object(key, [&](DocumentWriter& scenario) { put_scenario(scenario, state); });
}

std::string scenario_text(const GameState& state) {
    return document_text([&](DocumentWriter& file) { put_scenario(file, state); });
}

Result<> save_game(const GameState& state, const std::filesystem::path& path) {
    return write_document(path, SizeLimit::max_file_bytes,
                          [&](DocumentWriter& file) { put_scenario(file, state); });
}

}  // namespace hexmarch
