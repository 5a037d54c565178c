#include "editor/play/screens/victory_model.h"

#include "core/text/ending_words.h"
#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"

namespace hexmarch::play {

Listing VictoryModel::stakes() const {
    Faces faces;
    if (!view().objectives().empty()) faces.push_back(headingFace(tr("Objectives")));
    for (const ObjectiveLine& objective : view().objectives())
        faces.push_back(objectiveFace(controller(), objective));
    faces.push_back(headingFace(tr("At stake")));
    for (const Stake& stake : view().state().stakes) faces.push_back(stakeFace(stake));
    faces.push_back(stakeFace({StakeKind::lose, rule_defeat_words(view().state().board)}));
    const Breakdown score = view().score_figure();
    faces.push_back(withFigure(controller(),
                               {.name = "score",
                                .icon = "victory",
                                .title = tr("Your score"),
                                .corner = qs(score.value_text()),
                                .detail = figureText(score).section('\n', 1)},
                               score));
    return listed(faces);
}

Face VictoryModel::wayFace(const VictoryProgress& progress) const {
    Face face{.name = "victory_" + qs(key_of(progress.victory)),
              .icon = qs(key_of(progress.victory)),
              .title = victoryName(progress.victory),
              .mood = Mood::chosen};
    const QString project = progress.project ? nameOf(progress.project) : QString();
    if (progress.victory == Victory::capitals) {
        face.icon = "attack";
        face.detail = rules().victory.capitulation
                          ? tr("Hold every first capital. Those of your vassals count.")
                          : tr("Hold every first capital.");
    } else if (progress.victory == Victory::science) {
        face.detail = tr("Learn every tech, then build the %1.").arg(project);
    } else if (progress.victory == Victory::culture) {
        face.detail =
            tr("Finish %1 policy trees, then build the %2.").arg(progress.needed).arg(project);
    } else {
        face.icon = "victory";
        face.detail = tr("Have the highest score on %1.").arg(turnText(view(), progress.needed));
    }
    return face;
}

Faces VictoryModel::raceTo(const VictoryProgress& progress) const {
    const bool on_score = progress.victory == Victory::score;
    const auto measure = on_score                                ? &PublicStanding::score
                         : progress.victory == Victory::capitals ? &PublicStanding::capitals
                         : progress.victory == Victory::science  ? &PublicStanding::techs
                                                                 : &PublicStanding::trees;
    std::vector<PublicStanding> field = controller().standings();
    std::ranges::stable_sort(field, std::greater(), measure);
    Faces faces{wayFace(progress)};
    for (const PublicStanding& standing : field) {
        const int done = standing.*measure;
        Face& face = faces.emplace_back(emblemFace(view(), standing.player));
        face.name = "runner";
        face.corner =
            on_score ? QString::number(done) : tr("%1 of %2").arg(done).arg(progress.needed);
        face.progress = share(done, on_score ? field.front().score : progress.needed);
        if (progress.project && done >= progress.needed)
            face.detail = tr("Needs only the %1").arg(nameOf(progress.project));
        face.mood = view().is_ally(standing.player) ? Mood::done
                    : face.detail.isEmpty()         ? Mood::plain
                                                    : Mood::alert;
    }
    if (const int unmet = view().state().unmet_teams; unmet > 0)
        faces.push_back(noteFace(tr("%1 not yet met").arg(qs(counted(unmet, "rival")))));
    return faces;
}

Listing VictoryModel::races() const {
    std::vector<Listing> all;
    for (const VictoryProgress& each : view().victories()) all.push_back(listed(raceTo(each)));
    return listed(all);
}

}  // namespace hexmarch::play
