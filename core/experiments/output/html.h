#pragma once

// The parts of a report's page.

#include <string>
#include <vector>

namespace hexmarch::experiments {

using Cells = std::vector<std::string>;

/// Text as it must be written to stay text in HTML and SVG.
std::string escaped(std::string_view text);

// These take plain text.
std::string html_table(const Cells& heading, const std::vector<Cells>& rows);
std::string html_list(const Cells& sentences);
std::string html_note(std::string_view text);

/// A plain `title` over some HTML that can be folded away.
std::string html_fold(std::string_view title, bool open, std::string_view html);
/// One page that needs no other file, no network and no script.
std::string html_page(std::string_view title, std::string_view html);

}  // namespace hexmarch::experiments
