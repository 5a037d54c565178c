#include "editor/docks/diffusion.h"

#include <QGridLayout>
#include <QLabel>

#include "core/base/text.h"
#include "core/sim/economy/diffusion.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/research.h"
#include "editor/kit/figure_tree.h"
#include "editor/kit/look.h"
#include "editor/kit/player_box.h"
#include "editor/kit/text.h"
#include "editor/workspace/run.h"

namespace hexmarch {
namespace {

std::vector<Figure> termFigures(const std::vector<DiffusionTerm>& terms) {
    std::vector<Figure> figures;
    figures.reserve(terms.size());
    for (const auto& [label, value] : terms) figures.push_back({qs(label), qs(value)});
    return figures;
}

/// A row for each team, then the steps that turn their sum into the bonus.
std::vector<Figure> diffusionFigures(const GameState& state, Diffusion diffusion) {
    // With few teams, the rows keep their order as treaties change. With many, the teams that
    // contribute come first.
    constexpr std::size_t few = 8;
    const bool many = diffusion.teams.size() > few;
    std::ranges::stable_partition(diffusion.teams, &DiffusionSource::met);
    if (many) std::ranges::stable_sort(diffusion.teams, std::greater(), &DiffusionSource::score);
    std::vector<Figure> figures;
    figures.reserve(diffusion.teams.size() + diffusion.steps.size());
    for (const DiffusionSource& source : diffusion.teams) {
        figures.push_back({.label = nameOf(state, source.team) + (source.met ? "" : ", not met"),
                           .value = qs(source.score_text()),
                           .rows = source.met ? termFigures(source.terms) : std::vector<Figure>(),
                           .open = !many || source.score > 0,
                           .strong = source.met,
                           .color = colorOf(state, source.team)});
    }
    std::ranges::move(termFigures(diffusion.steps), std::back_inserter(figures));
    figures.back().strong = true;
    return figures;
}

Figure paidFigure(const GameState& state, const ResearchPaid& paid) {
    const QString label = paid.finished ? QObject::tr("Last turn finished %1 with")
                                        : QObject::tr("Last turn put into %1");
    return {label.arg(nameOf(state, paid.tech)), qs(decimal_text(paid.amount.count, 2))};
}

/// A large number over its caption.
QLabel* addTotal(QGridLayout* totals, const char* name, const QString& caption) {
    QLabel* number = makeLabel();
    number->setObjectName(name);
    number->setProperty("total", true);
    QLabel* words = makeLabel(caption, Tone::dim);
    const int column = totals->count() / 2;
    totals->addWidget(number, 0, column);
    totals->addWidget(words, 1, column);
    for (QLabel* label : {number, words}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(false);
    }
    return number;
}

}  // namespace

DiffusionPanel::DiffusionPanel(Workspace& workspace)
    : Panel(workspace),
      player_(new PlayerBox("researcher")),
      tech_(new QComboBox),
      note_(makeLabel({}, Tone::dim)),
      terms_(new FigureTree("diffusion_terms")) {
    refreshOn(&Selection::playerChanged);
    refreshOn(&Selection::techChanged);
    player_->setToolTip(tr("Who is researching"));
    tech_->setObjectName("tech");
    tech_->setToolTip(tr("What they are researching"));
    tech_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tech_->setMinimumContentsLength(6);
    tech_->setMaxVisibleItems(20);
    auto* pickers = new QHBoxLayout;
    pickers->addWidget(player_, 4);
    pickers->addWidget(tech_, 5);

    auto* totals = new QGridLayout;
    totals->setVerticalSpacing(0);
    science_ = addTotal(totals, "science", tr("Base science"));
    bonus_ = addTotal(totals, "bonus", tr("Diffusion"));
    turns_ = addTotal(totals, "turns", tr("Turns left"));

    column()->addLayout(pickers);
    column()->addLayout(totals);
    column()->addWidget(note_);
    column()->addWidget(terms_, 1);

    connect(player_, &PlayerBox::picked, &workspace.selection(), &Selection::selectPlayer);
    connect(tech_, &QComboBox::activated, this,
            [&workspace](int index) { workspace.selection().selectTech(TechId(index)); });
}

void DiffusionPanel::refresh() {
    const PlayerId player = workspace().selection().player();
    const bool minor = player && state().is_minor(player);
    const TechId tech = minor ? TechId() : workspace().selection().tech(state());
    note_->setText(minor ? tr("A city-state has no part in diffusion. It learns what half of the "
                              "civilizations know.")
                         : tr("Diffusion needs players. Add some on the Players tab."));
    player_->display(state(), player, {});
    note_->setVisible(!tech);
    tech_->setEnabled(static_cast<bool>(tech));
    for (QLabel* total : {science_, bonus_, turns_}) total->setText("–");
    if (!tech) return terms_->clear();
    listTechs(player, tech);

    const Game& game = workspace().game();
    Diffusion diffusion;
    const int science = income(game, draw_up_ledger(game, player), Yield::science);
    science_->setNum(science);
    bonus_->setText(QString("+%1%").arg(diffusion_bonus(game, player, tech, &diffusion)));
    std::vector<Figure> figures = diffusionFigures(state(), std::move(diffusion));
    if (!game[player].techs.contains(tech)) {
        if (const auto turns = turns_to_learn(game, player, tech, science)) turns_->setNum(*turns);
        Breakdown gain;
        research_gain(game, player, tech, science, &gain);
        figures.push_back(figureOf(gain));
        figures.back().strong = figures.back().open = true;
    }
    if (const Run* run = workspace().run()) {
        const auto paid = run->timeline().research_before(run->sandbox().moment(), player);
        if (paid && paid->tech) figures.push_back(paidFigure(state(), *paid));
    }
    terms_->display(figures);
}

void DiffusionPanel::listTechs(PlayerId player, TechId current) {
    const Player& researcher = state().players[player];
    const auto& techs = state().rules->techs;
    const QIcon known = icon("done");
    const QIcon under_way = icon("science");
    const QIcon unknown = icon("unknown");
    if (tech_->count() != static_cast<int>(techs.size())) tech_->clear();
    for (const TechId tech : techs.ids()) {
        if (tech.value == tech_->count()) tech_->addItem({});
        tech_->setItemText(tech.value, nameOf(state(), tech));
        tech_->setItemIcon(tech.value, researcher.techs.contains(tech)  ? known
                                       : researcher.researching == tech ? under_way
                                                                        : unknown);
    }
    tech_->setCurrentIndex(current.value);
}

}  // namespace hexmarch
