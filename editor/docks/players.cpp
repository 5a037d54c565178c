#include "editor/docks/players.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "editor/docks/decree_forms.h"
#include "editor/docks/form.h"
#include "editor/docks/influence_forms.h"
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
      player_(new Form("player",
                       {"name", "civilization", "kind", "color", "team", "control", "personality",
                        "difficulty", "gold", "techs", "researching", "research_queue", "policies",
                        "alignment", "religion", "civics", "traits"})),
      team_(new Form("team_form", {"name"})),
      influence_(new InfluenceForms(workspace)),
      decrees_(new DecreeForms(workspace)),
      deals_(new FormList("deal", {"from", "to", "gold_per_turn", "resources", "until"},
                          tr("Add a deal"),
                          tr("Gold or resources that this player hands another each turn"),
                          [this] { addDeal(); })) {
    refreshOn(&Selection::playerChanged);
    search_->setObjectName("player_search");
    search_->setPlaceholderText(tr("Find players; Enter selects them all"));
    search_->setClearButtonEnabled(true);
    hint_->setObjectName("hint");
    techs_->setToolTip(
        tr("Give an era's techs, a tech with all that it needs, or another player's"));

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
    forms->addWidget(influence_);
    forms->addWidget(decrees_);
    forms->addWidget(deals_);

    connect(add, &QToolButton::clicked, this, &PlayersPanel::addPlayer);
    connectList();
}

void PlayersPanel::connectList() {
    connect(remove_, &QToolButton::clicked, this,
            [this] { askAndRemovePlayers(this, workspace(), list_->picked()); });
    connect(techs_, &QToolButton::clicked, this,
            [this] { askAndGiveTechs(this, workspace(), list_->picked()); });
    connect(earlier_, &QToolButton::clicked, this, [this] { list_->step(true); });
    connect(later_, &QToolButton::clicked, this, [this] { list_->step(false); });
    connect(list_, &PlayerList::removalWanted, remove_, &QToolButton::click);
    connect(list_, &PlayerList::itemSelectionChanged, this, &PlayersPanel::invalidate);
    connect(search_, &QLineEdit::textChanged, list_, &PlayerList::search);
    connect(search_, &QLineEdit::returnPressed, list_, &PlayerList::pickListed);
}

void PlayersPanel::refresh() {
    const PlayerId id = workspace().selection().player();
    showList();
    if (id) showPlayer(id);
    influence_->display();
    decrees_->display();
    showDeals(id);
    const int picked = list_->picked().size();
    hint_->setText(id ? tr("%1 players are selected. The buttons are for them all, and this form "
                           "for one.")
                            .arg(picked)
                      : tr("There are no players yet. Add one, or place a city: it brings one."));
    hint_->setVisible(picked != 1);
    player_->setVisible(static_cast<bool>(id));
    const bool major = id && !state().is_minor(id);
    team_->setVisible(major);
    deals_->setVisible(major && state().major_players().size() > 1);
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
    earlier_->setEnabled(list_->stepPlace(true).has_value());
    later_->setEnabled(list_->stepPlace(false).has_value());
}

void PlayersPanel::showPlayer(PlayerId id) {
    const Player& player = state().players[id];
    Fields fields = fieldsOf(state(), player);
    std::vector<Choice>& teams = std::ranges::find(fields, "team", &Field::key)->choices;
    std::erase_if(teams, [&](const Choice& choice) {
        const TeamId team = state().teams.find(choice.key);
        return team == barbarian_team || (team != player.team && state().is_minor(team));
    });
    std::ranges::find(fields, "color", &Field::key)->choices = {{.color = colorOf(state(), id)}};
    const QString title = nameOf(state(), id);
    player_->display(
        title, std::move(fields), [=, this](const Field& field, const Value& value) -> Result<> {
            const Result<Player> changed = withField(state(), player, field, value);
            if (!changed) return failure(changed);
            return workspace().apply(title + ": " + field.label,
                                     change_player(state(), id, *changed, keysIn(workspace())));
        });

    for (const char* key :
         {"civilization", "team", "control", "personality", "difficulty", "researching",
          "research_queue", "policies", "alignment", "civics", "traits"})
        player_->setFieldVisible(key, !state().is_minor(id));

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
    const auto is_own = [id](const Deal& deal) { return deal.from == id || deal.to == id; };
    deals_->setCount(static_cast<std::size_t>(std::ranges::count_if(deals, is_own)));
    std::size_t used = 0;
    for (std::size_t i = 0; i < deals.size(); ++i) {
        if (!is_own(deals[i])) continue;
        Form* form = &deals_->form(used++);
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
    for (const PlayerId to : state().major_players()) {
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
