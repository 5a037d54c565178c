#include "core/mods/stages.h"
#include "core/rules/built_in.h"

namespace hexmarch::mods {
namespace {

/// A later mod's icon counts.
const ModFile* icon_file(const Source& source, const Draft& draft) {
    const std::string folder = mod_word("icon_folders", key_of(draft.entry->kind));
    for (const ModFiles& mod : source.mods | std::views::reverse) {
        for (const std::string& each :
             {folder, std::string(folder == "PolicyIcons" ? "PolicyBranchIcons" : "")}) {
            const auto found = mod.icons.find(fmt::format("{}/{}", each, draft.name()));
            if (found != mod.icons.end()) return &found->second;
        }
    }
    return nullptr;
}

const Value* stock_icon(const Draft& draft, std::string_view key) {
    const Value* table = built_in_json(newest_ruleset).find(draft.table);
    const Value* namesake = table ? table->find(draft.key) : nullptr;
    return namesake ? namesake->find(key) : nullptr;
}

}  // namespace

void add_icons(Conversion& work) {
    std::size_t left = max_art_bytes;
    for (Draft& draft : work.drafts()) {
        if (draft.table.empty()) continue;
        const std::string_view key = draft.entry->kind == Kind::nations ? "emblem" : "icon";
        if (const Value* stock = stock_icon(draft, key)) draft.json[key] = *stock;
        const ModFile* file = icon_file(work.source(), draft);
        if (!file) continue;
        const Result<Icon> icon =
            file->bytes.size() > left
                ? refuse("all the icons together would pass the limit of 16 MiB")
                : Icon::from_bytes(file->bytes);
        if (!icon) {
            draft.lost.push_back("its icon: " + icon.error().cause);
            continue;
        }
        left -= file->bytes.size();
        draft.json[key] = icon->text();
        work.icons.push_back(*icon);
    }
}

}  // namespace hexmarch::mods
