#include "editor/design/rules/record_form.h"

#include <QGridLayout>
#include <QLabel>

#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch::rules_editor {
namespace {

/// A null takes the key out. So does an inner record that this leaves empty, if `prune` is set.
void putAtPath(Value& record, std::span<const std::string> path, const Value& value, bool prune) {
    Value& part = record[path.front()];
    if (path.size() == 1) {
        part = value;
    } else {
        putAtPath(part, path.subspan(1), value, prune);
    }
    if (part.is_null() || (prune && part == Value::object())) record.erase(path.front());
}

}  // namespace

RecordForm::RecordForm(const FormSections& sections, Omit omit, Changed changed)
    : omit_(omit), changed_(std::move(changed)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 6, 0);
    column->setSpacing(4);
    for (const FormSection& planned : sections) {
        if (!planned.title.isEmpty()) {
            column->addSpacing(8);
            column->addWidget(makeLabel(planned.title, Tone::heading));
        }
        Section& section = sections_.emplace_back(Section{new QGridLayout, planned.columns});
        section.grid->setHorizontalSpacing(10);
        section.grid->setVerticalSpacing(4);
        for (int i = 0; i < planned.columns; ++i) section.grid->setColumnStretch(2 * i + 1, 1);
        auto* across = new QHBoxLayout;
        across->addLayout(section.grid, 1);
        across->setAlignment(section.grid, Qt::AlignTop);
        column->addLayout(across);
        if (!first_) first_ = across;
        for (const FormRow& row : planned.rows)
            section.rows.push_back(makeRow(row, row.field->label != planned.title));
        arrange(section);
    }
    column->addStretch(1);
}

void RecordForm::addBesideFirstSection(QWidget* widget) {
    first_->addWidget(widget, 0, Qt::AlignTop);
}

RecordForm::Row RecordForm::makeRow(const FormRow& place, bool labelled) {
    const RuleField& field = *place.field;
    const auto entered = [this, place](const Value& value) { enter(place, value); };
    Row row{.place = place, .control = makeRuleControl(field, entered)};
    QString tip = field.help;
    if (field.kind == RuleKind::number)
        tip = (tip + ' ' + tr("From %1 to %2.").arg(field.min).arg(field.max)).trimmed();
    QWidget* widget = row.control.widget;
    widget->setParent(this);
    widget->setObjectName(qs(place.name()));
    widget->setAccessibleName(field.label);
    widget->setToolTip(plainTip(tip));
    if (!labelled) return row;
    row.label = makeLabel(field.label, Tone::dim);
    row.label->setParent(this);
    row.label->setToolTip(plainTip(tip));
    row.label->setFixedWidth(fontMetrics().horizontalAdvance("Open borders or vassal"));
    if (place.isTall()) {
        row.label->setAlignment(Qt::AlignTop);
        row.label->setContentsMargins(0, 4, 0, 0);
    }
    return row;
}

void RecordForm::arrange(const Section& section) {
    const int columns = section.columns;
    int cell = 0;
    for (const Row& row : section.rows) {
        for (QWidget* part : std::array<QWidget*, 2>{row.label, row.control.widget}) {
            if (!part) continue;
            section.grid->removeWidget(part);
            part->setVisible(row.shown);
        }
        if (!row.shown) continue;
        const int cells = row.place.isTall() ? columns : 1;
        if (cells > 1) cell = (cell + columns - 1) / columns * columns;
        const int left = 2 * (cell % columns);
        const int label = row.label ? 1 : 0;
        if (row.label) section.grid->addWidget(row.label, cell / columns, left);
        section.grid->addWidget(row.control.widget, cell / columns, left + label, 1,
                                2 * cells - label);
        cell += cells;
    }
}

void RecordForm::display(const FormSetting& setting, const Value& record, const Refine& refine) {
    record_ = record;
    for (Section& section : sections_) {
        bool rearranged = false;
        for (Row& row : section.rows) {
            const RuleField& described = *row.place.field;
            Field field{.key = row.place.name(), .value = valueOf(row.place)};
            if (described.optional) field.nothing = tr("None");
            if (described.choices) field.choices = described.choices(*setting.rules);
            const bool shown = refine(field);
            rearranged |= std::exchange(row.shown, shown) != shown;
            row.control.display(setting, field);
        }
        if (rearranged) arrange(section);
    }
}

Value RecordForm::valueOf(const FormRow& row) const {
    const Value* value = &record_;
    for (const std::string& key : row.path) value = value ? value->find(key) : nullptr;
    return value ? *value : row.field->usual;
}

void RecordForm::enter(const FormRow& row, const Value& value) {
    if (value == valueOf(row)) return;
    const bool sparse = omit_ == Omit::usual_values;
    const bool omitted = sparse && !row.field->required && value == row.field->usual;
    putAtPath(record_, row.path, omitted ? Value() : value, sparse);
    changed_(Value(record_), row);
}

}  // namespace hexmarch::rules_editor
