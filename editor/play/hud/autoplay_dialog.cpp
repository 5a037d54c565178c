#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include "editor/play/hud/parts.h"

namespace hexmarch::play {

std::optional<Autoplay> askForAutoplay(QWidget* parent) {
    constexpr std::array<const char*, enum_values<Alarm>.size()> captions{
        "a war begins",
        "an offer arrives",
        "you meet someone",
        "a city is sacked or lost",
        "a unit is lost",
        "a tech is learned",
        "a city takes a step toward revolt"};
    Autoplay plan{.turns = 20, .alarms = {Alarm::war, Alarm::city_lost, Alarm::unrest}};
    QDialog dialog(parent);
    dialog.setWindowTitle(QDialog::tr("Autoplay"));
    auto* layout = new QVBoxLayout(&dialog);
    auto* turns = new QSpinBox;
    turns->setObjectName("turns");
    turns->setRange(1, 1000);
    turns->setValue(plan.turns);
    turns->setSuffix(QDialog::tr(" turns"));
    addHeading(*layout, QDialog::tr("Let the AI play for you for"));
    layout->addWidget(turns);
    addHeading(*layout, QDialog::tr("Stop early when"));
    for (const Alarm alarm : enum_values<Alarm>) {
        auto* box = new QCheckBox(captions[index_of(alarm)]);
        box->setObjectName(qs(key_of(alarm)));
        box->setChecked(plan.alarms.contains(alarm));
        QObject::connect(box, &QCheckBox::toggled,
                         [&plan, alarm](bool on) { plan.alarms.set(alarm, on); });
        layout->addWidget(box);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(QDialog::tr("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) return {};
    plan.turns = turns->value();
    return plan;
}

}  // namespace hexmarch::play
