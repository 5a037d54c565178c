// Measures how well the AI plays. This file reads the command line; trials.h lists the trials.

#include <charconv>

#include "tests/bench/trials/trials.h"

namespace hexmarch::trials {
namespace {

constexpr std::string_view usage =
    R"(usage: hexmarch_trials [TRIAL [WORLDS [KEY=VALUE...]]] [--rules NAME] [--save DIR] [--list-all]
  TRIAL       all, games, random, duels, diffusion, alone, mirror or rivals;
              or one of the rivals: rush, greedy, horde or turtle
  WORLDS      how many seeds from 1, as in 60, or the first and the last, as in 101-160
  KEY=VALUE   a change to the rules
  --rules     a built-in ruleset; otherwise the newest
  --save      writes every tenth turn of each game to DIR as a scenario
  --list-all  also lists the duels that a rival lost
)";

[[noreturn]] void reject(std::string_view fault) {
    throw std::invalid_argument(fmt::format("{}\n{}", fault, usage));
}

int read_seed(std::string_view text) {
    constexpr int largest = 1'000'000'000;
    int seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size() || seed < 1 || seed > largest)
        reject(fmt::format("'{}' is not a number from 1 to {}", text, largest));
    return seed;
}

void read_worlds(std::string_view text, Series& series) {
    if (const std::size_t dash = text.find('-'); dash != std::string_view::npos) {
        series.first_seed = read_seed(text.substr(0, dash));
        text.remove_prefix(dash + 1);
    }
    series.worlds = read_seed(text) - series.first_seed + 1;
    if (series.worlds < 1) reject("the last seed comes before the first");
}

BuiltInRuleset read_ruleset(std::string_view name) {
    const auto* found = std::ranges::find(built_in_names, name);
    if (found == built_in_names.end())
        reject(fmt::format("there is no built-in ruleset '{}'", name));
    return static_cast<BuiltInRuleset>(found - built_in_names.begin());
}

struct Request {
    std::string trial = "all";
    Series series;
};

Request read_request(const std::vector<std::string>& arguments) {
    Request request;
    Series& series = request.series;
    std::vector<std::string> words;
    for (auto next = arguments.begin(); next != arguments.end(); ++next) {
        const std::string& word = *next;
        const auto value = [&]() -> const std::string& {
            if (++next == arguments.end()) reject(word + " needs a value");
            return *next;
        };
        if (word == "--rules") {
            series.ruleset = read_ruleset(value());
        } else if (word == "--save") {
            series.save_folder = value();
        } else if (word == "--list-all") {
            series.lists_all = true;
        } else if (word.starts_with("--")) {
            reject("there is no option " + word);
        } else {
            words.push_back(word);
        }
    }
    if (!words.empty()) request.trial = words[0];
    if (words.size() > 1) {
        read_worlds(words[1], series);
        series.settings.assign(words.begin() + 2, words.end());
    }
    return request;
}

void against_every_bot(const Series& series) {
    for (const rivals::Style style : enum_values<rivals::Style>) against_bot(series, style);
}

void run(const Request& request) {
    constexpr std::array all{std::pair("games", &whole_games),
                             std::pair("random", &against_random),
                             std::pair("duels", &duels),
                             std::pair("diffusion", &diffusion),
                             std::pair("alone", &alone),
                             std::pair("mirror", &mirror),
                             std::pair("rivals", &against_every_bot)};
    const Series& series = request.series;
    bool found = false;
    const auto begin = [&](std::string_view name) {
        found = true;
        if (!series.save_folder.empty()) std::filesystem::create_directories(series.save_folder);
        fmt::print("{}, over {} worlds from seed {}\n", name, series.worlds, series.first_seed);
    };
    for (const auto& [name, trial] : all) {
        if (request.trial != "all" && request.trial != name) continue;
        begin(name);
        trial(series);
    }
    for (const rivals::Style style : enum_values<rivals::Style>) {
        if (request.trial != key_of(style)) continue;
        begin(request.trial);
        against_bot(series, style);
    }
    if (!found) reject(fmt::format("there is no trial '{}'", request.trial));
}

}  // namespace
}  // namespace hexmarch::trials

int main(int count, char** arguments) {
    using namespace hexmarch::trials;
    try {
        run(read_request({arguments + 1, arguments + count}));
        return 0;
    } catch (const std::invalid_argument& error) {
        std::fputs(error.what(), stderr);
        return 2;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        std::fputs("\n", stderr);
        return 1;
    }
}
