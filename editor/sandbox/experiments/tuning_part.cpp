#include "editor/sandbox/experiments/tuning_part.h"

#include "core/base/json.h"
#include "editor/kit/text.h"
#include "editor/sandbox/experiments/choices.h"
#include "editor/sandbox/experiments/rule_box.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {
namespace {

QLineEdit* rangeEnd(const char* name, const QString& hint) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(hint);
    line->setFixedWidth(46);
    return line;
}

}  // namespace

TuningPart::TuningPart(LabQuestion& question)
    : FormPart(question),
      goal_(choiceBox("tuning_goal",
                      {tr("Bring a measure to a target"), tr("Find the strongest AI weights")})),
      aim_(new QWidget),
      measure_(choiceBox("tuning_measure")),
      target_(realBox("tuning_target", -1e9, 1e9, 1)),
      list_(outlineTree("varied")),
      key_(new RuleBox("varied_key")),
      low_(rangeEnd("varied_low", tr("from"))),
      high_(rangeEnd("varied_high", tr("to"))),
      set_(labButton("set_varied", {}, tr("Set"), tr("Vary this rule between these two numbers"),
                     [this] { setRange(); })),
      remove_(
          labButton("remove_varied", "delete", {}, tr("Leave the chosen rule as it is"), [this] {
              std::vector<experiments::Varied>& varied = this->question().tuning.varied;
              varied.erase(varied.begin() + list_->currentIndex().row());
              list();
              emit changed();
          })) {
    target_->setFixedWidth(80);
    target_->setToolTip(tr("A share is a part of 1."));
    set_->setFixedWidth(44);
    set_->setEnabled(false);
    aim_->setLayout(sideBySide({measure_, joiningWord("="), target_}));
    aim_->layout()->setContentsMargins({});
    QHBoxLayout* heading = sideBySide({makeLabel(tr("By varying"), Tone::dim), remove_});
    heading->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(goal_);
    column->addWidget(aim_);
    column->addLayout(heading);
    column->addWidget(list_, 1);
    column->addLayout(sideBySide({key_, low_, high_, set_}));

    for (const QComboBox* box : {goal_, measure_})
        connect(box, &QComboBox::activated, this, &TuningPart::takeGoal);
    connect(target_, &QDoubleSpinBox::valueChanged, this, &TuningPart::takeGoal);
    for (const QLineEdit* line : std::array<QLineEdit*, 3>{key_, low_, high_}) {
        connect(line, &QLineEdit::textChanged, this,
                [this] { set_->setEnabled(typedRange().has_value()); });
    }
    connect(key_, &QLineEdit::returnPressed, low_, qOverload<>(&QWidget::setFocus));
    connect(low_, &QLineEdit::returnPressed, high_, qOverload<>(&QWidget::setFocus));
    connect(high_, &QLineEdit::returnPressed, set_, &QPushButton::click);
}

void TuningPart::display(const GameState& start) {
    const QSignalBlocker quiet(target_);
    const experiments::TuningRequest& request = question().tuning;
    start_ = start;
    goal_->setCurrentIndex(request.goal.target ? 0 : 1);
    measure_->clear();
    listMeasures(*measure_, measuresOffered(question().experiment, start),
                 request.measure.empty() ? LabQuestion().tuning.measure : request.measure);
    if (request.goal.target) target_->setValue(*request.goal.target);
    followGoal();
    list();
}

Result<experiments::Varied> TuningPart::typedRange() const {
    return experiments::parse_varied(
        (key_->key() + '=' + low_->text().trimmed() + ':' + high_->text().trimmed()).toStdString());
}

void TuningPart::takeGoal() {
    experiments::TuningRequest& request = question().tuning;
    const bool aimed = goal_->currentIndex() == 0;
    request.measure = aimed ? measure_->currentData().toString().toStdString() : "";
    request.goal.target = aimed ? std::optional(target_->value()) : std::nullopt;
    followGoal();
    emit changed();
}

void TuningPart::followGoal() {
    const bool aimed = question().tuning.goal.target.has_value();
    aim_->setVisible(aimed);
    std::vector<Rule> numbers = aimed ? variantKeys(*start_) : aiWeights(*start_->rules);
    std::erase_if(numbers, [](const Rule& rule) {
        return !rule.value.as<std::int64_t>() && !rule.value.as<double>();
    });
    key_->offer(std::move(numbers));
    key_->setPlaceholderText(aimed ? tr("Search the rules") : tr("Search the weights"));
}

void TuningPart::setRange() {
    const experiments::Varied range = typedRange().value();
    std::vector<experiments::Varied>& varied = question().tuning.varied;
    std::erase_if(varied, [&](const experiments::Varied& old) { return old.key == range.key; });
    varied.push_back(range);
    for (QLineEdit* line : std::array<QLineEdit*, 3>{key_, low_, high_}) line->clear();
    list();
    emit changed();
}

void TuningPart::list() {
    list_->clear();
    for (const experiments::Varied& range : question().tuning.varied) {
        const QString text = tr("%1 from %2 to %3")
                                 .arg(qs(range.key), qs(json_line(range.json_at(0))),
                                      qs(json_line(range.json_at(1))));
        list_->setCurrentItem(new QTreeWidgetItem(list_, {text}));
        list_->currentItem()->setToolTip(0, plainTip(text));
    }
    remove_->setEnabled(list_->currentItem() != nullptr);
}

}  // namespace hexmarch
