#include "editor/sandbox/experiments/stop_part.h"

#include <QFormLayout>

#include "editor/sandbox/experiments/choices.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {

StopPart::StopPart(LabQuestion& question)
    : FormPart(question),
      rows_(new QFormLayout(this)),
      ending_(choiceBox("stop_kind", {tr("After all the seeds"), tr("When a test decides"),
                                      tr("When the interval is narrow")})),
      measure_(choiceBox("stop_measure")),
      low_(numberFor(realBox("stop_low", -1e9, 1e9, 0.01),
                     [](experiments::StopRule& rule) -> double& { return rule.bounds[0]; })),
      high_(numberFor(realBox("stop_high", -1e9, 1e9, 0.01),
                      [](experiments::StopRule& rule) -> double& { return rule.bounds[1]; })),
      alpha_(numberFor(realBox("stop_alpha", 0.0001, 0.4, 0.01),
                       [](experiments::StopRule& rule) -> double& { return rule.alpha; })),
      beta_(numberFor(realBox("stop_beta", 0.0001, 0.4, 0.01),
                      [](experiments::StopRule& rule) -> double& { return rule.beta; })),
      width_(numberFor(realBox("stop_width", 0.0001, 1e9, 0.01),
                       [](experiments::StopRule& rule) -> double& { return rule.width; })),
      bounds_(sideBySide({low_, joiningWord(tr("or")), high_})),
      errors_(sideBySide({alpha_, joiningWord(tr("and")), beta_})),
      note_(makeLabel({}, Tone::dim)) {
    alpha_->setToolTip(tr("How often something no better than the first bound may pass"));
    beta_->setToolTip(tr("How often something as good as the second bound may fail"));
    rows_->addRow(tr("Stop"), ending_);
    rows_->addRow(tr("Watch"), measure_);
    rows_->addRow(tr("Bounds"), bounds_);
    rows_->addRow(tr("Error rates"), errors_);
    rows_->addRow(tr("Width"), width_);
    rows_->addRow(note_);
    connect(ending_, &QComboBox::activated, this, &StopPart::takeEnding);
    connect(measure_, &QComboBox::activated, this, [this] {
        this->question().experiment.stop->measure =
            measure_->currentData().toString().toStdString();
        emit changed();
    });
}

void StopPart::display(const GameState& start) {
    const experiments::Experiment& experiment = question().experiment;
    measure_->clear();
    measure_->addItem(tr("Each treatment's gain in wins"), QString(""));
    listMeasures(*measure_, measuresOffered(experiment, start),
                 experiment.stop                 ? experiment.stop->measure
                 : experiment.treatments.empty() ? "tech_gap"
                                                 : "");
    showRule();
}

StopPart::Ending StopPart::ending() const {
    const std::optional<experiments::StopRule>& rule = question().experiment.stop;
    return !rule ? Ending::all_seeds : rule->bounds.empty() ? Ending::width : Ending::test;
}

QDoubleSpinBox* StopPart::numberFor(QDoubleSpinBox* box, double& (*field)(experiments::StopRule&)) {
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, field](double number) {
        if (showing_) return;
        field(*question().experiment.stop) = number;
        emit changed();
    });
    return box;
}

void StopPart::takeEnding() {
    const auto chosen = static_cast<Ending>(ending_->currentIndex());
    if (chosen == ending()) return;
    std::optional<experiments::StopRule>& rule = question().experiment.stop;
    rule = experiments::StopRule{measure_->currentData().toString().toStdString()};
    switch (chosen) {
        case Ending::all_seeds: rule.reset(); break;
        case Ending::test: rule->bounds = {0, 0.05}; break;
        case Ending::width: rule->width = 0.1; break;
    }
    showRule();
    emit changed();
}

void StopPart::showRule() {
    showing_ = true;
    const experiments::StopRule rule = question().experiment.stop.value_or(experiments::StopRule());
    const bool test = ending() == Ending::test;
    ending_->setCurrentIndex(static_cast<int>(ending()));
    low_->setValue(test ? rule.bounds[0] : 0);
    high_->setValue(test ? rule.bounds[1] : 0);
    alpha_->setValue(rule.alpha);
    beta_->setValue(rule.beta);
    width_->setValue(rule.width);
    rows_->setRowVisible(measure_, ending() != Ending::all_seeds);
    rows_->setRowVisible(bounds_, test);
    rows_->setRowVisible(errors_, test);
    rows_->setRowVisible(width_, ending() == Ending::width);
    const QString shares = tr("A share is a part of 1: 5 points are 0.05.");
    note_->setText(test ? tr("The test asks which bound the truth is nearer. %1").arg(shares)
                   : ending() == Ending::width
                       ? tr("The width is of the 95% interval, from end to end. %1").arg(shares)
                       : tr("A stop rule ends the run as soon as the answer is clear."));
    showing_ = false;
}

}  // namespace hexmarch
