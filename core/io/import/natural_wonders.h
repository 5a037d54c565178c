#pragma once

#include "core/io/import/stages.h"

namespace hexmarch::foreign {

/// Finds ours for each natural wonder of a map, and two different ones for two while it can.
class NaturalWonderImport {
public:
    explicit NaturalWonderImport(Import& import);

    /// The one of this name, or else the most similar that can be on that terrain.
    FeatureId take(Name name, TerrainId terrain);
    /// Ours of that very name, if the rules have it.
    FeatureId namesake_of(Name name);

private:
    FeatureId most_like(const std::string& key, TerrainId terrain) const;

    Import& import_;
    const Ruleset& rules_;
    NameTable table_{"natural_wonders"};
    Set<FeatureId> spoken_for_;     ///< The map has them by name, or they stand in already.
    Set<FeatureId> first_choices_;  ///< The nearest kin of any of the map's.
};

}  // namespace hexmarch::foreign
