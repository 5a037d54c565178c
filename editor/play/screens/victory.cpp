#include "core/text/ending_words.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"
#include "editor/play/client/pane.h"
#include "editor/play/client/story_parts.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

Face victoryFace(const PlayController& controller, const VictoryProgress& progress) {
    Face face{.name = "victory_" + qs(key_of(progress.victory)),
              .title = victoryName(progress.victory),
              .corner = PlayController::tr("%1 of %2").arg(progress.done).arg(progress.needed),
              .progress = share(progress.done, progress.needed)};
    const QString project = progress.project ? controller.name(progress.project) : QString();
    if (progress.victory == Victory::capitals) {
        face.icon = icon("attack");
        face.detail =
            controller.view().rules().victory.capitulation
                ? PlayController::tr("Hold every first capital. Those of your vassals count.")
                : PlayController::tr("Hold every first capital.");
    } else if (progress.victory == Victory::science) {
        face.icon = icon("science");
        face.detail = PlayController::tr("Learn every tech, then build the %1.").arg(project);
        for (const PlayerId rival : controller.view().rivals()) {
            face.detail +=
                '\n' + PlayController::tr("%1 knows %2.")
                           .arg(controller.name(rival),
                                QString::number(controller.view().techs_of(rival).size()));
        }
    } else if (progress.victory == Victory::culture) {
        face.icon = icon("culture");
        face.detail = PlayController::tr("Finish %1 policy trees, then build the %2.")
                          .arg(progress.needed)
                          .arg(project);
    } else {
        face.icon = icon("victory");
        face.corner = PlayController::tr("Turn %1 of %2").arg(progress.done).arg(progress.needed);
        face.detail =
            PlayController::tr("Have the highest score on %1, when your rivals' are revealed.")
                .arg(turnText(controller.view(), progress.needed));
    }
    return face;
}

void addStakes(const PlayController& controller, QBoxLayout& column) {
    const SeatState& known = controller.view().state();
    addHeading(column, PlayController::tr("At stake"));
    for (const Stake& stake : known.stakes) column.addWidget(stakeCard(stake));
    column.addWidget(stakeCard({StakeKind::lose, rule_defeat_words(known.board)}));
}

}  // namespace

QWidget* makeVictoryScreen(PlayController& controller) {
    return new Pane(
        controller, "victory_screen", Pane::Form::page, [&controller](QBoxLayout& page) {
            QBoxLayout& columns = addCrosswise(page, 1);
            columns.setSpacing(14);
            QBoxLayout& ways = addCrosswise(columns, 3);
            const std::vector<ObjectiveLine> objectives = controller.view().objectives();
            if (!objectives.empty()) addHeading(ways, PlayController::tr("Objectives"));
            for (const ObjectiveLine& objective : objectives)
                ways.addWidget(objectiveCard(controller, objective));
            addStakes(controller, ways);
            const std::vector<VictoryProgress> victories = controller.view().victories();
            if (!victories.empty()) addHeading(ways, PlayController::tr("Victories"));
            for (const VictoryProgress& each : victories)
                ways.addWidget(new Card(victoryFace(controller, each)));
            ways.addStretch();

            QBoxLayout& score = addCrosswise(columns, 2);
            addHeading(score, PlayController::tr("Your score"));
            auto* tree = new FigureTree("score");
            tree->display({headline(controller.view().score_figure())});
            score.addWidget(tree, 1);
        });
}

}  // namespace hexmarch::play
