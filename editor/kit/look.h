#pragma once

// The colours and icons that every part of the window shares.

#include <QColor>
#include <QIcon>

#include "core/model/game_state.h"

class QLabel;

namespace hexmarch {

namespace colors {
inline constexpr QColor window{0x1f, 0x24, 0x2c};
inline constexpr QColor field{0x16, 0x1a, 0x20};
inline constexpr QColor raised{0x2d, 0x34, 0x3f};
inline constexpr QColor line{0x3a, 0x43, 0x50};
inline constexpr QColor text{0xe3, 0xe7, 0xed};
inline constexpr QColor dim{0x9a, 0xa5, 0xb4};
inline constexpr QColor accent{0xe8, 0xb4, 0x4f};
inline constexpr QColor chosen{0x4a, 0x42, 0x2e};
inline constexpr QColor cool{0x5d, 0x93, 0xc9};
inline constexpr QColor danger{0xf2, 0x82, 0x77};
inline constexpr QColor good{0x8c, 0xcf, 0x8a};
inline constexpr QColor backdrop{0x10, 0x14, 0x1a};  ///< Around the map.
inline constexpr QColor trim{0x8f, 0x77, 0x45};      ///< The edge of what floats over the map.
}  // namespace colors

/// Loads NAME.svg from resources/icons or from the map's icons, or an icon of the rules by its
/// `iconName`. If it is missing, returns `fallback` or an empty icon.
QIcon icon(const QString& name, const QString& fallback = {});

/// A filled hexagon.
QIcon colorIcon(QColor color);

QColor colorOf(const GameState& state, PlayerId player);
/// A team's colour, which is that of its first member.
QColor colorOf(const GameState& state, TeamId team);

enum class Tone : std::uint8_t { normal, dim, heading, danger };

/// A label that wraps, and shows its text as written even if it looks like HTML.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::normal);

}  // namespace hexmarch
