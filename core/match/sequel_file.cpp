#include "core/match/sequel_file.h"

#include "core/base/embedded.h"
#include "core/io/scenario.h"

namespace hexmarch {
namespace {

bool is_plain_file_name(std::string_view name) {
    const auto leads_away = [](char letter) {
        return letter == '/' || letter == '\\' || letter == '\0';
    };
    return name != "." && name != ".." && std::ranges::none_of(name, leads_away);
}

}  // namespace

std::filesystem::path folder_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(file, ignored).parent_path();
}

Result<SequelFile> open_sequel(const Sequel& sequel,
                               const std::vector<std::filesystem::path>& folders,
                               const RulesetPtr& rules, const Value& overrides) {
    if (sequel.file.empty()) return refuse("this scenario names none that follows it");
    if (!is_plain_file_name(sequel.file)) {
        return refuse("the next scenario must be named without a folder, and \"{}\" is not",
                      sequel.file);
    }
    const std::string name = sequel.file + (sequel.file.ends_with(".hexmarch") ? "" : ".hexmarch");
    std::vector<std::string> searched;
    for (const std::filesystem::path& folder : folders) {
        if (folder.empty() || std::ranges::count(searched, folder.string()) > 0) continue;
        searched.push_back(folder.string());
        std::error_code unknown;
        const bool as_typed = is_regular_file(folder / sequel.file, unknown);
        const std::filesystem::path path = folder / (as_typed ? sequel.file : name);
        if (!is_regular_file(path, unknown)) continue;
        return open_game(path, rules, overrides).map([&](Opened opened) {
            return SequelFile{path, std::move(opened.state)};
        });
    }
    for (const EmbeddedFile& sample : embedded_scenarios()) {
        if (sample.name != name) continue;
        return read_game(sample.text, name, rules, overrides).map([](Opened opened) {
            return SequelFile{{}, std::move(opened.state)};
        });
    }
    if (searched.empty()) {
        return refuse(
            "the next scenario, \"{}\", is no sample, and this one was not played from a "
            "folder; save the game beside that file, and load it from there",
            name);
    }
    return refuse("the next scenario, \"{}\", is missing; put it in {}", name,
                  fmt::join(searched, " or "));
}

}  // namespace hexmarch
