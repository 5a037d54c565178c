#include "core/io/file_kind.h"

#include <fstream>

#include "core/base/cursor.h"
#include "core/base/encoding.h"
#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/platform/files.h"
#include "core/io/import/civ5.h"
#include "core/io/import/import.h"
#include "core/io/import/unciv.h"
#include "core/io/import/unciv_text.h"
#include "core/rules/load.h"
#include "core/rules/pack_writer.h"

namespace hexmarch {
namespace {

constexpr std::size_t head_bytes = 4096;

using KindMark = std::pair<std::string_view, FileKind>;

/// How the files that Hexmarch writes begin, if they have no "format".
constexpr auto kind_openings = std::to_array<KindMark>({
    {"\x89PNG\r\n", FileKind::picture},
    {"turn,player,alive,", FileKind::series},
    {"turn,line,", FileKind::series},
    {R"({"stage": ")", FileKind::stage},
    {"variant,seed,", FileKind::results},
    {"variant,group,", FileKind::results},
    {"variant,victory,", FileKind::results},
    {"variant,figure,", FileKind::results},
    {"variant,kind,id,", FileKind::results},
    {"variant,name,games,", FileKind::results},
    {"variant,side,objective,", FileKind::results},
    {"variant,treatment,outcome,", FileKind::results},
    {"measure,variant,", FileKind::results},
    {"id,name,cost,seeds,effect,", FileKind::results},
    {"key,value,fit,", FileKind::results},
    {"ground,unit,opponent,", FileKind::results},
    {"rank,unit,class,", FileKind::results},
    {"<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=", FileKind::results},
    {R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox=)", FileKind::results},
});

FileKind kind_of_format(const Value& format) {
    constexpr auto formats = std::to_array<KindMark>({
        {"hexmarch", FileKind::scenario},
        {"hexmarch-replay", FileKind::replay},
        {"hexmarch-arena", FileKind::arena},
        {"hexmarch-experiment", FileKind::experiment},
    });
    const std::string* name = format.as<std::string>();
    for (const auto& [known, kind] : formats) {
        if (name && same_name(*name, known)) return kind;
    }
    return FileKind::other;
}

/// The "format" of an object that states it before its first comment, list or inner object.
std::optional<Value> leading_format(std::string_view head) {
    constexpr std::string_view key = R"("format")";
    const std::size_t start = head.find(key);
    if (start == head.npos) return {};
    const std::size_t open = head.find('"', start + key.size());
    const std::size_t close = open == head.npos ? open : head.find('"', open + 1);
    if (close == head.npos) return {};
    // Cut and closed here, the text is valid JSON only if the key belongs to the outermost object.
    const Result<Value> object = parse_json(std::string(head.substr(0, close + 1)) + "}", {});
    const Value* format = object ? object->find("format") : nullptr;
    return format ? std::optional(*format) : std::nullopt;
}

bool is_rule_changes(const Value& document) {
    const auto* changes = document.as<Value::Object>();
    if (!changes || changes->empty()) return false;
    const Value sections = resolved_rules(*standard_rules());
    return std::ranges::all_of(*changes, [&](const Value::Member& change) {
        // A tuning may also set the fields of players.
        return sections.find(change.key) || change.key == "agents" || change.key == "players";
    });
}

/// The kind, if the first bytes of a file settle it.
std::optional<FileKind> kind_by_head(std::string_view head) {
    if (head.empty()) return FileKind::nothing;
    const std::string text = utf8_text(head);
    for (const auto& [opening, kind] : kind_openings) {
        if (text.starts_with(opening)) return kind;
    }
    if (const std::optional<Value> format = leading_format(text)) return kind_of_format(*format);
    if (!looks_like_json(head) && !is_foreign_map(head, {})) return FileKind::other;
    return {};
}

FileKind kind_of_whole(std::string_view bytes) {
    if (civ5::recognises(bytes)) {
        const bool readable = catching([&] { civ5::parse(bytes); }).has_value();
        return readable ? FileKind::foreign_map : FileKind::other;
    }
    if (unciv::recognises(bytes)) {
        // A saved game of Unciv holds its tiles one level down, and is more than a map.
        const Result<Value> map = unciv::read_document(bytes);
        return map && map->find("tileList") ? FileKind::foreign_map : FileKind::other;
    }
    const Result<Value> document = parse_json(bytes, {});
    if (!document) return FileKind::other;
    if (is_rule_changes(*document)) return FileKind::rule_changes;
    if (const Value::Member* format = find_member(*document, "format"))
        return kind_of_format(format->value);
    return find_member(*document, pack_key) ? FileKind::pack : FileKind::other;
}

std::string_view description_of(FileKind kind) {
    switch (kind) {
        case FileKind::scenario: return "a scenario or a saved game";
        case FileKind::replay: return "a replay";
        case FileKind::arena: return "an arena";
        case FileKind::experiment: return "an experiment";
        case FileKind::foreign_map: return "a map of Civilization V or Unciv";
        case FileKind::picture: return "a PNG picture";
        case FileKind::series: return "a game's series";
        case FileKind::stage: return "a stage of the generator";
        case FileKind::results: return "a result of an experiment";
        case FileKind::rule_changes: return "a file of rule changes";
        case FileKind::pack: return "a pack of rules";
        case FileKind::folder: return "a folder";
        case FileKind::nothing:
        case FileKind::other: break;
    }
    return "a file of another kind";
}

}  // namespace

FileKind identify(std::string_view bytes) {
    const std::optional<FileKind> kind = kind_by_head(bytes.substr(0, head_bytes));
    return kind ? *kind : kind_of_whole(bytes);
}

Result<FileKind> kind_of_file(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::status_known(status)) return tl::unexpected(Error{error.message(), path.string()});
    if (fs::is_directory(status)) return FileKind::folder;
    if (!fs::is_regular_file(status)) return FileKind::nothing;

    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return tl::unexpected(
            Error{"cannot read: " + std::generic_category().message(errno), path.string()});
    }
    std::string head(head_bytes, '\0');
    head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
    if (const std::optional<FileKind> kind = kind_by_head(head)) return *kind;
    if (fs::file_size(path, error) > max_file_bytes) return FileKind::other;
    return read_file(path).map(identify);
}

Result<> check_replaceable(const std::filesystem::path& path, FileKind kind) {
    const Result<FileKind> found = kind_of_file(path);
    if (!found) return failure(found);
    if (*found == FileKind::nothing || *found == kind) return {};
    std::string cause = fmt::format("this is {}", description_of(*found));
    if (*found != FileKind::folder) {
        cause += kind == FileKind::nothing
                     ? ", which is not to be replaced"
                     : fmt::format(", which {} does not replace", description_of(kind));
        cause += "; remove it, or choose another folder or name";
    }
    return tl::unexpected(Error{std::move(cause), path.string()});
}

}  // namespace hexmarch
