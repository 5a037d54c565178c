#pragma once

// The one writer of Hexmarch's own files: scenarios, saved games, replays and arenas.

#include <filesystem>
#include <functional>
#include <string>

#include "core/base/result.h"
#include "core/base/value.h"

namespace hexmarch {

/// Writes a JSON object piece by piece, so that a long history is never whole in memory. Each key
/// and each item starts a line.
class DocumentWriter {
public:
    using Output = std::function<void(std::string_view)>;
    using Fill = std::function<void(DocumentWriter&)>;

    /// Writes the object that `fill` makes, and a line break.
    static void write(Output output, const Fill& fill);

    /// The keys "format" and "version", with which every file begins.
    void put_format(std::string_view format);
    /// The parts of `value` get lines of their own, `levels` deep. Deeper parts share their line.
    void put(std::string_view key, const Value& value, int levels = 0);
    void put_object(std::string_view key, const Fill& fill);
    /// `fill` calls `add` for each item.
    void put_list(std::string_view key, const Fill& fill);
    void add(const Value& item, int levels = 0);

private:
    explicit DocumentWriter(Output output) : output_(std::move(output)) {}
    void begin_line();
    void begin_key(std::string_view key);
    void lay_out(const Value& value, int levels);
    void nest(char opening, char closing, const Fill& fill);

    Output output_;
    std::string pending_;
    std::size_t depth_ = 0;
    bool empty_ = true;  ///< The innermost list or object has no part yet.
};

std::string document_text(const DocumentWriter::Fill& fill);

/// A file that is read whole may not pass `max_file_bytes`. One that is read in pieces may.
enum class SizeLimit : bool { none, max_file_bytes };

/// Replaces the file atomically. `fill` may throw `ReadFailure`, and then nothing is replaced.
Result<> write_document(const std::filesystem::path& path, SizeLimit limit,
                        const DocumentWriter::Fill& fill);

}  // namespace hexmarch
