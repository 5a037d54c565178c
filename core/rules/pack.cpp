#include "core/rules/pack.h"

#include "core/base/codec.h"
#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/platform/files.h"
#include "core/rules/compile.h"
#include "core/rules/load.h"
#include "core/rules/pack_writer.h"
#include "core/rules/rule_patch.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

namespace fs = std::filesystem;

fs::path folder_of_pack(const fs::path& path) {
    return fs::is_directory(path) ? path : fs::absolute(path).parent_path();
}

Result<std::vector<fs::path>> json_files(const fs::path& path) {
    std::error_code error;
    if (fs::is_regular_file(path, error)) return std::vector{path};
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(path, error)) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (entry.path().extension() == ".json" && !hidden) files.push_back(entry.path());
    }
    if (files.empty()) {
        const std::string why =
            error ? fmt::format("{}; the built-in rulesets are {}", error.message(),
                                fmt::join(built_in_names, " and "))
                  : "it holds no .json file";
        return tl::unexpected(Error{"cannot read a ruleset: " + why, path.string()});
    }
    std::ranges::sort(files);
    return files;
}

/// Takes the key "pack" out of one of the pack's files.
void take_label(Value& part, Pack& pack) {
    const Cursor root(part);
    if (!root.has(pack_key)) return;
    const Cursor about = root[pack_key];
    decode_fields(about, pack.label, Ruleset(),
                  std::to_array<std::string_view>({"description", "digest"}));
    if (about.has("description")) pack.description = about["description"].text();
    part.erase(std::string(find_member(part, pack_key)->key));
}

/// A pack's rules end up in scenarios that are sent to others, so it may name only its own files.
std::string icon_in_file(const Cursor& at, const fs::path& folder) {
    std::string name = at.text();
    std::ranges::replace(name, '\\', '/');
    std::error_code error;
    const fs::path file = fs::weakly_canonical(folder / name, error);
    const fs::path inside = file.lexically_relative(fs::weakly_canonical(folder, error));
    if (inside.empty() || *inside.begin() == "..") at.fail("\"{}\" lies outside the pack", name);
    if (!fs::is_regular_file(file, error)) at.fail("the pack has no file \"{}\"", name);
    const Result<Icon> icon = read_file(file).and_then(Icon::from_bytes);
    if (!icon) at.fail("{}: {}", name, icon.error().cause);
    return std::string(icon->text());
}

bool names_a_file(const std::string& icon) {
    return !icon.starts_with("data:") && icon.find('.') != std::string::npos;
}

void read_icons(Value& part, const fs::path& folder) {
    const Cursor root(part);
    for_each_icon(part, [&](const std::string& table, const std::string& id, const std::string& key,
                            std::string& text) {
        if (names_a_file(text)) {
            text = icon_in_file(root[table][id][key], folder);
        }
    });
}

std::string deed(const Value& value) {
    if (value.is_null()) return "removes it";
    return value.as<Value::Object>() ? "changes it"
                                     : fmt::format("sets it to {:.60}", json_line(value));
}

void list_clashes(const Value& earlier, const Value& later, const Clash& place,
                  std::vector<Clash>& found) {
    if (earlier.as<Value::Object>() && later.as<Value::Object>()) {
        for (const auto& [key, value] : *later.as<Value::Object>()) {
            const Value::Member* same = find_member(earlier, key);
            if (!same) continue;
            Clash inner = place;
            inner.rule += (inner.rule.empty() ? "" : ".") + key;
            list_clashes(same->value, value, inner, found);
        }
    } else if (earlier != later) {
        found.push_back(place);
        found.back().text = fmt::format("{}: {} {}, but {} {}", place.rule, place.earlier,
                                        deed(earlier), place.later, deed(later));
    }
}

}  // namespace

std::string Pack::title() const {
    return label.name.empty() ? (path / "").parent_path().stem().string() : label.name;
}

Value Pack::rules() const {
    Value all = Value::object();
    all.origin.file = std::make_shared<std::string>(path.string());
    for (const Value& part : parts) all.compose(respelled(part, all));
    return all;
}

Result<Pack> read_pack(const fs::path& path) {
    return catching([&] {
        Pack pack{path};
        for (const fs::path& file : or_fail(json_files(path))) {
            Value part = or_fail(read_json_file(file));
            check_patch_size(Cursor(part));
            take_label(part, pack);
            read_icons(part, folder_of_pack(path));
            pack.parts.push_back(std::move(part));
        }
        return pack;
    });
}

std::vector<fs::path> files_of_pack(const fs::path& path) {
    std::vector<fs::path> files{path};
    std::error_code error;
    if (Result<Value> lone = fs::is_regular_file(path, error) ? read_json_file(path) : Value()) {
        for_each_icon(*lone, [&](const auto&, const auto&, const auto&, const std::string& text) {
            if (names_a_file(text)) files.push_back(folder_of_pack(path) / text);
        });
    }
    for (fs::recursive_directory_iterator it(path, error), end; !error && it != end;
         it.increment(error)) {
        if (it->path().filename().string().starts_with('.')) {
            it.disable_recursion_pending();
        } else {
            files.push_back(it->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

BaseRules with_pack(BaseRules beneath, const Pack& pack) {
    if (pack.is_whole()) {
        Value alone = Value::object();
        alone.origin.file = std::make_shared<std::string>(pack.path.string());
        for (const Value& part : pack.parts) alone.merge(respelled(part, alone));
        beneath = base_rules_of(completed(std::move(alone)));
    } else {
        for (const Value& part : pack.parts) beneath = with_add_on(beneath, part);
    }
    if (!pack.label.name.empty()) {
        std::vector<PackLabel> labels = beneath.packs;
        labels.push_back(pack.label);
        beneath.name_packs(std::move(labels));
    }
    return beneath;
}

Result<RulesetPtr> stack_packs(const RulesetPtr& beneath, std::span<const Pack> packs) {
    BaseRules base = *beneath->base;
    for (const Pack& pack : packs) base = with_pack(std::move(base), pack);
    return compile_rules(std::make_shared<BaseRules>(std::move(base)));
}

Result<RulesetPtr> stack_choices(const RulesetPtr& beneath, std::span<const std::string> choices) {
    RulesetPtr bottom = beneath;
    std::vector<Pack> packs;
    for (const std::string& choice : choices) {
        const auto* named = std::ranges::find_if(
            built_in_names, [&](std::string_view name) { return same_name(name, choice); });
        if (named != built_in_names.end()) {
            bottom = built_in_rules(static_cast<BuiltInRuleset>(named - built_in_names.begin()));
            packs.clear();
            continue;
        }
        Result<Pack> pack = read_pack(choice);
        if (!pack) return failure(pack);
        packs.push_back(*std::move(pack));
    }
    return stack_packs(bottom, packs);
}

std::vector<Clash> clashes_among(std::span<const Pack> packs) {
    std::vector<Value> rules;
    std::ranges::transform(packs, std::back_inserter(rules), &Pack::rules);
    std::vector<Clash> found;
    for (std::size_t later = 0, first_in_force = 0; later < packs.size(); ++later) {
        const bool replaces = is_complete_ruleset(rules[later]);
        for (std::size_t earlier = first_in_force; earlier < later; ++earlier) {
            Clash place{{}, packs[earlier].title(), packs[later].title()};
            if (replaces) {
                place.text =
                    fmt::format("{} is a whole ruleset, so {} beneath it counts for nothing",
                                place.later, place.earlier);
                found.push_back(std::move(place));
            } else if (!is_complete_ruleset(rules[earlier])) {
                list_clashes(rules[earlier], rules[later], place, found);
            }
        }
        if (replaces) first_in_force = later;
    }
    return found;
}

}  // namespace hexmarch
