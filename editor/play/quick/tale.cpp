#include "editor/play/quick/tale.h"

#include "core/text/markup.h"
#include "editor/kit/text.h"

namespace hexmarch::play {

Tale taleOf(Face face, std::string_view markup, const Icon& art) {
    face.detail = qs(markup_plain(markup));
    // Qt would indent a list by a tab, and set it far from its neighbours.
    constexpr auto style =
        "<style>p, ul { margin: 7px 0 } ul { -qt-list-indent: 0; margin-left: 18px }</style>";
    return {std::move(face), markup.empty() ? QString() : style + qs(markup_html(markup)),
            pictureOf(art)};
}

Tale taleOf(const TitlePage& page) {
    QStringList credits{qs(page.date),
                        page.author.empty() ? QString() : tr("By %1").arg(qs(page.author))};
    credits.removeAll({});
    return taleOf({.name = "title_page", .title = qs(page.title), .corner = credits.join("  ·  ")},
                  page.description, page.picture);
}

Tale taleOf(const SidePage& side) {
    return taleOf(
        {.name = "side_page",
         .title = qs(side.name),
         .corner =
             side.difficulty.empty() ? QString() : tr("Difficulty: %1").arg(qs(side.difficulty))},
        side.briefing, side.picture);
}

}  // namespace hexmarch::play
