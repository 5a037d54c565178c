#include "editor/panels/log.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>

#include "editor/document/look.h"
#include "editor/document/run.h"
#include "editor/document/text.h"
#include "editor/panels/place_list.h"

namespace hexmarch {
namespace {

/// A long game has far more; the search reaches those.
constexpr std::size_t most_lines = 500;

const char* iconName(EventKind kind) {
    using enum EventKind;
    switch (kind) {
        case moved: return "move";
        case attacked:
        case unit_lost:
        case war: return "attack";
        case pillaged:
        case city_sacked:
        case city_razed: return "pillage";
        case unit_raised:
        case civilian_captured: return "unit";
        case camp_appeared:
        case camp_cleared:
        case camp_disbanded: return "camp";
        case city_founded:
        case city_grew:
        case city_starved:
        case city_captured: return "city";
        case improved:
        case built:
        case wonder_built:
        case wonder_lost: return "improvement";
        case tech_learned: return "science";
        case story_event: return "event";
        case message: return "hint";
        case objective_set:
        case objective_achieved:
        case objective_failed: return "objective";
        default: return "treaty";
    }
}

}  // namespace

LogPanel::LogPanel(Workspace& workspace)
    : Panel(workspace),
      list_(new PlaceList(workspace, "events", tr("No events to show."))),
      search_(new QLineEdit),
      moves_(new QCheckBox(tr("Show moves"))) {
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(8 * fontMetrics().height());
    auto* filters = new QVBoxLayout;
    filters->setContentsMargins(0, 4, 6, 4);
    filters->addWidget(search_);
    filters->addWidget(moves_);
    filters->addStretch();
    auto* row = new QHBoxLayout;
    row->addWidget(list_, 1);
    row->addLayout(filters);
    column()->setContentsMargins({});
    column()->addLayout(row);
    connect(search_, &QLineEdit::textChanged, this, &LogPanel::invalidate);
    connect(moves_, &QCheckBox::toggled, this, &LogPanel::invalidate);
}

void LogPanel::refresh() {
    list_->clear();
    if (!workspace().run()) return;
    std::vector<const Event*> shown;
    for (const Event& event : workspace().run()->events() | std::views::reverse) {
        if (event.kind == EventKind::moved && !moves_->isChecked()) continue;
        if (!qs(event.text).contains(search_->text(), Qt::CaseInsensitive)) continue;
        if (shown.size() == most_lines) {
            list_->addLine(icon("hint"), tr("Search to reach earlier events."), {});
            break;
        }
        shown.push_back(&event);
    }
    for (const Event* event : shown | std::views::reverse) {
        list_->addLine(icon(iconName(event->kind)),
                       tr("Turn %1:  ").arg(event->turn) + sentence(event->text).simplified(),
                       event->at);
    }
    list_->scrollToBottom();
}

}  // namespace hexmarch
