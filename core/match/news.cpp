#include "core/match/news.h"

#include "core/sim/map/units.h"
#include "core/view/plain_words.h"
#include "core/view/seat_view.h"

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

/// Rewords an attack for the player, since "Warrior hit Warrior" does not say whose unit was hurt.
std::string words_for_blow(const Game& game, const Event& event, PlayerId player) {
    constexpr std::string_view verb = " hit ";
    constexpr std::string_view unharmed = " and took 0";
    std::string text = event.text;
    if (text.ends_with(unharmed)) text.resize(text.size() - unharmed.size());
    if (event.player == player) return event.unit ? "Your " + text : text;
    const std::size_t place = text.rfind(verb);
    if (place != text.npos && !game.at(event.at).city) text.insert(place + verb.size(), "your ");
    return text;
}

/// These events are passed on unchanged: they reveal no unit number or place, and may hold text
/// that the game no longer has.
bool is_told_as_written(EventKind kind) {
    return kind == EventKind::message || kind == EventKind::city_razed ||
           kind == EventKind::succession;
}

void note_unit(Events& news, const Game& game, const Unit& unit, EventKind kind,
               std::string_view what) {
    news.push_back({.kind = kind,
                    .player = unit.owner,
                    .unit = unit.id,
                    .at = unit.at,
                    .turn = game.turn(),
                    .text = words(game.state(), "Your {} {}", unit.type, what)});
}

}  // namespace

bool Witness::saw(Tile tile) const {
    return tile && (saw_[tile.index()] > 0 || game_.sees(game_.team_of(player_), tile));
}

bool Witness::is_ours(PlayerId other) const {
    return other && game_.team_of(other) == game_.team_of(player_);
}

bool Witness::has_met(PlayerId other) const {
    return other && (other == barbarians || is_ours(other) ||
                     game_.have_met(game_.team_of(player_), game_.team_of(other)));
}

std::string Witness::words_for_move(const Event& event) const {
    const Unit* unit = game_.state().units.find(event.unit);
    if (!unit || unit->captured_from != player_ || !saw(event.from)) return {};
    return words(game_.state(), "The barbarians led your {} away to the {}", unit->type,
                 heading_of(game_.grid(), event.from, event.at));
}

std::string Witness::words_for(const Event& event) const {
    const GameState& state = game_.state();
    const bool own = event.player == player_;
    const bool party = is_ours(event.player) || is_ours(event.other);
    const auto told = [&](bool is_told) { return is_told ? event.text : std::string(); };
    switch (event.kind) {
        case EventKind::moved: return words_for_move(event);
        case EventKind::attacked:
            if (!own && event.other != player_) return {};
            if (own || saw(event.from)) return words_for_blow(game_, event, player_);
            return fmt::format("An unseen enemy struck for {}", event.amount);
        case EventKind::camp_appeared:
            return Knowledge(game_, player_).has_camp(event.at) &&
                           Knowledge(game_, player_).has_explored(event.at)
                       ? "A barbarian camp has appeared"
                       : "";
        case EventKind::city_founded: return told(party || saw(event.at));
        case EventKind::city_sacked: return told(party);
        case EventKind::city_captured:
            if (party || !saw(event.at)) return told(party);
            return words(state, "{} took a city", event.player);
        case EventKind::city_razed: return told(is_ours(event.player) || saw(event.at));
        case EventKind::wonder_built:
            if (party) return event.text;
            return has_met(event.player) && saw(event.at)
                       ? words(state, "{} completed {}", event.player, BuildingId(event.amount))
                       : words(state, "{} has been built in a distant land",
                               BuildingId(event.amount));
        case EventKind::met:
            if (!party) return {};
            return words(state, "You have met {}",
                         is_ours(event.player) ? event.other : event.player);
        case EventKind::defeat:
            return has_met(event.player) ? event.text : "A people you never met has been defeated";
        case EventKind::victory: return event.text;
        case EventKind::message: return told(own || !event.player);
        case EventKind::story_event: return {};
        case EventKind::tech_learned: return told(is_ours(event.player));
        case EventKind::unit_lost:
        case EventKind::civilian_captured:
        case EventKind::pillaged:
        case EventKind::camp_disbanded:
        case EventKind::religion:
        case EventKind::proposal: return told(own || event.other == player_);
        case EventKind::agreement:
        case EventKind::treaty_ended:
        case EventKind::war: return told(party);
        default: return told(own);
    }
}

std::optional<Event> Witness::notice(Event event) const {
    std::string text = words_for(event);
    if (text.empty()) return {};
    event.text = is_told_as_written(event.kind) ? text : plain_words(game_.state(), text);
    const bool distant = event.kind == EventKind::wonder_built && !saw(event.at);
    const bool unseen_attacker = event.kind == EventKind::attacked && !saw(event.from);
    if (distant || unseen_attacker || !has_met(event.player)) event.player = {};
    if (event.kind == EventKind::wonder_lost || event.kind == EventKind::defeat) event.other = {};
    if (!has_met(event.other)) event.other = {};
    if (distant) event.at = {};
    if (!saw(event.from)) event.from = {};
    if (!is_ours(event.player)) event.unit = {};
    if (event.kind == EventKind::city_captured && !is_ours(event.player)) event.amount = 0;
    return event;
}

std::optional<Event> Witness::sighting(Event event) const {
    const bool moved = event.kind == EventKind::moved && (saw(event.from) || saw(event.at));
    const bool struck = event.kind == EventKind::attacked && saw(event.at);
    if (!moved && !struck) return {};
    event.text.clear();
    if (struck && !saw(event.from)) {
        return Event{.kind = event.kind,
                     .other = event.other,
                     .at = event.at,
                     .amount = event.amount,
                     .turn = event.turn};
    }
    return event;
}

void note_halt(Events& news, const Game& game, UnitId id, Tile goal) {
    const Unit* unit = game.state().units.find(id);
    if (!unit || unit->destination || unit->at == goal || unit->role != Role::none) return;
    const Knowledge known(game, unit->owner);
    const bool alarmed =
        std::ranges::any_of(game.grid().within(unit->at, sight_range(game, *unit)), [&](Tile tile) {
            return known.military(tile) && game.at_war(unit->owner, game.occupier(tile));
        });
    note_unit(news, game, *unit, EventKind::moved,
              alarmed ? "halted: an enemy is in sight" : "halted: the way is blocked");
}

void note_answer(Events& news, std::size_t told, const Game& game, const Proposal& offer) {
    const auto fresh = std::span(news).subspan(told);
    const auto answer = std::ranges::find_if(fresh, [&](const Event& notice) {
        return (notice.kind == EventKind::proposal || notice.kind == EventKind::agreement) &&
               Set{notice.player, notice.other} == Set{offer.from, offer.to};
    });
    if (answer != fresh.end()) {
        answer->reasons = "";
        return;
    }
    news.push_back({.kind = EventKind::proposal,
                    .player = offer.to,
                    .other = offer.from,
                    .turn = game.turn(),
                    .text = words(game.state(), "{} left your offer unanswered", offer.to),
                    .reasons = ""});
}

void note_healing(Events& news, const Game& game, UnitId id) {
    const Unit* unit = game.state().units.find(id);
    if (!unit || unit->hp != unit_health) return;
    note_unit(news, game, *unit, EventKind::unit_raised, "has healed");
}

std::optional<Alarm> alarm_of(const Event& notice, PlayerId player) {
    switch (notice.kind) {
        case EventKind::war: return Alarm::war;
        case EventKind::met: return Alarm::contact;
        case EventKind::tech_learned: return Alarm::tech;
        case EventKind::city_sacked:
        case EventKind::city_captured:
            return notice.other == player ? std::optional(Alarm::city_lost) : std::nullopt;
        case EventKind::civilian_captured:
            return notice.other == player ? std::optional(Alarm::unit_lost) : std::nullopt;
        case EventKind::unit_lost:
            return notice.player == player ? std::optional(Alarm::unit_lost) : std::nullopt;
        default: return {};
    }
}

}  // namespace hexmarch
