#include "core/edit/keys.h"
#include "core/io/import/civ5_import.h"
#include "core/io/import/foreign_text.h"

namespace hexmarch::civ5 {
namespace {

constexpr std::uint8_t major_start = 0x40;
constexpr std::uint8_t city_state_start = 0x80;

class PlayerImport {
public:
    explicit PlayerImport(Import& import)
        : import_(import), file_(import.file), state_(import.state), teams_(file_.teams.size()) {}

    void add(const PlayerRecord& record) {
        if (record.number >= barbarian_owner || state_.players.size() > max_players) {
            import_.dropped.add("players", fmt::format("the limit is {}", max_players));
            return;
        }
        Player player{.name = record.name.empty() ? civilizations_.readable(record.civilization)
                                                  : without_text_key(record.name),
                      .start = record.start,
                      .gold = import_.limited("gold", record.gold, 0, max_store),
                      .policies = import_.take_all("policies", policies_, record.policies),
                      .culture = import_.limited("culture", record.culture, 0, max_store)};
        player.key = unused_key(state_.players, key_from(player.name, "player"));
        player.policies_bought = static_cast<int>(std::ranges::count_if(
            player.policies, [&](PolicyId policy) { return !(*state_.rules)[policy].finisher; }));
        if (const auto* color = colors_.nearest(record.color).as<std::string>()) {
            player.color = *color;
        } else if (!record.color.empty()) {
            import_.dropped.add("colors", "they are unknown", colors_.readable(record.color));
        }
        if (record.number >= first_city_state) {
            import_.changed.add("players", "city-states become ordinary players");
        } else {
            player.civilization = import_.take(
                "civilizations",
                civilizations_.find<CivilizationId>(*state_.rules, record.civilization));
        }
        join_team(player, record.team);
        import_.owners[record.number] = state_.players.add(std::move(player));
    }

    void add_relations() {
        std::size_t pair = 0;
        for (std::size_t b = 1; b < teams_.size(); ++b) {
            for (std::size_t a = 0; a < b; ++a) add_relation(teams_[a], teams_[b], pair++);
        }
        import_.dropped.add("influence", "there are no city-states to hold it with", {},
                            file_.influences);
    }

private:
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
        const TeamRecord& record = file_.teams[number];
        player.techs = import_.take_all("techs", techs_, record.techs);

        Team& team = state_.teams[player.team];
        const bool shared = std::ranges::count(file_.players, number, &PlayerRecord::team) > 1;
        const bool numbered = record.name == fmt::format("Team {}", number + 1);
        if (shared || (!numbered && record.name != player.name)) team.name = record.name;
        for (std::size_t i = 0; i < file_.plots.size(); ++i) {
            team.explored.set(file_.plots[i].tile, file_.revealed[number * file_.plots.size() + i]);
        }
    }

    void add_relation(TeamId a, TeamId b, std::size_t pair) {
        Relation relation{.war = file_.war[pair], .permanent = file_.permanent[pair]};
        relation.treaties.set(Treaty::open_borders, file_.open_borders[pair]);
        relation.treaties.set(Treaty::defensive_pact, file_.defensive_pact[pair]);
        if (!file_.contact[pair] && relation == Relation()) return;
        if (!a || !b) {
            import_.dropped.add(relation.war ? "wars" : "relations", "one team has no player");
            return;
        }
        if (relation.war) {
            import_.dropped.add("treaties", "war excludes them", {}, relation.treaties.size());
            relation.treaties = {};
        }
        relation.teams = {a, b};
        state_.meet(a, b) = relation;
    }

    Import& import_;
    const File& file_;
    GameState& state_;
    std::vector<TeamId> teams_;  ///< By the file's team numbers.
    NameTable civilizations_ = table("civilizations");
    NameTable colors_ = table("colors");
    Counterparts<TechId> techs_ = import_.counterparts<TechId>("techs", file_.techs);
    Counterparts<PolicyId> policies_ = import_.counterparts<PolicyId>("policies", file_.policies);
};

/// Gives the starts that tiles offer to anyone to the players that have no start and no city.
void share_out_starts(Import& import, std::uint8_t flag) {
    const File& file = import.file;
    std::vector<PlayerId> waiting;
    for (const PlayerRecord& record : std::views::reverse(file.players)) {
        const bool settled = std::ranges::count(file.cities, record.number, &CityRecord::owner) > 0;
        const bool suits = (record.number >= first_city_state) == (flag == city_state_start);
        if (suits && !settled && !record.start && record.number < barbarian_owner &&
            import.owners[record.number]) {
            waiting.push_back(import.owners[record.number]);
        }
    }
    for (const Plot& plot : file.plots) {
        if ((plot.flags & flag) == 0) continue;
        if (waiting.empty()) {
            import.dropped.add("starts", "no player is left to begin there");
        } else {
            import.state.players[waiting.back()].start = plot.tile;
            waiting.pop_back();
        }
    }
}

}  // namespace

void import_players(Import& import) {
    import.owners[barbarian_owner] = barbarians;
    PlayerImport players(import);
    for (const PlayerRecord& record : import.file.players) players.add(record);
    players.add_relations();
    share_out_starts(import, major_start);
    share_out_starts(import, city_state_start);
}

}  // namespace hexmarch::civ5
