#pragma once

// What happened, as a value. `core/text/event_words.h` puts it into words for one reader.

#include <optional>
#include <string>
#include <vector>

#include "core/base/boxed.h"
#include "core/model/abroad.h"
#include "core/model/refusal.h"
#include "core/model/story_ids.h"
#include "core/rules/definitions.h"

namespace hexmarch {

// clang-format off
HEXMARCH_ENUM(EventKind,
    moved, attacked, unit_raised, unit_lost, civilian_captured, pillaged, improved,
    camp_appeared, camp_cleared, camp_disbanded,
    city_founded, city_grew, city_starved, city_sacked, city_captured, city_razed, built,
    wonder_built, wonder_lost,
    tech_learned, policy_adopted, golden_age, religion, bankrupt, succession,
    met, proposal, agreement, treaty_ended, war, defeat, victory,
    story_event, message, objective_set, objective_achieved, objective_failed,
    queue_changed, choice, handed_over, objective_withdrawn, story_looped,
    ruins_explored, wonder_found, belief_adopted, city_state, quest, unrest, city_governed,
    building_sold, unit_report)

/// Tells apart the events of one kind. Most have none.
HEXMARCH_LONG_ENUM(EventDetail, (none,
    as_written,  // News from a file of version 1, of which only the sentence is known.
    withdrew, led_away, halted_by_enemy, halted_by_obstacle,                    // moved
    spawned,                                                                    // unit_raised
    healed,                                                                     // unit_report
    disbanded, fell_with_city, stranded, waits_for_room,                        // unit_lost
    repaired,                                                                   // improved
    civic_taken_up, civic_given_up,                                             // policy_adopted
    religion_founded, state_religion),                                           // religion
    (debt_paid,                                                                  // bankrupt
    declined, offer_not_kept, would_break_peace, unanswered,                    // proposal
    peace_made,                                                                 // agreement
    embassies_closed, vassalage_ended, deals_ended, refund_owed, released_from_peace,
    resource_not_delivered, gold_not_paid,                                      // treaty_ended
    put_out,                                                                    // defeat
    shared),                                                                     // victory
    (modernized, waits, dropped, built_by_teammate,                              // queue_changed
    answered,                                                                   // choice
    written_out),                                                                // unit_lost
    (first_finder,                                                              // wonder_found
    enhanced,                                                                   // religion
    greeted, favour_changed, influence_gained, gave_unit, pledged, unpledged,   // city_state
    quest_done, quest_lapsed,                                                   // quest
    calmed, rebels, broke_away,                                                 // unrest
    made_puppet,                                                                // city_governed
    alarmed, out_of_work))                                                      // unit_report
// clang-format on

/// Whether the rules report it. The others are only told to a seat, by its match.
constexpr bool is_reported_by_rules(EventKind kind) {
    return kind != EventKind::unit_report;
}

HEXMARCH_ENUM(Bond, none, vassal_of, master_of, defensive_pact, protector_of, ally_of)

/// Why a team is in a war that it neither declared nor was the target of.
struct WarTie {
    Bond bond = Bond::none;
    TeamId to;
    bool operator==(const WarTie&) const = default;
};
HEXMARCH_FIELDS(WarTie, bond, to)

/// No rule reads events. Each sets only the fields that it needs. An event outlives its units and
/// its city, so it holds their types and its name. A team is named by its first member.
struct Event {
    EventKind kind{};
    EventDetail detail = EventDetail::none;
    PlayerId player;  ///< Who did it, or to whom it happened.
    PlayerId other;
    UnitId unit;
    Tile from;
    Tile at;
    int amount = 0;
    int other_amount = 0;  ///< The damage taken in an attack, or what is left of a debt.
    int turn = 0;
    UnitTypeId unit_type;
    UnitId defender;
    UnitTypeId defender_type;
    Item item;
    UnitTypeId successor;  ///< What replaces an obsolete `item`.
    TechId tech;
    PolicyId policy;
    CivicId civic;
    ImprovementId improvement;
    ResourceId resource;
    std::optional<Treaty> treaty;
    std::optional<Victory> victory;
    std::optional<RefusalCode> obstacle;  ///< Why a city cannot build `item`.
    WarTie tie;                           ///< That of `player`.
    WarTie other_tie;
    std::string name;   ///< Of the city, or of the ruler who died.
    std::string quote;  ///< A message, a title, a religion, or the new ruler's name.
    Boxed<Terms> terms;
    std::string unit_name;
    std::string defender_name;
    std::string title;  ///< Of a message or a choice.
    PictureId picture;
    StoryEventId story_event;
    FeatureId feature;
    BeliefId belief;
    Favour favour = Favour::neutral;
    Mood mood = Mood::calm;
    Boxed<Quest> quest;
    bool operator==(const Event&) const = default;
};
HEXMARCH_FIELDS(Event, kind, detail, player, other, unit, from, at, amount, other_amount, turn,
                unit_type, defender, defender_type, item, successor, tech, policy, civic,
                improvement, resource, treaty, victory, obstacle, tie, other_tie, name, quote,
                terms, unit_name, defender_name, title, picture, story_event, feature, belief,
                favour, mood, quest)
HEXMARCH_FIELD(Event::kind, .required = true);
HEXMARCH_FIELD(Event::amount, .max = INT32_MAX);
HEXMARCH_FIELD(Event::other_amount, .max = INT32_MAX);
HEXMARCH_FIELD(Event::turn, .max = max_turn);

using Events = std::vector<Event>;

}  // namespace hexmarch
