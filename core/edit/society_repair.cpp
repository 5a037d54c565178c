// Keeps influence, quests, religions, decrees and offers true when an edit removes what they name.

#include "core/edit/steps.h"
#include "core/model/naming.h"

namespace hexmarch::edit {
namespace {

/// Drops the quests for which `goes` holds. It may also change one that stays.
template <class Goes>
void drop_quests(Edited& out, Goes goes) {
    GameState& state = out.state;
    for (const PlayerId id : state.players.ids()) {
        for (CityStateTie& tie : state.players[id].abroad.city_states) {
            if (!tie.quest || !goes(*tie.quest)) continue;
            tie.quest.reset();
            out.removed.push_back(
                {fmt::format("Quest of {} for {}", name_of(state, tie.with), name_of(state, id))});
        }
    }
}

std::vector<Tile> cities_in(const Proposal& proposal) {
    std::vector<Tile> tiles = proposal.terms.give.cities;
    std::ranges::copy(proposal.terms.take.cities, std::back_inserter(tiles));
    return tiles;
}

std::ptrdiff_t standing_among(const GameState& state, const std::vector<Tile>& tiles) {
    return std::ranges::count_if(
        tiles, [&](Tile tile) { return std::ranges::count(state.cities, tile, &City::at) > 0; });
}

}  // namespace

void end_ties(Edited& out, const std::function<bool(PlayerId, PlayerId)>& ends) {
    GameState& state = out.state;
    for (const PlayerId id : state.players.ids()) {
        std::erase_if(state.players[id].abroad.city_states, [&](const CityStateTie& tie) {
            if (!ends(id, tie.with)) return false;
            out.removed.push_back({fmt::format("Influence of {} with {}", name_of(state, id),
                                               name_of(state, tie.with))});
            return true;
        });
    }
}

void follow_kinds(Edited& out, const Set<PlayerId>& minors_before) {
    GameState& state = out.state;
    const Set<PlayerId> minors = state.minor_players();
    const Set<PlayerId> lowered = minors - minors_before;
    const Set<PlayerId> raised = minors_before - minors;
    end_ties(out, [&](PlayerId patron, PlayerId city_state) {
        return lowered.contains(patron) || raised.contains(city_state);
    });
    std::erase_if(state.story.front.sides, [&](const PlayableSide& side) {
        if (!lowered.contains(side.player)) return false;
        out.removed.push_back({"The briefing of " + name_of(state, side.player)});
        return true;
    });
}

void drop_pantheon_of(Edited& out, PlayerId founder) {
    const auto goes = [&](const Creed& creed) {
        return creed.founder == founder && creed.religion.empty();
    };
    if (std::erase_if(out.state.header.creeds, goes) > 0)
        out.removed.push_back({"Pantheon of " + name_of(out.state, founder)});
}

void move_quests(Edited& out, const std::function<Tile(Tile)>& move) {
    drop_quests(out, [&](Quest& quest) {
        if (!quest.at) return false;
        quest.at = move(quest.at);
        return !quest.at;
    });
}

void write_out_of_society(Edited& out, const Ruleset& rules) {
    GameState& state = out.state;
    const Ruleset& old = *state.rules;
    const auto is_gone = [&](auto id) { return id && !rules.roster(id).find(old[id].key); };
    drop_quests(out, [&](const Quest& quest) {
        return is_gone(quest.natural_wonder) || is_gone(quest.luxury) || is_gone(quest.wonder);
    });

    // Options go by their places, which mean others once there are more or fewer.
    const auto is_recast = [&](DilemmaId id) {
        const DilemmaId now = rules.dilemmas.find(old[id].key);
        return !now || rules[now].options.size() != old[id].options.size();
    };
    for (const PlayerId id : state.players.ids()) {
        std::erase_if(state.players[id].court.decrees, [&](const Decree& decree) {
            if (!is_recast(decree.dilemma)) return false;
            out.removed.push_back({fmt::format("Decree of {} on {}", name_of(state, id),
                                               name_of(state, decree.dilemma))});
            return true;
        });
    }
    drop_choices(out,
                 [&](const OpenChoice& open) { return open.dilemma && is_recast(open.dilemma); });
}

void drop_choices(Edited& out, const std::function<bool(const OpenChoice&)>& goes) {
    std::erase_if(out.state.story.choices, [&](const OpenChoice& open) {
        if (!goes(open)) return false;
        out.removed.push_back({"The open choice “" + open.choice.title + "”"});
        return true;
    });
}

void repair_offers_and_quests(Edited& out, const GameState& before) {
    GameState& state = out.state;
    state.proposals.erase_if([&](const Proposal& proposal) {
        const Proposal* was = before.proposals.find(proposal.id);
        if (!was ||
            (cities_in(proposal).size() == cities_in(*was).size() &&
             standing_among(state, cities_in(proposal)) >= standing_among(before, cities_in(*was))))
            return false;
        out.removed.push_back({fmt::format("Proposal from {} to {}", name_of(state, proposal.from),
                                           name_of(state, proposal.to))});
        return true;
    });
    // A resize has moved the quests already, and its tiles are not those of `before`.
    if (state.grid() != before.grid() || state.camps == before.camps) return;
    drop_quests(out, [&](Quest& quest) {
        const auto was = std::ranges::find(before.camps, quest.at, &Camp::at);
        if (was == before.camps.end()) return false;
        const Camp* camp = state.camps.find(was->id);
        if (camp) quest.at = camp->at;
        return camp == nullptr;
    });
}

}  // namespace hexmarch::edit
