#include "core/io/import/natural_wonders.h"

#include "core/rules/load.h"

namespace hexmarch::foreign {

NaturalWonderImport::NaturalWonderImport(Import& import)
    : import_(import), rules_(*import.state.rules) {
    std::set<Name> names;
    for (const Plot& plot : import.source.plots) {
        if (!plot.natural_wonder || !names.insert(plot.natural_wonder).second) continue;
        const auto* kin = table_.nearest(*plot.natural_wonder).as<std::string>();
        if (const FeatureId namesake = namesake_of(plot.natural_wonder)) {
            spoken_for_.insert(namesake);
        } else if (const FeatureId like = kin ? rules_.features.find(*kin) : FeatureId()) {
            first_choices_.insert(like);
        }
    }
}

FeatureId NaturalWonderImport::take(Name name, TerrainId terrain) {
    if (!name) return {};
    Counterpart& found = import_.counterparts.of<FeatureId>(name);
    const auto fits = [&](FeatureId id) {
        return id && (!rules_[id].wonder || rules_[id].water == rules_[terrain].water);
    };
    if (found.likeness != Likeness::chosen && !fits(import_.find<FeatureId>(name))) {
        const FeatureId namesake = namesake_of(name);
        const auto* kin = table_.nearest(*name).as<std::string>();
        const FeatureId like = kin ? most_like(*kin, terrain) : FeatureId();
        if (const FeatureId taken = fits(namesake) ? namesake : like) {
            found.key = rules_[taken].key;
            found.likeness = taken == namesake ? Likeness::same : Likeness::nearest;
            spoken_for_.insert(taken);
        }
    }
    return import_.take<FeatureId>("natural_wonders", name);
}

FeatureId NaturalWonderImport::namesake_of(Name name) {
    const bool same = import_.counterparts.of<FeatureId>(name).likeness == Likeness::same;
    const FeatureId id =
        same ? import_.find<FeatureId>(name) : rules_.features.find(table_.same(*name));
    return id && rules_[id].wonder ? id : FeatureId();
}

/// `key` is of the standard rules, which say how the wonder looks if these rules lack it.
FeatureId NaturalWonderImport::most_like(const std::string& key, TerrainId terrain) const {
    const Ruleset& standard = *standard_rules();
    const FeatureId meant = standard.features.find(key);
    const auto likeness = [&](FeatureId id) {
        const Feature& wonder = rules_[id];
        return std::tuple(
            !spoken_for_.contains(id), wonder.key == key, !first_choices_.contains(id),
            meant && standard[meant].model == wonder.model, wonder.terrains.contains(terrain));
    };
    FeatureId best;
    for (const FeatureId id : rules_.features.ids()) {
        if (!rules_[id].wonder || rules_[id].water != rules_[terrain].water) continue;
        if (!best || likeness(id) > likeness(best)) best = id;
    }
    return best;
}

}  // namespace hexmarch::foreign
