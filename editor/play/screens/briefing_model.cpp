#include "editor/play/screens/briefing_model.h"

#include "editor/play/client/faces.h"
#include "editor/play/quick/tale.h"

namespace hexmarch::play {

Listing BriefingModel::pages() const {
    TitlePage page = title_page(view().board());
    page.date.clear();  // The top bar has it.
    std::vector tales{taleOf(page)};
    for (const SidePage& side : page.sides) tales.push_back(taleOf(side));
    return listed(tales);
}

Listing BriefingModel::aims() const {
    Faces faces = objectiveFaces(controller());
    if (!faces.empty()) faces.insert(faces.begin(), headingFace(tr("Objectives")));
    return listed(faces);
}

Face BriefingModel::closeButton() const {
    return {.name = "close_briefing",
            .icon = "play",
            .title = tr("To the map"),
            .mood = Mood::main,
            .action = [this] { controller().show(Screen::map); }};
}

}  // namespace hexmarch::play
