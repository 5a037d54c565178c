#pragma once

#include <string>

#include "core/picture/picture.h"

struct _cairo;  // NOLINT(bugprone-reserved-identifier): Cairo's name for its context.

namespace hexmarch::picture {

/// Draws antialiased shapes and text on a picture. Read the picture only after the canvas is
/// destroyed.
class Canvas {
public:
    explicit Canvas(Picture& picture);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    void line(Point from, Point to, double thickness, Color color);
    void disc(Point centre, double radius, Color color);
    void triangle(const std::array<Point, 3>& corners, Color color);
    /// `start` is on the baseline, and `size` is in pixels.
    void text(Point start, double size, const std::string& utf8, Color color);

private:
    void use(Color color);

    Picture& picture_;
    _cairo* cairo_;
};

}  // namespace hexmarch::picture
