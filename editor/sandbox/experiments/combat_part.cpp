#include "editor/sandbox/experiments/combat_part.h"

#include <QListWidget>

#include "editor/kit/world_widgets.h"
#include "editor/sandbox/experiments/widgets.h"

namespace hexmarch {

CombatPart::CombatPart(LabQuestion& question)
    : FormPart(question),
      units_(new QListWidget),
      seeds_(rangeBox("combat_seeds", {1, experiments::most_combat_seeds}, question.combat.seeds)) {
    units_->setObjectName("combat_units");
    units_->setSpacing(2);
    seeds_->setKeyboardTracking(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeLabel(
        tr("Armies of equal cost fight on each ground. Tick some units, or none for all."),
        Tone::dim));
    column->addWidget(units_, 1);
    column->addLayout(sideBySide({joiningWord(tr("Seeds for each pair")), seeds_}));
    connect(units_, &QListWidget::itemChanged, this, [this] {
        takeUnits();
        emit changed();
    });
    connect(seeds_, &QSpinBox::valueChanged, this, [this](int seeds) {
        this->question().combat.seeds = seeds;
        emit changed();
    });
}

void CombatPart::display(const GameState& start) {
    const QSignalBlocker quiet(units_);
    units_->clear();
    for (const UnitType& type : start.rules->units) {
        if (type.civilian() || type.cost <= 0) continue;
        auto* item = new QListWidgetItem(qs(type.name), units_);
        item->setData(Qt::UserRole, qs(type.key));
        item->setCheckState(std::ranges::count(question().combat.units, type.key) > 0
                                ? Qt::Checked
                                : Qt::Unchecked);
    }
    takeUnits();
}

void CombatPart::takeUnits() {
    std::vector<std::string>& keys = question().combat.units;
    keys.clear();
    for (int row = 0; row < units_->count(); ++row) {
        if (const QListWidgetItem* item = units_->item(row); item->checkState() == Qt::Checked)
            keys.push_back(item->data(Qt::UserRole).toString().toStdString());
    }
}

}  // namespace hexmarch
