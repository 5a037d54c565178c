#include "editor/docks/story/status_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "core/text/story_words.h"
#include "editor/docks/panel.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

constexpr QColor holding_ink{0x8f, 0xd1, 0x9e};
constexpr int status_indent = 14;

QString statusHtml(const std::vector<ConditionStatus>& conditions) {
    QString html;
    for (const auto& [words, holding, depth] : conditions) {
        html += QString("<div style='color: %1; margin-left: %2px'>%3 %4</div>")
                    .arg((holding ? holding_ink : colors::dim).name(),
                         QString::number(depth * status_indent), QString(holding ? "✓" : "✗"),
                         words.toHtmlEscaped());
    }
    return html;
}

Watch watchOn(StoryEventId event) {
    return {.event = EventKind::story_event, .story_event = event};
}

}  // namespace

StatusCard::StatusCard(Workspace& workspace)
    : workspace_(workspace),
      verdict_(makeLabel()),
      conditions_(makeLabel()),
      fire_(makeButton("fire", icon("event"), tr("Fire now"))),
      stop_(makeButton("stop_on_event", icon("stop"), tr("Stop on it"))) {
    setObjectName("story_status");
    setProperty("card", true);
    verdict_->setObjectName("verdict");
    conditions_->setObjectName("conditions");
    conditions_->setTextFormat(Qt::RichText);
    fire_->setToolTip(tr("Make it happen, whatever its conditions say"));
    stop_->setToolTip(tr("Turn, Round and Run halt just after it has happened"));
    stop_->setCheckable(true);
    auto* buttons = new QHBoxLayout;
    for (QToolButton* button : {fire_, stop_}) {
        button->setProperty("framed", true);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(6, 4, 6, 4);
    rows->setSpacing(3);
    rows->addWidget(verdict_);
    rows->addWidget(conditions_);
    rows->addLayout(buttons);
    connect(fire_, &QToolButton::clicked, this, &StatusCard::fire);
    connect(stop_, &QToolButton::clicked, this, &StatusCard::setStop);
}

void StatusCard::display(const StoryEvent& event) {
    event_ = event.id;
    display(statusOf(workspace_.state(), event));
    stop_->setChecked(std::ranges::count(workspace_.sandbox().watchlist().breakpoints,
                                         Breakpoint{watchOn(event.id)}) > 0);
}

void StatusCard::display(const Objective& objective) {
    event_ = {};
    display(statusOf(workspace_.state(), objective));
}

void StatusCard::display(const StoryStatus& status) {
    QString html = statusHtml(status.conditions);
    if (!status.failures.empty())
        html += "<div>" + tr("It fails when any of these holds:") + "</div>";
    html += statusHtml(status.failures);
    verdict_->setText(status.verdict);
    conditions_->setText(html);
    conditions_->setVisible(!html.isEmpty());
    fire_->setVisible(static_cast<bool>(event_));
    stop_->setVisible(static_cast<bool>(event_));
}

void StatusCard::fire() {
    workspace_.sandbox().pause();
    const StoryEvent* event = workspace_.state().story.events.find(event_);
    if (!event) return;
    const QString title = qs(title_of(workspace_.state(), *event)).simplified();
    if (workspace_.apply(tr("Fire “%1”").arg(title), {edit::FireEvent{event_}}))
        workspace_.notices().tell(Notice::done, tr("Fired: %1").arg(title));
}

void StatusCard::setStop(bool stops) {
    const Watch watch = watchOn(event_);
    Watchlist watchlist = workspace_.sandbox().watchlist();
    std::erase_if(watchlist.breakpoints, [&](const Breakpoint& old) { return old.watch == watch; });
    if (stops) watchlist.breakpoints.push_back({watch});
    workspace_.sandbox().setWatchlist(std::move(watchlist));
}

}  // namespace hexmarch
