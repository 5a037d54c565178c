#pragma once

// What a civilization has found abroad, and how it stands with city-states.

#include <optional>
#include <vector>

#include "core/base/hundredths.h"
#include "core/model/ids.h"
#include "core/model/pieces.h"

namespace hexmarch {

// clang-format off
HEXMARCH_ENUM(QuestKind, clear_camp, find_wonder, bring_luxury, build_wonder, spread_religion,
              build_road)
// clang-format on

/// What a city-state asks of one civilization. Each kind sets only the field that it needs.
struct Quest {
    QuestKind kind{};
    Tile at;
    FeatureId natural_wonder;
    ResourceId luxury;
    BuildingId wonder;
    int until = 0;
    bool operator==(const Quest&) const = default;
};
HEXMARCH_FIELDS(Quest, kind, at, natural_wonder, luxury, wonder, until)
HEXMARCH_FIELD(Quest::kind, .required = true);
HEXMARCH_FIELD(Quest::at, .label = "Camp");
HEXMARCH_FIELD(Quest::until, .max = 2 * max_turn, .label = "Lapses on turn");

/// A city-state has any number of friends, and at most one ally.
HEXMARCH_ENUM(Favour, neutral, friendly, allied)

/// How one civilization stands with a city-state that it has met.
struct CityStateTie {
    PlayerId with;
    Hundredths influence;
    Favour favour = Favour::neutral;
    bool protects = false;
    int pledged_until = 0;
    std::optional<Quest> quest;
    int next_quest = 0;      ///< The first turn on which it may be asked again.
    int unit_progress = 0;   ///< Toward the next soldier that the city-state gives, of 100.
    bool allys_war = false;  ///< The city-state fights it only for the sake of its ally.
    bool operator==(const CityStateTie&) const = default;
};
HEXMARCH_FIELDS(CityStateTie, with, influence, favour, protects, pledged_until, quest, next_quest,
                unit_progress, allys_war)
HEXMARCH_FIELD(CityStateTie::with, .label = "City-state", .required = true);
HEXMARCH_FIELD(CityStateTie::influence, .min = -1000, .max = 1000);
HEXMARCH_FIELD(CityStateTie::favour, .internal = true);
HEXMARCH_FIELD(CityStateTie::pledged_until, .max = 2 * max_turn,
               .help = "It cannot withdraw its protection before this turn.");
HEXMARCH_FIELD(CityStateTie::next_quest, .max = 2 * max_turn, .internal = true);
HEXMARCH_FIELD(CityStateTie::unit_progress, .max = 100, .internal = true);
HEXMARCH_FIELD(CityStateTie::allys_war, .internal = true);

struct Abroad {
    Set<FeatureId> natural_wonders;
    std::vector<CityStateTie> city_states;
    bool operator==(const Abroad&) const = default;

    /// Null until the city-state has greeted the player.
    const CityStateTie* tie_with(PlayerId city_state) const {
        const auto found = std::ranges::find(city_states, city_state, &CityStateTie::with);
        return found == city_states.end() ? nullptr : &*found;
    }
};
HEXMARCH_FIELDS(Abroad, natural_wonders, city_states)
HEXMARCH_FIELD(Abroad::natural_wonders, .label = "Natural wonders found");
HEXMARCH_FIELD(Abroad::city_states, .label = "City-states");

}  // namespace hexmarch
