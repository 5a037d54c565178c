#include <QPushButton>

#include "editor/play/hud/parts.h"

namespace hexmarch::play {

QWidget* makeMessageStrip(PlayController& controller) {
    auto read = std::make_shared<Events>();
    return new Pane(
        controller, "messages", Pane::Form::head, [&controller, read](QBoxLayout& column) {
            const Briefing& briefing = controller.seat().briefing();
            if (briefing.phase == Phase::defeated) {
                const bool resigned = controller.view().is_alive();
                column.addWidget(new Card(
                    {.name = "defeat",
                     .icon = icon("attack"),
                     .title = PlayController::tr(resigned ? "You have resigned"
                                                          : "You have been defeated"),
                     .detail = resigned
                                   ? PlayController::tr("The AI plays your side to the end.")
                                   : PlayController::tr(
                                         "The news tells how. The others play on without you."),
                     .mood = Mood::alert}));
            }
            for (const NewsItem& item : briefing.fresh_news()) {
                const Event& event = item.event;
                if (event.kind != EventKind::message || std::ranges::count(*read, event) > 0)
                    continue;
                QBoxLayout& row = addCrosswise(column);
                row.addWidget(new Card({.name = "message",
                                        .icon = icon("hint"),
                                        .detail = controller.words(event),
                                        .mood = Mood::chosen}),
                              1);
                if (event.at) {
                    row.addWidget(
                        pushButton("show_message", "watch", PlayController::tr("Show"),
                                   [&controller, at = event.at] { controller.lookAt(at); }));
                }
                row.addWidget(pushButton("dismiss", "done", PlayController::tr("OK"),
                                         [&controller, read, event] {
                                             read->push_back(event);
                                             emit controller.changed();
                                         }));
                return;
            }
        });
}

}  // namespace hexmarch::play
