#include "core/picture/png_writer.h"

#include <csetjmp>
#include <png.h>

namespace hexmarch::picture {

/// libpng reports a fault by a long jump, so each call runs inside `attempt`.
struct PngWriter::Stream {
    std::string bytes;
    std::string fault;
    std::size_t row_size = 0;
    int rows_left = 0;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                              [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);

    ~Stream() { png_destroy_write_struct(&png, &info); }

    void attempt(const auto& step) {
        if (!fault.empty()) return;
        if (setjmp(png_jmpbuf(png)) == 0) step();
    }
    static void fail(png_structp png, png_const_charp message) {
        static_cast<Stream*>(png_get_error_ptr(png))->fault = message;
        png_longjmp(png, 1);
    }
    static void append(png_structp png, png_bytep data, std::size_t count) {
        static_cast<Stream*>(png_get_io_ptr(png))->bytes.append(data, data + count);
    }
};

PngWriter::PngWriter(int width, int height) : stream_(std::make_unique<Stream>()) {
    Stream& out = *stream_;
    out.row_size = 3 * static_cast<std::size_t>(width);
    out.rows_left = height;
    out.attempt([&] {
        png_set_write_fn(out.png, &out, Stream::append, [](png_structp) {});
        png_set_IHDR(out.png, out.info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        // Stronger compression would take longer than drawing the picture.
        png_set_filter(out.png, 0, PNG_FILTER_UP);
        png_set_compression_level(out.png, 3);
        png_write_info(out.png, out.info);
    });
}

PngWriter::~PngWriter() = default;

void PngWriter::add_row(std::span<const std::uint8_t> row) {
    Stream& out = *stream_;
    out.attempt([&] {
        if (row.size() != out.row_size || --out.rows_left < 0)
            png_error(out.png, "a row does not fit");
        png_write_row(out.png, row.data());
    });
}

Result<std::string> PngWriter::finish() {
    Stream& out = *stream_;
    out.attempt([&] {
        if (out.rows_left > 0) png_error(out.png, "rows are missing");
        png_write_end(out.png, nullptr);
    });
    if (!out.fault.empty()) return refuse("the picture cannot be encoded: {}", out.fault);
    return std::move(out.bytes);
}

}  // namespace hexmarch::picture
