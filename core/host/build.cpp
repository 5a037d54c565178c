#include "core/host/build.h"

#include "core/experiments/source_digest.h"

namespace hexmarch::hosting {

std::string this_build() {
    constexpr std::size_t digits = 8;
    return "Hexmarch " HEXMARCH_VERSION " (" +
           std::string(experiments::source_digest().substr(0, digits)) + ")";
}

}  // namespace hexmarch::hosting
