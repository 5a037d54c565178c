#pragma once

#include "editor/play/network/network_game.h"
#include "tests/editor/play/sitter.h"

namespace hexmarch::test {

/// Someone who plays a network game in the real window.
class Guest : public Sitter {
public:
    Guest();

    /// Pastes the invite into Join a Game.
    void join(const QString& invite, const QString& name = {}) const;
    play::NetworkGame& network() const;
    const SeatView& seen() const { return network().seat().view(); }
    bool isIn(Phase phase) const;
    /// Waits until the widget is there and says this.
    bool comesToRead(const QString& path, const QString& part) const;
};

/// Waits, for longer than anything takes on a busy machine.
bool eventually(const std::function<bool()>& holds);

}  // namespace hexmarch::test
