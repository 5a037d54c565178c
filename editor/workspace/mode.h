#pragma once

#include <cstdint>

namespace hexmarch {

enum class Mode : std::uint8_t { design, sandbox, play };

}  // namespace hexmarch
