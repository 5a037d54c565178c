#include "core/picture/sheet.h"

#include <cctype>
#include <cmath>

namespace hexmarch::picture {
namespace {

constexpr int dot = 2;  ///< Pixels to a dot of a letter.
constexpr int line_height = 7 * dot;
constexpr int margin = 10;

/// Letters of three dots by five, in octal: one digit a row, from the top.
constexpr std::string_view letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ%.,:-";
constexpr std::array<int, letters.size()> glyphs{
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755,
    065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447,
    057755, 065555, 025552, 065644, 025573, 065655, 034216, 072222, 055557, 055552, 055775,
    055255, 055222, 071247, 051245, 000002, 000024, 002020, 000700};

void write(Picture& picture, std::string_view text, int left, int top) {
    const Picture ink = Picture::filled(dot, dot, 0xd8dee9);
    for (const unsigned char letter : text) {
        const std::size_t index = letters.find(static_cast<char>(std::toupper(letter)));
        const int glyph = index < glyphs.size() ? glyphs[index] : 0;
        for (int i = 0; i < 15; ++i) {
            if (glyph >> (14 - i) & 1) picture.paste(ink, left + i % 3 * dot, top + i / 3 * dot);
        }
        left += 4 * dot;
    }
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
        int top = picture.height + 2 * dot;
        for (const std::string& line : caption) {
            write(card, line, 0, std::exchange(top, top + line_height));
        }
        sheet.paste(card, margin + i % columns * width, margin + i / columns * height);
    }
    return sheet;
}

}  // namespace hexmarch::picture
