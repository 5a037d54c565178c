#include <set>

#include "core/edit/audit.h"
#include "core/model/naming.h"
#include "core/text/story_words.h"

namespace hexmarch {
namespace {

/// Why a seat under this control obeys no directive; empty if it does.
std::string_view deafness_of(Control control) {
    switch (control) {
        case Control::human: return "which a person plays";
        case Control::idle: return "which is idle";
        case Control::random: return "which plays at random";
        case Control::ai: break;
    }
    return {};
}

/// A unit that is missing once play has begun may have fallen, unless its id is yet to be given.
bool never_existed(const GameState& state, UnitId id) {
    const bool unplayed = state.header.turn == 0 && !state.header.active;
    return !state.units.find(id) && (unplayed || id >= state.units.next_id());
}

/// `directed` holds the units of the directives before this one, and gains those of this one.
void warn_of_directive(Audit& audit, const Directive& directive, const Place& place,
                       std::set<UnitId>& directed) {
    const GameState& state = audit.state;
    const std::string subject = "the directive “" + title_of(state, directive) + "”";
    if (directive.type != DirectiveType::hold && !directive.at) {
        audit.add(place, "{} needs a tile", subject);
    }
    if (const std::string_view why = deafness_of(state.players[directive.player].control);
        !why.empty()) {
        audit.add(place, "{} is for {}, {}", subject, name_of(state, directive.player), why);
    }
    for (const UnitId id : directive.units) {
        if (never_existed(state, id)) {
            audit.add(place, "{} names unit {}, which never existed", subject, id.value);
        }
        const Unit* unit = state.units.find(id);
        if (!unit) continue;
        const Place at_unit{place.section, place.index, unit->at};
        if (unit->owner != directive.player) {
            audit.add(at_unit, "{} is for {}, but {} belongs to {}", subject,
                      name_of(state, directive.player), name_of(state, *unit),
                      name_of(state, unit->owner));
        }
        if (!directed.insert(id).second) {
            audit.add(at_unit, "{} names {}, which already has a directive", subject,
                      name_of(state, *unit));
        }
    }
}

}  // namespace

void warn_of_directives(Audit& audit) {
    std::set<UnitId> directed;
    for_each_placed("directives", audit.state.story.directives,
                    [&](const Directive& directive, const Place& place) {
                        warn_of_directive(audit, directive, place, directed);
                    });
}

}  // namespace hexmarch
