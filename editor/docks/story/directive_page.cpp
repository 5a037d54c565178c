#include "editor/docks/story/directive_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "editor/docks/story/controls/story_form.h"
#include "editor/docks/story/order_bar.h"
#include "editor/docks/story/story_fields.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// Offers the player's units, and any others that the directive names. A choice needs a key, but a
/// unit has only a number.
void offerUnits(const GameState& state, const Directive& directive, Field& field) {
    field.kind = FieldKind::subset;
    field.choices_vary = true;
    field.nothing = directive.camp ? QObject::tr("None yet") : QObject::tr("Spare soldiers");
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
      form_(makeStoryForm(workspace, "head", {"player", "type", "units", "camp", "at", "radius"})),
      meaning_(makeLabel({}, Tone::dim)) {
    setObjectName("directive");
    meaning_->setObjectName("meaning");
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    rows->addWidget(form_);
    rows->addWidget(meaning_);
    form_->offerDelete([this] {
        workspace_.apply(tr("Delete directive"),
                         {edit::RemoveFromStory{.directive = directive_.id}});
    });
}

void DirectivePage::display(const Directive& directive) {
    const GameState& state = workspace_.state();
    directive_ = directive;
    Fields fields = offered(state, fieldsOf(state, directive));
    offerUnits(state, directive, fieldNamed(fields, "units"));
    fieldNamed(fields, "camp").nothing = tr("No camp");
    form_->display(tr("Directive"), std::move(fields),
                   [this](const Field& field, const Value& to) { return change(field, to); });
    form_->setFieldVisible("camp", directive.player == barbarians || directive.camp);
    form_->setFieldVisible("at", directive.type != DirectiveType::hold);
    form_->setFieldVisible(
        "radius", directive.type == DirectiveType::defend || directive.type == DirectiveType::raid);
    meaning_->setText(meaningOf(directive.type));
}

Result<> DirectivePage::change(const Field& field, const Value& entered) {
    const GameState& state = workspace_.state();
    Result<Directive> changed =
        withField(state, directive_, field,
                  field.key == "units" ? unitNumbers(entered) : storedValue(field, entered));
    if (!changed) return failure(changed);
    if (changed->player != directive_.player) {
        changed->camp = {};
        std::erase_if(changed->units, [&](UnitId id) {
            const Unit* unit = state.units.find(id);
            return !unit || unit->owner != changed->player;
        });
    }
    const bool holds = changed->type == DirectiveType::hold;
    if (holds) changed->at = {};
    const Result<> put =
        workspace_.apply(tr("Directive: %1").arg(field.label), {edit::PutDirective{*changed}});
    if (put && field.key == "type") askForPlace(!holds && !changed->at);
    return put;
}

void DirectivePage::askForPlace(bool asks) {
    auto* pick = form_->findChild<QWidget*>("at")->findChild<QToolButton*>("pick");
    if (pick->isChecked() != asks) pick->click();
}

}  // namespace hexmarch
