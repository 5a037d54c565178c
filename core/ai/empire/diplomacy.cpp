#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/base/text.h"

namespace hexmarch::empire {
namespace {

/// How a war with one rival looks from what has been seen of it.
struct Balance {
    std::int64_t ours = 0;
    std::int64_t theirs = 0;  ///< A guess: its best soldier for each known city, and one more.
    int distance = std::numeric_limits<int>::max();  ///< Between the nearest two cities.

    int percent() const {
        return static_cast<int>(
            std::min<std::int64_t>(1000, ours * 100 / std::max<std::int64_t>(1, theirs)));
    }
};

Balance balance_with(const PlayerView& view, PlayerId rival) {
    Balance balance;
    for (const Unit& unit : view.units()) {
        if (!view.known().city(unit.at)) balance.ours += power_of(view.rules(), unit);
    }
    int best = 0;
    for (const UnitType& type : view.rules().units) {
        if (!type.sails && (!type.tech || view.techs_of(rival).contains(type.tech)))
            best = std::max(best, type.strength);
    }
    balance.theirs = std::int64_t{best} * unit_health;
    for (const KnownCity& city : view.known_cities()) {
        if (view.team_of(city.owner) != view.team_of(rival)) continue;
        balance.theirs += best * unit_health / 2;
        for (const City& own : view.cities()) {
            balance.distance = std::min(balance.distance, view.grid().distance(own.at, city.at));
        }
    }
    return balance;
}

/// What an agreement is worth to the player, term by term.
class Bargain {
public:
    /// In `terms`, the player is the one who gives.
    Bargain(const Reasoner& mind, PlayerId other, const Terms& terms)
        : mind_(mind), other_(other), relation_(mind.view.relation_with(other)) {
        const int friendship = mind.ai.empire.friendship;
        const TeamId us = mind.view.me().team;
        if (terms.peace || terms.give.submission) weigh_war(terms);
        relation_.war = false;
        for (const Treaty treaty : terms.treaties - relation_.treaties) {
            const bool pact = treaty == Treaty::defensive_pact;
            add(pact ? friendship - mind.personality.aggression : friendship,
                humanize(key_of(treaty)));
            research([&](Relation& with) { with.treaties.insert(treaty); }, pact);
        }
        if (terms.take.embassy) {
            add(friendship / 2, "An embassy");
            research([&](Relation& with) { with.embassies.insert(us); });
        }
        if (terms.give.submission || terms.take.submission) {
            add(terms.take.submission ? 5 * friendship : -(terms.puppet ? 12 : 6) * friendship,
                "Vassalage");
            research(
                [&](Relation& with) { with.vassal = terms.give.submission ? us : with.other(us); });
        }
        if (terms.permanent) add(-mind.personality.aggression, "Never to attack");
        add(price(terms.take) - price(terms.give), "Goods");
    }

    int worth() const { return static_cast<int>(std::clamp<std::int64_t>(worth_, -499, 499)); }
    const std::string& reasons() const { return reasons_; }

private:
    void add(std::int64_t amount, std::string_view label) {
        worth_ += amount;
        if (amount != 0)
            reasons_ += mind_.say("{}{} {:+}", reasons_.empty() ? "" : "; ", label, amount);
    }

    /// The points that a change adds to the diffusion score, times how far behind we are in techs.
    template <class Change>
    void research(Change change, bool never_negative = false) {
        const PlayerView& view = mind_.view;
        const int before = view.treaty_points(other_, relation_);
        change(relation_);
        const int points = view.treaty_points(other_, relation_) - before;
        const int behind = view.techs_of(other_).size() - view.me().techs.size();
        if (view.rules().diffusion.model == DiffusionModel::off || (never_negative && behind < 0))
            return;
        add(std::int64_t{points} * behind,
            mind_.say("diffusion, {} points × {} techs behind", points, behind));
    }

    void weigh_war(const Terms& terms) {
        if (!terms.peace) return;
        const Balance balance = balance_with(mind_.view, other_);
        const int odds = balance.percent() * mind_.personality.aggression / 100;
        if (balance.distance > mind_.ai.goals.civil.war_radius)
            return add(200, "Peace with a distant enemy");
        add(3 * (mind_.ai.empire.war_odds_percent * 2 / 3 - odds),
            mind_.say("Peace, at {}% of their strength", balance.percent()));
    }

    std::int64_t price(const Goods& goods) const {
        const Ruleset& rules = mind_.view.rules();
        constexpr int per_resource = 5;
        std::int64_t each_turn = goods.gold_per_turn;
        for (const auto& [resource, amount] : goods.resources)
            each_turn += std::int64_t{amount} * per_resource;
        std::int64_t total = goods.gold + each_turn * rules.diplomacy.deal_turns;
        for (const TechId tech : goods.techs) total += rules[tech].cost;
        return total;
    }

    const Reasoner& mind_;
    PlayerId other_;
    Relation relation_;
    std::int64_t worth_ = 0;
    std::string reasons_;
};

constexpr int indifference = 500;

bool is_time_to_talk(const Reasoner& mind, PlayerId rival) {
    return (mind.view.turn() + rival.value + mind.view.player().value * 3) %
               mind.ai.empire.talk_turns ==
           0;
}

}  // namespace

Options answer(const Reasoner& mind) {
    const std::vector<Proposal> waiting = mind.view.proposals();
    if (waiting.empty()) return {};
    const Proposal& proposal = waiting.front();
    Options options{{"decline",
                     indifference,
                     mind.say("leaves things as they are with {}", proposal.from),
                     {},
                     {order::Answer{proposal.id, false}}}};
    const order::Answer accept{proposal.id, true};
    if (const Result<Plan> plan = mind.view.check(accept); !plan) {
        options.push_back({"accept", 0, mind.say("{}", plan.error().cause)});
        return options;
    }
    Terms ours = proposal.terms;
    std::swap(ours.give, ours.take);
    const Bargain bargain(mind, proposal.from, ours);
    options.push_back({"accept", indifference + bargain.worth(), bargain.reasons(), {}, {accept}});
    return options;
}

Options offer(const Reasoner& mind) {
    Options options;
    for (const PlayerId rival : mind.view.rivals()) {
        if (!is_time_to_talk(mind, rival)) continue;
        const Relation& relation = mind.view.relation_with(rival);
        const auto consider = [&](std::string_view key, const Terms& terms) {
            const Bargain bargain(mind, rival, terms);
            const order::Propose order{rival, terms};
            if (bargain.worth() <= 0 || !mind.view.check(order)) return;
            options.push_back({std::string(key),
                               indifference + bargain.worth(),
                               mind.say("with {}: {}", rival, bargain.reasons()),
                               {},
                               {order}});
        };
        if (relation.war) {
            consider("peace", {.peace = true});
        } else if (!relation.embassies.contains(mind.view.me().team)) {
            const bool mutual = !relation.embassies.contains(mind.view.team_of(rival));
            consider("embassy", {.give = {.embassy = mutual}, .take = {.embassy = true}});
        } else {
            const Treaty next =
                relation.has(Treaty::open_borders) ? Treaty::defensive_pact : Treaty::open_borders;
            if (!relation.has(next)) consider(key_of(next), {.treaties = {next}});
        }
    }
    return options;
}

Options war(const Reasoner& mind) {
    const PlayerView& view = mind.view;
    if (view.turn() < mind.ai.empire.first_war_turn) return {};
    const std::vector<PlayerId> rivals = view.rivals();
    if (std::ranges::any_of(rivals, [&](PlayerId rival) { return view.is_enemy(rival); }))
        return {};
    Options options;
    for (const PlayerId rival : rivals) {
        if (!is_time_to_talk(mind, rival)) continue;
        const Balance balance = balance_with(view, rival);
        const int ties = view.relation_with(rival).treaties.size();
        const int appetite = balance.percent() * mind.personality.aggression / 100 -
                             mind.ai.empire.war_odds_percent * (2 + ties) / 2;
        const order::DeclareWar order{view.team_of(rival)};
        if (appetite <= 0 || balance.distance > mind.ai.goals.civil.war_radius ||
            !view.check(order))
            continue;
        options.push_back({"declare_war",
                           std::min(1000, indifference + appetite),
                           mind.say("on {}: our field army is {}% of what they seem to have, {} "
                                    "tiles away, with {} to break",
                                    rival, balance.percent(), balance.distance,
                                    counted(ties, "treaty", "treaties")),
                           {},
                           {order}});
    }
    if (!options.empty())
        options.push_back(
            {"keep_peace", indifference, mind.say("a war must promise more than this")});
    return options;
}

}  // namespace hexmarch::empire
