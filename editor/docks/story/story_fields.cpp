#include "editor/docks/story/story_fields.h"

#include <set>

#include "core/model/story_walk.h"
#include "core/text/story_words.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

bool namesEntity(const Field& field) {
    constexpr std::array<std::string_view, 8> keys{"unit",  "city",  "camp",       "objective",
                                                   "after", "event", "named_area", "picture"};
    return std::ranges::count(keys, field.key) > 0;
}

std::vector<Choice> entityChoices(const GameState& state, const std::string& key) {
    const Story& story = state.story;
    std::vector<Choice> choices;
    const auto add = [&](const auto& entry, const QString& name, PlayerId owner) {
        choices.push_back({std::to_string(entry.id.value), name.simplified(),
                           owner ? colorOf(state, owner) : QColor()});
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
    } else if (key == "event") {
        for (const StoryEvent& event : story.events) add(event, qs(title_of(state, event)), {});
    } else if (key == "named_area") {
        for (const NamedArea& area : story.areas) add(area, captionOf(area), {});
    } else if (key == "picture") {
        for (const StoryPicture& picture : story.pictures) add(picture, captionOf(picture), {});
    } else {
        for (const Objective& objective : story.objectives) {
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

void suggest(Field& field, const auto& names) {
    field.choices_vary = true;
    for (const std::string& name : names) {
        if (!name.empty()) field.choices.push_back({name, qs(name)});
    }
}

/// Those on the map, and those that the story raises.
std::set<std::string> unitNames(const GameState& state) {
    std::set<std::string> names;
    for (const Unit& unit : state.units) names.insert(unit.name);
    for_each_part(state.story, [&](const action::Spawn& spawn) { names.insert(spawn.name); });
    return names;
}

void offerNames(const GameState& state, Field& field, std::string_view kind) {
    if (field.key == "group") {
        std::set<std::string> groups;
        for (const StoryEvent& event : state.story.events) groups.insert(event.group);
        field.nothing = "None";
        suggest(field, groups);
    }
    if (field.key != "name" || kind.empty() || kind == action::Spawn::kind) return;
    if (kind == condition::Variable::kind || kind == action::SetVariable::kind ||
        kind == action::AddToVariable::kind) {
        field.label = "Variable";
        field.nothing = "An old name, or a new one";
        suggest(field, variable_names(state.story));
    } else {
        suggest(field, unitNames(state));
    }
}

/// What it means to leave a field empty. An empty kind or key stands for any; the first match
/// counts.
struct NoneCaption {
    std::string_view kind;
    std::string_view key;
    const char* text;
};

constexpr const char* must_choose = "Choose…";

constexpr std::array none_captions{
    NoneCaption{"", "picture", "None"},
    NoneCaption{"", "after", "The start"},
    NoneCaption{"", "at_least", "No limit"},
    NoneCaption{"", "at_most", "No limit"},
    NoneCaption{"", "building", "Any or none"},
    NoneCaption{"", "difficulty", "The player's choice"},
    NoneCaption{"", "treaty", "Any"},
    NoneCaption{"", "victim", "Anybody"},
    NoneCaption{"passed_through", "named_area", must_choose},
    NoneCaption{"", "named_area", "None"},
    NoneCaption{"change_tiles", "", "As it is"},
    NoneCaption{"", "improvement", "Any"},
    NoneCaption{"message", "player", "Everybody"},
    NoneCaption{"reveal", "player", "Everybody"},
    NoneCaption{"spawn", "directive", "None"},
    NoneCaption{"spawn", "", must_choose},
    NoneCaption{"", "unit_type", "Any"},
    NoneCaption{"unit_lost", "unit", must_choose},
    NoneCaption{"transfer", "player", must_choose},
    NoneCaption{"transfer", "", "None"},
    NoneCaption{"", "unit", "Any"},
    NoneCaption{"city_sacked", "city", "Any of that player"},
    NoneCaption{"at_war", "other", "Anybody"},
    NoneCaption{"has_treaty", "other", "Anybody"},
    NoneCaption{"is_vassal", "master", "Anybody"},
    NoneCaption{"remove_units", "player", "Anybody"},
    NoneCaption{"wound_units", "player", "Anybody"},
};

bool isConditionKind(std::string_view kind) {
    bool found = false;
    boost::mp11::mp_for_each<boost::mp11::mp_transform<std::type_identity, StoryCondition>>(
        [&]<class T>(std::type_identity<T>) { found |= T::kind == kind; });
    return found;
}

QString meaningOfNone(const std::string& key, std::string_view kind) {
    for (const NoneCaption& caption : none_captions) {
        if ((caption.kind.empty() || caption.kind == kind) &&
            (caption.key.empty() || caption.key == key))
            return QString::fromUtf8(caption.text);
    }
    return QString::fromUtf8(key == "player" && isConditionKind(kind) ? "Any civilization"
                                                                      : must_choose);
}

}  // namespace

Fields offered(const GameState& state, Fields fields, std::string_view kind) {
    const bool tells = kind == action::Message::kind || kind == action::Choice::kind;
    const auto named = std::ranges::find(fields, "named_area", &Field::key);
    const bool has_named_area = named != fields.end() && !named->value.is_null();
    for (Field& field : fields) {
        if (namesEntity(field)) offerEntities(state, field);
        const bool optional = field.kind == FieldKind::choice || field.kind == FieldKind::number;
        if (optional && !field.nothing.isEmpty()) field.nothing = meaningOfNone(field.key, kind);
        if (field.key == "within" && !has_named_area) field.nothing = "Whole map";
        if (field.key == "briefing" || (tells && field.key == "text"))
            field.kind = FieldKind::paragraph;
        offerNames(state, field, kind);
    }
    return fields;
}

Value storedValue(const Field& field, const Value& entered) {
    return namesEntity(field) && !entered.is_null() ? Value(textOf(entered).toInt()) : entered;
}

Field& fieldNamed(Fields& fields, std::string_view key) {
    return *std::ranges::find(fields, key, &Field::key);
}

QString captionOf(const NamedArea& area) {
    return area.name.empty() ? QObject::tr("Area %1").arg(area.id.value) : qs(area.name);
}

QString captionOf(const StoryPicture& picture) {
    return picture.name.empty() ? QObject::tr("Picture %1").arg(picture.id.value)
                                : qs(picture.name);
}

}  // namespace hexmarch
