#pragma once

#include <map>

#include "core/model/land.h"
#include "core/sim/knowledge.h"
#include "core/view/embassy.h"

namespace hexmarch::test {

/// Makes a twin of a game, which differs from it in every kind of fact that one player cannot know.
class SecretChanger {
public:
    /// `changes` counts them by their kind.
    SecretChanger(const Game& game, PlayerId seat, Dice& dice, std::map<std::string, int>& changes)
        : game_(game), seat_(seat), known_(game, seat), dice_(dice), changes_(changes) {}

    GameState twin() {
        for (const Tile tile : game_.grid().tiles()) {
            change_resource(tile);
            if (!known_.has_explored(tile)) change_land(tile);
            if (!known_.sees(tile)) change_pieces(tile);
        }
        for (const PlayerId id : game_.state().civilized_players()) {
            if (is_rival(id)) change_rival(id);
        }
        for (City& city : twin_.cities) {
            if (is_rival(city.owner)) change_city(city);
        }
        twin_.header.name = "Another title";
        twin_.units.skip_to(UnitId(twin_.units.next_id().value + 100));
        twin_.cities.skip_to(CityId(twin_.cities.next_id().value + 100));
        twin_.header.seed += 1 + dice_.below(1000);
        twin_.header.description = "What the designer alone reads";
        twin_.story.events.add(
            {.when = {condition::Turn{900}}, .then = {action::Lose{seat_}}, .hidden = true});
        twin_.story.variables["plot"] = 3;
        twin_.story.areas.add({.name = "The ambush", .tiles = {Tile(0)}});
        twin_.story.pictures.add({.art = *Icon::from_text(stock_icon_names().front())});
        twin_.story.objectives.add({.player = seat_, .text = "Later", .after = ObjectiveId(1)});
        twin_.story.directives.add({.player = seat_, .type = DirectiveType::go, .at = Tile(0)});
        for (Player& player : twin_.players) player.memory.chart.chokepoints = {Tile(0)};
        return twin_;
    }

private:
    bool is_rival(PlayerId id) const { return game_.team_of(id) != game_.team_of(seat_); }
    bool is_stranger(PlayerId id) const {
        return is_rival(id) && !game_.have_met(game_.team_of(seat_), game_.team_of(id));
    }

    /// A map from ruins names the owners of the land that it shows.
    bool is_on_the_map(PlayerId id) const {
        return std::ranges::any_of(game_.grid().tiles(), [&](Tile tile) {
            return known_.has_explored(tile) && known_.ground(tile).owner == id;
        });
    }

    void change_resource(Tile tile) {
        const auto is_hidden = [&](ResourceId id) {
            return !id || !knows(game_[seat_], rules_[id].revealed_by);
        };
        Ground ground = twin_.map.ground(tile);
        const ResourceId other(dice_.below(static_cast<int>(rules_.resources.size())));
        if (!is_hidden(ground.resource) || !is_hidden(other) || !ground.terrain) return;
        ground.resource = ground.resource == other ? ResourceId() : other;
        ground.amount = static_cast<std::uint8_t>(dice_.below(7));
        twin_.map.set_ground(tile, well_formed(rules_, ground));
        changes_["resources"] += known_.has_explored(tile) ? 1 : 0;
    }

    /// The skyline stays, since a change to it could come into sight.
    void change_land(Tile tile) {
        const Ground old = twin_.map.ground(tile);
        if (old.owner || old.feature || old.relief != Relief::flat ||
            twin_.map.beside_river(tile) || game_.at(tile) != Occupants()) {
            return;
        }
        const TerrainId any(dice_.below(static_cast<int>(rules_.terrains.size())));
        const TerrainId terrain = old.terrain && dice_.chance(40) ? TerrainId() : any;
        twin_.map.set_ground(tile, {.terrain = terrain});
        ++changes_[terrain && old.terrain ? "land" : "void"];
    }

    void change_pieces(Tile tile) {
        const Occupants& here = game_.at(tile);
        if (here.military) twin_.units[here.military].hp = dice_.between(1, unit_health);
        if (here.civilian && game_.holdings(here.owner).units.front() != here.civilian) {
            twin_.units.erase(here.civilian);
            ++changes_["lost units"];
        }
        const Ground ground = twin_.map.ground(tile);
        if (here != Occupants() || ground.owner || !is_habitable(rules_, ground)) return;
        const PlayerId rival = dice_.pick(game_.living_players());
        if (!known_.has_explored(tile) && is_rival(rival) && !ground.resource && dice_.chance(15)) {
            twin_.map.owner.set(tile, rival);
            twin_.cities.add({.name = "Secret", .owner = rival, .at = tile});
            ++changes_["new cities"];
        } else if (dice_.chance(30)) {
            twin_.units.add({.type = rules_.units.find("brute"), .owner = barbarians, .at = tile});
            if (!known_.has_explored(tile)) twin_.camps.add({.at = tile});
            ++changes_["new units"];
        }
    }

    void change_rival(PlayerId id) {
        Player& rival = twin_.players[id];
        if (!embassy_report(game_, seat_, id)) rival.gold = rival.gold > 0 ? 0 : 5000;
        change_home_affairs(id);
        rival.culture += 77;
        rival.faith += 77;
        rival.researching = {};
        rival.personality =
            PersonalityId(dice_.below(static_cast<int>(rules_.personalities.size())));
        rival.heir.name = "Kept secret";
        rival.start = Tile(0);
        rival.great_acts.push_back(0);
        if (!game_.at_war(seat_, id)) {
            rival.policies.insert(rules_.policies.find("honor"));
            ++changes_["policies"];
        }
        twin_.story.objectives.add(
            {.player = id, .text = "Theirs", .deadline = 900, .hidden = true});
        twin_.story.choices.push_back(
            {{.player = id, .title = "Betray them?", .options = {{"Yes"}}}});
        twin_.story.opinions.push_back({id, seat_, -50});
        if (is_stranger(id) && !is_on_the_map(id)) {
            rival.key = fmt::format("hidden_{}", id.value);
            rival.name = "Mu";
            rival.color = "#123456";
            rival.religion = "Of the deep";
            rival.alignment = Alignment::evil;
            twin_.teams[rival.team].key = fmt::format("hidden_team_{}", rival.team.value);
            ++changes_["strangers"];
        }
        for (const PlayerId other : game_.state().civilized_players()) {
            if (!is_rival(other) || game_.team_of(other) == rival.team) continue;
            twin_.proposals.add({{}, id, other, {.give = {.gold = 1}}});
            twin_.deals.push_back({.from = id, .to = other, .gold_per_turn = 1, .until = 900});
            ++changes_["deals of others"];
            if (!is_stranger(other)) continue;
            Relation& tie = twin_.meet(rival.team, game_.team_of(other));
            if (!tie.war) tie.treaties.insert(Treaty::defensive_pact);
            changes_["pacts with strangers"] += is_stranger(id) ? 0 : 1;
        }
    }

    void change_home_affairs(PlayerId id) {
        Player& rival = twin_.players[id];
        rival.court.next_dilemma += 5;
        rival.court.faced[DilemmaId(0)] = 1;
        rival.court.decrees.push_back({DilemmaId(0), 0, 900});
        rival.abroad.natural_wonders.insert(rules_.features.find("mount_fuji"));
        for (CityStateTie& tie : rival.abroad.city_states) {
            tie.quest = {.kind = QuestKind::build_road, .until = 900};
            tie.pledged_until += 3;
            const bool is_public = !is_stranger(id) && !is_stranger(tie.with);
            if (!is_public) tie.protects = !tie.protects;
            if (!is_public || tie.favour != Favour::allied) tie.influence.count += 1;
            ++changes_["ties with city-states"];
        }
        for (Creed& creed : twin_.header.creeds) {
            if (creed.founder != id) continue;
            creed.cities += 2;
            ++changes_["creeds"];
        }
    }

    void change_city(City& city) {
        city.discontent = dice_.below(max_discontent);
        city.mood = dice_.pick(enum_values<Mood>);
        city.pressure["Of the deep"] = 9;
        city.queue = {{rules_.units.find("scout")}};
        city.food += 3;
        city.production += 5;
        city.focus = Focus::faith;
        if (known_.sees(city.at)) return;
        city.hp = dice_.between(1, city_health);
        city.size += 2;
        city.people.clear();
        ++changes_[known_.has_explored(city.at) ? "remembered cities" : "unseen cities"];
    }

    const Game& game_;
    const Ruleset& rules_ = game_.rules();
    PlayerId seat_;
    Knowledge known_;
    Dice& dice_;
    std::map<std::string, int>& changes_;
    GameState twin_ = game_.state();
};

}  // namespace hexmarch::test
