#include "editor/play/news/news_model.h"

#include "editor/kit/text.h"
#include "editor/play/client/captions.h"

namespace hexmarch::play {

Listing NewsModel::desks() {
    Faces faces;
    const auto add = [&](std::string_view key, std::optional<NewsDesk> desk) {
        faces.push_back({.name = "desk_" + qs(key),
                         .title = titled(key),
                         .mood = chosenIf(desk == desk_),
                         .action = [this, desk] {
                             desk_ = desk;
                             refresh();
                         }});
    };
    add("all", {});
    for (const NewsDesk desk : enum_values<NewsDesk>) add(key_of(desk), desk);
    return listed(faces);
}

Listing NewsModel::items() const {
    Faces faces;
    std::optional<int> turn;
    for (const NewsItem& item : briefing().news | std::views::reverse) {
        if (desk_ && deskOf(item.event.kind) != desk_) continue;
        if (std::exchange(turn, item.event.turn) != item.event.turn)
            faces.push_back(headingFace(sentence(turnText(view(), item.event.turn).toStdString())));
        faces.push_back(noticeFace(controller(), item.event));
    }
    if (faces.empty()) faces.push_back(noteFace(tr("There is no such news of late.")));
    return listed(faces);
}

}  // namespace hexmarch::play
