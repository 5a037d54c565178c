#include <QLabel>
#include <QPushButton>

#include "editor/play/client/captions.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

QString verdictOf(const Helm& helm, const Chronicle& chronicle) {
    if (helm.seat().briefing().shared || (chronicle.winners.empty() && helm.view().is_alive())) {
        return Helm::tr("The end");
    }
    if (!chronicle.winners.contains(helm.view().me().team)) return Helm::tr("Defeat");
    return chronicle.winners.size() == 1 ? Helm::tr("Victory") : Helm::tr("Shared victory");
}

QString outcomeOf(const Helm& helm, const Chronicle& chronicle) {
    const int turn = helm.view().turn();
    QStringList said;
    if (!chronicle.winners.empty() && chronicle.victory) {
        QStringList names;
        for (const TeamId team : chronicle.winners) names << helm.name(team);
        const QString last = names.takeLast();
        const QString way = victoryName(*chronicle.victory).toLower();
        const QString feat =
            names.empty()
                ? Helm::tr("%1 won by %2").arg(last, way)
                : Helm::tr("%1 and %2 shared a victory by %3").arg(names.join(", "), last, way);
        said << (chronicle.won_on
                     ? Helm::tr("%1 on turn %2.").arg(feat, QString::number(*chronicle.won_on))
                     : feat + '.');
    }
    if (chronicle.won_on != turn) said << Helm::tr("Your reign ended on turn %1.").arg(turn);
    return said.join(' ');
}

void addRanking(Helm& helm, QBoxLayout& column) {
    const Chronicle& chronicle = helm.seat().briefing().chronicle;
    const SeatView& view = helm.view();
    QLabel* verdict = titleLabel(verdictOf(helm, chronicle), 24);
    verdict->setObjectName("verdict");
    column.addWidget(verdict);
    column.addWidget(makeLabel(outcomeOf(helm, chronicle)));
    if (helm.seat().briefing().can_play_on) {
        column.addWidget(pushButton("play_on", "play", Helm::tr("Play on"), [&helm] {
            helm.seat().playOn();
            helm.show(Screen::map);
        }));
    }
    QPushButton* replay = pushButton("replay", "run", Helm::tr("Watch the replay"),
                                     [&helm] { emit helm.replayAsked(); });
    replay->setProperty("main", true);
    column.addWidget(replay);

    const auto has_won = [&](PlayerId player) {
        return chronicle.winners.contains(view.team_of(player));
    };
    const auto merit = [&](const PlayerSeries& each) {
        return std::pair(has_won(each.player), each.turns.back().score);
    };
    std::vector<PlayerSeries> ranked = chronicle.players;
    std::ranges::stable_sort(ranked, std::greater(), merit);
    for (const PlayerSeries& series : ranked) {
        const PlayerId player = series.player;
        const Standing& end = series.turns.back();
        // Equals share a place.
        const auto place = std::ranges::find(ranked, merit(series), merit) - ranked.begin() + 1;
        column.addWidget(
            new Card({.name = "rank",
                      .icon = colorIcon(colorOf(view.board(), player)),
                      .title = QString("%1. %2").arg(QString::number(place), helm.name(player)),
                      .corner = Helm::tr("%1 points").arg(end.score),
                      .chips = {{"city", QString::number(end.cities)},
                                {"people", QString::number(end.citizens)},
                                {"science", QString::number(end.techs)},
                                {"culture", QString::number(end.policies)},
                                {"wonder", QString::number(end.wonders)}},
                      .mood = has_won(player) ? Mood::chosen
                              : end.alive     ? Mood::plain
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
