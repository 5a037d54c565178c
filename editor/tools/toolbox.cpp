#include "editor/tools/toolbox.h"

#include "editor/document/text.h"
#include "editor/document/workspace.h"

namespace hexmarch {

Toolbox::Toolbox(Workspace& workspace) : workspace_(workspace), tools_{selectTool()} {
    std::ranges::move(brushTools(), std::back_inserter(tools_));
    tools_.push_back(riverTool());
    std::ranges::move(placingTools(), std::back_inserter(tools_));
    choices_.resize(tools_.size());
    connect(&workspace, &Workspace::changed, this, &Toolbox::followState);
    connect(&workspace, &Workspace::selectionChanged, this, &Toolbox::optionsChanged);
    connect(this, &Toolbox::optionsChanged, this, &Toolbox::preview);
}

ToolOptions Toolbox::options() const {
    const bool barbarous = for_barbarians_ && tool().owners == Owners::anyone;
    const PlayerId player = for_new_player_ ? PlayerId() : workspace_.player();
    return {.swatch = swatches_.empty() ? Swatch() : swatches_[swatchIndex()],
            .radius = choices_[current_].radius,
            .owner = barbarous ? barbarians : player};
}

void Toolbox::choose(const QString& key) {
    stroke_.clear();
    current_ =
        static_cast<std::size_t>(std::ranges::find(tools_, key, &Tool::key) - tools_.begin());
    loadSwatches();
}

void Toolbox::setSwatch(std::size_t index) {
    const bool was_barbarian = barbarianSwatch();
    choices_[current_].swatch = index;
    // Picking a brute means the barbarians, and leaving it means the player again.
    if (barbarianSwatch() != was_barbarian) for_barbarians_ = !was_barbarian;
    emit optionsChanged();
}

void Toolbox::setRadius(int radius) {
    if (!tool().sized) return;
    choices_[current_].radius = std::clamp(radius, 0, max_radius);
    emit optionsChanged();
}

void Toolbox::setOwner(PlayerId owner) {
    if (tool().owners == Owners::anyone) for_barbarians_ = owner == barbarians;
    for_new_player_ = !owner;
    if (owner && owner != barbarians) workspace_.selectPlayer(owner);
    emit optionsChanged();
}

void Toolbox::hover(const Pointer& pointer) {
    if (std::exchange(pointer_, pointer) != pointer) preview();
}

void Toolbox::press(const Pointer& pointer) {
    pointer_ = pointer;
    stroke_.clear();
    if (!pointer.tile) return;
    // A running game would pull the board from under a drag, but a click can still select.
    if (workspace_.running()) return workspace_.select(pointer.tile);
    stroke_.push_back(pointer);
    preview();
}

void Toolbox::drag(const Pointer& pointer) {
    if (!stroke_.empty() && stroke_.back() != pointer) stroke_.push_back(pointer);
    hover(pointer);
}

void Toolbox::release(const Pointer& pointer) {
    if (stroke_.empty()) return;
    drag(pointer);
    const std::vector<Pointer> stroke = std::exchange(stroke_, {});
    const Intent intent = tool().intent(workspace_.state(), options(), stroke);
    const PlayerId next_seat(workspace_.state().players.size());
    if (intent.edits.empty() || workspace_.apply(intent.label, intent.edits)) {
        if (workspace_.state().players.has(next_seat)) setOwner(next_seat);
        if (intent.select) workspace_.select(intent.select);
    }
    // Until the pointer moves, say nothing against the piece that was just put under it.
    emit previewed({.under_pointer = pointer_.tile, .cursor = intent.cursor});
}

bool Toolbox::cancel() {
    if (stroke_.empty()) return false;
    stroke_.clear();
    preview();
    return true;
}

void Toolbox::removeSelected() {
    const Intent intent = removalAt(workspace_.state(), workspace_.tile());
    if (!intent.edits.empty()) workspace_.apply(intent.label, intent.edits);
}

void Toolbox::followState() {
    // The gesture began on a state that is gone.
    stroke_.clear();
    if (!workspace_.state().grid().has(pointer_.tile)) pointer_ = {};
    if (swatch_rules_ != workspace_.state().rules) return loadSwatches();
    emit optionsChanged();
}

void Toolbox::loadSwatches() {
    swatch_rules_ = workspace_.state().rules;
    swatches_ = tool().swatches ? tool().swatches(workspace_.state()) : std::vector<Swatch>();
    if (swatchIndex() >= swatches_.size()) choices_[current_].swatch = 0;
    emit toolChanged();
    emit optionsChanged();
}

void Toolbox::preview() {
    const bool held = !stroke_.empty();
    Preview shown{.under_pointer = pointer_.tile};
    if (held || pointer_.tile) {
        const GameState& state = workspace_.state();
        Intent intent =
            tool().intent(state, options(), held ? Stroke(stroke_) : Stroke(&pointer_, 1));
        shown.cursor = std::move(intent.cursor);
        if (Result<Edited> result = applyAll(state, intent.edits); !result) {
            shown.refused = true;
            shown.words = sentence(result.error());
        } else {
            if (!result->removed.empty()) {
                shown.words = tr("This removes: %1").arg(casualtyList(result->removed));
            }
            if (held) shown.state = std::move(result->state);
        }
    }
    emit previewed(shown);
}

bool Toolbox::barbarianSwatch() const {
    const UnitTypeId unit = options().swatch.unit;
    return tool().owners == Owners::anyone && unit && (*workspace_.state().rules)[unit].barbarian;
}

}  // namespace hexmarch
