#include "core/mods/source.h"

#include <cmath>

#include "core/base/names.h"
#include "core/mods/loose_json.h"
#include "core/rules/ids.h"

namespace hexmarch::mods {
namespace {

constexpr double largest_number = 1e9;

struct TableFile {
    std::string_view name;
    Kind kind;
    std::string_view list;      ///< The key of the entries within each item, if they lie there.
    std::string_view removals;  ///< The key in ModOptions.json.
};

constexpr std::array<TableFile, 19> table_files{{
    {"Eras", Kind::eras},
    {"Techs", Kind::techs, "techs", "techsToRemove"},
    {"UnitTypes", Kind::unit_types},
    {"Units", Kind::units, {}, "unitsToRemove"},
    {"UnitPromotions", Kind::promotions},
    {"Buildings", Kind::buildings, {}, "buildingsToRemove"},
    {"Specialists", Kind::specialists},
    {"Policies", Kind::policies, "policies", "policiesToRemove"},
    {"Nations", Kind::nations, {}, "nationsToRemove"},
    {"Personalities", Kind::personalities},
    {"Terrains", Kind::terrains},
    {"TileResources", Kind::resources},
    {"TileImprovements", Kind::improvements},
    {"Difficulties", Kind::difficulties},
    {"GlobalUniques", Kind::global_rules},
    {"ModOptions", Kind::options},
    {"Beliefs", Kind::beliefs},
    {"Ruins", Kind::ruins},
    {"CityStateTypes", Kind::city_state_types},
}};

const ModFile* find_table(const ModFiles& mod, std::string_view name) {
    const auto found = std::ranges::find_if(
        mod.tables, [&](const auto& table) { return same_name(table.first, name); });
    return found == mod.tables.end() ? nullptr : &found->second;
}

class SourceReader {
public:
    explicit SourceReader(Source& source) : source_(source) {}

    void read(std::size_t mod) {
        mod_ = mod;
        const std::size_t first = source_.entries.size();
        for (const auto& [name, file] : source_.mods[mod].tables) {
            const auto* known = std::ranges::find_if(
                table_files,
                [&, stem = name](const TableFile& each) { return same_name(each.name, stem); });
            read_table(known == table_files.end() ? TableFile{name, Kind::others} : *known, file);
        }
        const auto own = source_.entries | std::views::drop(first);
        const auto options = std::ranges::find(own, Kind::options, &Entry::kind);
        check_standing();
        if (options != own.end()) remove_listed(*options);
    }

private:
    void read_table(const TableFile& table, const ModFile& file) {
        const Value json = or_fail(parse_loose_json(file.bytes, file.path));
        const Cursor root(json);
        if (table.kind == Kind::global_rules || table.kind == Kind::options) {
            if (json == Value(Value::List())) return;
            root.members();
            source_.entries.push_back({table.kind, std::string(table.name), mod_, json});
            return;
        }
        if (table.kind == Kind::others && !json.as<Value::List>()) return;
        for (std::size_t i = 0; i < root.list().size(); ++i) {
            if (table.kind != Kind::others) {
                read_item(table, root[i]);
            } else if (root[i].value().as<Value::Object>()) {
                Entry other{Kind::others, {}, mod_, root[i].value()};
                other.name = fmt::format("{}: {}", table.name, other.text("name"));
                source_.entries.push_back(std::move(other));
            }
        }
    }

    void read_item(const TableFile& table, const Cursor& item) {
        if (table.kind != Kind::techs) add(table.kind, item, {});
        if (table.list.empty() || !item.has(table.list)) return;
        Value parent = item.value();
        parent.erase(table.list);
        const Cursor list = item[table.list];
        for (std::size_t i = 0; i < list.list().size(); ++i) add(table.kind, list[i], parent);
    }

    /// A later entry of the same name takes the place of an earlier one.
    void add(Kind kind, const Cursor& at, Value parent) {
        Entry& entry = source_.entries.emplace_back(
            Entry{kind, at["name"].text(), mod_, at.value(), std::move(parent)});
        if (entry.name.empty()) at["name"].fail("the name is empty");
        Entry*& current = by_name_[{kind, entry.name}];
        if (current) {
            current->superseded = current->mod == mod_
                                      ? "its file lists it again, and the later one counts"
                                      : source_.mods[mod_].name + " replaces it";
        } else if (++counts_[index_of(kind)] > max_table_entries) {
            at.fail("more than the limit of {} {}", max_table_entries, key_of(kind));
        }
        current = &entry;
    }

    void check_standing() const {
        const ModFiles& mod = source_.mods[mod_];
        const bool base = or_fail(says_it_is_base(mod));
        const auto fail = [&](const char* cause) { throw ReadFailure{{cause, mod.name}}; };
        if (mod_ == 0 && !base)
            fail("this is an extension, which needs a base ruleset; give that first");
        if (mod_ > 0 && base && find_table(mod, "ModOptions"))
            fail("this is a base ruleset, which can only come first");
        for (const Kind needed : {Kind::terrains, Kind::techs, Kind::units}) {
            if (counts_[index_of(needed)] == 0)
                fail("a base ruleset needs terrains, techs and units");
        }
    }

    void remove_listed(const Entry& options) {
        const auto lists = [&](std::string_view key, const std::string& name) {
            const std::vector<std::string> names =
                key.empty() ? std::vector<std::string>() : options.texts(key);
            return std::ranges::count(names, name) + std::ranges::count(names, "*") > 0;
        };
        for (Entry& entry : source_.entries) {
            if (entry.mod == mod_ || !entry.superseded.empty() || entry.kind == Kind::others)
                continue;
            const Value* branch =
                entry.kind == Kind::policies ? entry.parent.find("name") : nullptr;
            const bool in_branch =
                entry.kind == Kind::policies &&
                lists("policyBranchesToRemove", branch ? Cursor(*branch).text() : entry.name);
            if (in_branch ||
                lists(std::ranges::find(table_files, entry.kind, &TableFile::kind)->removals,
                      entry.name)) {
                entry.superseded = source_.mods[mod_].name + " removes it";
            }
        }
    }

    Source& source_;
    std::size_t mod_ = 0;
    std::map<std::pair<Kind, std::string>, Entry*> by_name_;
    std::array<std::size_t, enum_values<Kind>.size()> counts_{};
};

}  // namespace

bool Entry::has(std::string_view key) const {
    const Value::Member* member = find_member(json, key);
    return member && !member->value.is_null();
}

std::string Entry::text(std::string_view key) const {
    return has(key) ? Cursor(json, name)[key].text() : "";
}

double Entry::number(std::string_view key, double otherwise) const {
    return has(key) ? Cursor(json, name)[key].number(-largest_number, largest_number) : otherwise;
}

int Entry::whole(std::string_view key, int otherwise) const {
    return static_cast<int>(std::lround(number(key, otherwise)));
}

bool Entry::flag(std::string_view key) const {
    return has(key) && Cursor(json, name)[key].boolean();
}

std::vector<std::string> Entry::texts(std::string_view key) const {
    std::vector<std::string> found;
    if (!has(key)) return found;
    const Cursor root(json, name);
    const Cursor list = root[key];
    if (list.value().as<std::string>()) return {list.text()};
    for (std::size_t i = 0; i < list.list().size(); ++i) found.push_back(list[i].text());
    return found;
}

std::vector<std::pair<std::string, int>> Entry::amounts(std::string_view key) const {
    std::vector<std::pair<std::string, int>> found;
    if (!has(key)) return found;
    const Cursor root(json, name);
    const Cursor object = root[key];
    for (const Value::Member& member : object.members()) {
        found.emplace_back(member.key,
                           std::lround(object[member.key].number(-largest_number, largest_number)));
    }
    return found;
}

std::vector<std::string> Entry::uniques() const {
    std::vector<std::string> all = texts("uniques");
    std::ranges::move(texts("unitUniques"), std::back_inserter(all));
    return all;
}

bool Entry::has_unique(std::string_view text) const {
    const Value* list = json.find("uniques");
    return list && list->as<Value::List>() &&
           std::ranges::any_of(*list->as<Value::List>(), [&](const Value& each) {
               return each.as<std::string>() && *each.as<std::string>() == text;
           });
}

Result<bool> says_it_is_base(const ModFiles& mod) {
    const ModFile* options = find_table(mod, "ModOptions");
    // The rulesets that come with Unciv may have no options, so then the tables decide.
    if (!options)
        return find_table(mod, "Terrains") && find_table(mod, "Techs") && find_table(mod, "Units");
    return parse_loose_json(options->bytes, options->path).and_then([](const Value& json) {
        return catching([&] { return Entry{.json = json}.flag("isBaseRuleset"); });
    });
}

Result<Source> read_source(std::vector<ModFiles> mods) {
    return catching([&] {
        Source source{std::move(mods)};
        SourceReader reader(source);
        for (std::size_t mod = 0; mod < source.mods.size(); ++mod) reader.read(mod);
        return source;
    });
}

}  // namespace hexmarch::mods
