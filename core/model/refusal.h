#pragma once

// Why an order is refused, as a value. `core/text/refusal_words.h` puts it into words.

#include <optional>
#include <string>
#include <variant>

#include "core/base/result.h"
#include "core/model/relations.h"

namespace hexmarch {

/// Bots rely on these keys, so none is ever renamed.
// clang-format off
HEXMARCH_LONG_ENUM(RefusalCode,
    // Any order, and undo
    (no_such_player, not_your_turn, game_over, not_for_barbarians, bad_field, off_the_map,
     no_preview, nothing_to_undo, dice_rolled, discovery_made, game_won, needs_tech, comes_after,
     lacks_gold, lacks_faith, lacks_culture, no_great_act_left, banned,
     // Units
     no_moves_left, already_there, held_by_enemy, foreign_city, tile_occupied, no_path,
     cannot_fortify, unfit_for_role, no_upgrade, not_at_home, has_promotion, unfit_for_promotion,
     lacks_experience, cannot_fight, has_attacked, out_of_sight, no_target, not_an_enemy,
     target_is_civilian, city_is_safe, out_of_reach, cannot_pillage, nothing_to_pillage,
     not_enemy_land, cannot_improve, city_tile, wrong_ground, not_your_land, already_improved,
     cannot_clear, unsuitable_tile, no_such_unit),
    // Cities
    (no_such_city, cannot_found, not_dry_land, foreign_land, city_too_close, already_locked, not_locked,
     cannot_work_tile, all_citizens_locked, no_room_for_specialists, tile_too_far, tile_not_free,
     needs_resource, city_too_small, too_unhappy, obsolete, not_coastal, has_building,
     needs_building, needs_policy, wonder_taken, needs_coast, needs_river, needs_mountain,
     needs_holy_city, needs_terrain, not_buildable, queue_too_long, not_for_sale, no_room_for_unit,
     needs_state_religion, lacks_recruits, victory_disabled, needs_every_tech, needs_policy_trees, vassal_cannot_win,
     has_shot, out_of_range, target_is_city, not_razing, not_conquered, was_capital, holy_city,
     // Great people
     not_in_city, city_builds_nothing, no_ability, no_great_person_due, not_a_great_person,
     not_in_own_city, religion_exists, no_state_religion, nobody_to_convert),
    // What may be had; research and society
    (not_available, not_yours, at_limit, tech_known, no_free_tech, policy_adopted, policy_comes_free, civic_in_force,
     civic_not_in_force, civics_fixed, no_change, religion_not_followed,
     // Diplomacy
     unknown_partner, unknown_team, no_such_proposal, empty_proposal, permanent_war, peace_missing,
     not_at_war, both_submit, puppet_without_submission, master_decides_peace, no_tech_trading,
     tech_not_known, cannot_take_tech, not_tradable, has_embassy, already_vassal, in_debt,
     above_income, cannot_pay_instalment, none_to_spare, no_brokering, vassal_has_master,
     vassal_cannot_swear, master_cannot_submit, already_at_war, permanent_peace, peace_holds,
     agreement_holds, master_decides_war, own_vassal, nothing_to_cancel, no_such_treaty,
     puppet_cannot_leave, bargain_holds),
     // The story
    (no_open_choice, no_such_option, option_closed,
     // City-states
     not_for_city_states, not_a_city_state, only_peace, follows_its_ally, gift_too_small,
     not_on_its_land, pledge_holds, protects_it, influence_is_full,
     // Beliefs, conquests, sales and the units' lesser orders
     belief_taken, no_belief_due, puppet_city, city_resists, not_a_puppet, city_needs_peace,
     city_not_theirs, capital_not_ceded, cannot_sell, has_sold, city_damaged, cannot_swap, unhurt,
     nothing_to_clear))
// clang-format on

using RuleEntry = std::variant<UnitTypeId, BuildingId, TechId, ImprovementId, FeatureId, ResourceId,
                               PromotionId, PolicyId, CivicId, SpecialistId, BeliefId>;

inline RuleEntry entry_of(Item item) {
    return item.unit ? RuleEntry(item.unit) : item.building;
}

/// A code, and the few fields that its sentence needs.
struct Refusal {
    UnitId unit;
    CityId city;
    Tile tile;
    PlayerId player;
    TeamId team;
    TeamId other_team;
    RuleEntry what;
    RuleEntry first;  ///< What `what` comes after.
    int amount = 0;   ///< What is asked for.
    int limit = 0;    ///< What there is, or the turn until which something holds.
    Role role{};
    std::optional<Treaty> treaty;
    std::string name;  ///< Of a religion, or of a city that is only remembered or is gone.
    std::string_view field;
    std::string_view order_type;
    bool drawn_in = false;  ///< `team` is not the target of the war, but would join it.
    TeamId vassal;          ///< The declarer's vassal, if the obstacle is the vassal's.
    RefusalCode code{};
    bool operator==(const Refusal&) const = default;
};
HEXMARCH_FIELDS(Refusal, unit, city, tile, player, team, other_team, what, first, amount, limit,
                role, treaty, name, field, order_type, drawn_in, vassal, code)

/// What a check of the rules gives: a value, or why not.
template <class T = void>
using Allowed = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refuse(RefusalCode code, Refusal about = {}) {
    about.code = code;
    return tl::unexpected(std::move(about));
}

}  // namespace hexmarch
