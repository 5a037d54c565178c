#include "editor/play/screens/graph_model.h"

#include "editor/play/client/faces.h"
#include "editor/play/quick/chart.h"

namespace hexmarch::play {
namespace {

struct Measure {
    const char* title;
    const char* icon;
    int Standing::*value;
};

constexpr std::array all_measures{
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

/// A dark line would be lost on the chart.
QColor lightEnough(QColor color) {
    constexpr int least_gray = 90;
    while (qGray(color.rgb()) < least_gray)
        color.setHsl(color.hslHue(), color.hslSaturation(), color.lightness() + 8);
    return color;
}

}  // namespace

Listing GraphModel::measures() {
    Faces faces;
    for (const Measure& measure : all_measures) {
        faces.push_back({.name = "measure_" + QString(measure.title).toLower(),
                         .icon = measure.icon,
                         .title = tr(measure.title),
                         .mood = chosenIf(measure.value == measure_),
                         .action = [this, value = measure.value] {
                             measure_ = value;
                             refresh();
                         }});
    }
    return listed(faces);
}

Listing GraphModel::curves() const {
    std::vector<Curve> all;
    for (const auto& [player, turns] : briefing().chronicle.players) {
        Curve& curve = all.emplace_back(Curve{.color = lightEnough(playerColor(view(), player)),
                                              .own = player == view().player()});
        for (int turn = briefing().chronicle.first_turn; const Standing& standing : turns)
            curve.points << QPointF(turn++, standing.*measure_);
    }
    return listed(all);
}

Listing GraphModel::legend() const {
    Faces faces;
    for (const auto& [player, turns] : briefing().chronicle.players) {
        Face& face = faces.emplace_back(emblemFace(view(), player));
        face.corner = QString::number(turns.back().*measure_);
    }
    if (!briefing().chronicle.over)
        faces.push_back(noteFace(tr("Your rivals' lines join yours when the game ends.")));
    return listed(faces);
}

}  // namespace hexmarch::play
