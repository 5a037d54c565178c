#include "editor/shell/status_bar.h"

#include <QLabel>
#include <QStatusBar>

#include "core/base/text.h"
#include "editor/design/tools/toolbox.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

QString summary(const GameState& state) {
    std::string players = counted(state.major_players().size(), "player");
    if (const int minors = state.minor_players().size(); minors > 0)
        players += ", " + counted(minors, "city-state");
    return qs(fmt::format("{}×{}  ·  {}  ·  turn {}", state.grid().width(), state.grid().height(),
                          players, state.header.turn));
}

QLabel* makeLine(const char* name, Tone tone) {
    QLabel* label = makeLabel({}, tone);
    label->setObjectName(name);
    label->setWordWrap(false);
    label->setMinimumWidth(1);  // A long line is cut short; it must not widen the window.
    label->setContentsMargins(6, 0, 6, 0);
    return label;
}

}  // namespace

QStatusBar* makeStatusBar(Workspace& workspace, Toolbox& toolbox) {
    auto* bar = new QStatusBar;
    QLabel* tile = makeLine("hovered", Tone::normal);
    QLabel* game = makeLine("summary", Tone::dim);
    bar->setSizeGripEnabled(false);
    bar->addWidget(tile, 1);
    bar->addPermanentWidget(game);
    const auto hovered = std::make_shared<Tile>();
    const auto describe = [=, &workspace] {
        const auto& [state, fog] = workspace.visible();
        const bool unexplored = *hovered && !fog->empty() && (*fog)[hovered->index()] == 0;
        tile->setText(unexplored ? QObject::tr("Unexplored") : describeTile(*state, *hovered));
    };
    QObject::connect(&workspace.viewOptions(), &ViewOptions::changed, bar, describe);
    QObject::connect(&toolbox, &Toolbox::previewed, bar, [=, &workspace](const Preview& preview) {
        *hovered = preview.under_pointer;
        describe();
        const std::size_t selected = preview.selection.size();
        game->setText((selected > 1 ? QObject::tr("%1 selected  ·  ").arg(selected) : QString()) +
                      summary(workspace.state()));
    });
    return bar;
}

}  // namespace hexmarch
