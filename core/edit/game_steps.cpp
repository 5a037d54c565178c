#include "core/edit/renumber.h"
#include "core/edit/steps.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/rules/load.h"
#include "core/rules/sections.h"

namespace hexmarch::edit {
namespace {

Result<> keeps_entries(const Ruleset& old, const Ruleset& changed) {
    Result<> outcome;
    const auto check = [&]<class I, class T>(std::string_view, const Roster<I, T>& roster) {
        for (const T& entry : roster) {
            if (changed.roster(I()).find(entry.key)) continue;
            outcome = refuse("the {} \"{}\" cannot be removed from an open scenario", I::tag::noun,
                             entry.key);
        }
    };
    for_each_table(old, check);
    check("agents", old.agents);
    return outcome;
}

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
    return tiles;
}

}  // namespace

Result<> carry_out(Edited& out, const SetHeader& edit) {
    Header& header = out.state.header;
    const Header old = std::exchange(header, edit.header);
    if (old.in_turn && header.in_turn && header.active != old.active) {
        header.in_turn = false;
        out.removed.push_back({"The begun turn of " + name_of(out.state, old.active)});
    }
    if (is_decided(old) && !is_decided(header) && header.victory) {
        header.victory.reset();
        for (const TeamId team : winners_of(old)) {
            out.removed.push_back({"Victory of " + name_of(out.state, team)});
        }
    }
    return {};
}

Result<> carry_out(Edited& out, const PatchRules& edit) {
    const GameState old = out.state;
    const Result<RulesetPtr> rules = patch_rules(old.rules, edit.patch);
    if (!rules) return failure(rules);
    if (Result<> kept = keeps_entries(*old.rules, **rules); !kept) return kept;
    out.state.rules = *rules;
    renumber(out.state, old);  // New buildings are inserted before the wonders.
    repair_tiles(out, upset_tiles(out.state));
    return {};
}

}  // namespace hexmarch::edit
