#include "core/mods/mod_files.h"

#include <set>
#include <zip.h>

#include "core/base/cursor.h"
#include "core/base/names.h"
#include "core/base/platform/files.h"

namespace hexmarch::mods {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 100'000;
constexpr auto telling_files = std::to_array<std::string_view>(
    {"Units", "Buildings", "Techs", "Nations", "Terrains", "Policies", "ModOptions",
     "UnitPromotions", "TileResources", "TileImprovements", "GlobalUniques"});

/// A file of a folder or a zip, not yet read.
struct Listed {
    fs::path path;
    /// Given the most bytes wanted, returns one more than that if there are more.
    std::function<std::string(std::size_t)> read;
};

template <class... Args>
[[noreturn]] void fail(const fs::path& source, fmt::format_string<Args...> cause, Args&&... args) {
    throw ReadFailure{{fmt::format(cause, std::forward<Args>(args)...), source.string()}};
}

std::vector<Listed> list_folder(const fs::path& folder) {
    std::vector<Listed> files;
    std::error_code error;
    for (fs::recursive_directory_iterator it(folder, error), end; !error && it != end;
         it.increment(error)) {
        const fs::path file = it->path();
        if (file.filename().string().starts_with('.')) it.disable_recursion_pending();
        if (files.size() > most_files)
            fail(folder, "holds more than the limit of {} files", most_files);
        // A link could bring any of the user's files into a pack that is then shared.
        if (it->is_symlink() || !it->is_regular_file()) continue;
        files.push_back({file.lexically_relative(folder), [file](std::size_t most) {
                             std::error_code unknown;
                             const bool huge = fs::file_size(file, unknown) > most && !unknown;
                             return huge ? std::string(most + 1, ' ') : or_fail(read_file(file));
                         }});
    }
    if (error) fail(folder, "cannot be read: {}", error.message());
    return files;
}

std::string unzipped(const fs::path& source, zip_t* archive, zip_uint64_t index, std::size_t most) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive, index, 0), zip_fclose);
    const std::string name = zip_get_name(archive, index, 0);
    if (!file) fail(source, "{} cannot be unpacked: {}", name, zip_strerror(archive));
    std::string bytes;
    // The size that a zip states may be false.
    for (std::array<char, 65536> piece{}; bytes.size() <= most;) {
        const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size());
        if (size < 0) fail(source, "{} is damaged: {}", name, zip_file_strerror(file.get()));
        if (size == 0) break;
        bytes.append(piece.data(), static_cast<std::size_t>(size));
    }
    return bytes;
}

std::vector<Listed> list_zip(const fs::path& source) {
    int code = 0;
    zip_t* opened = zip_open(source.c_str(), ZIP_RDONLY, &code);
    if (!opened) {
        if (code == ZIP_ER_NOENT) fail(source, "there is no such file or folder");
        fail(source, "this is neither a folder nor a sound zip file");
    }
    const std::shared_ptr<zip_t> archive(opened, zip_discard);
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(opened, 0));
    if (count > most_files) fail(source, "holds more than the limit of {} files", most_files);
    std::vector<Listed> files;
    for (zip_uint64_t i = 0; i < count; ++i) {
        const char* stated = zip_get_name(opened, i, 0);
        std::string name = stated ? stated : "";
        std::ranges::replace(name, '\\', '/');
        const fs::path path(name);
        if (path.is_absolute() || std::ranges::count(path, fs::path("..")) > 0) {
            fail(source, "\"{}\" lies outside the zip's own folder", name);
        }
        if (name.starts_with("__MACOSX/")) continue;
        files.push_back({path, [source, archive, i](std::size_t most) {
                             return unzipped(source, archive.get(), i, most);
                         }});
    }
    return files;
}

bool ends_in(const fs::path& path, std::string_view ending) {
    return same_name(path.extension().string(), ending) &&
           !path.filename().string().starts_with('.');
}

/// The shallowest folder that has a mod's JSON files.
fs::path tables_folder(const fs::path& source, std::span<const Listed> files) {
    std::set<std::pair<std::ptrdiff_t, fs::path>> folders;
    for (const Listed& file : files) {
        const auto tells = [&](std::string_view name) {
            return same_name(name, file.path.stem().string());
        };
        if (ends_in(file.path, ".json") && std::ranges::any_of(telling_files, tells)) {
            folders.emplace(std::ranges::distance(file.path), file.path.parent_path());
        }
    }
    if (folders.empty())
        fail(source, "this is no mod of Unciv: it has no jsons/Units.json or the like");
    const auto& [depth, first] = *folders.begin();
    if (const auto second = std::next(folders.begin());
        second != folders.end() && second->first == depth) {
        fail(source, R"(this holds several mods, such as "{}" and "{}"; choose one)",
             first.string(), second->second.string());
    }
    return first;
}

std::string name_of_mod(const fs::path& source) {
    fs::path path = (fs::absolute(source) / "").lexically_normal().parent_path();
    if (path.filename() == "jsons") path = path.parent_path();
    std::string name = (ends_in(path, ".zip") ? path.stem() : path.filename()).string();
    // As a download of a repository is called.
    for (const std::string_view branch : {"-master", "-main"}) {
        if (name.ends_with(branch)) name.resize(name.size() - branch.size());
    }
    return name;
}

}  // namespace

Result<ModFiles> read_mod_files(const fs::path& source) {
    return catching([&] {
        std::error_code unknown;
        std::vector<Listed> files =
            fs::is_directory(source, unknown) ? list_folder(source) : list_zip(source);
        std::ranges::sort(files, {}, &Listed::path);
        const fs::path tables = tables_folder(source, files);
        if (std::ranges::count(files, tables / "pack.json", &Listed::path) > 0)
            fail(source, "this is a pack of Hexmarch; give the mod of Unciv that it was made from");
        ModFiles mod{name_of_mod(source)};
        std::size_t left = max_mod_bytes;
        const auto read = [&](const Listed& file) {
            ModFile found{(source / file.path).string(), file.read(left)};
            if (found.bytes.size() > left)
                fail(source,
                     "its tables and icons unpack to more than the limit of {} bytes (64 MiB)",
                     max_mod_bytes);
            left -= found.bytes.size();
            return found;
        };
        for (const Listed& file : files) {
            const std::string folder = file.path.parent_path().filename().string();
            const std::string name = file.path.stem().string();
            if (ends_in(file.path, ".json") && file.path.parent_path() == tables) {
                mod.tables[name] = read(file);
            } else if (ends_in(file.path, ".png") && folder.ends_with("Icons")) {
                mod.icons[fmt::format("{}/{}", folder, name)] = read(file);
            }
        }
        return mod;
    });
}

}  // namespace hexmarch::mods
