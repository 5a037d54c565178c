#pragma once

// The designer's door into a game. An edit ignores the rules of play and only keeps the state
// well formed. In JSON an edit is its fields plus "type": its `kind`.

#include <string>
#include <variant>
#include <vector>

#include "core/model/game_state.h"

/// Names an edit and lists its fields.
#define HEXMARCH_EDIT(Type, name, ...)             \
    static constexpr std::string_view kind = name; \
    BOOST_DESCRIBE_CLASS(Type, (), (__VA_ARGS__), (), ())

namespace hexmarch::edit {

/// What a brush lays down: only the parts that are set. An id that names nothing erases.
struct Paint {
    std::optional<TerrainId> terrain;
    std::optional<Relief> relief;
    std::optional<FeatureId> feature;
    std::optional<ResourceId> resource;
    std::optional<ImprovementId> improvement;
    std::optional<Road> road;
    std::optional<PlayerId> owner;
};
HEXMARCH_FIELDS(Paint, terrain, relief, feature, resource, improvement, road, owner)

/// Skips the tiles that cannot take the paint, and is refused if none can.
struct PaintTiles {
    std::vector<Tile> tiles;
    Paint paint;
    HEXMARCH_EDIT(PaintTiles, "paint", tiles, paint)
};

struct SetGround {
    Tile at;
    Ground ground;
    HEXMARCH_EDIT(SetGround, "set_ground", at, ground)
};

struct RiverPiece {
    Edge edge;
    Flow flow = Flow::none;  ///< None erases.
};

/// Skips the edges that lack land on both banks, and is refused if all do.
struct PaintRivers {
    std::vector<RiverPiece> pieces;
    static constexpr std::string_view kind = "paint_rivers";
};

/// Each Put replaces the piece with the same id, or adds it if it has none.
struct PutUnit {
    Unit unit;
    HEXMARCH_EDIT(PutUnit, "put_unit", unit)
};

/// A city that is new, moved or handed over claims its tile and what is free of its first ring.
/// The ring is handed over with it, and goes when the city does unless more land adjoins it.
struct PutCity {
    City city;
    HEXMARCH_EDIT(PutCity, "put_city", city)
};

struct PutCamp {
    Camp camp;
    HEXMARCH_EDIT(PutCamp, "put_camp", camp)
};

/// Removes whichever pieces are named.
struct Remove {
    UnitId unit;
    CityId city;
    CampId camp;
    HEXMARCH_EDIT(Remove, "remove", unit, city, camp)
};

/// Replaces the player `id`, or adds one. With no team it gets a new one of its own. Changed techs
/// reach its teammates, a team that is joined pools its techs, and a team left empty goes. A new
/// player without a key gets one from its name.
struct PutPlayer {
    PlayerId id;
    Player player;
    HEXMARCH_EDIT(PutPlayer, "put_player", id, player)
};

/// The heir, if any, takes over its cities, units and land. Later players' ids move down by one.
struct RemovePlayer {
    PlayerId id;
    PlayerId heir;
    HEXMARCH_EDIT(RemovePlayer, "remove_player", id, heir)
};

struct RenameTeam {
    TeamId id;
    std::string name;
    HEXMARCH_EDIT(RenameTeam, "rename_team", id, name)
};

/// A new war ends the treaties that the two had.
struct PutRelation {
    Relation relation;
    HEXMARCH_EDIT(PutRelation, "put_relation", relation)
};

/// The two teams have no longer met.
struct RemoveRelation {
    Set<TeamId> teams;
    HEXMARCH_EDIT(RemoveRelation, "remove_relation", teams)
};

struct SetDeals {
    std::vector<Deal> deals;
    HEXMARCH_EDIT(SetDeals, "set_deals", deals)
};

struct SetHeader {
    Header header;
    HEXMARCH_EDIT(SetHeader, "set_header", header)
};

/// Adds a merge patch to the scenario's rules. Refused if it would remove an entry of a table.
struct PatchRules {
    Value patch;
    static constexpr std::string_view kind = "patch_rules";
};

}  // namespace hexmarch::edit

namespace hexmarch {

using Edit = std::variant<edit::PaintTiles, edit::SetGround, edit::PaintRivers, edit::PutUnit,
                          edit::PutCity, edit::PutCamp, edit::Remove, edit::PutPlayer,
                          edit::RemovePlayer, edit::RenameTeam, edit::PutRelation,
                          edit::RemoveRelation, edit::SetDeals, edit::SetHeader, edit::PatchRules>;

/// Something that had to go because an edit made it impossible: a river under a flood.
struct Casualty {
    std::string what;  ///< "River", "Farm", "Worker 7"
    Tile at;
};

struct Edited {
    GameState state;
    std::vector<Casualty> removed;
};

/// The state after the edit, or the reason against it. A preview shows this same result.
Result<Edited> apply_edit(const GameState& before, const Edit& edit);

}  // namespace hexmarch
