#pragma once

#include <atomic>
#include <cstdint>

namespace hexmarch {

/// Names one game at one moment: a figure of a realm is the same at equal revisions.
struct GameRevision {
    std::uint64_t game = 0;  ///< No game has 0.
    std::uint64_t changes = 0;
    bool operator==(const GameRevision&) const = default;
};

/// Counts the changes to one game. A copy counts as another game, since it may change differently.
class RevisionCounter {
public:
    RevisionCounter() = default;
    RevisionCounter(const RevisionCounter&) noexcept {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): a new revision is always right.
    RevisionCounter& operator=(const RevisionCounter&) noexcept {
        advance();
        return *this;
    }

    GameRevision now() const { return now_; }
    void advance() { ++now_.changes; }

private:
    static inline std::atomic<std::uint64_t> games{0};

    GameRevision now_{++games};
};

}  // namespace hexmarch
