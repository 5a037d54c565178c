#include "editor/design/playtest/playtest_form.h"

#include <QBoxLayout>
#include <QSpinBox>

#include "editor/kit/player_box.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr int most_form_turns = 9999;
constexpr int most_form_seed = 999'999;

QSpinBox* settingBox(const char* name, const QString& prefix, const QString& suffix, int least,
                     int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setPrefix(prefix);
    box->setSuffix(suffix);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

}  // namespace

PlaytestForm::PlaytestForm()
    : games_(settingBox("games", {}, tr(" games"), 1, playtest::max_games)),
      turns_(settingBox("turns", {}, tr(" turns"), 0, most_form_turns)),
      seed_(settingBox("seed", tr("Seed "), {}, 0, most_form_seed)),
      idle_(new PlayerBox("idle")),
      side_(new PlayerBox("side")) {
    const playtest::Settings usual;
    games_->setValue(usual.games);
    seed_->setValue(static_cast<int>(usual.seed));
    turns_->setSpecialValueText(tr("To the end"));
    games_->setToolTip(tr("How many games the AI plays"));
    turns_->setToolTip(tr("The most turns that a game lasts; with 0, up to the turn limit"));
    seed_->setToolTip(tr("The first game's seed. Each later game has the next."));
    idle_->setToolTip(tr("A player who gives no orders, to see that doing nothing loses"));
    side_->setToolTip(tr("The side that a person would play, which decides the difficulty"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    // They share what room there is, so that the dock can be as narrow as its neighbours.
    for (QWidget* box : std::initializer_list<QWidget*>{games_, turns_, seed_, idle_, side_}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setMaximumWidth(12 * fontMetrics().height());
        row->addWidget(box, qobject_cast<PlayerBox*>(box) ? 4 : 3);
    }
}

void PlaytestForm::fitTo(const GameState& scenario) {
    idle_->display(scenario, idle_->playerIn(scenario),
                   {.barbarians = true, .nobody = tr("Nobody idle")});
    side_->display(scenario, side_->playerIn(scenario), {.nobody = tr("Usual side")});
    // The side makes a difference only where there are several to choose from.
    side_->setVisible(scenario.story.front.sides.size() > 1);
}

playtest::Settings PlaytestForm::settings() const {
    return {.games = games_->value(),
            .turns = turns_->value(),
            .seed = seed_->value(),
            .side = side_->isHidden() ? PlayerId() : side_->player(),
            .idle = idle_->player()};
}

}  // namespace hexmarch
