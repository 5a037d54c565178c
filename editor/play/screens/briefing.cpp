#include <QPushButton>

#include "editor/play/client/pane.h"
#include "editor/play/client/story_parts.h"
#include "editor/play/screens/screens.h"

namespace hexmarch::play {
namespace {

void addBriefing(PlayController& controller, QBoxLayout& column) {
    TitlePage page = title_page(controller.view().board());
    page.date.clear();  // The top bar has it.
    addTitlePage(column, page);
    for (const SidePage& side : page.sides) addSidePage(column, side);
    column.addStretch();
}

void addAims(PlayController& controller, QBoxLayout& column) {
    addObjectives(controller, column);
    column.addStretch();
    QPushButton* leave = pushButton("close_briefing", "play", PlayController::tr("To the map"),
                                    [&controller] { controller.show(Screen::map); });
    leave->setProperty("main", true);
    column.addWidget(leave);
}

}  // namespace

QWidget* makeBriefingScreen(PlayController& controller) {
    constexpr int aims_width = 340;
    constexpr int scroll_room = 40;
    auto* screen = new QWidget;
    screen->setObjectName("briefing_screen");
    auto* text = new Pane(controller, "briefing_page", Pane::Form::page,
                          [&controller](QBoxLayout& column) { addBriefing(controller, column); });
    text->setMaximumWidth(reading_width + scroll_room);
    auto* aims = new Pane(controller, "aims", Pane::Form::page,
                          [&controller](QBoxLayout& column) { addAims(controller, column); });
    aims->setFixedWidth(aims_width);
    auto* layout = new QHBoxLayout(screen);
    layout->setContentsMargins({});
    layout->addStretch();
    layout->addWidget(text, 1);
    layout->addWidget(aims);
    layout->addStretch();
    return screen;
}

}  // namespace hexmarch::play
