#pragma once

// Conversions between the core's UTF-8 strings and Qt's.

#include <filesystem>
#include <string_view>

#include <QString>

#include "core/base/text.h"
#include "core/model/naming.h"

namespace hexmarch {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

template <class Thing>
QString nameOf(const GameState& state, const Thing& thing) {
    return qs(name_of(state, thing));
}

/// A key as a caption: "open_borders" is "Open borders".
inline QString titled(std::string_view key) {
    const bool initials = key == "ai" || key == "mnai";
    return initials ? qs(key).toUpper() : qs(humanize(key));
}

/// Turns text from the core, which may start in lower case, into a sentence.
inline QString sentence(std::string_view words) {
    const QString text = qs(words);
    return text.left(1).toUpper() + text.mid(1);
}
inline QString sentence(const Error& error) {
    return error.file.empty() ? sentence(error.cause) : qs(error.text());
}

/// Makes a tooltip that wraps and is shown literally. Qt would treat text that looks like HTML as
/// HTML.
inline QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

/// For menus and buttons, where an ampersand would otherwise mark a shortcut.
inline QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

inline std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

}  // namespace hexmarch
