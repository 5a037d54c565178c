#include "app/cli/outputs.h"

#include "core/base/platform/draft.h"
#include "core/base/platform/files.h"

namespace hexmarch::cli {

Result<Value::List> Outputs::write(const std::filesystem::path& folder) const {
    for (const auto& [path, bytes] : files_) {
        if (!bytes) return failure(bytes);
    }
    std::error_code error;
    std::vector<std::filesystem::path> made;  // The innermost first.
    for (auto each = folder; each.has_relative_path() && !exists(symlink_status(each, error));
         each = each.parent_path()) {
        made.push_back(each);
    }
    Result<Value::List> names =
        made.empty() || create_directories(folder, error) || !error
            ? write_all_or_none()
            : tl::unexpected(Error{"cannot make the folder: " + error.message(), folder});
    if (!names) {
        for (const std::filesystem::path& each : made) remove(each, error);
    }
    return names;
}

/// No file takes its place until all are on the disk.
Result<Value::List> Outputs::write_all_or_none() const {
    std::vector<std::unique_ptr<Draft>> drafts;
    Value::List names;
    for (const auto& [path, bytes] : files_) {
        Result<std::unique_ptr<Draft>> draft = Draft::begin(path);
        if (!draft) return failure(draft);
        Result<> written = (*draft)->append(*bytes);
        if (written) written = (*draft)->flush();
        if (!written) return failure(written);
        drafts.push_back(*std::move(draft));
        names.emplace_back(path.string());
    }
    for (const std::unique_ptr<Draft>& draft : drafts) {
        if (const Result<> committed = draft->commit(); !committed) return failure(committed);
    }
    return names;
}

void Outputs::add_scenario(std::filesystem::path path, const GameState& state) {
    Result<std::string> text = scenario_text(state);
    if (text->size() > max_file_bytes) {
        text = tl::unexpected(
            Error{fmt::format("would have {} bytes; the limit is {}", text->size(), max_file_bytes),
                  path});
    }
    add(std::move(path), std::move(text));
}

}  // namespace hexmarch::cli
