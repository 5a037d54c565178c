#include "editor/design/dialogs/make_playable.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>

#include "core/picture/map_picture.h"
#include "editor/design/start_table.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/screen_fit.h"
#include "editor/kit/world_widgets.h"

namespace hexmarch {
namespace {

constexpr QSize map_size{690, 390};

QCheckBox* checkBox(const QString& caption, const QString& help, bool checked) {
    auto* box = new QCheckBox(caption);
    box->setToolTip(plainTip(help));
    box->setChecked(checked);
    return box;
}

}  // namespace

MakePlayableDialog::MakePlayableDialog(QWidget* parent, Workspace& workspace)
    : QDialog(parent),
      workspace_(workspace),
      players_(rangeBox("players", {1, max_players},
                        worldgen::usual_players(workspace.document().state()))),
      city_states_(rangeBox("city_states", {-1, max_players}, -1)),
      era_(eraBox(*workspace.document().state().rules)),
      seed_(rangeBox("variation", {0, 9999}, 0)),
      replace_(checkBox(tr("Replace the players"),
                        tr("Removes the map's players with all that they own. Otherwise those who "
                           "have a city or a unit stay as they are."),
                        false)),
      resources_(checkBox(tr("Add missing resources"),
                          tr("Scatters the kinds that are scarce, and evens out the starts."),
                          true)),
      camps_(checkBox(tr("Add barbarian camps"), {}, true)),
      map_(new QLabel),
      scores_(new StartTable),
      status_(makeLabel()) {
    setWindowTitle(tr("Make playable"));
    status_->setObjectName("status");
    scores_->setSelectionMode(QAbstractItemView::NoSelection);
    seed_->setToolTip(tr("Adds to the scenario's seed, for other starts and civilizations."));
    city_states_->setSpecialValueText(tr("Automatic"));
    city_states_->setToolTip(
        tr("In all. Automatic keeps the map's own. A map without any gets one for every two "
           "players, unless all its players have begun."));
    const GameState& state = workspace.document().state();
    city_states_->setEnabled(state.rules->city_states.size() > 0 || !state.minor_players().empty());
    map_->setFixedSize(map_size);
    map_->setAlignment(Qt::AlignCenter);
    QDialogButtonBox* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    apply_->setDefault(true);
    // Otherwise Cancel takes over Enter while Apply waits for the first result.
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    auto* rows = new QFormLayout;
    rows->addRow(tr("Players"), players_);
    rows->addRow(tr("City-states"), city_states_);
    rows->addRow(tr("Era"), era_);
    rows->addRow(tr("Variation"), seed_);
    for (QCheckBox* box : {replace_, resources_, camps_}) {
        rows->addRow(box);
        connect(box, &QCheckBox::toggled, this, &MakePlayableDialog::build);
    }
    auto* layout = new QGridLayout(this);
    layout->addLayout(rows, 0, 0);
    layout->addWidget(map_, 0, 1, 1, 2);
    layout->addWidget(scores_, 1, 0, 1, 3);
    layout->addWidget(status_, 2, 0, 1, 2);
    layout->addWidget(buttons, 2, 2);
    layout->setColumnStretch(1, 1);
    fitToScreen(*this, {900, 680});

    onNewValue(players_, this, &MakePlayableDialog::build);
    onNewValue(city_states_, this, &MakePlayableDialog::build);
    onNewValue(seed_, this, &MakePlayableDialog::build);
    connect(era_, &QComboBox::currentIndexChanged, this, &MakePlayableDialog::build);
    build();
}

void MakePlayableDialog::accept() {
    workspace_.document().commit(tr("Make playable"), result_);
    QDialog::accept();
}

void MakePlayableDialog::build() {
    apply_->setEnabled(false);
    status_->setText(tr("Placing the players…"));
    GameState map = workspace_.document().state();
    map.header.seed = worldgen::seed_after(map.header.seed, seed_->value());
    const int city_states = city_states_->value();
    const worldgen::BuildOptions options{
        .players = players_->value(),
        .era = chosenEra(*era_),
        .replace_players = replace_->isChecked(),
        .resources = resources_->isChecked(),
        .camps = camps_->isChecked(),
        .city_states = city_states < 0 ? std::nullopt : std::optional(city_states)};
    const QSize pixels = map_size * devicePixelRatioF();
    job_.start([=, this](const std::stop_token&, const BackgroundJob::Post& post) {
        const Result<worldgen::Built> built = worldgen::make_playable(map, options);
        const picture::Picture drawn =
            picture::thumbnail(built ? built->state : map, pixels.width(), pixels.height());
        post([=, this] { showResult(built, drawn); });
    });
}

void MakePlayableDialog::showResult(const Result<worldgen::Built>& built,
                                    const picture::Picture& map) {
    map_->setPixmap(toPixmap(map, devicePixelRatioF()));
    scores_->clear();
    if (!built) return status_->setText(sentence(built.error()));
    result_ = built->state;
    scores_->display(result_, built->starts);
    QString text = tr("The worst start has %1% of the best. Places %2, %3 and %4.")
                       .arg(worldgen::fairness(built->starts))
                       .arg(qs(counted(built->players_placed, "player")),
                            qs(counted(built->resources_added, "resource")),
                            qs(counted(built->camps_added, "camp")));
    if (built->players_removed > 0) {
        text += tr(" Removes %1.").arg(qs(counted(built->players_removed, "player")));
    }
    if (const int city_states = result_.minor_players().size(); city_states > 0)
        text += tr(" The map will have %1.").arg(qs(counted(city_states, "city-state")));
    status_->setText(text);
    apply_->setEnabled(result_ != workspace_.document().state());
}

}  // namespace hexmarch
