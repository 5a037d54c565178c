#include "editor/play/hud/main_button.h"

#include "editor/play/news/moments.h"

namespace hexmarch::play {
namespace {

Face buttonSaying(const QString& icon, const QString& title, Mood mood = Mood::plain) {
    return {.name = "main_button", .icon = icon, .title = title, .mood = mood};
}

Face choreFace(const PlayController& controller, const Chore& chore) {
    switch (chore.kind) {
        case ChoreKind::choice: return buttonSaying("event", tr("Make a choice"));
        case ChoreKind::proposal:
            return buttonSaying("treaty", tr("Answer %1").arg(controller.name(chore.from)));
        case ChoreKind::great_person: return buttonSaying("ability", tr("Choose a great person"));
        case ChoreKind::free_tech: return buttonSaying("science", tr("Choose a free tech"));
        case ChoreKind::production: return buttonSaying("production", tr("Choose production"));
        case ChoreKind::research: return buttonSaying("science", tr("Choose research"));
        case ChoreKind::policy: return buttonSaying("culture", tr("Adopt a policy"));
        case ChoreKind::pantheon: return buttonSaying("faith", tr("Choose a pantheon"));
        case ChoreKind::belief: return buttonSaying("faith", tr("Choose a belief"));
        case ChoreKind::promotion: return buttonSaying("promote", tr("Promote a unit"));
        case ChoreKind::bombard: return buttonSaying("range", tr("A city can shoot"));
        case ChoreKind::unit: break;
    }
    const auto idle = std::ranges::count(controller.chores(), ChoreKind::unit, &Chore::kind);
    return buttonSaying(
        "unit", idle == 1 ? tr("A unit needs orders") : tr("%1 units need orders").arg(idle));
}

}  // namespace

Face mainButtonFace(const PlayController& controller) {
    const Briefing& briefing = controller.seat().briefing();
    if (controller.watching()) return buttonSaying("step_turn", tr("Skip their moves"));
    if (momentDue(controller)) return buttonSaying("right", tr("Carry on"));
    switch (briefing.phase) {
        case Phase::waiting:
            return buttonSaying("skip", tr("The others are moving…"), Mood::locked);
        case Phase::autoplaying: return buttonSaying("stop", tr("Stop autoplay"));
        case Phase::defeated:
            return briefing.hosted
                       ? buttonSaying("end_turn", tr("You are out of the game"), Mood::locked)
                       : buttonSaying("end_turn", tr("Pass the seat on"));
        case Phase::over: return buttonSaying("victory", tr("See the results"));
        case Phase::moving: break;
    }
    return controller.chores().empty() ? buttonSaying("end_turn", tr("End turn"), Mood::main)
                                       : choreFace(controller, controller.chores().front());
}

}  // namespace hexmarch::play
