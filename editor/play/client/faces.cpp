#include "editor/play/client/faces.h"

#include "core/text/ending_words.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/look.h"
#include "editor/kit/palette.h"
#include "editor/kit/text.h"
#include "editor/play/client/preferences.h"

namespace hexmarch::play {

void giveIfSure(PlayController& controller, const Order& order, const QString& verb,
                const QString& question) {
    controller.prompts().ask({.text = question, .verb = verb, .agreed = [&controller, order] {
                                  controller.give(order);
                              }});
}

Face withOrder(PlayController& controller, Face face, const Order& order, const QString& question) {
    if (const Allowed<Plan> plan = controller.view().check(order); !plan) {
        if (face.mood != Mood::plain && face.mood != Mood::main) return face;
        face.mood = Mood::locked;
        face.tip = (controller.words(plan.error()) + "\n\n" + face.tip).trimmed();
        return face;
    }
    face.action = [&controller, order, verb = face.title, question] {
        if (!question.isEmpty()) return giveIfSure(controller, order, verb, question);
        controller.give(order);
    };
    return face;
}

Face withFigures(PlayController& controller, Face face, Explanation explain) {
    face.action = [&controller, explain = std::move(explain)] {
        controller.prompts().explain(explain());
    };
    return face;
}

Face withHelp(PlayController& controller, Face face, const std::string& article) {
    face.help = [&controller, article] { controller.showHelp(qs(article)); };
    return face;
}

Face emblemFace(const Civilization* civilization, QColor color) {
    constexpr int light = 150;
    Face face{.name = "emblem",
              .icon = "capital",
              .color = color,
              .ink = qGray(color.rgb()) > light ? colors::backdrop : colors::text};
    if (!civilization) return face;
    face.title = qs(civilization->name);
    face.icon = iconName(civilization->emblem, face.icon);
    const QColor second(qs(civilization->second_color));
    if (second.isValid() && color == QColor(qs(civilization->color))) face.ink = second;
    return face;
}

Face emblemFace(const SeatView& view, PlayerId player) {
    const CivilizationId civilization = view.board().players[player].civilization;
    Face face =
        emblemFace(civilization ? &view.rules()[civilization] : nullptr, playerColor(view, player));
    face.title = qs(view.name(player));
    if (player == barbarians) face.icon = "camp";
    if (view.is_minor(player)) face.icon = "city_state";
    return face;
}

QColor playerColor(const SeatView& view, PlayerId player) {
    return isColorBlind() ? distinctColor(view.board(), player) : colorOf(view.board(), player);
}

Face withFigure(PlayController& controller, Face face, const Breakdown& figure) {
    return withFigures(controller, std::move(face),
                       [figure] { return std::vector{headline(figure)}; });
}

Face withPlace(PlayController& controller, Face face, Tile place) {
    if (!place) return face;
    face.action = [&controller, place] {
        controller.show(Screen::map);
        controller.lookAt(place);
    };
    return face;
}

Face adviceFace(PlayController& controller) {
    return {.name = "advice",
            .icon = "advice",
            .title = tr("Advice"),
            .mood = controller.advising() ? Mood::chosen : Mood::plain,
            .tip = tr("Show what the AI would choose here, and why"),
            .action = [&controller] { controller.setAdvising(!controller.advising()); }};
}

Face objectiveFace(PlayController& controller, const ObjectiveLine& objective) {
    constexpr std::array moods{Mood::plain, Mood::done, Mood::alert};
    QStringList notes{sentence(objective.progress), qs(objective.danger)};
    notes.removeAll({});
    Face face{.name = "objective",
              .icon = "objective",
              .title = qs(objective.text),
              .corner = objective.status != ObjectiveStatus::open ? titled(key_of(objective.status))
                        : objective.optional                      ? tr("optional")
                                                                  : QString(),
              .detail = notes.join('\n'),
              .mood = moods[index_of(objective.status)]};
    return objective.places.empty() ? face : withPlace(controller, face, objective.places.front());
}

Face stakeFace(const Stake& stake) {
    const bool wins = stake.kind == StakeKind::win;
    return {.name = wins ? "way_to_win" : "way_to_lose",
            .icon = wins ? "victory" : "warning",
            .detail = qs(stake.text)};
}

std::vector<Face> objectiveFaces(PlayController& controller) {
    const SeatState& known = controller.view().state();
    std::vector<Face> faces;
    if (known.objectives.empty() && known.stakes.empty()) return faces;
    for (const ObjectiveLine& line : known.objectives) {
        if (line.status == ObjectiveStatus::open) faces.push_back(objectiveFace(controller, line));
    }
    for (const Stake& stake : known.stakes) faces.push_back(stakeFace(stake));
    if (const std::string win = rule_victory_words(known.board); !win.empty())
        faces.push_back(stakeFace({StakeKind::win, win}));
    faces.push_back(stakeFace({StakeKind::lose, rule_defeat_words(known.board)}));
    return faces;
}

}  // namespace hexmarch::play
