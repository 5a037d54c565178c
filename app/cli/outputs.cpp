#include "app/cli/outputs.h"

#include "app/cli/context.h"
#include "core/base/files.h"

namespace hexmarch::cli {

Result<Value::List> Outputs::write(const std::string& folder, const std::string& input) const {
    std::error_code error;
    for (const auto& [path, bytes] : files_) {
        if (!bytes) return failure(bytes);
        if (const Result<> safe = check_output(path, input); !safe) return failure(safe);
        if (std::ranges::count(files_, path, &File::first) > 1) {
            return tl::unexpected(Error{"two of the outputs have this name", path});
        }
        const std::filesystem::path parent = path.parent_path();
        const bool to_be_made =
            !folder.empty() && parent / "" == std::filesystem::path(folder) / "";
        if (!parent.empty() && !to_be_made && !std::filesystem::is_directory(parent, error)) {
            return tl::unexpected(Error{"its folder does not exist", path});
        }
        if (std::filesystem::is_directory(path, error))
            return tl::unexpected(Error{"this is a folder", path});
    }
    if (!folder.empty() && !std::filesystem::create_directories(folder, error) && error) {
        return tl::unexpected(Error{error.message(), folder});
    }
    Value::List names;
    for (const auto& [path, bytes] : files_) {
        if (const Result<> written = write_file(path, *bytes); !written) return failure(written);
        names.emplace_back(path.string());
    }
    return names;
}

}  // namespace hexmarch::cli
