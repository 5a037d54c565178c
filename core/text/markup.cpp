#include "core/text/markup.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hexmarch {
namespace {

constexpr std::string_view blank_letters = " \t\r";
constexpr std::string_view bullet_mark = "- ";

enum class Slant : std::uint8_t { italic, bold };

/// Some words, and the marks that end and begin straight after them.
struct MarkedRun {
    std::string words;
    std::vector<Slant> closes;
    std::size_t stars = 0;     ///< Asterisks that found no partner.
    std::vector<Slant> opens;  ///< The innermost first.
};

struct MarkedLine {
    bool item = false;
    bool after_blank = false;
    std::vector<MarkedRun> runs;
};

bool is_blank_at(std::string_view line, std::size_t place) {
    return place >= line.size() || blank_letters.find(line[place]) != std::string_view::npos;
}

/// Pairs the asterisks of the last run with those that wait, the nearest first.
void close_marks(std::vector<MarkedRun>& runs, std::vector<std::size_t>& waiting) {
    MarkedRun& closer = runs.back();
    while (closer.stars > 0 && !waiting.empty()) {
        MarkedRun& opener = runs[waiting.back()];
        const std::size_t used = std::min({opener.stars, closer.stars, std::size_t{2}});
        const Slant slant = used == 2 ? Slant::bold : Slant::italic;
        opener.opens.push_back(slant);
        closer.closes.push_back(slant);
        opener.stars -= used;
        closer.stars -= used;
        if (opener.stars == 0) waiting.pop_back();
    }
}

/// A mark opens before a word and closes after one, so "2 * 3 * 4" is text.
std::vector<MarkedRun> runs_of_line(std::string_view line) {
    std::vector<MarkedRun> runs(1);
    std::vector<std::size_t> waiting;
    for (std::size_t place = 0; place < line.size();) {
        if (line[place] != '*') {
            if (line.substr(place).starts_with("\\*")) ++place;
            runs.back().words += line[place++];
            continue;
        }
        const std::size_t end = std::min(line.find_first_not_of('*', place), line.size());
        runs.back().stars = end - place;
        if (place > 0 && !is_blank_at(line, place - 1)) close_marks(runs, waiting);
        if (runs.back().stars > 0 && !is_blank_at(line, end)) waiting.push_back(runs.size() - 1);
        runs.emplace_back();
        place = end;
    }
    return runs;
}

std::string_view without_blanks(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(blank_letters), line.size()));
    return line.substr(0, line.find_last_not_of(blank_letters) + 1);
}

std::vector<MarkedLine> marked_lines(std::string_view text) {
    std::vector<MarkedLine> lines;
    bool after_blank = false;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        std::string_view line = without_blanks(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        const bool item = line.starts_with(bullet_mark);
        if (item) line = without_blanks(line.substr(bullet_mark.size()));
        if (!line.empty()) lines.push_back({item, after_blank, runs_of_line(line)});
        after_blank = line.empty();
    }
    return lines;
}

void add_as_html(std::string& html, std::string_view words) {
    for (const char letter : words) {
        switch (letter) {
            case '&': html += "&amp;"; break;
            case '<': html += "&lt;"; break;
            case '>': html += "&gt;"; break;
            case '"': html += "&quot;"; break;
            default: html += letter;
        }
    }
}

void add_as_html(std::string& html, const MarkedRun& run) {
    add_as_html(html, run.words);
    for (const Slant slant : run.closes) html += slant == Slant::bold ? "</b>" : "</i>";
    html.append(run.stars, '*');
    std::for_each(run.opens.rbegin(), run.opens.rend(),
                  [&](Slant slant) { html += slant == Slant::bold ? "<b>" : "<i>"; });
}

bool begins_block(const std::vector<MarkedLine>& lines, std::size_t i) {
    return i == 0 || i == lines.size() || lines[i].after_blank ||
           lines[i].item != lines[i - 1].item;
}

}  // namespace

std::string markup_html(std::string_view text) {
    const std::vector<MarkedLine> lines = marked_lines(text);
    std::string html;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const bool item = lines[i].item;
        if (begins_block(lines, i)) html += item ? "<ul><li>" : "<p>";
        for (const MarkedRun& run : lines[i].runs) add_as_html(html, run);
        if (begins_block(lines, i + 1)) {
            html += item ? "</li></ul>" : "</p>";
        } else {
            html += item ? "</li><li>" : "<br>";
        }
    }
    return html;
}

std::string markup_plain(std::string_view text) {
    std::string plain;
    for (const MarkedLine& line : marked_lines(text)) {
        if (!plain.empty()) plain += ' ';
        if (line.item) plain += "• ";
        for (const MarkedRun& run : line.runs) plain.append(run.words).append(run.stars, '*');
    }
    return plain;
}

std::string markup_literal(std::string_view text) {
    std::string literal;
    for (const char letter : text) {
        if (letter == '*') literal += '\\';
        literal += letter == '\n' ? ' ' : letter;
    }
    return literal;
}

}  // namespace hexmarch
