#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <span>

#include "core/hex/grid.h"

namespace hexmarch {

/// One value for each tile. Copies share their memory until one is written to, which makes a
/// snapshot of a game cost only the layers that changed.
template <class T>
class Layer {
public:
    using value_type = T;

    Layer() = default;
    explicit Layer(std::size_t size, T fill = {})
        : values_(std::make_shared<T[]>(size)), size_(size) {
        std::fill_n(values_.get(), size, fill);
    }

    T operator[](Tile tile) const { return values_[tile.value]; }

    void set(Tile tile, T value) {
        if (values_[tile.value] == value) return;
        if (values_.use_count() > 1) {
            auto own = std::make_shared<T[]>(size_);
            std::copy_n(values_.get(), size_, own.get());
            values_ = std::move(own);
        }
        // Another thread may just have released the last other copy. Its reads must finish before
        // this write.
        std::atomic_thread_fence(std::memory_order_acquire);
        values_[tile.value] = value;
    }

    std::size_t size() const { return size_; }
    const T* begin() const { return values_.get(); }
    const T* end() const { return values_.get() + size_; }

    /// True if both layers share the same memory, and so are equal without comparing tiles.
    bool shares_with(const Layer& other) const { return values_ == other.values_; }
    bool operator==(const Layer& other) const {
        return shares_with(other) || std::ranges::equal(*this, other);
    }

private:
    std::shared_ptr<T[]> values_;
    std::size_t size_ = 0;
};

}  // namespace hexmarch
