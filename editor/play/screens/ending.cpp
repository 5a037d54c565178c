#include <QLabel>
#include <QPushButton>

#include "editor/play/client/captions.h"
#include "editor/play/client/pane.h"
#include "editor/play/client/story_parts.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

QString verdictOf(const PlayController& controller, const Chronicle& chronicle) {
    // Several people read the one screen, so it is addressed to none of them.
    const bool shared = controller.seat().briefing().shared;
    if (chronicle.winners.empty() && (shared || controller.view().is_alive()))
        return PlayController::tr("The end");
    if (!shared && !chronicle.winners.contains(controller.view().me().team))
        return PlayController::tr("Defeat");
    if (chronicle.winners.size() > 1) return PlayController::tr("Shared victory");
    return shared ? PlayController::tr("%1 won").arg(controller.name(*chronicle.winners.begin()))
                  : PlayController::tr("Victory");
}

/// Whether the story has put every rival out, so that the winners may have achieved nothing.
bool wonByDefault(const SeatView& view, const Chronicle& chronicle) {
    if (chronicle.victory != Victory::objectives) return false;
    bool rivals = false;
    for (const PlayerSeries& series : chronicle.players) {
        if (chronicle.winners.contains(view.team_of(series.player))) continue;
        if (series.turns.back().alive) return false;
        rivals = true;
    }
    return rivals;
}

QString outcomeOf(const PlayController& controller, const Chronicle& chronicle) {
    const int turn = controller.view().turn();
    QStringList said;
    if (!chronicle.winners.empty() && chronicle.victory) {
        QStringList names;
        for (const TeamId team : chronicle.winners) names << controller.name(team);
        const QString last = names.takeLast();
        const QString way = wonByDefault(controller.view(), chronicle)
                                ? PlayController::tr("outlasting every rival")
                                : victoryName(*chronicle.victory).toLower();
        const QString feat = names.empty() ? PlayController::tr("%1 won by %2").arg(last, way)
                                           : PlayController::tr("%1 and %2 shared a victory by %3")
                                                 .arg(names.join(", "), last, way);
        said << (chronicle.won_on ? PlayController::tr("%1 on %2.")
                                        .arg(feat, turnText(controller.view(), *chronicle.won_on))
                                  : feat + '.');
    }
    if (chronicle.won_on != turn)
        said
            << PlayController::tr("Your reign ended on %1.").arg(turnText(controller.view(), turn));
    return said.join(' ');
}

void addDecidedObjectives(const SeatView& view, QBoxLayout& column) {
    QStringList lines;
    for (const ObjectiveLine& line : view.objectives()) {
        if (line.status == ObjectiveStatus::open) continue;
        const bool achieved = line.status == ObjectiveStatus::achieved;
        lines << (achieved ? PlayController::tr("Achieved: %1") : PlayController::tr("Failed: %1"))
                     .arg(qs(line.text));
    }
    if (lines.empty()) return;
    QLabel* label = makeLabel(lines.join('\n'), Tone::dim);
    label->setObjectName("decided");
    column.addWidget(label);
}

void addRanking(PlayController& controller, QBoxLayout& column) {
    const Chronicle& chronicle = controller.seat().briefing().chronicle;
    const SeatView& view = controller.view();
    QLabel* verdict = titleLabel(verdictOf(controller, chronicle), 24);
    verdict->setObjectName("verdict");
    column.addWidget(verdict);
    column.addWidget(makeLabel(outcomeOf(controller, chronicle)));
    addDecidedObjectives(view, column);
    const bool has_sequel = controller.seat().briefing().has_sequel;
    if (has_sequel) {
        QPushButton* next =
            pushButton("next_scenario", "right", PlayController::tr("Go on to the next scenario"),
                       [&controller] { emit controller.sequelAsked(); });
        next->setProperty("main", true);
        column.addWidget(next);
    }
    if (controller.seat().briefing().can_play_on) {
        column.addWidget(
            pushButton("play_on", "play", PlayController::tr("Play on"), [&controller] {
                controller.seat().playOn();
                controller.show(Screen::map);
            }));
    }
    QPushButton* replay = pushButton("replay", "run", PlayController::tr("Watch the replay"),
                                     [&controller] { emit controller.replayAsked(); });
    replay->setProperty("main", !has_sequel);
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
        // Tied players share a rank.
        const auto place = std::ranges::find(ranked, merit(series), merit) - ranked.begin() + 1;
        column.addWidget(new Card(
            {.name = "rank",
             .icon = colorIcon(colorOf(view.board(), player)),
             .title = QString("%1. %2").arg(QString::number(place), controller.name(player)),
             .corner = PlayController::tr("%1 points").arg(end.score),
             .chips = {{"city", QString::number(end.cities)},
                       {"people", QString::number(end.citizens)},
                       {"science", QString::number(end.techs)},
                       {"culture", QString::number(end.policies)},
                       {"wonder", QString::number(end.wonders)}},
             .mood = has_won(player) ? Mood::chosen
                     : end.alive     ? Mood::plain
                                     : Mood::locked,
             .tip = PlayController::tr("Cities, citizens, techs, policies and wonders")}));
    }
    column.addStretch();
}

/// The game may end in the instant of a message, which is then read here.
void addEpilogue(PlayController& controller, QBoxLayout& column) {
    for (const Event& message : controller.seat().inbox().unread(controller.seat().briefing())) {
        if (message.turn + 1 < controller.view().turn()) continue;
        addTale(addCrosswise(column), picture_of(controller.view().board(), message.picture),
                message.title, message.quote);
    }
}

}  // namespace

QWidget* makeEndScreen(PlayController& controller) {
    auto* screen = new QWidget;
    screen->setObjectName("end_screen");
    auto* ranking = new Pane(controller, "ranking", Pane::Form::page,
                             [&controller](QBoxLayout& column) { addRanking(controller, column); });
    ranking->setFixedWidth(340);
    auto* layout = new QHBoxLayout(screen);
    layout->setContentsMargins({});
    layout->addWidget(ranking);
    QBoxLayout& rest = addCrosswise(*layout, 1);
    rest.addWidget(
        new Pane(controller, "epilogue", Pane::Form::strip,
                 [&controller](QBoxLayout& column) { addEpilogue(controller, column); }));
    rest.addWidget(makeGraphScreen(controller), 1);
    return screen;
}

}  // namespace hexmarch::play
