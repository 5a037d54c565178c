#include <QLabel>

#include "editor/play/client/captions.h"
#include "editor/play/hud/parts.h"

namespace hexmarch::play {
namespace {

constexpr std::chrono::seconds remark_time{10};

QString tileWords(const PlayController& controller, Tile tile) {
    const SeatView& view = controller.view();
    if (!view.grid().has(tile) || !view.board().map.exists(tile)) return {};
    if (!view.known().has_explored(tile)) return PlayController::tr("Unexplored");
    const Ground ground = view.board().map.ground(tile);
    const auto state = [](const QString& name, bool pillaged) {
        return pillaged ? PlayController::tr("%1 (pillaged)").arg(name) : name;
    };
    QStringList land{controller.name(ground.terrain)};
    if (ground.relief != Relief::flat) land << titled(key_of(ground.relief));
    if (ground.feature) {
        const QString name = controller.name(ground.feature);
        land << (view.rules()[ground.feature].wonder
                     ? PlayController::tr("%1 (natural wonder)").arg(name)
                     : name);
    }
    if (view.board().map.beside_river(tile)) land << PlayController::tr("River");
    if (ground.resource) land << controller.name(ground.resource);
    if (ground.improvement) land << state(controller.name(ground.improvement), ground.pillaged);
    if (ground.project)
        land << PlayController::tr("%1 (unfinished)").arg(controller.name(ground.project));
    if (ground.road != Road::none)
        land << state(controller.name(controller.rules().road), ground.road == Road::pillaged);

    QStringList parts{land.join(", "), qs(total_yield_words(view.yields_at(tile)))};
    if (ground.owner) parts << PlayController::tr("Land of %1").arg(controller.name(ground.owner));
    if (ground.improvement && view.rules()[ground.improvement].ruins)
        parts << PlayController::tr("The first unit to enter chooses a reward");
    if (view.known().has_camp(tile)) parts << PlayController::tr("Barbarian camp");
    if (const City* city = view.known().city(tile)) {
        parts << PlayController::tr("%1, health %2")
                     .arg(controller.name(*city), QString::number(city->hp));
    }
    for (const Unit* unit : {view.known().military(tile), view.known().civilian(tile)}) {
        if (!unit) continue;
        parts << PlayController::tr("%1 (%2), health %3")
                     .arg(unit->name.empty() ? controller.name(unit->type)
                                             : qs(unit->name) + ", " + controller.name(unit->type),
                          controller.name(unit->owner), QString::number(unit->hp));
    }
    parts.removeAll({});
    return parts.join("  ·  ");
}

QString swapWords(const PlayController& controller) {
    const std::optional<Allowed<Aim>>& aim = controller.aim();
    const bool swaps = aim && *aim && std::holds_alternative<order::Swap>((*aim)->order);
    return swaps ? PlayController::tr("Right-click to swap  ·  ") : QString();
}

}  // namespace

QWidget* makeStatusLine(PlayController& controller) {
    auto* line = new QFrame;
    line->setObjectName("status_line");
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(8, 3, 8, 3);
    const auto add = [&](const char* name, Tone tone, int stretch) {
        QLabel* label = makeLabel({}, tone);
        label->setObjectName(name);
        label->setWordWrap(false);
        label->setMinimumWidth(1);
        layout->addWidget(label, stretch);
        return label;
    };
    QLabel* tile = add("tile_words", Tone::normal, 1);
    QLabel* objection = add("refusal", Tone::danger, 0);
    QLabel* remark = add("remark", Tone::heading, 0);
    auto* fading = new QTimer(line);
    fading->setSingleShot(true);
    QObject::connect(fading, &QTimer::timeout, remark, &QLabel::clear);
    const auto follow = [=, &controller] {
        tile->setText(swapWords(controller) + tileWords(controller, controller.pointedTile()));
        objection->setText(controller.aim() && !*controller.aim()
                               ? controller.words(controller.aim()->error())
                               : QString());
    };
    QObject::connect(&controller, &PlayController::pointed, line, follow);
    QObject::connect(&controller, &PlayController::changed, line, follow);
    QObject::connect(&controller, &PlayController::told, line,
                     [=](const QString& text, bool refusal) {
                         objection->setText(refusal ? text : QString());
                         remark->setText(refusal ? QString() : text);
                         fading->start(remark_time);
                     });
    return line;
}

}  // namespace hexmarch::play
