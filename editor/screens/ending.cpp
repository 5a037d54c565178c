#include <QLabel>
#include <QPushButton>

#include "editor/screens/screens.h"
#include "editor/seat/captions.h"
#include "editor/seat/pane.h"

namespace hexmarch::play {
namespace {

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
