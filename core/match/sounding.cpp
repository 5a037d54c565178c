#include "core/match/sounding.h"

#include <map>
#include <numeric>
#include <ranges>

#include "core/ai/empire/bargain.h"
#include "core/ai/opinion.h"
#include "core/match/match.h"
#include "core/sim/orders.h"
#include "core/sim/society/society.h"
#include "core/sim/story/victory.h"
#include "core/text/event_words.h"

namespace hexmarch {
namespace {

bool is_played_by_ai(const Match& match, PlayerId player) {
    const Control control = match.game()[player].control;
    return !match.seats().contains(player) && control != Control::idle &&
           control != Control::random;
}

/// The AI's reasons speak of the seat as "they", and of a limit as a number.
std::string said_to_the_seat(std::string_view reason) {
    if (reason.starts_with("At least ")) return "It can fall no lower";
    if (reason.starts_with("At most ")) return "It can rise no higher";
    static const std::map<std::string, std::string> pronouns{
        {"They", "You"},   {"they", "you"},   {"them", "you"},
        {"Their", "Your"}, {"their", "your"}, {"theirs", "yours"}};
    std::vector<std::string> words;
    for (const auto letters : std::views::split(reason, ' ')) {
        std::string& word = words.emplace_back(letters.begin(), letters.end());
        if (pronouns.contains(word)) word = pronouns.at(word);
    }
    return fmt::format("{}", fmt::join(words, " "));
}

/// Terms with the same label become one.
std::vector<Consideration> considerations(const std::vector<ScoreTerm>& terms) {
    std::vector<Consideration> all;
    for (const ScoreTerm& term : terms) {
        const std::string label = said_to_the_seat(term.label);
        auto same = std::ranges::find(all, label, &Consideration::label);
        if (same == all.end()) same = all.insert(same, {label});
        same->amount = static_cast<int>(
            std::clamp<std::int64_t>(same->amount + term.amount, -INT32_MAX, INT32_MAX));
    }
    std::erase_if(all, [](const Consideration& each) { return each.amount == 0; });
    return all;
}

int capitals_counted_for(const Game& game, TeamId team) {
    return static_cast<int>(std::ranges::count_if(game.state().cities, [&](const City& city) {
        return city.capital_of && game.is_major(city.capital_of) &&
               counts_for(game, game.team_of(city.owner)) == team;
    }));
}

/// Looks for the smallest change that makes an offer acceptable.
class Haggler {
public:
    Haggler(const Game& game, PlayerId seat, PlayerId rival)
        : ours_(game, seat), theirs_(game, rival), reasoner_(theirs_, Explain::no) {}

    std::optional<Terms> remedy_for(const Terms& terms) const {
        if (const auto paid = with_payment(terms)) return paid;
        for (const Terms& amended : amendments(terms)) {
            if (works(amended)) return amended;
            if (const auto paid = with_payment(amended)) return paid;
        }
        return {};
    }

private:
    /// A gift is always welcome, and no remedy.
    bool works(const Terms& terms) const {
        return !is_demand(terms) && terms != Terms{.give = terms.give} &&
               ours_.check(order::Propose{theirs_.player(), terms}) &&
               empire::Bargain(reasoner_, ours_.player(), reversed(terms)).worth() > 0;
    }

    /// The terms that work with the amount nearest to what it is now, as far as `limit`.
    std::optional<Terms> nearest(Terms terms, Goods Terms::*side, int Goods::*amount,
                                 int limit) const {
        int& number = terms.*side.*amount;
        int failing = std::exchange(number, limit);
        if (failing == limit || !works(terms)) return {};
        for (int working = limit; std::abs(working - failing) > 1;) {
            const int middle = number = std::midpoint(working, failing);
            (works(terms) ? working : failing) = middle;
            number = working;
        }
        return terms;
    }

    std::optional<Terms> with_payment(const Terms& terms) const {
        for (const int least : {1, 0}) {
            for (const auto amount : {&Goods::gold, &Goods::gold_per_turn}) {
                if (terms.take.*amount <= least) continue;
                if (const auto less = nearest(terms, &Terms::take, amount, least)) return less;
            }
        }
        const int gold = std::max(terms.give.gold, ours_.me().gold);
        if (const auto more = nearest(terms, &Terms::give, &Goods::gold, gold)) return more;
        const int income = ours_.income(ours_.ledger(), Yield::gold);
        return nearest(terms, &Terms::give, &Goods::gold_per_turn,
                       std::max(terms.give.gold_per_turn, income));
    }

    /// The terms with one more thing given, or with one thing fewer asked for.
    std::vector<Terms> amendments(const Terms& terms) const {
        std::vector<Terms> all;
        const auto amend = [&](const auto& change) {
            Terms amended = terms;
            change(amended);
            if (amended != terms) all.push_back(amended);
        };
        for (const ResourceId id : ours_.rules().resources.ids()) {
            if (ours_.spare(id) > value_at(terms.give.resources, id) &&
                value_at(terms.take.resources, id) == 0)
                amend([id](Terms& each) { ++each.give.resources[id]; });
        }
        if (ours_.rules().research.tech_trading) {
            for (const TechId id : ours_.me().techs - theirs_.me().techs)
                amend([id](Terms& each) { each.give.techs.insert(id); });
        }
        for (const Treaty treaty : terms.treaties)
            amend([treaty](Terms& each) { each.treaties.erase(treaty); });
        amend([](Terms& each) { each.permanent = false; });
        amend([](Terms& each) {
            each.take = {};
            each.puppet = each.puppet && each.give.submission;
        });
        if (terms.peace)
            amend([](Terms& each) { each = {.peace = true, .give = {.submission = true}}; });
        return all;
    }

    PlayerView ours_;
    PlayerView theirs_;
    Reasoner reasoner_;
};

}  // namespace

std::vector<PublicStanding> public_standings(const Match& match, PlayerId seat) {
    const Game& game = match.game();
    const TeamId own = game.team_of(seat);
    std::vector<PublicStanding> all;
    for (const auto& [known_as, id] : match.news(seat).ids().players().known()) {
        const TeamId team = game.team_of(id);
        const Relation* relation = team == own ? nullptr : game.state().relation(own, team);
        if (!game.is_major(id) || !game.is_alive(id) || (team != own && !relation)) continue;
        PublicStanding& standing =
            all.emplace_back(PublicStanding{.player = known_as,
                                            .ruler = game[id].ruler.name,
                                            .score = score(game, id),
                                            .techs = game[id].techs.size(),
                                            .trees = finished_trees(game, id),
                                            .capitals = capitals_counted_for(game, team)});
        if (!relation) continue;
        standing.points_for_seat = treaty_points(game, seat, team, *relation);
        standing.points_from_seat = treaty_points(game, id, own, *relation);
        if (!is_played_by_ai(match, id)) continue;
        const Opinion opinion = explain_opinion({game, id}, seat);
        standing.attitude = {opinion.liking, opinion.trust, considerations(opinion.liking_terms),
                             considerations(opinion.trust_terms)};
    }
    std::ranges::stable_sort(all, std::greater(), &PublicStanding::score);
    return all;
}

Sounding sound_out(const Match& match, PlayerId seat, const order::Propose& offer) {
    const Game& game = match.game();
    const Terms& terms = offer.terms;
    const PlayerId rival = match.news(seat).ids().to_game(offer.to);
    if (!plan_order(game, seat, order::Propose{rival, terms}) || !game.is_major(rival) ||
        !is_played_by_ai(match, rival) || is_demand(terms))
        return {};
    const PlayerView theirs(game, rival);
    const Reasoner reasoner(theirs, Explain::yes);
    const empire::Bargain bargain(reasoner, seat, reversed(terms));
    Sounding sounding{.inclination = Inclination::accepts,
                      .terms = considerations(bargain.public_terms()),
                      .veto = said_to_the_seat(bargain.public_veto()),
                      .if_able = (terms.take.gold > 0 || !terms.take.resources.empty()) &&
                                 !embassy_report(game, seat, rival)};
    if (bargain.worth() > 0) return sounding;
    std::int64_t admitted = 0;
    for (const Consideration& term : sounding.terms) admitted += term.amount;
    sounding.inclination = Inclination::declines;
    sounding.own_reasons = sounding.veto.empty() && admitted > 0;
    sounding.remedy = Haggler(game, seat, rival).remedy_for(terms);
    return sounding;
}

}  // namespace hexmarch
