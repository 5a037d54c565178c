#include "editor/workspace/view_options.h"

namespace hexmarch {

void ViewOptions::setViewer(PlayerId player) {
    viewer_ = player;
    emit changed();
}

void ViewOptions::setLens(const Lens& lens) {
    lens_ = lens;
    emit changed();
}

void ViewOptions::setPlans(const PlanLens& plans) {
    plans_ = plans;
    emit plansChanged();
}

void ViewOptions::setAtlas(std::optional<AtlasLayer> layer) {
    atlas_ = layer;
    if (layer) lens_.layer = {};
    emit changed();
}

void ViewOptions::forgetPlayers() {
    plans_.selected = {};
    if (!viewer_ && !lens_.player) return;
    viewer_ = lens_.player = {};
    emit changed();
}

void ViewOptions::fitTo(const GameState& state) {
    follower_.follow(state, {&viewer_, &lens_.player, &plans_.selected.player});
    if (!state.players.has(plans_.selected.player)) plans_.selected = {};
    if (!state.players.has(viewer_)) viewer_ = {};
    if (!state.players.has(lens_.player)) lens_.player = {};
}

}  // namespace hexmarch
