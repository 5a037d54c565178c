#include "core/picture/canvas.h"

#include <cairo.h>
#include <numbers>

namespace hexmarch::picture {

Canvas::Canvas(Picture& picture) : picture_(picture) {
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(picture.pixels.data()), CAIRO_FORMAT_RGB24, picture.width,
        picture.height, picture.width * static_cast<int>(sizeof(Color)));
    cairo_ = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_line_cap(cairo_, CAIRO_LINE_CAP_ROUND);
}

Canvas::~Canvas() {
    cairo_destroy(cairo_);
    for (Color& pixel : picture_.pixels) pixel &= 0xffffff;  // Cairo may fill the unused byte.
}

void Canvas::use(Color color) {
    const auto channel = [&](int shift) { return (color >> shift & 0xff) / 255.0; };
    cairo_set_source_rgb(cairo_, channel(16), channel(8), channel(0));
}

void Canvas::line(Point from, Point to, double thickness, Color color) {
    use(color);
    cairo_set_line_width(cairo_, thickness);
    cairo_move_to(cairo_, from.x, from.y);
    cairo_line_to(cairo_, to.x, to.y);
    cairo_stroke(cairo_);
}

void Canvas::disc(Point centre, double radius, Color color) {
    use(color);
    cairo_arc(cairo_, centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
    cairo_fill(cairo_);
}

void Canvas::triangle(const std::array<Point, 3>& corners, Color color) {
    use(color);
    for (const Point corner : corners) cairo_line_to(cairo_, corner.x, corner.y);
    cairo_fill(cairo_);
}

void Canvas::text(Point start, double size, const std::string& utf8, Color color) {
    use(color);
    cairo_select_font_face(cairo_, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cairo_, size);
    cairo_move_to(cairo_, start.x, start.y);
    cairo_show_text(cairo_, utf8.c_str());
    cairo_new_path(cairo_);
}

}  // namespace hexmarch::picture
