#pragma once

// The stages of a conversion, in their order. Each `place` decides what is kept and gives it an id.
// Each `fill` converts the plain fields. Then the uniques are translated, and each `finish` settles
// what depends on those.

#include "core/mods/conversion.h"

namespace hexmarch::mods {

void place_learning(Conversion& work);
void place_peoples(Conversion& work);
void place_land(Conversion& work);
void place_units(Conversion& work);
void place_buildings(Conversion& work);
void place_boons(Conversion& work);
void place_city_states(Conversion& work);

void fill_learning(Conversion& work);
void fill_land(Conversion& work);
void fill_units(Conversion& work);
void fill_buildings(Conversion& work);
void fill_peoples(Conversion& work);
void fill_natural_wonders(Conversion& work);
void fill_city_states(Conversion& work);
void fill_constants(Conversion& work);

/// Between the uniques and the `finish` stages, while entries are still marked as closed.
void note_withheld(Conversion& work);
void note_slips(Conversion& work);

void finish_learning(Conversion& work);
void finish_land(Conversion& work);
void finish_units(Conversion& work);
void finish_buildings(Conversion& work);
void finish_boons(Conversion& work);
void add_icons(Conversion& work);

/// The whole ruleset. A value that our rules would refuse is cut to its range or left out, as a
/// loss.
Result<Value> assemble(Conversion& work);

// What several stages share.

/// The middle one, which is Prince in Unciv's own rules; null if the mod has none.
const Draft* usual_difficulty(Conversion& work);
/// The `Cover` of a feature, a relief or a natural wonder.
Value cover_of(Draft& draft);
/// Its food, production and so on, as `Yields`. Happiness is noted as lost.
Value yields_of(Draft& draft, std::string_view within = {});
/// "#rrggbb"; empty if the entry has no such field.
std::string color_in(const Entry& entry, std::string_view key);
/// What a section of words.json gives for the first of its words that occurs in the text.
std::string word_within(std::string_view section, std::string_view text);
/// Sets a field, unless the value is null or an empty list or object.
void put(Draft& draft, std::string_view key, Value value);
/// Removes a field that a unique has set for a `finish` stage, and says whether it was there.
bool take_mark(Draft& draft, std::string_view key);
/// The era of the tech that this field names; 0 without one.
std::size_t era_by_tech(const Conversion& work, const Entry& entry, std::string_view field);
/// Converts "uniqueTo", "replaces" and "requiredResource". What needs a nation or a resource that
/// is not kept is closed.
void fill_ownership(Conversion& work, Draft& draft);
/// Undoes a replacement that our rules do not allow.
void check_replacements(const Conversion& work, Kind kind);

}  // namespace hexmarch::mods
