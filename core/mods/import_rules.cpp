#include "core/mods/import_rules.h"

#include "core/mods/stages.h"
#include "core/mods/uniques.h"

namespace hexmarch::mods {
namespace {

constexpr std::array stages{fill_constants,    place_learning,       place_peoples,
                            place_land,        place_units,          place_buildings,
                            place_boons,       place_city_states,    fill_learning,
                            fill_land,         fill_units,           fill_buildings,
                            fill_peoples,      fill_natural_wonders, fill_city_states,
                            translate_uniques, note_withheld,        note_slips,
                            finish_learning,   finish_land,          finish_units,
                            finish_buildings,  finish_boons,         add_icons};

/// Few mods state a version, but those that Unciv has downloaded say when they last changed.
std::string version_of(Conversion& work) {
    constexpr std::size_t date_length = 10;
    const std::vector<Draft*>& options = work.all(Kind::options);
    if (options.empty() || options.back()->entry->mod + 1 != work.source().mods.size()) return "1";
    const Entry& stated = *options.back()->entry;
    const Value* version = stated.json.find("modVersion");
    if (version && version->as<std::string>() && *version != Value(""))
        return *version->as<std::string>();
    const std::string updated = stated.text("lastUpdated");
    return updated.empty() ? "1" : updated.substr(0, date_length);
}

ImportedRules convert(const Source& source) {
    Conversion work(source);
    for (const auto stage : stages) stage(work);
    Result<Value> rules = assemble(work);
    if (!rules) rules.error().file = source.mods.back().name;
    ImportedRules imported{
        {.label = {source.mods.back().name, version_of(work)}, .rules = or_fail(std::move(rules))}};
    std::vector<std::string> names;
    for (std::size_t mod = 0; mod < source.mods.size(); ++mod) {
        const ModReport& report = imported.reports.emplace_back(report_on(work, mod));
        // The mod that was asked for comes before those beneath it.
        imported.pack.report.insert(
            0, fmt::format("{}\n\n{}\n", fmt::join(report_summary(report), "\n"), report.details));
        names.push_back(report.name);
    }
    imported.pack.description = fmt::format(
        "Imported from Unciv's {}. It plays by Hexmarch's rules, and report.txt lists what it "
        "lost.",
        fmt::join(names, " and "));
    return imported;
}

}  // namespace

Result<ImportedRules> import_rules(std::vector<ModFiles> mods) {
    if (mods.empty()) return refuse("there is no mod to import");
    return read_source(std::move(mods)).and_then([](const Source& source) {
        return catching([&] { return convert(source); });
    });
}

Result<ImportedRules> import_rules(std::span<const std::filesystem::path> sources) {
    std::vector<ModFiles> mods;
    for (const std::filesystem::path& source : sources) {
        Result<ModFiles> files = read_mod_files(source);
        if (!files) return failure(files);
        mods.push_back(*std::move(files));
    }
    return import_rules(std::move(mods));
}

Result<bool> is_base_ruleset(const std::filesystem::path& source) {
    return read_mod_files(source).and_then(says_it_is_base);
}

}  // namespace hexmarch::mods
