#include "editor/design/rules/rule_controls.h"

#include <QColorDialog>
#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

#include "editor/design/rules/icon_picker.h"
#include "editor/design/rules/option_list.h"
#include "editor/design/rules/phrase_list.h"
#include "editor/docks/panel.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

/// A control of the kit. `adapt` changes the field to what that control expects.
RuleControl kitControl(const RuleField& field, FieldKind kind, const Entered& entered,
                       const std::function<void(Field&)>& adapt = {}) {
    Field model{.kind = kind, .min = field.min, .max = field.max, .choices_vary = true};
    // A text is given a list of suggestions only if it starts with some.
    if (field.key == "category") model.choices.emplace_back();
    const FieldEditor editor = makeEditor(model, entered);
    return {editor.widget, [=](const FormSetting&, Field shown) {
                shown.kind = kind;
                shown.max = model.max;
                if (adapt) adapt(shown);
                editor.display(shown);
            }};
}

RuleControl optionalFlagControl(const RuleField& field, const Entered& entered) {
    return kitControl(
        field, FieldKind::choice,
        [entered](const Value& key) { entered(key.is_null() ? key : Value(key == Value("yes"))); },
        [](Field& shown) {
            shown.choices = {{"yes", QObject::tr("Yes")}, {"no", QObject::tr("No")}};
            if (const bool* on = shown.value.as<bool>()) shown.value = *on ? "yes" : "no";
        });
}

/// The number just below the range stands for none.
RuleControl optionalNumberControl(RuleField field, const Entered& entered) {
    const Value none = --field.min;
    return kitControl(
        field, FieldKind::number,
        [=](const Value& number) { entered(number == none ? Value() : number); },
        [=](Field& shown) {
            if (shown.value.is_null()) shown.value = none;
        });
}

RuleControl linesControl(const RuleField& field, const Entered& entered) {
    const RuleControl control = kitControl(
        field, FieldKind::paragraph,
        [entered](const Value& text) {
            Value::List lines;
            for (const QString& line : textOf(text).split('\n')) {
                if (!line.trimmed().isEmpty()) lines.emplace_back(line.trimmed().toStdString());
            }
            entered(lines);
        },
        [](Field& shown) {
            QStringList lines;
            for (const Value& line : *shown.value.as<Value::List>()) lines << textOf(line);
            shown.value = lines.join('\n').toStdString();
        });
    control.widget->setProperty("placeholderText", QObject::tr("One on each line"));
    return control;
}

RuleControl colorControl(const RuleField& field, const Entered& entered) {
    auto* row = new QWidget;
    auto* pick = new QPushButton;
    pick->setObjectName("pick");
    QToolButton* clear = makeButton("clear", icon("close"), {});
    clear->setToolTip(QObject::tr("Have no such colour"));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(pick);
    layout->addWidget(clear);
    layout->addStretch();
    QObject::connect(clear, &QToolButton::clicked, row, [=] { entered(""); });
    QObject::connect(pick, &QPushButton::clicked, row, [=] {
        const QColor color = QColorDialog::getColor(pick->property("color").value<QColor>(), row);
        if (color.isValid()) entered(color.name().toStdString());
    });
    return {row, [=, needed = field.key == "color"](const FormSetting&, const Field& shown) {
                const QColor color(textOf(shown.value));
                pick->setProperty("color", color);
                pick->setIcon(color.isValid() ? colorIcon(color) : QIcon());
                pick->setText(color.isValid() ? QObject::tr("Change…") : QObject::tr("Choose…"));
                clear->setVisible(color.isValid() && !needed);
            }};
}

RuleControl giftsControl(const Entered& entered) {
    const RuleControl list = makePhraseList(RuleKind::effects, entered);
    return {list.widget, [list](FormSetting setting, const Field& shown) {
                setting.span = EffectSpan::gifts;
                list.display(setting, shown);
            }};
}

}  // namespace

RuleControl makeRuleControl(const RuleField& field, const Entered& entered) {
    switch (field.kind) {
        case RuleKind::flag:
            return field.optional ? optionalFlagControl(field, entered)
                                  : kitControl(field, FieldKind::flag, entered);
        case RuleKind::number:
            return field.optional ? optionalNumberControl(field, entered)
                                  : kitControl(field, FieldKind::number, entered);
        case RuleKind::text: return kitControl(field, FieldKind::text, entered);
        case RuleKind::choice: return kitControl(field, FieldKind::choice, entered);
        case RuleKind::subset: return kitControl(field, FieldKind::subset, entered);
        case RuleKind::amounts: return kitControl(field, FieldKind::amounts, entered);
        case RuleKind::lines: return linesControl(field, entered);
        case RuleKind::color: return colorControl(field, entered);
        case RuleKind::icon: return makeIconPicker(entered);
        case RuleKind::paragraph: return kitControl(field, FieldKind::paragraph, entered);
        case RuleKind::options: return makeOptionList(field, entered);
        default:
            return field.key == "first_finder" ? giftsControl(entered)
                                               : makePhraseList(field.kind, entered);
    }
}

}  // namespace hexmarch::rules_editor
