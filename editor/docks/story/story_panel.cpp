#include "editor/docks/story/story_panel.h"

#include <QBoxLayout>

#include "editor/docks/story/areas_page.h"
#include "editor/docks/story/front_page.h"
#include "editor/docks/story/pictures_page.h"
#include "editor/docks/story/script_page.h"
#include "editor/docks/story/variables_page.h"

namespace hexmarch {
namespace {

/// None if there is no entry at that place.
template <class Entry>
auto idAt(const Entities<Entry>& entries, int index) {
    return index >= 0 && index < std::ssize(entries) ? entries.begin()[index].id
                                                     : decltype(Entry::id)();
}

}  // namespace

StoryPanel::StoryPanel(Workspace& workspace)
    : workspace_(workspace),
      script_(new ScriptPage(workspace)),
      areas_(new AreasPage(workspace)),
      pictures_(new PicturesPage(workspace)),
      variables_(new VariablesPage(workspace)),
      front_(new FrontPage(workspace)) {
    setDocumentMode(true);
    addTab(script_, tr("Script"));
    addTab(areas_, tr("Areas"));
    addTab(variables_, tr("Variables"));
    addTab(pictures_, tr("Pictures"));
    addTab(front_, tr("Front"));
    for (int page = 0; page < count(); ++page)
        widget(page)->layout()->setContentsMargins(6, 6, 6, 2);
    connect(this, &QTabWidget::currentChanged, this, &StoryPanel::followPage);
    followPage();
}

void StoryPanel::setOnScreen(bool on_screen) {
    on_screen_ = on_screen;
    followPage();
}

void StoryPanel::followPage() {
    const QWidget* shown = on_screen_ ? currentWidget() : nullptr;
    for (int page = 0; page < count(); ++page)
        static_cast<Panel*>(widget(page))->setOnScreen(widget(page) == shown);
    Spotlight::of(workspace_)
        .turnTo(shown == script_  ? script_->chosen()
                : shown == areas_ ? areas_->chosen()
                                  : StoryEntry());
}

bool StoryPanel::visit(const QString& section, int index) {
    const Story& story = workspace_.state().story;
    QWidget* page = script_;
    if (section == "objectives") {
        script_->choose({idAt(story.objectives, index)});
    } else if (section == "events") {
        script_->choose({idAt(story.events, index)});
    } else if (section == "directives") {
        script_->choose({idAt(story.directives, index)});
    } else if (section == "areas") {
        areas_->choose(idAt(story.areas, index));
        page = areas_;
    } else if (section == "pictures") {
        pictures_->choose(idAt(story.pictures, index));
        page = pictures_;
    } else if (section.startsWith("variables")) {
        page = variables_;
    } else if (section.startsWith("front") || section.startsWith("calendar")) {
        page = front_;
    } else {
        return false;
    }
    setCurrentWidget(page);
    return true;
}

}  // namespace hexmarch
