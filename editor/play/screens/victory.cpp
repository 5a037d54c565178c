#include "editor/play/client/captions.h"
#include "editor/play/client/explaining.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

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

}  // namespace hexmarch::play
