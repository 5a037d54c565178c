#include "editor/docks/players.h"

#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

#include "core/base/text.h"
#include "editor/docks/form.h"
#include "editor/kit/dialog_parts.h"
#include "editor/kit/look.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// Asks who inherits from a removed player. Returns an empty ID for nobody, and nullopt if the user
/// cancels.
std::optional<PlayerId> askForHeir(QWidget* parent, const GameState& state, PlayerId leaving) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Delete player"));
    auto* heir = new PlayerBox("heir");
    heir->display(state, {}, {.nobody = QObject::tr("Nobody: remove them"), .except = leaving});
    QDialogButtonBox* buttons = buttonsFor(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(QObject::tr("Delete"));

    const auto cities = std::ranges::count(state.cities, leaving, &City::owner);
    const auto units = std::ranges::count(state.units, leaving, &Unit::owner);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(
        makeLabel(QObject::tr("%1 has %2 and %3. Who inherits them, with its land?")
                      .arg(nameOf(state, leaving), qs(counted(cities, "city", "cities")),
                           qs(counted(units, "unit")))));
    QLabel* forecast = makeLabel({}, Tone::danger);
    forecast->setObjectName("forecast");
    forecast->setMinimumHeight(3 * forecast->fontMetrics().height());
    const auto foresee = [&] {
        const Result<Edited> after = apply_edit(state, edit::RemovePlayer{leaving, heir->player()});
        forecast->setText(after ? removalForecast(after->removed) : sentence(after.error()));
    };
    QObject::connect(heir, &PlayerBox::picked, &dialog, foresee);
    foresee();
    layout->addWidget(heir);
    layout->addWidget(forecast);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) return {};
    return heir->player();
}

}  // namespace

PlayersPanel::PlayersPanel(Workspace& workspace)
    : Panel(workspace),
      list_(new QTreeWidget),
      remove_(makeButton("remove_player", icon("delete"), tr("Delete…"))),
      hint_(makeLabel(tr("There are no players yet. Add one, or place a city: it brings one."),
                      Tone::dim)),
      player_(new Form("player", {"name", "civilization", "color", "team", "control", "personality",
                                  "difficulty", "gold", "techs", "researching", "research_queue",
                                  "policies", "alignment", "religion", "civics", "traits"})),
      team_(new Form("team_form", {"name"})),
      deal_column_(new QVBoxLayout),
      add_deal_(makeButton("add_deal", icon("add"), tr("Add a deal"))) {
    refreshOn(&Selection::playerChanged);
    list_->setObjectName("player_list");
    list_->setHeaderLabels({tr("Player"), tr("Team"), tr("Techs")});
    list_->setRootIsDecorated(false);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    list_->setFixedHeight(9 * fontMetrics().height() + 10);
    add_deal_->setToolTip(tr("Gold or resources that this player hands another each turn"));

    QToolButton* add = makeButton("add_player", icon("add"), tr("Add player"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addStretch();
    buttons->addWidget(remove_);
    column()->addLayout(buttons);
    column()->addWidget(list_);
    QVBoxLayout* forms = addScrollingColumn();
    forms->addWidget(hint_);
    forms->addWidget(player_);
    forms->addWidget(team_);
    forms->addLayout(deal_column_);
    forms->addWidget(add_deal_);

    connect(add, &QToolButton::clicked, this, &PlayersPanel::addPlayer);
    connect(remove_, &QToolButton::clicked, this, &PlayersPanel::removePlayer);
    connect(add_deal_, &QToolButton::clicked, this, &PlayersPanel::addDeal);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item)
            this->workspace().selection().selectPlayer(
                PlayerId(list_->indexOfTopLevelItem(item) + 1));
    });
}

void PlayersPanel::refresh() {
    const PlayerId id = workspace().selection().player();
    showList();
    if (id) showPlayer(id);
    showDeals(id);
    hint_->setVisible(!id);
    remove_->setEnabled(static_cast<bool>(id));
    player_->setVisible(static_cast<bool>(id));
    team_->setVisible(static_cast<bool>(id));
    add_deal_->setVisible(std::ranges::size(state().civilized_players()) > 1);
}

void PlayersPanel::showList() {
    const QSignalBlocker quiet(list_);
    const int count = static_cast<int>(state().players.size()) - 1;
    while (list_->topLevelItemCount() > count) delete list_->topLevelItem(count);
    while (list_->topLevelItemCount() < count) new QTreeWidgetItem(list_);
    for (const PlayerId id : state().civilized_players()) {
        QTreeWidgetItem* row = list_->topLevelItem(id.value - 1);
        row->setIcon(0, colorIcon(colorOf(state(), id)));
        row->setText(0, nameOf(state(), id));
        row->setText(1, nameOf(state(), state().team_of(id)));
        row->setText(2, QString::number(state().players[id].techs.size()));
        if (id == workspace().selection().player()) list_->setCurrentItem(row);
    }
}

void PlayersPanel::showPlayer(PlayerId id) {
    const Player& player = state().players[id];
    Fields fields = fieldsOf(state(), player);
    std::vector<Choice>& teams = std::ranges::find(fields, "team", &Field::key)->choices;
    teams.erase(teams.begin() + barbarian_team.value);
    player_->edit(workspace(), nameOf(state(), id), player, std::move(fields),
                  [id](const Player& changed) {
                      return edit::PutPlayer{id, changed};
                  });

    const TeamId team = player.team;
    const Field name{.key = "name",
                     .label = tr("Team name"),
                     .help = tr("A team of one with no name goes by its player's."),
                     .kind = FieldKind::text,
                     .value = state().teams[team].name};
    team_->display(tr("Team"), {name}, [this, team](const Field&, const Value& to) {
        return workspace().apply(tr("Rename team"),
                                 {edit::RenameTeam{team, *to.as<std::string>()}});
    });
}

void PlayersPanel::showDeals(PlayerId id) {
    const std::vector<Deal>& deals = state().deals;
    std::size_t used = 0;
    for (std::size_t i = 0; i < deals.size(); ++i) {
        if (deals[i].from != id && deals[i].to != id) continue;
        if (used == deals_.size()) {
            deals_.push_back(
                new Form("deal", {"from", "to", "gold_per_turn", "resources", "until"}));
            deal_column_->addWidget(deals_.back());
        }
        Form* form = deals_[used++];
        form->edit(workspace(), tr("Deal"), deals[i], fieldsOf(state(), deals[i]),
                   [deals, i](const Deal& changed) {
                       edit::SetDeals all{deals};
                       all.deals[i] = changed;
                       return all;
                   });
        form->offerDelete([this, deals, i] {
            edit::SetDeals rest{deals};
            rest.deals.erase(rest.deals.begin() + static_cast<std::ptrdiff_t>(i));
            workspace().apply(tr("Delete deal"), {rest});
        });
    }
    for (std::size_t i = 0; i < deals_.size(); ++i) deals_[i]->setVisible(i < used);
}

void PlayersPanel::addPlayer() {
    const PlayerId seat(state().players.size());
    if (workspace().apply(tr("Add player"), {newPlayer(state())}))
        workspace().selection().selectPlayer(seat);
}

void PlayersPanel::removePlayer() {
    workspace().sandbox().pause();
    const PlayerId id = workspace().selection().player();
    if (const std::optional<PlayerId> heir = askForHeir(this, state(), id)) {
        workspace().apply(tr("Delete %1").arg(nameOf(state(), id)),
                          {edit::RemovePlayer{id, *heir}});
    }
}

void PlayersPanel::addDeal() {
    const PlayerId from = workspace().selection().player();
    const TeamId team = state().team_of(from);
    for (const PlayerId to : state().civilized_players()) {
        const Relation* relation = state().relation(team, state().team_of(to));
        if (!relation || relation->war) continue;
        edit::SetDeals all{state().deals};
        all.deals.push_back({.from = from,
                             .to = to,
                             .gold_per_turn = 1,
                             .until = state().header.turn + state().rules->diplomacy.deal_turns});
        workspace().apply(tr("Add deal"), {all});
        return;
    }
    workspace().notices().tell(
        Notice::refusal,
        tr("%1 is at peace with nobody it has met. See Treaties.").arg(nameOf(state(), from)));
}

}  // namespace hexmarch
