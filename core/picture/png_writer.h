#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "core/base/result.h"

namespace hexmarch::picture {

/// Encodes a PNG row by row, for a picture that is too large to hold whole.
class PngWriter {
public:
    PngWriter(int width, int height);
    ~PngWriter();

    /// Three bytes to a pixel: red, green and blue.
    void add_row(std::span<const std::uint8_t> row);
    /// The file's bytes, or the first thing that went wrong.
    Result<std::string> finish();

private:
    struct Stream;
    std::unique_ptr<Stream> stream_;
};

}  // namespace hexmarch::picture
