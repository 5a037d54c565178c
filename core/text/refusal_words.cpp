#include "core/text/refusal_words.h"

#include "core/base/text.h"
#include "core/text/article.h"
#include "core/text/calendar_words.h"
#include "core/text/requirement_words.h"

namespace hexmarch {
namespace {

class RefusalWriter {
public:
    RefusalWriter(const GameState& state, const Refusal& refusal, Audience audience)
        : state_(state), rules_(*state.rules), refusal_(refusal), audience_(audience) {}

    std::string clause() const {
        if (refusal_.vassal) {
            return say("your vassal {} could not follow: {}", refusal_.vassal, cause());
        }
        return refusal_.drawn_in ? say("{} would be drawn in, and {}", refusal_.team, cause())
                                 : cause();
    }

private:
    template <class... Args>
    std::string say(Sentence<Args...> sentence, const Args&... args) const {
        return words_for(state_, audience_, sentence, args...);
    }
    std::string named(const RuleEntry& entry) const {
        return std::visit([&](auto id) { return say("{}", id); }, entry);
    }
    std::string last_turn() const { return turn_words(state_.header.calendar, refusal_.limit); }
    std::string what() const { return named(refusal_.what); }
    /// The definition of `what`; a blank one if it is of another table.
    template <AnyId I>
    const auto& definition() const {
        static const std::remove_cvref_t<decltype(rules_[I()])> blank{};
        const I* id = std::get_if<I>(&refusal_.what);
        return id && *id ? rules_[*id] : blank;
    }
    TechId needed_tech() const {
        for (const TechId tech : {definition<UnitTypeId>().tech, definition<BuildingId>().tech,
                                  definition<ImprovementId>().tech, definition<CivicId>().tech}) {
            if (tech) return tech;
        }
        return std::holds_alternative<TechId>(refusal_.first) ? std::get<TechId>(refusal_.first)
                                                              : TechId();
    }
    Availability availability() const {
        return std::visit(
            [&](auto id) {
                if constexpr (requires { rules_[id].available; }) {
                    if (id) return rules_[id].available;
                }
                return Availability();
            },
            refusal_.what);
    }
    std::string unit() const {
        const Unit* found = state_.units.find(refusal_.unit);
        if (!found) return "that unit";
        return say("{}{}", found->owner == audience_.person ? "your " : "", *found);
    }
    std::string city() const {
        const City* found = state_.cities.find(refusal_.city);
        return found ? name_of(state_, *found) : refusal_.name;
    }
    std::string cause() const;

    const GameState& state_;
    const Ruleset& rules_;
    const Refusal& refusal_;
    Audience audience_;
};

// clang-format off
// NOLINTNEXTLINE(readability-function-size): in one switch, the compiler finds a code without words.
std::string RefusalWriter::cause() const {
    using enum RefusalCode;
    const Refusal& r = refusal_;
    switch (r.code) {
        case no_such_player: return "there is no such player";
        case not_your_turn: return "it is not your turn";
        case game_over: return "the game is over";
        case not_for_barbarians: return "barbarians, and others without a realm, only move, fight and pillage";
        case bad_field:
            return say("\"{}\" in this {} order is missing, out of range or not yours", r.field,
                       r.order_type);
        case off_the_map: return "the world ends there";
        case no_preview: return "only diplomacy has a preview of consequences";
        case nothing_to_undo: return "there is nothing to undo this turn";
        case dice_rolled: return "undo stops here: the dice have been rolled";
        case discovery_made: return "undo stops here: that revealed something new";
        case game_won: return "undo stops here: the game has been won";
        case needs_tech: return say("{} needs {}", what(), needed_tech());
        case comes_after: return say("{} comes after {}", what(), named(r.first));
        case lacks_gold: return say("it costs {} gold; there is {}", r.amount, r.limit);
        case lacks_faith: return say("it costs {} faith; there is {}", r.amount, r.limit);
        case lacks_culture: return say("it costs {} culture; there is {}", r.amount, r.limit);
        case no_great_act_left:
            return say("the ruler has made all the great acts of state that fit in {} turns",
                       rules_.people.rulers.span);

        case no_such_unit: return say("you have no unit {}", r.amount);
        case no_moves_left: return say("{} has no moves left", unit());
        case already_there: return say("{} is already there", unit());
        case held_by_enemy: return say("{} holds {}; attack it instead", unit(), r.tile);
        case foreign_city: return say("{} cannot stop in a city of {}", unit(), r.player);
        case tile_occupied: return say("another unit stands on {}", r.tile);
        case no_path: return say("{} knows no way to {}", unit(), r.tile);
        case cannot_fortify: return say("{} cannot fortify", unit());
        case unfit_for_role: return say("{} cannot serve as {}", unit(), key_of(r.role));
        case no_upgrade: return say("{} has no upgrade", unit());
        case not_at_home: return say("{} can upgrade only in its own land", unit());
        case has_promotion: return say("{} already has {}", unit(), what());
        case unfit_for_promotion: return say("{} is not for a unit like {}", what(), unit());
        case lacks_experience:
            return say("{} has {} of the {} experience needed", unit(), r.limit, r.amount);
        case cannot_fight: return say("{} cannot fight", unit());
        case has_attacked: return say("{} has already attacked this turn", unit());
        case out_of_sight: return say("{} is out of sight", r.tile);
        case no_target: return say("there is nothing to attack on {}", r.tile);
        case not_an_enemy: return say("{} is not an enemy", r.player);
        case target_is_civilian: return "a civilian is captured by moving onto its tile";
        case city_is_safe: return say("{} is safe from another sack until {}", city(), last_turn());
        case out_of_reach: return say("{} cannot strike {} this turn", unit(), r.tile);
        case cannot_pillage: return say("{} cannot pillage", unit());
        case nothing_to_pillage: return say("there is nothing to pillage on {}", r.tile);
        case not_enemy_land: return say("this is the land of {}, who is not an enemy", r.player);
        case cannot_improve: return say("{} cannot build {}", unit(), what());
        case city_tile: return "a city's own tile takes no improvement";
        case wrong_ground: return say("{} cannot be built on this ground", what());
        case not_your_land: return say("{} can be built only in your own land{}", what(), definition<ImprovementId>().abroad ? " or on free land" : "");
        case already_improved: return say("there is already {} here", with_article(what()));
        case cannot_clear:
            return say("clearing {} needs {}", what(), definition<FeatureId>().cleared_with);
        case unsuitable_tile: return say("{} does not suit this tile", what());

        case no_such_city: return say("you have no city {}", r.amount);
        case cannot_found: return say("{} cannot found a city", unit());
        case not_dry_land: return "a city needs dry land";
        case foreign_land: return say("this is the land of {}", r.player);
        case city_too_close:
            return say("{} is too close: cities stand at least {} tiles apart", city(),
                       rules_.cities.min_distance);
        case already_locked: return say("{} is already locked", r.tile);
        case not_locked: return say("{} is not locked", r.tile);
        case cannot_work_tile: return say("{} cannot work {}", city(), r.tile);
        case all_citizens_locked:
            return say("every citizen of {} is already locked to a tile", city());
        case no_room_for_specialists:
            return say("{} has room for {} of the kind {}", city(), r.limit, what());
        case tile_too_far: return say("{} is too far from {}", r.tile, city());
        case tile_not_free: return say("{} is not free land on the border", r.tile);
        case needs_resource:
            return say("{} needs spare {}", what(), named(r.first));
        case city_too_small:
            return say("{} needs a city of size {}", what(), rules_.cities.settler_min_size);
        case too_unhappy: return "the people are too unhappy to settle";
        case obsolete:
            return say("{} has given way to {}", what(), named(r.first));
        case not_available: return say("{} is available {}", what(), availability_words(rules_, availability()));
        case not_yours: return say("{} is not for your civilization", what());
        case at_limit: return say("a player can have only {} of {}", r.limit, what());
        case not_coastal: return say("{} is not on the coast", city());
        case has_building: return say("{} already has {}", city(), what());
        case needs_building:
            return say("{} needs {} first", what(), definition<BuildingId>().needs);
        case needs_policy:
            return say("{} needs the policy {}", what(), definition<BuildingId>().policy);
        case banned: return say("{} is banned for this player", what());
        case wonder_taken: return say("{} has already been built", what());
        case needs_coast: return say("{} needs a city on the coast", what());
        case needs_river: return say("{} needs a city on a river", what());
        case needs_mountain: return say("{} needs a mountain of its own within 2 tiles", what());
        case needs_holy_city: return say("{} needs a holy city", what());
        case needs_terrain:
            return say("{} needs a city on or beside {}", what(), definition<BuildingId>().beside);
        case not_buildable: return say("no city builds {}", what());
        case queue_too_long: return say("a queue holds {} items", r.limit);
        case not_for_sale: return say("{} cannot be bought", what());
        case no_room_for_unit: return say("there is no room for {} in or beside {}", what(), city());
        case needs_state_religion:
            return say("{} comes only from a city of the state religion", what());
        case lacks_recruits:
            return say("{} needs {} young adults; {} can spare {}", what(), r.amount, city(),
                       r.limit);
        case victory_disabled:
            return say("the {} victory is switched off",
                       key_of(definition<BuildingId>().wins.value_or(Victory())));
        case needs_every_tech: return "this project needs every tech";
        case needs_policy_trees:
            return say("this project needs {} finished policy trees", rules_.victory.culture_trees);
        case has_shot: return say("{} has already shot this turn", city());
        case out_of_range: return say("{} is out of range of {}", r.tile, city());
        case target_is_city: return "a city cannot shoot at a city";
        case not_razing: return say("{} is not being razed", city());
        case not_conquered: return "only a conquered city can be razed";
        case was_capital: return say("{} was a capital, and cannot be razed", city());
        case holy_city: return say("{} is a holy city, and cannot be razed", city());

        case not_in_city: return say("{} must be in a city to trade", unit());
        case city_builds_nothing:
            return say("{} must be in a city that is building something", unit());
        case no_ability: return say("{} has no ability to spend", unit());
        case no_great_person_due: return "there is no great person to choose";
        case not_a_great_person: return say("{} is no great person", what());
        case not_in_own_city: return "a religion is founded in one of your cities";
        case religion_exists: return say("\"{}\" already exists", r.name);
        case no_state_religion: return "there is no state religion to spread";
        case nobody_to_convert: return say("{} is beside no city to convert", unit());

        case tech_known: return say("{} is already known", what());
        case no_free_tech: return "there is no free tech to take";
        case policy_adopted: return say("{} is already adopted", what());
        case policy_comes_free: return say("{} comes free with the rest of its tree", what());
        case civic_in_force: return say("{} is already in force", what());
        case civic_not_in_force: return say("{} is not in force", what());
        case civics_fixed: return say("civics cannot change again before {}", last_turn());
        case no_change: return "that would change nothing";
        case religion_not_followed: return say("no city of {} follows \"{}\"", r.player, r.name);

        case unknown_partner: return "there is no such player in another team among those met";
        case unknown_team: return "there is no such team among those met";
        case no_such_proposal: return "there is no such proposal to answer";
        case empty_proposal: return "the proposal is empty";
        case permanent_war: return "this war is permanent";
        case peace_missing: return "at war, any proposal must include peace";
        case not_at_war: return "there is no war to end";
        case both_submit: return "only one side can submit";
        case puppet_without_submission: return "a puppet state needs one side to submit";
        case master_decides_peace:
            return say("{} is a vassal, and its master decides on peace", r.team);
        case no_tech_trading: return "techs cannot be traded in this game";
        case tech_not_known: return say("{} does not know {}", r.player, what());
        case cannot_take_tech: return say("{} cannot take {}", r.player, what());
        case not_tradable: return say("{} cannot be traded", what());
        case has_embassy: return say("{} already has an embassy with {}", r.team, r.other_team);
        case already_vassal: return "one is already the other's vassal";
        case in_debt: return "no gold can be promised before the debts are paid";
        case above_income:
            return say("{} gold a turn is more than the income of {}", r.amount, r.limit);
        case cannot_pay_instalment:
            return say("after the upkeep, not even the first {} gold could be paid", r.amount);
        case none_to_spare: return say("there is not {} {} to spare", r.amount, what());
        case no_brokering: return say("{} was itself traded for, and cannot be passed on", what());
        case vassal_has_master: return "a vassal can take no other master and no vassal";
        case vassal_cannot_swear: return "a vassal can swear no permanent peace";
        case vassal_cannot_win: return "a vassal cannot win for itself";
        case master_cannot_submit: return "a master cannot become a vassal";
        case already_at_war:
            return r.other_team ? say("{} is already at war with {}", r.other_team, r.team) : say("there is already war with {}", r.team);
        case permanent_peace: return say("the peace with {} is permanent", r.team);
        case peace_holds: return say("the peace with {} holds until {}", r.team, last_turn());
        case agreement_holds:
            return say("{} has paid for an agreement that holds until {}", r.team, last_turn());
        case master_decides_war:
            return say("a vassal leaves war and peace to its master, {}", r.team);
        case own_vassal: return say("{} is your vassal; free it first", r.team);
        case nothing_to_cancel: return "name something to cancel";
        case no_such_treaty: return say("there is no such treaty with {}", r.team);
        case puppet_cannot_leave: return "a puppet state cannot break with its master";
        case no_open_choice: return "no choice waits for an answer";
        case no_such_option:
            return say("there is no option {}: they are numbered from 0 to {}", r.amount, r.limit - 1);
        case option_closed: return "that option is not open now";
        case not_for_city_states: return "a city-state cannot do that";
        case not_a_city_state: return say("{} is no city-state", r.player);
        case only_peace: return say("{} is a city-state, and agrees to nothing but a plain peace", r.player);
        case follows_its_ally: return say("{} fights on for as long as its ally {} does", r.player, r.team);
        case gift_too_small: return say("a gift must be at least {} gold", r.limit);
        case not_on_its_land: return say("{} must stand on the land of a city-state", unit());
        case pledge_holds: return say("the pledge to protect {} holds until {}", r.player, last_turn());
        case protects_it: return say("you have pledged to protect {}; withdraw that first", r.team);
        case influence_is_full: return say("influence with {} cannot rise above {}", r.player, r.limit);
        case belief_taken: return say("{} has been chosen already", what());
        case no_belief_due:
            return say("{} is a {} belief, and there is no room for one", what(), key_of(definition<BeliefId>().kind));
        case puppet_city: return say("{} is a puppet and governs itself; annex it first", city());
        case city_resists: return say("{} resists until {}", city(), last_turn());
        case not_a_puppet: return say("{} is no puppet", city());
        case city_needs_peace:
            return rules_.diplomacy.cities_in_peace ? "a city changes hands only in a peace" : "cities cannot be traded in this game";
        case city_not_theirs: return say("{} has no such city to give", r.player);
        case capital_not_ceded: return say("{} is a capital, and cannot be given away", city());
        case cannot_sell: return say("{} has no {} that it could sell", city(), what());
        case has_sold: return say("{} has sold a building this turn", city());
        case city_damaged: return say("{} is damaged, and nobody will buy there", city());
        case cannot_swap:
            return rules_.movement.swapping ? "only two soldiers or two civilians side by side can swap" : "units cannot swap in this game";
        case unhurt: return say("{} is unhurt", unit());
        case nothing_to_clear: return "there is nothing here to clear";
        case bargain_holds: break;
    }
    return say("the {} was part of a bargain with {}, and holds until {}",
               r.treaty ? "treaty of " + spaced(key_of(*r.treaty)) : "vassalage", r.team,
               last_turn());
}
// clang-format on

}  // namespace

std::string refusal_words(const GameState& state, const Refusal& refusal, Audience audience) {
    return RefusalWriter(state, refusal, audience).clause();
}

}  // namespace hexmarch
