#include "editor/sandbox/step_news.h"

#include <QStringList>

#include "core/text/event_words.h"
#include "editor/kit/text.h"
#include "editor/workspace/run.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

void tellStepNews(Workspace& workspace, const Events& fresh) {
    if (const std::optional<Sighting>& halt = workspace.sandbox().lastRun()->sandbox().halt()) {
        workspace.jumpTo(halt->at);
        return workspace.notices().tell(
            Notice::news, QObject::tr("Stopped: %1").arg(qs(halt->text).simplified()));
    }
    constexpr int most_told = 2;
    QStringList news;
    // If there are story messages, report only those, so that later events do not push them out.
    const bool story = std::ranges::count(fresh, EventKind::message, &Event::kind) > 0;
    for (const Event& event : fresh | std::views::reverse) {
        if (news.size() == most_told) break;
        if (story ? event.kind == EventKind::message : event.kind != EventKind::moved) {
            news.prepend(qs(event_words(workspace.state(), event)).simplified());
        }
    }
    if (!news.empty()) workspace.notices().tell(Notice::news, news.join('\n'));
}

}  // namespace hexmarch
