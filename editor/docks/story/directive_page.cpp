#include "editor/docks/story/directive_page.h"

#include <QBoxLayout>
#include <QLabel>

#include "editor/docks/form.h"
#include "editor/docks/story/place_picker.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

QString meaningOf(DirectiveType type) {
    switch (type) {
        case DirectiveType::defend:
            return QObject::tr("They keep within the radius of the tile, and fight whoever comes.");
        case DirectiveType::attack:
            return QObject::tr(
                "They march to the tile and take what is there, or sack it if they are barbarians. "
                "The AI declares war if it must and may.");
        case DirectiveType::raid:
            return QObject::tr("They pillage and seize civilians within the radius of the tile.");
        case DirectiveType::go: return QObject::tr("They walk to the tile.");
        case DirectiveType::hold: break;
    }
    return QObject::tr("They stay where they stand, and fight only from there.");
}

Field tileField(const GameState& state, const Directive& directive) {
    const Fields fields = fieldsOf(state, directive);
    return *std::ranges::find(fields, FieldKind::tile, &Field::kind);
}

/// Offers the player's units, and any others that the directive names. A choice needs a key, but a
/// unit has only a number.
void offerUnits(const GameState& state, const Directive& directive, Field& field) {
    field.kind = FieldKind::subset;
    field.choices_vary = true;
    field.nothing = QObject::tr("Spare soldiers");
    for (const Unit& unit : state.units) {
        const bool own = unit.owner == directive.player;
        if (!own && std::ranges::count(directive.units, unit.id) == 0) continue;
        const QString name =
            own ? nameOf(state, unit)
                : QObject::tr("%1 of %2").arg(nameOf(state, unit), nameOf(state, unit.owner));
        field.choices.push_back({std::to_string(unit.id.value), name});
    }
    Value::List keys;
    for (const UnitId id : directive.units) {
        const std::string key = std::to_string(id.value);
        keys.emplace_back(key);
        if (state.units.find(id)) continue;
        field.choices.push_back({key, QObject::tr("Unit %1, which is gone").arg(id.value)});
    }
    field.value = std::move(keys);
}

Value unitNumbers(const Value& keys) {
    Value::List numbers;
    for (const Value& key : *keys.as<Value::List>()) numbers.emplace_back(textOf(key).toInt());
    return numbers;
}

}  // namespace

DirectivePage::DirectivePage(Workspace& workspace)
    : workspace_(workspace),
      form_(new Form("head", {"player", "type", "units", "radius"})),
      meaning_(makeLabel({}, Tone::dim)) {
    setObjectName("directive");
    meaning_->setObjectName("meaning");
    const Field tile = tileField(workspace.state(), Directive());
    place_ = new PlacePicker(workspace, tile, [this, tile](const Value& to) { change(tile, to); });
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    rows->addWidget(form_);
    rows->addWidget(place_);
    rows->addWidget(meaning_);
    form_->offerDelete([this] {
        workspace_.apply(tr("Delete directive"),
                         {edit::RemoveFromStory{.directive = directive_.id}});
    });
}

void DirectivePage::display(const Directive& directive) {
    const GameState& state = workspace_.state();
    directive_ = directive;
    Fields fields = fieldsOf(state, directive);
    std::erase_if(fields, [](const Field& field) { return field.kind == FieldKind::tile; });
    offerUnits(state, directive, *std::ranges::find(fields, "units", &Field::key));
    form_->display(tr("Directive"), std::move(fields),
                   [this](const Field& field, const Value& to) { return change(field, to); });
    form_->setFieldVisible(
        "radius", directive.type == DirectiveType::defend || directive.type == DirectiveType::raid);
    place_->display(tileField(state, directive));
    place_->setVisible(directive.type != DirectiveType::hold);
    meaning_->setText(meaningOf(directive.type));
}

Result<> DirectivePage::change(const Field& field, const Value& entered) {
    const GameState& state = workspace_.state();
    Result<Directive> changed =
        withField(state, directive_, field, field.key == "units" ? unitNumbers(entered) : entered);
    if (!changed) return failure(changed);
    if (changed->player != directive_.player) {
        std::erase_if(changed->units, [&](UnitId id) {
            const Unit* unit = state.units.find(id);
            return !unit || unit->owner != changed->player;
        });
    }
    if (changed->type == DirectiveType::hold) changed->at = {};
    return workspace_.apply(tr("Directive: %1").arg(field.label), {edit::PutDirective{*changed}});
}

Directive directiveForSelection(const Workspace& workspace) {
    const Selection& selection = workspace.selection();
    Directive directive{.player = selection.player() ? selection.player() : barbarians};
    for (const Unit& unit : workspace.state().units) {
        if (!std::ranges::binary_search(selection.tiles(), unit.at)) continue;
        if (directive.units.empty()) directive.player = unit.owner;
        if (unit.owner == directive.player) directive.units.push_back(unit.id);
    }
    return directive;
}

}  // namespace hexmarch
