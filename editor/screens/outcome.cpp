// How near a victory is, the graphs, and the end of the game.

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "editor/plots/plot.h"
#include "editor/screens/screens.h"
#include "editor/seat/captions.h"
#include "editor/seat/explaining.h"
#include "editor/seat/pane.h"

namespace hexmarch::play {
namespace {

struct Measure {
    const char* title;
    const char* icon;
    int Standing::*value;
};

constexpr std::array measures{
    Measure{"Score", "victory", &Standing::score},
    Measure{"Cities", "city", &Standing::cities},
    Measure{"Citizens", "people", &Standing::citizens},
    Measure{"Land", "territory", &Standing::tiles},
    Measure{"Army", "strength", &Standing::army},
    Measure{"Techs", "science", &Standing::techs},
    Measure{"Science", "science", &Standing::science},
    Measure{"Diffusion", "diffusion", &Standing::diffusion},
    Measure{"Production", "production", &Standing::production},
    Measure{"Income", "gold", &Standing::gold},
    Measure{"Treasury", "gold", &Standing::treasury},
    Measure{"Culture", "culture", &Standing::culture},
    Measure{"Faith", "faith", &Standing::faith},
    Measure{"Happiness", "happiness", &Standing::happiness},
};

Face victoryFace(const Helm& helm, const VictoryProgress& progress) {
    Face face{.name = "victory_" + qs(key_of(progress.victory)),
              .title = victoryName(progress.victory),
              .corner = Helm::tr("%1 of %2").arg(progress.done).arg(progress.needed),
              .progress = share(progress.done, progress.needed)};
    const QString project = progress.project ? helm.name(progress.project) : QString();
    if (progress.victory == Victory::capitals) {
        face.icon = icon("attack");
        face.detail = Helm::tr("Hold every first capital.");
    } else if (progress.victory == Victory::science) {
        face.icon = icon("science");
        face.detail = Helm::tr("Learn every tech, then build the %1.").arg(project);
        for (const PlayerId rival : helm.view().rivals()) {
            face.detail += '\n' + Helm::tr("%1 knows %2.")
                                      .arg(helm.name(rival),
                                           QString::number(helm.view().techs_of(rival).size()));
        }
    } else if (progress.victory == Victory::culture) {
        face.icon = icon("culture");
        face.detail = Helm::tr("Finish %1 policy trees, then build the %2.")
                          .arg(progress.needed)
                          .arg(project);
    } else {
        face.icon = icon("victory");
        face.corner = Helm::tr("Turn %1 of %2").arg(progress.done).arg(progress.needed);
        face.detail =
            Helm::tr("Have the highest score at the end, when your rivals' are revealed.");
    }
    return face;
}

Plot* chartOf(const Helm& helm, const Measure& measure) {
    const Chronicle& chronicle = helm.seat().briefing().chronicle;
    QList<PlotLine> lines;
    for (const auto& [player, turns] : chronicle.players) {
        PlotLine line{.name = helm.name(player),
                      .color = colorOf(helm.view().board(), player),
                      .main = player == helm.view().player()};
        int turn = chronicle.first_turn;
        for (const Standing& standing : turns)
            line.points.append(QPointF(turn++, standing.*measure.value));
        lines.append(line);
    }
    auto* plot = new Plot;
    plot->setObjectName("chart");
    plot->draw(Helm::tr("Turn"), measure.title, lines);
    return plot;
}

void addRanking(Helm& helm, QBoxLayout& column) {
    const Chronicle& chronicle = helm.seat().briefing().chronicle;
    const SeatView& view = helm.view();
    const bool won = chronicle.winner == view.me().team;
    const bool alone = !helm.seat().briefing().shared;
    QLabel* verdict =
        titleLabel(!alone || (!chronicle.winner && view.is_alive()) ? Helm::tr("The end")
                   : won                                            ? Helm::tr("Victory")
                                                                    : Helm::tr("Defeat"),
                   24);
    verdict->setObjectName("verdict");
    column.addWidget(verdict);
    column.addWidget(makeLabel(chronicle.winner && chronicle.victory
                                   ? Helm::tr("%1 won by %2 on turn %3.")
                                         .arg(helm.name(chronicle.winner),
                                              victoryName(*chronicle.victory).toLower(),
                                              QString::number(view.turn()))
                                   : Helm::tr("Your reign ended on turn %1.").arg(view.turn())));
    QPushButton* replay = pushButton("replay", "run", Helm::tr("Watch the replay"),
                                     [&helm] { emit helm.replayAsked(); });
    replay->setProperty("main", true);
    column.addWidget(replay);

    std::vector<PlayerSeries> ranked = chronicle.players;
    std::ranges::stable_sort(ranked, std::greater(), [&](const PlayerSeries& each) {
        return std::pair(view.team_of(each.player) == chronicle.winner, each.turns.back().score);
    });
    for (const auto& [player, turns] : ranked) {
        const Standing& end = turns.back();
        column.addWidget(
            new Card({.name = "rank",
                      .icon = colorIcon(colorOf(view.board(), player)),
                      .title = helm.name(player),
                      .corner = Helm::tr("%1 points").arg(end.score),
                      .chips = {{"city", QString::number(end.cities)},
                                {"people", QString::number(end.citizens)},
                                {"science", QString::number(end.techs)},
                                {"culture", QString::number(end.policies)},
                                {"wonder", QString::number(end.wonders)}},
                      .mood = view.team_of(player) == chronicle.winner ? Mood::chosen
                              : end.alive                              ? Mood::plain
                                                                       : Mood::locked,
                      .tip = Helm::tr("Cities, citizens, techs, policies and wonders")}));
    }
    column.addStretch();
}

}  // namespace

QWidget* makeVictoryScreen(Helm& helm) {
    return new Pane(helm, "victory_screen", Pane::Form::page, [&helm](QBoxLayout& page) {
        QBoxLayout& columns = addCrosswise(page, 1);
        columns.setSpacing(14);
        QBoxLayout& ways = addCrosswise(columns, 3);
        const std::vector<ObjectiveLine> objectives = helm.view().objectives();
        if (!objectives.empty()) addHeading(ways, Helm::tr("Objectives"));
        for (const ObjectiveLine& objective : objectives)
            ways.addWidget(objectiveCard(helm, objective));
        const std::vector<VictoryProgress> victories = helm.view().victories();
        if (!victories.empty()) addHeading(ways, Helm::tr("Ways to win"));
        for (const VictoryProgress& each : victories)
            ways.addWidget(new Card(victoryFace(helm, each)));
        ways.addStretch();

        QBoxLayout& score = addCrosswise(columns, 2);
        addHeading(score, Helm::tr("Your score"));
        auto* tree = new FigureTree("score");
        tree->display({headline(helm.view().score_figure())});
        score.addWidget(tree, 1);
    });
}

QWidget* makeGraphScreen(Helm& helm) {
    auto* list = new QListWidget;
    list->setObjectName("measures");
    list->setFixedWidth(130);
    list->setIconSize({18, 18});
    list->setSpacing(2);
    for (const Measure& measure : measures)
        list->addItem(new QListWidgetItem(icon(measure.icon), measure.title));
    list->setCurrentRow(0);
    auto* pane = new Pane(helm, "graph", Pane::Form::page, [&helm, list](QBoxLayout& column) {
        column.setContentsMargins({});
        column.addWidget(chartOf(helm, measures.at(std::max(0, list->currentRow()))), 1);
        if (helm.seat().briefing().chronicle.over) return;
        column.addWidget(
            makeLabel(Helm::tr("Your rivals' lines join yours when the game ends."), Tone::dim));
    });
    QObject::connect(list, &QListWidget::currentRowChanged, pane, &Pane::invalidate);
    auto* screen = new QWidget;
    auto* layout = new QHBoxLayout(screen);
    layout->addWidget(list);
    layout->addWidget(pane, 1);
    return screen;
}

QWidget* makeEndScreen(Helm& helm) {
    auto* screen = new QWidget;
    screen->setObjectName("end_screen");
    auto* ranking = new Pane(helm, "ranking", Pane::Form::page,
                             [&helm](QBoxLayout& column) { addRanking(helm, column); });
    ranking->setFixedWidth(340);
    auto* layout = new QHBoxLayout(screen);
    layout->setContentsMargins({});
    layout->addWidget(ranking);
    layout->addWidget(makeGraphScreen(helm), 1);
    return screen;
}

}  // namespace hexmarch::play
