#include "core/base/text.h"
#include "core/edit/audit.h"
#include "core/edit/steps.h"
#include "core/model/land.h"
#include "core/model/naming.h"

namespace hexmarch::edit {
namespace {

void repair_land(Edited& out, Tile tile) {
    GameState& state = out.state;
    replace_ground(out, tile, well_formed(*state.rules, state.map.ground(tile)));
    for (const Side side : all_sides) {
        const Edge edge{tile, side};
        if (state.map.river(edge) == Flow::none || can_hold_river(state, edge)) continue;
        state.map.set_river(edge, Flow::none);
        out.removed.push_back({"River", tile});
    }
}

void repair_pieces(Edited& out, const std::vector<Tile>& sorted) {
    GameState& state = out.state;
    const Ruleset& rules = *state.rules;
    const auto among = [&](Tile tile) { return std::ranges::binary_search(sorted, tile); };
    const auto lose = [&](std::string what, Tile at) {
        out.removed.push_back({std::move(what), at});
        return true;
    };

    SmallMap<Tile, PlayerId> city_owners;
    state.cities.erase_if([&](const City& city) {
        if (!among(city.at)) return false;
        if (!is_habitable(rules, state.map.ground(city.at))) {
            return lose(name_of(state, city), city.at);
        }
        city_owners[city.at] = city.owner;
        return false;
    });
    state.camps.erase_if([&](const Camp& camp) {
        return among(camp.at) && !is_habitable(rules, state.map.ground(camp.at)) &&
               lose("Camp", camp.at);
    });
    state.units.erase_if([&](const Unit& unit) {
        if (!among(unit.at)) return false;
        const PlayerId host = value_at(city_owners, unit.at);
        const bool fine = can_stand(rules, unit.type, state.map.ground(unit.at), bool(host)) &&
                          (!host || host == unit.owner);
        return !fine && lose(name_of(state, unit), unit.at);
    });
}

template <class Piece>
void list_emptied(Edited& out, const Entities<Piece>& before, const Entities<Piece>& after) {
    for (const Piece& piece : after) {
        const Piece* was = before.find(piece.id);
        if (!was) continue;
        for_each_field<Piece>([&]<class Field>(const FieldInfo& info, Field Piece::*member) {
            bool emptied = false;
            if constexpr (AnyId<Field>) {
                emptied = was->*member && !(piece.*member);
            } else if constexpr (is_a<Field, std::vector>) {
                emptied = (piece.*member).size() < (was->*member).size();
            }
            if (!emptied || info.internal) return;
            const std::string label =
                info.label.empty() ? humanize(info.key) : std::string(info.label);
            out.removed.push_back(
                {fmt::format("“{}” of {}", label, name_of(out.state, piece)), piece.at});
        });
    }
}

}  // namespace

void list_emptied_fields(Edited& out, const GameState& before) {
    list_emptied(out, before.cities, out.state.cities);
    list_emptied(out, before.units, out.state.units);
}

void replace_ground(Edited& out, Tile tile, const Ground& ground) {
    for (std::string& part : missing_parts(out.state, out.state.map.ground(tile), ground)) {
        out.removed.push_back({std::move(part), tile});
    }
    out.state.map.set_ground(tile, ground);
}

void repair_tiles(Edited& out, std::vector<Tile> tiles) {
    std::ranges::sort(tiles);
    for (const Tile tile : tiles) repair_land(out, tile);
    repair_pieces(out, tiles);
    for (Team& team : out.state.teams) {
        std::erase_if(team.memories, [&](const Memory& memory) {
            return std::ranges::binary_search(tiles, memory.at);
        });
    }
}

}  // namespace hexmarch::edit
