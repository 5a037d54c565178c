#include "app/cli/paths.h"

#include <algorithm>
#include <unistd.h>

#include "core/base/platform/draft.h"

namespace hexmarch::cli {
namespace {

using Path = std::filesystem::path;

tl::unexpected<Error> refuse_path(const Path& path, std::string cause) {
    return tl::unexpected(Error{std::move(cause), path.string()});
}

/// The canonical path of a file or a folder, which need not exist.
Path place_named(const Path& path) {
    const Path place = destination_of(path);
    return place.has_filename() ? place : place.parent_path();
}

bool same_place(const Path& a, const Path& b) {
    std::error_code absent;
    return !a.empty() && !b.empty() &&
           (equivalent(a, b, absent) || place_named(a) == place_named(b));
}

/// Whether making the folders makes `place`, as one of them or on the way to one.
bool will_be_folder(const Paths& paths, const Path& place) {
    return std::ranges::any_of(paths.folders, [&](const Path& folder) {
        if (folder.empty()) return false;
        const Path made = place_named(folder);
        return std::mismatch(place.begin(), place.end(), made.begin(), made.end()).first ==
               place.end();
    });
}

Result<> check_access(const Path& place, int wanted, const Path& name) {
    return ::access(place.c_str(), wanted) == 0 ? Result<>() : system_failure("write", name);
}

Result<> check_not_input(const Paths& paths, const Path& path) {
    for (const Path& input : paths.inputs) {
        if (same_place(path, input)) {
            return refuse_path(path, "this is an input, which is never changed");
        }
    }
    return {};
}

Result<> check_output_folder(const Paths& paths, const Path& folder) {
    if (Result<> apart = check_not_input(paths, folder); !apart) return apart;
    std::error_code absent;
    Path existing = std::filesystem::absolute(folder, absent);
    while (existing.has_relative_path() && !exists(symlink_status(existing, absent))) {
        existing = existing.parent_path();
    }
    if (!is_directory(existing, absent)) {
        return refuse_path(folder, "cannot make the folder: a file is in its way");
    }
    return check_access(existing, W_OK | X_OK, folder);
}

Result<> check_output_file(const Paths& paths, const Output& output) {
    const Path& path = output.path;
    std::error_code absent;
    // A pipe or a device is written to and not replaced, so several outputs may share it.
    if (is_other(path, absent)) return check_access(path, W_OK, path);
    if (Result<> apart = check_not_input(paths, path); !apart) return apart;

    const Path place = place_named(path);
    for (const Path& rules : paths.rule_folders) {
        if (place.extension() == ".json" && same_place(place.parent_path(), rules)) {
            return refuse_path(path,
                               "a JSON file in this folder is part of the rules, which are "
                               "an input and never changed");
        }
    }
    for (const Output* earlier = paths.outputs.data(); earlier != &output; ++earlier) {
        if (same_place(path, earlier->path)) {
            return refuse_path(path, fmt::format("this and {} are one file, which cannot hold "
                                                 "two outputs",
                                                 earlier->path.string()));
        }
    }
    if (!path.has_filename() || will_be_folder(paths, place)) {
        return refuse_path(path, "this is a folder");
    }
    if (Result<> fits = check_replaceable(path, output.kind); !fits) return fits;

    // Every folder in the path must exist, even one that a later ".." leaves again.
    const Path named_folder = std::filesystem::absolute(path, absent).parent_path();
    for (const Path& folder : {named_folder, place.parent_path()}) {
        if (!is_directory(folder, absent) && !will_be_folder(paths, place_named(folder))) {
            return refuse_path(path, "its folder does not exist");
        }
    }
    if (exists(place, absent)) {
        if (Result<> writable = check_access(place, W_OK, path); !writable) return writable;
    }
    const Path folder = place.parent_path();
    return exists(folder, absent) ? check_access(folder, W_OK | X_OK, path) : Result<>();
}

}  // namespace

Result<> check_paths(const Paths& paths) {
    for (const Path& folder : paths.folders) {
        if (folder.empty()) continue;
        if (Result<> fine = check_output_folder(paths, folder); !fine) return fine;
    }
    for (const Output& output : paths.outputs) {
        if (output.path.empty()) continue;
        if (Result<> fine = check_output_file(paths, output); !fine) return fine;
    }
    return {};
}

}  // namespace hexmarch::cli
