#include <numeric>

#include "core/base/keys.h"
#include "core/io/import/city_states.h"
#include "core/io/import/start_labels.h"

namespace hexmarch::foreign {
namespace {

class PlayerImport {
public:
    explicit PlayerImport(Import& import)
        : import_(import),
          source_(import.source),
          state_(import.state),
          teams_(source_.teams.size()) {}

    void add(const PlayerRecord& record) {
        if (!record.number || state_.players.size() > max_players) {
            import_.dropped.add("players", fmt::format("the limit is {}", max_players));
            return;
        }
        Player player{.name = record.name.empty() ? civilizations_.readable(*record.civilization)
                                                  : record.name,
                      .control = record.control,
                      .start = record.start,
                      .gold = import_.stored("gold", record.gold),
                      .policies = import_.take_all<PolicyId>("policies", record.policies),
                      .culture = import_.stored("culture", record.culture)};
        player.key = unused_key(state_.players, key_from(player.name, "player"));
        player.policies_bought = static_cast<int>(std::ranges::count_if(
            player.policies, [&](PolicyId policy) { return !(*state_.rules)[policy].finisher; }));
        if (const auto* color = colors_.nearest(record.color).as<std::string>()) {
            player.color = *color;
        } else if (!record.color.empty()) {
            import_.dropped.add("colors", "they are unknown", colors_.readable(record.color));
        }
        const bool minor = stays_city_state(record);
        if (record.city_state && !minor) {
            import_.changed.add("players", has_city_states(*state_.rules)
                                               ? "city-states in a team become ordinary players"
                                               : "city-states become ordinary players");
        } else if (!minor) {
            player.civilization =
                import_.take<CivilizationId>("civilizations", record.civilization);
        }
        join_team(player, record.team);
        if (!record.ruler.empty()) {
            const RulerRules& court = state_.rules->people.rulers;
            player.ruler = {record.ruler, std::midpoint(court.adulthood, court.old_age)};
        }
        import_progress(import_, record, player);
        import_.owners[record.number] = state_.players.add(std::move(player));
        if (minor) make_city_state(import_, import_.player(record.number));
    }

    void add(const RelationRecord& record) {
        const TeamId a = teams_[record.a];
        const TeamId b = teams_[record.b];
        Relation relation = record.terms;
        if (!a || !b) {
            import_.dropped.add(relation.war ? "wars" : "relations", "one team has no player");
            return;
        }
        for (const std::size_t holder : record.embassies) relation.embassies.insert(teams_[holder]);
        if (relation.war) {
            import_.dropped.add("treaties", "war excludes them", {},
                                relation.treaties.size() + relation.embassies.size());
            relation.treaties = {};
            relation.embassies = {};
        } else if (record.peace_turns > 0) {
            relation.peace_until = import_.turn_after("treaties", record.peace_turns);
        }
        relation.teams = {a, b};
        state_.meet(a, b) = relation;
    }

private:
    bool stays_city_state(const PlayerRecord& record) const {
        const bool is_one = source_.marks_city_states
                                ? record.city_state
                                : is_city_state_name(*state_.rules, record.name);
        const bool alone =
            record.team >= teams_.size() ||
            std::ranges::count(source_.players, record.team, &PlayerRecord::team) == 1;
        return is_one && alone && record.control != Control::human &&
               has_city_states(*state_.rules);
    }

    void join_team(Player& player, std::size_t number) {
        const bool listed = number < teams_.size();
        if (listed && teams_[number]) {
            player.team = teams_[number];
            player.techs = state_.players[*state_.members(player.team).begin()].techs;
            return;
        }
        player.team = state_.add_team(unused_key(state_.teams, player.key));
        if (!listed) return;
        teams_[number] = player.team;
        const TeamRecord& record = source_.teams[number];
        player.techs = import_.take_all<TechId>("techs", record.techs);

        Team& team = state_.teams[player.team];
        const bool shared = std::ranges::count(source_.players, number, &PlayerRecord::team) > 1;
        const bool numbered = record.name == fmt::format("Team {}", number + 1);
        if (shared || (!numbered && record.name != player.name)) team.name = record.name;
        team.explored = record.explored;
    }

    Import& import_;
    const Source& source_;
    GameState& state_;
    std::vector<TeamId> teams_;  ///< By the source's positions.
    NameTable civilizations_{"civilizations"};
    NameTable colors_{"colors"};
};

/// A player that begins in a later era brings its team every tech of those before.
void teach_past_eras(Import& import, const PlayerRecord& record) {
    GameState& state = import.state;
    const PlayerId player = import.player(record.number);
    if (!player) return;
    for (const PlayerId mate : state.members(state.team_of(player))) {
        for (const TechId tech : state.rules->techs.ids()) {
            if (std::cmp_greater_equal((*state.rules)[tech].era.index(), record.eras_behind))
                continue;
            state.players[mate].techs.insert(tech);
        }
    }
}

/// The first player of the kind that the start is for who has no start and no city.
PlayerId waiting_for(const Import& import, const StartRecord& start, const Set<PlayerId>& settled) {
    for (const PlayerRecord& record : import.source.players) {
        const PlayerId id = import.player(record.number);
        if (!id || settled.contains(id) || import.state.players[id].start) continue;
        const bool city_state = record.city_state || import.state.is_minor(id);
        if (start.nation.empty() ? city_state == start.city_state : record.name == start.nation) {
            return id;
        }
    }
    return {};
}

}  // namespace

void import_players(Import& import) {
    if (import.source.barbarian_owner) import.owners[import.source.barbarian_owner] = barbarians;
    PlayerImport players(import);
    for (const PlayerRecord& record : import.source.players) players.add(record);
    for (const RelationRecord& record : import.source.relations) players.add(record);
    for (const PlayerRecord& record : import.source.players) teach_past_eras(import, record);
    // The first player moves next unless the header says otherwise.
    const PlayerId active = import.player(import.source.active);
    if (active && active.index() > 1) import.state.header.active = active;
}

void import_starts(Import& import) {
    Set<PlayerId> settled;
    for (const CityRecord& city : import.source.cities) {
        if (const PlayerId owner = import.player(city.owner)) settled.insert(owner);
    }
    std::map<Tile, std::string> labels;
    for (const StartRecord& start : import.source.starts) {
        if (!import.state.map.exists(start.at)) {
            import.dropped.add("starts", "they are off the map");
        } else if (const PlayerId id = waiting_for(import, start, settled)) {
            Player& player = import.state.players[id];
            player.start = start.at;
            if (start.human && !import.state.is_minor(id)) player.control = Control::human;
        } else if (!add_city_state_at(import, start)) {
            import.changed.add("starts", "one that no player takes becomes a label");
            std::string& text = labels[start.at];
            text += (text.empty() ? "" : ", ") + start_label(start);
        }
    }
    for (auto& [tile, text] : labels) import.state.labels.push_back({tile, std::move(text)});
}

}  // namespace hexmarch::foreign
