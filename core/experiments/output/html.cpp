#include "core/experiments/output/html.h"

#include <fmt/format.h>

namespace hexmarch::experiments {
namespace {

constexpr std::string_view report_style = R"(
body { font: 15px/1.5 sans-serif; color: #1f242c; background: #fff; max-width: 960px;
  margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
h2 { margin-top: 1.8em; border-bottom: 2px solid #e8b44f; }
table { border-collapse: collapse; margin: 1em 0; }
th, td { text-align: left; vertical-align: top; padding: 3px 18px 3px 0;
  border-bottom: 1px solid #e3e7ed; }
th, .note { color: #5b6675; }
.wide { overflow-x: auto; }
.wide td, .wide th { overflow-wrap: normal; }
svg { display: block; width: 100%; margin: 8px 0; break-inside: avoid; }
summary { cursor: pointer; font-weight: bold; }
)";

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        if (std::string_view("<>&\"'").find(letter) != std::string_view::npos) {
            safe += fmt::format("&#{};", int{letter});
        } else {
            safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return safe;
}

std::string html_table(const Cells& heading, const std::vector<Cells>& rows) {
    std::string html = "<div class=\"wide\"><table>\n";
    const auto add = [&](const Cells& cells, std::string_view tag) {
        html += "<tr>";
        for (const std::string& cell : cells)
            html += fmt::format("<{0}>{1}</{0}>", tag, escaped(cell));
        html += "</tr>\n";
    };
    add(heading, "th");
    for (const Cells& row : rows) add(row, "td");
    return html + "</table></div>\n";
}

std::string html_list(const Cells& sentences) {
    std::string html = "<ul>\n";
    for (const std::string& sentence : sentences) html += "<li>" + escaped(sentence) + "</li>\n";
    return html + "</ul>\n";
}

std::string html_note(std::string_view text) {
    return "<p class=\"note\">" + escaped(text) + "</p>\n";
}

std::string html_fold(std::string_view title, bool open, std::string_view html) {
    return fmt::format("<details{}><summary>{}</summary>\n{}</details>\n", open ? " open" : "",
                       escaped(title), html);
}

std::string html_page(std::string_view title, std::string_view html) {
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n<title>{0}</title>\n"
        "<style>{1}</style>\n</head>\n<body>\n<h1>{0}</h1>\n{2}</body>\n</html>\n",
        escaped(title), report_style, html);
}

}  // namespace hexmarch::experiments
