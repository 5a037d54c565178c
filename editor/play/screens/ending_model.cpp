#include "editor/play/screens/ending_model.h"

#include "editor/kit/text.h"
#include "editor/play/client/captions.h"
#include "editor/play/client/faces.h"
#include "editor/play/quick/tale.h"

namespace hexmarch::play {
namespace {

QString verdictOf(const PlayController& controller, const Chronicle& chronicle) {
    // Several people read the one screen, so it is addressed to none of them.
    const bool shared = controller.seat().briefing().shared;
    if (chronicle.winners.empty() && (shared || controller.view().is_alive())) return tr("The end");
    if (!shared && !chronicle.winners.contains(controller.view().me().team)) return tr("Defeat");
    if (chronicle.winners.size() > 1) return tr("Shared victory");
    return shared ? tr("%1 won").arg(controller.name(*chronicle.winners.begin())) : tr("Victory");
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
                                ? tr("outlasting every rival")
                                : victoryName(*chronicle.victory).toLower();
        const QString feat =
            names.empty() ? tr("%1 won by %2").arg(last, way)
                          : tr("%1 and %2 shared a victory by %3").arg(names.join(", "), last, way);
        said << (chronicle.won_on
                     ? tr("%1 on %2.").arg(feat, turnText(controller.view(), *chronicle.won_on))
                     : feat + '.');
    }
    if (chronicle.won_on != turn)
        said << tr("Your reign ended on %1.").arg(turnText(controller.view(), turn));
    return said.join(' ');
}

QString decidedObjectives(const SeatView& view) {
    QStringList decided;
    for (const ObjectiveLine& line : view.objectives()) {
        if (line.status == ObjectiveStatus::open) continue;
        const bool achieved = line.status == ObjectiveStatus::achieved;
        decided << (achieved ? tr("Achieved: %1") : tr("Failed: %1")).arg(qs(line.text));
    }
    return decided.join('\n');
}

}  // namespace

Face EndingModel::verdict() const {
    const Chronicle& chronicle = briefing().chronicle;
    const bool won = chronicle.winners.contains(view().me().team);
    Face face =
        emblemFace(view(), won || chronicle.winners.empty()
                               ? view().player()
                               : *view().board().members(*chronicle.winners.begin()).begin());
    face.name = "verdict";
    face.title = verdictOf(controller(), chronicle);
    face.detail = outcomeOf(controller(), chronicle);
    return face;
}

Listing EndingModel::buttons() const {
    Faces faces;
    if (briefing().has_sequel) {
        faces.push_back({.name = "next_scenario",
                         .icon = "right",
                         .title = tr("Go on to the next scenario"),
                         .action = [this] { emit controller().sequelAsked(); }});
    }
    faces.push_back(
        {.name = "replay", .icon = "run", .title = tr("Watch the replay"), .action = [this] {
             emit controller().replayAsked();
         }});
    if (briefing().can_play_on) {
        faces.push_back(
            {.name = "play_on", .icon = "play", .title = tr("Play on"), .action = [this] {
                 controller().seat().playOn();
                 controller().show(Screen::map);
             }});
    }
    faces.front().mood = Mood::main;
    return listed(faces);
}

Listing EndingModel::ranking() const {
    const Chronicle& chronicle = briefing().chronicle;
    const auto has_won = [&](PlayerId player) {
        return chronicle.winners.contains(view().team_of(player));
    };
    const auto merit = [&](const PlayerSeries& each) {
        return std::pair(has_won(each.player), each.turns.back().score);
    };
    std::vector<PlayerSeries> ranked = chronicle.players;
    std::ranges::stable_sort(ranked, std::greater(), merit);
    Faces faces;
    for (const PlayerSeries& series : ranked) {
        const Standing& end = series.turns.back();
        // Tied players share a rank.
        const auto place = std::ranges::find(ranked, merit(series), merit) - ranked.begin() + 1;
        Face& face = faces.emplace_back(emblemFace(view(), series.player));
        face.name = "rank";
        face.title.prepend(QString("%1. ").arg(place));
        face.corner = tr("%1 points").arg(end.score);
        face.chips = {{"city", QString::number(end.cities)},
                      {"people", QString::number(end.citizens)},
                      {"science", QString::number(end.techs)},
                      {"culture", QString::number(end.policies)},
                      {"wonder", QString::number(end.wonders)}};
        face.mood = has_won(series.player) ? Mood::chosen : end.alive ? Mood::plain : Mood::quiet;
        face.tip = tr("Cities, citizens, techs, policies and wonders");
    }
    if (const QString decided = decidedObjectives(view()); !decided.isEmpty())
        faces.push_back(noteFace(decided, "decided"));
    return listed(faces);
}

Listing EndingModel::epilogue() const {
    std::vector<Tale> tales;
    for (const Event& message : controller().seat().inbox().unread(briefing())) {
        if (message.turn + 1 < view().turn()) continue;
        tales.push_back(taleOf({.name = "message", .title = qs(message.title)}, message.quote,
                               picture_of(view().board(), message.picture)));
    }
    return listed(tales);
}

}  // namespace hexmarch::play
