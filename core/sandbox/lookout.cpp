#include "core/sandbox/lookout.h"

#include "core/base/text.h"
#include "core/sandbox/decision_line.h"
#include "core/sandbox/figures.h"
#include "core/text/event_words.h"

namespace hexmarch {
namespace {

/// Whether a part of a watch is left open or is one of `found`.
template <class I, class... Found>
bool admits(I wanted, Found... found) {
    return !wanted || ((wanted == found) || ...);
}

bool wants(const Watch& watch, const Decided& decided) {
    if (watch.event || watch.lapse || !watch.figure.empty()) return false;
    if (!admits(watch.player, decided.player) || !admits(watch.at, decided.target)) return false;
    if (!watch.goal.empty() && watch.goal != decided.goal) return false;
    if (watch.topic) {
        return watch.topic == decided.topic() &&
               (!watch.unit ||
                std::ranges::count(pieces_concerned(decided), PieceId(watch.unit)) > 0);
    }
    return admits(watch.unit, decided.unit) &&
           (watch.goal.empty() ? !watch.at : static_cast<bool>(decided.unit));
}

bool wants(const Watch& watch, const Event& event) {
    if (watch.lapse || watch.topic || !watch.goal.empty()) return false;
    // Skip a unit's moves, since the watch already fired at the decision that caused them.
    const bool kind = watch.event ? watch.event == event.kind
                                  : watch.at || (watch.unit && event.kind != EventKind::moved);
    return kind && admits(watch.player, event.player, event.other) &&
           admits(watch.unit, event.unit) && admits(watch.at, event.at) &&
           admits(watch.story_event, event.story_event);
}

std::optional<Sighting> sight_lapse(const Watch& watch, const Game& game) {
    const auto lapses = [&](Tile at, PlayerId owner) {
        return !game.at(at).military && admits(watch.at, at) && admits(watch.player, owner);
    };
    if (watch.lapse == Lapse::camp_empty) {
        for (const Camp& camp : game.state().camps) {
            if (!lapses(camp.at, barbarians)) continue;
            return Sighting{words(game.state(), "The camp at {} is empty", camp.at), camp.at};
        }
    } else {
        for (const City& city : game.state().cities) {
            if (!lapses(city.at, city.owner)) continue;
            return Sighting{words(game.state(), "{} has no garrison", city), city.at};
        }
    }
    return {};
}

}  // namespace

std::optional<Sighting> Lookout::before(const GameState& state, const Decided& decided) const {
    if (!wants(watch_, decided)) return {};
    const std::string goal = humanize(decided.goal);
    if (const Unit* unit = state.units.find(decided.unit))
        return Sighting{words(state, "{} chooses \"{}\"", *unit, goal), unit->at};
    const DecisionLine line = decision_line(decided, 0, {std::array{&state}});
    return Sighting{words(state, "{} chooses \"{}\" ({}{})", decided.player, goal, line.subject(),
                          line.topic && !line.name.empty() ? ", " + line.name : ""),
                    decided.target};
}

std::optional<Sighting> Lookout::after(const Game& game, const TimelineStep& step,
                                       std::span<const Event> events) {
    if (!watch_.figure.empty()) return sight_figure(game);
    if (watch_.lapse && std::holds_alternative<TurnEnded>(step)) return sight_lapse(watch_, game);
    for (const Event& event : events) {
        if (wants(watch_, event)) return Sighting{event_words(game.state(), event), event.at};
    }
    return {};
}

std::optional<Sighting> Lookout::sight_figure(const Game& game) {
    if (watch_.figure.empty()) return {};
    const Set<PlayerId> held = std::exchange(holding_, {});
    std::optional<Sighting> seen;
    for (const PlayerId player : game.state().civilized_players()) {
        if (watch_.player ? watch_.player != player : game.state().is_minor(player)) continue;
        const int value = figure_value(standing_of(game, player), watch_.figure);
        if ((watch_.below && value >= *watch_.below) || (watch_.above && value <= *watch_.above))
            continue;
        holding_.insert(player);
        if (held.contains(player)) continue;
        const std::string text = words(game.state(), "{} has {} {}, {}", player,
                                       figure_name(watch_.figure), value, bound_words(watch_));
        if (seen) {
            seen->text += "; " + text;
        } else {
            const CityId capital = game.holdings(player).capital;
            seen = Sighting{text, capital ? game[capital].at : Tile()};
        }
    }
    return seen;
}

}  // namespace hexmarch
