#include <QPushButton>

#include "editor/play/hud/parts.h"

namespace hexmarch::play {

QWidget* makeMessageStrip(Helm& helm) {
    auto read = std::make_shared<Events>();
    return new Pane(helm, "messages", Pane::Form::head, [&helm, read](QBoxLayout& column) {
        const Briefing& briefing = helm.seat().briefing();
        for (const Event& event : std::span(briefing.news).last(briefing.fresh)) {
            if (event.kind != EventKind::message || std::ranges::count(*read, event) > 0) continue;
            QBoxLayout& row = addCrosswise(column);
            row.addWidget(new Card({.name = "message",
                                    .icon = icon("hint"),
                                    .detail = qs(event.text),
                                    .mood = Mood::chosen}),
                          1);
            if (event.at) {
                row.addWidget(pushButton("show_message", "watch", Helm::tr("Show"),
                                         [&helm, at = event.at] { helm.lookAt(at); }));
            }
            row.addWidget(pushButton("dismiss", "done", Helm::tr("OK"), [&helm, read, event] {
                read->push_back(event);
                emit helm.changed();
            }));
            return;
        }
    });
}

}  // namespace hexmarch::play
