#include "core/io/import/start_labels.h"

#include <ranges>

#include "core/io/import/name_table.h"

namespace hexmarch::foreign {
namespace {

constexpr std::string_view open_start = "Start";
constexpr std::string_view city_state_start = "City-state start";
constexpr std::string_view nation_suffix = " (start)";
constexpr std::string_view human_suffix = " (human start)";

bool is_stock_nation(std::string_view name) {
    const Value& unciv = *embedded_table("exports.json").find("unciv");
    return std::ranges::any_of(std::array{"nations", "city_states"}, [&](const char* list) {
        return std::ranges::count(*unciv.find(list)->as<Value::List>(), Value(name)) > 0;
    });
}

std::optional<StartRecord> start_named(std::string_view text, Tile at) {
    if (text == open_start || text == city_state_start) {
        return StartRecord{.at = at, .city_state = text == city_state_start};
    }
    for (const std::string_view suffix : {nation_suffix, human_suffix}) {
        if (!text.ends_with(suffix)) continue;
        text.remove_suffix(suffix.size());
        return StartRecord{.at = at, .nation = std::string(text), .human = suffix == human_suffix};
    }
    if (!is_stock_nation(text)) return {};
    return StartRecord{at, std::string(text)};
}

}  // namespace

std::string start_label(const StartRecord& start) {
    if (start.nation.empty()) return std::string(start.city_state ? city_state_start : open_start);
    if (start.human) return start.nation + std::string(human_suffix);
    return is_stock_nation(start.nation) ? start.nation : start.nation + std::string(nation_suffix);
}

std::vector<StartRecord> starts_in(const MapLabel& label) {
    std::vector<StartRecord> starts;
    for (const auto part : std::views::split(label.text, std::string_view(", "))) {
        std::optional<StartRecord> start = start_named({part.begin(), part.end()}, label.at);
        if (!start) return {};
        starts.push_back(*std::move(start));
    }
    return starts;
}

}  // namespace hexmarch::foreign
