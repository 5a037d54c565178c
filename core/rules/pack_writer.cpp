#include "core/rules/pack_writer.h"

#include <map>
#include <unistd.h>

#include "core/base/json.h"
#include "core/base/keys.h"
#include "core/base/names.h"
#include "core/base/platform/draft.h"
#include "core/base/platform/files.h"
#include "core/base/random.h"
#include "core/rules/pack.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

constexpr std::string_view label_file = "pack.json";

/// By their paths within the pack.
using PackFiles = std::map<std::string, std::string>;

/// Of the files, with the label's own digest left out.
std::string digest_of(const PackFiles& files, const Value& label) {
    std::uint64_t digest = mix(0, json_line(label));
    for (const auto& [name, bytes] : files) digest = mix(mix(digest, name), bytes);
    return fmt::format("{:016x}", digest);
}

PackFiles files_of_draft(PackDraft draft) {
    PackFiles files;
    for_each_icon(draft.rules, [&](const std::string& table, const std::string& id,
                                   const std::string&, std::string& text) {
        const Icon icon = Icon::from_text(text).value_or(Icon());
        if (!icon || icon->stock) return;
        const char* ending = icon->format == IconFormat::png ? "png" : "svg";
        text =
            fmt::format("icons/{}-{}.{}", key_from(table, "table"), key_from(id, "entry"), ending);
        if (files.contains(text)) text = fmt::format("icons/{}.{}", files.size(), ending);
        files[text] = icon->bytes;
    });
    if (is_complete_ruleset(draft.rules)) {
        Value constants = Value::object();
        for (auto& [key, part] : *draft.rules.as<Value::Object>()) {
            if (std::ranges::count(table_names(), key) == 0) {
                constants[key] = std::move(part);
            } else {
                files[key + ".json"] = json_text(Value::object({{key, std::move(part)}}));
            }
        }
        files["constants.json"] = json_text(constants);
    } else {
        files["rules.json"] = json_text(draft.rules);
    }
    if (!draft.report.empty()) files["report.txt"] = std::move(draft.report);

    Value label = Value::object({{"name", draft.label.name}, {"version", draft.label.version}});
    if (!draft.description.empty()) label["description"] = draft.description;
    label["digest"] = digest_of(files, label);
    files[std::string(label_file)] = json_text(Value::object({{std::string(pack_key), label}}));
    return files;
}

bool is_untouched_pack(const std::filesystem::path& folder) {
    Value stated = read_json_file(folder / label_file).value_or(Value());
    if (!stated.find(pack_key) || stated.as<Value::Object>()->size() > 1) return false;
    const Value digest = stated[pack_key]["digest"];
    stated[pack_key].erase("digest");
    PackFiles files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder).string();
        if (entry.is_directory() || name == label_file) continue;
        files[name] = read_file(entry.path()).value_or("");
    }
    return digest == Value(digest_of(files, stated[pack_key]));
}

Result<> put_in_place(const PackFiles& files, const std::filesystem::path& draft,
                      const std::filesystem::path& folder) {
    if (exists(folder) && !is_directory(folder)) return refuse("this is a file, not a folder");
    if (exists(folder) && !is_empty(folder) && !is_untouched_pack(folder)) {
        return refuse(
            "the folder holds other files, or a pack that has been changed since it was "
            "written; choose a new folder, so that nothing is lost");
    }
    for (const auto& [name, bytes] : files) {
        create_directories((draft / "new" / name).parent_path());
        if (Result<> written = write_new_file(draft / "new" / name, bytes); !written)
            return written;
    }
    if (exists(folder)) rename(folder, draft / "old");
    rename(draft / "new", folder);
    return {};
}

}  // namespace

Result<> write_pack(const std::filesystem::path& folder, PackDraft draft) {
    if (draft.label.name.empty()) return refuse("a pack needs a name");
    const std::filesystem::path target =
        destination_of((absolute(folder) / "").lexically_normal().parent_path());
    const std::filesystem::path hidden =
        target.parent_path() / fmt::format(".{}.{}.part", target.filename().string(), getpid());
    Result<> outcome;
    try {
        outcome = put_in_place(files_of_draft(std::move(draft)), hidden, target);
    } catch (const std::filesystem::filesystem_error& error) {
        outcome = refuse("cannot be written: {}", error.code().message());
    }
    std::error_code ignored;
    remove_all(hidden, ignored);
    if (!outcome) outcome.error().file = folder.string();
    return outcome;
}

void for_each_icon(Value& rules, const VisitIcon& visit) {
    const auto members = [](Value& object) {
        auto* found = object.as<Value::Object>();
        return found ? std::span(*found) : std::span<Value::Member>();
    };
    for (auto& [table, entries] : members(rules)) {
        for (auto& [id, entry] : members(entries)) {
            for (auto& [key, value] : members(entry)) {
                auto* text = value.as<std::string>();
                if (text && (same_name(key, "icon") || same_name(key, "emblem")))
                    visit(table, id, key, *text);
            }
        }
    }
}

}  // namespace hexmarch
