#pragma once

#include "core/text/title_page.h"
#include "editor/play/quick/face.h"
#include "editor/play/quick/picture_view.h"

namespace hexmarch::play {

/// A picture, a title and a formatted text.
struct Tale {
    Q_GADGET
    QML_VALUE_TYPE(tale)
    Q_PROPERTY(hexmarch::play::Face face MEMBER face CONSTANT)
    Q_PROPERTY(QString html MEMBER html CONSTANT)
    Q_PROPERTY(hexmarch::play::Picture picture MEMBER picture CONSTANT)

public:
    /// Its corner goes under its title, its detail is the text without formatting, and its icon
    /// stands in for a picture.
    Face face;
    QString html;  ///< It can load nothing: see `markup_html`.
    Picture picture;
};

Tale taleOf(Face face, std::string_view markup, const Icon& art = {});
Tale taleOf(const TitlePage& page);
Tale taleOf(const SidePage& side);

}  // namespace hexmarch::play
