#include "core/rules/icon.h"

#include <mutex>
#include <png.h>
#include <unordered_map>

#include "core/base/embedded.h"
#include "core/base/packing.h"
#include "core/base/text.h"
#include "core/rules/svg_check.h"

namespace hexmarch {
namespace {

constexpr std::string_view png_address = "data:image/png;base64,";
constexpr std::string_view svg_address = "data:image/svg+xml;base64,";
constexpr std::string_view png_signature = "\x89PNG";

std::string_view name_of(const EmbeddedFile& file) {
    return file.name.substr(0, file.name.rfind('.'));
}

Result<> check_png(std::string_view bytes) {
    png_image image{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0) {
        if (std::max(image.width, image.height) > max_icon_side) {
            png_image_free(&image);
            return refuse("the icon is {} by {} pixels; the limit is {} a side", image.width,
                          image.height, max_icon_side);
        }
        image.format = PNG_FORMAT_RGBA;
        std::vector<png_byte> pixels(std::size_t{4} * image.width * image.height);
        if (png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) != 0) return {};
    }
    return refuse("the PNG is damaged: {}", std::string_view(std::data(image.message)));
}

Result<IconArt> checked_art(std::string bytes) {
    if (bytes.size() > max_icon_bytes) {
        return refuse("the icon takes {} bytes; the limit is {} (256 KiB)", bytes.size(),
                      max_icon_bytes);
    }
    const bool png = bytes.starts_with(png_signature);
    if (const Result<> sound = png ? check_png(bytes) : check_svg(bytes); !sound) {
        return failure(sound);
    }
    std::string text = std::string(png ? png_address : svg_address) + to_base64(bytes);
    return IconArt{std::move(text), png ? IconFormat::png : IconFormat::svg, std::move(bytes)};
}

Result<IconArt> art_of(std::string_view text) {
    for (const std::string_view start : {png_address, svg_address}) {
        if (text.starts_with(start)) {
            return from_base64(text.substr(start.size())).and_then(checked_art);
        }
    }
    for (const EmbeddedFile& file : embedded_stock_icons()) {
        if (name_of(file) != text) continue;
        return IconArt{std::string(text), IconFormat::svg, std::string(file.text), true};
    }
    if (text.find_first_of(".:/") != text.npos) {
        return refuse(
            "an icon is the name of a stock icon, or begins with \"{}\" or \"{}\". Only "
            "a pack can name a file",
            png_address, svg_address);
    }
    return refuse("{}", unknown_name("icon", text, stock_icon_names()));
}

/// The icons that some ruleset holds. Each change to the rules compiles them all again, and an undo
/// history keeps every version, so they are checked and stored once.
class Gallery {
public:
    std::shared_ptr<const IconArt> find(std::string_view text) {
        const std::scoped_lock lock(mutex_);
        const auto [first, last] = known_.equal_range(std::hash<std::string_view>()(text));
        for (const auto& [hash, weak] : std::ranges::subrange(first, last)) {
            if (auto art = weak.lock(); art && art->text == text) return art;
        }
        return nullptr;
    }
    std::shared_ptr<const IconArt> keep(IconArt fresh) {
        if (auto art = find(fresh.text)) return art;
        auto art = std::make_shared<const IconArt>(std::move(fresh));
        const std::scoped_lock lock(mutex_);
        if (std::has_single_bit(known_.size())) {
            std::erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
        }
        known_.emplace(std::hash<std::string_view>()(art->text), art);
        return art;
    }

private:
    std::mutex mutex_;
    std::unordered_multimap<std::size_t, std::weak_ptr<const IconArt>> known_;
};

Gallery& gallery() {
    static Gallery one;
    return one;
}

}  // namespace

Result<Icon> Icon::from_text(std::string_view text) {
    if (text.empty()) return Icon();
    if (auto known = gallery().find(text)) return Icon(std::move(known));
    return art_of(text).map([](IconArt art) { return Icon(gallery().keep(std::move(art))); });
}

Result<Icon> Icon::from_bytes(std::string bytes) {
    return checked_art(std::move(bytes)).map([](IconArt art) {
        return Icon(gallery().keep(std::move(art)));
    });
}

std::vector<std::string_view> stock_icon_names() {
    std::vector<std::string_view> names;
    std::ranges::transform(embedded_stock_icons(), std::back_inserter(names),
                           [](const EmbeddedFile& file) { return name_of(file); });
    return names;
}

}  // namespace hexmarch
