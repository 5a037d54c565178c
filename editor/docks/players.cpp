#include "editor/docks/players.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "editor/docks/form.h"
#include "editor/docks/player_dialogs.h"
#include "editor/docks/player_list.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// More than this many make the list taller, and give it a search.
constexpr std::size_t most_players_in_view = 7;

QToolButton* orderButton(const QString& name, const QString& picture, const QString& text) {
    QToolButton* button = makeButton(name, icon(picture), text);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    button->setToolTip(text);
    return button;
}

}  // namespace

PlayersPanel::PlayersPanel(Workspace& workspace)
    : Panel(workspace),
      search_(new QLineEdit),
      list_(new PlayerList(workspace)),
      techs_(makeButton("give_techs", icon("science"), tr("Techs…"))),
      earlier_(orderButton("player_earlier", "up", tr("Move earlier in turn order"))),
      later_(orderButton("player_later", "down", tr("Move later in turn order"))),
      remove_(makeButton("remove_player", icon("delete"), tr("Delete…"))),
      hint_(makeLabel({}, Tone::dim)),
      player_(new Form("player", {"name", "civilization", "color", "team", "control", "personality",
                                  "difficulty", "gold", "techs", "researching", "research_queue",
                                  "policies", "alignment", "religion", "civics", "traits"})),
      team_(new Form("team_form", {"name"})),
      deal_column_(new QVBoxLayout),
      add_deal_(makeButton("add_deal", icon("add"), tr("Add a deal"))) {
    refreshOn(&Selection::playerChanged);
    search_->setObjectName("player_search");
    search_->setPlaceholderText(tr("Find players; Enter selects them all"));
    search_->setClearButtonEnabled(true);
    hint_->setObjectName("hint");
    techs_->setToolTip(
        tr("Give an era's techs, a tech with all that it needs, or another player's"));
    add_deal_->setToolTip(tr("Gold or resources that this player hands another each turn"));

    QToolButton* add = makeButton("add_player", icon("add"), tr("Add"));
    add->setToolTip(tr("Add a player"));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    buttons->addWidget(add);
    buttons->addWidget(techs_);
    buttons->addStretch();
    buttons->addWidget(earlier_);
    buttons->addWidget(later_);
    buttons->addWidget(remove_);
    column()->addLayout(buttons);
    column()->addWidget(search_);
    column()->addWidget(list_);
    QVBoxLayout* forms = addScrollingColumn();
    forms->addWidget(hint_);
    forms->addWidget(player_);
    forms->addWidget(team_);
    forms->addLayout(deal_column_);
    forms->addWidget(add_deal_);

    connect(add, &QToolButton::clicked, this, &PlayersPanel::addPlayer);
    connect(add_deal_, &QToolButton::clicked, this, &PlayersPanel::addDeal);
    connectList();
}

void PlayersPanel::connectList() {
    connect(remove_, &QToolButton::clicked, this,
            [this] { askAndRemovePlayers(this, workspace(), list_->picked()); });
    connect(techs_, &QToolButton::clicked, this,
            [this] { askAndGiveTechs(this, workspace(), list_->picked()); });
    connect(earlier_, &QToolButton::clicked, this, [this] {
        list_->movePicked(PlayerId(std::max(1, (*list_->picked().begin()).value - 1)));
    });
    connect(later_, &QToolButton::clicked, this,
            [this] { list_->movePicked(PlayerId(std::ranges::max(list_->picked()).index() + 2)); });
    connect(list_, &PlayerList::removalWanted, remove_, &QToolButton::click);
    connect(list_, &PlayerList::itemSelectionChanged, this, &PlayersPanel::invalidate);
    connect(search_, &QLineEdit::textChanged, list_, &PlayerList::search);
    connect(search_, &QLineEdit::returnPressed, list_, &PlayerList::pickListed);
}

void PlayersPanel::refresh() {
    const PlayerId id = workspace().selection().player();
    showList();
    if (id) showPlayer(id);
    showDeals(id);
    const int picked = list_->picked().size();
    hint_->setText(id ? tr("%1 players are selected. The buttons are for them all, and this form "
                           "for one.")
                            .arg(picked)
                      : tr("There are no players yet. Add one, or place a city: it brings one."));
    hint_->setVisible(picked != 1);
    player_->setVisible(static_cast<bool>(id));
    team_->setVisible(static_cast<bool>(id));
    add_deal_->setVisible(std::ranges::size(state().civilized_players()) > 1);
}

void PlayersPanel::showList() {
    const bool many = std::ranges::size(state().civilized_players()) > most_players_in_view;
    if (!many) search_->clear();
    search_->setVisible(many);
    list_->setFixedHeight((many ? 14 : 9) * fontMetrics().height() + 10);
    list_->display();

    const Set<PlayerId> picked = list_->picked();
    const auto count = static_cast<std::size_t>(picked.size());
    remove_->setEnabled(count > 0);
    techs_->setEnabled(count > 0);
    earlier_->setEnabled(count > 0 && std::ranges::max(picked).index() > count);
    later_->setEnabled(count > 0 && (*picked.begin()).index() + count < state().players.size());
}

void PlayersPanel::showPlayer(PlayerId id) {
    const Player& player = state().players[id];
    Fields fields = fieldsOf(state(), player);
    std::vector<Choice>& teams = std::ranges::find(fields, "team", &Field::key)->choices;
    teams.erase(teams.begin() + barbarian_team.value);
    const QString title = nameOf(state(), id);
    player_->display(
        title, std::move(fields), [=, this](const Field& field, const Value& value) -> Result<> {
            const Result<Player> changed = withField(state(), player, field, value);
            if (!changed) return failure(changed);
            return workspace().apply(title + ": " + field.label,
                                     change_player(state(), id, *changed, keysIn(workspace())));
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
    if (!workspace().apply(tr("Add player"), {new_player(state())})) return;
    workspace().selection().selectPlayer(seat);
    search_->clear();
    refresh();
    list_->beginRenaming(seat);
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
