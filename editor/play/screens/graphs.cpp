#include <QLabel>
#include <QListWidget>

#include "editor/kit/plot.h"
#include "editor/play/client/pane.h"
#include "editor/play/screens/screens.h"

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

Plot* chartOf(const PlayController& controller, const Measure& measure) {
    const Chronicle& chronicle = controller.seat().briefing().chronicle;
    QList<PlotLine> lines;
    for (const auto& [player, turns] : chronicle.players) {
        PlotLine line{.name = controller.name(player),
                      .color = colorOf(controller.view().board(), player),
                      .main = player == controller.view().player()};
        int turn = chronicle.first_turn;
        for (const Standing& standing : turns)
            line.points.append(QPointF(turn++, standing.*measure.value));
        lines.append(line);
    }
    auto* plot = new Plot;
    plot->setObjectName("chart");
    plot->draw(PlayController::tr("Turn"), measure.title, lines);
    return plot;
}

}  // namespace

QWidget* makeGraphScreen(PlayController& controller) {
    auto* list = new QListWidget;
    list->setObjectName("measures");
    list->setFixedWidth(130);
    list->setIconSize({18, 18});
    list->setSpacing(2);
    for (const Measure& measure : measures)
        list->addItem(new QListWidgetItem(icon(measure.icon), measure.title));
    list->setCurrentRow(0);
    auto* pane =
        new Pane(controller, "graph", Pane::Form::page, [&controller, list](QBoxLayout& column) {
            column.setContentsMargins({});
            column.addWidget(chartOf(controller, measures.at(std::max(0, list->currentRow()))), 1);
            if (controller.seat().briefing().chronicle.over) return;
            column.addWidget(
                makeLabel(PlayController::tr("Your rivals' lines join yours when the game ends."),
                          Tone::dim));
        });
    QObject::connect(list, &QListWidget::currentRowChanged, pane, &Pane::invalidate);
    auto* screen = new QWidget;
    auto* layout = new QHBoxLayout(screen);
    layout->addWidget(list);
    layout->addWidget(pane, 1);
    return screen;
}

}  // namespace hexmarch::play
