#include "editor/workspace/story_marks.h"

#include "core/model/story_walk.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr QColor condition_ink{0xc0, 0x9c, 0xf5};
constexpr QColor action_ink{0x7d, 0xc0, 0xff};
constexpr double march_weight = 0.3;

/// Adds marks in one colour.
struct Marker {
    StoryMarks& marks;
    const GameState& state;
    QColor color;

    /// Rings on one tile share their label.
    void ring(Tile tile, const QString& label = {}) const {
        if (!state.grid().has(tile)) return;
        const auto same =
            std::ranges::find(marks.rings, tile, [](const Arrow& ring) { return ring.path[0]; });
        if (same == marks.rings.end()) {
            marks.rings.push_back({.path = {tile}, .label = label, .color = color});
        } else if (!same->label.contains(label)) {
            same->label += same->label.isEmpty() ? label : ", " + label;
        }
    }

    template <class Piece>
    void ring(const Piece* piece, const QString& label) const {
        if (piece) ring(piece->at, label);
    }

    void march(Tile from, Tile to) const {
        // A link leaves a gap at each end, so there is no room for one between neighbours.
        const Grid& grid = state.grid();
        if (!grid.has(from) || !grid.has(to) || grid.distance(from, to) < 2) return;
        marks.links.push_back({.from = from, .to = to, .color = color, .weight = march_weight});
    }

    void goal(DirectiveType type, Tile tile, int radius) const {
        if (type == DirectiveType::hold || !state.grid().has(tile)) return;
        ring(tile, titled(key_of(type)));
        if (type != DirectiveType::defend && type != DirectiveType::raid) return;
        const TileList reach = state.grid().within(tile, radius);
        marks.acted.insert(marks.acted.end(), reach.begin(), reach.end());
    }
};

template <class Part>
void markPieces(const Marker& marker, const Part& part) {
    const GameState& state = marker.state;
    const QString label = titled(Part::kind);
    if constexpr (requires { part.city; }) marker.ring(state.cities.find(part.city), label);
    if constexpr (requires { part.camp; }) marker.ring(state.camps.find(part.camp), label);
    if constexpr (requires { part.unit; }) marker.ring(state.units.find(part.unit), label);
    if constexpr (requires { part.unit, part.name; }) {
        if (part.name.empty()) return;
        for (const Unit& unit : state.units) {
            if (unit.name == part.name) marker.ring(unit.at, label);
        }
    }
}

template <class Part>
void markPart(StoryMarks& marks, const GameState& state, const Part& part) {
    constexpr bool asks = boost::mp11::mp_contains<StoryCondition, Part>::value;
    const Marker marker{marks, state, asks ? condition_ink : action_ink};
    const auto area = std::back_inserter(asks ? marks.asked : marks.acted);
    if constexpr (requires { part.area; }) std::ranges::copy(part.area, area);
    if constexpr (requires { part.within; }) std::ranges::copy(part.within, area);
    if constexpr (requires { part.named_area; }) {
        std::ranges::copy(tiles_of(state.story, {}, part.named_area), area);
    }
    markPieces(marker, part);
    if constexpr (std::same_as<Part, action::SetDirective>) {
        marker.goal(part.directive, part.at, part.radius);
    } else if constexpr (requires { part.at; }) {
        marker.ring(part.at, titled(Part::kind));
    }
    if constexpr (std::same_as<Part, action::Spawn>) {
        marker.ring(part.toward, titled(key_of(part.directive.value_or(DirectiveType::go))));
        marker.march(part.at, part.toward);
    }
}

struct PartMarker {
    StoryMarks& marks;
    const GameState& state;

    template <class Part>
    void operator()(const Part& part) const {
        markPart(marks, state, part);
    }
};

}  // namespace

void addMarks(StoryMarks& marks, const GameState& state, const Objective& objective) {
    for_each_part(objective, PartMarker{marks, state});
}

void addMarks(StoryMarks& marks, const GameState& state, const StoryEvent& event) {
    for_each_part(event, PartMarker{marks, state});
}

void addMarks(StoryMarks& marks, const GameState& state, const Directive& directive) {
    const Marker marker{marks, state, action_ink};
    const bool holds = directive.type == DirectiveType::hold;
    const auto setOut = [&](Tile from, const QString& label) {
        marker.ring(from, label);
        if (!holds) marker.march(from, directive.at);
    };
    marker.goal(directive.type, directive.at, directive.radius);
    for (const UnitId id : directive.units) {
        const Unit* unit = state.units.find(id);
        if (unit) setOut(unit->at, holds ? QObject::tr("Hold") : QString());
    }
    if (const Camp* camp = state.camps.find(directive.camp))
        setOut(camp->at, QObject::tr("Raiders"));
}

void addMarks(StoryMarks& marks, const GameState&, const NamedArea& area) {
    std::ranges::copy(area.tiles, std::back_inserter(marks.asked));
}

}  // namespace hexmarch
