#include "editor/docks/story/story_fields.h"

#include "core/text/story_words.h"
#include "editor/kit/field_editor.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// How many turns ahead a new condition is set, so that it is not true immediately.
constexpr int usual_wait = 10;

bool namesEntity(const Field& field) {
    return field.key == "unit" || field.key == "city" || field.key == "camp" ||
           field.key == "objective" || field.key == "after";
}

std::vector<Choice> entityChoices(const GameState& state, const std::string& key) {
    std::vector<Choice> choices;
    const auto add = [&](const auto& entry, const QString& name, PlayerId owner) {
        choices.push_back({std::to_string(entry.id.value), name, colorOf(state, owner)});
    };
    const auto addPieces = [&](const auto& pieces) {
        for (const auto& piece : pieces) {
            add(piece, nameOf(state, piece) + " of " + nameOf(state, piece.owner), piece.owner);
        }
    };
    if (key == "unit") {
        addPieces(state.units);
    } else if (key == "city") {
        addPieces(state.cities);
    } else if (key == "camp") {
        for (const Camp& camp : state.camps) {
            add(camp, "Camp at " + qs(state.grid().label(camp.at)), barbarians);
        }
    } else {
        for (const Objective& objective : state.story.objectives) {
            add(objective, qs(title_of(state, objective)), objective.player);
        }
    }
    return choices;
}

/// Offers the pieces as choices. A choice needs a key, but a piece has only a number.
void offerEntities(const GameState& state, Field& field) {
    field.choices = entityChoices(state, field.key);
    const auto* number = field.value.as<std::int64_t>();
    if (!number) return;
    const std::string key = std::to_string(*number);
    if (std::ranges::count(field.choices, key, &Choice::key) == 0) {
        field.choices.push_back({key, "One that is gone"});
    }
    field.value = key;
}

QString meaningOfNone(const std::string& key, std::string_view kind) {
    const bool tells = kind == action::Message::kind || kind == action::Reveal::kind;
    const bool acts = kind == action::Spawn::kind || kind == action::Give::kind ||
                      kind == action::SetTreaties::kind || kind == action::Win::kind ||
                      kind == action::Lose::kind;
    if (key == "after") return "The start";
    if (key == "player" && !acts) return tells ? "Everybody" : "Any civilization";
    if (key == "building") return "Any or none";
    if (key == "improvement" || (key == "unit_type" && !acts)) return "Any";
    return "Choose…";
}

template <class Piece>
auto idOf(const Piece* piece) {
    return piece ? piece->id : decltype(piece->id)();
}

}  // namespace

Fields offered(const GameState& state, Fields fields, std::string_view kind) {
    for (Field& field : fields) {
        if (namesEntity(field)) offerEntities(state, field);
        if (!field.nothing.isEmpty()) field.nothing = meaningOfNone(field.key, kind);
        if (field.key == "text" && kind == action::Message::kind) field.kind = FieldKind::paragraph;
    }
    return fields;
}

Value storedValue(const Field& field, const Value& entered) {
    return namesEntity(field) && !entered.is_null() ? Value(textOf(entered).toInt()) : entered;
}

void prefill(StoryCondition& part, const Workspace& workspace, PlayerId player) {
    const GameState& state = workspace.state();
    const Tile tile = workspace.selection().tile();
    const std::vector<Unit> units = unitsOn(state, tile);
    std::visit(
        [&]<class T>(T& chosen) {
            if constexpr (requires { chosen.player; } && !std::same_as<T, condition::PlayerOut>) {
                chosen.player = player;
            }
            if constexpr (requires { chosen.turn; }) chosen.turn = state.header.turn + usual_wait;
            if constexpr (requires { chosen.area; }) chosen.area = workspace.selection().tiles();
            if constexpr (requires { chosen.city; }) chosen.city = idOf(cityOn(state, tile));
            if constexpr (requires { chosen.camp; }) chosen.camp = idOf(campOn(state, tile));
            if constexpr (requires { chosen.unit; }) {
                chosen.unit = units.empty() ? UnitId() : units.front().id;
            }
        },
        part);
}

void prefill(StoryAction& part, const Workspace& workspace, PlayerId player) {
    std::visit(
        [&]<class T>(T& chosen) {
            if constexpr (std::same_as<T, action::Spawn>) {
                chosen.at = workspace.selection().tile();
            } else if constexpr (requires { chosen.player; } && !std::same_as<T, action::Message>) {
                chosen.player = player;
            }
            if constexpr (requires { chosen.area; }) chosen.area = workspace.selection().tiles();
        },
        part);
}

}  // namespace hexmarch
