#include "editor/design/tools/cropping.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "core/edit/crop.h"
#include "editor/design/tools/toolbox.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"
#include "editor/map/map_content.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {
namespace {

ToolIntent dragFrame(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const Grid& grid = state.grid();
    const std::vector<Coord> way = unrolled(grid, stroke);
    if (way.front() == way.back()) return {};
    const Box frame = crop_frame(grid, options.selection);
    const std::optional<Grip> grip = grip_at(grid, frame, stroke.front().tile);
    // A frame around the whole map has nowhere to move, so a drag inside it draws a new one.
    const bool drawn = !grip || (*grip == Grip{true, true, true, true} &&
                                 tiles_in(grid, frame).size() == grid.size());
    const Coord by{way.back().x - way.front().x, way.back().y - way.front().y};
    return {.selection = tiles_in(grid, drawn ? Box::between(way.front(), way.back())
                                              : dragged_frame(grid, frame, *grip, by))};
}

Box frameOf(const Workspace& workspace) {
    return crop_frame(workspace.state().grid(), workspace.selection().tiles());
}

}  // namespace

Tool cropTool() {
    return {.key = "crop",
            .name = "Crop to Selection",
            .shortcut = "Ctrl+Shift+X",
            .hint =
                "Drag a handle or a side of the frame, or its middle to move it. Enter crops, "
                "and Esc cancels.",
            .crops = true,
            .intent = dragFrame};
}

void showCropFrame(const GameState& state, std::span<const Tile> selection, MapContent& content) {
    const Box frame = crop_frame(state.grid(), selection);
    const std::vector<Tile> kept = tiles_in(state.grid(), frame);
    std::vector<Tile> doomed;
    const auto doom = [&](const auto& pieces) {
        for (const auto& piece : pieces) {
            if (!std::ranges::binary_search(kept, piece.at)) doomed.push_back(piece.at);
        }
    };
    doom(state.cities);
    doom(state.units);
    doom(state.camps);
    content.selected_tile = {};
    const std::vector<Tile> handles = frame_handles(state.grid(), frame);
    content.highlights[Highlight::offer] = handles;
    // Handles of one tile do not stand out of the frame, so they are ringed.
    if (constexpr std::size_t handle_count = 8; handles.size() <= handle_count) {
        for (const Tile tile : handles)
            content.arrows.push_back({.path = {tile}, .color = colors::accent});
    }
    // The cursor's line is the one that shows from afar, so it goes round the frame and handles.
    const Box inside{{frame.first.x + 1, frame.first.y + 1}, {frame.last.x - 1, frame.last.y - 1}};
    std::vector<Tile> rim = handles;
    std::ranges::set_difference(kept, tiles_in(state.grid(), inside), std::back_inserter(rim));
    content.cursor = tidied(std::move(rim));
    content.highlights[Highlight::selection] = kept;
    content.highlights[Highlight::removal] = tidied(std::move(doomed));
}

void cropToFrame(Workspace& workspace, Toolbox& toolbox) {
    const Box frame = frameOf(workspace);
    Result<Edited> cropped = crop(workspace.state(), frame);
    if (!cropped) return workspace.notices().tell(Notice::refusal, sentence(cropped.error()));
    toolbox.choose(toolbox.tools().front().key);
    if (cropped->state.grid() == workspace.state().grid()) return;
    workspace.document().commit(QObject::tr("Crop the map"), std::move(cropped->state),
                                {-frame.first.x, -frame.first.y});
    if (cropped->removed.empty()) return;
    workspace.notices().tell(Notice::removal,
                             QObject::tr("Removed: %1").arg(casualtyList(cropped->removed)));
}

CropOptions::CropOptions(Workspace& workspace, Toolbox& toolbox)
    : workspace_(workspace),
      toolbox_(toolbox),
      size_(makeLabel({}, Tone::heading)),
      forecast_(makeLabel({}, Tone::danger)),
      apply_(new QPushButton(icon("crop"), tr("Crop"))) {
    setObjectName("crop_options");
    size_->setObjectName("size");
    forecast_->setObjectName("forecast");
    forecast_->setAlignment(Qt::AlignTop);
    forecast_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    apply_->setObjectName("apply");
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {apply_, cancel}) {
        button->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(size_);
    layout->addLayout(buttons);
    layout->addWidget(forecast_, 1);

    connect(apply_, &QPushButton::clicked, this, [this] { cropToFrame(workspace_, toolbox_); });
    connect(cancel, &QPushButton::clicked, &toolbox, &Toolbox::cancel);
    connect(&toolbox, &Toolbox::optionsChanged, this, &CropOptions::foresee);
    connect(&toolbox, &Toolbox::previewed, this,
            [this](const Preview& preview) { showSize(preview.selection); });
}

void CropOptions::showSize(std::span<const Tile> selection) {
    if (!toolbox_.tool().crops) return;
    const Grid& grid = workspace_.state().grid();
    const auto [first, last] = crop_frame(grid, selection);
    size_->setText(tr("Crop to %1×%2, from %3×%4")
                       .arg(last.x - first.x + 1)
                       .arg(last.y - first.y + 1)
                       .arg(grid.width())
                       .arg(grid.height()));
}

void CropOptions::foresee() {
    if (!toolbox_.tool().crops) return;
    const Result<Edited> after = crop(workspace_.state(), frameOf(workspace_));
    apply_->setEnabled(after && after->state.grid() != workspace_.state().grid());
    forecast_->setText(after ? removalForecast(after->removed) : sentence(after.error()));
}

}  // namespace hexmarch
