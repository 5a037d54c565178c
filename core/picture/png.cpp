#include "core/picture/png.h"

#include <csetjmp>
#include <cstring>
#include <png.h>

#include "core/base/platform/files.h"
#include "core/picture/png_writer.h"

namespace hexmarch::picture {
namespace {

/// libpng's reader over bytes in memory. libpng reports a fault by a long jump, so each call that
/// can fail runs inside `attempt`, whose steps own nothing that needs destroying.
class Reader {
public:
    explicit Reader(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                      [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {
        png_set_read_fn(png_, this, feed);
        // We check and report our own size limits instead.
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    }
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    template <class Step>
    Result<> attempt(Step step) {
        if (setjmp(png_jmpbuf(png_))) return refuse("the PNG is damaged: {}", fault_);
        step(png_, info_);
        return {};
    }
    std::int64_t width() const { return png_get_image_width(png_, info_); }
    std::int64_t height() const { return png_get_image_height(png_, info_); }

private:
    static void fail(png_structp png, png_const_charp message) {
        static_cast<Reader*>(png_get_error_ptr(png))->fault_ = message;
        png_longjmp(png, 1);
    }
    static void feed(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& rest = static_cast<Reader*>(png_get_io_ptr(png))->rest_;
        if (rest.size() < count) png_error(png, "it ends too soon");
        std::memcpy(out, rest.data(), count);
        rest.remove_prefix(count);
    }

    std::string_view rest_;
    std::string fault_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

Result<std::string> encode_png(const Picture& picture) {
    PngWriter writer(picture.width, picture.height);
    std::vector<std::uint8_t> row;
    for (int y = 0; y < picture.height; ++y) {
        row.clear();
        for (int x = 0; x < picture.width; ++x) {
            for (const int shift : {16, 8, 0})
                row.push_back(static_cast<std::uint8_t>(picture.at(x, y) >> shift));
        }
        writer.add_row(row);
    }
    return writer.finish();
}

Result<> save_png(const Picture& picture, const std::filesystem::path& path) {
    return encode_png(picture).and_then(
        [&](const std::string& bytes) { return write_file(path, bytes); });
}

Result<Raster> decode_brightness(std::string_view png) {
    if (!png.starts_with("\x89PNG\r\n\x1a\n")) return refuse("this is not a PNG picture");
    Reader reader(png);
    if (auto read = reader.attempt(png_read_info); !read) return failure(read);
    if (auto fits = check_size(reader.width(), reader.height()); !fits) return failure(fits);

    // Whatever is stored, ask for one big-endian 16-bit grey a pixel.
    Raster raster =
        Raster::filled(static_cast<int>(reader.width()), static_cast<int>(reader.height()));
    std::vector<png_byte> greys(raster.values.size() * 2);
    std::vector<png_bytep> rows(raster.height);
    for (int y = 0; y < raster.height; ++y) rows[y] = &greys[2 * y * raster.width];
    const auto read = reader.attempt([&](png_structp file, png_infop info) {
        png_set_gamma_fixed(file, PNG_FP_1, PNG_FP_1);
        png_set_expand_16(file);
        png_set_strip_alpha(file);
        if (png_get_color_type(file, info) & PNG_COLOR_MASK_COLOR) {
            png_set_rgb_to_gray_fixed(file, PNG_ERROR_ACTION_NONE, -1, -1);
        }
        png_set_interlace_handling(file);
        png_read_update_info(file, info);
        png_read_image(file, rows.data());
    });
    if (!read) return failure(read);
    for (int cell = 0; cell < raster.size(); ++cell) {
        raster[cell] = static_cast<float>(greys[2 * cell] << 8 | greys[2 * cell + 1]) / 0xffff;
    }
    return raster;
}

Result<Raster> load_brightness(const std::filesystem::path& path) {
    return read_file(path).and_then(decode_brightness).map_error([&](Error error) {
        error.file = path.string();
        return error;
    });
}

}  // namespace hexmarch::picture
