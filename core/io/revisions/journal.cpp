#include "core/io/revisions/journal.h"

#include <fstream>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/io/checked_lines.h"
#include "core/io/scenario.h"
#include "core/io/state_patch.h"

namespace hexmarch {
namespace {

/// A new checkpoint is written once the entries exceed the last checkpoint's size by this much.
/// That keeps recovery quick, and checkpoints no costlier than the entries between them.
constexpr std::size_t spare_bytes = 1 << 16;

std::string entry_line(const Revision& revision, std::string_view key, Value content) {
    Value entry = Value::object(
        {{"file", revision.file}, {"title", revision.title}, {"label", revision.label}});
    if (!revision.digest.empty()) entry["digest"] = revision.digest;
    entry[key] = std::move(content);
    return checked_line(entry);
}

Result<std::vector<std::string_view>> whole_entries(std::string_view bytes, std::string_view name) {
    std::vector<std::string_view> entries = take_checked_lines(bytes);
    if (!entries.empty()) return entries;
    return tl::unexpected(Error{"the journal is damaged, and holds no whole checkpoint",
                                std::string(name), "line 1"});
}

template <class Read>
auto read_entry(std::string_view json, std::string_view name, Read read) {
    return parse_json(json, name).and_then([&](const Value& entry) {
        return catching([&] { return read(Cursor(entry)); });
    });
}

}  // namespace

Result<> Journal::record(const Revision& revision, const GameState& state) {
    if (!append(revision, state)) {
        // A half-written entry invalidates all later ones, so if this write fails the next must be
        // a checkpoint too.
        last_.reset();
        const std::string checkpoint = entry_line(revision, "scenario", scenario_text(state));
        if (Result<> written = write_file(path_, checkpoint); !written) return written;
        room_ = checkpoint.size() + spare_bytes;
    }
    last_ = state;
    return {};
}

bool Journal::append(const Revision& revision, const GameState& state) {
    if (!last_ || last_->grid() != state.grid()) return false;
    const std::string entry = entry_line(revision, "patch", state_patch(*last_, state));
    if (entry.size() > std::min<std::size_t>(room_, max_json_values)) return false;
    room_ -= entry.size();
    // Do not recreate a missing file: entries are useless without their checkpoint.
    std::fstream file(path_, std::ios::in | std::ios::out | std::ios::ate | std::ios::binary);
    return static_cast<bool>(file << entry << std::flush);
}

void Journal::clear() {
    std::error_code absent;
    std::filesystem::remove(path_, absent);
    last_.reset();
}

Result<Revision> last_revision(std::string_view bytes, std::string_view name) {
    const auto entries = whole_entries(bytes, name);
    if (!entries) return failure(entries);
    return read_entry(entries->back(), name, [](const Cursor& entry) {
        return Revision{entry["file"].text(), entry["title"].text(), entry["label"].text(),
                        entry.has("digest") ? entry["digest"].text() : ""};
    });
}

Result<GameState> last_state(std::string_view bytes, std::string_view name,
                             const RulesetPtr& rules) {
    const auto entries = whole_entries(bytes, name);
    if (!entries) return failure(entries);
    Result<Opened> opened =
        read_entry(entries->front(), name, [](const Cursor& entry) {
            return entry["scenario"].text();
        }).and_then([&](const std::string& text) { return read_game(text, name, rules); });
    if (!opened) return failure(opened);
    for (const std::string_view json : std::span(*entries).subspan(1)) {
        const Result<> applied = read_entry(json, name, [&](const Cursor& entry) {
            apply_state_patch(opened->state, entry["patch"], rules);
        });
        if (!applied) return failure(applied);
    }
    const std::vector<Problem> problems = broken_invariants(opened->state);
    if (!problems.empty())
        return tl::unexpected(Error{problems.front().message, std::string(name)});
    return std::move(opened->state);
}

}  // namespace hexmarch
