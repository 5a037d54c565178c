#include "core/sim/turn.h"

#include "core/sim/aftermath.h"
#include "core/sim/diplomacy/city_states.h"
#include "core/sim/diplomacy/diplomacy.h"
#include "core/sim/economy/cities.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/camps.h"
#include "core/sim/map/discoveries.h"
#include "core/sim/map/movement.h"
#include "core/sim/map/road_to.h"
#include "core/sim/map/units.h"
#include "core/sim/map/work.h"
#include "core/sim/recollection.h"
#include "core/sim/society/beliefs.h"
#include "core/sim/society/court.h"
#include "core/sim/society/dilemmas.h"
#include "core/sim/society/discontent.h"
#include "core/sim/society/great_people.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/people.h"
#include "core/sim/society/pressure.h"
#include "core/sim/story/choice.h"
#include "core/sim/story/directives.h"
#include "core/sim/story/victory.h"
#include "core/sim/war/conquest.h"
#include "core/sim/war/occupation.h"

namespace hexmarch {
namespace {

void make_contact(Game& game, PlayerId player) {
    for (const UnitId id : game.holdings(player).units) game.be_seen(player, game[id].at);
    for (const CityId id : game.holdings(player).cities) game.be_seen(player, game[id].at);
}

/// Everything here is paid from one ledger, drawn up before any of it is applied.
void run_economy(Game& game, PlayerId id) {
    const Ledger ledger = draw_up_ledger(game, id);
    const int science = income(game, ledger, Yield::science);
    deposit(game, id, &Player::culture, income(game, ledger, Yield::culture));
    deposit(game, id, &Player::faith, income(game, ledger, Yield::faith));
    collect_gold(game, ledger);
    advance_great_people(game, ledger);
    advance_research(game, id, science);
    advance_golden_age(game, id, ledger.happiness);
    for (const CityAccount& account : ledger.cities) {
        advance_production(game, account.city, account.yields.production);
        grow_city(game, account.city, account.food_surplus);
        grow_borders(game, account.city, account.yields.culture);
    }
    advance_people(game, ledger);
}

void reset_choices(Game& game, PlayerId player) {
    ready_units(game, player);
    ready_cities(game, player);
    game.set_decisions(player, 0);
    game.change_memory(player, [](AgentMemory& memory) { memory.line.clear(); });
}

/// The camps are seen to in the barbarians' turn, which ends the round.
enum class For : std::uint8_t { everyone, realms, majors, minors, barbarians };

struct Phase {
    void (*run)(Game&, PlayerId);
    For whom;
};

// The turn. The player gives orders between the two lists.
// clang-format off
constexpr std::array opening{
    Phase{name_capitals, For::everyone},
    Phase{take_census, For::everyone},
    Phase{fill_court, For::realms},
    Phase{tend_creed, For::majors},
    Phase{follow_the_world, For::minors},
    Phase{disband_overtaken_camps, For::barbarians},
    Phase{deliver_rewards, For::everyone},
    Phase{retire_directives, For::everyone},
    Phase{note_waiting_units, For::realms},
    Phase{govern_puppets, For::realms},
    Phase{grant_promotions, For::everyone},
    Phase{bless_soldiers, For::realms},
    Phase{reset_choices, For::everyone},
    Phase{make_contact, For::realms},
    Phase{wake_units, For::everyone},
    Phase{resume_journeys, For::everyone},
    Phase{resume_roads, For::realms},
    Phase{find_natural_wonders, For::majors},
    Phase{attend_city_states, For::majors},
    Phase{hold_court, For::majors},
    Phase{note_sightings, For::realms},
};
constexpr std::array closing{
    Phase{note_sightings, For::realms},
    Phase{raise_free_buildings, For::realms},
    Phase{run_economy, For::realms},
    Phase{feel_pressure, For::realms},
    Phase{advance_discontent, For::majors},
    Phase{fill_stockpiles, For::realms},
    Phase{advance_work, For::realms},
    Phase{age_court, For::realms},
    Phase{raze_cities, For::realms},
    Phase{rest_units, For::everyone},
    Phase{harm_intruders, For::everyone},
    Phase{mend_walls, For::realms},
    Phase{deliver_rewards, For::everyone},
    Phase{expire_agreements, For::realms},
    Phase{raise_raiders, For::barbarians},
    Phase{spawn_camp, For::barbarians},
    Phase{reset_choices, For::everyone},
};
// clang-format on

bool is_for(For whom, const Game& game, PlayerId player) {
    const PlayerKind& kind = game.kind_of(player);
    switch (whom) {
        case For::everyone: break;
        case For::realms: return kind.realm;
        case For::majors: return kind.realm && !kind.minor;
        case For::minors: return kind.minor;
        case For::barbarians: return player == barbarians;
    }
    return true;
}

void run(std::span<const Phase> phases, Game& game, PlayerId player) {
    for (const Phase& phase : phases) {
        if (is_for(phase.whom, game, player)) phase.run(game, player);
    }
}

/// The first living player from this seat on; the barbarians if there is none.
PlayerId living_from(const Game& game, std::size_t seat) {
    for (; seat < game.state().players.size(); ++seat) {
        if (game.is_alive(PlayerId(seat))) return PlayerId(seat);
    }
    return barbarians;
}

}  // namespace

PlayerId player_to_move(const Game& game) {
    const Header& header = game.state().header;
    if (header.in_turn) return header.active;
    return living_from(game, header.active ? header.active.index() : 1);
}

void begin_turn(Game& game, PlayerId player) {
    game.change_header([&](Header& header) {
        header.active = player;
        header.in_turn = true;
    });
    const Occasion occasion{game.living_teams()};
    run(opening, game, player);
    run_aftermath(game, occasion);
}

void end_turn(Game& game) {
    const PlayerId player = game.state().header.active;
    while (const OpenChoice* open = oldest_choice(game.state().story, player)) {
        // A person's explorers move as the turn ends, and the ruins that they find wait.
        if (!open->rewards.empty() && game[player].control == Control::human) break;
        settle_choice(game, player, usual_answer(game.state(), *open));
    }
    const Occasion occasion{game.living_teams()};
    run(closing, game, player);
    game.change_header([&](Header& header) {
        header.in_turn = false;
        if (player == barbarians) header.turn = std::min(header.turn + 1, max_turn);
    });
    run_aftermath(game, occasion);
    const PlayerId next = player == barbarians ? PlayerId() : living_from(game, player.index() + 1);
    game.change_header([&](Header& header) { header.active = next; });
    if (player == barbarians) judge_score(game);
}

}  // namespace hexmarch
