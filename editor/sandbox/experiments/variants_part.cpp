#include "editor/sandbox/experiments/variants_part.h"

#include "core/base/json.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/choices.h"
#include "editor/sandbox/experiments/rule_box.h"
#include "editor/sandbox/experiments/variant_editor.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

/// "0, 30, 100" or "off, treaties".
Value::List sweptValues(const QString& text) {
    const Result<Value> whole = parse_json('[' + text.toStdString() + ']', {});
    if (whole) return *whole->as<Value::List>();
    Value::List values;
    for (const QString& part : text.split(',')) {
        if (!part.trimmed().isEmpty()) values.push_back(typedValue(part));
    }
    return values;
}

}  // namespace

VariantsPart::VariantsPart(LabQuestion& question)
    : FormPart(question),
      variants_(new VariantEditor(question.experiment.variants)),
      sweep_rule_(new RuleBox("sweep_rule")),
      sweep_values_(new QLineEdit) {
    sweep_rule_->setPlaceholderText(tr("Sweep one rule"));
    sweep_values_->setObjectName("sweep_values");
    sweep_values_->setPlaceholderText(tr("0, 30, 100"));
    sweep_values_->setFixedWidth(90);
    sweep_values_->setToolTip(tr("Every variant is played with each of these values."));
    auto* column = new QVBoxLayout(this);
    column->addWidget(variants_, 1);
    column->addLayout(sideBySide({sweep_rule_, joiningWord(tr("over")), sweep_values_}));

    connect(variants_, &VariantEditor::changed, this, &FormPart::changed);
    for (const QLineEdit* line : std::array<QLineEdit*, 2>{sweep_rule_, sweep_values_})
        connect(line, &QLineEdit::textChanged, this, &VariantsPart::takeSweep);
}

void VariantsPart::display(const GameState& start) {
    variants_->offer(start);
    variants_->list(experiments::max_variants);
    sweep_rule_->offer(variantKeys(start));
    showSweep();
}

void VariantsPart::propose(const Value& tuned) {
    variants_->propose(tuned);
}

void VariantsPart::showSweep() {
    const QSignalBlocker quiet_rule(sweep_rule_);
    const QSignalBlocker quiet_values(sweep_values_);
    const std::vector<experiments::Sweep>& sweeps = question().experiment.sweeps;
    const experiments::Sweep sweep = sweeps.empty() ? experiments::Sweep() : sweeps.front();
    sweep_rule_->setText(qs(sweep.rule));
    sweep_values_->setText(qs(json_line(sweep.values)).mid(1).chopped(1));
}

void VariantsPart::takeSweep() {
    std::vector<experiments::Sweep>& sweeps = question().experiment.sweeps;
    const experiments::Sweep sweep{sweep_rule_->key().toStdString(),
                                   sweptValues(sweep_values_->text())};
    if (sweeps.empty()) sweeps.emplace_back();
    sweeps.front() = sweep;
    if (sweep.rule.empty()) sweeps.erase(sweeps.begin());
    if (sweep.rule.empty() && !sweeps.empty()) showSweep();  // The file's next one.
    emit changed();
}

}  // namespace hexmarch
