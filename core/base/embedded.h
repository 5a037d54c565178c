#pragma once

#include <span>
#include <string_view>

namespace hexmarch {

/// A text file from `resources/`, compiled in so that the programs run from anywhere.
struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

std::span<const EmbeddedFile> embedded_ruleset();
std::span<const EmbeddedFile> embedded_standard_2();
std::span<const EmbeddedFile> embedded_import();
std::span<const EmbeddedFile> embedded_mods();
std::span<const EmbeddedFile> embedded_help();
std::span<const EmbeddedFile> embedded_stock_icons();
std::span<const EmbeddedFile> embedded_scenarios();

}  // namespace hexmarch
