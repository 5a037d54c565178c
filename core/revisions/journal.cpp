#include "core/revisions/journal.h"

#include <fstream>
#include <unordered_map>

#include "core/base/cursor.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/random.h"

namespace hexmarch {
namespace {

constexpr std::string_view journal_format = "hexmarch-journal";
/// A new checkpoint comes after this many entries, or once they outweigh it, so that recovery
/// stays quick and the file small.
constexpr int most_entries = 100;
constexpr std::size_t spare_bytes = 1 << 16;

using Lines = std::vector<std::string_view>;

/// Each with its line break, which the last may lack.
Lines lines_of(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::string checksum(const Revision& revision) {
    return fmt::format("{:016x}", mix(mix(0, revision.text), revision.label));
}

/// `after` as new lines, and as [first, count] runs of the lines of `before`.
Value::List pieces_of(const Lines& before, const Lines& after) {
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t i = 0; i < before.size(); ++i) places.emplace(before[i], i);
    Value::List pieces;
    std::size_t expected = 0;  // Rows of a map repeat, so the next old line is tried first.
    for (std::size_t i = 0; i < after.size();) {
        if (expected >= before.size() || before[expected] != after[i]) {
            const auto place = places.find(after[i]);
            if (place == places.end()) {
                pieces.emplace_back(after[i++]);
                ++expected;
                continue;
            }
            expected = place->second;
        }
        const std::size_t first = expected;
        for (; i < after.size() && expected < before.size() && before[expected] == after[i]; ++i) {
            ++expected;
        }
        pieces.emplace_back(Value::List{first, expected - first});
    }
    return pieces;
}

std::string entry_for(std::string_view old_text, const Revision& revision) {
    return json_line(
               Value::object({{"label", revision.label},
                              {"lines", pieces_of(lines_of(old_text), lines_of(revision.text))},
                              {"checksum", checksum(revision)}})) +
           '\n';
}

std::string heading_for(const Revision& revision) {
    return json_line(Value::object(
               {{"format", journal_format}, {"file", revision.file}, {"title", revision.title}})) +
           '\n';
}

Revision read_heading(const Cursor& heading) {
    if (heading["format"].text() != journal_format) heading.fail("this is no journal");
    return {heading["file"].text(), heading["title"].text()};
}

Revision read_entry(const Cursor& entry, const Revision& old) {
    const Lines lines = lines_of(old.text);
    Revision next{old.file, old.title, entry["label"].text()};
    const Cursor pieces = entry["lines"];
    for (std::size_t i = 0; i < pieces.list().size(); ++i) {
        const Cursor piece = pieces[i];
        if (const auto* line = piece.value().as<std::string>()) {
            next.text += *line;
            continue;
        }
        if (piece.list().size() != 2) piece.fail("a run of lines is [first, count]");
        const std::int64_t first = piece[0].integer(0, std::ssize(lines));
        const std::int64_t count = piece[1].integer(0, std::ssize(lines) - first);
        for (const std::string_view line : std::span(lines).subspan(first, count))
            next.text += line;
        if (next.text.size() > max_file_bytes) piece.fail("the scenario grows past its limit");
    }
    if (entry["checksum"].text() != checksum(next)) entry.fail("the checksum does not match");
    return next;
}

}  // namespace

Result<> Journal::record(Revision revision) {
    const bool goes_on = entries_ > 0 && entries_ < most_entries && revision.file == last_.file &&
                         revision.title == last_.title &&
                         bytes_appended_ < revision.text.size() + spare_bytes;
    // An entry that fails halfway spoils all that follow it, so the next one must start over.
    const int entries = std::exchange(entries_, 0);
    if (goes_on) {
        const std::string entry = entry_for(last_.text, revision);
        // Not created if it has gone: without its checkpoint it would be worth nothing.
        std::fstream file(path_, std::ios::in | std::ios::out | std::ios::ate | std::ios::binary);
        if (file << entry << std::flush) entries_ = entries + 1;
        bytes_appended_ += entry.size();
    }
    if (entries_ == 0) {
        Result<> written = write_file(path_, heading_for(revision) + entry_for({}, revision));
        if (!written) return written;
        entries_ = 1;
        bytes_appended_ = 0;
    }
    last_ = std::move(revision);
    return {};
}

void Journal::clear() {
    std::error_code absent;
    std::filesystem::remove(path_, absent);
    entries_ = 0;
    last_ = {};
}

Result<Revision> read_journal(std::string_view bytes, std::string_view name) {
    Revision last;
    int good = 0;
    for (const std::string_view line : lines_of(bytes)) {
        Result<Revision> next = parse_json(line, name).and_then([&](const Value& value) {
            const Cursor at(value);
            return catching([&] { return good == 0 ? read_heading(at) : read_entry(at, last); });
        });
        if (!next) break;
        last = *std::move(next);
        ++good;
    }
    if (good >= 2) return last;
    return tl::unexpected(Error{"the journal is damaged, and holds no whole checkpoint",
                                std::string(name), fmt::format("line {}", good + 1)});
}

}  // namespace hexmarch
