// Changing the rules under a scenario.

#include "core/base/change_ids.h"
#include "core/edit/renumber.h"
#include "core/edit/steps.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/rules/identity.h"
#include "core/rules/likeness.h"
#include "core/rules/load.h"

namespace hexmarch::edit {
namespace {

/// Takes out of a state, while it still has its old rules, all that the new ones lack.
class Purge {
public:
    Purge(Edited& out, const Ruleset& next)
        : out_(out), state_(out.state), old_(*state_.rules), next_(next) {}

    void run() {
        write_out_of_story(out_, next_);
        write_out_of_society(out_, next_);
        for (Creed& creed : state_.header.creeds)
            note_gone(creed, " of " + (creed.religion.empty() ? "a pantheon" : creed.religion));
        for (const Tile tile : state_.grid().tiles()) {
            Ground ground = state_.map.ground(tile);
            note_replaced(std::exchange(ground.terrain, {}), tile);
            note_gone(ground, "", tile);
        }
        state_.units.erase_if([&](const Unit& unit) {
            if (is_gone(unit.type)) out_.removed.push_back({name_of(state_, unit), unit.at});
            return is_gone(unit.type);
        });
        for (Unit& unit : state_.units) note_gone(unit, " of " + name_of(state_, unit), unit.at);
        for (Camp& camp : state_.camps) note_gone(camp, " of a camp", camp.at);
        for (City& city : state_.cities) {
            note_gone(city, " of " + name_of(state_, city), city.at);
            std::erase(city.queue, Item());
        }
        for (const PlayerId id : state_.players.ids()) purge_player(id);
    }

private:
    template <RuleId I>
    bool is_gone(I id) const {
        const auto& roster = next_.roster(id);
        return !(roster.has(id) && roster[id].key == old_[id].key) && !roster.find(old_[id].key);
    }

    /// Renumbering does the replacing.
    void note_replaced(TerrainId terrain, Tile at) {
        if (!terrain || !is_gone(terrain)) return;
        const TerrainId heir = terrain_most_like(next_, old_[terrain]);
        out_.removed.push_back(
            {old_[terrain].name + (heir ? " (to " + next_[heir].name + ")" : ""), at});
    }

    /// Empties each id of what is gone, and lists it.
    template <class Thing>
    void note_gone(Thing& thing, const std::string& whose, Tile at = {}) {
        change_ids(thing, [&]<RuleId I>(I id) {
            if (!is_gone(id)) return id;
            const bool namesake = whose == " of " + old_[id].name;
            out_.removed.push_back(
                {(namesake ? "The " + std::string(I::tag::noun) : old_[id].name) + whose, at});
            return I();
        });
    }

    void purge_player(PlayerId id) {
        Player& player = state_.players[id];
        std::erase_if(player.owed_units, [&](const OwedUnit& owed) { return is_gone(owed.type); });
        std::erase_if(player.memory.sightings,
                      [&](const auto& seen) { return is_gone(seen.type); });
        note_gone(player, " of " + name_of(state_, id));
    }

    Edited& out_;
    GameState& state_;
    const Ruleset& old_;
    const Ruleset& next_;
};

/// The tiles on which something cannot stay under the rules that the state now has.
std::vector<Tile> upset_tiles(const GameState& state) {
    const Ruleset& rules = *state.rules;
    std::vector<Tile> tiles;
    for (const Tile tile : state.grid().tiles()) {
        const Ground ground = state.map.ground(tile);
        if (well_formed(rules, ground) != ground ||
            (state.map.beside_river(tile) && !is_land(rules, ground))) {
            tiles.push_back(tile);
        }
    }
    for (const Unit& unit : state.units) {
        if (!can_stand(rules, unit.type, state.map.ground(unit.at), false) &&
            std::ranges::count(state.cities, unit.at, &City::at) == 0)
            tiles.push_back(unit.at);
    }
    const auto add_if_unfit = [&](Tile site) {
        if (!is_habitable(rules, state.map.ground(site))) tiles.push_back(site);
    };
    for (const City& city : state.cities) add_if_unfit(city.at);
    for (const Camp& camp : state.camps) add_if_unfit(camp.at);
    return tiles;
}

Result<> change_rules(Edited& out, const Result<RulesetPtr>& rules) {
    if (!rules) return failure(rules);
    const GameState old = out.state;
    Purge(out, **rules).run();
    out.state.rules = *rules;
    renumber(out.state, old);
    follow_kinds(out, old.minor_players());
    repair_tiles(out, upset_tiles(out.state));
    return {};
}

}  // namespace

Result<> carry_out(Edited& out, const PatchRules& edit) {
    return change_rules(out, patch_rules(out.state.rules, edit.patch));
}

Result<> carry_out(Edited& out, const SetRules& edit) {
    return change_rules(
        out, catching([&] {
            const Cursor keys(edit.to, "to");
            keys.allow_only(std::to_array<std::string_view>({"ruleset", "mod", "rules"}));
            return read_ruleset_keys(keys, newest_ruleset, standard_rules());
        }));
}

}  // namespace hexmarch::edit
