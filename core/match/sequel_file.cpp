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

std::string file_name_of(const Sequel& sequel) {
    return sequel.file + (sequel.file.ends_with(".hexmarch") ? "" : ".hexmarch");
}

/// Empty if the folder does not have it.
std::filesystem::path sequel_in(const std::filesystem::path& folder, const Sequel& sequel) {
    std::error_code unknown;
    for (const std::string& name : {sequel.file, file_name_of(sequel)}) {
        if (is_regular_file(folder / name, unknown)) return folder / name;
    }
    return {};
}

Result<> check_sequel_name(const Sequel& sequel) {
    if (is_plain_file_name(sequel.file)) return {};
    return refuse("the next scenario must be named without a folder, and \"{}\" is not",
                  sequel.file);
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
    if (const Result<> named = check_sequel_name(sequel); !named) return failure(named);
    const std::string name = file_name_of(sequel);
    std::vector<std::string> searched;
    for (const std::filesystem::path& folder : folders) {
        if (folder.empty() || std::ranges::count(searched, folder.string()) > 0) continue;
        searched.push_back(folder.string());
        const std::filesystem::path path = sequel_in(folder, sequel);
        if (path.empty()) continue;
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

std::optional<Problem> sequel_problem(const GameState& scenario,
                                      const std::filesystem::path& file) {
    const Sequel& sequel = scenario.story.front.sequel;
    if (sequel.file.empty()) return {};
    const auto warning = [](std::string message) {
        return Problem{Severity::warning, std::move(message), {}, "front.sequel.file"};
    };
    if (const Result<> named = check_sequel_name(sequel); !named)
        return warning(named.error().cause);
    const std::string name = file_name_of(sequel);
    for (const EmbeddedFile& sample : embedded_scenarios()) {
        if (sample.name == name) return {};
    }
    if (!file.empty() && !sequel_in(folder_of(file), sequel).empty()) return {};
    return warning(fmt::format("the next scenario, “{}”, is not in this one's folder", name));
}

}  // namespace hexmarch
