#include "core/picture/sheet.h"

#include <cmath>

#include "core/picture/canvas.h"

namespace hexmarch::picture {
namespace {

constexpr int font_size = 12;
constexpr int line_height = 15;
constexpr int margin = 10;
constexpr Color caption_color = 0xd8dee9;

void write_lines(Picture& card, const std::vector<std::string>& lines, int top) {
    Canvas canvas(card);
    for (const std::string& line : lines)
        canvas.text({0, 1.0 * (top += line_height)}, font_size, line, caption_color);
}

}  // namespace

Result<Picture> contact_sheet(std::span<const Captioned> entries) {
    int width = margin;
    int height = margin;
    for (const auto& [picture, caption] : entries) {
        const int lines = static_cast<int>(caption.size());
        width = std::max(width, picture.width + margin);
        height = std::max(height, picture.height + lines * line_height + margin);
    }
    const int count = static_cast<int>(entries.size());
    const int columns =
        std::clamp(static_cast<int>(std::ceil(std::sqrt(1.0 * count * height / width))), 1,
                   std::max(1, count));
    const int rows = (count + columns - 1) / columns;
    if (auto fits = check_size(columns * width + margin, rows * height + margin); !fits) {
        return failure(fits);
    }

    Picture sheet = Picture::filled(columns * width + margin, rows * height + margin);
    for (int i = 0; i < count; ++i) {
        const auto& [picture, caption] = entries[i];
        Picture card = Picture::filled(width - margin, height);
        card.paste(picture, 0, 0);
        write_lines(card, caption, picture.height);
        sheet.paste(card, margin + i % columns * width, margin + i / columns * height);
    }
    return sheet;
}

}  // namespace hexmarch::picture
