#include "editor/design/tools/clipboard.h"

#include <QClipboard>

#include "core/base/text.h"
#include "editor/kit/text.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

QString tileCount(const auto& tiles) {
    return qs(counted(std::ssize(tiles), "tile"));
}

ToolIntent pasteClip(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const auto& [clipped, orientation, moved_from, relinks] = *options.pasting;
    const Tile at = endOf(stroke);
    if (!clipped) return {.cursor = {at}, .refusal = sentence(clipped.error())};
    ToolIntent intent{"Paste " + tileCount(clipped->clip.tiles), clipped->newcomers, {at}};
    intent.edits.insert(intent.edits.end(), relinks.begin(), relinks.end());
    intent.edits.emplace_back(
        edit::Paste{clipped->clip, at, orientation.turns, orientation.flip, moved_from});
    intent.extent = landing_of(state.grid(), clipped->clip, at, orientation);
    std::erase(intent.extent, Tile());
    intent.selection = intent.extent;
    return intent;
}

}  // namespace

Tool pasteTool() {
    return {.key = "paste",
            .name = "Paste",
            .shortcut = "Ctrl+V",
            .hint =
                "Click to paste what was copied. Z turns it by 60°, X flips it, and Esc puts it "
                "away.",
            .pastes = true,
            .intent = pasteClip};
}

TileClipboard::TileClipboard(Workspace& workspace) : workspace_(workspace) {
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this,
            [this] { stale_ = true; });
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        stale_ = true;
        cut_from_.clear();
    });
}

void TileClipboard::copy() {
    store();
    workspace_.notices().tell(Notice::done, tr("Copied %1 with all that is there. Ctrl+V pastes.")
                                                .arg(tileCount(workspace_.selection().tiles())));
}

void TileClipboard::cut() {
    store();
    const std::vector<Tile> tiles = workspace_.selection().tiles();
    const Story story = workspace_.state().story;
    if (!workspace_.apply(tr("Cut %1").arg(tileCount(tiles)),
                          {edit::Clear{tiles, edit::Depth::land}})) {
        return;
    }
    cut_text_ = QGuiApplication::clipboard()->text();
    cut_from_ = tiles;
    cut_story_.clear();
    for (const Objective& each : story.objectives)
        cut_story_.emplace_back(edit::PutObjective{each});
    for (const StoryEvent& each : story.events) cut_story_.emplace_back(edit::PutEvent{each});
    for (Directive each : story.directives) {
        // One that went with its last unit comes back as a new one.
        if (!workspace_.state().story.directives.find(each.id)) each.id = {};
        cut_story_.emplace_back(edit::PutDirective{std::move(each)});
    }
    stale_ = true;
}

void TileClipboard::store() {
    const GameState& state = workspace_.state();
    QGuiApplication::clipboard()->setText(
        qs(clip_text(state, clip_of(state, workspace_.selection().tiles()))));
    pasting_.orientation = {};
    cut_from_.clear();
    stale_ = true;
}

const Pasting& TileClipboard::pasting() const {
    if (std::exchange(stale_, false)) {
        const QString text = QGuiApplication::clipboard()->text();
        pasting_.clipped = read_clip(workspace_.state(), text.toStdString());
        pasting_.moved_from = text == cut_text_ ? cut_from_ : std::vector<Tile>();
        pasting_.relinks = pasting_.moved_from.empty() ? Edits() : cut_story_;
    }
    return pasting_;
}

}  // namespace hexmarch
