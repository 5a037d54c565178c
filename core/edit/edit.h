#pragma once

// The entry point for a designer's changes. An edit ignores the rules of play and only keeps the
// state well formed. In JSON an edit is its fields plus "type": its `kind`.

#include <string>
#include <variant>
#include <vector>

#include "core/edit/clip.h"
#include "core/model/game_state.h"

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
    bool operator==(const Paint&) const = default;
};
HEXMARCH_FIELDS(Paint, terrain, relief, feature, resource, improvement, road, owner)

/// Skips the tiles that cannot take the paint, and is refused if none can.
struct PaintTiles {
    std::vector<Tile> tiles;
    Paint paint;
    HEXMARCH_KIND(PaintTiles, "paint", tiles, paint)
};

struct SetGround {
    Tile at;
    Ground ground;
    HEXMARCH_KIND(SetGround, "set_ground", at, ground)
};

struct RiverPiece {
    Tile at;
    Side side{};
    Flow flow = Flow::clockwise;  ///< Around the tile. None erases.
    bool operator==(const RiverPiece&) const = default;
};
HEXMARCH_FIELDS(RiverPiece, at, side, flow)

/// Skips the edges that lack land on both banks, and is refused if all do.
struct PaintRivers {
    std::vector<RiverPiece> pieces;
    HEXMARCH_KIND(PaintRivers, "paint_rivers", pieces)
};

/// The ground of many tiles and then their rivers. It skips and refuses as the two brushes do.
struct SetLand {
    std::vector<SetGround> tiles;
    std::vector<RiverPiece> rivers;
    HEXMARCH_KIND(SetLand, "set_land", tiles, rivers)
};

/// The player's team has explored the tiles, or has not.
struct Explore {
    PlayerId player;
    std::vector<Tile> tiles;
    bool explored = true;
    HEXMARCH_KIND(Explore, "explore", player, tiles, explored)
};

/// Replaces the label on its tile. With no text it removes it.
struct PutLabel {
    MapLabel label;
    HEXMARCH_KIND(PutLabel, "put_label", label)
};

/// How much to clear. `contents` is everything but terrain and relief. `land` also flattens the
/// tiles and gives them the commonest terrain around them.
HEXMARCH_ENUM(Depth, pieces, contents, land)

struct Clear {
    std::vector<Tile> tiles;
    Depth depth = Depth::contents;
    HEXMARCH_KIND(Clear, "clear", tiles, depth)
};

/// Replaces what is there. A pasted city loses anything unique that another city already has.
struct Paste {
    Clip clip;
    Tile at;
    int turns = 0;
    bool flip = false;
    /// The original tiles of a clip that was cut from this map. If set, its pieces keep their ids,
    /// and starts and the story follow their tiles.
    std::vector<Tile> moved_from;
    HEXMARCH_KIND(Paste, "paste", clip, at, turns, flip, moved_from)
};

/// Copy, or cut, and paste in one: the tile `from`, or else the tiles' middle, lands on `to`.
struct CopyTiles {
    std::vector<Tile> tiles;
    Tile from;
    Tile to;
    int turns = 0;
    bool flip = false;
    bool move = false;
    HEXMARCH_KIND(CopyTiles, "copy", tiles, from, to, turns, flip, move)
};

/// Adds rows and columns on each side, or with a negative number takes them away. The layout
/// changes if it must, so that the same tiles touch as before.
struct Resize {
    int north = 0;
    int south = 0;
    int west = 0;
    int east = 0;
    TerrainId fill;  ///< None for void.
    HEXMARCH_KIND(Resize, "resize", north, south, west, east, fill)
};

struct SetWrap {
    bool wrap = true;
    HEXMARCH_KIND(SetWrap, "set_wrap", wrap)
};

/// Each Put replaces the piece with the same id, or adds it if it has none.
struct PutUnit {
    Unit unit;
    HEXMARCH_KIND(PutUnit, "put_unit", unit)
};

/// Several at once, so that two on one tile can change hands together.
struct PutUnits {
    std::vector<Unit> units;
    HEXMARCH_KIND(PutUnits, "put_units", units)
};

/// A city that is new, moved or handed over claims its tile and what is free of its first ring.
/// The ring is handed over with it, and goes when the city does unless more land adjoins it.
struct PutCity {
    City city;
    HEXMARCH_KIND(PutCity, "put_city", city)
};

struct PutCamp {
    Camp camp;
    HEXMARCH_KIND(PutCamp, "put_camp", camp)
};

/// Removes whichever pieces are named.
struct Remove {
    UnitId unit;
    CityId city;
    CampId camp;
    HEXMARCH_KIND(Remove, "remove", unit, city, camp)
};

/// Replaces the player `id`, or adds one. With no team it gets a new one of its own. Changed techs
/// reach its teammates, a team that is joined pools its techs, and a team left empty goes. A new
/// player without a key gets one from its name.
struct PutPlayer {
    PlayerId id;
    Player player;
    HEXMARCH_KIND(PutPlayer, "put_player", id, player)
};

/// The heir, if any, takes over its cities, units and land. Later players' ids move down by one.
struct RemovePlayer {
    PlayerId id;
    PlayerId heir;
    HEXMARCH_KIND(RemovePlayer, "remove_player", id, heir)
};

/// Puts the player just before another in turn order, or with none last. Ids follow that order.
struct MovePlayer {
    PlayerId id;
    PlayerId before;
    HEXMARCH_KIND(MovePlayer, "move_player", id, before)
};

struct RenameTeam {
    TeamId id;
    std::string name;
    HEXMARCH_KIND(RenameTeam, "rename_team", id, name)
};

/// A new war ends the treaties that the two had.
struct PutRelation {
    Relation relation;
    HEXMARCH_KIND(PutRelation, "put_relation", relation)
};

/// The two teams have no longer met.
struct RemoveRelation {
    Set<TeamId> teams;
    HEXMARCH_KIND(RemoveRelation, "remove_relation", teams)
};

struct SetDeals {
    std::vector<Deal> deals;
    HEXMARCH_KIND(SetDeals, "set_deals", deals)
};

/// Replaces the whole header; in JSON, only the keys that are given. Changing the active player
/// drops a turn that has begun, and removing the winner also removes the victory.
struct SetHeader {
    Header header;
    HEXMARCH_KIND(SetHeader, "set_header", header)
};

/// Replaces the objective with the same id, or adds it. A script may choose a new one's id.
struct PutObjective {
    Objective objective;
    HEXMARCH_KIND(PutObjective, "put_objective", objective)
};

struct PutEvent {
    StoryEvent event;
    HEXMARCH_KIND(PutEvent, "put_event", event)
};

/// The AI takes up a changed directive afresh.
struct PutDirective {
    Directive directive;
    HEXMARCH_KIND(PutDirective, "put_directive", directive)
};

/// Removes whichever are named.
struct RemoveFromStory {
    ObjectiveId objective;
    StoryEventId event;
    DirectiveId directive;
    AreaId area;
    PictureId picture;
    HEXMARCH_KIND(RemoveFromStory, "remove_from_story", objective, event, directive, area, picture)
};

struct PutArea {
    NamedArea area;
    HEXMARCH_KIND(PutArea, "put_area", area)
};

struct PutPicture {
    StoryPicture picture;
    HEXMARCH_KIND(PutPicture, "put_picture", picture)
};

/// Puts the event just before another, or with none last. Events happen in the order of their ids,
/// so those between the two places trade ids, and whatever refers to them follows.
struct MoveEvent {
    StoryEventId event;
    StoryEventId before;
    HEXMARCH_KIND(MoveEvent, "move_event", event, before)
};

/// The event happens as soon as play goes on, whatever its conditions say.
struct FireEvent {
    StoryEventId event;
    HEXMARCH_KIND(FireEvent, "fire_event", event)
};

struct SetVariables {
    Variables variables;
    HEXMARCH_KIND(SetVariables, "set_variables", variables)
};

/// Replaces what the one thinks of the other. All zeros remove it.
struct PutOpinion {
    StartingOpinion opinion;
    HEXMARCH_KIND(PutOpinion, "put_opinion", opinion)
};

struct SetFront {
    ScenarioFront front;
    HEXMARCH_KIND(SetFront, "set_front", front)
};

/// Adds a merge patch to the scenario's rules. An entry that it removes goes from the game too.
struct PatchRules {
    Value patch;
    HEXMARCH_KIND(PatchRules, "patch_rules", patch)
};

/// Gives the scenario other rules, stated as a file states them: by "ruleset", "mod" and "rules".
/// Things keep their ids. What the new rules lack goes, but a terrain becomes the most similar one.
struct SetRules {
    Value to;
    HEXMARCH_KIND(SetRules, "set_rules", to)
};

}  // namespace hexmarch::edit

namespace hexmarch {

HEXMARCH_FIELD(edit::PaintTiles::tiles, .required = true);
HEXMARCH_FIELD(edit::PaintTiles::paint, .required = true);
HEXMARCH_FIELD(edit::SetGround::at, .required = true);
HEXMARCH_FIELD(edit::SetGround::ground, .required = true);
HEXMARCH_FIELD(edit::RiverPiece::at, .required = true);
HEXMARCH_FIELD(edit::RiverPiece::side, .required = true);
HEXMARCH_FIELD(edit::PaintRivers::pieces, .required = true);
HEXMARCH_FIELD(edit::Explore::player, .required = true);
HEXMARCH_FIELD(edit::Explore::tiles, .required = true);
HEXMARCH_FIELD(edit::Clear::tiles, .required = true);
HEXMARCH_FIELD(edit::Paste::clip, .required = true);
HEXMARCH_FIELD(edit::Paste::at, .required = true);
HEXMARCH_FIELD(edit::Paste::turns, .min = -5, .max = 5);
HEXMARCH_FIELD(edit::CopyTiles::tiles, .required = true);
HEXMARCH_FIELD(edit::CopyTiles::to, .required = true);
HEXMARCH_FIELD(edit::CopyTiles::turns, .min = -5, .max = 5);
HEXMARCH_FIELD(edit::Resize::north, .min = -Grid::max_side, .max = Grid::max_side);
HEXMARCH_FIELD(edit::Resize::south, .min = -Grid::max_side, .max = Grid::max_side);
HEXMARCH_FIELD(edit::Resize::west, .min = -Grid::max_side, .max = Grid::max_side);
HEXMARCH_FIELD(edit::Resize::east, .min = -Grid::max_side, .max = Grid::max_side);
HEXMARCH_FIELD(edit::PutPlayer::player, .required = true);
HEXMARCH_FIELD(edit::PatchRules::patch, .required = true);
HEXMARCH_FIELD(edit::SetRules::to, .required = true);
HEXMARCH_FIELD(edit::PutEvent::event, .required = true);
HEXMARCH_FIELD(edit::PutDirective::directive, .required = true);
HEXMARCH_FIELD(edit::MovePlayer::id, .required = true);
HEXMARCH_FIELD(edit::PutArea::area, .required = true);
HEXMARCH_FIELD(edit::PutPicture::picture, .required = true);
HEXMARCH_FIELD(edit::MoveEvent::event, .required = true);
HEXMARCH_FIELD(edit::FireEvent::event, .required = true);
HEXMARCH_FIELD(edit::SetVariables::variables, .min = -max_store, .max = max_store,
               .required = true);
HEXMARCH_FIELD(edit::SetFront::front, .required = true);

using Edit = std::variant<
    edit::PaintTiles, edit::SetGround, edit::PaintRivers, edit::SetLand, edit::Explore,
    edit::PutLabel, edit::Clear, edit::Paste, edit::CopyTiles, edit::Resize, edit::SetWrap,
    edit::PutUnit, edit::PutUnits, edit::PutCity, edit::PutCamp, edit::Remove, edit::PutPlayer,
    edit::RemovePlayer, edit::RenameTeam, edit::PutRelation, edit::RemoveRelation, edit::SetDeals,
    edit::SetHeader, edit::PatchRules, edit::PutObjective, edit::PutEvent, edit::PutDirective,
    edit::RemoveFromStory, edit::SetRules, edit::MovePlayer, edit::PutArea, edit::PutPicture,
    edit::MoveEvent, edit::FireEvent, edit::SetVariables, edit::PutOpinion, edit::SetFront>;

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
