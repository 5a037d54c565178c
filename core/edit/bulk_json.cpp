#include "core/edit/bulk_json.h"

#include "core/base/codec.h"
#include "core/base/names.h"
#include "core/edit/bulk.h"
#include "core/edit/city_states.h"
#include "core/edit/crop.h"
#include "core/edit/edit_json.h"
#include "core/model/state_names.h"

namespace hexmarch {
namespace {

/// The object that asks for one piece of bulk work.
struct BulkRequest {
    const GameState& state;
    const Cursor& at;

    void allow(std::initializer_list<std::string_view> keys) const { at.allow_only(keys); }

    template <class T>
    T needed(std::string_view key) const {
        T value{};
        decode(at[key], value, StateNames{state}, {.required = true});
        return value;
    }
    template <class T>
    T if_given(std::string_view key) const {
        return at.has(key) && !at[key].value().is_null() ? needed<T>(key) : T{};
    }
    std::vector<Tile> tiles() const {
        std::vector<Tile> read = read_tiles(state, at["tiles"]);
        if (read.empty()) at["tiles"].fail("there must be at least one tile");
        return read;
    }

    Edited made(Result<Edited> edited) const {
        if (!edited) at.fail("{}", edited.error().cause);
        return *std::move(edited);
    }
    Edited applied(const Result<std::vector<Edit>>& edits) const {
        if (!edits) at.fail("{}", edits.error().cause);
        return made(apply_edits(state, *edits));
    }
};

Edited crop_as_asked(const BulkRequest& asked) {
    asked.allow({"type", "tiles"});
    return asked.made(crop(asked.state, box_around(asked.state.grid(), asked.tiles())));
}

Edited rename_as_asked(const BulkRequest& asked) {
    asked.allow({"type", "id", "name"});
    return asked.applied(
        rename_player(asked.state, asked.needed<PlayerId>("id"), asked.at["name"].text()));
}

Edited remove_as_asked(const BulkRequest& asked) {
    asked.allow({"type", "players", "heir"});
    return asked.applied(
        remove_players(asked.needed<Set<PlayerId>>("players"), asked.if_given<PlayerId>("heir")));
}

Edited reorder_as_asked(const BulkRequest& asked) {
    asked.allow({"type", "players", "before"});
    return asked.applied(move_players(asked.state, asked.needed<Set<PlayerId>>("players"),
                                      asked.if_given<PlayerId>("before")));
}

Edited teach_as_asked(const BulkRequest& asked) {
    asked.allow({"type", "players", "era", "techs", "like"});
    const GameState& state = asked.state;
    const auto era = asked.if_given<EraId>("era");
    const auto like = asked.if_given<PlayerId>("like");
    Set<TechId> techs = with_needed_techs(*state.rules, asked.if_given<Set<TechId>>("techs"));
    if (!era && !like && techs.empty()) asked.at.fail("give an era, techs or a player to be like");
    if (era) techs = techs | techs_through(*state.rules, era);
    if (like) techs = techs | state.players[like].techs;
    return asked.applied(give_techs(state, asked.needed<Set<PlayerId>>("players"), techs,
                                    like ? OwnTechs::replaced : OwnTechs::kept));
}

Edited march_as_asked(const BulkRequest& asked) {
    asked.allow({"type", "tiles", "from", "to"});
    const Grid& grid = asked.state.grid();
    const std::vector<Tile> tiles = asked.tiles();
    const auto from = asked.if_given<Tile>("from");
    return asked.applied(
        move_units(asked.state, tiles, from ? from : grid.at(box_around(grid, tiles).middle()),
                   asked.needed<Tile>("to"))
            .map([](const edit::PutUnits& moved) { return std::vector<Edit>{moved}; }));
}

Edited paint_shore_as_asked(const BulkRequest& asked) {
    asked.allow({"type", "tiles", "terrain"});
    if (!shallows_of(*asked.state.rules)) asked.at.fail("these rules have no shallows to add");
    const edit::PaintTiles painting{asked.tiles(), {.terrain = asked.needed<TerrainId>("terrain")}};
    return asked.applied(with_shallows(asked.state, {painting}));
}

Edited settle_as_asked(const BulkRequest& asked) {
    asked.allow({"type", "at", "kind", "name"});
    return asked.applied(
        add_city_state(asked.state, {asked.needed<Tile>("at"), asked.if_given<PlayerKindId>("kind"),
                                     asked.if_given<std::string>("name")}));
}

Edited court_as_asked(const BulkRequest& asked) {
    asked.allow({"type", "player", "with", "influence", "protects"});
    const auto player = asked.needed<PlayerId>("player");
    const auto with = asked.needed<PlayerId>("with");
    const CityStateTie* old = asked.state.players[player].abroad.tie_with(with);
    CityStateTie tie = old ? *old : CityStateTie{with};
    if (asked.at.has("influence")) {
        decode(asked.at["influence"], tie.influence, StateNames{asked.state},
               field_info<&CityStateTie::influence>);
    }
    if (asked.at.has("protects")) tie.protects = asked.needed<bool>("protects");
    return asked.applied(set_tie(asked.state, player, tie));
}

using BulkWork = Edited (*)(const BulkRequest&);

BulkWork bulk_work_of(const Value& json) {
    constexpr std::array<std::pair<std::string_view, BulkWork>, 9> works{
        {{"crop", crop_as_asked},
         {"rename_player", rename_as_asked},
         {"remove_players", remove_as_asked},
         {"move_players", reorder_as_asked},
         {"add_city_state", settle_as_asked},
         {"set_influence", court_as_asked},
         {"give_techs", teach_as_asked},
         {"move_units", march_as_asked},
         {"paint_with_shallows", paint_shore_as_asked}}};
    const Value::Member* type = find_member(json, "type");
    const std::string* kind = type ? type->value.as<std::string>() : nullptr;
    for (const auto& [name, work] : works) {
        if (kind && same_name(*kind, name)) return work;
    }
    return nullptr;
}

}  // namespace

bool is_bulk_edit(const Value& json) {
    return bulk_work_of(json) != nullptr;
}

Result<Edited> apply_bulk_edit(const GameState& state, const Value& json) {
    const BulkWork work = bulk_work_of(json);
    if (!work) return refuse("this is no bulk edit");
    return catching([&] {
        const Cursor at(json);
        return work({state, at});
    });
}

}  // namespace hexmarch
