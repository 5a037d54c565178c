#pragma once

// What a story can do. In JSON an action is its fields plus "type": its `kind`. An action on units
// applies to those that match all that it names: owner, unit, name, type and area.

#include "core/model/directive.h"
#include "core/model/story_condition.h"

namespace hexmarch {

namespace action {

struct Message {
    PlayerId player;  ///< None for everybody.
    std::string text;
    Tile at;
    std::string title;
    PictureId picture;
    HEXMARCH_KIND(Message, "message", player, text, at, title, picture)
};

struct Spawn {
    PlayerId player = barbarians;
    UnitTypeId unit_type;
    int count = 1;
    Tile at;
    Tile toward;
    int hp = unit_health;
    Set<PromotionId> promotions;
    std::string name;
    std::optional<DirectiveType> directive;
    HEXMARCH_KIND(Spawn, "spawn", player, unit_type, count, at, toward, hp, promotions, name,
                  directive)
};

/// A negative amount takes away, down to nothing.
struct Give {
    PlayerId player;
    int gold = 0;
    int culture = 0;
    int faith = 0;
    Set<TechId> techs;
    HEXMARCH_KIND(Give, "give", player, gold, culture, faith, techs)
};

/// Sets the relation of the two players' teams to exactly this, whether or not they had met.
struct SetTreaties {
    PlayerId player;
    PlayerId other;
    bool war = false;
    bool embassies = false;
    Set<Treaty> treaties;
    HEXMARCH_KIND(SetTreaties, "treaty", player, other, war, embassies, treaties)
};

struct Reveal {
    PlayerId player;  ///< None for everybody.
    std::vector<Tile> area;
    AreaId named_area;
    HEXMARCH_KIND(Reveal, "reveal", player, area, named_area)
};

struct Win {
    PlayerId player;
    HEXMARCH_KIND(Win, "win", player)
};

struct Lose {
    PlayerId player;
    HEXMARCH_KIND(Lose, "lose", player)
};

struct SetVariable {
    std::string name;
    int value = 0;
    HEXMARCH_KIND(SetVariable, "set", name, value)
};

struct AddToVariable {
    std::string name;
    int value = 1;
    HEXMARCH_KIND(AddToVariable, "add", name, value)
};

/// Hands over a city with its land, a unit, or both.
struct Transfer {
    CityId city;
    UnitId unit;
    std::string name;
    PlayerId player;
    HEXMARCH_KIND(Transfer, "transfer", city, unit, name, player)
};

struct RemoveUnits {
    PlayerId player;
    UnitId unit;
    std::string name;
    UnitTypeId unit_type;
    std::vector<Tile> area;
    AreaId named_area;
    HEXMARCH_KIND(RemoveUnits, "remove_units", player, unit, name, unit_type, area, named_area)
};

struct WoundUnits {
    PlayerId player;
    UnitId unit;
    std::string name;
    UnitTypeId unit_type;
    std::vector<Tile> area;
    AreaId named_area;
    int damage = 25;
    HEXMARCH_KIND(WoundUnits, "wound_units", player, unit, name, unit_type, area, named_area,
                  damage)
};

struct MakeVassal {
    PlayerId player;
    PlayerId master;
    bool puppet = false;
    HEXMARCH_KIND(MakeVassal, "make_vassal", player, master, puppet)
};

/// Changes only what it names, and skips each tile that cannot take it.
struct ChangeTiles {
    std::vector<Tile> area;
    AreaId named_area;
    bool clear = false;
    TerrainId terrain;
    std::optional<Relief> relief;
    FeatureId feature;
    ResourceId resource;
    ImprovementId improvement;
    PlayerId owner;
    bool pillage = false;
    HEXMARCH_KIND(ChangeTiles, "change_tiles", area, named_area, clear, terrain, relief, feature,
                  resource, improvement, owner, pillage)
};

struct PlaceCamp {
    Tile at;
    HEXMARCH_KIND(PlaceCamp, "place_camp", at)
};

struct StirCamp {
    CampId camp;
    int count = 1;
    HEXMARCH_KIND(StirCamp, "stir_camp", camp, count)
};

/// Gives an objective that waits for this, or sets a closed one again.
struct AddObjective {
    ObjectiveId objective;
    int turns = 0;
    HEXMARCH_KIND(AddObjective, "add_objective", objective, turns)
};

HEXMARCH_ENUM(ObjectiveEnd, withdrawn, achieved, failed)

struct EndObjective {
    ObjectiveId objective;
    ObjectiveEnd as = ObjectiveEnd::withdrawn;
    HEXMARCH_KIND(EndObjective, "end_objective", objective, as)
};

/// The units leave their other directives. With none named, it replaces the player's earlier
/// directive without units from an action, and the AI uses the soldiers that it can spare.
struct SetDirective {
    PlayerId player;
    DirectiveType directive = DirectiveType::attack;
    Tile at;
    int radius = 2;
    UnitId unit;
    std::string name;
    UnitTypeId unit_type;
    std::vector<Tile> area;
    AreaId named_area;
    HEXMARCH_KIND(SetDirective, "set_directive", player, directive, at, radius, unit, name,
                  unit_type, area, named_area)
};

struct Choice;

}  // namespace action

using StoryAction =
    std::variant<action::Message, action::Spawn, action::Give, action::SetTreaties, action::Reveal,
                 action::Win, action::Lose, action::SetVariable, action::AddToVariable,
                 action::Transfer, action::RemoveUnits, action::WoundUnits, action::MakeVassal,
                 action::ChangeTiles, action::PlaceCamp, action::StirCamp, action::AddObjective,
                 action::EndObjective, action::SetDirective, action::Choice>;

/// How deep conditions and choices may lie inside one another, so that every file can be read back.
inline constexpr int max_story_depth = 8;
inline constexpr int max_option_weight = 1000;

struct ChoiceOption {
    std::string text;
    int weight = 1;
    std::vector<StoryCondition> when;  ///< It can be taken only while all of these hold.
    std::vector<StoryAction> then;
    std::string outcome;  ///< What follows, in words, if the rules put the choice.
    bool operator==(const ChoiceOption&) const;
};
HEXMARCH_FIELDS(ChoiceOption, text, weight, when, then, outcome)

namespace action {

/// Stays open until its player answers it, or ends a turn.
struct Choice {
    PlayerId player;
    std::string title;
    std::string text;
    PictureId picture;
    Tile at;
    std::vector<ChoiceOption> options;
    HEXMARCH_NESTING_KIND(Choice, "choice", player, title, text, picture, at, options)
};

inline bool Choice::operator==(const Choice&) const = default;

}  // namespace action

inline bool ChoiceOption::operator==(const ChoiceOption&) const = default;

HEXMARCH_FIELD(action::Message::player, .label = "To");
HEXMARCH_FIELD(action::Message::at, .label = "About tile");
HEXMARCH_FIELD(action::Spawn::player, .label = "For");
HEXMARCH_FIELD(action::Spawn::count, .min = 1, .max = 30);
HEXMARCH_FIELD(action::Spawn::at, .label = "Near tile");
HEXMARCH_FIELD(action::Spawn::toward, .label = "Marching to");
HEXMARCH_FIELD(action::Give::player, .label = "To");
HEXMARCH_FIELD(action::Give::gold, .min = -max_store, .max = max_store);
HEXMARCH_FIELD(action::Give::culture, .min = -max_store, .max = max_store);
HEXMARCH_FIELD(action::Give::faith, .min = -max_store, .max = max_store);
HEXMARCH_FIELD(action::SetTreaties::player, .label = "Between");
HEXMARCH_FIELD(action::SetTreaties::other, .label = "And");
HEXMARCH_FIELD(action::SetTreaties::war, .help = "A war ends every treaty and embassy.");
HEXMARCH_FIELD(action::Reveal::player, .label = "To");
HEXMARCH_FIELD(action::Message::title, .since = 2);
HEXMARCH_FIELD(action::Message::picture, .since = 2);
HEXMARCH_FIELD(action::Spawn::hp, .min = 1, .max = unit_health, .label = "Health", .since = 2);
HEXMARCH_FIELD(action::Spawn::promotions, .since = 2);
HEXMARCH_FIELD(action::Spawn::name, .since = 2);
HEXMARCH_FIELD(action::Spawn::directive, .help = "What they do at the tile that they march to.",
               .since = 2);
HEXMARCH_FIELD(action::Reveal::named_area, .since = 2);
HEXMARCH_FIELD(action::SetVariable::value, .min = -max_store, .max = max_store);
HEXMARCH_FIELD(action::AddToVariable::value, .min = -max_store, .max = max_store);
HEXMARCH_FIELD(action::Transfer::name, .label = "Units named");
HEXMARCH_FIELD(action::Transfer::player, .label = "To");
HEXMARCH_FIELD(action::RemoveUnits::player, .label = "Of");
HEXMARCH_FIELD(action::RemoveUnits::name, .label = "Named");
HEXMARCH_FIELD(action::WoundUnits::player, .label = "Of");
HEXMARCH_FIELD(action::WoundUnits::name, .label = "Named");
HEXMARCH_FIELD(action::WoundUnits::damage, .min = -unit_health, .max = unit_health,
               .help = "It never kills. A negative number heals.");
HEXMARCH_FIELD(action::ChangeTiles::clear, .label = "Clear first",
               .help = "Removes the feature, the resource, the improvement and the road.");
HEXMARCH_FIELD(action::PlaceCamp::at, .label = "Near tile");
HEXMARCH_FIELD(action::StirCamp::count, .min = 1, .max = 30, .label = "Raiders");
HEXMARCH_FIELD(action::AddObjective::turns, .max = max_turn, .label = "Within turns",
               .help = "With 0, it keeps its own deadline.");
HEXMARCH_FIELD(action::SetDirective::at, .label = "Tile");
HEXMARCH_FIELD(action::SetDirective::radius, .max = max_directive_radius);
HEXMARCH_FIELD(action::SetDirective::name, .label = "Units named");
HEXMARCH_FIELD(action::SetDirective::area, .label = "Units on");
HEXMARCH_FIELD(action::Choice::player, .label = "For");
HEXMARCH_FIELD(action::Choice::at, .label = "About tile");
HEXMARCH_FIELD(action::Choice::options, .internal = true);
HEXMARCH_FIELD(ChoiceOption::weight, .max = max_option_weight, .label = "Weight for the AI",
               .help = "The AI draws among the options by these weights.");
HEXMARCH_FIELD(ChoiceOption::when, .internal = true);
HEXMARCH_FIELD(ChoiceOption::then, .internal = true);
HEXMARCH_FIELD(ChoiceOption::outcome, .internal = true);

}  // namespace hexmarch
