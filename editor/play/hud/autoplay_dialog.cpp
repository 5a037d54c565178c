#include "editor/play/hud/autoplay_dialog.h"

#include "editor/kit/text.h"

namespace hexmarch::play {
namespace {

Fields autoplayFields(Prompts& prompts, Autoplay& plan) {
    constexpr int most_turns = 1000;
    constexpr std::array<const char*, enum_values<Alarm>.size()> captions{
        "A war begins",
        "An offer arrives",
        "You meet someone",
        "A city is sacked or lost",
        "A unit is lost",
        "A tech is learned",
        "A city takes a step toward revolt"};
    Fields fields{
        numberField(
            {.name = "turns", .title = tr("Let the AI play for")}, plan.turns, {1, most_turns, 5},
            [&prompts, &plan](int turns) {
                plan.turns = turns;
                prompts.refresh();
            },
            tr("turns")),
        cardField(headingFace(tr("Stop early when")))};
    for (const Alarm alarm : enum_values<Alarm>) {
        fields.push_back(
            switchField({.name = qs(key_of(alarm)), .title = tr(captions[index_of(alarm)])},
                        plan.alarms.contains(alarm), [&prompts, &plan, alarm](bool on) {
                            plan.alarms.set(alarm, on);
                            prompts.refresh();
                        }));
    }
    return fields;
}

}  // namespace

void askForAutoplay(PlayController& controller, Autoplay& plan) {
    controller.prompts().ask(
        {.title = tr("Autoplay"),
         .fields = [&controller, &plan] { return autoplayFields(controller.prompts(), plan); },
         .verb = tr("Start"),
         .agreed = [&controller, &plan] { controller.seat().autoplay(plan); }});
}

}  // namespace hexmarch::play
