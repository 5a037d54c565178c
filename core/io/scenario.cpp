#include "core/io/scenario.h"

#include "core/base/encoding.h"
#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/base/text.h"
#include "core/io/file_names.h"
#include "core/io/import/import.h"
#include "core/io/scenario_reader.h"
#include "core/io/stored_game.h"

namespace hexmarch {
namespace {

Result<Value> parse_own(std::string_view bytes, std::string_view name) {
    if (!looks_like_json(bytes)) {
        const char* cause =
            bytes.empty() ? "the file is empty"
                          : "this is neither a Hexmarch scenario (a JSON object) nor a map of "
                            "Civilization V or Unciv";
        return tl::unexpected(Error{cause, std::string(name)});
    }
    return parse_json(bytes, name);
}

std::optional<Value> history_in(Value document) {
    if (!find_member(document, match_key)) return {};
    std::erase_if(*document.as<Value::Object>(), [](const Value::Member& member) {
        return !same_name(member.key, match_key) && !same_name(member.key, "version");
    });
    return document;
}

Opened without_history(StoredGame stored) {
    return std::move(stored.opened);
}

}  // namespace

Result<StoredGame> read_stored_game(std::string_view bytes, std::string_view name,
                                    const RulesetPtr& rules, const Value& overrides) {
    if (is_foreign_map(bytes, name)) {
        Result<Imported> imported = import_map(bytes, name, rules, overrides);
        if (!imported) return failure(imported);
        return StoredGame{std::move(imported->opened)};
    }
    Result<Value> document = parse_own(bytes, name);
    if (!document) return failure(document);
    Result<Checked> read = read_scenario(*document, rules, overrides, false);
    if (!read) return failure(read);
    if (read->problems.empty())
        return StoredGame{{std::move(read->state)}, history_in(*std::move(document))};

    const Problem& first = read->problems.front();
    const std::ptrdiff_t others = std::ssize(read->problems) - 1;
    const std::string more =
        others == 0 ? "" : fmt::format(" (and {})", counted(others, "more problem"));
    return tl::unexpected(Error{first.message + more, std::string(name), first.path});
}

Result<StoredGame> open_stored_game(const std::filesystem::path& path, const RulesetPtr& rules,
                                    const Value& overrides) {
    const Result<std::string> bytes = read_file(path);
    return bytes ? read_stored_game(*bytes, path.string(), rules, overrides) : failure(bytes);
}

Result<Opened> read_game(std::string_view bytes, std::string_view name, const RulesetPtr& rules,
                         const Value& overrides) {
    return read_stored_game(bytes, name, rules, overrides).map(without_history);
}

Result<Opened> open_game(const std::filesystem::path& path, const RulesetPtr& rules,
                         const Value& overrides) {
    return open_stored_game(path, rules, overrides).map(without_history);
}

Result<Checked> check_game(std::string_view bytes, std::string_view name, const RulesetPtr& rules,
                           const Value& overrides) {
    if (!is_foreign_map(bytes, name)) {
        const Result<Value> document = parse_own(bytes, name);
        return document ? read_scenario(*document, rules, overrides, true) : failure(document);
    }
    const Result<Opened> imported = read_game(bytes, name, rules, overrides);
    if (!imported) return failure(imported);
    return Checked{imported->state, find_problems(imported->state)};
}

}  // namespace hexmarch
