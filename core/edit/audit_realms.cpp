// Finds realms that cannot live on what they have, and players who cannot be told apart.

#include "core/base/text.h"
#include "core/edit/audit.h"
#include "core/edit/colors.h"
#include "core/edit/hardship.h"
#include "core/model/naming.h"
#include "core/sim/society/happiness.h"

namespace hexmarch {
namespace {

void offer(Audit& audit, const Mend& mend) {
    audit.found.back().mend = mend;
}

std::string how_soon(const Drain& drain) {
    return drain.turns == 1 ? "at once" : "in " + counted(drain.turns, "turn");
}

void warn_of_famine(Audit& audit, const Game& game, const City& listed, const Place& place) {
    if (!game.kind_of(listed.owner).realm || !game.is_alive(listed.owner)) return;
    const std::optional<Drain> famine = famine_in(game, game[listed.id]);
    if (!famine) return;
    audit.add(place, "{} is starving: it is {} food short, and loses a citizen {}",
              name_of(audit.state, listed), famine->per_turn, how_soon(*famine));
    offer(audit, {.kind = MendKind::make_viable, .player = listed.owner, .city = listed.id});
}

void warn_of_hardship(Audit& audit, const Game& game, PlayerId id) {
    const Ruleset& rules = game.rules();
    const std::string name = name_of(audit.state, id);
    const CityId capital = game.holdings(id).capital;
    Place place = place_of(id);
    if (capital) place.at = game[capital].at;
    const bool settled = !game.holdings(id).cities.empty();

    if (settled && is_miserable(game, id)) {
        audit.add(
            place,
            "the realm of {} is in misery: at happiness {} no city grows, and its attacks are weak",
            name, happiness(game, id));
        offer(audit, {.kind = MendKind::content_people, .player = id});
    }
    for (const ResourceId resource : rules.resources.ids()) {
        const int missing = shortage_of(game, id, resource);
        if (missing == 0) continue;
        audit.add(place, "the realm of {} lacks {}: it uses {} and is missing {}", name,
                  rules[resource].name, game.holdings(id).consumed[resource.index()], missing);
        if (settled) {
            offer(audit, {.kind = MendKind::supply_resource, .player = id, .resource = resource});
        }
    }
    if (const std::optional<Drain> deficit = deficit_of(game, id)) {
        audit.add(place, "the realm of {} runs into debt {}: it has {} gold, and loses {} a turn",
                  name, how_soon(*deficit), game[id].gold, deficit->per_turn);
        offer(audit, {.kind = MendKind::pay_debt, .player = id});
    }
}

/// Building a `Game` takes time in proportion to the map, which a bare map can be spared.
bool has_economy(const GameState& state) {
    return !state.cities.empty() || std::ranges::any_of(state.units, [&](const Unit& unit) {
        const UnitType& type = (*state.rules)[unit.type];
        return type.resource || !type.uses.empty();
    });
}

}  // namespace

void warn_of_economy(Audit& audit) {
    if (!has_economy(audit.state)) return;
    const Game game = ready_for_income(audit.state);
    for_each_placed("cities", audit.state.cities, [&](const City& city, const Place& place) {
        warn_of_famine(audit, game, city, place);
    });
    for (const PlayerId id : game.living_players()) {
        if (game.kind_of(id).realm) warn_of_hardship(audit, game, id);
    }
}

void warn_of_colors(Audit& audit) {
    const GameState& state = audit.state;
    for (const PlayerId id : state.civilized_players()) {
        const PlayerId other = lookalike_of(state, id);
        if (!other) continue;
        audit.add(place_of(id), "the realm of {} has {}the same colour as {}", name_of(state, id),
                  color_of(state, id) == color_of(state, other) ? "" : "nearly ",
                  name_of(state, other));
        offer(audit, {.kind = MendKind::recolor, .player = id});
    }
}

}  // namespace hexmarch
