#pragma once

// The small picture of an entry. It is part of the rules, so it travels wherever they do.

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace hexmarch {

inline constexpr std::size_t max_icon_bytes = std::size_t{256} << 10;
inline constexpr int max_icon_side = 1024;
/// For all the icons of one ruleset together.
inline constexpr std::size_t max_art_bytes = std::size_t{16} << 20;

enum class IconFormat : std::uint8_t { svg, png };

struct IconArt {
    std::string text;  ///< As the rules state it: a stock icon's name, or a `data:` address.
    IconFormat format{};
    std::string bytes;
    bool stock = false;
};

/// Empty, or a picture that has been checked. Equal pictures share their memory.
class Icon {
public:
    Icon() = default;

    /// From the name of a stock icon or a `data:` address; an empty text gives no icon.
    static Result<Icon> from_text(std::string_view text);
    /// From the content of an SVG or a PNG file.
    static Result<Icon> from_bytes(std::string bytes);

    explicit operator bool() const { return art_ != nullptr; }
    const IconArt* operator->() const { return art_.get(); }
    std::string_view text() const { return art_ ? std::string_view(art_->text) : ""; }
    bool operator==(const Icon&) const = default;

private:
    explicit Icon(std::shared_ptr<const IconArt> art) : art_(std::move(art)) {}

    std::shared_ptr<const IconArt> art_;
};

std::vector<std::string_view> stock_icon_names();

}  // namespace hexmarch
