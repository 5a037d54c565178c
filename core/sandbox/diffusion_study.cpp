#include "core/sandbox/diffusion_study.h"

#include <map>

#include "core/base/text.h"
#include "core/sim/economy/diffusion.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/research.h"

namespace hexmarch {
namespace {

int science_of(const Game& game, PlayerId player) {
    return income(game, draw_up_ledger(game, player), Yield::science);
}

/// Deals `total` out to the sources by their scores, so that nothing is lost to rounding.
void apportion(std::int64_t total, const std::vector<DiffusionSource>& sources,
               Hundredths Intake::Share::*part, std::map<TeamId, Intake::Share>& shares) {
    constexpr std::int64_t grain = 10'000;  // Scores are in millionths, which could overflow.
    std::int64_t scores = 0;
    for (const DiffusionSource& source : sources) scores += source.score / grain;
    for (const DiffusionSource& source : sources) {
        const std::int64_t score = source.score / grain;
        if (score <= 0) continue;
        const std::int64_t dealt = total * score / scores;
        shares[source.team].giver = source.team;
        (shares[source.team].*part).count += dealt;
        total -= dealt;
        scores -= score;
    }
}

Intake intake_of(const Game& game, TeamId team) {
    std::vector<PlayerId> living = game.living_players();
    std::erase_if(living, [&](PlayerId player) { return game.team_of(player) != team; });
    Intake intake{team};
    std::map<TeamId, Intake::Share> shares;
    for (const PlayerId player : living) {
        const int science = science_of(game, player);
        intake.science += science;
        const TechId tech = studied_tech(game.state(), player);
        if (!tech || game[player].techs.contains(tech)) continue;
        Diffusion why;
        const std::int64_t bonus = diffusion_bonus(game, player, tech, &why);
        const std::int64_t points = 100 * bonus / std::ssize(living);
        intake.techs.insert(tech);
        intake.bonus.count += points;
        apportion(points, why.teams, &Intake::Share::bonus, shares);
        apportion(science * bonus, why.teams, &Intake::Share::science, shares);
    }
    for (const auto& [giver, share] : shares) {
        if (share.bonus.count > 0) intake.shares.push_back(share);
    }
    return intake;
}

/// The relation after each single change, with what to call that.
std::vector<std::pair<std::string, Relation>> relation_changes(const GameState& state, TeamId ours,
                                                               TeamId theirs) {
    const Relation* known = state.relation(ours, theirs);
    const Relation now = known ? *known : Relation{.teams = {ours, theirs}};
    std::vector<std::pair<std::string, Relation>> changes;
    const auto add = [&](std::string label) -> Relation& {
        return changes.emplace_back(std::move(label), now).second;
    };
    const auto toggle = [](auto& set, auto member) {
        set.contains(member) ? set.erase(member) : set.insert(member);
    };
    if (!known) add("Meet");
    if (now.war) {
        add("Make peace").war = false;
        return changes;
    }
    for (const Treaty treaty : enum_values<Treaty>) {
        const std::string name = spaced(key_of(treaty));
        toggle(add((now.has(treaty) ? "Cancel " : "Sign ") + name).treaties, treaty);
    }
    for (const auto& [team, whose] : {std::pair(ours, "our"), std::pair(theirs, "their")}) {
        const char* verb = now.embassies.contains(team) ? "Close" : "Open";
        toggle(add(fmt::format("{} {} embassy", verb, whose)).embassies, team);
    }
    if (now.vassal) {
        Relation& freed = add("End vassalage");
        freed.vassal = {};
        freed.puppet = false;
    } else {
        add("Take them as a vassal").vassal = theirs;
        add("Become their vassal").vassal = ours;
    }
    add("Go to war").war = true;
    return changes;
}

}  // namespace

TechId studied_tech(const GameState& state, PlayerId player) {
    const Player& researcher = state.players[player];
    if (researcher.researching) return researcher.researching;
    const auto interest = [&](TechId tech) -> std::ptrdiff_t {
        if (researcher.techs.contains(tech)) return -1;
        return std::ranges::count_if(state.players.ids(), [&](PlayerId other) {
            return !state.is_minor(other) && state.players[other].techs.contains(tech);
        });
    };
    const auto& techs = state.rules->techs;
    return techs.size() == 0 ? TechId() : std::ranges::max(techs.ids(), {}, interest);
}

std::vector<Intake> diffusion_intakes(const Game& game) {
    std::vector<Intake> intakes;
    for (const TeamId team : game.living_teams()) intakes.push_back(intake_of(game, team));
    return intakes;
}

ResearchProspect research_prospect(const Game& game, PlayerId player, TechId tech) {
    if (!tech || game[player].techs.contains(tech)) return {};
    return {diffusion_bonus(game, player, tech),
            turns_to_learn(game, player, tech, science_of(game, player))};
}

std::vector<WhatIf> what_if_models(const Game& game, PlayerId player, TechId tech) {
    std::vector<WhatIf> trials;
    for (const std::string_view model : enum_names<DiffusionModel>) {
        const Edit edit =
            edit::PatchRules{Value::object({{"diffusion", Value::object({{"model", model}})}})};
        Result<Edited> edited = apply_edit(game.state(), edit);
        if (!edited) continue;
        const Game trial(std::move(edited->state));
        trials.push_back({std::string(model), edit, research_prospect(trial, player, tech)});
    }
    return trials;
}

std::vector<WhatIf> what_if_treaties(const Game& game, PlayerId player, TechId tech, TeamId other) {
    const PlayerId partner = *game.state().members(other).begin();
    std::vector<WhatIf> trials;
    for (const auto& [label, relation] :
         relation_changes(game.state(), game.team_of(player), other)) {
        const Edit edit = edit::PutRelation{relation};
        Result<Edited> edited = apply_edit(game.state(), edit);
        if (!edited) continue;
        const Game trial(std::move(edited->state));
        trials.push_back({label, edit, research_prospect(trial, player, tech),
                          research_prospect(trial, partner, studied_tech(game.state(), partner))});
    }
    return trials;
}

}  // namespace hexmarch
