#include "core/text/event_words.h"

#include "core/base/text.h"
#include "core/text/article.h"
#include "core/text/markup.h"
#include "core/text/quest_words.h"
#include "core/text/refusal_words.h"

namespace hexmarch {
namespace {

/// "north-east"
std::string heading_of(const Grid& grid, Tile from, Tile to) {
    const Axial way = grid.offset(from, to);
    const Side side = std::ranges::min(
        all_sides, {}, [&](Side each) { return (way - side_steps[index_of(each)]).length(); });
    std::string words;
    for (const char letter : grid.side_names()[index_of(side)]) {
        if (!words.empty()) words += '-';
        words += letter == 'n'   ? "north"
                 : letter == 's' ? "south"
                 : letter == 'e' ? "east"
                                 : "west";
    }
    return words;
}

void list_goods(std::vector<std::string>& parts, const GameState& state, PlayerId giver,
                const Goods& goods, bool puppet) {
    std::vector<std::string> items;
    if (goods.gold > 0) items.push_back(fmt::format("{} gold", goods.gold));
    if (goods.gold_per_turn > 0)
        items.push_back(fmt::format("{} gold a turn", goods.gold_per_turn));
    for (const auto& [resource, amount] : goods.resources) {
        items.push_back(words(state, "{} {}", amount, resource));
    }
    for (const TechId tech : goods.techs) items.push_back(name_of(state, tech));
    for (const Tile site : goods.cities) {
        const auto city = std::ranges::find(state.cities, site, &City::at);
        items.push_back(city == state.cities.end() ? "a city" : name_of(state, *city));
    }
    if (goods.embassy) items.emplace_back("an embassy");
    if (goods.submission) items.emplace_back(puppet ? "itself as a puppet" : "itself as a vassal");
    if (items.empty()) return;
    parts.push_back(fmt::format("{} gives {}", words(state, "{}", giver), fmt::join(items, ", ")));
}

/// Where a phrase stands in its sentence. Only our own words are capitalized, never a user's.
enum class Stands : bool { later, first };

class EventWriter {
public:
    EventWriter(const GameState& state, const Event& event, Audience audience)
        : state_(state), event_(event), audience_(audience) {}

    std::string by_detail() const;
    std::string as_consequence() const;

private:
    template <class... Args>
    std::string say(Sentence<Args...> sentence, const Args&... args) const {
        return words_for(state_, audience_, sentence, args...);
    }
    static std::string ours(std::string words, Stands stands) {
        return stands == Stands::first ? capitalized(std::move(words)) : words;
    }
    bool is_you(PlayerId id) const { return id && id == audience_.person; }
    /// A person who has teammates reads the team's name.
    bool is_you(TeamId id) const { return id && state_.members(id) == Set{audience_.person}; }
    template <class I>
    std::string who(I id, Stands stands = Stands::later) const {
        return id && !is_you(id) ? name_of(state_, id)
                                 : ours(id ? "you" : "another people", stands);
    }
    TeamId team_of(PlayerId id) const { return id ? state_.team_of(id) : TeamId(); }
    std::string subject() const { return who(event_.player, Stands::first); }
    std::string other() const { return who(event_.other); }
    std::string side(Stands stands = Stands::first) const {
        return who(team_of(event_.player), stands);
    }
    std::string other_side(Stands stands = Stands::later) const {
        return who(team_of(event_.other), stands);
    }

    /// For a sentence that says otherwise whose it is.
    std::string bare_unit(UnitId id, UnitTypeId type) const {
        return audience_.person || !id ? say("{}", type) : say("{} {}", type, id.value);
    }
    /// "a Scout" for a person, and "Scout 4" for a tester.
    std::string a_unit() const {
        if (!event_.unit_name.empty()) return event_.unit_name;
        const std::string bare = bare_unit(event_.unit, event_.unit_type);
        return audience_.person ? with_article(bare) : bare;
    }
    std::string owned_unit(PlayerId owner, UnitId id, UnitTypeId type, Stands stands) const {
        if (!audience_.person) return bare_unit(id, type);
        return ours(is_you(owner)         ? say("your {}", type)
                    : owner == barbarians ? say("a barbarian {}", type)
                                          : say("the {} of {}", type, owner),
                    stands);
    }
    std::string unit() const {
        if (!event_.unit_name.empty()) return event_.unit_name;
        return owned_unit(event_.player, event_.unit, event_.unit_type, Stands::first);
    }
    std::string unit_of_nobody() const {
        return audience_.person && event_.unit_name.empty() ? capitalized(a_unit()) : a_unit();
    }
    /// " at (4, 2)", or nothing for a person.
    std::string place(std::string_view word = "at") const {
        return audience_.person ? "" : say(" {} {}", word, event_.at);
    }
    std::string item() const {
        return event_.item.unit ? say("{}", event_.item.unit) : say("{}", event_.item.building);
    }
    std::string terms() const {
        return event_.terms ? terms_words(state_, event_.player, event_.other, *event_.terms) : "";
    }
    bool demanded() const { return event_.terms && is_demand(*event_.terms); }
    /// "your demand", "the proposal of Rome"
    std::string offer_of(PlayerId proposer) const {
        const std::string_view noun = demanded() ? "demand" : "proposal";
        return is_you(proposer) ? say("your {}", noun) : say("the {} of {}", noun, proposer);
    }
    std::string obstacle() const {
        RuleEntry first = event_.resource;
        if (event_.successor) first = event_.successor;
        if (event_.tech) first = event_.tech;
        return refusal_words(state_,
                             {.what = entry_of(event_.item),
                              .first = first,
                              .limit = event_.amount,
                              .name = event_.name,
                              .code = event_.obstacle.value_or(RefusalCode::not_buildable)},
                             audience_);
    }
    /// Such a winner may have achieved nothing: its rivals may merely have lost.
    bool by_story() const { return event_.victory == Victory::objectives; }
    std::string_view way_of_victory() const { return key_of(event_.victory.value_or(Victory())); }

    std::string by_kind() const;
    std::string blow() const;
    std::string kill() const;
    std::string capture() const;
    std::string objective(std::string_view news) const;
    std::string cause_of_war() const;
    std::string what_ends() const;
    std::string adoption() const;
    std::string asked() const;
    std::string reward(std::string_view lead) const;
    std::string favour() const;
    std::string warning() const;

    const GameState& state_;
    const Event& event_;
    Audience audience_;
};

std::string EventWriter::blow() const {
    const Event& e = event_;
    const std::string attacker = !e.player ? "An unseen enemy" : e.unit_type ? unit() : e.name;
    const std::string defender =
        !e.defender_name.empty() ? e.defender_name
        : e.defender_type        ? owned_unit(e.other, e.defender, e.defender_type, Stands::later)
                                 : e.name;
    const bool unharmed = audience_.person && e.other_amount == 0;
    return say("{} hit {} for {}{}", attacker, defender, e.amount,
               unharmed ? "" : say(" and took {}", e.other_amount));
}

std::string EventWriter::kill() const {
    if (!audience_.person) return say("{} lost {}{}", subject(), a_unit(), place());
    const bool spoils = is_you(event_.other) && event_.amount > 0;
    return say("{} was destroyed{}", unit(),
               spoils ? say(", and you gain {} culture", event_.amount) : "");
}

std::string EventWriter::capture() const {
    const std::string gold = event_.amount > 0 ? say(", and {} gold with it", event_.amount) : "";
    if (event_.name == other()) return say("{} took {}{}", subject(), event_.name, gold);
    return say("{} took {} from {}{}", subject(), event_.name, other(), gold);
}

std::string EventWriter::objective(std::string_view news) const {
    return say("{}{}: {}", news, is_you(event_.player) ? "" : say(" for {}", event_.player),
               event_.quote);
}

/// A clause such as ", as C is the vassal of B".
std::string EventWriter::cause_of_war() const {
    constexpr std::array<std::array<std::string_view, 2>, enum_values<Bond>.size()> bonds{{
        {},
        {"is the vassal of", "are the vassal of"},
        {"is the master of", "are the master of"},
        {"has a defensive pact with", "have a defensive pact with"},
        {"is the protector of", "are the protector of"},
        {"is the ally of", "are the ally of"},
    }};
    std::string cause;
    for (const auto& [player, tie] :
         {std::pair(event_.player, event_.tie), {event_.other, event_.other_tie}}) {
        if (tie.bond == Bond::none) continue;
        const TeamId team = team_of(player);
        cause += say("{} {} {} {}", cause.empty() ? ", as" : " and", who(team),
                     bonds[index_of(tie.bond)][is_you(team) ? 1 : 0], who(tie.to));
    }
    return cause;
}

/// "Open borders between A and B"
std::string EventWriter::what_ends() const {
    const std::string what = event_.treaty ? humanize(key_of(*event_.treaty))
                             : event_.detail == EventDetail::embassies_closed ? "Embassies"
                             : event_.detail == EventDetail::vassalage_ended  ? "Vassalage"
                                                                              : "The deals";
    return say("{} between {} and {}", what, side(Stands::later), other_side());
}

/// A finisher is named after its tree, as in "Liberty completed".
std::string EventWriter::adoption() const {
    const PolicyId id = event_.policy;
    const PolicyId finished =
        id && (*state_.rules)[id].finisher ? (*state_.rules)[id].tree : PolicyId();
    return finished ? say("{} completed {}", subject(), finished)
                    : say("{} adopted {}", subject(), id);
}

/// ", for 40 influence", or nothing if a quest gives none.
std::string EventWriter::reward(std::string_view lead) const {
    return event_.amount > 0 ? say("{} {} influence", lead, event_.amount) : "";
}

std::string EventWriter::asked() const {
    return event_.quest ? quest_words(state_, event_.other, *event_.quest, audience_) : "";
}

std::string EventWriter::favour() const {
    constexpr std::array ranks{"no longer {}friend", "now {}friend", "now {}ally"};
    const bool yours = is_you(event_.player);
    const std::string rank =
        fmt::format(fmt::runtime(ranks[index_of(event_.favour)]), yours ? "your " : "the ");
    return say("{} is {}{}", who(event_.other, Stands::first), rank,
               yours ? "" : say(" of {}", event_.player));
}

std::string EventWriter::warning() const {
    const bool restless = event_.mood == Mood::restless;
    std::string state = say("{} {}", event_.name, restless ? "is restless" : "is in unrest");
    if (event_.amount == 0) return state;
    return say("{}, and will {} in {} if nothing changes", state,
               restless ? "fall into unrest" : "revolt", counted(event_.amount, "turn"));
}

// clang-format off
std::string EventWriter::by_kind() const {
    using enum EventKind;
    const Event& e = event_;
    switch (e.kind) {
        case moved: return say("{} moved{}", unit(), place("to"));
        case attacked: return blow();
        case unit_raised:
            return say("{} raised {}", e.name.empty() ? say("The camp at {}", e.from) : e.name,
                       a_unit());
        case unit_lost: return kill();
        case civilian_captured:
            return say("{} {} {} from {}{}", subject(),
                       e.other == barbarians ? "rescued" : "captured", a_unit(), other(),
                       place());
        case pillaged: return say("{} pillaged the {}{}", unit(), e.improvement, place());
        case improved: return say("{} finished the {}{}", unit(), e.improvement, place());
        case camp_appeared:
            return audience_.person ? "A barbarian camp has appeared" : "A camp appeared" + place();
        case camp_cleared:
            return say("{} cleared the camp{} and found {} gold", subject(), place(), e.amount);
        case camp_disbanded:
            return say("The camp{} disbanded inside {}", place(),
                       is_you(e.other) ? "your borders" : say("the borders of {}", e.other));
        case city_founded: return say("{} founded {}{}", subject(), e.name, place());
        case city_grew: return say("{} grew to size {}", e.name, e.amount);
        case city_starved: return say("{} starved to size {}", e.name, e.amount);
        case city_sacked:
            return say("{} sacked {} and carried off {} gold",
                       e.player == barbarians ? "Barbarians" : subject(), e.name, e.amount);
        case city_captured: return capture();
        case city_razed: return say("{} burned {} to the ground", subject(), e.name);
        case built:
        case wonder_built:
            return e.player ? say("{} completed {}{}", e.name,
                                  audience_.person && e.kind == built ? "the " : "", item())
                            : say("A wonder has been built in a distant land: {}", item());
        case wonder_lost:
            return say("{} lost the race for {} and was paid {} gold", e.name, item(), e.amount);
        case tech_learned: return say("{} learned {}", subject(), e.tech);
        case policy_adopted: return adoption();
        case golden_age: return say("{} entered a golden age of {} turns", subject(), e.amount);
        case religion: return say("{} spread {} in {}", unit(), e.quote, e.name);
        case bankrupt: return say("{} could not pay {}, which deserted", subject(), a_unit());
        case succession:
            return say("{} of {} died at {}; {} now rules", e.name, e.player, e.amount,
                       e.quote.empty() ? "nobody" : e.quote);
        case met:
            if (!audience_.person) return say("{} met {}", e.player, e.other);
            return say("You have met {}",
                       team_of(e.player) == team_of(audience_.person) ? e.other : e.player);
        case proposal:
            return say("{} {} {}: {}", subject(), demanded() ? "made a demand of" : "proposed to", other(), terms());
        case agreement:
            if (demanded()) {
                return say("{} gave in to {}: {}", who(e.other, Stands::first), offer_of(e.player), terms());
            }
            return say("{} and {} agreed: {}", subject(), other(), terms());
        case treaty_ended: return what_ends() + " ended";
        case war: return say("{} went to war with {}{}", side(), other_side(), cause_of_war());
        case defeat:
            return say("{} {} been defeated", e.player ? side() : "A people you never met",
                       is_you(team_of(e.player)) ? "have" : "has");
        case victory: return by_story() ? say("{} won the scenario", side()) : say("{} won by {}", side(), way_of_victory());
        case story_event: return "Event: " + e.quote;
        case message:
            return e.title + (e.title.empty() || e.quote.empty() ? "" : ": ") +
                   markup_plain(e.quote);
        case choice:
            return say("{} must choose{}", subject(), e.title.empty() ? "" : ": " + e.title);
        case handed_over:
            return say("{} passed from {} to {}", e.unit_type ? unit_of_nobody() : e.name, who(e.player), other());
        case objective_withdrawn: return objective("Objective withdrawn");
        case story_looped:
            return say("The story was stopped: the objective “{}” would be added again and again in one turn", e.quote);
        case objective_set: return objective("New objective");
        case objective_achieved: return objective("Objective achieved");
        case objective_failed: return objective("Objective failed");
        case ruins_explored: return say("{} explored ancient ruins{}", unit(), place());
        case wonder_found: return say("{} found {}", subject(), e.feature);
        case belief_adopted: return say("{} chose the belief {}", subject(), e.belief);
        case city_state: return favour();
        case quest:
            return say("{} asks {} to {}{}", who(e.other, Stands::first), who(e.player), asked(), reward(", for"));
        case unrest: return warning();
        case city_governed: return say("{} annexed {}", subject(), e.name);
        case building_sold: return say("{} sold the {} for {} gold", e.name, item(), e.amount);
        case unit_report: return say("{} asks for orders", unit());
        case queue_changed: break;
    }
    return say("The queue of {} changed", e.name);
}

std::string EventWriter::by_detail() const {
    using enum EventDetail;
    const Event& e = event_;
    switch (e.detail) {
        case none:
        case embassies_closed:
        case vassalage_ended:
        case deals_ended: break;
        case as_written: return e.quote;
        case withdrew: return say("{} had to withdraw{}", unit(), place("to"));
        case led_away:
            return say("The barbarians led your {} away{}", e.unit_type,
                       e.from && e.at ? " to the " + heading_of(state_.grid(), e.from, e.at) : "");
        case halted_by_enemy: return say("{} halted: an enemy is in sight", unit());
        case halted_by_obstacle: return say("{} halted: the way is blocked", unit());
        case alarmed:
            return say("{} {}, and asks for orders", unit(), e.amount > 0 ? "was attacked" : "sees an enemy");
        case out_of_work: return say("{} finds nothing more to do, and asks for orders", unit());
        case spawned:
            return audience_.person ? say("{} has arrived", unit())
                                    : say("{} of {} appeared{}", unit(), e.player, place());
        case healed: return say("{} has healed", unit());
        case disbanded: return say("{} disbanded {}", subject(), a_unit());
        case fell_with_city: return say("{} lost {} with the city", subject(), a_unit());
        case stranded: return say("{} had nowhere to go and was lost", unit());
        case waits_for_room:
            return say("{} had nowhere to go and waits for room by a city", unit());
        case repaired: return say("{} repaired the {}{}", unit(), e.improvement, place());
        case civic_taken_up: return say("{} took up {}", subject(), e.civic);
        case civic_given_up: return say("{} gave up {}", subject(), e.civic);
        case religion_founded: return say("{} founded {} in {}", unit(), e.quote, e.name);
        case state_religion:
            return say("{} is now {}",
                       is_you(e.player) ? "Your state religion"
                                        : say("The state religion of {}", e.player),
                       e.quote.empty() ? "none" : e.quote);
        case debt_paid:
            return say("{} paid {} gold of a debt; {} is left to pay", subject(), e.amount,
                       e.other_amount);
        case declined: return say("{} turned down {}", subject(), offer_of(e.other));
        case offer_not_kept:
            return say("{} could no longer keep the offer to {}", who(e.other, Stands::first),
                       who(e.player));
        case would_break_peace:
            return say("The agreement between {} and {} fell through: to share the wars would "
                       "break a peace", other(), who(e.player));
        case unanswered: return say("{} left your offer unanswered", subject());
        case peace_made: return say("{} and {} made peace", side(), other_side());
        case refund_owed:
            return say("{} must pay {} back {} gold for the rest of the agreement", subject(),
                       other(), e.amount);
        case released_from_peace:
            return say("{} may now break the peace with {}", other_side(Stands::first),
                       side(Stands::later));
        case resource_not_delivered:
            return say("{} could not deliver {} to {}, and the agreement ended", subject(),
                       e.resource, other());
        case gold_not_paid:
            return say("{} could not pay {} the promised {} gold a turn, and the agreement ended",
                       subject(), other(), e.amount);
        case put_out:
            return say("{} {} lost", e.player ? subject() : "A people you never met",
                       is_you(e.player) ? "have" : "has");
        case shared: return by_story() ? say("{} shared the victory in the scenario", side()) : say("{} shared a victory by {}", side(), way_of_victory());
        case modernized:
            return say("In {}, {} has given way to {}, which keeps its {} production", e.name,
                       item(), e.successor, e.amount);
        case waits: return say("In {}, {} waits: {}", e.name, item(), obstacle());
        case dropped: return say("{} dropped {}: {}", e.name, item(), obstacle());
        case answered:
            return say("{}{} chose “{}”", e.title.empty() ? "" : e.title + ": ", subject(),
                       markup_plain(e.quote));
        case first_finder: return say("{} found {}, before anyone else", subject(), e.feature);
        case enhanced: return say("{} enhanced {}", unit(), e.quote);
        case greeted:
            return say("{} greeted {}{}", who(e.other, Stands::first), who(e.player), e.amount > 0 ? say(" with {} gold", e.amount) : "");
        case favour_changed: break;
        case influence_gained:
            if (e.amount == 0) return say("{} gained less than a point of influence with {}", subject(), other());
            return say("{} gained {} influence with {}", subject(), e.amount, other());
        case gave_unit:
            return say("{} sent {} {}", who(e.other, Stands::first), who(e.player), with_article(say("{}", e.unit_type)));
        case pledged: return say("{} pledged to protect {}", subject(), other());
        case unpledged: return say("{} withdrew the pledge to protect {}", subject(), other());
        case quest_done: return say("{} did as {} asked{}", subject(), other(), reward(", and gained"));
        case quest_lapsed: return say("{} no longer asks {} to {}", who(e.other, Stands::first), who(e.player), asked());
        case calmed: return say("{} {}", e.name, e.mood == Mood::calm ? "is calm again" : "is back at work, but still restless");
        case rebels: return say("{} rose around {}", counted(e.amount, "band of rebels", "bands of rebels"), e.name);
        case broke_away: return say("{} has broken away from {}", e.name, who(e.player));
        case made_puppet: return say("{} made a puppet of {}", subject(), e.name);
        case written_out: return say("{} is gone", unit());
        case built_by_teammate:
            return say("{} dropped {}, which now stands elsewhere", e.name, item());
    }
    return by_kind();
}
// clang-format on

std::string EventWriter::as_consequence() const {
    const Event& e = event_;
    if (e.detail == EventDetail::refund_owed) {
        return say("{} would owe {} {} gold for the rest of the agreement", subject(), other(),
                   e.amount);
    }
    switch (e.kind) {
        case EventKind::moved:
            return say("{}{} would have to withdraw", unit(),
                       audience_.person ? "" : say(" of {}", e.player));
        case EventKind::war:
            return say("{} would go to war with {}{}", side(), other_side(), cause_of_war());
        case EventKind::treaty_ended: return what_ends() + " would end";
        case EventKind::handed_over:
            return say("{} would pass from {} to {}", e.name, who(e.player), other());
        case EventKind::tech_learned: return say("{} would learn {}", subject(), e.tech);
        case EventKind::agreement:
            if (e.terms) return say("{} and {} would agree: {}", subject(), other(), terms());
            return say("{} and {} would make peace", side(), other_side());
        default: return "Then: " + by_detail();
    }
}

}  // namespace

std::string event_words(const GameState& state, const Event& event, Audience audience) {
    return EventWriter(state, event, audience).by_detail();
}

std::string consequence_words(const GameState& state, const Event& event, Audience audience) {
    return EventWriter(state, event, audience).as_consequence();
}

std::string terms_words(const GameState& state, PlayerId proposer, PlayerId addressee,
                        const Terms& terms) {
    std::vector<std::string> parts;
    if (terms.peace || terms.permanent)
        parts.emplace_back(terms.permanent ? "Permanent peace" : "Peace");
    for (const Treaty treaty : terms.treaties) parts.push_back(humanize(key_of(treaty)));
    list_goods(parts, state, proposer, terms.give, terms.puppet);
    list_goods(parts, state, addressee, terms.take, terms.puppet);
    return fmt::format("{}", fmt::join(parts, "; "));
}

bool is_demand(const Terms& terms) {
    return terms.take != Goods() && !terms.take.embassy &&
           terms == Terms{.puppet = terms.puppet, .take = terms.take};
}

std::string offer_words(const GameState& state, const Proposal& offer) {
    return words(state, "{} {} {}: {}", offer.from,
                 is_demand(offer.terms) ? "demands of" : "offers", offer.to,
                 terms_words(state, offer.from, offer.to, offer.terms));
}

}  // namespace hexmarch
