#include "core/edit/snapshot.h"

namespace hexmarch {

Snapshot::Snapshot(const GameState& now, GameState other) : other_(std::move(other)) {
    std::size_t position = 0;
    for_each_field<GameState>([&]<class Part>(const FieldInfo&, Part GameState::*part) {
        const bool same = other_.*part == now.*part;
        same_.set(position++, same);
        if (same) other_.*part = Part();
    });
}

void Snapshot::swap_with(GameState& state) {
    std::size_t position = 0;
    for_each_field<GameState>([&](const FieldInfo&, auto part) {
        if (!same_[position++]) std::swap(state.*part, other_.*part);
    });
}

}  // namespace hexmarch
