#include "editor/sandbox/experiments/measures_part.h"

#include "core/base/json.h"
#include "core/session/standing.h"
#include "editor/kit/world_widgets.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {

MeasuresPart::MeasuresPart(LabQuestion& question)
    : FormPart(question),
      list_(outlineTree("measures")),
      column_(choiceBox("measure_column")),
      seat_(choiceBox("measure_seat")),
      turn_(rangeBox("measure_turn", {-1, max_turn}, -1, tr(" turns"))),
      add_(labButton("add_measure", "add", tr("Add"), {},
                     [this] {
                         this->question().experiment.measures.emplace_back(pickedKey());
                         list();
                         emit changed();
                     })),
      remove_(labButton("remove_measure", "delete", {}, tr("Remove the chosen measure"), [this] {
          Value::List& keys = this->question().experiment.measures;
          keys.erase(keys.begin() + list_->currentIndex().row());
          list();
          emit changed();
      })) {
    column_->addItem(titled(experiments::won_column), qs(experiments::won_column));
    for (const std::string_view key : series_keys()) column_->addItem(titled(key), qs(key));
    column_->setCurrentIndex(column_->findData("citizens"));
    turn_->setPrefix(tr("after "));
    turn_->setSpecialValueText(tr("at the end"));
    QHBoxLayout* heading =
        sideBySide({makeLabel(tr("Besides the standard measures"), Tone::dim), remove_});
    heading->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(heading);
    column->addWidget(list_, 1);
    column->addLayout(sideBySide({column_, joiningWord(tr("of")), seat_}));
    column->addLayout(sideBySide({turn_, add_}));
    for (const QComboBox* box : {column_, seat_})
        connect(box, &QComboBox::activated, this, &MeasuresPart::followPick);
    connect(turn_, &QSpinBox::valueChanged, this, &MeasuresPart::followPick);
}

void MeasuresPart::display(const GameState& start) {
    start_ = start;
    const QVariant chosen = seat_->currentData();
    seat_->clear();
    seat_->addItem(tr("All players"), QString());
    for (const PlayerId id : start.major_players())
        seat_->addItem(nameOf(start, id), qs(start.players[id].key));
    seat_->setCurrentIndex(std::max(0, seat_->findData(chosen)));
    turn_->setMaximum(question().experiment.turns);
    list();
}

std::string MeasuresPart::pickedKey() const {
    QString key = column_->currentData().toString();
    if (seat_->currentIndex() > 0) key.prepend(seat_->currentData().toString() + '.');
    if (turn_->value() >= 0) key += '@' + QString::number(turn_->value());
    return key.toStdString();
}

void MeasuresPart::followPick() {
    const experiments::Experiment& experiment = question().experiment;
    const Value key = pickedKey();
    const auto measure = catching(
        [&] { return experiments::read_series_measure(Cursor(key), *start_, experiment.turns); });
    const bool taken = std::ranges::count(experiment.measures, key) > 0 ||
                       std::ranges::count(experiments::standard_measure_keys, pickedKey()) > 0;
    add_->setEnabled(measure && !taken);
    add_->setToolTip(plainTip(!measure ? sentence(measure.error().cause)
                              : taken  ? tr("This is already measured.")
                                       : qs(measure->title)));
}

void MeasuresPart::list() {
    list_->clear();
    for (const Value& key : question().experiment.measures) {
        const auto* text = key.as<std::string>();
        list_->setCurrentItem(new QTreeWidgetItem(list_, {qs(text ? *text : json_line(key))}));
    }
    remove_->setEnabled(list_->currentItem() != nullptr);
    followPick();
}

}  // namespace hexmarch
